"""The package's own words in a language, and how the gaps in them are filled."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import yaml

from rollbook.lang.languages import base_of, plural_place

_FORMS = re.compile(r"\{(\w+)\|([^{}]*)\}")


@cache
def built_in(language: str = "en") -> Mapping[str, str]:
    """In English wherever there is no translation."""
    package = files("rollbook")
    sources = (package / "words.yml", package / "translations" / f"{base_of(language)}.yml")
    words: dict[str, str] = {}
    for source in sources:
        if source.is_file():
            words |= yaml.load(source.read_bytes(), yaml.CBaseLoader)
    return words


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
