"""Tells the comma in `1,000` or `0,5` from the one in `max(1,100)`."""

import re
from collections.abc import Iterator

from rollbook.lang.dice import DIE

_TOKEN = (
    rf"""'[^']*'|"[^"]*"|{DIE}[xX]?|[xX](?=\d)|[^\W\d][\w-]*"""
    r"|(?P<open>(?<=\w)\(|\[)|(?P<group>\()|(?P<close>[)\]])|(?P<spaced>,\s)"
)
_THOUSANDS = r"(?<![\d.])[1-9]\d{0,2}(?:,\d{3})+(?![\ddD%])"
_WITH_COMMA = r"(?<![\d.])(?:[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?|\d+,\d+)(?![\ddD])"


def join_thousands(source: str) -> str:
    """The expression without the commas that mark thousands. No list has a value typed `000`."""
    if not re.search(r"\d,\d{3}", source):
        return source
    for token, may_part in _numbers(source, _THOUSANDS):
        if not may_part or ",0" in token[0]:
            source = source[: token.start()] + token[0].replace(",", "") + source[token.end() :]
    return source


def with_points(source: str) -> str:
    """An expression of a book that writes `1.000,5`, as the grammar reads it."""
    for token, may_part in _numbers(source, _WITH_COMMA):
        number = token[0].replace(".", "").replace(",", ", " if may_part else ".")
        source = source[: token.start()] + number + source[token.end() :]
    return source


def _numbers(source: str, number: str) -> Iterator[tuple[re.Match[str], bool]]:
    """From the last to the first, each with whether a comma in it may part two values.

    It may between the brackets of a list or a call, unless the commas that do part values there
    have a space, as in `min(d6, 1,500)`.
    """
    numbers: list[tuple[re.Match[str], int | None]] = []
    # Where each bracket that is still open starts, if it holds a list of values.
    lists: list[int | None] = []
    spaced: set[int | None] = {None}
    for token in re.finditer(f"{_TOKEN}|(?P<number>{number})", source):
        inside = lists[-1] if lists else None
        if token["open"] or token["group"]:
            lists.append(token.start() if token["open"] else None)
        elif token["close"]:
            del lists[-1:]
        elif token["spaced"]:
            spaced.add(inside)
        elif token["number"]:
            numbers.append((token, inside))
    return ((token, inside not in spaced) for token, inside in reversed(numbers))
