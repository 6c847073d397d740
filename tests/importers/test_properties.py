"""Any input gives a book that passes `check`, or a message. Never a traceback."""

import contextlib
import csv
import io
import json
import tempfile
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from importers.project import Project

SEEDED = settings(max_examples=60, derandomize=True, deadline=None, database=None)
TOKENS = [
    *("1", "2", "1-2", "3-6", "00", "7+", "2-Jan", "1.", "d6", "2d6", "Name", "Result", "gm", "x"),
    *("Weight", "Min", "Max", "id", "Rats", "{", "}", "[[", "]]", "{gm: a}", "*", "\\", "#", ":"),
    *('"', "'", "-", "==", "<b>", "`dice: d4`", "^id", "é", "\n", " ", "::: gm", "&a", "!", "|"),
]
cells = st.lists(
    st.sampled_from(TOKENS) | st.text(st.characters(codec="utf-8", min_codepoint=1), max_size=2),
    max_size=3,
).map("".join)
grids = st.lists(st.lists(cells, max_size=4), max_size=7)
spans = st.lists(st.integers(-1, 7), max_size=2)
anything = st.none() | st.booleans() | st.integers() | cells | spans


@contextlib.contextmanager
def fresh() -> Iterator[Project]:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        yield Project(Path.cwd())


def imports_or_explains(name: str, content: str | bytes) -> None:
    with fresh() as project:
        result = project.run({name: content})
        if result.exit_code:
            assert (result.exit_code, project.snapshot()) == (1, {})
            assert "Nothing was written" in result.stderr
        else:
            before = project.snapshot()
            project.imports({name: content})
            assert project.snapshot() == before


def as_csv(rows: list[list[str]]) -> str:
    stream = io.StringIO()
    csv.writer(stream).writerows(rows)
    return stream.getvalue()


@SEEDED
@given(grids)
def test_sheets(grid: list[list[str]]) -> None:
    imports_or_explains("a.csv", as_csv(grid))


@SEEDED
@given(grids)
def test_lists(grid: list[list[str]]) -> None:
    imports_or_explains("a.txt", "\n".join(map(" ".join, grid)))


@SEEDED
@given(grids, st.sampled_from(["| {} |", "- {}"]))
def test_markdown(grid: list[list[str]], shape: str) -> None:
    lines = [shape.format(" | ".join(row)) for row in grid]
    rule = ["|-" * len(row) + "|" for row in grid[:1] if "|" in shape]
    imports_or_explains("a.md", "\n".join([*lines[:1], *rule, *lines[1:]]))


@SEEDED
@given(
    st.lists(st.fixed_dictionaries({"text": cells}, optional={"range": spans, "type": anything})),
    st.sampled_from(["", "1d6", "2d6"]) | cells,
    cells,
)
def test_foundry(results: list[object], formula: str, name: str) -> None:
    imports_or_explains(
        "a.json", json.dumps({"name": name, "formula": formula, "results": results})
    )


@SEEDED
@given(cells, cells, anything, st.dictionaries(st.sampled_from(["oracle", "dice"]), anything))
def test_datasworn(name: str, text: str, low: object, call: object) -> None:
    rows = [{"min": 1, "max": 5, "text": text}, {"min": low, "max": 6, "oracle_rolls": [call]}]
    oracle = {"name": name, "dice": "1d6", "summary": text, "rows": rows}
    imports_or_explains("a.json", json.dumps({"oracles": {"a": {"contents": {"b": oracle}}}}))


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx", "a.json"])
@SEEDED
@given(data=st.binary(max_size=30))
def test_bytes(name: str, data: bytes) -> None:
    imports_or_explains(name, data)


@SEEDED
@given(st.lists(st.tuples(st.integers(1, 9), cells), min_size=2, max_size=6))
def test_any_results_import_with_their_ranges(rows: list[tuple[int, str]]) -> None:
    highs = list(accumulate(width for width, _ in rows))
    ranges = [f"{high - width + 1}-{high}" for high, (width, _) in zip(highs, rows, strict=True)]
    grid = [
        ["Roll", "Result"],
        *([at, text + "z"] for at, (_, text) in zip(ranges, rows, strict=True)),
    ]
    with fresh() as project:
        project.imports({"a.csv": as_csv(grid)})
        assert (project.table()["roll"], list(project.table()["rows"])) == (f"d{highs[-1]}", ranges)
