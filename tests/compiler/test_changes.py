"""Steps that change cards, items and pools, and steps that ask."""

import json
import os
import pty
import subprocess
import sys
from fractions import Fraction

import pytest
from support import Game, rollbook, write_project

from rollbook.problems import Refusal

BOOK = """
title: B
kinds:
  armor:
    fields: {guard: number}
  curse: {}
"""
RULES = """
armor:
  - {name: Shield, guard: 2}
  - {name: Mail, guard: 5}
curse:
  - name: Rot
    effects:
      - take from might: 2
  - name: Shell
    effects:
      - add to worn: shield
procedure:
  - name: Hero
    steps:
      - health: 20
      - might: 10
      - curses: []
      - worn: "[shield, mail, shield]"
    sheet:
      curses: {list: every curse}
      worn: {list: every armor}
      guard: sum(worn.guard)
      health: {min: 0}
    card: {Health: "{health}", Might: "{might}", Guard: "{guard}", Curses: "{curses}"}
  - name: Rat
    steps: [health: 6]
    counters: [health]
  - name: Hit
    inputs: {target: saved rat}
    steps:
      - take from target.health: d6
      - down: target.health <= 0
    success: down
  - name: Flurry
    inputs: {target: saved rat}
    steps:
      - first: hit
      - second: hit
      - down: target.health <= 0
    success: down
    card: {Left: "{target.health}"}
  - name: Plague
    inputs: {party: every saved hero}
    steps:
      - add to party.curses: rot
      - take from party.health: 25
    card: {Might: "{party.might}"}
  - name: Acid
    inputs: {hero: saved hero}
    steps:
      - for each piece in hero.worn:
          - take from piece.guard: 1
    card: {Guard: "{hero.guard}"}
  - name: Block
    inputs: {hero: saved hero}
    steps:
      - ask piece: one of hero.worn
      - take from piece.guard: 1
    card: {Left: "{piece.guard}", Guards: "{hero.worn.guard}"}
  - name: Dare
    inputs:
      luck: {type: number, default: 3, min: 0, keep: true}
    steps:
      - rolled: d6
      - say: "You rolled {rolled}."
      - ask spent: {label: "Spend how much of {luck}?", min: 0, max: luck}
      - take from luck: spent
      - won: rolled + spent >= 6
      - if not won:
          - ask next: [Flee, Fight]
      - later: d1000
    success: won
    card: {Won: "{won}", Next: "{next}", Later: "{later}"}
  - name: Pray
    inputs:
      luck: {type: number, default: 3, keep: true}
    steps: [add to luck: d4]
  - name: Vigil
    inputs:
      luck: {type: number, default: 3, keep: true}
    steps:
      - take from luck: 1
      - prayer: pray
      - blessed: luck > 5
    success: blessed
    card: {Luck now: "{luck}"}
  - name: Outfit
    inputs: {hero: saved hero}
    steps:
      - add to hero.curses: shell
      - add to hero.worn: mail
    card: {Guard: "{hero.guard}"}
  - name: Dent
    inputs: {piece: every armor}
    steps: [take from piece.guard: 1]
  - name: Nest
    steps: [rats: rat(times = 2)]
  - name: Smoke
    inputs: {nest: saved nest}
    steps:
      - rats: nest.rats
      - take from rats.health: 1
  - name: Dig
    steps:
      - depth: 0
      - repeat 5 times or until not deeper:
          - add to depth: 1
          - ask deeper: yes/no
    card: {Depth: "{depth}"}
  - name: Scores
    steps:
      - might: d6
      - wits: d8
      - luck: d4
      - ask swap: swap two of might, wits and luck
      - strong: might > 6
    success: strong
    card: {Scores: "{might} {wits} {luck}"}
  - name: Mine
    steps: [shaft: dig]
    card: {Depth: "{shaft.depth}"}
"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    files = {"data/b/book.yml": BOOK, "data/b/rules.yml": RULES}
    return write_project(tmp_path_factory.mktemp("changes"), files)


@pytest.fixture(scope="module")
def book(root):
    return Game(root)


def changes(result):
    return [tuple(filter(None, change.values())) for change in result["changes"]]


def card(book, name):
    return book.roll(name)["value"]


def test_a_hit_takes_from_a_plain_counter(book):
    result = book.roll("hit", cards={"target": card(book, "rat")}, dice=[4])
    assert changes(result) == [("Rat, Health", "6", "2")]


def test_changes_by_other_procedures_add_up_and_are_told_once(book):
    result = book.roll("flurry", cards={"target": card(book, "rat")}, dice=[4, 1])
    assert (result["text"], changes(result)) == ("Left: 1", [("Rat, Health", "6", "1")])


def test_each_roll_starts_from_the_card_as_it_was_given(book):
    results = book.rolls("flurry", "ab", cards={"target": card(book, "rat")}, dice=[1, 1])
    assert [result["text"] for result in results] == ["Left: 4", "Left: 4"]


@pytest.mark.parametrize(("name", "chance"), [("hit", 1 / 6), ("flurry", 26 / 36)])
def test_odds_count_through_a_change(book, name, chance):
    found = book.chance(name, cards={"target": card(book, "rat")})
    assert found == {"chance": pytest.approx(chance), "exact": True}


def test_a_sheet_follows_its_rules_and_limits_for_each_of_a_party(book):
    party = [card(book, "hero") | {"member": id} for id in "ab"]
    result = book.roll("plague", cards={"party": party})
    assert result["text"] == "Might: 8, 8"
    gained, lost = ("Hero, Curses", "0", "1", "+ Rot"), ("Hero, Health", "20", "0")
    assert changes(result) == [gained, gained, lost, lost]


def test_each_piece_wears_on_its_own(book):
    hero = {"hero": card(book, "hero")}
    assert book.roll("acid", cards=hero)["text"] == "Guard: 6"
    result = book.roll("block", cards=hero, piece="Shield (2)")
    assert result["text"] == "Left: 1\nGuards: 2, 5, 1"
    assert changes(result) == [("Hero, Shield, Guard", "2", "1")]


def test_what_effects_add_to_a_list_is_not_doubled(book):
    guard = (2 + 5 + 2) + 2 + 5
    assert book.roll("outfit", cards={"hero": card(book, "hero")})["text"] == f"Guard: {guard}"


def test_a_change_that_could_not_be_stored_is_refused(book):
    with pytest.raises(Refusal, match="Rat is inside another card"):
        book.roll("smoke", cards={"nest": card(book, "nest") | {"member": "a"}})


def test_a_pool_is_shared_with_the_procedures_that_are_called(book):
    result = book.roll("vigil", dice=[4])
    assert (result["text"], changes(result)) == ("Luck now: 6", [("Luck", "3", "6")])
    assert result["memory"]["kept"] == {"b/luck": 6}
    assert book.chance("vigil")["chance"] == pytest.approx(1 / 4)


def test_an_entry_that_is_only_changed_is_loaded_with_the_procedure(book):
    assert "b/armor/mail" in book.facts.program.needs("b/procedure/dent")


def test_an_answer_rerolls_nothing(book):
    plain, answered = book.steps("dare", seed=5), book.steps("dare", seed=5, spent=2)
    assert (plain["spent"], answered["spent"], answered["luck"]) == (0, 2, 1)
    assert (plain["rolled"], plain["later"]) == (answered["rolled"], answered["later"])


@pytest.mark.parametrize(
    ("swap", "scores", "strong"),
    [("no", "1 2 3", 0), ("wits, might", "2 1 3", 2 / 8), ("Wits and Luck", "1 3 2", 0)],
)
def test_two_scores_are_swapped(book, swap, scores, strong):
    assert book.roll("scores", dice=[1, 2, 3], swap=swap)["text"] == f"Scores: {scores}"
    assert book.chance("scores", swap=swap)["chance"] == pytest.approx(strong)


def test_an_answer_keeps_to_its_bounds(book):
    with pytest.raises(Refusal, match="takes at most 3"):
        book.roll("dare", spent=4)
    assert book.roll("dare", luck=0, dice=[6])["answers"] == []


@pytest.mark.parametrize("name", ["dig", "mine"])
def test_a_question_that_repeats_is_answered_every_time_or_by_number(book, name):
    assert book.roll(name)["text"] == "Depth: 1"
    assert book.roll(name, deeper="yes")["text"] == "Depth: 5"
    assert book.roll(name, **{"deeper": "yes", "deeper.3": "no"})["text"] == "Depth: 3"


@pytest.mark.parametrize(("given", "spent"), [((), 0), (("--set", "spent=2"), 2)])
def test_odds_say_which_answers_they_assume(root, given, spent):
    odds = json.loads(rollbook(root, "odds", "dare", "--json", *given).stdout)
    assert Fraction(odds["rows"][0]["chance"]) == Fraction(1 + spent, 6)
    assert odds["assumes"] == [f"Spend how much of 3? {spent}"]


def test_with_no_terminal_the_default_is_taken_and_told(root):
    done = rollbook(root, "roll", "dare", "--dice", "2,7", "--set", "spent=1")
    assert done.stdout == "You rolled 2.\nWon: no\nNext: Flee\nLater: 7\nLuck: 3 → 2\n"
    assert "Assumed: Next: Flee" in done.stderr


def test_a_terminal_is_asked_until_the_answer_fits(root):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"9\n1\nfight\n2\n\n")
    command = [sys.executable, "-m", "rollbook", "roll", "dare", "--dice", "2", "-n2", "--json"]
    done = subprocess.run(
        command, cwd=root, stdin=terminal, stderr=terminal, stdout=subprocess.PIPE, timeout=120
    )
    asked = os.read(keyboard, 10_000).decode()
    os.close(keyboard)
    os.close(terminal)
    results = [json.loads(line) for line in done.stdout.splitlines()]
    answers = [[given["answer"] for given in result["answers"]] for result in results]
    assert answers == [["1", "Fight"], ["2", "Flee"]]
    assert asked.count("You rolled 2.") == 2
    assert "takes at most 3" in asked
    assert "Spend how much of 2?" in asked


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("take from target.helth: 1", 'has no part "helth"'),
        ("take from level.health: 1", "no card or item"),
        ("take from nobody.health: 1", 'is called "nobody"'),
        ("ask level: number", "is an input"),
        ("ask again: Go on?", "no type of question"),
        ("ask way: {type: [Up, Down], default: sideways}", 'is called "sideways"'),
    ],
)
def test_mistakes_are_found_at_build_time(tmp_path, step, message):
    inputs = "{target: saved rat, level: number}"
    more = f"  - name: X\n    inputs: {inputs}\n    steps:\n      - {step}\n"
    write_project(tmp_path, {"data/b/book.yml": BOOK, "data/b/rules.yml": RULES + more})
    [problem] = json.loads(rollbook(tmp_path, "check", "--json").stdout)
    assert message in problem["message"]


KEEPING = """
procedure:
  - {name: Spend, inputs: &luck {luck: {type: number, default: 3, keep: true}},
     steps: [take from luck: 1], card: {Left: "{luck}"}}
  - {name: Gamble, inputs: *luck, steps: [add to luck: 10, seen: between], card: {Seen: "{seen}"}}
table:
  - {name: Inner, inputs: *luck, rows: ["luck {luck}"]}
  - {name: Between, rows: ["{inner}"]}
  - {name: Outer, inputs: *luck, rows: ["{between}"]}
  - {name: Twice, inputs: *luck, rows: ["{spend}{spend}then {luck}, {between}"]}
"""


@pytest.mark.parametrize(
    ("name", "last_line", "told"),
    [
        ("gamble", "Seen: luck 17", [("Luck", "7", "17")]),
        ("outer", "luck 7", []),
        ("twice", "then 5, luck 5", [("Luck", "7", "5")]),
    ],
)
def test_tables_share_a_kept_input_with_all_that_is_under_way(tmp_path, name, last_line, told):
    files = {"data/b/book.yml": "title: B", "data/b/rules.yml": KEEPING}
    result = Game(write_project(tmp_path, files)).roll(name, luck=7)
    assert (result["text"].splitlines()[-1], changes(result)) == (last_line, told)
