"""The words of the interface."""

from functools import cache
from importlib.resources import files
from pathlib import Path

import yaml

from rollbook.problems import Refusal, suggest

FILE = "words.yml"
# A translation that was made for an earlier release still has these.
_RETIRED = ("offline-newer", "play-replace")


class Words(dict[str, str]):
    def __call__(self, key: str, **parts: object) -> str:
        text = self[key]
        for name, part in parts.items():
            text = text.replace(f"{{{name}}}", str(part))
        return text


@cache
def _english() -> dict[str, str]:
    words: dict[str, str] = yaml.load((files("rollbook") / FILE).read_bytes(), yaml.CBaseLoader)
    return words


def load_words(root: Path) -> Words:
    """The package's words, with those of the project's own file in their place."""
    try:
        own = (
            yaml.load((root / FILE).read_bytes(), yaml.CBaseLoader)
            if (root / FILE).is_file()
            else {}
        )
    except yaml.YAMLError as error:
        raise Refusal(f"{FILE} cannot be read: {error}") from None
    if not isinstance(own or {}, dict):
        raise Refusal(f"{FILE} must be keys with their words")
    for key, text in (own or {}).items():
        if key in _RETIRED:
            continue
        if key not in _english() or not isinstance(text, str):
            raise Refusal(
                f'{FILE}: "{key}" is no key with text; {suggest(key, _english(), "check it")}'
            )
    return Words(_english() | (own or {}))
