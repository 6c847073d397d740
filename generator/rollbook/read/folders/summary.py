"""A book of mdBook or GitBook, which has the pages that its `SUMMARY.md` lists."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Self
from urllib.parse import unquote

from rollbook import limits
from rollbook.lang.comments import comments
from rollbook.lang.lines import Numbered
from rollbook.model.things import MenuItem, Origin
from rollbook.read.folders.tool import Tool
from rollbook.read.paths import is_markdown

_LINE = re.compile(r"^( *)(?:[-*+] +)?\[(.+?)\]\(<?([^>\n]*?)>?(?: \".*\")?\) *$", re.M)


class Summary(Tool):
    name = "a book with a SUMMARY.md"

    @classmethod
    def of(cls, folder: Path) -> Self | None:
        """A note may have that name by chance, but then it lists no pages."""
        files = (place / "SUMMARY.md" for place in (folder, folder / "src"))
        books = (cls(file) for file in files if file.is_file())
        return next((book for book in books if book.origin.menu), None)

    def __init__(self, file: Path) -> None:
        self.pages, self.settings = file.parent, (file,)
        self.directory_urls = not (file.parent.parent / "book.toml").is_file()
        typed = Numbered.of(file.read_text("utf-8-sig", "replace").expandtabs(4), "commonmark")
        found = _LINE.findall(typed.edited((*each.span(), "") for each in comments(typed)).text)
        lines = [
            (min(len(indent), limits.NESTING), title, path and posixpath.normpath(unquote(path)))
            for indent, title, path in found
        ]
        self._listed = {"README.md", *(path for _, _, path in lines)}
        self.origin = Origin(menu=tuple(_items(lines)))

    def site_path(self, path: str) -> str | None:
        return None if is_markdown(path) and path not in self._listed else path


def _items(lines: Sequence[tuple[int, str, str]]) -> Iterator[MenuItem]:
    starts = [at for at, line in enumerate(lines) if line[0] <= lines[0][0]]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        _, title, path = lines[start]
        yield MenuItem(title, path, tuple(_items(lines[start + 1 : end])))
