"""Writes output: files, and a folder that takes the old one's place once it is whole."""

import filecmp
import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from glob import escape
from pathlib import Path, PurePosixPath
from typing import IO

from rollbook.problems import Refusal

# Gives the paths of the files that Rollbook wrote into a folder: none, if it is not ours.
Made = Callable[[Path], Collection[str]]
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")


def as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


def write_file(file: Path, content: str | bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(as_bytes(content))


def write_files(folder: str, files: Mapping[str, Callable[[], str | bytes]]) -> None:
    """A `Path` for each would take a third of the time."""
    for name, make in files.items():
        os.makedirs(os.path.dirname(path := f"{folder}/{name}"), exist_ok=True)  # noqa: PTH103, PTH120
        with open(path, "wb") as file:  # noqa: PTH123
            file.write(as_bytes(make()))


def replace_file(file: Path, content: str | bytes) -> None:
    with new_file(file) as out:
        out.write(as_bytes(content))


@contextmanager
def new_file(file: Path) -> Iterator[IO[bytes]]:
    """An earlier file stays whole until this one is."""
    aside = file.with_name(f".{file.name}.writing-{os.getpid()}")
    file.parent.mkdir(parents=True, exist_ok=True)
    try:
        with aside.open("wb") as out:
            yield out
        aside.replace(file)
    finally:
        aside.unlink(missing_ok=True)


def paths_in(folder: Path, hidden: bool = True) -> Iterator[str]:
    """Of its files, from its top and with `/`. `hidden` ones have a name with a dot first."""
    # A site has a folder for each page, and `os.walk` takes half as long again.
    waiting = [""]
    while waiting:
        with suppress(OSError), os.scandir(f"{folder}/{(inner := waiting.pop())}") as entries:
            for entry in (each for each in entries if hidden or each.name[0] != "."):
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(f"{inner}{entry.name}/")
                elif not entry.is_dir():
                    yield inner + entry.name


def added_to(folder: Path, made: Collection[str]) -> list[str]:
    """What is in the folder besides those files. A folder with none of them is one item."""
    shared = {parent.as_posix() for path in made for parent in PurePosixPath(path).parents}

    def within(inner: str) -> Iterator[str]:
        for entry in os.scandir(folder / inner):
            path = inner + entry.name
            if path in shared and entry.is_dir(follow_symlinks=False):
                yield from within(f"{path}/")
            elif path not in made and entry.name not in _LITTER:
                yield path

    return sorted(within("")) if folder.is_dir() else []


def taking_turns(folder: Path) -> AbstractContextManager[object]:
    """Waits until no other process writes the folder. A lock ends with its process."""
    # It is slow to load, and most commands write no folder.
    from filelock import FileLock

    name = hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:24]
    return FileLock(Path(tempfile.gettempdir(), f"rollbook-{name}.lock"))


@contextmanager
def replacing(folder: Path, made: Made) -> Iterator[Path]:
    """A new folder to take this one's place, and to take over whatever else was put in it."""
    prefix = f".{folder.name}.building-"
    with taking_turns(folder):
        for interrupted in folder.parent.glob(f"{escape(prefix)}*"):
            _finish(interrupted, folder, made)
        ours = made_or_empty(folder, made)
        folder.parent.mkdir(parents=True, exist_ok=True)
        work = Path(tempfile.mkdtemp(prefix=prefix, dir=folder.parent))
        try:
            (new := work / "new").mkdir()
            yield new
            check_clashes(folder, ours, new)
            folder.mkdir(exist_ok=True)
            folder.rename(work / "old")
        finally:
            _finish(work, folder, made)


def made_or_empty(folder: Path, made: Made) -> Collection[str]:
    """The files that are ours. Refuses a folder that has only others."""
    ours = made(folder)
    visible = (path for path in added_to(folder, ()) if not path.startswith("."))
    if folder.is_file() or (not ours and any(visible)):
        raise Refusal(f"{folder} holds files that Rollbook did not make: choose an empty folder")
    return ours


def check_clashes(folder: Path, ours: Collection[str], new: Path) -> None:
    for path in added_to(folder, ours):
        if clash := next(_clashes(folder / path, new / path), None):
            raise Refusal(f"Rollbook did not make {clash}, and would now write over it: move it")


def _finish(work: Path, folder: Path, made: Made) -> None:
    """Wherever a process is killed in this, the next one can go on and nothing is lost."""
    old, new = work / "old", work / "new"
    if old.is_dir():
        if new.is_dir() and not folder.exists():
            new.rename(folder)
        for path in added_to(old, made(old)):
            _move(old / path, folder / path)
        old.rename(work / "gone")
    shutil.rmtree(work, ignore_errors=True)


def _clashes(theirs: Path, ours: Path) -> Iterator[Path]:
    if _is_folder(theirs) and _is_folder(ours):
        for inner in theirs.iterdir():
            yield from _clashes(inner, ours / inner.name)
    elif ours.exists() or any(map(Path.is_file, ours.parents)):
        same = ours.is_file() and theirs.is_file() and filecmp.cmp(theirs, ours, shallow=False)
        yield from () if same else [theirs]


def _move(theirs: Path, place: Path) -> None:
    if _is_folder(theirs) and _is_folder(place):
        for inner in theirs.iterdir():
            _move(inner, place / inner.name)
    else:
        place.parent.mkdir(parents=True, exist_ok=True)
        theirs.replace(place)


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()
