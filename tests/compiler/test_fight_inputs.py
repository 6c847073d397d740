"""Inputs that take one of several sorts of card, or an item of a card's list."""

import pytest
from support import Game, write_project

RULES = """
procedure:
  - {name: Hero, steps: [{blows: "[3, 5]"}]}
  - {name: Thug, steps: [{blows: "[2]"}]}
  - name: Hit
    combat: action
    inputs: {who: saved hero or thug, blow: one of who.blows}
    card: {Deals: "{blow}"}
"""


def game(root, rules=RULES):
    return Game(write_project(root, {"data/b/book.yml": "title: B", "data/b/rules.yml": rules}))


def test_the_first_item_of_the_card_is_the_default(tmp_path):
    book = game(tmp_path)
    assert book.roll("hit")["text"] == "Deals: 3"
    assert book.roll("hit", cards={"who": book.roll("thug")["value"]})["text"] == "Deals: 2"


def test_a_procedure_can_have_or_in_its_name(tmp_path):
    rules = RULES.replace("name: Hero", "name: Hero or Thug").replace("name: Thug", "name: Cur")
    assert game(tmp_path, rules).roll("hit")["text"] == "Deals: 3"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("or thug", "or thugg", 'no procedure is called "thugg"'),
        ("who.blows", "faces(2d6)", "a list on the card of an earlier"),
        ("who: saved hero or thug, blow: one of who.blows", "blow: number", "who acts"),
    ],
)
def test_mistakes(tmp_path, old, new, message):
    [problem] = game(tmp_path, RULES.replace(old, new)).compiled.problems
    assert message in str(problem)
