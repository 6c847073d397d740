"""The cards of procedures."""

import pytest
from support import Game, write_project

DATA = """
    table:
      - {name: Extra, rows: [+d4+1]}
    procedure:
      - name: Sheet
        steps:
          - bonus: 3
        card:
          Signed: "d6 {signed(bonus)}"
          Added: "d6+{bonus}"
          Dice: "d6 {extra}"
          Apart: "d6 {bonus} times"
          Inline: {One: "{bonus}", Two: "{bonus + 1}"}
      - name: Bare
        steps:
          - hit-points: 2 + 3
    """


@pytest.fixture
def game(tmp_path):
    return Game(write_project(tmp_path, {"data/b/book.yml": "title: B", "data/b/a.yml": DATA}))


def test_a_rolled_bonus_joins_the_dice_before_it(game):
    dice = [line["parts"][0] for line in game.roll("sheet")["value"]["lines"][:4]]
    assert [part["dice"] for part in dice] == ["d6+3", "d6+3", "d6+d4+1", "d6"]
    totals = [dict(game.engine.ask("distribution", expr=part["expr"])["chances"]) for part in dice]
    assert [(min(odds), max(odds)) for odds in totals] == [(4, 9), (4, 9), (3, 11), (1, 6)]


def test_a_section_can_stand_on_one_line(game):
    lines = game.roll("sheet")["value"]["lines"][4:]
    assert [(line["section"], line["parts"]) for line in lines] == [
        ("Inline", ["3"]),
        ("Inline", ["4"]),
    ]


def test_without_a_card_the_steps_are_shown(game):
    assert game.roll("bare")["text"] == "Hit points: 5"
