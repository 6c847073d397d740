"""Writes output: files, and a folder that takes the old one's place once it is whole."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rollbook.problems import Refusal
from rollbook.read.settings import CONFIG


def as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


def write_file(file: Path, content: str | bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(as_bytes(content))


@contextmanager
def replacing(folder: Path, sign: str) -> Iterator[Path]:
    """A new folder to take this one's place. An old one must be empty or hold the file `sign`."""
    old = list(folder.iterdir()) if folder.is_dir() else []
    foreign = any(not path.name.startswith(".") for path in old) and not (folder / sign).is_file()
    if foreign or (folder / CONFIG).exists() or folder.is_file():
        raise Refusal(f"{folder} holds files that Rollbook did not make: choose an empty folder")
    folder.parent.mkdir(parents=True, exist_ok=True)
    for stale in folder.parent.glob(f".{folder.name}.building-*"):
        shutil.rmtree(stale, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix=f".{folder.name}.building-", dir=folder.parent) as work:
        new = Path(work, "new")
        new.mkdir()
        yield new
        if folder.exists():
            # As with MkDocs, `.git` and the like stay.
            for path in old:
                if path.name.startswith(".") and not (new / path.name).exists():
                    path.rename(new / path.name)
            folder.rename(Path(work, "old"))
        new.rename(folder)
