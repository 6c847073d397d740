"""Attacks in The Mutant Epoch. Expected figures are worked out from the printed rules."""

import re
import shutil

import pytest
from ruamel.yaml import YAML
from support import ROOT, Game, write_project

ATTACK, STRIKE, COMBATANT, CHARACTER = (
    f"mutant-epoch/procedure/{id}" for id in ("attack", "strike-roll", "combatant", "character")
)


@pytest.fixture(scope="module")
def duel(books):
    """The garnock strikes on 01-80 for 3d20+18. The brute has DV -30 and 46 endurance."""
    garnock, brute = (
        books.roll(COMBATANT, creature=id)["value"] for id in ("garnock", "brute-skullock")
    )
    return {"attacker": garnock, "target": brute}


@pytest.mark.parametrize(
    ("sv", "dv", "chance"), [(60, -15, 0.45), (10, -40, 0.05), (140, 0, 0.95), (50, 4, 0.54)]
)
def test_strike_chance(books, sv, dv, chance):
    odds = books.chance(STRIKE, strike_value=sv, defense_value=dv)
    assert odds["exact"]
    assert odds["chance"] == pytest.approx(chance)


def test_every_situation_can_be_chosen_and_counts(books):
    [situation] = [i for i in books.facts.project.things[STRIKE].inputs if i.id == "situation"]
    melee = [40, 30, 80, 40, 15, 10, 20, -10, -20, -25, -10, -20, -10]
    missile = [40, 30, -40, -30, -20, -25, -10, -20, -15, -15, 0, -20, -40, 60, 40, 15]
    shooter = [-10, -10, -15, -20, -10, 0]
    needed = [books.steps(STRIKE, situation=each)["needed"] for each in situation.choices]
    assert needed == [50 + modifier for modifier in melee + missile + shooter]


@pytest.mark.parametrize(
    ("options", "chance"), [({}, 0.5), ({"long_range": "yes"}, 0.1), ({"modifier": 15}, 0.65)]
)
def test_attack_chance(books, duel, options, chance):
    assert books.chance(ATTACK, cards=duel, **options)["chance"] == pytest.approx(chance)


@pytest.mark.parametrize(
    ("dice", "options", "endurance", "stun"),
    [
        ([50, 1, 2, 3], {}, 46 - 24, 0),
        ([51], {}, 46, 0),
        ([50, 1, 2, 3], {"stunning": "yes"}, 46, 24),
        ([10, 1, 2, 4], {"long_range": "yes"}, 46 - 12, 0),
        ([1, 1, 1, 2, 3], {}, 46 - 2 * 24, 0),
        ([1, 3, 1, 2, 3], {}, 46 - 78 - 24, 0),
        ([1, 9], {}, 46 - 2 * 78, 0),
    ],
)
def test_damage_comes_off_the_target(books, duel, dice, options, endurance, stun):
    target = books.steps(ATTACK, cards=duel, dice=dice, **options)["target"]["steps"]
    assert (target["current-endurance"], target["stun"]) == (endurance, stun)


def conditions(card):
    return [(it["label"], it["rounds"]) for it in card["stored"]["adjustments"]]


def test_a_critical_strike_stuns_and_a_second_one_does_not_stack(books, duel):
    once = books.steps(ATTACK, cards=duel, dice=[1, 7, 3])["target"]
    twice = books.steps(ATTACK, cards=duel | {"target": once}, dice=[1, 8, 5])["target"]
    # The round in which it happens counts too.
    assert (conditions(once), conditions(twice)) == ([("Stunned", 4)], [("Stunned", 6)])
    assert once["steps"]["dv"] == twice["steps"]["dv"] == -30 + 30


@pytest.mark.parametrize(
    ("face", "left", "sv", "worse_dv"),
    [
        (1, [("Off Balance", 2)], 80 - 20, 0),
        (3, [("Delay", 2)], 80, 0),
        (5, [("Long Delay", 3)], 80, 0),
        (7, [], 80, 0),
        (10, [("Exposed", 2)], 80, 20),
    ],
)
def test_a_fumble_marks_the_attacker(books, duel, face, left, sv, worse_dv):
    card = books.steps(ATTACK, cards=duel, dice=[100, face])["attacker"]
    dv = duel["attacker"]["steps"]["dv"] + worse_dv
    assert (conditions(card), card["steps"]["sv"], card["steps"]["dv"]) == (left, sv, dv)


def test_a_fumble(books):
    disaster = books.roll(STRIKE, strike_value=150, dice=[100, 10])["text"]
    assert all(word in disaster for word in ("Miss", "Mishap", "Exposed"))
    assert "-20 SV. Rounds: 1." in books.roll(STRIKE, dice=[100, 1])["text"]
    assert "Rounds: 2." in books.roll(STRIKE, dice=[100, 5])["text"]


def test_every_attack_of_every_stat_block_can_strike_critically(books):
    for key in books.facts.project.things[COMBATANT].inputs[0].entries.keys:
        attacker = books.roll(COMBATANT, creature=key)["value"]
        assert attacker["steps"]["attacks"], key
        for attack in attacker["steps"]["attacks"]:
            steps = books.steps(ATTACK, cards={"attacker": attacker, "attack": attack}, dice=[1, 3])
            assert steps["total"] >= 2 * steps["damage"], key


@pytest.mark.parametrize(
    ("creature", "dv", "endurance", "attacks"),
    [
        ("krush", -31, 64, [(65, "2d20"), (60, "d20+16")]),
        ("kane", -58, 77, [(85, "d20"), (73, "d20+20"), (88, "2d6+13")]),
        ("boss-gus", -35, 62, [(68, "d20"), (56, "d20+6")]),
        ("sawndraa", -39, 44, [(81, "2d10+16")]),
        ("glowmax", -12, 88, [(80, "d20"), (72, "d20+14")]),
        ("brown-and-white-dog", -10, 62, [(60, "d12")]),
        ("shelled-tendril-skullock", -40, 46, [(60, "d12"), (50, "2d6")]),
        ("light-combot", -25, 40, [(80, "2d20+10"), (62, "d12+12")]),
    ],
)
def test_a_stat_block_fights_as_printed(books, creature, dv, endurance, attacks):
    steps = books.steps(COMBATANT, creature=creature)
    shown = [re.search(r"SV 01-(\d+), ([\dd+]+)", words(row)) for row in steps["attacks"]]
    assert (steps["dv"], steps["endurance"]) == (dv, endurance)
    assert [(int(found[1]), found[2]) for found in shown] == attacks


def test_no_fixed_mutation_or_implant_counts_twice(books):
    """Only what a stat block rolls may change its printed numbers."""
    blocks = [
        entry
        for path in (ROOT / "data/mutant-epoch").rglob("*.yml")
        for kind in ("creature", "person")
        for entry in YAML(typ="base").load(path).get(kind, [])
    ]
    for entry in blocks:
        body = entry.get("mutations", "") + entry.get("implants", "")
        if "[[" in body and "{" not in body and "dv" in entry:
            dv = books.steps(COMBATANT, creature=entry["name"])["dv"]
            assert dv == int(entry["dv"].split()[0]), entry["name"]


@pytest.mark.parametrize(
    ("creature", "attack", "dice", "endurance", "stun"),
    [
        ("krush", 0, [9, 3, 4], 46, 7),
        ("krush", 1, [9, 3], 46 - 19, 0),
        ("black-dog", 1, [9, 5], 46, 5),
    ],
)
def test_a_stun_attack_only_stuns(books, duel, creature, attack, dice, endurance, stun):
    attacker = books.roll(COMBATANT, creature=creature)["value"]
    cards = duel | {"attacker": attacker, "attack": attacker["steps"]["attacks"][attack]}
    target = books.steps(ATTACK, cards=cards, dice=dice)["target"]["steps"]
    assert (target["current-endurance"], target["stun"]) == (endurance, stun)


def test_a_characters_stun_attacks(books):
    rolled = books.rolls(CHARACTER, range(60, 100))  # 96 has a stun pistol for an arm
    heroes = [result["value"]["steps"] for result in rolled]
    rows = {words(row): row for hero in heroes for row in hero["attacks"]}
    stunning = {line.split(":")[0] for line, row in rows.items() if stuns(row)}
    assert stunning == {"Stun Ray", "Paralysis Tendrils", "Weapon Arm"}
    assert all(stuns(row) == ("stun" in line) for line, row in rows.items())


def test_an_alligator_has_its_own_tendrils_and_pincers(books):
    cards = "\n".join(
        result["text"] for result in books.rolls(COMBATANT, range(150), creature="mutant-alligator")
    )
    assert set(re.findall(r"Tendrils \((\d+)\)", cards)) <= {"1", "2", "3", "4"}
    assert "Crab Pincers (" in cards and "Paralysis Tendrils: SV" in cards
    assert not re.search(r"Tendrils: \d|Human arms|Regeneration: heals \d+ more", cards)


# Strips a character of all that was rolled, so that its SV is 50 and it has one weapon.
PLAIN = """
procedure:
  - name: Plain
    inputs:
      hero: saved character
      strength: {type: number, default: 25}
      arm: every weapon
      brawling: number
      knives: number
      expertise: number
    steps:
      - set hero.mutations: []
      - set hero.implants: []
      - set hero.skills: []
      - add to hero.skills: skill/brawling for each point in numbers(brawling)
      - add to hero.skills: skill/knife-fighter for each point in numbers(knives)
      - add to hero.skills: skill/weapons-expert for each point in numbers(expertise)
      - set hero.expert-weapons: [arm]
      - set hero.weapons: [arm]
      - set hero.accuracy: 25
      - set hero.strength: strength
      - say: Done
"""


@pytest.fixture(scope="module")
def armory(tmp_path_factory):
    root = write_project(tmp_path_factory.mktemp("armory"), {"data/mutant-epoch/plain.yml": PLAIN})
    for folder in ("data/mutant-epoch", "content/mutant-epoch"):
        shutil.copytree(ROOT / folder, root / folder, dirs_exist_ok=True)
    return Game(root)


@pytest.mark.parametrize(
    ("kit", "attack", "sv", "faces", "damage"),
    [
        ({"arm": "saber", "strength": 19}, "Saber", 30, [10], 12),
        ({"arm": "saber", "strength": 19}, "Saber in two hands", 50, [10], 12),
        ({"arm": "saber", "strength": 20}, "Saber", 50, [10], 12),
        ({"arm": "battle-axe", "strength": 24}, "Battle Axe in two hands", 54, [], None),
        ({"arm": "great-sword", "strength": 33}, "Great Sword", 35, [], None),
        ({"arm": "huge-rock", "strength": 34}, "Huge Rock", 54, [], None),
        ({"arm": "knife", "knives": 1, "expertise": 2}, "Knife", 58, [5], 5 + 2 + 4),
        ({"arm": "club", "brawling": 4}, "Punch", 59, [3, 5], 3 + 5 + 2),
    ],
)
def test_grip_strength_and_skill(armory, kit, attack, sv, faces, damage):
    hero = armory.steps("plain", **kit)["hero"]
    rows = hero["steps"]["attacks"]
    [row] = [row for row in rows if words(row).startswith(f"{attack}:")]
    cards = {"attacker": hero, "attack": row}
    assert armory.chance(ATTACK, cards=cards)["chance"] == pytest.approx(sv / 100)
    if damage:
        assert armory.steps(ATTACK, cards=cards, dice=[9, *faces])["total"] == damage


@pytest.mark.parametrize(("face", "damage"), [(1, 2 * 6), (3, 21 + 6), (5, 21), (9, 2 * 21)])
def test_a_critical_strike_with_a_spear(armory, face, damage):
    hero = armory.steps("plain", arm="spear")["hero"]
    [row] = [row for row in hero["steps"]["attacks"] if words(row).startswith("Spear:")]
    cards = {"attacker": hero, "attack": row}
    assert armory.steps(ATTACK, cards=cards, dice=[1, face, 5])["total"] == damage


def words(row):
    return "".join(
        part if isinstance(part, str) else part.get("label") or part.get("dice", "")
        for part in row["parts"]
    )


def stuns(row):
    return row["cells"]["stuns"]["value"]
