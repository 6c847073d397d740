"""Tables as other tools know them: fixed dice, closed ranges and no inputs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate

from rollbook.analyse.odds.cases import Case, Given, cases, completions
from rollbook.analyse.odds.rows import open_bands, range_column, result_column, totals
from rollbook.export.dice import D66, notation, weights
from rollbook.export.job import Job
from rollbook.export.parts import Part, PartMaker, certain
from rollbook.lang.distribution import Inexact
from rollbook.lang.expression import Expr, Op
from rollbook.lang.names import slug
from rollbook.model.things import Row, Table
from rollbook.render.pages.grids import grid
from rollbook.render.writers.plain import plain
from rollbook.resolve.contents import names_in

# With more choices than this, only the inputs that change the odds get a table each.
_MOST_CASES = 50


@dataclass(frozen=True)
class FlatRow:
    low: int
    high: int
    # With the labels of their columns, if there are several.
    cells: list[tuple[str, list[Part]]]

    @property
    def parts(self) -> list[Part]:
        joined: list[Part] = []
        for label, parts in self.cells:
            joined += ["; " * bool(joined) + (label and f"{label}: "), *parts] if parts else []
        return [part for part in joined if part != ""] or ["-"]

    def range(self, dash: str) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}{dash}{self.high}"


@dataclass(eq=False)
class Flat:
    """A table, for one choice of its inputs."""

    table: Table
    case: Case
    # Unique in its book.
    id: str
    name: str
    about: str = ""
    dice: str = ""
    rows: list[FlatRow] = field(default_factory=list)


class Flattener:
    """`dice` is a pattern for the notation that the target can roll a table on."""

    def __init__(self, job: Job, dice: str) -> None:
        self.job, self.project, self.dice = job, job.project, re.compile(dice)
        self._taken = {(table.book, table.id) for table in self.project.tables.values()}
        tables = self.project.tables.values()
        self.by_table = {t.key: list(self._variants(t)) for t in tables if t.roll and t.rows}
        self.unrolled = [table for table in tables if table.key not in self.by_table]
        self.flats = [flat for flats in self.by_table.values() for flat in flats]
        for flat in self.flats:
            self._fill(flat)

    def find(self, key: str, given: Given) -> Flat | None:
        """The one for these inputs, with defaults for the rest."""
        flats = self.by_table.get(key, [])
        ways = list(completions(self.project, flats[0].table, given)) if flats else []
        fits = (f for f in flats if all(f.case.given.items() <= way.items() for _, way in ways))
        return next(fits, None)

    def lose_unrolled(self) -> None:
        for table in self.unrolled:
            sort = "lookups" if table.lookup else "tables whose rows each have their own chance"
            self.job.lose(sort if table.rows else "tables that are in another book", table)

    def _variants(self, table: Table) -> Iterator[Flat]:
        chosen = cases(self.project, table)
        if len(chosen) > _MOST_CASES:
            chosen = cases(self.project, table, names_in(table.roll, table.ranges_by))
        for case in chosen:
            id = slug(f"{table.id} {' '.join(label for _, label in case.labels)}")
            while case.labels and (table.book, id) in self._taken:
                id += "-b"
            self._taken.add((table.book, id))
            yield Flat(table, case, id, f"{table.name} ({case})" if case.labels else table.name)

    def _fill(self, flat: Flat) -> None:
        table, job = flat.table, self.job
        try:
            ways = [given for _, given in completions(self.project, table, flat.case.given)]
        except Inexact:
            ways = [flat.case.given]
        given = {id: v for id, v in ways[0].items() if all(way[id] == v for way in ways)}
        if any(declared.id not in flat.case.given for declared in table.inputs):
            job.lose("inputs, which keep their defaults", table)
        if table.times or table.chance or table.duplicates != "allow":
            job.lose("how often it is rolled, which is left to the reader", table)
        flat.dice, runs = self._own_ranges(table, given) or self._one_die(flat)
        if not table.ranges_by and len({row for *_, row in runs}) < len(table.rows):
            job.lose("rows that its dice do not reach", table)
        maker = PartMaker(self, table, given)
        flat.rows = [FlatRow(lo, hi, self._cells(table.rows[n], maker)) for lo, hi, n in runs]
        flat.about = self._about(table)

    def _own_ranges(
        self, table: Table, given: Given
    ) -> tuple[str, list[tuple[int, int, int]]] | None:
        roll: Expr | None = table.roll.expr if table.roll else None
        if not roll or len(given) < len(table.inputs):
            return None
        while isinstance(roll, Op) and roll.op == "if":
            held = certain(roll.args[0], self.project, given)
            if held is None:
                return None
            roll = roll.args[1 if held else 2]
        if not (written := notation(roll)) or not self.dice.fullmatch(written):
            return None
        try:
            rolled = totals(self.project, roll, given)
        except Inexact:
            return None
        gaps = rolled.values[-1] - rolled.values[0] >= len(rolled.values)
        if (gaps and written != D66) or (rolled.values[0] < 0 and "F" not in written):
            return None
        runs = []
        for low, high, row in open_bands(table, range_column(self.project, table, given)):
            if held_totals := rolled.between(low, high):
                runs.append((held_totals[0], held_totals[-1], row))
        return written, runs

    def _one_die(self, flat: Flat) -> tuple[str, list[tuple[int, int, int]]]:
        sizes, exact = weights(self.job.facts.odds.rows(flat.table, flat.case))
        if not exact:
            self.job.lose("exact odds, which are rounded or estimated", flat.table)
        elif self.dice.pattern:
            self.job.lose("its dice: one die gives the same odds", flat.table)
        ends = enumerate(zip(sizes, accumulate(sizes), strict=True))
        return f"1d{sum(sizes)}", [(end - size + 1, end, n) for n, (size, end) in ends if size]

    def _cells(self, row: Row, maker: PartMaker) -> list[tuple[str, list[Part]]]:
        table = maker.table
        cells = list(zip(table.columns or [""], (cell.text for cell in row.cells), strict=True))
        if table.column_by:
            column = result_column(table, certain(table.column_by.expr, self.project, maker.given))
            if column is None:
                self.job.lose("the choice of a column: all are shown", table)
            else:
                cells = [cells[column]]
        made = [(label if len(cells) > 1 else "", maker.parts(text)) for label, text in cells]
        if table.plus:
            made[-1][1].extend([" ", *maker.parts(table.plus)])
        return made

    def _about(self, table: Table) -> str:
        words, project = self.job.site.words, self.project
        special = table.times or table.chance or table.deck or table.duplicates != "allow"
        lines = [
            words("gm") if table.gm else "",
            table.source,
            plain(table.text, project),
            grid(table, self.job.facts, words).how if special else "",
            table.otherwise and f"{words('otherwise-result')}: {plain(table.otherwise, project)}",
            *(plain(note, project) for note in table.notes),
        ]
        return "\n\n".join(line for line in lines if line)
