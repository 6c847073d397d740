"""Makes a flat table of each table, for each choice of its inputs."""

from collections.abc import Callable, Iterator
from itertools import accumulate

from rollbook.analyse.odds.cases import Given, cases, completions
from rollbook.analyse.odds.rows import range_column, totals
from rollbook.export.dice import D66, notation, weights
from rollbook.export.flat import Flat, FlatRow, Part, SubRoll
from rollbook.export.job import Job
from rollbook.export.parts import PartMaker, certain
from rollbook.lang.distribution import Inexact
from rollbook.lang.expression import Expr, Op
from rollbook.lang.names import slug
from rollbook.model.things import Row, Table
from rollbook.render.pages.layouts import how_rolled
from rollbook.resolve.cells import open_bands, result_column
from rollbook.resolve.contents import names_in

# With more choices than this, only the inputs that change the odds get a table each.
_MOST_CASES = 50


class Flattener:
    """`can_roll` tells the dice that the target can roll a table on, if it has dice at all."""

    def __init__(self, job: Job, can_roll: Callable[[Expr], bool] | None) -> None:
        self.job, self.project, self.can_roll = job, job.project, can_roll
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
            name = f"{table.name} ({case})" if case.labels else table.name
            labels = [label for _, label in case.labels]
            yield Flat(table, case, self._id(table, labels), name)
            for n, column in enumerate(table.columns if table.separate_columns else ()):
                yield Flat(table, case, self._id(table, [*labels, column]), f"{name}: {column}", n)

    def _id(self, table: Table, labels: list[str]) -> str:
        id = slug(" ".join([table.id, *labels]))
        while labels and (table.book, id) in self._taken:
            id += "-b"
        self._taken.add((table.book, id))
        return id

    def _rolling_columns(self, flat: Flat) -> FlatRow:
        """The one row of a table whose columns are rolled on their own, each as a table."""
        columns = [f for f in self.by_table[flat.table.key] if f.case is flat.case][1:]
        labelled = zip(flat.table.columns, columns, strict=True)
        return FlatRow(1, 1, [(label, [SubRoll(column, "1")]) for label, column in labelled])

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
        flat.about = self._about(table)
        if table.separate_columns and flat.column is None:
            flat.dice, flat.rows = "1d1", [self._rolling_columns(flat)]
            return
        flat.dice, bands = self._own_ranges(table, given) or self._one_die(flat)
        if not table.ranges_by and len({row for *_, row in bands}) < len(table.rows):
            job.lose("rows that its dice do not reach", table)
        maker = PartMaker(job, self.find, table, given)
        flat.rows = [
            FlatRow(lo, hi, self._cells(flat, table.rows[n], maker)) for lo, hi, n in bands
        ]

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
        if not (written := notation(roll)) or not (self.can_roll and self.can_roll(roll)):
            return None
        try:
            rolled = totals(self.project, roll, given)
        except Inexact:
            return None
        gaps = rolled.values[-1] - rolled.values[0] >= len(rolled.values)
        if (gaps and written != D66) or (rolled.values[0] < 0 and "F" not in written):
            return None
        bands = []
        for low, high, row in open_bands(table, range_column(self.project, table, given)):
            if held_totals := rolled.between(low, high):
                bands.append((held_totals[0], held_totals[-1], row))
        return written, bands

    def _one_die(self, flat: Flat) -> tuple[str, list[tuple[int, int, int]]]:
        sizes, exact = weights(self.job.facts.odds.rows(flat.table, flat.case))
        if not exact:
            self.job.lose("exact odds, which are rounded or estimated", flat.table)
        elif self.can_roll:
            self.job.lose("its dice: one die gives the same odds", flat.table)
        ends = enumerate(zip(sizes, accumulate(sizes), strict=True))
        return f"1d{sum(sizes)}", [(end - size + 1, end, n) for n, (size, end) in ends if size]

    def _cells(self, flat: Flat, row: Row, maker: PartMaker) -> list[tuple[str, list[Part]]]:
        table = maker.table
        cells = list(zip(table.columns or [""], (cell.text for cell in row.cells), strict=True))
        if flat.column is not None:
            cells = [cells[flat.column]]
        elif table.column_by:
            column = result_column(table, certain(table.column_by.expr, self.project, maker.given))
            if column is None:
                self.job.lose("the choice of a column: all are shown", table)
            else:
                cells = [cells[column]]
        made = [(label if len(cells) > 1 else "", maker.parts(text)) for label, text in cells]
        if table.plus and flat.column in (None, len(table.columns) - 1):
            made[-1][1].extend([" ", *maker.parts(table.plus)])
        return made

    def _about(self, table: Table) -> str:
        words, wording, marked = self.job.site.words, self.job.site.wording, self.job.marked
        special = table.times or table.chance or table.deck or table.duplicates != "allow"
        lines = [
            table.source,
            marked(table.text),
            how_rolled(table, wording) if special else "",
            table.otherwise and f"{words('otherwise-result')}: {marked(table.otherwise)}",
            *(marked(note) for note in table.notes),
        ]
        return "\n\n".join(line for line in lines if line)
