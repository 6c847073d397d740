"""A MkDocs site, by its `mkdocs.yml`. It is only read: none of its plugins or hooks is run."""

import posixpath
import re
from fnmatch import translate
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

from pathspec import GitIgnoreSpec

from rollbook.model.things import MenuItem, Origin
from rollbook.problems import Refusal
from rollbook.read.folders.tool import Tool, flag, items, load_settings, text

_NAMES = ("mkdocs.yml", "mkdocs.yaml", "properdocs.yml", "properdocs.yaml")


class MkDocs(Tool):
    name = "a MkDocs site"

    @classmethod
    def of(cls, folder: Path) -> Self | None:
        """The folder is either the whole project or its `docs_dir`."""
        files = (place / name for place in (folder, folder.parent) for name in _NAMES)
        sites = (cls(file) for file in files if file.is_file())
        return next((site for site in sites if site.pages.is_relative_to(folder)), None)

    def __init__(self, file: Path) -> None:
        config, self.settings = load_settings(file), (file,)
        while inherited := config.pop("INHERIT", ""):
            if (parent := (self.settings[-1].parent / inherited).resolve()) not in self.settings:
                config, self.settings = load_settings(parent) | config, (*self.settings, parent)
        self.pages = (file.parent / (text(config, "docs_dir") or "docs")).resolve()
        self.directory_urls = flag(config, "use_directory_urls") is not False
        self.title, self.description = text(config, "site_name"), text(config, "site_description")
        self.logo, self.footer = text(config, "theme", "logo"), text(config, "copyright")
        self.language = text(config, "theme", "language")
        self.extensions = [
            name for each in items(config, "markdown_extensions") for name in items(each)
        ]
        url = urlsplit(text(config, "site_url"))
        self.origin = Origin(
            url=url.netloc and f"{url.scheme}://{url.netloc}",
            base=url.path.rstrip("/"),
            line_breaks="nl2br" in self.extensions,
            all_files=True,
            menu=menu_of(items(config, "nav")),
        )
        withheld = f"/templates/\n{text(config, 'exclude_docs')}\n{text(config, 'draft_docs')}"
        self._withheld = GitIgnoreSpec.from_lines(withheld.splitlines())
        self._excluded = _excluded_by_plugin(config.get("plugins"), file)

    def site_path(self, path: str) -> str | None:
        is_left_out = self._withheld.match_file(path) or any(p.match(path) for p in self._excluded)
        return None if is_left_out and not path.endswith("/") else path


def _excluded_by_plugin(plugins: Any, file: Path) -> list[re.Pattern[str]]:
    """The patterns of mkdocs-exclude, which sites used before MkDocs had `exclude_docs`."""
    listed = plugins if isinstance(plugins, list) else [plugins]
    globs, patterns = (
        [str(each) for plugin in listed for each in items(plugin, "exclude", key)]
        for key in ("glob", "regex")
    )
    try:
        return [re.compile(pattern) for pattern in (*map(translate, globs), *patterns)]
    except re.error as error:
        raise Refusal(f"{file}: a pattern under `exclude` cannot be read: {error}") from None


def menu_of(nav: list[Any]) -> tuple[MenuItem, ...]:
    """A `nav` as MkDocs' settings write it."""
    lines = (line.items() if isinstance(line, dict) else [("", line)] for line in nav)
    return tuple(
        MenuItem(title, target if ":" in target else posixpath.normpath(target).lstrip("/"))
        if isinstance(target, str)
        else MenuItem(title, items=menu_of(target if isinstance(target, list) else [target]))
        for pairs in lines
        for title, target in pairs
    )
