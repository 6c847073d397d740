"""Sheets, fields of changes and worked-out fields, as the build and the engine see them."""

import pytest
from support import Game, write_project

BOOK = """
title: B
kinds:
  gift:
    fields:
      gains: changes
      score: number
      twice: {is: 2 x bonus}
      bonus: {is: floor((score - 10) / 2)}
"""
HERO = """
procedure:
  - name: Hero
    steps:
      - might: 10
      - gifts: every gift
    sheet:
      gifts: {list: every gift}
      guard: {is: might + 1, max: 40}
"""


def game(tmp_path, gifts, hero=HERO, book=BOOK):
    files = {"data/b/book.yml": book, "data/b/rules.yml": f"gift: {gifts}\n{hero}"}
    return Game(write_project(tmp_path, files))


@pytest.mark.parametrize(
    ("gifts", "might", "guard"),
    [
        ('[{name: A, gains: "+d6 might, −2 guard"}]', 15, 14),
        ('[{name: A, gains: "Might +3 (by day) and -d6+1 to guard."}]', 13, 10),
        ("[{name: A, gains: +5 might}, {name: B, gains: x2 might}]", 25, 26),
        ("[{name: A, gains: +5 might}, {name: B, effects: [set might: 1]}]", 6, 7),
        ("[{name: A, gains: +90 might}]", 100, 40),
        (
            "[{name: A, gains: +1 might}, {name: B, variant-of: a, effects: [add to guard: 1]}]",
            12,
            14,
        ),
    ],
)
def test_changes_stack_in_the_stated_order(tmp_path, gifts, might, guard):
    steps = game(tmp_path, gifts).steps("hero", dice=[5])
    assert (steps["might"], steps["guard"]) == (might, guard)


def test_a_field_is_worked_out_unless_it_is_given(tmp_path):
    gifts = (
        "[{name: A, score: 7}, {name: B, variant-of: a, score: 16}, {name: C, bonus: 9}, {name: D}]"
    )
    things = game(tmp_path, gifts).facts.project.things
    twice = [things[f"b/gift/{id}"].values.get("twice") for id in "abcd"]
    assert [cell and cell.typed for cell in twice] == ["-4", "6", "18", None]


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        ({"hero": HERO.replace("might + 1", "guard + 1")}, '"guard" depends on itself'),
        ({"hero": HERO.replace("max: 40", "max: guard")}, '"guard" depends on itself'),
        ({"gifts": "[{name: A, effects: [add to might: guard]}]"}, "guard needs might"),
        ({"book": BOOK.replace("score - 10", "twice - 10")}, "depends on itself"),
        ({"hero": HERO.replace("might + 1", "might + d6")}, "cannot roll dice"),
        ({"gifts": "[{name: A, gains: stronger}]"}, '"stronger" is no change'),
        ({"gifts": "[{name: A, gains: +1 mihgt}]"}, "did you mean might"),
        ({"book": BOOK.replace("score: number", "score: {type: number, gm: true}")}, "give away"),
    ],
)
def test_mistakes(tmp_path, mistake, said):
    [problem] = game(tmp_path, **{"gifts": "[{name: A}]"} | mistake).compiled.problems
    assert said in str(problem)
