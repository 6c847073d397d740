"""Steps with the dice fed in, and chances of success against enumeration."""

import json
from itertools import product
from math import comb
from textwrap import dedent, indent

import pytest

from rollbook.problems import Refusal

THINGS = """
weapon:
  - {name: Pipe Rifle, damage: 2d10-d4+2, loot: "{d6} rounds"}
  - {name: Shiv}
  - {name: Charm, effects: [b: d4]}
table:
  - {name: Cards, deck: true, rows: [1, 2, 3]}
"""


@pytest.fixture
def procedure(game):
    def compiled(steps, more="success: won"):
        body = indent(f"steps:\n{indent(dedent(steps), '  ')}\n{more}", "    ")
        return game(THINGS, f"procedure:\n  - name: Test\n{body}")

    return compiled


def test_known_and_highest_roll_nothing(procedure):
    book = procedure(
        """
        - has: known(tool.loot)
        - most: highest(tool.damage)
        - next: d6
        """,
        "inputs: {tool: every weapon}",
    )
    assert book.steps("test", dice=[5]).items() > {"has": True, "most": 21, "next": 5}.items()
    assert book.steps("test", tool="salvage/shiv").items() > {"has": False, "most": 0}.items()
    with pytest.raises(Refusal, match="one of Pipe Rifle, Shiv"):
        book.roll("test", tool="relic/shiv")


def test_a_card_keeps_its_sections_as_text(procedure):
    card = "card:\n  Name: Jo\n  Body:\n    Health: 9\n    Looks: 3\n  Gear: Rope"
    book = procedure("- say: Hello", card)
    assert book.roll("test")["text"] == "Hello\nName: Jo\nBody\n  Health: 9\n  Looks: 3\nGear: Rope"


def until_six(faces):
    return sum(faces[: faces.index(6) + 1] if 6 in faces else faces) >= 9


# The steps, the sides of the dice that they can roll, and whether those faces win.
TESTS = {
    "pool": (
        "[mark: d4, dice: faces(3d6), won: count(dice <= mark) + count(dice = 1) >= 2]",
        [4, 6, 6, 6],
        lambda f: sum((n <= f[0]) + (n == 1) for n in f[1:]) >= 2,
    ),
    "half marks": (
        "[dice: faces(3d6), won: count(dice < 2.5) > count(dice >= 4.5)]",
        [6] * 3,
        lambda f: sum(n < 3 for n in f) > sum(n > 4 for n in f),
    ),
    "mark after the pool": (
        "[mark: 1, dice: faces(2d6), mark: d6, won: count(dice > mark) = 1]",
        [6] * 3,
        lambda f: (f[0] > f[2]) + (f[1] > f[2]) == 1,
    ),
    "pool also summed": (
        "[dice: faces(3d6), won: count(dice <= 2) > 0 and sum(dice) > 9]",
        [6] * 3,
        lambda f: min(f) <= 2 and sum(f) > 9,
    ),
    "kept pool": (
        "[won: count(faces(4d6kh2) != 6) = 1]",
        [6] * 4,
        lambda f: f.count(6) == 1,
    ),
    "pool with a face taken": (
        "[dice: faces(3d6), take from dice: 2, won: count(dice <= 3) > 1]",
        [6] * 3,
        lambda f: sum(n <= 3 for n in f) - (2 in f) > 1,
    ),
    "until": (
        "[a: 0, repeat 3 times or until b = 6: [b: d6, add to a: b], won: a >= 9]",
        [6] * 3,
        until_six,
    ),
    "the round before": (
        "[a: 0, b: 0, c: 0, repeat 3 times: [a: b, b: c, c: d4], won: a > c]",
        [4] * 3,
        lambda f: f[0] > f[2],
    ),
    "branches": (
        "[a: d4, b: 1, if a = 1: [b: d6], else if a = 2: [add to b: 2], won: b > 2, c: d100]",
        [4, 6],
        lambda f: f[0] == 2 or (f[0] == 1 and f[1] > 2),
    ),
    "stop": (
        "[won: d2 = 1, if d4 = 1: [stop: Over], won: d6 = 1]",
        [2, 4, 6],
        lambda f: f[0] == 1 if f[1] == 1 else f[2] == 1,
    ),
    "stop in a loop": (
        "[won: no, repeat 2 times: [if d4 = 1: [stop: Over]], won: yes]",
        [4, 4],
        lambda f: 1 not in f,
    ),
    "each": (
        "[a: 0, 'for each n in [2, 3, 4]': [add to a: d4 <= n], won: a = 3]",
        [4, 4],
        lambda f: f[0] <= 2 and f[1] <= 3,
    ),
    "effects": (
        "[a: d2, apply: charm, won: a + b > 4]",
        [2, 4],
        lambda f: sum(f) > 4,
    ),
}


@pytest.mark.parametrize("name", TESTS)
def test_chance_equals_enumeration(procedure, name):
    steps, sides, wins = TESTS[name]
    falls = list(product(*(range(1, each + 1) for each in sides)))
    chance = pytest.approx(sum(map(wins, falls)) / len(falls))
    assert procedure(steps).chance("test") == {"chance": chance, "exact": True}


def test_a_card_drawn_and_never_read_still_counts(procedure):
    steps = "[a: cards(roll = 1), b: cards(duplicates = next), won: b = 2]"
    assert procedure(steps).chance("test")["chance"] == pytest.approx(2 / 3)


def test_long_runs_and_large_pools_are_exact(procedure):
    half = pytest.approx(sum(comb(30, n) for n in range(18, 31)) / 2**30)
    for steps in (
        [{"a": 0}, {"repeat 30 times": [{"b": "d6"}, {"add to a": "b > 3"}]}, {"won": "a >= 18"}],
        [{"dice": "faces(30d100)"}, {"won": "count(dice > 50) >= 18"}],
        [{"won": "30d10cs>5 >= 18"}],
    ):
        book = procedure(json.dumps(steps))
        assert book.chance("test") == {"chance": half, "exact": True}


def test_too_many_ways_are_estimated(procedure):
    found = procedure("[won: sum(faces(21d100)) > 1060]").chance("test")
    assert found == {"chance": pytest.approx(0.5, abs=0.02), "exact": False}


def successes(dice, target, focus):
    odds = {0: 1.0}
    for _ in range(dice):
        before, odds = odds, {}
        for (total, chance), face in product(before.items(), range(1, 21)):
            count = total + (face <= target) + (face <= focus)
            odds[count] = odds.get(count, 0) + chance / 20
    return odds


def test_five_dice_against_five(books):
    sides = product(successes(5, 11, 2).items(), successes(5, 9, 3).items())
    chance = pytest.approx(sum(p * q for (a, p), (b, q) in sides if a >= 1 and a > b))
    found = books.chance("opposed-test", a_tn=11, a_focus=2, a_extra=3, b_focus=3, b_extra=3)
    assert found == {"chance": chance, "exact": True}
