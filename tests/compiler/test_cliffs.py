"""Books whose odds are dear to work out still get the right ones. `make bench` times them."""

from fractions import Fraction
from math import prod

import dear_books
import pytest
from support import Game

from rollbook.analyse.odds import project as odds_module
from rollbook.analyse.odds.cases import Case


def found(game, **given):
    table = game.facts.project.tables["cliff/table/t0"]
    chances = game.facts.odds.entries(table, Case((), given))
    return {int(key.rpartition("/i")[2]): chance for key, chance in chances.items()}


@pytest.mark.parametrize("relics", [20, 7])
@pytest.mark.parametrize(
    ("level", "land", "draws"), [("L0", "Hill", 2), ("L1", "Hill", 3), ("L1", "Bog", 4)]
)
def test_a_deck_behind_many_choices(tmp_path, relics, level, land, draws):
    game = Game(dear_books.write(tmp_path, dear_books.hoards(1, relics)))
    # The three rows draw so many cards between them, and no card twice in one row.
    each = (Fraction(draws, 3 * relics), False)
    assert found(game, level=level, land=land) == dict.fromkeys(range(relics), each)


def missed(rows, item):
    """The chance that the first table does not give the item, by going ever deeper."""
    chances = [1.0] * len(rows)
    for _ in range(120):
        chances = [
            (sum(prod(chances[n] for n in row) for row in rolled) + 7 - linked.count(item)) / 10
            for rolled, linked in rows
        ]
    return chances[0]


@pytest.mark.parametrize(("count", "calls"), [(4, 1), (12, 2), (60, 1), (60, 2), (45, 3)])
def test_tables_in_circles(tmp_path, count, calls):
    chances = found(Game(dear_books.write(tmp_path, dear_books.circles(count, calls))))
    assert not any(chance.estimated for chance in chances.values())
    if calls == 1:
        assert sum(chance.value for chance in chances.values()) == pytest.approx(1, abs=1e-13)
    for item in range(0, count, 5):
        expected = 1 - missed(dear_books.circle_rows(count, calls), item)
        assert chances.get(item, (0,))[0] == pytest.approx(
            expected, abs=1e-9 if calls < 3 else 1e-5
        )


def test_a_long_ring_keeps_its_tiny_chances(tmp_path):
    tables = [{"name": f"T{n}", "rows": [f"{{t{(n + 1) % 80}}}", f"[[i{n}]]"]} for n in range(80)]
    chances = found(
        Game(dear_books.write(tmp_path, {"item": dear_books.items(80), "table": tables}))
    )
    for n in range(80):
        assert chances[n].value == pytest.approx(0.5 ** (n + 1) / (1 - 0.5**80), rel=1e-12, abs=0)


def test_a_circle_that_draws_two_different_rows(tmp_path):
    table = {"name": "T0", "rows": ["{t0}", "[[i0]]", "[[i1]]", "Dust"], "duplicates": "reroll"}
    things = {"item": dear_books.items(2), "table": [table | {"times": 2}]}
    # Of six pairs, three have the item and two more roll again: p = 1/2 + p/3.
    assert found(Game(dear_books.write(tmp_path, things)))[0] == (Fraction(3, 4), False)


def test_a_circle_with_a_deck(tmp_path):
    rows = dear_books.circle_rows(8)

    def gives(item, table, drawn, depth=8):
        left = [n for n in range(10) if table or n not in drawn]
        total = sum(rows[table][1][n - 3] == item for n in left if n > 2)
        for n in (n for n in left if n < 3 and depth):
            total += gives(item, rows[table][0][n][0], drawn if table else {*drawn, n}, depth - 1)
        return total / len(left)

    chances = found(Game(dear_books.write(tmp_path, dear_books.circles(8, deck=True))))
    assert sum(chance.value for chance in chances.values()) == pytest.approx(1)
    for item, chance in chances.items():
        assert chance == (pytest.approx(gives(item, 0, set()), abs=0.04), True)


def test_a_long_procedure(tmp_path):
    # It fails if the last three dice are at most 3, 4 and 5: 1 - 60/216.
    game = Game(dear_books.write(tmp_path, dear_books.long_procedure(120)))
    assert game.chance("t0") == {"chance": pytest.approx(13 / 18, abs=1e-14), "exact": True}


def test_a_check_works_out_no_odds(tmp_path, monkeypatch):
    monkeypatch.setattr(odds_module.Odds, "entries", None)
    assert not Game(dear_books.write(tmp_path, dear_books.circles(5, deck=True))).compiled.problems


def test_a_check_still_meets_a_table_that_cannot_be_rolled(tmp_path):
    steps = [{"all": "t1(times = 1000)"}]
    things = {
        "item": dear_books.items(1),
        "procedure": [{"name": "Heap", "steps": steps}],
        "table": [
            {"name": "T0", "rows": ["{heap}"]},
            {"name": "T1", "rows": ["[[i0]] {1000d6}"]},
        ],
    }
    [problem] = Game(dear_books.write(tmp_path, things)).compiled.problems
    assert problem.code == "too-large"
    assert '"T0" cannot be rolled' in problem.message
