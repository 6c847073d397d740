"""Reads the files and folders of one command. One that is faulty is skipped."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from rollbook.importers import limits
from rollbook.importers.draft import Draft, Options, Source
from rollbook.importers.formats import choose, documents
from rollbook.importers.formats.foundry import packs
from rollbook.importers.formats.parsing import Document
from rollbook.problems import Refusal
from rollbook.read.project import DATA
from rollbook.read.settings import ProjectSettings

STANDARD_INPUT = "-"
# Hidden files, the locks of open Office files, and what any repository has.
_NO_MATERIAL = re.compile(
    r"\..*|~\$.*|node_modules|package(-lock)?\.json"
    r"|(readme|licen[cs]e|changelog|contributing)(\.\w+)?",
    re.I,
)


def read(
    names: Sequence[str], options: Options, project: ProjectSettings, paste: Callable[[int], bytes]
) -> Draft:
    draft = Draft()
    sources = {s.origin: s for name in names for s in _sources(name, options, project, draft)}
    # A table's results, or the entries of one kind, may be spread over many files.
    found: list[Document] = []
    size = 0
    for source in sources.values():
        path = Path(source.label)
        if source.origin and path.is_dir():
            with draft.attempt():
                found += packs.read(source)
            continue
        most = choose.most_bytes(source)
        data = _start_of(path, most + 1) if source.origin else paste(most + 1)
        size += len(data)
        limits.at_most(limits.ALL_BYTES, size, "bytes in one import", source.label)
        with draft.attempt():
            limits.at_most(most, len(data), "bytes", source.label)
            found += choose.read(data, source, draft)
    documents.read(found, draft)
    if not draft.things:
        reasons = "".join(f"\n  {loss}" for loss in list(dict.fromkeys(draft.losses))[:10])
        nothing = f"{', '.join(names[:3])}: found no table or entry to import.{reasons}"
        raise Refusal("\n".join(dict.fromkeys(draft.faults)) or nothing)
    return draft


def _start_of(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        return file.read(size)


def _sources(
    name: str, options: Options, project: ProjectSettings, draft: Draft
) -> Iterator[Source]:
    if name == STANDARD_INPUT:
        yield Source("standard input", "", options)
        return
    given = Path(name)
    if packs.is_pack(given.parent) and packs.is_part(given):
        given = given.parent
    is_folder = given.is_dir() and not packs.is_pack(given)
    for count, path in enumerate(
        _within(given, options, project, draft) if is_folder else [given], 1
    ):
        limits.at_most(limits.FILES, count, "files", name)
        whole = Path(os.path.normpath(path.absolute()))
        # Windows has no relative path from one drive to another.
        origin = (
            os.path.relpath(whole, project.root) if whole.drive == project.root.drive else whole
        )
        yield Source(str(path), whole.stem, options, Path(origin).as_posix(), is_folder)


def _within(
    folder: Path, options: Options, project: ProjectSettings, draft: Draft
) -> Iterator[Path]:
    """The files that can be imported, and the packs. The project's own are no source."""
    own = {path.resolve() for path in (project.root / DATA, project.site_dir, *project.files)}
    own |= {project.content.resolve()}
    others: Counter[str] = Counter()
    waiting = [folder]
    while waiting:
        for path in sorted(waiting.pop(0).iterdir()):
            if _NO_MATERIAL.fullmatch(path.name) or path.resolve() in own:
                continue
            if path.is_symlink():
                draft.losses.append(f"{path}: a symbolic link is not followed")
            elif path.is_dir() and not packs.is_pack(path):
                waiting.append(path)
            elif path.is_dir() or (path.is_file() and choose.is_wanted(path, options)):
                yield path
            else:
                others[path.suffix.lower() or path.name] += 1
    if others:
        sorts = ", ".join(f"{suffix} ({count})" for suffix, count in others.most_common(10))
        draft.losses.append(f"{folder}: other files: {sorts}")
