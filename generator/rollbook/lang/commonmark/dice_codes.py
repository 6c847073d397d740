"""The `dice: …` codes of Obsidian's Dice Roller."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from rollbook.lang.names import slug

_CODE = re.compile(r"`dice(?:-mod|[+-])?: *([^`]+)`")
_POINTER = re.compile(
    r"(?P<times>\d*d\d+(?:[-+]\d+)?|\d+)?d? *(?:\[\[|\[[^\[\]]*\]\()"
    r"(?P<note>[^\[\]#^|]*)(?:#?\^(?P<block>[\w-]+))?[^\[\]]*(?:\]\]|\))"
)
_BAR = re.compile(r"\\?\|")
_LOOKS = ("nodice", "form", "noform", "render", "norender")


class DiceCode(NamedTuple):
    # What it rolls, as typed. That is without its options, after `|`.
    typed: str
    # If it points at a table or list: the note, empty for the page's own, and the block's id.
    note: str = ""
    block: str = ""
    # How often it is rolled on, as a call says that.
    settings: str = ""
    # The one column of that table that it gives.
    column: str = ""


class Columns(NamedTuple):
    """Of a table's results."""

    labels: tuple[str, ...] = ()
    # The id of the input that picks one, if any does.
    chooser: str = ""
    # Whether a column of ranges stands before them.
    is_ranged: bool = False


def call_of(table: str, columns: Columns, settings: str, column: str) -> str:
    """The expression for a roll that gives this column, or `xy` for any. Empty if there is none."""
    ids, wanted = [slug(label) for label in columns.labels], slug(column)
    if columns.chooser and wanted in ids:
        settings, wanted = (
            ", ".join(filter(None, [settings, f"{columns.chooser} = '{wanted}'"])),
            "",
        )
    call = f"{table}({settings})" if settings else table
    if not (wanted and ids):
        return call
    cells = {id: f"{call}.{id}" if id[:1].isalpha() else f"field({call}, '{id}')" for id in ids}
    if wanted == "xy" and not (wanted in cells or settings or columns.chooser):
        return f"pick([{', '.join([*cells.values()][not columns.is_ranged :])}])"
    return cells.get(wanted, "")


def codes_in(page: str) -> Iterator[DiceCode]:
    return filter(None, (read_code(code[0]) for code in _CODE.finditer(page)))


def read_code(source: str) -> DiceCode | None:
    if not (code := _CODE.fullmatch(source)):
        return None
    if pointer := _POINTER.match(code[1]):
        note = unquote(pointer["note"]).strip().removesuffix(".md")
        options = map(str.strip, _BAR.split(code[1][pointer.end() :])[1:])
        column = next((option for option in options if option not in _LOOKS), "")
        times = re.sub("^1d", "d", pointer["times"] or "1")
        settings = f"times = {times}" if times != "1" else ""
        return DiceCode(pointer[0], note, pointer["block"] or "", settings, column)
    return DiceCode(_BAR.split(code[1])[0].strip())
