"""A Jekyll site, by its `_config.yml`."""

import posixpath
import re
from collections.abc import Mapping
from datetime import date
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Self

from rollbook.model.things import Origin
from rollbook.read.folders.tool import Tool, flag, items, load_settings, text

_ALWAYS_EXCLUDED = ("Gemfile", "Gemfile.lock", "gemfiles", "vendor/bundle", "vendor/cache")
_POST = re.compile(r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)-(?P<title>.+)")
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_FRONT_MATTER = re.compile(r"--- *\n(.*?)\n---", re.S)
_POST_STYLES = {
    "date": "/:categories/:year/:month/:day/:title:output_ext",
    "pretty": "/:categories/:year/:month/:day/:title/",
    "none": "/:categories/:title:output_ext",
}


class Jekyll(Tool):
    name = "a Jekyll site"

    @classmethod
    def of(cls, folder: Path) -> Self | None:
        files = (folder / name for name in ("_config.yml", "_config.yaml"))
        return next((cls(file) for file in files if file.is_file()), None)

    def __init__(self, file: Path) -> None:
        config = self._config = load_settings(file)
        self.settings = (file,)
        source = (file.parent / text(config, "source")).resolve()
        self.pages = source if source.is_relative_to(file.parent) else file.parent
        self._style = text(config, "permalink") or "date"
        self.directory_urls = self._style == "pretty" or self._style.endswith("/")
        self.title, self.description = text(config, "title"), text(config, "description")
        self.logo, self.footer = text(config, "logo"), text(config, "footer_content")
        self.language, self.is_dark = text(config, "lang"), text(config, "color_scheme") == "dark"
        host = self.pages / "CNAME"
        named = f"https://{host.read_text('utf-8-sig').strip()}" if host.is_file() else ""
        base = text(config, "baseurl").strip("/")
        self.origin = Origin(
            url=text(config, "url").rstrip("/") or named,
            base=base and f"/{base}",
            line_breaks=bool(flag(config, "kramdown", "hard_wrap")),
            all_files=True,
        )
        published = (
            name
            for name in map(str, items(config, "collections"))
            if flag(config, "collections", name, "output")
        )
        above = text(config, "collections_dir")
        self._collections = {posixpath.join(above, f"_{n}/"): n for n in ("posts", *published)}
        self._included = [str(name).strip("/") for name in items(config, "include")]
        self._excluded = [
            *_ALWAYS_EXCLUDED,
            *(str(n).lstrip("/") for n in items(config, "exclude")),
        ]

    def site_path(self, path: str) -> str | None:
        name, inner = self._collection(path)
        special = any(p.startswith(("_", "#", "~")) or p.endswith("~") for p in inner.split("/"))
        hidden = special or any(_excludes(pattern, path) for pattern in self._excluded)
        if hidden and not any(_covers(pattern, path) for pattern in self._included):
            # A folder is entered for the sake of a file in it that is included by name.
            return path if any(each.startswith(path) for each in self._included) else None
        # Only Markdown is read as pages, which may be drafts. Other files are copied as they are.
        matter = _front_matter(self.pages / path) if path.endswith(".html") else {}
        if matter and flag({**self.defaults(path), **matter}, "published") is False:
            return None
        return posixpath.join(name, inner)

    def defaults(self, path: str) -> Mapping[str, str]:
        name, inner = self._collection(path)
        given = {"permalink": text(self._config, "collections", name, "permalink")}
        if name == "posts" and not given["permalink"]:
            given["permalink"] = _POST_STYLES.get(self._style, self._style)
        # The narrowest scope has the last word.
        rules = items(self._config, "defaults")
        for rule in sorted(rules, key=lambda rule: len(text(rule, "scope", "path"))):
            scope, sort = text(rule, "scope", "path").strip("/"), text(rule, "scope", "type")
            if sort in ("", name or "pages") and (not scope or _covers(scope, path)):
                given |= {key: text(rule, "values", key) for key in items(rule, "values")}
        if name == "posts" and self._is_not_due(self.pages / path):
            given["published"] = "false"
        given["permalink"] = _address(given["permalink"], name, inner)
        return {key: value for key, value in given.items() if value}

    def _is_not_due(self, post: Path) -> bool:
        day = _DAY.match(_front_matter(post).get("date", "")) or _DAY.match(post.name)
        is_later = day is not None and day[0] > date.today().isoformat()
        return is_later and not flag(self._config, "future")

    def _collection(self, path: str) -> tuple[str, str]:
        """The name of the published collection that a file is in, and its path there."""
        for folder, name in self._collections.items():
            if path.startswith(folder):
                return name, path.removeprefix(folder)
        return "", path


def _front_matter(file: Path) -> dict[str, str]:
    """The first word of each plain value."""
    matter = _FRONT_MATTER.match(file.read_text("utf-8-sig", "replace"))
    return dict(re.findall(r"""(?m)^(\w+): *["']?([\w-]*)""", matter[1])) if matter else {}


def _covers(pattern: str, path: str) -> bool:
    return fnmatchcase(path, pattern) or fnmatchcase(path, f"{pattern}/*")


def _excludes(pattern: str, path: str) -> bool:
    """Jekyll also leaves out whatever starts with it: `plot` hides `plots.md`."""
    return _covers(pattern.rstrip("/"), path) or (bool(pattern) and path.startswith(pattern))


def _address(template: str, collection: str, path: str) -> str:
    """A permalink with its placeholders filled in."""
    stem = posixpath.splitext(path)[0]
    folder, name = posixpath.split(stem)
    plain = re.sub(r"[\W_]+", "-", name).strip("-")
    parts = {"collection": collection, "path": stem if collection else folder, "basename": name}
    parts |= {"name": plain.lower(), "title": plain, "output_ext": ".html"}
    parts |= post.groupdict() if (post := _POST.fullmatch(name)) else {}
    parts["slug"] = parts["title"].lower()
    return re.sub("//+", "/", re.sub(r":([a-z_]+)", lambda part: parts.get(part[1], ""), template))
