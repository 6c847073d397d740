"""A table whose columns are each rolled on their own."""

from fractions import Fraction

import pytest
from support import rollbook, write_project

from rollbook.analyse.odds.cases import Case

FOLK = """
weapon: [{name: Shiv}]
table:
  - name: Folk
    roll: d4
    separate-columns: true
    columns: [Name, Left hand, Right hand]
    rows:
      1: [Ada, "[[shiv]]", "[[shiv]]"]
      2-3: [Bo, Cup, Rope]
      4: [Cy, "-", Lamp]
  - {name: Passer, rows: ["{folk(column = name)} with {folk(column = left-hand)}"]}
"""


@pytest.fixture(scope="module")
def folk(game):
    return game(FOLK)


def test_each_column_takes_its_own_die(folk):
    result = folk.roll("folk", dice=[4, 2, 1])
    assert result["text"] == "Name: Cy; Left hand: Cup; Right hand: Shiv"
    assert (result["rows"], result["columns"], result["total"]) == ([2, 1, 0], [0, 1, 2], None)
    assert folk.roll("folk", dice=[1, 4, 3])["text"] == "Name: Ada; Right hand: Rope"


def test_one_column_alone(folk):
    result = folk.roll("folk", dice=[3], column="right hand")
    assert (result["text"], result["total"]) == ("Rope", 3)
    assert folk.roll("passer", dice=[1, 4, 2])["text"] == "Cy with Cup"


def test_no_column_repeats_a_row_where_duplicates_are_rerolled(folk):
    for result in folk.rolls("folk", range(20), times=3, duplicates="reroll"):
        assert sorted(zip(result["columns"], result["rows"], strict=True)) == [
            (column, row) for column in range(3) for row in range(3)
        ]


@pytest.mark.parametrize(
    ("table", "settings", "chance"),
    [
        ("folk", {}, 1 - Fraction(3, 4) ** 2),
        ("folk", {"times": 2}, 1 - Fraction(3, 4) ** 4),
        ("folk", {"column": "Name"}, 0),
        ("passer", {}, Fraction(1, 4)),
    ],
)
def test_odds_of_an_entry(folk, table, settings, chance):
    table = folk.facts.project.tables[f"salvage/table/{table}"]
    found = folk.facts.odds.entries(table, Case((), {}), **settings)
    assert [each.value for each in found.values()] == [chance] * bool(chance)


@pytest.mark.parametrize("clash", ["deck: true", "column-by: Side"])
def test_what_does_not_go_with_it(game, clash):
    made = game(FOLK.replace("roll: d4", f"roll: d4\n    {clash}"))
    assert "bad-table" in [problem.code for problem in made.compiled.problems]


def test_an_export_has_a_table_for_each_column_and_one_that_rolls_them(tmp_path):
    book = "title: Salvage\nkinds: {weapon: {fields: {price: number}}}"
    root = write_project(tmp_path, {"data/salvage/book.yml": book, "data/salvage/folk.yml": FOLK})
    assert rollbook(root, "export", "csv", "-o", "out").returncode == 0

    def lines(id):
        return (root / f"out/salvage/table/{id}.csv").read_text("utf-8-sig").splitlines()

    assert lines("folk")[1] == "1,{folk-name},{folk-left-hand},{folk-right-hand}"
    assert lines("folk-name") == ["1d4,Result", "1,Ada", "2–3,Bo", "4,Cy"]
