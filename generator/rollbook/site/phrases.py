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


def phrases_of(text: str) -> Iterator[Phrase]:
    """Tags and addresses are left out, since any page may have the same."""
    for line in _lines(_MARKUP.sub("\n", text)):
        words = _WORD.findall(html.unescape(line))
        for start in range(max(len(words) - _RUN, 0) + 1):
            phrase = tuple(words[start : start + _RUN])
            if sum(map(str.isalpha, "".join(phrase))) >= _FEWEST_LETTERS:
                yield phrase


class Finder:
    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self._by_length: dict[int, set[Phrase]] = defaultdict(set)
        for phrase in phrases:
            self._by_length[len(phrase)].add(phrase)
        # The lines of the last text, and those that keep coming and hold no phrase.
        self._last: set[str] = set()
        self._clean: set[str] = set()

    def forget(self, phrases: Iterable[Phrase]) -> None:
        for phrase in phrases:
            self._by_length[len(phrase)].discard(phrase)

    def found_in(self, text: str) -> set[Phrase]:
        lines = {*_lines(text), *_lines(_INLINE_TAG.sub("", text))} - self._clean
        # Most of a page is the theme, which the page before had too.
        again, self._last = lines & self._last, lines
        doubted = {line for line in again if self._search(line)} if self._search(*again) else set()
        self._clean |= again - doubted
        return self._search(*doubted, *(lines - again))

    def _search(self, *lines: str) -> set[Phrase]:
        words = _WORD.findall(_unescaped("\n".join(lines)))
        found: set[Phrase] = set()
        for length, phrases in self._by_length.items():
            if phrases:
                runs = zip(*(words[start:] for start in range(length)), strict=False)
                found |= phrases.intersection(runs)
        return found


def _unescaped(text: str) -> str:
    text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else "\n", text)
    return html.unescape(unquote(text))
