"""A procedure's steps as its page words them."""

import pytest
from support import Game, write_project

from rollbook.lang.operators import OPERATORS
from rollbook.render.pages.steps import outline
from rollbook.render.text.wording import Wording
from rollbook.render.words import load_words

STEPS = {
    "health: 10 + d10": "Health: 10+d10",
    "gear: []": "Gear: none",
    "add to health: (hit-dice)d6": "Add hit dice rolls of d6 to health.",
    "take from health: max(1, hit-dice - 2) * 2": (
        "Take (the highest of 1 and hit dice − 2) × 2 from health."
    ),
    "half: floor((health + 1) / 2)": "Half: (health + 1) ÷ 2, rounded down",
    "finds: locker(times = 2)": "Finds: a roll on Locker (2 times)",
    "foe: pick(every foe where level <= hit-dice)": (
        "Foe: a random pick from every foe where its level is at most hit dice"
    ),
    "loot: roll(foe.loot)": "Loot: a roll on foe’s loot",
    "if not known(loot) or (origin = wastes and 25%): [stop: Nothing]": (
        "If loot is not given or (origin is “Wastes” and a chance of 25% comes up): > "
        "Stop here: Nothing"
    ),
    "else: [say: '{known(foe.level): Level {foe.level}}']": (
        "Otherwise: > Note: (Level foe’s level, if foe’s level is given)"
    ),
    "repeat 100 times or until not (foe among gear): [foe: rat]": (
        "Do this until foe is not among gear: > Foe: Rat"
    ),
    "repeat 3 times or until health > 9: [add to health: 1]": (
        "Do this until health is more than 9, at most 3 times: > Add 1 to health."
    ),
    "for each find in finds: [apply: find]": "For each find in finds: > Apply the effects of find.",
    "take from rival.health: 2": "Take 2 from rival’s health.",
    "dv, wits: d6": "DV, Wits: d6",
    "add to dv: foe.xp + rival.hp": "Add foe’s XP + rival’s Hit points to DV.",
    "hp: rival.hp + 1": "Hp: rival’s Hit points + 1",
    "say: 'Now {dv}.'": "Note: Now DV.",
    "repeat until wits > 3: [wits: d6]": "Do this until wits is more than 3: > Wits: d6",
    "add to field(gift): 1": "Add 1 to the values for gift.",
    "apply to rival for 2 rounds: foe": "Give rival the condition foe. Rounds: 2.",
    "ask plan: {type: [Fight, Flee], label: What now?}": "Plan: Decide: What now? (Fight or Flee)",
}
BOOK = """
title: Hunt
kinds: {foe: {fields: {level: number, loot: link to table, xp: {type: number, label: XP}}}}
"""
DATA = """
foe: [{name: Rat, level: 1, loot: locker}]
table: [{name: Locker, rows: [Rag]}]
procedure:
  - {name: Rival, steps: [health: 5, hp: 1], card: {Hit points: "{hp}"}}
  - name: Hunt
    inputs: {hit-dice: number, origin: [Vault, Wastes], rival: saved rival, gift: [Wits, Health]}
    card: {DV (to hit): '{dv}'}
    steps:
""" + "".join(f"      - {step}\n" for step in STEPS)


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    files = {"data/hunt/book.yml": BOOK, "data/hunt/all.yml": DATA}
    return write_project(tmp_path_factory.mktemp("hunt"), files)


def worded(root, **own_words):
    project, words = Game(root).facts.project, load_words(root)
    words.update(own_words)
    wording = Wording(project, words)

    def line(each):
        own = f"{each.lead}: " * bool(each.lead) + wording.plain(each.text)
        return " > ".join([own, *map(line, each.inner)])

    return [*map(line, outline(project.things["hunt/procedure/hunt"], wording.phrases))]


def test_each_step_reads_as_a_sentence(root):
    assert worded(root) == [*STEPS.values()]


def test_a_translation_can_turn_a_sentence_round(root):
    lines = worded(root, **{"step-add": "{name} *um* {value} erhöhen", "phrase-dice": "{a} × {b}"})
    assert lines[2] == "health *um* hit dice × d6 erhöhen"


def test_each_function_has_its_words(root):
    named = {name for name in OPERATORS if name.isalpha()} - {"neg", "list", "shown"}
    assert {f"phrase-{name}" for name in named} <= load_words(root).keys()


def test_a_space_parts_a_table_from_what_it_is_rolled_with(tmp_path):
    data = "table: [{name: Locker, rows: [Rag]}, {name: Room, rows: ['{locker(times = 2)}']}]"
    files = {"data/hunt/book.yml": "title: Hunt", "data/hunt/a.yml": data}
    project = Game(root := write_project(tmp_path, files)).facts.project
    [row] = project.things["hunt/table/room"].rows
    assert Wording(project, load_words(root)).plain(row.cells[0].text) == "Locker (2 times)"
