"""Random books of tables, played out in every way by the plain rules written here."""

import json
from collections import Counter
from fractions import Fraction
from math import sqrt
from random import Random

import pytest
from odds import fits, found_on, row_odds

ENTRIES = "weapon: [{name: Axe}, {name: Bow}, {name: Club}]"
NOTHING = frozenset()


def invent(random, depth):
    """A table that calls only those before it."""
    sides = random.choice([4, 6])
    cuts = sorted(random.sample(range(1, sides), 2))
    return {
        "sides": sides,
        "ranges": [(1, cuts[0]), (cuts[0] + 1, cuts[1]), (cuts[1] + 1, sides)],
        "rows": [[piece(random, depth) for _ in range(random.randint(1, 2))] for _ in range(3)],
        "times": random.choice([1, 1, 2, "d2"]),
        "duplicates": random.choice(["allow", "reroll", "next"]),
        "deck": random.random() < 0.2,
        "gate": random.random() < 0.2,
    }


def piece(random, depth):
    kind = random.choice(["entry", "word", "gate", "twice", *["call"] * 3 * bool(depth)])
    if kind == "call":
        options = [{}, {}, {"times": 2}, {"roll": "d2"}, {"modifier": 2}, {"duplicates": "next"}]
        return kind, random.randrange(depth), random.choice(options)
    if kind in ("gate", "twice"):
        return kind, piece(random, depth), ("entry", "club")
    return kind, random.choice(["axe", "bow", "club"])


def written(piece):
    match piece:
        case "entry", name:
            return f"[[{name}]]"
        case "word", name:
            return f"a [[~{name}]]"
        case "gate", then, otherwise:
            return f"{{1 in 3: {written(then)} | {written(otherwise)}}}"
        case "twice", body, _:
            return f"{{d2 times: {written(body)}}}"
    settings = ", ".join(f"{name} = {value}" for name, value in piece[2].items())
    return f"{{t{piece[1]}({settings})}}"


def as_yaml(number, table):
    rows = zip(table["ranges"], table["rows"], strict=True)
    return {
        "name": f"T{number}",
        "roll": f"d{table['sides']}",
        "rows": {f"{low}-{high}": " ".join(map(written, row)) for (low, high), row in rows},
        **{key: table[key] for key in ("times", "duplicates", "deck")},
        **({"chance": "3 in 4", "otherwise": "[[axe]]"} if table["gate"] else {}),
    }


def mixed(*options):
    total = Counter()
    for share, ways in options:
        for state, chance in ways.items():
            total[state] += share * chance
    return total


class Player:
    """A state is what was found and which cards are drawn. Each method gives the states after."""

    def __init__(self, tables):
        self.tables = tables

    def text(self, pieces, state):
        ways = {state: Fraction(1)}
        for each in pieces:
            ways = mixed(*((chance, self.piece(each, at)) for at, chance in ways.items()))
        return ways

    def piece(self, piece, state):
        match piece:
            case "entry", name:
                return {(state[0] | {name}, state[1]): 1}
            case "word", _:
                return {state: 1}
            case "gate", then, otherwise:
                third = Fraction(1, 3)
                return mixed(
                    (third, self.piece(then, state)), (2 * third, self.piece(otherwise, state))
                )
            case "twice", body, _:
                return mixed(*((Fraction(1, 2), self.text([body] * n, state)) for n in (1, 2)))
        return self.table(piece[1], piece[2], state)

    def table(self, number, settings, state):
        table = self.tables[number] | settings
        counts = (1, 2) if table["times"] == "d2" else (table["times"],)
        share = Fraction(1, len(counts))
        ways = mixed(*((share, self.draw(number, table, n, NOTHING, state)) for n in counts))
        if not table["gate"]:
            return ways
        return mixed((Fraction(3, 4), ways), (Fraction(1, 4), self.piece(("entry", "axe"), state)))

    def draw(self, number, table, left, seen, state):
        taken = {row for deck, row in state[1] if deck == number}
        taken |= seen if table["duplicates"] != "allow" else NOTHING
        if not left or len(taken) == 3:
            return {state: 1}
        landings = []
        for face in range(1, (2 if "roll" in table else table["sides"]) + 1):
            total = min(face + table.get("modifier", 0), table["sides"])
            row = next(n for n, (_, high) in enumerate(table["ranges"]) if total <= high)
            while row in taken and table["duplicates"] == "next":
                row = (row + 1) % 3
            landings += [row] if row not in taken else []
        options = []
        for row, count in Counter(landings).items():
            drawn = state[1] | {(number, row)} if table["deck"] else state[1]
            for after, chance in self.text(table["rows"][row], (state[0], drawn)).items():
                rest = self.draw(number, table, left - 1, seen | {row}, after)
                options.append((chance * Fraction(count, len(landings)), rest))
        return mixed(*options) or {state: 1}


@pytest.mark.parametrize("seed", range(16))
def test_found_on_and_rolls_agree_with_playing_it_out(game, seed):
    random = Random(seed)
    tables = [invent(random, depth) for depth in range(3)]
    book = game(ENTRIES, "table: " + json.dumps([as_yaml(*each) for each in enumerate(tables)]))
    for number in range(3):
        ways = Player(tables).table(number, {}, (NOTHING, NOTHING))
        found = found_on(book, f"t{number}")
        sample = book.engine.ask("sample", target=f"salvage/table/t{number}", seed="s", count=300)
        for name in ("axe", "bow", "club"):
            chance = sum(p for (names, _), p in ways.items() if name in names)
            value, estimated = found.get(name, (0, False))
            assert not estimated or any(table["deck"] for table in tables)
            assert value == pytest.approx(chance, abs=0.05 if estimated else 1e-15)
            seen = dict(sample["entries"]).get(f"salvage/weapon/{name}", 0)
            assert fits(seen, sample["count"], chance)


@pytest.mark.parametrize("seed", range(8))
def test_a_deck_that_one_roll_goes_to_several_times_has_exact_odds(game, seed):
    random = Random(seed)
    deck = invent(random, 0) | {"deck": True}
    calls = [("call", 0, {}), ("call", 0, {"times": 2}), ("entry", "axe")]
    calls += [("gate", calls[0], ("entry", "club")), ("twice", calls[0], None)]
    rows = [[calls[0], random.choice(calls)], random.sample(calls, 2), [random.choice(calls)]]
    tables = [deck, invent(random, 0) | {"deck": False, "duplicates": "allow", "rows": rows}]
    book = game(ENTRIES, "table: " + json.dumps([as_yaml(*each) for each in enumerate(tables)]))
    ways = Player(tables).table(1, {}, (NOTHING, NOTHING))
    for name in ("axe", "bow", "club"):
        chance = sum(p for (names, _), p in ways.items() if name in names)
        assert found_on(book, "t1").get(name, (0, False)) == (pytest.approx(chance, 1e-14), False)


def test_a_row_named_by_its_number_is_gone_from_the_deck(game):
    deck = '{name: Deck, deck: true, rows: ["[[axe]]", "[[bow]]"]}'
    book = game(ENTRIES, f"table: [{deck}, {{name: Both, rows: ['{{deck(roll = 1)}} {{deck}}']}}]")
    assert found_on(book, "both")["bow"].value == 1


def test_cycles(game):
    book = game(
        ENTRIES,
        """
        table:
          - {name: Again, rows: ["[[axe]]", "[[bow]]", "{again}"]}
          - {name: Ping, rows: ["[[axe]]", "{pong}"]}
          - {name: Pong, rows: ["[[bow]]", Dust, "{ping}"]}
          - {name: Twice, rows: ["[[axe]]", Dust, "{twice} {twice}"]}
        """,
    )
    assert found_on(book, "again")["axe"].value == Fraction(1, 2)
    # p = 1/2 + p/6, and q = 1/6 + q/6.
    assert [c.value for c in found_on(book, "ping").values()] == [Fraction(3, 5), Fraction(1, 5)]
    # p = 1/3 + (2p - p²)/3
    assert found_on(book, "twice")["axe"] == (pytest.approx((sqrt(5) - 1) / 2), False)


def test_inputs_and_own_chances(game):
    book = game(
        ENTRIES,
        """
        table:
          - name: Kit
            inputs: {caste: [Soldier, Nomad], rich: yes/no}
            roll: d6
            ranges-by: caste
            rows:
              1-4 | 1: "[[axe]]"
              5-6 | 2-6: "{rich: {pockets} | [[bow]]}"
          - name: Pockets
            rows:
              - {text: "[[axe]]", chance: 10%}
              - {text: "[[axe]] [[club]]", chance: 1 in 2}
        """,
    )
    assert row_odds(book, "kit", caste="Nomad") == [Fraction(1, 6), Fraction(5, 6)]
    finds = book.facts.found_on["salvage/weapon/axe"]
    assert {str(find.case): find.chance.value for find in finds} == {
        "None": Fraction(11, 20),
        "Caste: Soldier, Rich: no": Fraction(4, 6),
        "Caste: Nomad, Rich: no": Fraction(1, 6),
        "Caste: Soldier, Rich: yes": Fraction(4, 6) + Fraction(2, 6) * Fraction(11, 20),
        "Caste: Nomad, Rich: yes": Fraction(1, 6) + Fraction(5, 6) * Fraction(11, 20),
    }


def test_costly_odds_are_estimated_and_the_table_still_rolls(game):
    rows = '{1-5050: "[[axe]]", 5051+: Dust}'
    book = game(ENTRIES, f"table: [{{name: Heap, roll: 100d100, rows: {rows}}}]")
    # The totals lie evenly around 5050.
    assert found_on(book, "heap")["axe"] == (pytest.approx(0.5, abs=0.05), True)
    assert book.roll("heap")["text"] in ("Axe", "Dust")


def test_a_table_that_rolls_itself_with_dice_that_rest_on_an_input(game):
    table = """
        table:
          - name: Again
            inputs: {luck: number}
            roll: d3
            rows: {1: "[[axe]]", 2: "[[bow]]", 3: "{again(roll = d3 + luck)}"}
        """
    half = (Fraction(1, 2), False)
    assert found_on(game(ENTRIES, table), "again") == {"axe": half, "bow": half}


def test_an_entry_that_is_picked_for_another_table_is_found(game):
    tables = """
        table:
          - {name: Rack, rows: ["{worn(what = pick(every weapon))}", Nothing]}
          - {name: Worn, inputs: {what: every weapon}, rows: ["A rusty {what}", "A fine {what}"]}
          - {name: Bench, rows: ["{worn}"], times: "count(pick(every weapon, 3))"}
        """
    made = game(ENTRIES, tables)
    weapons = ("axe", "bow", "club")
    assert found_on(made, "rack") == dict.fromkeys(weapons, (Fraction(1, 6), False))
    assert found_on(made, "bench") == dict.fromkeys(weapons, (1, True))
