"""Where Rollbook keeps what it can make again."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import click

_KEPT_FOR = 90 * 24 * 3600


def cache_folder() -> Path | None:
    """The user's own, never the project's: it can hold secrets. None if it cannot be written."""
    folder = Path(os.environ.get("ROLLBOOK_CACHE") or Path(click.get_app_dir("rollbook"), "cache"))
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None


def kept(name: str, make: Callable[[], bytes]) -> bytes:
    """What was made under that name before, or else what `make` gives now."""
    if not (folder := cache_folder()):
        return make()
    file = folder / name
    with suppress(OSError):
        content = file.read_bytes()
        os.utime(file)
        return content
    _prune(file.parent)
    content, aside = make(), file.with_name(f"{file.name}.{os.getpid()}")
    with suppress(OSError):
        file.parent.mkdir(exist_ok=True)
        aside.write_bytes(content)
        aside.replace(file)
    return content


@cache
def _prune(folder: Path) -> None:
    """Once in a process that adds to it. All projects share it, so only age tells what is dead."""
    # Only names that start with a digest: the user may have chosen a folder that has files.
    for file in folder.glob("[0-9a-f]" * 16 + "[-.]*"):
        with suppress(OSError):
            if file.stat().st_mtime < time.time() - _KEPT_FOR:
                file.unlink()
