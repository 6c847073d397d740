"""An Obsidian vault, by its `.obsidian` folder."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Self

from rollbook.model.things import Origin
from rollbook.read.folders.tool import Tool, flag, items, load_settings, text

_FILES = ("app.json", "publish.json", "templates.json", "plugins/templater-obsidian/data.json")


class Obsidian(Tool):
    name = "an Obsidian vault"

    @classmethod
    def of(cls, folder: Path) -> Self | None:
        """The folder is the vault, or a part of it."""
        vaults = (place for place in (folder, *folder.parents) if (place / ".obsidian").is_dir())
        return next((cls(folder, vault) for vault in vaults), None)

    def __init__(self, folder: Path, vault: Path) -> None:
        self.pages, self._inner = folder, "".join(f"{p}/" for p in folder.relative_to(vault).parts)
        self.settings = tuple(vault / ".obsidian" / name for name in _FILES)
        app, publish, templates, templater = (
            load_settings(file) if file.is_file() else {} for file in self.settings
        )
        self.origin = Origin(line_breaks=not flag(app, "strictLineBreaks"))
        self._ignored = [str(each) for each in items(app, "userIgnoreFilters")]
        blanks = text(templates, "folder"), text(templater, "templates_folder")
        self._ignored += [f"{name.strip('/')}/" for name in blanks if name.strip("/")]
        self._published, self._unpublished = (
            tuple(f"{str(name).strip('/')}/" for name in items(publish, key))
            for key in ("included", "excluded")
        )

    def site_path(self, path: str) -> str | None:
        return None if any(_ignores(rule, self._inner + path) for rule in self._ignored) else path

    def defaults(self, path: str) -> Mapping[str, str]:
        whole = self._inner + path
        left_out = self._published and not whole.startswith(self._published)
        return {"publish": "false"} if left_out or whole.startswith(self._unpublished) else {}


def _ignores(rule: str, path: str) -> bool:
    """A rule is the start of a path, or a pattern between slashes."""
    if len(rule) > 2 and rule[0] == rule[-1] == "/":
        with suppress(re.error):
            return bool(re.search(rule[1:-1], path, re.I))
    return path.lower().startswith(rule.lower())
