"""Which dice are meant for rows that have no header to name them."""

import re

from msgspec.structs import replace

from rollbook.grids import numbering, wording
from rollbook.grids.cells import Block
from rollbook.grids.context import ROLLS, Context
from rollbook.grids.dice import dice_in, split_title
from rollbook.grids.table import Fault, Table
from rollbook.grids.totals import totals
from rollbook.grids.wording import Changed


def in_order(table: Table, block: Block) -> Table:
    """Rows without ranges take the totals of the dice that are named for them, one each."""
    context, count = block.context, len(table.rows)
    headed = {split_title(heading)[1] for heading in table.headings}
    told = [dice for dice in headed if dice and len(headed) == 1] or list_dice(block)
    for named in [context.roll] if context.roll else told:
        dice = Changed(named) if context.roll else wording.changed(named, "", context, table.place)
        if len(rolled := totals(dice.dice)) == count:
            rows = (replace(row, range=str(n)) for row, n in zip(table.rows, rolled, strict=True))
            return replace(
                table, rows=tuple(rows), roll=dice.roll, modifier=dice.modifier, is_evident=True
            )
    if context.roll or (told and is_announced(block)):
        named = context.roll or told[0]
        message = f"there are {count} rows for the {len(totals(named))} totals of {named}"
        raise Fault(table.place, message, "give each row its range")
    return replace(table, is_evident=context.is_rolled)


def list_dice(block: Block) -> list[str]:
    """The dice that the line above a list names for it, and not for a weapon or a duration."""
    context = block.context
    last = context.sentences[-1] if context.lead else context.title
    if wording.announces_steps(last):
        return []
    if told := wording.told_dice(Context(lead=context.last.lead or last)):
        return told
    name, dice = split_title(last.rstrip(":"))
    is_numbered = numbering.is_range(block.lines[0].at(0).text)
    if not dice or (re.search(r"[\d,]", name) and not (is_numbered and last.endswith(":"))):
        return wording.told_dice(replace(context, lead="")) if is_announced(block) else []
    # `Omens (d4)` is a table, and `Dagger (d4)` a weapon with four remarks.
    is_terse = not any(line.text.endswith(".") for line in block.lines)
    is_listing = name.rstrip(")").endswith(("s", "?", "...", "…")) or last.endswith(":")
    return [dice] if is_announced(block) or is_numbered or is_listing or is_terse else []


def may_be_rolled(block: Block) -> bool:
    """A list is only if something above it says so."""
    context = block.context
    return context.is_rolled or wording.says_random(context) or bool(list_dice(block))


def is_announced(block: Block) -> bool:
    """Whether its title starts with dice, as in `d6 Rumours`, or says to roll them."""
    title = block.context.title
    dice = dice_in(title)
    return bool(dice) and (bool(dice_in(title.partition(" ")[0])) or bool(ROLLS.search(title)))
