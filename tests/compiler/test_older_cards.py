"""A card that was saved before its procedure had a sheet."""

from support import Game, write_project

BOOK = """
title: B
kinds:
  implant: {fields: {maker: text}}
"""
BEFORE = """
implant: [{name: Claw}, {name: Gun Arm}]
procedure:
  - name: Robot
    steps: [implants: "[implant/claw, implant/gun-arm]", health: 9]
    card: {Health: "{health}"}
"""
AFTER = """
implant:
  - name: Claw
    effects: [add to details: {text: Sharp}]
  - name: Gun Arm
    effects: [add to details: {text: "Range {d1000}"}]
procedure:
  - name: Robot
    steps: [implants: "[implant/claw, implant/gun-arm]", health: 9]
    sheet:
      implants: {list: every implant}
      details: []
    card: {Health: "{health}", Details: "{details}"}
  - name: Dent
    inputs: {who: saved robot}
    steps: [take from who.health: 1]
    card: {Left: "{who.health}", Details: "{who.details}"}
"""


def game(root, rules):
    return Game(write_project(root, {"data/b/book.yml": BOOK, "data/b/rules.yml": rules}))


def test_it_gains_what_its_entries_always_give_but_nothing_that_was_never_rolled(tmp_path):
    robot = game(tmp_path / "before", BEFORE).roll("robot")["value"]
    dented = game(tmp_path / "after", AFTER).roll("dent", cards={"who": robot})
    assert dented["text"] == "Left: 8\nDetails: Sharp"
