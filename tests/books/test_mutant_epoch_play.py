"""The Mutant Epoch at the table. Expected figures are worked out from the printed rules."""

import pytest
from ruamel.yaml import YAML
from support import ROOT

ENCOUNTER = "mutant-epoch/procedure/encounter"
HAZARD = "mutant-epoch/procedure/hazard-check"
CREATURES = {  # least and most endurance
    "aberrant-rat": (21, 30),
    "mutant-alligator": (32, 70),
    "blood-flyer": (5, 8),
    "garnock": (201, 300),
    "hydra-worm": (50, 50),
    "mutant-dog": (16, 25),
    "reptilius": (13, 24),
    "rubble-spider": (11, 30),
    "skullock": (11, 30),
    "winged-slasher": (51, 70),
    "commoner-child": (2, 12),
    "militia-officer": (46, 65),
    "scavenger": (26, 45),
}


def own(name):
    return name if "/" in name else f"mutant-epoch/procedure/{name}"


def exact(books, name, **settings):
    odds = books.chance(own(name), **settings)
    assert odds["exact"]
    return pytest.approx(odds["chance"])


def data(path):
    return YAML(typ="base").load(ROOT / "data/mutant-epoch" / path)


def points(skill, count):
    return [{"type": "entry", "key": f"mutant-epoch/skill/{skill}", "name": skill}] * count


@pytest.fixture(scope="module")
def character(books):
    """Makes a saved character with plain numbers, changed as asked."""
    card = books.roll(own("character"))["value"]
    traits = ["endurance", "strength", "agility", "accuracy", "perception", "willpower"]
    plain = dict.fromkeys([*traits, "current-endurance"], 25) | {"skills": []}
    plain |= {"sv": 50, "dv": 0, "stun": 0, "damage-bonus": 0, "expert-weapons": [], "weapons": []}

    def make(**changes):
        changes = {key.replace("_", "-"): value for key, value in changes.items()}
        return card | {"steps": card["steps"] | plain | changes}

    return make


@pytest.mark.parametrize(
    ("value", "kind", "chance"),
    [(0, "A", 0.1), (4, "E", 0.07), (25, "B", 0.52), (26, "B", 0.61), (115, "C", 0.96)],
)
def test_hazard_check_chance(books, value, kind, chance):
    assert exact(books, HAZARD, trait_value=value, hazard_type=kind) == chance


def test_hazard_check_with_tries(books):
    assert exact(books, HAZARD, trait_value=25, hazard_type="E", tries=3) == 1 - 0.67**3
    steps = books.steps(HAZARD, trait_value=25, tries=3, dice=[61, 60])
    assert (steps["passed"], steps["tries-used"]) == (True, 2)


@pytest.mark.parametrize(
    "trait",
    ["strength", "agility", "accuracy", "intelligence", "perception", "willpower", "appearance"],
)
def test_hazard_check_reads_the_chosen_trait(books, character, trait):
    who = character(**{"intelligence": 25, "appearance": 25, trait: 90})
    assert exact(books, HAZARD, cards={"who": who}, tested=trait) == 0.97


def test_hazard_check_uses_current_values(books, character):
    hurt = character(endurance=60, current_endurance=20, stun=12)
    assert exact(books, HAZARD, cards={"who": hurt}, tested="endurance") == 0.4
    fallen = character(agility=90, current_endurance=0)
    assert exact(books, HAZARD, cards={"who": fallen}, tested="agility") == 0.1


@pytest.mark.parametrize(
    ("traits", "left", "stun", "state"),
    [
        ((56, 25), 10, 16, "Stunned"),  # the book's example
        ((56, 25), 10, 9, "Still in action"),
        ((56, 25), -2, 0, "Conscious"),
        ((56, 25), -3, 0, "Stable"),
        ((56, 25), -7, 30, "Stable"),
        ((56, 25), -8, 0, "Dying"),
        ((56, 25), -12, 0, "Dying"),
        ((56, 25), -13, 0, "Dead"),
        ((2, 2), 0, 0, "Stable"),
        ((100, 36), -26, 0, "Dying"),
    ],
)
def test_injury(books, character, traits, left, stun, state):
    hurt = character(endurance=traits[0], willpower=traits[1], current_endurance=left, stun=stun)
    assert f"{state}." in books.roll(own("injury-check"), cards={"patient": hurt})["text"]


def test_climbing(books, character):
    cards = {"climber": character(strength=40, agility=20, skills=points("climbing", 3))}
    assert exact(books, "climbing-check", cards=cards, surface="Cliff") == 1 - 0.3**2
    assert exact(books, "climbing-check", surface="Concrete wall") == 0.33
    fall = books.steps(own("climbing-check"), height=3, dice=[61, 2, 61, 4, 5, 6])
    assert (fall["slip"], fall["fall-damage"]) == (2, 15)


def test_stealth(books, character):
    assert exact(books, "stealth-check", action="Pilfer") == 0.4
    assert exact(books, "stealth-check", action="Pilfer", animal="yes") == 0.33
    assert (
        exact(books, "stealth-check", cards={"sneak": character(skills=points("stealth", 6))})
        == 1 - 0.4**3
    )


def test_medic(books, character):
    assert exact(books, "medic-check", task="Revive drowned") == 0.21
    assert (
        exact(books, "medic-check", cards={"healer": character(skills=points("medic", 7))}) == 0.995
    )
    assert "exposed" in books.roll(own("medic-check"), dice=[19, 61])["text"]


def test_initiative(books):
    assert exact(books, "initiative-roll") == 0.45
    assert exact(books, "initiative-roll", foe="skullock") == 0.36
    high = {"party_modifier": 3, "dice": [10, 10]}
    assert books.steps(own("initiative-roll"), **high)["party-first"]
    assert books.steps(own("initiative-roll"), **high, high_ties="yes")["tie"]


@pytest.mark.parametrize("creature", CREATURES)
def test_encounter_endurance(books, creature):
    group = books.steps(ENCOUNTER, creature=creature, number=40)["group"]
    least, most = CREATURES[creature]
    assert len({one["name"] for one in group}) == 40
    plain = [
        one["steps"] for one in group if not one["steps"]["mutations"] + one["steps"]["implants"]
    ]
    assert all(least <= one["current-endurance"] <= most for one in plain)


@pytest.mark.parametrize(
    ("creature", "dice", "number"),
    [
        ("garnock", [], 1),
        ("north-arm-blood-flyer", [1, 2, 3], 12),
        ("raft-skullock", [], 10),
        ("lobby-patrol-skullock", [], 5),
        ("shore-blood-flyer", [], 17),
        ("hidden-reptilius", [2, 4], 6 + 5),
    ],
)
def test_number_appearing(books, creature, dice, number):
    assert (
        len(books.steps(ENCOUNTER, creature=creature, party_size=5, dice=dice)["group"]) == number
    )


def test_two_packs_in_three_share_their_mutations(books):
    def kinds(face):
        pack = books.steps(ENCOUNTER, creature="mutant-dog", number=8, dice=[face])["group"]
        return len({str(dog["steps"]["mutations"]) for dog in pack})

    assert kinds(67) == 1
    assert kinds(68) > 1


def test_party(books, character):
    party = [character(strength=20) | {"name": "Ash"}, character(strength=90) | {"name": "Bo"}]
    for member in party:
        member["steps"]["name"] = member["name"]
    cards = {"party": party}
    assert "Strength: 110" in books.roll(own("party-totals"), cards=cards)["text"]
    checks = books.roll(own("party-hazard-check"), cards=cards, tested="strength", dice=[70, 70])
    assert "Passed: Bo (70 against 97)\nFailed: Ash (70 against 60)" in checks["text"]
    loot = books.roll(own("party-treasure"), cards=cards, dice=[87, 3, 64, 6])["text"]
    assert "golf ball; Value: 4sp" in loot
    assert "sunflower magnet; Value: 8sp" in loot


def test_treasure_rolls(books):
    finds = books.roll(own("treasure-rolls"), finds=7)["value"]["lines"][0]
    assert (finds["list"], finds["parts"].count("\n") + 1) == (True, 7)


def test_every_stat_block_appears(books):
    blocks = [
        entry["name"]
        for path in sorted((ROOT / "data/mutant-epoch").rglob("*.yml"))
        for kind in ("creature", "human", "person")
        for entry in data(path).get(kind, [])
    ]
    assert len(blocks) > 22
    for name in blocks:
        assert books.steps(ENCOUNTER, creature=name)["group"], name
