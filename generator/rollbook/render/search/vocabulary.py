"""What search knows of a language and of the hobby's words in it: see `vocabularies/en.yml`."""

import re
from collections.abc import Iterable
from importlib.resources import files

import yaml
from msgspec import Struct

from rollbook.model.things import Entry
from rollbook.render.search.tokens import tokens


class Meaning(Struct, frozen=True):
    """Whoever types one of these phrases may mean any of those."""

    typed: list[str]
    meant: list[str]


class Vocabulary(Struct, frozen=True):
    weightless: list[str]
    light: list[str]
    rules: str
    lists: str
    asides: str
    ordinals: list[str]
    meanings: list[Meaning]


def vocabulary(language: str) -> Vocabulary:
    file = files("rollbook.render.search") / "vocabularies" / f"{language}.yml"
    given = yaml.load(file.read_bytes(), yaml.CBaseLoader) if file.is_file() else {}
    return Vocabulary(
        tokens(given.get("weightless", "")),
        tokens(given.get("light", "")),
        given.get("rules", ""),
        given.get("lists", ""),
        given.get("asides", ""),
        given.get("ordinals", "").split(),
        [_meaning(line) for line in given.get("alike", ())],
    )


def _meaning(line: str) -> Meaning:
    sides = [side.split(", ") for side in line.split(" > ")]
    return Meaning(sides[0], sides[-1])


def glossary_meanings(terms: Iterable[Entry]) -> list[Meaning]:
    """A term's name and its aliases stand for one another. `Movement (MV)` is two names."""
    names = ([*re.split(r" *[()]", term.name), *term.aliases] for term in terms)
    return [Meaning(each, each) for each in names if len(each) > 1]
