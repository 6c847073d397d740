"""Expected values are written from Carl Nash's posts."""

import pytest

ATTACK = "mutant-future/attribute-attack"


@pytest.mark.parametrize(("die", "hit"), [(11, False), (12, True)])
def test_13_against_15_needs_a_12(books, die, hit):
    steps = books.steps(ATTACK, attacker=13, defender=15, dice=[die])
    assert (steps["modifier"], steps["needed"], steps["hit"]) == (-2, 12, hit)


def test_chance_of_13_against_15(books):
    found = books.chance(ATTACK, attacker=13, defender=15)
    assert found == {"chance": pytest.approx(9 / 20), "exact": True}


def test_the_blarg_dive_is_dex_15_for_6d12_plus_36(books):
    steps = books.steps(ATTACK, sample="blarg-dive", defender=18, dice=[13, 1, 2, 3, 4, 5, 12])
    assert (steps["needed"], steps["damage"]) == (13, 63)


@pytest.fixture
def tap(books):
    memory = {}

    def tap(action, **given):
        result = books.roll("mutant-future/crumbling-armor", action=action, memory=memory, **given)
        memory.update(result["memory"])
        return result["value"]["steps"]

    return tap


def test_15_damage_takes_chainmail_from_ac_5_to_7(tap):
    assert tap("New armor", armor="chainmail")["ac"] == 5
    assert tap("Soak", damage=15)["ac"] == 7
    assert tap("Repair")["ac"] == 6
    assert tap("Repair")["ac"] == 6
    assert tap("New armor")["ac"] == 5


@pytest.mark.parametrize(
    ("armor", "bonus", "repaired"),
    [
        ("shield", 1, 0),
        ("cloth", 1, 0),
        ("leather", 2, 1),
        ("studded-leather", 3, 1),
        ("chainmail", 4, 2),
        ("scale-mail", 5, 2),
        ("plate-mail", 6, 3),
        ("full-plate-mail", 7, 3),
    ],
)
def test_wrecked_armor_comes_back_at_half(tap, armor, bonus, repaired):
    wrecked = tap("Soak", armor=armor, damage=100, dexterity=2)
    assert (wrecked["soaked"], wrecked["ac"]) == (10 * bonus, 7)
    assert tap("Repair")["ac"] == 7 - repaired


def test_an_odd_lost_point_waits_for_the_next_repair(tap):
    tap("Soak", armor="plate-mail", damage=30)
    assert tap("Repair")["bonus"] == 4
    tap("Soak", damage=10)
    assert tap("Repair")["bonus"] == 4


def test_each_piece_wears_on_its_own(tap):
    tap("Soak", armor="chainmail", damage=20)
    assert tap("Soak", armor="plate-mail", damage=10)["bonus"] == 5
    assert tap("Soak", armor="shield", damage=10)["bonus"] == 0
    assert tap("Soak", armor="chainmail", damage=10)["bonus"] == 1


@pytest.mark.parametrize(("save", "taken"), [("Made", 0), ("Failed", 60)])
def test_plus_5_armor_saves_at_level_10(books, save, taken):
    steps = books.steps("mutant-future/soak-into-magical-armor", plus=5, damage=30, save=save)
    assert (steps["level"], steps["taken"]) == (10, taken)


def test_sub_systems_go_down_the_line(books):
    for die, name in enumerate(["AC bonus", "Propulsion", "Weapons", "Defense", "Carrying"], 1):
        text = books.roll("mutant-future/soak-into-a-powered-suit", dice=[die])["text"]
        assert text.startswith(f"Sub-system hit: {name}")
