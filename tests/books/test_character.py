"""The Mutant Epoch's characters. Every figure here is taken from the quick start rules."""

import re
from collections import Counter

import pytest
from support import ROOT, Game

TRAITS = [
    "endurance",
    "strength",
    "agility",
    "accuracy",
    "intelligence",
    "perception",
    "willpower",
    "appearance",
]
# The lowest value of each row of QSR-4.
BANDS = [1, 5, 10, 35, 45, 55, 65, 75, 85, 95, 106, 111, 116, 121, 126, 131]
# DV and movement, from QSR-26 and the shields and helmets.
ARMOR = {
    "no-armor": (0, 0),
    "furs": (-3, -0.25),
    "leather-jacket": (-5, -0.25),
    "heavy-leather": (-14, -0.5),
    "part-plate": (-25, -1.5),
    "junk-armor": (-12, -0.5),
    "riot-armor": (-25, -0.5),
    "army-helmet": (-5, -0.25),
    "junk-shield": (-6, -0.5),
    "ballistic-shield": (-5, -0.5),
}
DODGE = [0, -5, -8, -11, -14, -17, -20, -23]
SKILL_ROLLS = {"militia-soldier": (2, 5), "nomad": (2, 5), "farmer": (2, 4), "work-slave": (1, 3)}
# Weight and height, each as lowest and highest, from QSR-19.
BODIES = {
    ("pure-stock-human", "Female"): (42, 80, 143, 200),
    ("pure-stock-human", "Male"): (62, 100, 163, 220),
    ("cyborg", "Female"): (67, 85, 143, 200),
    ("cyborg", "Male"): (77, 95, 163, 220),
    ("mutant", "Female"): (42, 80, 134, 210),
    ("mutant", "Male"): (62, 100, 154, 230),
}
HEAVY = {"body-disproportion", "crab-pincers", "horns", "multi-head", "shell"}
HEAVY |= {"armor-enhancement", "pincer", "power-arm"}
PROTECTIVE = {"ballistic-hide", "spines", "manipulator-tendril"}


def band(value):
    """How many rows of QSR-4 a trait is above the ordinary 10-34."""
    return sum(value >= low for low in BANDS) - 3 + max(0, (value - 131) // 5)


def ids(value):
    if isinstance(value, list):
        return [id for item in value for id in ids(item)]
    if not value:
        return []
    return [value["key"].rsplit("/")[-1]] if "key" in value else ids(value["entries"])


def words(value):
    parts = value["parts"]
    return "".join(p if isinstance(p, str) else p.get("label") or p["dice"] for p in parts).strip()


def attacks(sheet):
    return [words(line) for line in sheet["attacks"]]


@pytest.fixture(scope="module")
def sheets(books):
    batches = (books.rolls("character", range(n, n + 50)) for n in range(0, 1000, 50))
    return [result["value"]["steps"] for batch in batches for result in batch]


def test_types_and_castes_come_up_as_often_as_printed(sheets):
    types = Counter(ids(sheet["type"])[0] for sheet in sheets)
    for type, share in {"mutant": 3 / 6, "cyborg": 1 / 6, "pure-stock-human": 2 / 6}.items():
        assert types[type] / len(sheets) == pytest.approx(share, abs=0.04)
    pairs = {(*ids(sheet["type"]), *ids(sheet["caste"])) for sheet in sheets}
    assert len(pairs) == 11
    assert ("cyborg", "work-slave") not in pairs


def test_bodies_are_within_the_limits(sheets):
    for sheet in sheets:
        assert all(isinstance(sheet[trait], int) and sheet[trait] >= 1 for trait in TRAITS)
        assert 18 <= sheet["age"] <= 25
        light, heavy, short, tall = BODIES[ids(sheet["type"])[0], words(sheet["gender"])]
        assert short <= sheet["height"] <= tall
        assert sheet["weight"] >= light
        if not HEAVY & {*ids(sheet.get("mutations")), *ids(sheet.get("implants"))}:
            assert sheet["weight"] <= heavy
        assert (sheet["current-endurance"], sheet["stun"]) == (sheet["endurance"], 0)


def test_mutants_and_cyborgs_have_two_to_four_different_gifts(sheets):
    for step, type, sorts in [("mutations", "mutant", 20), ("implants", "cyborg", 9)]:
        for sheet in sheets:
            gifts = ids(sheet.get(step))
            assert len(set(gifts)) == len(gifts)
            assert len(gifts) in ((2, 3, 4) if ids(sheet["type"]) == [type] else (0,))
        assert len({id for sheet in sheets for id in ids(sheet.get(step))}) == sorts


def test_skills_follow_the_caste(sheets):
    for sheet in sheets:
        skills, (fewest, most) = ids(sheet["skills"]), SKILL_ROLLS[ids(sheet["caste"])[0]]
        bonuses = sum(row["total"] <= 20 for row in sheet.get("bonuses", []))
        assert fewest <= len(skills) - bonuses <= most
        assert skills.count("wilderness-survival") <= 1
        assert sheet["dodge-points"] == skills.count("dodge")
        assert bool(sheet["expert-weapons"]) == ("weapons-expert" in skills)
        free = ids(sheet["caste"]) != ["work-slave"]
        assert ("knives" in str(sheet["gear"])) == (free and "knife-fighter" in skills)
        assert "knife" in ids(sheet["weapons"])


def test_derived_values_follow_the_traits_and_armor(sheets):
    for sheet in sheets:
        gifts = {*ids(sheet.get("mutations")), *ids(sheet.get("implants"))}
        assert sheet["sv"] == 50 + 2 * band(sheet["accuracy"])
        assert sheet["damage-bonus"] == 2 * band(sheet["strength"])
        if "body-regeneration" not in gifts:
            assert sheet["healing"] == 3 + band(sheet["endurance"])
        if "multi-head" not in gifts:
            row = min(band(sheet["perception"]), 8)
            assert sheet["initiative"] == [-2, -1, 0, 1, 1, 1, 2, 2, 3, 3, 4][row + 2]
        if not gifts & (HEAVY | PROTECTIVE):
            dv, movement = map(sum, zip(*(ARMOR[id] for id in ids(sheet["armor"])), strict=True))
            assert sheet["dv"] == dv - 2 * band(sheet["agility"]) + DODGE[sheet["dodge-points"]]
            assert sheet["movement"] == 6 + movement + band(sheet["agility"]) / 4
        assert sheet["movement"] >= 0
        assert all("SV 01-" in line and "d" in line.split(",")[1] for line in attacks(sheet))


def test_a_pure_stock_from_real_dice(books):
    dice = [
        *[5],  # Pure stock human
        *[38, 68, 70, 5, 58, 1, 7, 91, 6, 50, 26],  # Traits: 25, 40, 45, 35, 7, 66, 31, 22
        *[21, 16],  # +1 to each trait, and dodge
        *[1],  # Militia soldier
        *[2, 8, 14, 20],  # Three skills: knife fighter, and weapons expert twice
        *[2, 10, 10, 5, 5, 5],  # Male, 80kg, 175cm
        *[8, 10, 3],  # Left-handed, an excellent swimmer, 20 years old
        *[1, 2, 3, 2, 1, 1],  # 6sp, and the kit
        *[4, 3, 3, 4],  # Dagger and bow with 6 arrows, heavy leather
        *[1, 1, 2],  # Expert with knives and daggers, and 3 knives
        *[2, 3, 4],  # From the caste: +2 END, +3 STR, +4 PER
    ]
    result = books.roll("character", dice=dice, free_points="strength", name="Mara")
    sheet = result["value"]["steps"]
    assert result["unused"] == []
    assert result["value"]["name"] == "Mara"
    assert [sheet[trait] for trait in TRAITS] == [28, 54, 46, 36, 8, 71, 32, 23]
    assert [sheet[step] for step in ("weight", "height", "age")] == [80, 175, 20]
    derived = [sheet[step] for step in ("sv", "dv", "movement", "initiative", "healing")]
    assert derived == [52, -4 - 5 - 14, 6, 2, 3]
    # The book's example: two points of weapons expert give a knife fighter +6 SV and +4 damage.
    assert attacks(sheet) == [
        "Punch: SV 01-52, d6+4.",
        f"Dagger: SV 01-{52 + 2 + 6}, d10+{4 + 2 + 4}, rate 2 a dominant arm.",
        "Bow: SV 01-52, d12+4, rate 1/2, 48m.",
        f"Knife: SV 01-{52 + 2 + 6}, d8+{4 + 2 + 4}, rate 2 a dominant arm.",
    ]


def chosen(books, dice=(), **choices):
    """An ordinary, unskilled and unarmored nomad. The dice go to the first rolls that are left."""
    request = books.request("character", {"train-body": choices.pop("train_body", "no")})
    fixed = dict.fromkeys(TRAITS, "30") | {"skill-rolls": "0", "weight": "70", "height": "170"}
    fixed |= {"age": "20", "caste": "nomad", "gender": "male", "armor": "no armor"}
    fixed |= {"hand": "right-handed", "swimming": "fair swimmer"}
    fixed |= {f"mutant-epoch/caste/nomad:{trait}": "0" for trait in ("agility", "perception")}
    fixed |= {step.replace("_", "-"): value for step, value in choices.items()}
    request["chosen"] = {step: {"typed": value} for step, value in fixed.items()}
    request["chosen"] |= {step: {"value": None} for step in ("reading", "coins", "kit")}
    request["chosen"].setdefault("arms", {"value": None})
    [result] = books.engine.ask("roll", **request, seeds=["1"], faces=list(dice), brief=False)
    return result["value"]["steps"]


PLAIN = dict.fromkeys(TRAITS, 30)
PLAIN |= {"weight": 70, "sv": 50, "dv": 0, "movement": 6, "initiative": 0, "healing": 3}
# A gift, the dice that it rolls, what it changes, and an attack that it gives.
MUTATIONS = [
    ("aura of protection", [], {}, None),
    ("ballistic hide", [3], {"dv": -4, "appearance": 27}, None),
    (
        "body disproportion",
        [5, 5, 1, 1, 4, 2, 3, 10, 10],
        {"strength": 60, "endurance": 52, "agility": 26, "appearance": 25, "weight": 110}
        | {"movement": 5, "healing": 5},
        "Punch: SV 01-50, d6+6.",
    ),
    ("body regeneration", [33], {"healing": 13}, None),
    ("body regeneration", [65], {}, None),
    (
        "crab pincers",
        [3, 7, 1, 2, 4],
        {"appearance": 20, "movement": 5, "weight": 110},
        "Crab Pincers: SV 01-57, d20+3.",
    ),
    ("crab pincers", [7, 1, 1, 2], {"appearance": 28, "weight": 85}, "SV 01-52, d10+1."),
    ("electrical pulse", [], {}, "Electrical Pulse: SV 01-70, d20"),
    ("heal touch", [], {}, None),
    ("horns", [3], {"appearance": 24, "weight": 76}, "Horns: SV 01-59, 3d10."),
    ("mental screen", [], {}, None),
    ("mind crush", [], {}, None),
    ("multi-arm", [], {}, None),
    (
        "multi-head",
        [89, 4, 1, 6, 99, 99],
        {"appearance": 24, "movement": 5.5, "initiative": 2, "weight": 100},
        "Stun Ray: SV 01-60, 2d20",
    ),
    ("night vision", [], {}, None),
    ("poison bite", [], {}, "Poison Bite: SV 01-50, d6 and poison."),
    ("paralysis tendrils", [5], {"appearance": 10}, "Paralysis Tendrils: SV 01-60, d12"),
    ("reserve heart", [], {}, None),
    (
        "shell",
        [8, 2],
        {"dv": -30, "movement": 4.5, "appearance": 24, "weight": 110},
        "Punch: SV 01-50, 2d6.",
    ),
    ("spines", [1, 7, 2, 2], {"dv": -27, "appearance": 26}, "Punch: SV 01-50, d6+d6."),
    ("stun ray", [], {}, "Stun Ray: SV 01-60, 2d20"),
    ("telekinesis", [], {}, None),
]
IMPLANTS = [
    (
        "armor enhancement",
        [4, 1, 2, 3, 4, 10],
        {"dv": -31, "movement": 4.5, "appearance": 20, "weight": 112}
        | {"endurance": 50, "healing": 5},
        "Punch: SV 01-50, 2d12.",
    ),
    ("force field generator", [6, 3], {"appearance": 26}, None),
    ("manipulator tendril", [5], {"dv": -8, "appearance": 25}, "Tendril: SV 01-61, d6+3."),
    (
        "optical enhancement",
        [12, 5, 7, 1, 2],
        {"appearance": 25, "accuracy": 60, "sv": 56},
        "SV 01-66, 2d6+10 (laser eye).",
    ),
    ("pincer", [1, 3, 4], {"dv": -5, "weight": 110, "appearance": 23}, "SV 01-62, 3d10+12."),
    ("power arm", [9, 1], {"dv": -5, "weight": 105, "appearance": 25}, "SV 01-60, 2d10+16"),
    ("retractable laser pistol", [], {}, "Laser Pistol: SV 01-60, d20+10."),
    ("surveillance tendril", [], {}, "Surveillance Tendril: SV 01-50, d12."),
    ("weapon arm", [6, 6], {}, "Weapon Arm: SV 01-75, 2d20+10."),
]


@pytest.mark.parametrize(
    ("type", "gift", "dice", "changes", "attack"),
    [("mutant", *case) for case in MUTATIONS] + [("cyborg", *case) for case in IMPLANTS],
)
def test_each_mutation_and_implant_changes_the_sheet(books, type, gift, dice, changes, attack):
    sheet = chosen(books, dice, type=type, mutations=gift, implants=gift)
    assert {step: sheet[step] for step in PLAIN} == PLAIN | changes
    assert changes or attack or sheet["features"]
    assert not attack or any(attack in line for line in attacks(sheet))


@pytest.mark.parametrize(
    ("gift", "dice", "dv"), [("horns", [1], -25 - 5), ("spines", [1, 1], -21 - 5 - 5)]
)
def test_relic_armor_that_does_not_fit_does_not_count(books, gift, dice, dv):
    # The first two dice add a ballistic shield and an army helmet to the riot armor.
    sheet = chosen(books, [1, 1, *dice], type="mutant", mutations=gift, armor="riot armor")
    assert ids(sheet["armor"]) == ["riot-armor", "ballistic-shield", "army-helmet"]
    assert sheet["dv"] == dv


def test_horns_and_spines_rule_out_relic_armor(sheets):
    met = set()
    for sheet in sheets:
        gifts, armor = set(ids(sheet.get("mutations"))), ids(sheet["armor"])
        pairs = [("horns", "army-helmet"), ("spines", "riot-armor")]
        clashes = {piece for gift, piece in pairs if gift in gifts and piece in armor}
        assert set(ids(sheet["misfits"])) == clashes
        if gifts & (HEAVY | PROTECTIVE) <= {"horns", "spines"} and clashes:
            slowed = sum(ARMOR[piece][1] for piece in armor if piece not in clashes)
            assert sheet["movement"] == 6 + slowed + band(sheet["agility"]) / 4
            met |= clashes
    # They are rare, so fewer sheets would show nothing.
    assert met == {"army-helmet", "riot-armor"}


def test_expert_points_can_go_to_an_implant(books):
    choices = {"type": "cyborg", "implants": "pincer", "skill_rolls": "1", "train_body": "yes"}
    sheet = chosen(books, [20], **choices)
    assert ids(sheet["expert-weapon"]) == ["pincer"]
    assert "Pincer: SV 01-66, 3d10+12+2." in attacks(sheet)


def test_a_weak_character_swings_a_saber_badly(books):
    sheet = chosen(books, type="mutant", mutations="night vision", strength="19", arms="saber")
    assert attacks(sheet)[1].startswith("Saber: SV 01-30, d20+2")


def test_the_free_points_are_ten_however_they_are_placed(books):
    for where in ({}, {"free_points": "willpower"}):
        settings = dict.fromkeys(TRAITS, 30) | {"type": "pure stock human", "caste": "nomad"}
        settings |= where | {"bonuses": "stealth"}
        sheet = books.steps("character", **settings, dice=[1] * 60)
        assert sum(sheet[trait] for trait in TRAITS) == 8 * 30 + 10 + 2
    assert sheet["willpower"] == 40


@pytest.fixture(scope="module")
def first_release():
    return Game(ROOT / "tests/format1/project")


@pytest.mark.parametrize(
    "gifts",
    [
        {"mutations": "horns, spines, crab pincers, poison bite"},
        {"mutations": "multi-head, paralysis tendrils, shell, stun ray"},
        {"implants": "optical enhancement, weapon arm, pincer, armor enhancement"},
    ],
)
def test_a_card_of_format_1_keeps_its_numbers_and_attacks(books, first_release, gifts):
    def rolls(lines):
        """Each attack's SV, its dice and all that is added to them."""
        found = re.findall(r"SV 01-(\d+), ([^,.]+)", re.sub(r"\(.*?\)", "", " ".join(lines)))
        dice, bonus = re.compile(r"\d*d\d+"), re.compile(r"[-+]\d+\b")
        return {(sv, *dice.findall(hit), sum(map(int, bonus.findall(hit)))) for sv, hit in found}

    fixed = {"type": "mutant" if "mutations" in gifts else "cyborg", "armor": "riot armor"}
    for result in first_release.rolls("mutant-epoch/character", range(6), **fixed, **gifts):
        old = result["value"]
        # A fumble gives it a condition that changes no number, and so makes it a sheet.
        cards = {"attacker": old, "attack": None}
        new = books.steps("procedure/attack", cards=cards, dice=[100, 3])["attacker"]
        assert "stored" in new
        assert {name: new["steps"][name] for name in PLAIN} == {n: old["steps"][n] for n in PLAIN}
        shown = rolls(words(line) for line in old["lines"] if line["label"] == "Attacks")
        assert len(shown) > 2
        assert shown <= rolls(attacks(new["steps"]))
