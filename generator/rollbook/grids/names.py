"""What a table is called."""

import re

from rollbook.grids import headings, numbering
from rollbook.grids.cells import Block
from rollbook.grids.context import ROLLS
from rollbook.grids.dice import split_title

_PURPOSE = re.compile(
    rf"{ROLLS.pattern}.{{1,30}}? (?:for|to (?:see|find(?: out)?|determine|learn|decide)) "
    r"(?:the |an? |your |their )?(?!each\b|every\b)([^.,:;()]{1,60})[.:]?$",
    re.I,
)


def title(block: Block) -> str:
    name = block.context.name
    return "" if headings.key(name) in headings.RESULT | headings.ROLL else name


def subject(block: Block) -> str:
    """What the table itself says that it gives: its first heading, or what the roll is for."""
    used = block.used
    results = used[1:] if used[1:] and any(map(numbering.is_range, block.texts(used[0]))) else used
    heads = [block.heading(column) for column in results]
    heads = [split_title(head)[0] for head in heads if not headings.is_roll(head)]
    generic = headings.RESULT | headings.SEASONS | {"", "number"}
    # A secret column must not name a table that has public ones.
    heads = [head for head in heads if not headings.is_secret(head)] or heads
    if own := next((head for head in heads if headings.key(head) not in generic), ""):
        return "" if numbering.is_range(own) else own
    purposes = filter(None, map(_PURPOSE.search, block.context.sentences[-1:]))
    return next((found[1][0].upper() + found[1][1:] for found in purposes), "")
