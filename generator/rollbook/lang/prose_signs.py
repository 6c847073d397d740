"""A sum as the reader sees it, when emphasis, entities or words stand in what was typed."""

import re
from bisect import bisect_left, bisect_right
from html import unescape
from itertools import accumulate

from rollbook.lang.skimming import Skimming

_SIGN = "[-+×x/÷−–]"
_WORDS = {"plus": "+", "minus": "-", "times": "×", "х": "×", "Х": "×"}
_ENTITY = "&(?:nbsp|thinsp|times|minus|ndash|divide);"
_OPENS, _CLOSES = (rf"\*{{1,3}}|_{{1,3}}|<{slash}(?:b|i|em|strong)>" for slash in ("", "/"))
_DISGUISED = re.compile(
    rf"""(?:
      (?<=[\d%)]) (?P<closes>{_CLOSES}) (?=[ ]?{_SIGN}[ ]?(?:[*_]{{1,3}}|{_OPENS})?[dD]?\d)
    | (?:(?<={_SIGN})|(?<={_SIGN}[ ])) (?P<opens>{_OPENS}) (?=[dD]?\d)
    | (?<=\d[ ]) (?P<leads>{_OPENS}) (?=[+×][ ]?\d)
    | (?<=\d[ ]) (?:plus|minus|times) (?=[ ]\d++(?!\w\d|[ ]\())
    | (?:(?<=\d)|(?<=\d[ ])) [хХ] (?=[ ]?\d)
    | {_ENTITY})""",
    re.X,
)
_DISGUISES = Skimming(re.compile(r"\*|_|<|&|х|Х| (?<=\d )[pmt]"), _DISGUISED)


def is_in_sum(text: str, position: int) -> bool:
    """Whether a tag of emphasis starts here with a sum going on through it."""
    return text[position] == "<" and bool(_DISGUISED.match(text, position))


class Seen:
    """`text` has plain signs, and no marks of emphasis beside them."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self._changes = list(_DISGUISES.finditer(typed))
        parts, done = [], 0
        for found in self._changes:
            sign = "" if found.lastgroup else _WORDS.get(found[0]) or unescape(found[0])
            parts.append(typed[done : found.start()] + sign)
            done = found.end()
        self.text = "".join(parts) + typed[done:]
        # Where each change ends in `text`.
        self._ends = list(accumulate(map(len, parts)))

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where that part of `text` was typed."""
        return self._typed_at(start), self._typed_at(end - 1) + 1

    def _typed_at(self, position: int) -> int:
        last = bisect_right(self._ends, position) - 1
        return position if last < 0 else self._changes[last].end() + position - self._ends[last]

    def button(self, start: int, end: int) -> tuple[str, str, str] | None:
        """The words of a typed span, between the marks that must open before it and close after.

        None if its parts differ in their emphasis, which one button cannot show.
        """
        first, last = (bisect_left(self._changes, at, key=re.Match.start) for at in (start, end))
        opens = closes = words = ""
        for found in self._changes[first:last]:
            words += self.typed[start : found.start()]
            start = found.end()
            if not found.lastgroup:
                words += unescape(found[0])
            elif found.lastgroup == "closes":
                ends = opens == found[0].replace("/", "")
                opens, closes = ("", "") if ends else (opens, closes + found[0])
            else:
                resumes = closes.replace("/", "") == found[0]
                opens, closes = ("", "") if resumes else (opens + found[0], closes)
        return None if opens and closes else (opens, words + self.typed[start:end], closes)
