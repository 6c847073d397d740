"""Ranges as people print them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from math import inf
from typing import NamedTuple

from rollbook import limits

DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))
_OTHER_SIGNS = DASHES | str.maketrans("０１２３４５６７８９～〜~－＋，、≦≧", "0123456789----+,,≤≥")
_N = r"([-+]?\d{1,12})"
_CLOSED = re.compile(rf"{_N}(?:\s*(?:-|to|\.\.\.?|…)\s*{_N})?")
_FROM = re.compile(rf"{_N}\s*(?:\+|(?:or|and|&) (?:more|higher|above|over|up))|(?:>=|≥)\s*{_N}")
_UP_TO = re.compile(rf"{_N}\s*(?:-|(?:or|and|&) (?:less|lower|below|under))|(?:<=|≤|up to)\s*{_N}")
_OVER = re.compile(rf"(?:>|over|above|more than)\s*{_N}")
_UNDER = re.compile(rf"(?:<|under|below|less than)\s*{_N}")
# A comma marks thousands in `1,000`, `1,500+` and `1-1,499`, and parts a list in `99,100`.
_THOUSANDS = re.compile(r"\b[1-9]\d{0,2},0\d\d\b|\b[1-9]\d?,(?!100\b)\d{3}\b")


class Span(NamedTuple):
    """Whole numbers from `low` to `high`. `None` is an open end."""

    low: int | None
    high: int | None

    @property
    def ends(self) -> tuple[float, float]:
        """With infinity for an open end."""
        return -inf if self.low is None else self.low, inf if self.high is None else self.high

    def holds(self, total: int) -> bool:
        return (self.low is None or self.low <= total) and (self.high is None or total <= self.high)

    def __str__(self) -> str:
        if self.low is None:
            return f"{self.high} or less"
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


def plain_signs(text: str) -> str:
    """`１～３` as `1-3`. A tilde before a number means "about", and stays."""
    return text if text.lstrip().startswith("~") else text.translate(_OTHER_SIGNS)


@lru_cache(maxsize=1 << 14)
def parse_range(text: str) -> tuple[Span, ...] | None:
    """The spans of `2-5`, `06,07`, `96-00` or `11+`; `None` if the text is no range."""
    if len(text) > limits.RANGE_LENGTH:
        return None
    tidy = " ".join(plain_signs(text).lower().split()).rstrip(".")
    listed = None if _THOUSANDS.search(tidy) else _spans(tidy)
    return listed or _spans(re.sub(r"(?<=\d),(?=\d{3}\b)", "", tidy))


def _spans(tidy: str) -> tuple[Span, ...] | None:
    spans: list[Span] = []
    for part in re.split("[,;]", tidy):
        span = _span(part.strip())
        if span is None:
            return None
        if spans and span.low is not None and spans[-1].high == span.low - 1:
            span = Span(spans.pop().low, span.high)
        spans.append(span)
    return tuple(spans)


def _span(text: str) -> Span | None:
    if match := _CLOSED.fullmatch(text):
        first, last = match[1], match[2] or match[1]
        # A range that starts at 00, such as 00-09, counts from zero.
        low = _face(first) if first == last else int(first)
        # On a ten-sided die, 9-0 ends at 10.
        high = 10 if last == "0" and 0 < low < 10 else _face(last)
        return Span(low, high) if low <= high else None
    if match := _FROM.fullmatch(text):
        return Span(_face(match[1] or match[2]), None)
    if match := _UP_TO.fullmatch(text):
        return Span(None, int(match[1] or match[2]))
    if match := _OVER.fullmatch(text):
        return Span(int(match[1]) + 1, None)
    if match := _UNDER.fullmatch(text):
        return Span(None, int(match[1]) - 1)
    return None


def _face(digits: str) -> int:
    """`00` is 100 and `000` is 1,000."""
    return int("1" + digits) if len(digits) > 1 and not digits.strip("0") else int(digits)


def spans_of(totals: Iterable[int]) -> tuple[Span, ...]:
    spans: list[Span] = []
    for total in sorted(totals):
        joins = spans and spans[-1].high == total - 1
        spans.append(Span(spans.pop().low if joins else total, total))
    return tuple(spans)


def show_spans(spans: Iterable[Span]) -> str:
    """`1,101` would be read as a thousand and more."""
    return re.sub(r"(?<!\d{3}),(?=\d{3}(?!\d))", ", ", ",".join(map(str, spans)))


def show_columns(ranges: Iterable[Iterable[Span]]) -> str:
    """A row's ranges, one for each choice of `ranges-by`."""
    return " | ".join(show_spans(spans) or "-" for spans in ranges)
