"""The lines of a pipe table in Markdown."""

import re
from collections.abc import Sequence

_RULE = re.compile(r"(?=.*\|)(?P<margin>[ \t>]*)\|? *:?-+:? *(?:\| *:?-+:? *)*\|?\s*")
_BAR = re.compile(r"(?<!\\)\|")
_MARGIN = re.compile(r"[ \t>]*")


def margin(line: str) -> str:
    """Its indent, with the marks of the quotes that it is in."""
    found = _MARGIN.match(line)
    return found[0] if found else ""


def cells(line: str, rule: str) -> list[str]:
    """`rule` is the table's line of dashes, which shows how many quotes the table is in."""
    row = line.strip()
    for _ in range(rule.count(">")):
        row = row.removeprefix(">").lstrip()
    row = row.removeprefix("|")
    parts = _BAR.split(row) if "\\" in row else row.split("|")
    return [part.strip() for part in (parts[:-1] if len(parts) > 1 and not parts[-1] else parts)]


def line(parts: Sequence[str], rule: str) -> str:
    return f"{margin(rule)}| {' | '.join(parts)} |"


def is_row(line: str) -> bool:
    return "|" in line and bool(_BAR.search(line))


def _is_rule(lines: Sequence[str], at: int) -> bool:
    line = lines[at]
    return (
        at > 0
        and "|" in line
        and "-" in line
        and bool(_RULE.fullmatch(line))
        and is_row(lines[at - 1])
    )


def end_of(lines: Sequence[str], rule: int) -> int:
    """The line after the table whose rule is that line."""
    return next((at for at in range(rule + 1, len(lines)) if not is_row(lines[at])), len(lines))


def without_rows(lines: Sequence[str]) -> list[str]:
    """With empty lines for the bodies of tables, which a parser need not cut into cells."""
    bare = list(lines)
    for at in range(len(bare)):
        if _is_rule(bare, at):
            end = end_of(bare, at)
            bare[at + 1 : end] = [margin(bare[at]).rstrip()] * (end - at - 1)
    return bare


def evened(lines: list[str]) -> list[str]:
    """With each header as wide as its rule and its rows, without which Markdown sees no table."""
    even = list(lines)
    for at, rule in enumerate(lines[:-1]):
        if _is_rule(lines, at):
            header, dashes = cells(lines[at - 1], rule), cells(rule, rule)
            below = [len(cells(row, rule)) for row in lines[at + 1 : at + 3] if is_row(row)]
            width = max(len(header), min(below, default=0))
            if len(header) < len(dashes) or len(header) < width:
                width = max(width, len(dashes))
                even[at - 1] = line([*header, *[""] * (width - len(header))], rule)
                even[at] = line([*dashes, *["---"] * (width - len(dashes))], rule)
    return even
