"""What another tool makes of its folder."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from rollbook.lang.languages import answers_of
from rollbook.model.things import Origin
from rollbook.problems import Refusal


class Tool:
    """As it is, it stands for a plain folder. Each known tool changes what it does otherwise."""

    name = "a folder of Markdown"
    # Whether `a.md` was published as `a/`, and not as `a.html`.
    directory_urls = True
    is_dark = False
    title = description = logo = footer = language = ""
    # The files from which it knows all this.
    settings: tuple[Path, ...] = ()

    def __init__(self, folder: Path) -> None:
        self.pages, self.origin = folder, Origin()

    def site_path(self, path: str) -> str | None:
        """A file's path among the site's sources, if it is published. A folder's ends in `/`."""
        return path

    def defaults(self, path: str) -> Mapping[str, str]:
        """Front matter that the page at this path of the folder has unless it gives its own."""
        return {}


def load_settings(file: Path) -> dict[str, Any]:
    """YAML or JSON, with every value as text. What a tool keeps private may be said only here."""
    try:
        settings = yaml.load(file.read_bytes().expandtabs(), yaml.CBaseLoader)
    except (OSError, yaml.YAMLError) as error:
        raise Refusal(f"{file} cannot be read: {error}") from None
    return settings if isinstance(settings, dict) else {}


def text(settings: Any, *keys: str) -> str:
    return value if isinstance(value := _at(settings, keys), str) else ""


def flag(settings: Any, *keys: str) -> bool | None:
    """None unless it is one of YAML's words for true and false."""
    return answers_of().get(text(settings, *keys).lower())


def items(settings: Any, *keys: str) -> list[Any]:
    value = _at(settings, keys)
    return list(value) if isinstance(value, list | dict) else [value] if value else []


def _at(value: Any, keys: tuple[str, ...]) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value
