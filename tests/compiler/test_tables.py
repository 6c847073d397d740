"""Each mechanic of tables, with the dice fed in."""

from fractions import Fraction

import pytest
from odds import row_odds

from rollbook.lang.exact import mean
from rollbook.problems import Refusal

RULES = r"""
weapon:
  - {name: Pipe Rifle, price: 140, strike: 01-60}
  - {name: Shiv, price: 1/2}
  - {name: Nail, price: 1/8}
  - {name: Club, price: 010}
  - {name: Axe, price: 2}
table:
  - {name: Percent, roll: d100, rows: {01-95: Low, 96-99: High, 00: Top}}
  - {name: Ten, roll: d10, rows: {1–5: Low, "06,07": Middle, 8+: High}}
  - {name: Fate, roll: 4dF, rows: {-4--2: Bad, -1-1: Even, 2-4: Good}}
  - {name: Digits, roll: d66, rows: {11-16: Ones, 21-65: Rest, 66: Sixes}}
  - {name: Weather, rows: [{text: Clear, weight: 3}, Ash]}
  - {name: Even, roll: "d[2,4,6,8]", rows: {2: Two, 4-8: More}}
  - {name: Level, lookup: Points, rows: {"0-999": 1, "1,000-1,499": 2, "1,500-2,499": 3, 2500+: 4}}
  - {name: Keys, rows: [Brass, Iron]}
  - {name: Pair, rows: ["{keys} and {keys}"]}
  - name: Typed
    roll: d8
    rows:
      1: [[pipe-rifle]]
      2: {keys}
      == Rare ==:
      3: no
      4: 1:30
      5: +3
      6: a | b <b> & c
      7: \{keys}
      8: "Key to room #12"
  - name: Listed
    rows:
      - Ambush: 2d6 raiders
  - {name: Omens, deck: true, rows: [Moon, {text: Birds, weight: 3}, {text: Hush, weight: 4}]}
  - {name: Long Odds, deck: true, rows: [Rare, Scarce, {text: Common, weight: 900000}]}
  - name: Pockets
    rows: [{text: Coin, chance: 10%}, {text: Key, chance: 50%}, {text: Lint, chance: 100%}]
  - {name: Reroll, times: 2, duplicates: reroll, rows: [A, B, C]}
  - {name: Next, times: 2, duplicates: next, rows: [A, B, C]}
  - {name: Allow, times: d2, rows: [A, B, C]}
  - {name: Visitor, times: 3, rows: [Thief, {text: King, once: true}]}
  - {name: Night, chance: 2 in 10, otherwise: Quiet, plus: with a dog, rows: [A thief]}
  - {name: Cheap, rows: every weapon where price < 2}
  - {name: Shell, columns: [Rating, Weight], rows: [[Light, 10kg], [Heavy, "{d4+20}kg"]]}
  - name: Patrol
    inputs: {alerted: yes/no}
    roll: if alerted then d6+6 else d12
    rows: {1-8: Nobody, 9-12: Guards}
  - name: Stamina
    roll: d2
    column-by: Race
    columns: [Human, Android]
    rows: {1: [4, 8], 2: [6, 9]}
  - name: Bonus
    lookup: Strength
    columns: [Damage, Range]
    rows:
      9 or less: [-2, -10%]
      10-44: [+2, +10%]
      each 5 above: [+2, +10%]
  - name: Hazard
    lookup: Cover
    column-by: Kind
    columns: [A, B]
    rows: {Behind a wall: [50, 30], Lying down: [70, 60]}
  - name: Calls
    rows:
      - "{ten(roll = d4)}"
      - "{ten(modifier = 7)}"
      - "{keys(times = 2, duplicates = next)}"
      - "{bonus(45).damage + 1}"
      - "{36%: a gem | dust}"
      - "{d2 times: a rat}"
      - "{guns}"
  - {name: Guns, missing: Page 31}
  - {name: Rounds, roll: d4, rows: {1-3: None, 4: One}}
  - {name: More Rounds, extends: rounds, roll: d6, rows: {2: Two, 5-6: A box}}
  - {name: Belt, rows: ["{rounds}"]}
  - name: Hall
    rows:
      - |
        The hall {1 in 1: is long
        and low}.

        ::: aloud
        Dust hangs
        in the air.
        :::
        Rats nest here.
"""


@pytest.fixture(scope="module")
def book(game):
    return game(RULES)


@pytest.mark.parametrize(
    ("name", "dice", "inputs", "text"),
    [
        ("percent", [100], {}, "Top"),
        ("percent", [0], {}, "Top"),
        ("ten", [0], {}, "High"),
        ("ten", [7], {}, "Middle"),
        ("fate", [-1, -1, 0, 0], {}, "Bad"),
        ("even", [2], {}, "Two"),
        ("level", [], {"points": 1000}, "2"),
        ("level", [], {"points": 2499}, "3"),
        ("digits", [6, 6], {}, "Sixes"),
        ("pair", [1, 2, 1], {}, "Iron and Brass"),
        ("typed", [1], {}, "Pipe Rifle"),
        ("typed", [2, 2], {}, "Iron"),
        ("typed", [3], {}, "no"),
        ("typed", [4], {}, "1:30"),
        ("typed", [5], {}, "+3"),
        ("typed", [6], {}, "a | b <b> & c"),
        ("typed", [7], {}, "{keys}"),
        ("typed", [8], {}, "Key to room #12"),
        ("listed", [], {}, "Ambush: 2d6 raiders"),
        ("pockets", [11, 51], {}, "Lint"),
        ("pockets", [10, 50], {}, "Coin, Key, Lint"),
        ("reroll", [3, 3, 2], {}, "C, B"),
        ("next", [3, 3], {}, "C, A"),
        ("allow", [2, 3, 3], {}, "C, C"),
        ("allow", [1, 2, 3], {"times": 3}, "A, B, C"),
        ("visitor", [2, 2, 1, 1], {}, "King, Thief, Thief"),
        ("night", [3], {}, "Quiet"),
        ("night", [2], {}, "A thief with a dog"),
        ("cheap", [2], {}, "Nail"),
        ("shell", [2, 3], {}, "Rating: Heavy; Weight: 23kg"),
        ("patrol", [3], {"alerted": "Yes"}, "Guards"),
        ("patrol", [3], {}, "Nobody"),
        ("stamina", [2], {"race": "ANDROID"}, "9"),
        ("bonus", [], {"strength": -5}, "Damage: -2; Range: -10%"),
        ("bonus", [], {"strength": 49}, "Damage: +4; Range: +20%"),
        ("bonus", [], {"strength": 50}, "Damage: +6; Range: +30%"),
        ("hazard", [], {"cover": "lying down", "kind": "b"}, "60"),
        ("calls", [1, 4], {}, "Low"),
        ("calls", [2, 1], {}, "High"),
        ("calls", [3, 2, 2], {}, "Iron, Brass"),
        ("calls", [4], {}, "5"),
        ("calls", [5, 36], {}, "a gem"),
        ("calls", [5, 37], {}, "dust"),
        ("calls", [6, 2], {}, "a rat, a rat"),
        ("calls", [7], {}, "Guns (Page 31)"),
        ("belt", [1, 2], {}, "Two"),
        ("belt", [1, 3], {}, "None"),
        ("belt", [1, 6], {}, "A box"),
        ("hall", [], {}, "The hall is long and low.\nDust hangs in the air.\nRats nest here."),
    ],
)
def test_result(book, name, dice, inputs, text):
    result = book.roll(name, dice=dice, **inputs)
    assert (result["text"], result["unused"]) == (text, [])


@pytest.mark.parametrize(
    ("name", "ways"),
    [("fate", [15, 51, 15]), ("digits", [6, 29, 1]), ("weather", [3, 1]), ("ten", [5, 2, 3])],
)
def test_odds_of_rows(book, name, ways):
    assert row_odds(book, name) == [Fraction(count, sum(ways)) for count in ways]
    in_browser = book.engine.ask("chances", **book.request(name, {}))
    assert in_browser == pytest.approx([count / sum(ways) for count in ways])


def records(trace):
    for record in trace:
        yield record
        yield from records(record.get("children", []))


def test_a_total_past_the_end_takes_the_end_row_and_says_so(book):
    for modifier, text in ((50, "Top"), (-70, "Low")):
        result = book.roll("percent", dice=[60], modifier=modifier)
        assert (result["text"], result["total"]) == (text, 60 + modifier)
        assert "past-end" in [record.get("note") for record in records(result["trace"])]
    assert row_odds(book, "percent", modifier=50) == [Fraction(n, 100) for n in (45, 4, 51)]


def test_the_trace_shows_each_sub_roll(book):
    tables = [r["name"] for r in records(book.roll("pair")["trace"]) if r["what"] == "table"]
    assert tables == ["Pair", "Keys", "Keys"]


def test_a_face_that_the_die_lacks_is_refused(book):
    with pytest.raises(Refusal, match="cannot show 3"):
        book.roll("even", dice=[3])


def test_a_heading_is_not_counted_as_a_row(book):
    assert book.roll("typed", total=3)["rows"] == [2]


@pytest.mark.parametrize("name", ["omens", "long-odds"])
def test_a_deck_gives_each_row_once_and_is_then_empty(book, name):
    *drawn, last = book.rolls(name, range(4))
    assert sorted(row for result in drawn for row in result["rows"]) == [0, 1, 2]
    assert last["blank"] == "empty"
    assert book.roll(name)["text"]


def test_the_odds_follow_the_deck(book):
    memory = book.roll("omens", total=8)["memory"]
    assert book.engine.ask("chances", **book.request("omens", {}), memory=memory) == [0.25, 0.75, 0]


def test_more_different_results_than_rows_come_to_an_end(book):
    result = book.roll("reroll", times=4)
    assert sorted(result["rows"]) == [0, 1, 2]
    assert "empty" in [record.get("note") for record in records(result["trace"])]
    with pytest.raises(Refusal, match="at most 1000 repeats"):
        book.roll("allow", times=1001)


def test_numbers_show_as_typed_and_count_by_value(book):
    weapons = book.facts.project.members["salvage/~kind/weapon"]
    prices = sorted((weapon.values["price"] for weapon in weapons), key=lambda c: mean(c.value))
    assert [price.typed for price in prices] == ["1/8", "1/2", "2", "010", "140"]
    strike = weapons[0].values["strike"]
    assert (strike.typed, mean(strike.value)) == ("01-60", 60)
