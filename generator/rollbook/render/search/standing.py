"""How likely a document is to hold the rule that a question is about, whatever the question."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from rollbook.model.printed import PrintedTable
from rollbook.render.pages.outline import Page
from rollbook.render.search.documents import Document
from rollbook.render.search.tokens import tokens
from rollbook.render.search.vocabulary import Vocabulary


class Standing(NamedTuple):
    """What a word counts for in the name, and in the text."""

    name: float
    text: float


_RULES = Standing(1, 1)
_PROSE = Standing(0.85, 0.85)
# A spell or a monster is asked for by name. Its text only uses the rules.
_LISTED = Standing(0.85, 0.55)
# A book in YAML keeps rules in its entries, tables and procedures too.
_DATA = Standing(0.85, 0.75)
# What is left of that for an adventure, an earlier edition, or what is the game master's.
_ASIDE = 0.5


class Shelves:
    """Judges a page by its folders, and by its title and those above it."""

    def __init__(self, pages: Iterable[Page], vocabulary: Vocabulary) -> None:
        self._of_page = cache(self._judged)
        self._rules, self._lists, self._asides = (
            _singulars(words) for words in (vocabulary.rules, vocabulary.lists, vocabulary.asides)
        )
        self._outdated, self._latest = _editions({page.path for page in pages}, vocabulary)

    def standing(self, document: Document) -> Standing:
        own, is_aside = self._of_page(document.page)
        if document.group.prefix and own is not _LISTED:
            own = _DATA
        # A printed table's words are found in its section too, which has the rule around them.
        if is_aside or isinstance(document.page.thing, PrintedTable):
            return Standing(own.name * _ASIDE, own.text * _ASIDE)
        return own

    def _judged(self, page: Page) -> tuple[Standing, bool]:
        titles = " ".join(each.title for each in (*page.trail[1:], page) if each.is_text)
        folders = page.path.rpartition("/")[0] if page.chapter or page.entry else ""
        shelf = _singulars(f"{titles} {folders}")
        is_secret = bool(page.thing and page.thing.gm)
        is_aside = is_secret or bool(shelf & self._asides) or page.path.startswith(self._outdated)
        if shelf & self._lists and not shelf & self._rules:
            return _LISTED, is_aside
        if self._latest and not page.path.startswith(self._latest):
            return _PROSE, is_aside
        return _RULES if shelf & self._rules else _PROSE, is_aside


def _singulars(text: str) -> set[str]:
    """Not stems: a chapter called Adventuring holds rules, and one called Adventures does not."""
    return {word.removesuffix("s") for word in tokens(text)}


def _editions(paths: set[str], vocabulary: Vocabulary) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Of folders such as `first-edition` and `2e` side by side, the earlier ones and the last."""
    numbers = {word: number for number, word in enumerate(vocabulary.ordinals, 1)}
    ordinal = "|".join([r"\d{1,4}", *numbers])
    edition = re.compile(
        rf"(.*/|)(?:[^/]*[ _-])?({ordinal})(?:e|\w{{0,3}}[ _-](?:ed|[eé]di\w+|auflage))/", re.I
    )
    beside: dict[str, dict[str, int]] = defaultdict(dict)
    for found in filter(None, map(edition.match, paths)):
        beside[found[1]][found[0]] = numbers.get(found[2].lower()) or int(found[2])
    ranked = [sorted(each, key=each.__getitem__) for each in beside.values() if len(each) > 1]
    return tuple(f for each in ranked for f in each[:-1]), tuple(each[-1] for each in ranked)
