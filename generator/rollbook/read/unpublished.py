"""Secrets in the part of a folder that its own tool leaves out. A repository shows them too."""

from collections.abc import Collection, Iterator
from pathlib import Path

from rollbook.lang.markup import is_secret_passage, pieces
from rollbook.problems import Problems, Source
from rollbook.read.chapters import read_chapter
from rollbook.read.folders.listing import files_of
from rollbook.read.folders.tool import Tool
from rollbook.read.paths import is_markdown, is_secret
from rollbook.read.settings import ProjectSettings
from rollbook.read.things import Placement


def unread_secrets(settings: ProjectSettings, read: Collection[Path]) -> Iterator[Path]:
    for folder in settings.folders.values():
        for path, file in files_of(Tool(folder.resolve()), settings.root).items():
            if file not in read and (is_secret(path) or (is_markdown(path) and _marks(path, file))):
                yield file


def _marks(path: str, file: Path) -> bool:
    source = Source(path, file.read_text("utf-8-sig", "replace"))
    page = read_chapter(source, path, Placement("", False, commonmark=True), Problems(), {})
    return (page.gm and not page.draft) or any(map(is_secret_passage, pieces(page.text)))
