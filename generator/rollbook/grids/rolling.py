"""Settles how a table's rows are picked: by which dice, or by a value that is looked up."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rollbook.grids import coverage, headings, numbering, wording
from rollbook.grids.cells import Block
from rollbook.grids.context import ROLLS, Context
from rollbook.grids.dice import dice_in, split_title
from rollbook.grids.table import Fault, Notes, Table, UnclearDice, quoted
from rollbook.grids.totals import SIDES, fits, totals, usual_dice, within
from rollbook.grids.wording import Changed
from rollbook.lang.dice import flat_die
from rollbook.lang.ranges import Span

_EVIDENT = {*map(flat_die, (*SIDES, 30, 1000)), "d10-1", "d100-1", "d66", "d666", "2d6", "3d6"}
# Four or twelve numbered rows are as often stages, or months.
_EVIDENT_BY_COUNT = _EVIDENT - {"d2", "d3", "d4", "d12", "d30"}


def by_ranges(table: Table, block: Block, heading: str, notes: Notes) -> Table:
    """`heading` stands over the ranges."""
    rows = numbering.repaired(table.rows, notes)
    spans = [span for row in rows for part in numbering.parts(row.range) for span in part]
    table, context = replace(table, rows=rows), block.context
    named = _named(block, heading, spans)
    if named:
        return _rolled(table, named, spans)
    usual = usual_dice(spans)
    is_percentile = usual == "d100" and rows[0].range.startswith("01")
    if headings.names_a_value(heading) and not (is_percentile or context.is_rolled):
        coverage.verify(rows, "")
        return replace(table, lookup=" ".join(re.findall(r"[^\W\d_]+", heading)))
    if not usual:
        coverage.verify(rows, "")
        ends = f"{rows[0].range} to {rows[-1].range}"
        raise UnclearDice(table.place, f"no usual dice give totals from {ends}")
    notes.guesses.append(f"{table.place}: the table is taken to be rolled on {usual}")
    dice = wording.changed(usual, heading, context, table.place)
    if dice.modifier or not fits(dice.dice, spans):
        message = "something is added to the roll, so the ranges do not tell the dice"
        raise UnclearDice(table.place, message)
    return replace(
        _rolled(table, dice, spans), is_evident=_is_evident(table, block, heading, usual)
    )


def _named(block: Block, heading: str, spans: Sequence[Span]) -> Changed | None:
    """The dice that the author, the header or the text above gives."""
    context = block.context
    if context.roll:
        return Changed(context.roll)
    headed = (block.roll,) if block.roll else headings.dice_of(heading)
    if len(set(headed)) > 1:
        raise UnclearDice(block.place, f"{quoted(heading)} names more than one roll")
    if headed:
        return wording.changed(_as_told(headed[0], block), heading, context, block.place)
    if headings.key(heading).startswith("dice:"):
        raise Fault(block.place, f"Rollbook has no dice like {quoted(heading)}")
    if headings.key(heading) in headings.LOOKUP | headings.PRICE:
        return None
    told = [wording.changed(dice, "", context, block.place) for dice in wording.told_dice(context)]
    if fitting := [dice for dice in told if dice.modifier or _fitted(dice.dice, spans)]:
        return fitting[0]
    if headings.names_a_value(heading):
        return None
    if not (block.is_list or wording.says_looked_up(context)):
        for dice in wording.mentioned_dice(context):
            if _fitted(dice, spans):
                return wording.changed(dice, "", context, block.place)
    return next(iter(told), None)


def _as_told(headed: str, block: Block) -> str:
    """Under "Roll 2d6+1", a header of 2d6 is short for that."""
    longer = (dice for dice in wording.told_dice(block.context) if dice.startswith(headed))
    return next((dice for dice in longer if dice[len(headed) :][:1] in "+-kd"), headed)


def _fitted(dice: str, spans: Sequence[Span]) -> str:
    """The dice, if the ranges are theirs. A die that is read from zero is one less."""
    options = (dice, f"{dice}-1") if dice in ("d10", "d100", "d1000") else (dice,)
    return next((option for option in options if fits(option, spans)), "")


def _rolled(table: Table, dice: Changed, spans: Sequence[Span]) -> Table:
    if not dice.modifier:
        dice = Changed(_fitted(dice.dice, spans) or dice.dice)
    rolled = totals(dice.dice)
    if not rolled:
        raise Fault(table.place, f"the totals of {dice.dice} cannot be worked out")
    beyond = [span for span in spans if not within(span, rolled)]
    if not dice.modifier and any(None in span for span in beyond):
        # A row for `13+` on 2d6 is there for a bonus that the rules give elsewhere.
        dice = Changed(dice.dice, "Modifier")
    is_shifted = bool(re.search(r"[-+]\d+$", dice.dice)) and len(beyond) < len(spans)
    if is_shifted and beyond and not dice.modifier:
        dice = Changed(dice.dice, "Modifier")
    coverage.verify(table.rows, dice.dice, bool(dice.modifier))
    if dice.modifier and (len(beyond) == len(spans) or not _reaches(rolled, spans)):
        coverage.verify(table.rows, dice.dice)
    return replace(table, roll=dice.roll, modifier=dice.modifier, is_evident=True)


def _reaches(rolled: Sequence[int], spans: Sequence[Span]) -> bool:
    """Whether the ranges go as high as the dice. A bonus may lift the lowest."""
    return max(span.ends[1] for span in spans) >= rolled[-1]


def _is_evident(table: Table, block: Block, heading: str, usual: str) -> bool:
    """Whether ranges that no dice are named for are there to be rolled."""
    context = block.context
    if context.is_rolled or headings.key(heading) in headings.THROW:
        return True
    if wording.says_looked_up(context) or not headings.PRICE.isdisjoint(
        map(headings.key, table.headings)
    ):
        return False
    if block.is_list and not any(map(_is_wide, (row.range for row in table.rows))):
        return wording.says_random(context) and usual in _EVIDENT
    if headings.key(heading) in headings.FIGURES:
        return wording.says_rolled(context) and usual in _EVIDENT
    is_wide = any(_is_wide(row.range) for row in table.rows)
    if wording.says_rolled(context) or block.is_shaped or is_wide:
        return usual in _EVIDENT
    return usual in _EVIDENT_BY_COUNT and headings.key(heading) not in headings.NUMBERING - {"%"}


def _is_wide(label: str) -> bool:
    return any(span.low != span.high for part in numbering.parts(label) for span in part)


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
    if told := wording.told_dice(Context(lead=context.last.lead or last)):
        return told
    name, dice = split_title(last.rstrip(":"))
    if not dice or re.search(r"[\d,]", name):
        return wording.told_dice(replace(context, lead="")) if is_announced(block) else []
    # `Omens (d4)` is a table, and `Dagger (d4)` a weapon with four remarks.
    is_terse = not any(line.text.endswith(".") for line in block.lines)
    is_listing = name.rstrip(")").endswith(("s", "?", "...", "…")) or last.endswith(":")
    is_numbered = numbering.is_range(block.lines[0].at(0).text)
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


def is_meant(block: Block) -> bool:
    """Whether a block was written to be rolled, so that a fault in it is worth a word."""
    context = block.context
    if context.roll or context.is_rolled or block.is_shaped:
        return True
    ranged = [column for column in block.used if numbering.mostly_ranges(block.texts(column))]
    if block.is_list:
        last = context.sentences[-1:]
        leads = any(text.endswith(":") for text in last) or not last
        return is_announced(block) or bool(ranged and leads and list_dice(block))
    heads = [block.heading(column) for column in ranged]
    if any(headings.dice_of(head) or headings.key(head) in headings.THROW for head in heads):
        return True
    is_first = bool(ranged) and ranged[0] == block.used[0]
    return is_first and not headings.names_a_value(heads[0]) and bool(wording.told_dice(context))
