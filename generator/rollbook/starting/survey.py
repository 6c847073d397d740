"""What an existing folder of Markdown tells about the settings that it needs."""

import os
from importlib.resources import files as files_in
from pathlib import Path

from msgspec import Struct

from rollbook.lang.languages import base_of
from rollbook.lang.names import is_device, label, slug
from rollbook.problems import Refusal
from rollbook.read.folders.listing import files_of, tool_of
from rollbook.read.folders.tool import Tool
from rollbook.read.paths import is_markdown, page_folder

_LONGEST_ID = 40
_GENERIC = ("docs", "content", "src", "source", "pages")


class Survey(Struct, frozen=True):
    tool: Tool
    # The folder, as the project names it.
    path: str
    title: str
    book: str
    logo: str
    language: str


def survey(folder: Path, project: Path) -> Survey:
    tool = tool_of(folder)
    files = files_of(tool, project)
    if not any(map(is_markdown, files)):
        hint = "for Word files and spreadsheets, see `rollbook import --help`"
        raise Refusal(f"{folder} holds no Markdown pages: {hint}")
    names = (name for name in reversed(folder.resolve().parts[1:]) if name.lower() not in _GENERIC)
    title = tool.title or label(next(names, "rules"))
    logo = tool.logo.lstrip("/")
    return Survey(
        tool,
        os.path.relpath(folder.resolve(), project).replace(os.sep, "/"),
        title,
        _book_id(title, {page_folder(path).partition("/")[0].lower() for path in files}),
        logo if logo in files else "",
        _language(tool.language),
    )


def _language(given: str) -> str:
    """As the theme spells it, with its region if the theme has words for that: `pt-BR`, `de`."""
    files = (files_in("material") / "templates/partials/languages").iterdir()
    known = {slug(name): name for file in files if (name := file.name.removesuffix(".html"))}
    return known.get(slug(given)) or known.get(base_of(given), "")


def _book_id(title: str, taken: set[str]) -> str:
    """Its lists and rollers stand in a folder of that name, beside the pages that are there."""
    id = slug(title)[:_LONGEST_ID].strip("-") or "book"
    while id in taken or id in ("assets", "screen", "saved", "offline", "credits") or is_device(id):
        id += "-book"
    return id
