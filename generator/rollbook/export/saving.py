"""Puts an export in its place, and never in that of an author's own files."""

import re
from pathlib import Path
from zlib import crc32

from rollbook.export.job import Files
from rollbook.problems import Refusal
from rollbook.read.settings import ProjectSettings
from rollbook.render.destination import check_replaceable
from rollbook.render.folder import added_to, as_bytes, replacing, write_file

# Lists the files of an export, since people add to a vault or a folder of sheets, and edit there.
# A line is a path, a tab and a checksum. In format 1 it is only the path.
RECORD = ".rollbook-export"
# How our two exports of one file begin. No editor or other tool indents by one space.
_OPENING = re.compile(rb'\{\n "(format": \d+,\n "books|_id": "\w+",\n "datasworn_version)"')


def save_folder(files: Files, folder: Path) -> None:
    """What is hidden at the top, such as `.obsidian`, is kept."""
    with replacing(folder := folder.resolve(), _made) as aside:
        if added := [path for path in added_to(folder, _made(folder)) if path[0] != "."]:
            raise Refusal(
                f"{folder} holds {added[0]}, which Rollbook did not make: move it, "
                "or choose an empty folder"
            )
        for path, was in _recorded(folder).items():
            if was and (file := folder / path).is_file() and _checksum(file.read_bytes()) != was:
                raise Refusal(
                    f"{file} has been edited since it was exported: move or delete it, "
                    "or choose an empty folder"
                )
        record = "\n".join(f"{path}\t{_checksum(content)}" for path, content in files.items())
        for path, content in {**files, RECORD: record}.items():
            write_file(aside / path, content)


def save_file(content: str | bytes, file: Path, settings: ProjectSettings) -> None:
    check_replaceable(file, settings, lambda old: bool(_OPENING.match(old.read_bytes())))
    write_file(file, content)


def _made(folder: Path) -> set[str]:
    return {RECORD, *_recorded(folder)} if (folder / RECORD).is_file() else set()


def _recorded(folder: Path) -> dict[str, str]:
    record = folder / RECORD
    lines = record.read_text("utf-8").split("\n") if record.is_file() else []
    return {path: checksum for path, _, checksum in (line.partition("\t") for line in lines)}


def _checksum(content: str | bytes) -> str:
    """Git may change the ends of lines, which is no edit."""
    return str(crc32(as_bytes(content).replace(b"\r\n", b"\n")))
