"""Which files of such a folder belong to the site."""

import os
from collections.abc import Iterator
from pathlib import Path

from pathspec import GitIgnoreSpec

from rollbook.problems import Refusal
from rollbook.read.folders.jekyll import Jekyll
from rollbook.read.folders.mkdocs_site import MkDocs
from rollbook.read.folders.obsidian import Obsidian
from rollbook.read.folders.quartz import Quartz
from rollbook.read.folders.summary import Summary
from rollbook.read.folders.tool import Tool

_TOOLS = (Jekyll, MkDocs, Quartz, Summary, Obsidian)
# A folder that holds one of these was made by a program: a Python environment, a site, an export.
_NOT_WRITTEN = ("pyvenv.cfg", "assets/rollbook/site.js", "rollbook.schema.json", ".rollbook-export")

Ignores = list[tuple[Path, GitIgnoreSpec]]


def tool_of(folder: Path) -> Tool:
    if not folder.is_dir():
        raise Refusal(f"there is no folder {folder} to read pages from")
    folder = folder.resolve()
    return next(filter(None, (tool.of(folder) for tool in _TOOLS)), Tool(folder))


def files_of(tool: Tool, project: Path) -> dict[str, Path]:
    """By their paths among the site's sources. The `project` itself may lie in the folder."""
    return dict(_walk(tool, tool.pages, "", _ignores_above(tool.pages), project.resolve()))


def _walk(
    tool: Tool, folder: Path, inner: str, ignores: Ignores, project: Path
) -> Iterator[tuple[str, Path]]:
    ignores = ignores + _ignores_in(folder)
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        file, is_folder = Path(entry), entry.is_dir(follow_symlinks=False)
        path = inner + entry.name + "/" * is_folder
        if entry.name.startswith(".") or _ignored(file, is_folder, ignores):
            continue
        if (site_path := tool.site_path(path)) is None:
            continue
        if is_folder:
            made = entry.name == "node_modules" or any((file / f).exists() for f in _NOT_WRITTEN)
            yield from () if made or file == project else _walk(tool, file, path, ignores, project)
        elif entry.is_file() and not (entry.is_symlink() and _leaves(file, tool.pages)):
            yield site_path, file


def _leaves(link: Path, folder: Path) -> bool:
    return not link.resolve().is_relative_to(folder)


def _ignores_above(folder: Path) -> Ignores:
    """What Git ignores was never published. Rules that ignore the whole folder do not count."""
    top = next((place for place in (folder, *folder.parents) if (place / ".git").exists()), folder)
    places = [place for place in reversed(folder.parents) if place.is_relative_to(top)]
    ignores = [rules for place in places for rules in _ignores_in(place)]
    return [rules for rules in ignores if not _ignored(folder, True, [rules])]


def _ignores_in(folder: Path) -> Ignores:
    if not (file := folder / ".gitignore").is_file():
        return []
    return [(folder, GitIgnoreSpec.from_lines(file.read_text("utf-8-sig", "replace").splitlines()))]


def _ignored(file: Path, is_folder: bool, ignores: Ignores) -> bool:
    """The nearest rule that speaks of a file decides."""
    verdicts = (
        rules.check_file(str(file)[len(str(place)) + 1 :] + "/" * is_folder).include
        for place, rules in reversed(ignores)
    )
    return next((verdict for verdict in verdicts if verdict is not None), False)
