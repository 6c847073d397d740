"""The forms that let rules be written once: several names, `this`, `per`, and shared rows."""

import pytest
from support import Game, write_project

from rollbook.problems import Refusal

BOOK = """
title: B
kinds:
  gift:
    fields: {gains: changes, bite: dice}
  score: {}
  beast:
    fields:
      level: number
      size: [Small, Huge]
      bonus: {is: ranks(level).bonus + 1}
      die: {type: dice, is: hit-dice(size)}
      health: {is: level x hit-dice(size)}
  pet: {like: beast}
"""
RULES = """
score: [{name: Might}, {name: Wits}]
beast: [{name: Rat, level: 0, size: Small}, {name: Wyrm, level: 13, size: Huge}]
pet: [{name: Pup, level: 5}]
gift:
  - name: Horns
    gains: -d4 wits per horn, +2kg weight per horn, +5 might if sharp (at best, or so)
    bite: d4
    effects:
      - let horns: d3
      - let sharp: horns = 3
      - add to fangs: this
  - {name: Tusks, variant-of: horns, bite: d12}
  - name: Maw
    bite: d6
    effects:
      - set this.bite: {text: 2d8}
      - add to fangs: this
table:
  - name: Ranks
    inputs: {level: number}
    lookup: level
    columns: [Bonus, Title]
    rows: {1-4: [+2, Pup], 5-8: [+3, Elder], each 4 above: [+1, "-"]}
  - {name: Hit Dice, lookup: Size, rows: {Small: d6, Huge: d12}}
procedure:
  - name: Hero
    inputs: {best: every score, gift: {type: every gift, optional: true}}
    steps:
      - might, wits: d20
      - add to field(best): 100
      - weight: 70
      - gifts: [gift]
    sheet:
      gifts: {list: every gift}
      might, wits: {min: 2}
      fangs: []
      attacks:
        for each one in [1]:
          name: {text: Fist}
          dice: 1
        for each fang in fangs:
          dice: fang.bite
        damage: dice + 2
        line: {text: "{name} {damage}"}
    card:
      Scores: [Might, Wits]
      Attacks: "{attacks}"
  - name: Strike
    inputs:
      hero: {type: saved hero, default: hero(gift = maw)}
      attack: one of hero.attacks
    card: {With: "{attack.name}"}
  - name: Wait
    inputs: {wanted: number}
    steps:
      - repeat until face = wanted:
          - face: d6
"""


def game(folder, book=BOOK, rules=RULES):
    return Game(write_project(folder, {"data/b/book.yml": book, "data/b/rules.yml": rules}))


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return game(tmp_path_factory.mktemp("forms"))


def test_several_names_are_each_rolled_and_one_is_changed_through_a_value(plain):
    text = plain.roll("hero", best="wits", dice=[1, 7])["text"]
    assert text == "Scores\n  Might: 2\n  Wits: 107\nAttacks: Fist 3"


@pytest.mark.parametrize(
    ("gift", "dice", "numbers", "attack"),
    [
        ("horns", [2, 1, 4], (110, 20 - 5, 74), "Horns d4+2"),
        ("tusks", [3, 1, 1, 2], (115, 20 - 4, 76), "Tusks d12+2"),
        ("maw", [], (110, 20, 70), "Maw 2d8+2"),
    ],
)
def test_changes_by_the_piece_and_an_entry_as_its_own_attack(plain, gift, dice, numbers, attack):
    result = plain.roll("hero", gift=gift, dice=[10, 20, *dice])
    assert tuple(result["value"]["steps"][name] for name in ("might", "wits", "weight")) == numbers
    assert result["text"].endswith(f"Fist 3, {attack}")


def test_an_item_is_picked_by_its_name(plain):
    assert plain.roll("strike", attack="maw")["text"] == "With: Maw"
    with pytest.raises(Refusal, match='one of Fist, Maw, not "claw"'):
        plain.roll("strike", attack="claw")


def test_a_repeat_that_cannot_end_is_refused(plain):
    assert plain.steps("wait", wanted=4)["face"] == 4
    with pytest.raises(Refusal, match="no end"):
        plain.roll("wait", wanted=7)


def test_a_field_looks_up_a_table(plain):
    beasts = (plain.facts.project.things[f"b/beast/{id}"].values for id in ("rat", "wyrm"))
    found = [[values[id].typed for id in ("bonus", "die", "health")] for values in beasts]
    assert found == [["3", "d6", "0"], [str(3 + 2 + 1), "d12", "84.5"]]


def test_a_kind_has_the_fields_of_one_that_it_is_like(plain):
    values = plain.facts.project.things["b/pet/pup"].values
    # With no size, it has nothing that is looked up by size.
    assert {id: cell.typed for id, cell in values.items()} == {"level": "5", "bonus": "4"}


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("{name: Wits}]", "{name: Wits}, {name: Luck}]", 'no step has set "luck"'),
        ("[Might, Wits]", "[Might, Wist]", "did you mean wits"),
        ("      fangs: []", "      fangs: []\n      wits: {min: 1}", 'has "wits" twice'),
        ("wits per horn", "wits per hoof", '"hoof"'),
        ("Huge: d12}", "Vast: d12}", '"Hit Dice" has no row for Huge'),
        ("- name: Ranks", "- name: Ranks\n    gm: true", 'give away the secret "Ranks"'),
    ],
)
def test_mistakes(tmp_path, old, new, said):
    problems = game(tmp_path, rules=RULES.replace(old, new)).compiled.problems
    assert any(said in str(problem) for problem in problems), [*map(str, problems)]
