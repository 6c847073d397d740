"""Finds a text's words again in HTML, JSON or Markdown that was made from it."""

import html
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

Phrase = tuple[str, ...]

# A longer line is known by any run of this many of its words.
_RUN = 5
_FEWEST_LETTERS = 4
# A line's end counts as a word, so that no phrase runs across it.
_WORD = re.compile(r"[^\W_]+|\n")
_BETWEEN_STRINGS = re.compile(r'" ?[:,] ?"')
_MARKUP = re.compile(r"\]\([^)\n]*\)|\w+://\S+|</?[a-zA-Z][^<>]*>|\{:[^}\n]*\}")
_INLINE_TAG = re.compile(r"</?(?:a|abbr|b|code|del|em|i|mark|span|strong|su[bp]|rb-\w+)\b[^<>]*>")
_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})|\\[nrt]")


def _lines(text: str) -> list[str]:
    """A line also ends at a tag, and between two strings of JSON."""
    return _BETWEEN_STRINGS.sub("\n", text).replace("<", "\n").replace(">", "\n").split("\n")


def phrases_of(text: str) -> set[Phrase]:
    """Tags and addresses are left out, since any page may have the same."""
    phrases: set[Phrase] = set()
    for line in set(_lines(_MARKUP.sub("\n", text))):
        if words := _WORD.findall(html.unescape(line)):
            phrases.update(_runs(words, _RUN) if len(words) > _RUN else [tuple(words)])
    return phrases


def _runs(words: list[str], length: int) -> Iterator[Phrase]:
    return zip(*[words[start:] for start in range(length)], strict=False)


def _tells(phrase: Phrase) -> bool:
    return sum(map(str.isalpha, "".join(phrase))) >= _FEWEST_LETTERS


class Finder:
    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self._by_length: dict[int, set[Phrase]] = defaultdict(set)
        for phrase in phrases:
            self._by_length[len(phrase)].add(phrase)
        # The lines of the last text, and those that keep coming: with no phrase, or with theirs.
        self._last: set[str] = set()
        self._clean: set[str] = set()
        self._held: dict[str, set[Phrase]] = {}

    def forget(self, phrases: set[Phrase]) -> None:
        for held in self._held.values() if phrases else ():
            held.difference_update(held & phrases)
        for phrase in phrases:
            self._by_length[len(phrase)].discard(phrase)

    def found_in(self, text: str) -> set[Phrase]:
        lines = {*_lines(text), *_lines(_INLINE_TAG.sub("", text))} - self._clean
        known = lines & self._held.keys()
        lines -= known
        # Most of a page is the theme, which the page before had too.
        again, self._last = lines & self._last, lines
        doubted = again if self._search(*again) else ()
        held = {line: found for line in doubted if (found := self._search(line))}
        self._held |= held
        self._clean |= again - held.keys()
        return self._search(*(lines - again)).union(*map(self._held.__getitem__, (*known, *held)))

    def _search(self, *lines: str) -> set[Phrase]:
        words = _WORD.findall(_unescaped("\n".join(lines)))
        found: set[Phrase] = set()
        for length, phrases in self._by_length.items():
            if phrases:
                found |= phrases.intersection(_runs(words, length))
        return set(filter(_tells, found))


def _unescaped(text: str) -> str:
    text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else "\n", text)
    return html.unescape(unquote(text))
