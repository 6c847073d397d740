"""The `dice: …` codes of Obsidian's Dice Roller."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

_CODE = re.compile(r"`dice(?:-mod|[+-])?: *([^`]+)`")
_POINTER = re.compile(
    r"(?P<times>\d*d\d+(?:[-+]\d+)?|\d+)?d? *(?:\[\[|\[[^\[\]]*\]\()"
    r"(?P<note>[^\[\]#^|]*)(?:#?\^(?P<block>[\w-]+))?[^\[\]]*(?:\]\]|\))"
)
_BAR = re.compile(r"\\?\|")
_LOOKS = ("nodice", "form", "noform", "render", "norender")


class DiceCode(NamedTuple):
    # What it rolls, as typed. Its options, after `|`, only change its look.
    typed: str
    # If it points at a table or list: the note, empty for the page's own, and the block's id.
    note: str = ""
    block: str = ""
    # How often it is rolled on, as a call says that.
    settings: str = ""
    # The one column of that table that it gives.
    column: str = ""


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
