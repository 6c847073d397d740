"""Puts an export in its place, and never in that of an author's own files."""

from pathlib import Path

from rollbook.export.job import Files
from rollbook.problems import Refusal
from rollbook.read.project import DATA
from rollbook.read.settings import ProjectSettings
from rollbook.render.folder import replacing, write_file

# Lists the files of an export, since people add their own to a vault or a folder of sheets.
RECORD = ".rollbook-export"
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")


def save_folder(files: Files, folder: Path, settings: ProjectSettings) -> None:
    folder = _outside_sources(folder, settings)
    if (folder / RECORD).is_file() and (added := _added(folder)):
        raise Refusal(
            f"{folder} holds {added}, which Rollbook did not make: move it, "
            "or choose an empty folder"
        )
    with replacing(folder, RECORD) as aside:
        for path, content in {**files, RECORD: "\n".join(files)}.items():
            write_file(aside / path, content)


def save_file(content: str | bytes, file: Path, settings: ProjectSettings) -> None:
    write_file(_outside_sources(file, settings), content)


def _outside_sources(path: Path, settings: ProjectSettings) -> Path:
    path = path.resolve()
    sources = (settings.root / DATA, *settings.files, settings.content)
    if any(path.is_relative_to(source.resolve()) for source in sources):
        raise Refusal(f"{path} is among the project's own files: export to another place")
    return path


def _added(folder: Path) -> str | None:
    """A file that would be lost. What is hidden at the top, such as `.obsidian`, is kept."""
    made = {folder / path for path in (folder / RECORD).read_text("utf-8").split("\n")}
    others = (p for p in folder.rglob("*") if p not in made and (p.is_symlink() or p.is_file()))
    names = (path.relative_to(folder).as_posix() for path in others if path.name not in _LITTER)
    return next((name for name in names if not name.startswith(".")), None)
