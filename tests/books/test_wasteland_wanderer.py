"""Expected values are written from the post "Wasteland Wanderer: the Solo Scenario"."""

import pytest

FIGHT = "wasteland-wanderer/set-up-a-fight"
# The 2d6 roll and the victory points.
ENCOUNTERS = {
    "Caravan": (2, 0),
    "Radioactive Pool": (3, 5),
    "Scavengers": (4, 5),
    "Raiders": (5, 10),
    "Military": (6, 15),
    "Mutants": (7, 10),
    "Beasts": (8, 5),
    "Wretched": (9, 10),
    "Monsters": (10, 15),
    "Traveling Merchant": (11, 0),
    "Robotic Facility": (12, 5),
}
NUMBERS = {
    "beasts": (2, 2, 3, 3, 4, 5),
    "military": (3, 4, 4, 4, 5, 5),
    "monsters": (2, 2, 3, 3, 4, 5),
    "mutants": (3, 3, 3, 4, 4, 5),
    "raiders": (2, 3, 3, 4, 4, 5),
    "scavengers": (2, 2, 2, 3, 3, 4),
    "wretched": (4, 4, 5, 5, 6, 6),
}


class Journey:
    def __init__(self, books):
        self.books, self.memory = books, {}

    def tap(self, action, **more):
        name = "wasteland-wanderer/play-the-journey"
        result = self.books.roll(name, action=action, memory=self.memory, **more)
        self.memory, self.text = result["memory"], result["text"]
        return result["value"]["steps"]

    def travel(self, *names, **more):
        """Travels on with the dice of these encounters, and names the one that is met."""
        totals = [ENCOUNTERS[name][0] for name in names]
        dice = [die for total in totals for die in (total // 2, total - total // 2)]
        return self.tap("Travel on", dice=dice, **more)["here"]["name"]

    def win(self, *names):
        for name in names:
            assert self.travel(name) == name
            steps = self.tap("Won")
        return steps


@pytest.fixture
def journey(books):
    return Journey(books)


@pytest.mark.parametrize("encounter", NUMBERS)
def test_how_many_enemies(books, encounter):
    found = [books.steps(FIGHT, encounter=encounter, dice=[die])["enemies"] for die in range(1, 7)]
    assert tuple(found) == NUMBERS[encounter]


def test_the_leader_counts_and_only_the_others_roll_gear(books):
    text = books.roll(FIGHT, encounter="raiders", dice=[4, 1, 2, 4])["text"]
    for part in (
        "4 Raiders",
        "Leader, Q3+, C3",
        "1) Gear: Nothing",
        "2) Gear: Vic",
        "3) Gear: Gun",
    ):
        assert part in text
    assert "4) " not in text


def test_the_terrain_example(books):
    """Two pieces: a 6 takes the center, so the 5 after it is rolled again."""
    text = books.roll(FIGHT, encounter="wretched", dice=[1, 2, 6, 5, 3, 6, 2])["text"]
    assert "Terrain: The center, Area 3\nYou enter at: Edge 2" in text


def test_a_won_encounter_is_rerolled_and_a_fled_one_is_kept(journey):
    journey.win("Beasts")
    assert journey.travel("Beasts", "Raiders") == "Raiders"
    assert journey.tap("Fled")["met"] == 2
    assert journey.travel("Raiders") == "Raiders"


def test_a_fight_stays_as_rolled_until_it_ends(journey):
    first = journey.tap("Travel on", dice=[3, 3])
    again = journey.tap("Travel on", seed="other")
    assert (again["met"], again["set-up"]) == (0, first["set-up"])


def test_a_whole_game(journey):
    journey.win("Military", "Caravan")
    rested = journey.tap("Travel on", resting="yes", survivors=3, dice=[3, 5, 5])
    assert (rested["newcomers"], rested["here"]["name"]) == (1, "Monsters")
    journey.tap("Fled")
    steps = journey.win("Radioactive Pool", "Raiders", "Beasts")
    assert steps["score"] == (15 + 0 + 5 + 10 + 5) + 3 * 5 + 10
    assert journey.tap("Travel on")["score"] == 60
    fresh = journey.tap("New journey")
    assert (fresh["met"], fresh["survivors"], fresh["newcomers"], fresh["rests"]) == (0, 4, 0, [])


def test_rests_come_once_after_the_second_and_fourth(journey):
    for name in ("Beasts", "Raiders", "Mutants", "Military", "Wretched"):
        journey.travel(name, resting="yes")
        journey.tap("Won")
    steps = journey.win("Scavengers")
    assert (steps["rests"], steps["for-haste"], steps["newcomers"]) == ([2, 4], 0, 0)


def test_leaving_a_special_encounter_does_not_skip_a_rest(journey):
    journey.win("Beasts")
    journey.travel("Caravan")
    assert journey.tap("Fled")["escapes"] == []
    journey.tap("Won")
    assert journey.tap("Travel on", resting="yes")["rests"] == [2]


def test_meeting_an_enemy_asks_whether_to_fight_or_flee(journey):
    fled = journey.tap("Travel on", dice=[3, 3], stand="Flee")
    assert ([it["name"] for it in fled["escapes"]], fled["facing"]) == (["Military"], [])
    assert journey.travel("Military", stand="Fight") == "Military"
    journey.tap("Won")
    journey.win("Beasts", "Raiders", "Mutants")
    assert journey.tap("Travel on", dice=[5, 5], stand="Flee")["score"] == 0


@pytest.mark.parametrize(("action", "survivors"), [("Fled", 4), ("Wiped out", 4), ("Won", 0)])
def test_losing_the_sixth_scores_nothing(journey, action, survivors):
    journey.win("Beasts", "Raiders", "Mutants", "Military", "Wretched")
    journey.travel("Monsters")
    assert journey.tap(action, survivors=survivors)["score"] == 0
    assert "You lose" in journey.text
    assert journey.tap("Won", survivors=4)["score"] == 0


def test_seeded_games_never_repeat_a_win_and_add_up(journey):
    seen = set()
    for game in range(30):
        journey.tap("New journey")
        met = []
        for leg in range(6):
            met.append(journey.travel(seed=f"{game}-{leg}"))
            steps = journey.tap("Won")
        assert len(set(met)) == 6
        assert steps["score"] == sum(ENCOUNTERS[name][1] for name in met) + 4 * 5 + 2 * 10
        seen.update(met)
    assert seen == set(ENCOUNTERS)
