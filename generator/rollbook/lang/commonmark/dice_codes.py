"""The `dice: …` codes of Obsidian's Dice Roller."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

_CODE = re.compile(r"`dice(?:-mod|[+-])?: *([^`]+)`")
_POINTER = re.compile(
    r"(?:[\dd]+ *)?(?:\[\[|\[[^\[\]]*\]\()([^\[\]#^|]*)(?:#?\^([\w-]+))?[^\[\]]*(?:\]\]|\))"
)


class DiceCode(NamedTuple):
    # What it rolls, as typed. Its options, after `|`, only change its look.
    typed: str
    # If it points at a table or list: the note, empty for the page's own, and the block's id.
    note: str = ""
    block: str = ""


def codes_in(page: str) -> Iterator[DiceCode]:
    return filter(None, (read_code(code[0]) for code in _CODE.finditer(page)))


def read_code(source: str) -> DiceCode | None:
    if not (code := _CODE.fullmatch(source)):
        return None
    if pointer := _POINTER.match(code[1]):
        return DiceCode(
            pointer[0], unquote(pointer[1]).strip().removesuffix(".md"), pointer[2] or ""
        )
    return DiceCode(re.split(r"\\?\|", code[1])[0].strip())
