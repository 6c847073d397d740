"""Tells the comma in `1,000` from the one in `max(1,100)`."""

import re

from rollbook.lang.dice import DIE

_TOKEN = (
    rf"""'[^']*'|"[^"]*"|{DIE}[xX]?|[xX](?=\d)|[^\W\d][\w-]*"""
    r"|(?P<open>(?<=\w)\(|\[)|(?P<group>\()|(?P<close>[)\]])|(?P<spaced>,\s)"
    r"|(?P<number>(?<![\d.])[1-9]\d{0,2}(?:,\d{3})+(?![\ddD%]))"
)


def join_thousands(source: str) -> str:
    """The expression without the commas that mark thousands.

    Between the brackets of a list or a call, a comma parts two values, unless no value would be
    typed so (`1,000`) or the commas that do part values there have a space (`min(d6, 1,500)`).
    """
    if not re.search(r"\d,\d{3}", source):
        return source
    numbers: list[tuple[re.Match[str], int | None]] = []
    # Where each bracket that is still open starts, if it holds a list of values.
    lists: list[int | None] = []
    spaced: set[int | None] = {None}
    for token in re.finditer(_TOKEN, source):
        inside = lists[-1] if lists else None
        if token["open"] or token["group"]:
            lists.append(token.start() if token["open"] else None)
        elif token["close"]:
            del lists[-1:]
        elif token["spaced"]:
            spaced.add(inside)
        elif token["number"]:
            numbers.append((token, inside))
    for token, inside in reversed(numbers):
        if inside in spaced or ",0" in token[0]:
            source = source[: token.start()] + token[0].replace(",", "") + source[token.end() :]
    return source
