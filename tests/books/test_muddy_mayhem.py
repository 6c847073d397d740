"""Sandbarra and Muddy Mayhem, against figures written from the source."""

import pytest

from rollbook.model.things import Entry
from rollbook.resolve import stories
from rollbook.resolve.graph import reachable

BOOK = "mutant-epoch"
OUTDOORS = [str(number) for number in range(1, 28)]
MAIN_LEVEL = [*(f"M{number}" for number in range(1, 14)), "M10-A", "M10-B"]
UPPER_LEVEL = [
    *(f"U{number}" for number in range(1, 12)),
    *("U1-A", "U1-B", "U6A", "U6B", "U7A", "U7B"),
    *(f"U{number}-{letter}" for number in (8, 9) for letter in "ABCD"),
]
BARGE = [f"S{number}" for number in range(1, 8)]
LABELS = {f"MM-{label}" for label in OUTDOORS + MAIN_LEVEL + UPPER_LEVEL + BARGE}


def character(name, **steps):
    key = f"{BOOK}/procedure/character"
    return {"type": "card", "key": key, "name": name, "says": [], "lines": [], "steps": steps}


PARTY = [
    character("Ash", strength=30, weight=60),
    character("Bree", strength=62, weight=95),
    character("Cog", strength=41, weight=150),
]


def remembering(kept):
    return {"drawn": {}, "kept": {f"{BOOK}/{name}": value for name, value in kept.items()}}


def chance(books, name, **settings):
    found = books.chance(name, **settings)
    assert found["exact"]
    return pytest.approx(found["chance"])


def test_all_74_entries_can_be_reached_from_the_start(books):
    entries = books.facts.project.every(Entry)
    scenes = {entry.key: entry for entry in entries if entry.key.startswith(f"{BOOK}/scene/")}
    reached = reachable(
        [f"{BOOK}/scene/mm-1"], lambda key: [to for to in books.facts.links[key] if to in scenes]
    )
    assert len(LABELS) == 74
    assert {scenes[key].source for key in reached} == LABELS | {
        "Other Outcome 1",
        "Other Outcome 2",
    }


def test_people_and_items_met_in_passing_have_entries(books):
    names = {
        name.lower()
        for entry in books.facts.project.every(Entry)
        for name in (entry.name, *entry.aliases)
    }
    people = (
        "butch, rufus, harmoth, katarina, jax, pollard, drena, mathews, gabriella the slippery, "
        "kallaxi"
    )
    items = (
        "the mauler, survival rifle, electric chainsaw, pocket flashlight, communication headset, "
        "pocket pistol, healing jelly, bug-away lotion, shotgun pistol, razor sword, "
        "bolt action 30-06, archer screen, baseball bats, smokey the generator, the iron rooster, "
        "submachine gun"
    )
    assert {*people.split(", "), *items.split(", ")} - names == set()


def test_starting_again_resets_the_door_and_the_rows_that_come_once(books):
    project = books.facts.project
    reset = stories.remembering(project.things[f"{BOOK}/~kind/scene"], project)
    once = [t.key for t in project.tables.values() if "muddy" in t.at.source.path and t.draws_down]
    assert once
    assert {f"{BOOK}/procedure/charging-the-door", *once} <= set(reset)


def test_a_flag_set_in_the_story_changes_a_table(books):
    alerted = books.rolls("warehouse-events", range(200), memory=remembering({"alerted": True}))
    assert {result["total"] for result in alerted} == set(range(7, 13))
    unaware = books.rolls("warehouse-events", range(200))
    assert {result["total"] for result in unaware} == set(range(1, 13))


@pytest.mark.parametrize(
    ("table", "dice", "flags", "words"),
    [
        ("entrance-guardian", [1], ["entrance-alerted"], "ambush"),
        ("north-arm-events", [3], ["lotion"], "lotion"),
        ("meeting-the-miners", [], ["maria"], "her father"),
        ("attack-on-sawndraa", [], ["krooty-dead", "zasher-dead"], "nobody threatens"),
        ("starting-the-generator", [2], ["outlaws"], "debts stand"),
    ],
)
def test_flags_change_results(books, table, dice, flags, words):
    memory = remembering(dict.fromkeys(flags, True))
    assert words in books.roll(table, dice=dice, memory=memory)["text"]
    assert words not in books.roll(table, dice=dice)["text"]


@pytest.mark.parametrize(
    ("strength", "in_ten"),
    [(100, 1), (101, 2), (200, 2), (201, 4), (300, 4), (301, 6), (500, 6), (501, 9)],
)
def test_the_odds_of_shoving_off(books, strength, in_ten):
    assert chance(books, "shoving-off", strength=strength) == in_ten / 10


def test_shoving_off_adds_up_the_party(books):
    steps = books.steps("shoving-off", cards={"party": PARTY}, dice=[3, 1])
    assert (steps["strength"], steps["free"], steps["beast"]) == (133, False, True)
    assert books.steps("shoving-off", cards={"party": PARTY}, strength=250, dice=[3])["free"]


@pytest.mark.parametrize(
    ("strength", "dice", "damage", "percent"),
    [
        (20, [4], 4, 2),
        (30, [6], 6, 4),
        (40, [8], 8, 6),
        (50, [10], 10, 8),
        (60, [12], 12, 11),
        (70, [20], 20, 15),
        (90, [20], 30, 21),
        (130, [20], 50, 33),
        (131, [20, 20], 70, 48),
    ],
)
def test_charging_the_door(books, strength, dice, damage, percent):
    assert books.steps("charging-the-door", strength=strength, dice=dice)["damage"] == damage
    assert chance(books, "charging-the-door", strength=strength) == percent / 100


@pytest.mark.parametrize(("damage", "opens"), [(9, False), (10, True)])
def test_the_two_strongest_break_the_door_at_200(books, damage, opens):
    result = books.roll(
        "charging-the-door",
        cards={"party": PARTY},
        memory=remembering({"door-damage": 160}),
        dice=[damage, 100],
    )
    steps = result["value"]["steps"]
    assert (steps["force"], steps["open"]) == (103, opens)
    assert result["memory"]["kept"][f"{BOOK}/door-damage"] == 190 + damage


@pytest.mark.parametrize(
    ("weight", "holds", "sags", "hits"),
    [
        # Strength 30 passes types A to E on 70, 61, 58, 52 and 42.
        (40, 1 - 0.3 * 0.3, 0, 0),
        (60, 0.70, 1, 1),
        (90, 0.61, 3, 2),
        (120, 0.58, 5, 4),
        (140, 0.52, 10, 7),
        (141, 0.42, 16, 11),
    ],
)
def test_the_chance_of_a_clean_ride(books, weight, holds, sags, hits):
    clean = holds * (1 - sags / 20) * (1 - hits / 20)
    assert chance(books, "zip-line-ride", strength=30, rider_weight=weight) == clean


@pytest.mark.parametrize(("wall_roll", "crashes"), [(9, True), (10, False)])
def test_a_slowed_rider_of_91_to_120kg_hits_the_wall_9_times_in_20(books, wall_roll, crashes):
    steps = books.steps("zip-line-ride", cards={"rider": PARTY[1]}, dice=[1, 1, 3, 4, wall_roll])
    assert (steps["needed"], steps["crashes"]) == (78, crashes)


@pytest.mark.parametrize("drag", [[5, 5], [6, 6]])
def test_a_rider_who_is_torn_off_or_lifted_never_meets_the_wall(books, drag):
    steps = books.steps("zip-line-ride", rider_weight=150, dice=[1, 1, *drag])
    assert steps["sags"]
    assert "crashes" not in steps


def test_a_shattered_wall_spares_later_riders(books):
    first = books.roll("zip-line-ride", rider_weight=150, dice=[1, 20, 1, 6, 6])
    later = books.rolls("zip-line-ride", range(50), rider_weight=150, memory=first["memory"])
    assert first["value"]["steps"]["crashes"]
    assert not any(ride["value"]["steps"].get("crashes") for ride in later)


@pytest.mark.parametrize(
    ("name", "rows"), [("debts", 8), ("gifted-item", 20), ("warehouse-loot", 20)]
)
def test_no_two_characters_get_the_same_row(books, name, rows):
    results = books.roll(name, party_size=rows)["value"]
    assert sorted(row["total"] for row in results) == list(range(1, rows + 1))


def test_each_result_carries_its_characters_name(books):
    text = books.roll("gifted-item", cards={"party": PARTY}, dice=[20, 20, 8, 7])["text"]
    assert text.lower().splitlines() == [
        "ash: a fragmentation grenade",
        "bree: a ballistic shield",
        "cog: an anti-toxin injector",
    ]


def test_only_starred_wading_results_are_rerolled(books):
    dice = [1, 1, 1, 1, 3, 4, 3, 4]
    results = books.roll("wading-events", party_size=3, dice=dice)["value"]
    assert [row["total"] for row in results] == [2, 7, 7]
