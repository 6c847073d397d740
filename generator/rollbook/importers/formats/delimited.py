"""CSV and TSV."""

import csv
import io
import re
from collections import Counter
from itertools import islice

from rollbook.grids.cells import Cell, Line
from rollbook.importers import limits, sheet
from rollbook.importers.draft import Draft, Source, tidy
from rollbook.problems import Refusal

_DECLARED = re.compile(r'"?sep=([,;|\t])"?[,;]*\n', re.IGNORECASE)
# Exporters put an apostrophe before what a spreadsheet would run, or wrap a value as ="01-02".
_GUARDED = re.compile(r"""'([-=+@].*|\d[-\d,+]*)|="([^"]*)\"""", re.DOTALL)


def read_csv(text: str, source: Source, draft: Draft) -> None:
    if declared := _DECLARED.match(text):
        _read("\n" + text[declared.end() :], declared[1], source, draft)
    else:
        _read(text, max(",\t;|", key=lambda mark: _fit(text, mark)), source, draft)


def read_tsv(text: str, source: Source, draft: Draft) -> None:
    if "\t" in text:
        _read(text, "\t", source, draft)
    else:
        read_csv(text, source, draft)


def _fit(text: str, delimiter: str) -> tuple[int, bool]:
    """How many rows it cuts to one width. Commas lose a tie, since prose is full of them."""
    sample = io.StringIO(text[:100_000])
    rows = islice(csv.reader(sample, delimiter=delimiter, skipinitialspace=True), 200)
    widths = Counter(len(row) for row in rows if any(row))
    even = max((count for width, count in widths.items() if width > 1), default=0)
    if delimiter == ",":
        # In one column of sentences, some hold a comma and each comma has a space after it.
        prose = not re.search(r",(?! )", text) and even * 3 < widths.total() * 2
        return (-1, False) if prose else (even, even == 0)
    return (even, True) if even > 1 and even * 3 > widths.total() else (0, False)


def _read(text: str, delimiter: str, source: Source, draft: Draft) -> None:
    # Some programs write tab-separated text with no quoting, so its quotes are the author's.
    literal = delimiter == "\t" and re.search(r'(?:^|\t)"[^"\t\n]*"[^"\t\n]', text, re.MULTILINE)
    reader = csv.reader(
        io.StringIO(re.sub(rf'(?<=[^"]") +(?=[{delimiter}\n])', "", text)),
        delimiter=delimiter,
        skipinitialspace=True,
        strict=True,
        quoting=csv.QUOTE_NONE if literal else csv.QUOTE_MINIMAL,
    )
    records: list[tuple[int, list[str]]] = []
    number, cells = 1, 0
    try:
        for row in reader:
            while row and not row[-1].strip():
                row.pop()
            if row:
                records.append((number, row))
            cells += len(row)
            limits.at_most(limits.ROWS, len(records), "rows", source.label)
            limits.at_most(limits.CELLS, cells, "cells", source.label)
            if not row and records and records[-1][1]:
                records.append((number, []))
            number = reader.line_num + 1
    except csv.Error as error:
        raise Refusal(
            f"{source.label}:{number}: a quoted cell is unclosed or too long ({error}). "
            'Put quotes around the whole cell, and double those inside it: "a ""big"" rat".'
        ) from error
    lines = [Line(f"{source.label}:{at}", tuple(map(_cell, row))) for at, row in records]
    sheet.read(lines, source.title, source, draft)


def _cell(text: str) -> Cell:
    text = tidy(text)
    guarded = _GUARDED.fullmatch(text)
    return Cell(guarded[1] or guarded[2] if guarded else text)
