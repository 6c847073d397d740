"""Expected values are written from the Mutant Chronicles quickstart."""

from itertools import product

import pytest

TEST, OPPOSED = "mutant-chronicles/skill-test", "mutant-chronicles/opposed-test"
MECHANIC = {"attribute": 8, "expertise": 3, "focus": 2}


def successes(dice, tn, focus):
    return sum((die <= tn) + (die <= focus) for die in dice)


def test_the_mechanics_example(books):
    steps = books.steps(TEST, dice=[13, 1], **MECHANIC)
    assert (steps["tn"], steps["successes"], steps["momentum"]) == (11, 2, 1)
    assert steps["passed"]


def test_a_die_equal_to_the_target_or_focus_counts(books):
    assert books.steps(TEST, dice=[11, 2], **MECHANIC)["successes"] == 3


@pytest.mark.parametrize(
    ("needed", "difficulty"),
    list(enumerate(["Average", "Challenging", "Daunting", "Dire", "Epic"], 1)),
)
def test_chance_at_each_difficulty(books, needed, difficulty):
    ways = sum(successes(dice, 11, 2) >= needed for dice in product(range(1, 21), repeat=3))
    found = books.chance(TEST, difficulty=difficulty, bought_dice=1, **MECHANIC)
    assert found == {"chance": pytest.approx(ways / 8000), "exact": True}


@pytest.mark.parametrize(("focus", "scored"), [(0, 1), (1, 2)])
def test_a_chronicle_point_is_a_die_showing_one(books, focus, scored):
    assert books.steps(TEST, dice=[15, 15], chronicle_points=1, focus=focus)["successes"] == scored


@pytest.mark.parametrize(
    ("skill", "expertise", "dread", "repercussions", "needed"),
    [
        ("medicine", 1, 0, 1, 1),
        ("mechanics", 0, 0, 2, 1),
        ("medicine", 0, 0, 3, 2),
        ("mechanics", 0, 1, 3, 1),
        ("medicine", 0, 1, 4, 2),
    ],
)
def test_unskilled_ranges(books, skill, expertise, dread, repercussions, needed):
    given = {"skill": skill, "expertise": expertise, "dread": dread}
    steps = books.steps(TEST, dice=[20, 19, 18, 17, 16], bought_dice=2, ally_dice=1, **given)
    assert (steps["repercussions"], steps["needed"]) == (repercussions, needed)
    assert steps["symmetry"] == 2


@pytest.mark.parametrize(
    ("given", "dice", "pools"),
    [
        ({}, [1, 5], (4 + 2, 3)),
        ({}, [1, 2], (6, 3)),
        ({"spent": 5}, [1, 5], (4 + 2 - 5, 3)),
        ({"bought_dice": 1, "traded": 2}, [20, 20, 15], (4, 3 + 1 + 2 * 2)),
        ({"npc": "yes", "traded": 1}, [1, 20], (4, 3 - 2)),
    ],
)
def test_a_test_pays_into_and_out_of_the_pools(books, given, dice, pools):
    names = ("mutant-chronicles/banked", "mutant-chronicles/symmetry")
    memory = {"kept": dict(zip(names, (4, 3), strict=True))}
    kept = books.roll(TEST, dice=dice, memory=memory, **given, **MECHANIC)["memory"]["kept"]
    assert tuple(kept[name] for name in names) == pools


@pytest.mark.parametrize(
    ("dice", "b_difficulty", "outcome"),
    [
        ([1, 2, 3, 15], 1, "Side A wins"),
        ([3, 15, 1, 2], 1, "Side B wins"),
        ([3, 15, 15, 15], 1, "Side A wins"),
        ([1, 2, 3, 4], 1, "A tie"),
        ([1, 2, 3, 4], 2, "Side A wins"),
        ([15, 15, 15, 15], 2, "Both fail"),
    ],
)
def test_opposed(books, dice, b_difficulty, outcome):
    text = books.roll(OPPOSED, dice=dice, b_difficulty=b_difficulty)["text"]
    assert outcome in text.splitlines()[0]


@pytest.mark.parametrize(
    ("name", "given", "dice", "pools"),
    [
        (OPPOSED, {}, [1, 2, 3, 15], (4 + 1, 3)),
        (OPPOSED, {"spent": 3}, [1, 2, 3, 15], (4 + 1 - 3, 3)),
        (OPPOSED, {"a_bought": 1}, [3, 15, 15, 1, 2], (4, 3 + 1)),
        (OPPOSED, {"b_npc": "no"}, [3, 15, 1, 2], (4 + 1, 3)),
        (OPPOSED, {"traded": 1}, [3, 15, 20, 15], (4, 3 - 2)),
        (OPPOSED, {"traded": 1}, [3, 20, 15, 15], (4, 3 + 2)),
        ("mutant-chronicles/assist", {"traded": 1}, [20], (4, 3 + 2)),
        ("mutant-chronicles/assist", {}, [1], (4, 3)),
    ],
)
def test_other_tests_pay_too(books, name, given, dice, pools):
    names = ("mutant-chronicles/banked", "mutant-chronicles/symmetry")
    memory = {"kept": dict(zip(names, (4, 3), strict=True))}
    kept = books.roll(name, dice=dice, memory=memory, **given)["memory"]["kept"]
    assert tuple(kept[name] for name in names) == pools


def test_an_assistant_rolls_one_die(books):
    result = books.roll("mutant-chronicles/assist", dice=[2, 1], **MECHANIC)
    assert (result["value"]["steps"]["successes"], result["unused"]) == (2, [1])


def test_the_punisher_example(books):
    steps = books.steps("mutant-chronicles/dark-symmetry-roll", dice=[4, 1, 6, 2], base=1)
    assert (steps["damage"], steps["icons"]) == (4, 1)


def pool_after_each(books, name, pool, taps):
    memory, sizes = {}, []
    for action, amount in taps:
        result = books.roll(name, action=action, amount=amount, memory=memory)
        memory = result["memory"]
        sizes.append(result["value"]["steps"][pool])
    return sizes


def test_group_momentum_is_capped_and_drains(books):
    end = ("End of scene or round", 3)
    taps = [("Bank", 4), ("Bank", 4), end, ("Spend", 6), ("Spend", 2), ("Empty the pool", 1), end]
    sizes = pool_after_each(books, "mutant-chronicles/group-momentum", "banked", taps)
    assert sizes == [4, 6, 5, 5, 3, 0, 0]


def test_a_repercussion_is_worth_two_dark_symmetry_points(books):
    npc = ("NPC's Repercussion", 1)
    taps = [("Add", 3), ("Player's Repercussion", 1), npc, ("Spend", 4), ("Spend", 2), npc]
    sizes = pool_after_each(books, "mutant-chronicles/dark-symmetry-pool", "symmetry", taps)
    assert sizes == [3, 5, 3, 3, 1, 1]
