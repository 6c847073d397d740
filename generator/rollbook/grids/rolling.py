"""Settles how a table's rows are picked: by which dice, or by a value that is looked up."""

import re
from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from rollbook.grids import coverage, headings, lists, numbering, wording
from rollbook.grids.cells import Block
from rollbook.grids.dice import dice_in
from rollbook.grids.table import Fault, Notes, Table, UnclearDice, quoted
from rollbook.grids.totals import SIDES, fits, fitted, totals, usual_dice, within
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
    # Totals from 1 to 60 are no d60 under a text that speaks of 1d12 to 5d12.
    if not usual or (usual not in _EVIDENT and dice_in(f"{context.title} {context.last.lead}")):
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
    if not (headings.LOOKUP | headings.PRICE).isdisjoint(headings.key(heading).split()):
        return None
    named = [*(lists.list_dice(block) if block.is_list else ()), *wording.told_dice(context)]
    told = [wording.changed(dice, "", context, block.place) for dice in named]
    if fitting := [dice for dice in told if dice.modifier or fitted(dice.dice, spans)]:
        return fitting[0]
    if headings.names_a_value(heading):
        return None
    if not (block.is_list or wording.says_looked_up(context)):
        for dice in wording.mentioned_dice(context):
            if fitted(dice, spans):
                return wording.changed(dice, "", context, block.place)
    return next(iter(told), None)


def _as_told(headed: str, block: Block) -> str:
    """Under "Roll 2d6+1", a header of 2d6 is short for that."""
    longer = (dice for dice in wording.told_dice(block.context) if dice.startswith(headed))
    return next(
        (dice for dice in longer if dice[len(headed) :].startswith(("+", "-", "k"))), headed
    )


def _rolled(table: Table, dice: Changed, spans: Sequence[Span]) -> Table:
    if not dice.modifier:
        dice = Changed(fitted(dice.dice, spans) or dice.dice)
    rolled = totals(dice.dice)
    if not rolled:
        raise Fault(table.place, f"the totals of {dice.dice} cannot be worked out")
    reached = [span for span in spans if within(span, rolled)]
    beyond = [span for span in spans if span not in reached] if len(reached) < len(spans) else []
    overshoots = any(span.high is not None and span.high > rolled[-1] for span in reached)
    is_shifted = bool(beyond and re.search(r"[-+]\d+$", dice.dice)) and dice.dice[-3:] != "0-1"
    if not dice.modifier and (overshoots or is_shifted or any(None in span for span in beyond)):
        # A row for `13+` on 2d6 is there for a bonus that the rules give elsewhere.
        dice = Changed(dice.dice, "Modifier")
    # A bonus may lift the lowest totals into the table, but no penalty explains a missing top.
    is_free = bool(dice.modifier and reached) and max(s.ends[1] for s in spans) >= rolled[-1]
    coverage.verify(table.rows, dice.dice, is_free)
    return replace(table, roll=dice.roll, modifier=dice.modifier, is_evident=True)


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


def _starts_at_one(texts: Sequence[str]) -> bool:
    return all(text[0].isdigit() for text in texts) and bool(re.match(r"0*1\b", "".join(texts[:1])))


def is_meant(block: Block) -> bool:
    """Whether a block was written to be rolled, so that a fault in it is worth a word."""
    context = block.context
    if context.roll or context.is_rolled or block.is_shaped:
        return True
    ranged = [column for column in block.used if numbering.mostly_ranges(block.texts(column))]
    if block.is_list:
        last = context.sentences[-1:]
        leads = any(text.endswith(":") for text in last) or not last
        return lists.is_announced(block) or bool(ranged and leads and lists.list_dice(block))
    first = block.used[0]
    heads = [block.heading(column) for column in ranged]
    heads += [block.heading(first)] if any(map(numbering.is_range, block.texts(first))) else []
    # Ranges that cannot be read are no reason for silence.
    heads += [block.heading(first)] if _starts_at_one(block.texts(first)) else []
    if any(map(headings.dice_of, heads)):
        return True
    if not headings.THROW.isdisjoint(map(headings.key, heads)):
        # 5, 10, 15 are what a roll must beat.
        spans = numbering.spans_in(block.texts(first))
        return not spans or any(
            a.low != a.high or a.ends[1] + 1 == b.low for a, b in pairwise(spans)
        )
    is_first = first in ranged and not headings.names_a_value(block.heading(first))
    return is_first and bool(wording.told_dice(context))
