"""Where Rollbook keeps what it can make again."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import click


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
        return file.read_bytes()
    content, aside = make(), file.with_name(f"{file.name}.{os.getpid()}")
    with suppress(OSError):
        file.parent.mkdir(exist_ok=True)
        aside.write_bytes(content)
        aside.replace(file)
    return content
