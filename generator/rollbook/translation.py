"""The words of the interface in a language, and how the gaps in them are filled."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path

import yaml

from rollbook.lang.languages import base_of, die_of, plural_place
from rollbook.problems import Refusal, suggest

FILE = "words.yml"
# A translation that was made for an earlier release still has these.
_RETIRED = ("offline-newer", "play-replace")
_FORMS = re.compile(r"\{(\w+)\|([^{}]*)\}")


@cache
def built_in(language: str = "en") -> Mapping[str, str]:
    """In English wherever there is no translation."""
    translated = _words_in(f"translations/{base_of(language)}.yml")
    return _words_in(FILE) | {"roll-die": die_of(language)} | translated


def _words_in(path: str) -> dict[str, str]:
    file = files("rollbook") / path
    return yaml.load(file.read_bytes(), yaml.CBaseLoader) if file.is_file() else {}


def words_of(root: Path, language: str) -> Mapping[str, str]:
    """The package's words, with those of the project's own file in their place."""
    known = built_in(language)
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
        if key not in known or not isinstance(text, str):
            raise Refusal(f'{FILE}: "{key}" is no key with text; {suggest(key, known, "check it")}')
    return {**known, **(own or {})}


def with_plurals(text: str, parts: Mapping[str, object], language: str) -> str:
    """`{count|card|cards}` as the form that suits `count`. `site/files.ts` does the same."""

    def form(found: re.Match[str]) -> str:
        forms, count = found[2].split("|"), str(parts.get(found[1]))
        place = plural_place(int(count), language) if count.isdecimal() else len(forms)
        return forms[min(place, len(forms) - 1)]

    return _FORMS.sub(form, text) if "|" in text else text


def filled(text: str, parts: Mapping[str, object], language: str = "en") -> str:
    text = with_plurals(text, parts, language)
    for name, part in parts.items():
        text = text.replace(f"{{{name}}}", str(part))
    return text
