"""Puts an export in its place, and never in that of an author's own files."""

import re
from pathlib import Path

from rollbook.export.job import Files
from rollbook.problems import Refusal
from rollbook.read.settings import ProjectSettings
from rollbook.render.destination import check_replaceable
from rollbook.render.folder import added_to, replacing, write_file

# Lists the files of an export, since people add their own to a vault or a folder of sheets.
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
        for path, content in {**files, RECORD: "\n".join(files)}.items():
            write_file(aside / path, content)


def save_file(content: str | bytes, file: Path, settings: ProjectSettings) -> None:
    check_replaceable(file, settings, lambda old: bool(_OPENING.match(old.read_bytes())))
    write_file(file, content)


def _made(folder: Path) -> set[str]:
    record = folder / RECORD
    return {RECORD, *record.read_text("utf-8").split("\n")} if record.is_file() else set()
