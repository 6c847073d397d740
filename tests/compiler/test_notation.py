"""A book's own notation."""

from collections import Counter
from fractions import Fraction

import pytest

from rollbook.lang.markup import Die

BOOK = """
title: Salvage
text: Roll d4+d4.
notation:
  dX+dY: max(dX, dY)
  +N to hit: d20+N
  XkY: Xd10khY
kinds:
  weapon:
    fields: {damage: dice, attack: dice, remark: text}
"""
RULES = """
weapon:
  - {name: Knives, damage: d8+d8, attack: +7 to hit, remark: Up to 1d6 + 1D8 a turn}
table:
  - {name: Wounds, rows: ["Take d8+d8+1, or 2d6+d8, at -1 to hit, or 3k2"]}
"""


@pytest.fixture(scope="module")
def things(game):
    files = {
        "data/salvage/book.yml": BOOK,
        "content/salvage/fights.md": "# Fights\n\nBite (d8+d8)",
        "data/raid/book.yml": "title: Raid\nextends: salvage\ntext: Bite (d8+d8)",
        "data/other/book.yml": "title: Other\ntext: Bite (d8+d8), +7 to hit",
    }
    made = game(RULES, **files)
    assert not made.compiled.problems
    return made


def faces(made, name, rolls=300):
    return Counter(result["total"] for result in made.rolls(name, range(rolls), brief=True))


def buttons(text):
    return {piece.source: piece.expr for piece in text if isinstance(piece, Die)}


def mean(expr):
    from rollbook.resolve.outcomes import Outcomes

    return sum(total * chance for total, chance in Outcomes({}, {}).of(expr).items())


def test_it_holds_in_chapters_texts_and_fields(things):
    by_key = things.facts.project.things
    knives, row = by_key["salvage/weapon/knives"], by_key["salvage/table/wounds"].rows[0]
    assert mean(buttons(by_key["salvage/page/fights"].text)["d8+d8"]) == Fraction(93, 16)
    assert mean(buttons(by_key["salvage/~book/salvage"].text)["d4+d4"]) == Fraction(25, 8)
    assert mean(knives.values["damage"].value) == Fraction(93, 16)
    assert mean(knives.values["attack"].value) == Fraction(35, 2)
    assert list(buttons(knives.values["remark"].text)) == ["1d6 + 1D8"]
    assert {label: mean(expr) for label, expr in buttons(row.cells[0].text).items()} == {
        "d8+d8+1": Fraction(109, 16),
        "2d6+d8": Fraction(23, 2),
        "-1 to hit": Fraction(19, 2),
        "3k2": Fraction(33, 2) - Fraction(sum(n**3 for n in range(1, 11)), 1000),
    }


def test_an_extension_has_it_and_other_books_do_not(things):
    by_key = things.facts.project.things
    assert mean(buttons(by_key["raid/~book/raid"].text)["d8+d8"]) == Fraction(93, 16)
    other = buttons(by_key["other/~book/other"].text)
    assert list(other) == ["d8+d8"] and mean(other["d8+d8"]) == 9


def test_between_braces_plus_still_adds(things):
    assert max(faces(things, "d8+d8")) > 8


def test_keeping_the_higher_goes_on_through_more_dice(game):
    made = game("weapon: [{name: Fan, text: d4+d4 + 1d4+2d6}]", **{"data/salvage/book.yml": BOOK})
    (expr,) = buttons(made.facts.project.things["salvage/weapon/fan"].text).values()
    assert mean(expr) == 4 - Fraction(1 + 8 + 27, 64) + 7


@pytest.mark.parametrize(
    ("line", "code", "said"),
    [
        ("+N to hit: d20", "bad-notation", "does not use N"),
        ("+N to hit: d20+X", "bad-notation", "does not use N"),
        ("save: d20+X", "bad-notation", '"save" has no X'),
        ("N: d20+N", "bad-notation", "plain numbers"),
        ("XY hits: XdY", "bad-notation", "something between them"),
        ("+N to hit: N+1", "bad-notation", "no roll of dice"),
        ("+N to hit: d20+N+level", "bad-notation", "cannot read"),
        ("dX+dY: keep the higher of X and Y", "bad-notation", "cannot read"),
        ("N luck: d20 > N", "bad-notation", "no roll of dice"),
        ("luck: d0", "bad-dice", "at least one side"),
    ],
)
def test_mistakes(game, line, code, said):
    book = f"title: Salvage\nnotation:\n  {line}\n"
    (problem,) = game("", **{"data/salvage/book.yml": book}).compiled.problems
    assert (problem.code, problem.place.line) == (code, 2) and said in problem.message


def test_a_bonus_that_rolls_still_counts_as_its_number(game):
    book = "title: S\nnotation: {+N: d20+N}\nkinds: {imp: {fields: {might: number, bite: dice}}}"
    made = game("imp: [{name: Gob, might: +3, bite: +3}]", **{"data/salvage/book.yml": book})
    values = made.facts.project.things["salvage/imp/gob"].values
    assert (mean(values["might"].value), mean(values["bite"].value)) == (3, Fraction(27, 2))
    assert mean(buttons(values["might"].text)["+3"]) == Fraction(27, 2)
