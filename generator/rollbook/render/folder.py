"""Swaps a folder of output for a new one, once that is whole."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rollbook.model.problems import Refusal
from rollbook.read.settings import CONFIG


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
            for hidden in (
                path for path in old if path.name.startswith(".") and not (new / path.name).exists()
            ):
                hidden.rename(new / hidden.name)
            folder.rename(Path(work, "old"))
        new.rename(folder)
