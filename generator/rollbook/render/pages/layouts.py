"""Tables and lists as columns and rows, ready for either HTML or Markdown."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rollbook.analyse.facts import Facts
from rollbook.analyse.odds.cases import Case, Chance
from rollbook.lang.exact import mean
from rollbook.lang.expression import Name
from rollbook.model.things import Cell, Entry, Field, Kind, Row, Table, Value
from rollbook.render.text.chances import percent
from rollbook.render.text.wording import Wording
from rollbook.render.words import Words

# With more choices than this, the page shows the odds for the default, and the roller the others.
_MOST_ODDS_COLUMNS = 8
_SHORT, _LONG = 10, 30
_WORDS = r"(?=.{10}).*[^\W\d]"


class RowLayout(NamedTuple):
    # None for the line that says how a lookup goes on.
    number: int | None
    row: Row
    ranges: list[str]
    odds: list[Chance]


class TableLayout(NamedTuple):
    range_heads: list[str]
    heads: Sequence[str]
    odds_heads: list[str]
    rows: list[RowLayout]
    # The odds belong to the columns of ranges, one each.
    paired: bool
    # How it is rolled, in words.
    how: str
    # If all rows are as likely: a sentence that says so, in place of a column of odds.
    even: str = ""

    @property
    def wordy_keys(self) -> bool:
        """Whether rows are picked by words, which need room and may wrap, and not by numbers."""
        return any(re.match(_WORDS, label) for row in self.rows for label in row.ranges)

    @property
    def width(self) -> int:
        return len(self.range_heads) + len(self.heads) + len(self.odds_heads) * (not self.paired)

    @property
    def estimated(self) -> bool:
        return any(chance.estimated for row in self.rows[:1] for chance in row.odds)


def table_layout(table: Table, facts: Facts, wording: Wording) -> TableLayout:
    words = wording.words
    cases = [] if table.lookup else facts.odds.row_cases(table)
    by = table.ranges_input
    columns = len(table.rows[0].ranges) if by and table.rows else 1
    paired = bool(by) and all(len(case.labels) == 1 for case in cases)
    if paired:
        cases = cases[:columns]
    elif len(cases) > _MOST_ODDS_COLUMNS:
        cases = [Case((), {})]
    odds = [facts.odds.rows(table, case) for case in cases]
    even = ""
    is_one_roll = not by and not table.goes_by_chances and len(odds) == 1
    if is_one_roll and len(odds[0]) > 1 and len(set(odds[0])) == 1:
        even = words("even-odds", chance=percent(odds[0][0]))
        cases, odds = [], []
    if by:
        choices = facts.project.choices(by)[:columns]
        range_heads = [c.name if isinstance(c, Entry) else str(c) for c in choices]
    else:
        range_heads = [head] if (head := _range_head(table, words)) else []
    rows = []
    for number, row in enumerate(table.rows):
        if by:
            ranges = [part.strip() for part in row.label.split("|")]
        else:
            ranges = [row.label] if range_heads else []
        rows.append(RowLayout(number, row, ranges, [chances[number] for chances in odds]))
    if table.beyond:
        rows.append(RowLayout(None, table.beyond.row, [table.beyond.row.label], []))
    odds_heads = [f"{words('odds')} ({case})" if case.labels else words("odds") for case in cases]
    heads = table.columns or [words("result")]
    how = how_rolled(table, wording)
    return TableLayout(range_heads, heads, odds_heads, rows, paired, how, even)


def printed_odds(facts: Facts, table: Table) -> list[Chance]:
    """Those to show beside a printed table's ranges: none if all are alike, or rest on an input."""
    if table.ranges_by or (table.inputs and not table.column_by):
        return []
    chances = facts.odds.rows(table, Case((), {}))
    return list(chances) if len({chance.value for chance in chances}) > 1 else []


def _range_head(table: Table, words: Words) -> str:
    if table.lookup:
        named = (i.label for i in table.inputs if table.lookup.expr == Name(i.id))
        return next(named, table.lookup.source)
    if table.roll:
        source = table.roll.source
        return words.dice(source) if len(source) < len("2d100+100") else words("roll")
    return ""


def how_rolled(table: Table, wording: Wording) -> str:
    words = wording.words
    if table.roll:
        parts = [words("roll-dice", dice=wording.formula(table.roll))]
    else:
        parts = [
            words("look-up", value=_range_head(table, words)) if table.lookup else words("each-row")
        ]
    if table.party:
        parts.append(words("each-member"))
    elif table.times:
        parts.append(words("times", times=wording.formula(table.times)))
    parts += [words(f"duplicates-{table.duplicates}")] if table.duplicates != "allow" else []
    parts += [words("separate-columns")] if table.separate_columns else []
    parts += [words("deck")] if table.deck else []
    gate = f"{words('gate', chance=wording.formula(table.chance))}. " if table.chance else ""
    return f"{gate}{', '.join(parts)}."


def list_columns(kinds: Sequence[Kind]) -> list[Field]:
    """The columns of the first kind that the others have too."""
    fields = {field.id: field for field in kinds[0].fields} if kinds else {}
    shared = [
        id
        for kind in kinds[:1]
        for id in kind.columns
        if all(any(f.id == id for f in k.fields) for k in kinds)
    ]
    return [fields[id] for id in shared]


class ListShape(NamedTuple):
    fields: list[Field]
    # Whether it has a column of printed labels, and one of meanings.
    labelled: bool
    glossary: bool


def list_shape(kinds: Sequence[Kind], entries: Sequence[Entry]) -> ListShape:
    labelled = any(entry.source for entry in entries)
    return ListShape(list_columns(kinds), labelled, any(kind.glossary for kind in kinds[:1]))


def cell_room(value: Value | None) -> str:
    """In a list, a `short` cell is kept on one line and a `long` one is given some width."""
    typed = value.typed if isinstance(value, Cell) else ""
    return "long" if len(typed) > _LONG else "short" * (" " in typed and len(typed) <= _SHORT)


def sort_value(value: Value | None) -> str:
    """What a number, a fraction or dice count as. Empty for anything else."""
    return f"{float(mean(value.value)):.12g}" if isinstance(value, Cell) and value.value else ""
