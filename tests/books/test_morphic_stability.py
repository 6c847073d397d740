"""Expected values are written from the post "Mutagens and Morphic Stability"."""

import pytest

EXPOSE = "morphic-stability/expose-a-character"
VIRUS, NANITES = "reconstructive-virus", "robotic-warfare-nanites"
SOLVENT, DATA = "bio-morphic-solvent", "data-virus"

# For a roll of 2, 3, 4-5, 6-8, 9-10, 11 and 12.
STABILITY = {
    "basic-android": (7, 8, 9, 10, 10, 10, 10),
    "synthetic": (6, 7, 8, 9, 10, 10, 10),
    "replicant": (7, 7, 8, 8, 9, 10, 10),
    "cyborg": (6, 7, 7, 7, 8, 8, 9),
    "mutant-animal": (2, 3, 4, 5, 6, 7, 8),
    "mutant-human": (1, 2, 3, 5, 7, 8, 9),
    "mutant-plant": (2, 3, 4, 5, 6, 7, 8),
    "pure-human": (8, 8, 9, 9, 10, 10, 10),
    "mastermind": (5, 6, 6, 7, 8, 8, 9),
    "mutak": (1, 1, 1, 1, 2, 3, 4),
}
COLUMN = {2: 0, 3: 1, 4: 2, 5: 2, 6: 3, 7: 3, 8: 3, 9: 4, 10: 4, 11: 5, 12: 6}

# For classes 1 to 10: how many d6 of damage, and the MSTB under which a character mutates.
SAVED_DICE = (0, 1, 1, 2, 2, 3, 3, 4, 4, 5)
FAILED_DICE = dict.fromkeys((VIRUS, NANITES, SOLVENT), (1, 2, 3, 4, 5, 6, 7, 8, 9, 10))
FAILED_DICE[DATA] = (1, 1, 2, 2, 3, 3, 4, 4, 5, 5)
UNDER = {
    VIRUS: (0, 2, 3, 4, 5, 6, 7, 8, 9, 10),
    NANITES: (0, 0, 0, 0, 2, 3, 4, 5, 6, 7),
    SOLVENT: (0, 0, 2, 3, 4, 5, 6, 7, 8, 9),
    DATA: (0, 0, 3, 4, 5, 6, 7, 8, 9, 10),
}

# The post's exceptions. "weaker" lowers the class, "tougher" raises MSTB, "loses" costs 1 MSTB.
EXCEPTIONS = {
    "basic-android": ("never", "loses", "immune", "carrier"),
    "synthetic": ("never", "loses", "immune", "carrier"),
    "replicant": ("tougher=3", "loses", "weaker=3", "carrier"),
    "cyborg": ("", "weaker=1", "weaker=1", "weaker=2"),
    "mutant-animal": ("tougher=3", "never half", "", "immune"),
    "mutant-human": ("", "never half", "", "immune"),
    "mutant-plant": ("never", "weaker=5", "loses", "immune"),
    "pure-human": ("resave loses changes", "never half", "loses unmutated", "immune"),
    "mastermind": ("resave", "never half", "", "immune"),
    "mutak": ("", "tougher=2", "", "immune"),
}


def exceptions(race, mutagen):
    words = EXCEPTIONS[race][(VIRUS, NANITES, SOLVENT, DATA).index(mutagen)].split()
    return {word.partition("=")[0]: int(word.partition("=")[2] or 1) for word in words}


def lines(result):
    return dict(line.split(": ", 1) for line in result["text"].splitlines())


@pytest.mark.parametrize("race", STABILITY)
def test_starting_stability(books, race):
    for total, column in COLUMN.items():
        dice = [total // 2, total - total // 2]
        steps = books.steps("morphic-stability/starting-stability", race=race, dice=dice)
        assert steps["stability"] == STABILITY[race][column]


@pytest.mark.parametrize("mutagen", UNDER)
@pytest.mark.parametrize("race", EXCEPTIONS)
def test_each_race_against_each_mutagen(books, race, mutagen):
    rule = exceptions(race, mutagen)
    for rolled in range(1, 11):
        felt = 0 if "immune" in rule else max(0, rolled - rule.get("weaker", 0))
        failed, saved, under = (
            (0, *column)[felt] for column in (FAILED_DICE[mutagen], SAVED_DICE, UNDER[mutagen])
        )
        lowest_safe = under - rule.get("tougher", 0)
        # Every damage die shows 3.
        given = {"race": race, "mutagen": mutagen, "class": rolled, "dice": [3] * 11}

        made = books.steps(EXPOSE, stability=1, save="made", second_save="failed", **given)
        assert made["damage"] == (0 if "half" in rule else 3 * saved)
        assert (made["mutates"], made.get("carrier")) == (False, None)
        assert made["character"]["steps"]["stability"] == 1

        for stability in {max(1, lowest_safe - 1), max(1, lowest_safe)}:
            result = books.roll(EXPOSE, stability=stability, second_save="failed", **given)
            steps, card = result["value"]["steps"], lines(result)
            hit = stability < lowest_safe and "never" not in rule
            assert steps["damage"] == (3 * failed // 2 if "half" in rule else 3 * failed)
            assert steps["mutates"] == (hit and "unmutated" not in rule)
            assert ("Gains" in card["Result"]) == steps["mutates"]
            assert ("mental" in card["Result"]) == (hit and mutagen == DATA)
            after = steps["character"]["steps"]
            assert after["stability"] == stability - (hit and "loses" in rule)
            assert after["mental-mutations" if mutagen == DATA else "mutations"] == steps["mutates"]
            became = "mutant-human" if hit and "changes" in rule else race
            assert after["race"]["key"] == f"morphic-stability/race/{became}"
            assert ("Carrier" in card) == ("carrier" in rule)

            if hit:
                spared = books.steps(EXPOSE, stability=stability, second_save="made", **given)
                assert spared["unchanged"] == ("resave" in rule)


def test_a_second_save_is_asked_only_where_the_post_gives_one(books):
    def asked(race):
        return [
            it["name"]
            for it in books.roll(EXPOSE, race=race, stability=8, **{"class": 9})["answers"]
        ]

    assert [asked(race) for race in ("pure-human", "mastermind", "cyborg")] == [
        ["second-save"],
        ["second-save"],
        [],
    ]


def test_three_failed_saves_against_nanites_wear_a_replicant_down(books):
    card = books.roll("morphic-stability/starting-stability", race="replicant", stability=6)[
        "value"
    ]
    for expected in [(5, 1), (4, 2), (3, 3)]:
        given = {"mutagen": NANITES, "class": 10, "cards": {"character": card}}
        card = books.steps(EXPOSE, **given)["character"]
        assert (card["steps"]["stability"], card["steps"]["mutations"]) == expected


@pytest.mark.parametrize(("percentile", "carrier"), [(30, True), (31, False)])
def test_class_three_makes_a_carrier_three_times_in_ten(books, percentile, carrier):
    dice = [3, 1, 1, percentile]
    steps = books.steps(EXPOSE, race="synthetic", mutagen=DATA, stability=9, dice=dice)
    assert (steps["class"], steps["carrier"]) == (3, carrier)


def test_chance_over_a_rolled_class(books):
    """MSTB 7 is under the virus's threshold at classes 8, 9 and 10."""
    found = books.chance(EXPOSE, race="cyborg", mutagen=VIRUS, stability=7)
    assert found == {"chance": pytest.approx(0.7), "exact": True}


@pytest.mark.parametrize(("race", "mutations"), [("mutant-human", [5]), ("pure-human", [])])
def test_the_fifth_failed_save_of_a_day_mutates(books, race, mutations):
    day = books.rolls("morphic-stability/radiation-day", range(6), race=race)
    steps = [result["value"]["steps"] for result in day]
    assert [each["failures"] for each in steps if each["mutates"]] == mutations
    dawn = books.steps(
        "morphic-stability/radiation-day", action="New day", memory=day[-1]["memory"]
    )
    assert dawn["failures"] == 0
