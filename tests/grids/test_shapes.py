"""The same cells give the same tables from a chapter and from every import format."""

from itertools import product

import pytest
from support import Game

from grids.printed import GRID_FORMS, LIST_FORMS, game_of, imported, markdown, odds, tables
from grids.printed import chapter as in_chapter


def even(*results):
    return dict.fromkeys(results, f"1/{len(results)}")


DYES = [even("Red", "Blue", "Tan", "Pink")]
D66 = [f"{tens}{units}" for tens, units in product("123456", repeat=2)]
INNS = [f"Inn {'abcdef'[int(n[0]) - 1]}{'abcdef'[int(n[1]) - 1]}" for n in D66]
SIX_BY_SIX = " / ".join(f"|{n + 1}|{'|'.join(INNS[n * 6 : n * 6 + 6])}|" for n in range(6))
SKY_AND_ROAD = [even("Clear", "Rain"), {"Mud": "1/4", "Dust": "1/2", "Ice": "1/4"}]
PET_AND_FEAR = [even("Cat", "Toad"), {"Dark": "3/4", "Bees": "1/4"}]
ORACLE = [{"No": "5/12", "Maybe": "1/6", "Yes": "5/12"}]
LEAP = [{"Fall": "5/12", "Cling": "5/12", "Land": "1/6"}]

GRIDS = {
    "header in the body": (
        "| | | / |**d2**|**Door**| / |**1**|Oak| / |**2**|Iron|",
        [even("Oak", "Iron")],
    ),
    "stacked": (
        "|d2|Pet| / |1|Cat| / |2|Toad| / |**d4**|**Fear**| / |1-3|Dark| / |4|Bees|",
        PET_AND_FEAR,
    ),
    "stacked apart": (
        "|d2|Pet| / |1|Cat| / |2|Toad| / | | | / |**d4**|**Fear**| / |1-3|Dark| / |4|Bees|",
        PET_AND_FEAR,
    ),
    "side by side": (
        "|d2|Sky|d4|Road| / |1|Clear|1|Mud| / |2|Rain|2-3|Dust| / | | |4|Ice|",
        SKY_AND_ROAD,
    ),
    "side by side apart": (
        "|d2|Sky| |d4|Road| / |1|Clear| |1|Mud| / |2|Rain| |2-3|Dust| / | | | |4|Ice|",
        SKY_AND_ROAD,
    ),
    "halves": ("| | | | | / |1|Red|3|Tan| / |2|Blue|4|Pink|", DYES),
    "headed halves": ("|d4|Dye|d4|Dye| / |1|Red|3|Tan| / |2|Blue|4|Pink|", DYES),
    "halves with one header": ("|d4|Dye| | | / |1|Red|3|Tan| / |2|Blue|4|Pink|", DYES),
    "halves counted across": ("| | | | | / |1|Red|2|Blue| / |3|Tan|4|Pink|", DYES),
    "thirds, the last shorter": (
        "| | | | | | | / |1|A|4|D|7|G| / |2|B|5|E|8|H| / |3|C|6|F| | |",
        [even(*"ABCDEFGH")],
    ),
    "halves of two columns": (
        "|d4|Dye|Use|d4|Dye|Use| / |1|Red|Ink|3|Tan|Hide| / |2|Blue|Wool|4|Pink|Silk|",
        [even("Red, Ink", "Blue, Wool", "Tan, Hide", "Pink, Silk")],
    ),
    "continued": ("|d4|Dye| / |1|Red| / |2|Blue| /  / |d4|Dye| / |3|Tan| / |4|Pink|", DYES),
    "across": ("Roll 2d6. /  / |2-6|7|8-12| / |No|Maybe|Yes|", ORACLE),
    "across, labelled": ("|2d6|2-6|7|8-12| / |Answer|No|Maybe|Yes|", ORACLE),
    "across, folded": ("Roll d4. /  / |1|2| / |Red|Blue| / |3|4| / |Tan|Pink|", DYES),
    "across to numbers": (
        "Roll d6. /  / |1-3|4-5|6| / |0|10|50|",
        [{"0": "1/2", "10": "1/3", "50": "1/6"}],
    ),
    "two dice": (
        "|d4|1-2|3-4| / |1|Ant|Bee| / |2-4|Fly|Gnat|",
        [{"Ant": "1/8", "Bee": "1/8", "Fly": "3/8", "Gnat": "3/8"}],
    ),
    "two other dice": (
        "|d2/d10|1-9|10| / |1|Ant|Bee| / |2|Fly|Gnat|",
        [{"Ant": "9/20", "Bee": "1/20", "Fly": "9/20", "Gnat": "1/20"}],
    ),
    "tens and units": (
        "|d2|d6|Key| / |1|1-3|Tin| / | |4-6|Bone| / |2|1-6|Brass|",
        [{"Tin": "1/4", "Bone": "1/4", "Brass": "1/2"}],
    ),
    "d66 as a grid": (f"|d66|1|2|3|4|5|6| / {SIX_BY_SIX}", [even(*INNS)]),
    "d66 as a bare grid": (f"| |1|2|3|4|5|6| / {SIX_BY_SIX}", [even(*INNS)]),
    "d66": ("|D66|Inn| / " + " / ".join(map("|{}|{}|".format, D66, INNS)), [even(*INNS)]),
    "from zero": (
        "|d%|Well| / |00-09|Dry| / |10-89|Sweet| / |90-99|Foul|",
        [{"Dry": "1/10", "Sweet": "4/5", "Foul": "1/10"}],
    ),
    "zero for ten": ("|d10|Well| / |1-9|Dry| / |0|Foul|", [{"Dry": "9/10", "Foul": "1/10"}]),
    "open ends": ("|2d6|Leap| / |6-|Fall| / |7-9|Cling| / |10+|Land|", LEAP),
    "wide signs": ("|1D4|色| / |1～3|赤| / |４|青|", [{"赤": "3/4", "青": "1/4"}]),
    "thousands": (
        "|d2000|Lot| / |1-1,499|Loss| / |1,500+|Win|",
        [{"Loss": "1499/2000", "Win": "501/2000"}],
    ),
    "German dice": (
        "|W8+W12|Weg| / |2-3|Sumpf| / |4-20|Wald|",
        [{"Sumpf": "1/32", "Wald": "31/32"}],
    ),
    "spanned": (
        "|d2|Wing|Room| / |1|East|Hall| / |2|^|Study|",
        [even("East, Hall", "East, Study")],
    ),
    "continuation": (
        "|d2|Sign| / |1|A ring of| / | |black stones| / |2|Ash|",
        [even("A ring of black stones", "Ash")],
    ),
    "empty rows": ("|d2|Sign| / |1|Soot| / | | | / |2|Ash| / | | |", [even("Soot", "Ash")]),
    "a short header": ("|d2| / |1|Soot| / |2|Ash|", [even("Soot", "Ash")]),
    "numbers in the first cell": (
        "Roll d2. /  / |Sight|Sound| / |**1** Smoke|Drums| / |**2** Fire|Bells|",
        [even("Smoke, Drums", "Fire, Bells")],
    ),
    "a row run in": (
        "|d6|Bean| / |1-2|A toad. 3-5 A tree.| / |6|A stalk.|",
        [{"A toad.": "1/3", "A tree.": "1/2", "A stalk.": "1/6"}],
    ),
    "evident dice": ("|Roll|Mood| / |2-6|No| / |7|Maybe| / |8-12|Yes|", ORACLE),
    "evident without a header": ("| | | / |1-5|Dry| / |6|Wet|", [{"Dry": "5/6", "Wet": "1/6"}]),
    "dice in the title": (
        "**Road (d4+d8)** /  / | | | / |2|Mud| / |3-12|Dust|",
        [{"Mud": "1/32", "Dust": "31/32"}],
    ),
    "the lower": (
        "Roll 2d6 and take the lower. /  / |Roll|Luck| / |1-5|Bad| / |6|Good|",
        [{"Bad": "35/36", "Good": "1/36"}],
    ),
    "twice, the higher": (
        "Roll twice and keep the higher result. /  / |d6|Luck| / |1-5|Bad| / |6|Good|",
        [{"Bad": "25/36", "Good": "11/36"}],
    ),
    "the lowest dropped": (
        "Roll 3d6, dropping the lowest. /  / |2d6|Luck| / |2|Bad| / |3-12|Good|",
        [{"Bad": "1/216", "Good": "215/216"}],
    ),
    "a bonus in words": (
        "Roll a d6 and add 2. /  / |Roll|Luck| / |3-7|Bad| / |8|Good|",
        [{"Bad": "5/6", "Good": "1/6"}],
    ),
    "twice, added": (
        "Roll d6 twice and add the results. /  / |Roll|Luck| / |2-11|Bad| / |12|Good|",
        [{"Bad": "35/36", "Good": "1/36"}],
    ),
    "faces and footnotes": (
        "|d4|Luck| / |1 or 2|Bad| / |⚂|Fair| / |4†|Good|",
        [{"Bad": "1/2", "Fair": "1/4", "Good": "1/4"}],
    ),
    "another roll's bonus": (
        "Add your bonus to the attack roll. /  / |d2|Luck| / |1|Bad| / |2|Good|",
        [even("Bad", "Good")],
    ),
}

LISTS = {
    "numbered": ("Roll a d2 for the watch: / 1. Asleep / 2. Alert", [even("Asleep", "Alert")]),
    "under a line": (
        "At dusk, the watch is (d2): / 1. Asleep / 2. Alert",
        [even("Asleep", "Alert")],
    ),
    "under a heading": ("## Watch (d2) / 1. Asleep / 2. Alert", [even("Asleep", "Alert")]),
    "bullets": ("d2 The watch is... / - Asleep / - Alert", [even("Asleep", "Alert")]),
    "bullets with ranges": ("Roll 2d6: / - 2-6: No / - 7: Maybe / - 8-12: Yes", ORACLE),
    "bullets with amounts": ("Roll a d2: / - 1 wolf / - 2 bears", [even("1 wolf", "2 bears")]),
    "lines with ranges": ("Roll 2d6: / 2-6. No / 7. Maybe / 8-12. Yes", ORACLE),
    "paragraphs with ranges": ("Roll 2d6: /  / 2-6 No /  / 7 Maybe /  / 8-12 Yes", ORACLE),
    "wrapped in lower case": (
        "d3 Loot / 1 a ring / 2 cups with / 3 handles / 3 a pot",
        [even("a ring", "cups with 3 handles", "a pot")],
    ),
    "unnumbered": (
        "d2 The cook is... / Drunk / Proud /  / d3 The pie is... / Cold / Burnt / Moving",
        [even("Drunk", "Proud"), even("Cold", "Burnt", "Moving")],
    ),
    "unnumbered, with dice in a row": (
        "d2 Foes / d4 wolves / A bear",
        [even("d4 wolves", "A bear")],
    ),
    "d66": ("D66 Inn / " + " / ".join(map("{} {}".format, D66, INNS)), [even(*INNS)]),
    "open ends": ("2d6 Leap / 6- Fall / 7-9 Cling / 10+ Land", LEAP),
    "wrapped": (
        "d2 Purse / 1 Holds exactly / 2 buttons. / 2 Empty.",
        [even("Holds exactly 2 buttons.", "Empty.")],
    ),
    "halves": ("d4 Dye / 1 Red 3 Tan / 2 Blue 4 Pink", DYES),
    "numbers that are no halves": (
        "d2 Pay / 1 Gain 3 Gold / 2 Gain 4 Gold",
        [even("Gain 3 Gold", "Gain 4 Gold")],
    ),
}

PASTED = {
    name: (GRIDS[name][0].replace("|", " ").replace("**", ""), GRIDS[name][1])
    for name in (
        *("stacked", "stacked apart", "side by side", "halves", "headed halves", "continued"),
        *("thirds, the last shorter", "across", "two dice", "tens and units", "from zero"),
        *(
            "spanned",
            "wide signs",
            "thousands",
            "German dice",
            "the lower",
            "halves counted across",
        ),
    )
}
CASES = [
    pytest.param(page, form, expected, id=f"{name}-{form}")
    for cases, forms in ((GRIDS, GRID_FORMS), (LISTS, LIST_FORMS), (PASTED, ("txt",)))
    for name, (page, expected) in cases.items()
    for form in forms
]


@pytest.mark.parametrize(("page", "form", "expected"), CASES)
def test_a_shape_gives_its_tables(tmp_path, page, form, expected):
    game = game_of(tmp_path, page, form)
    found = [odds(game, table) for table in tables(game)]
    assert sorted(found, key=min) == sorted(expected, key=min)


@pytest.mark.parametrize("form", GRID_FORMS)
@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("**Blue Box** /  / |d2|Inside| / |1|Pins| / |2|Wax|", ["Blue Box"]),
        ("**Table: Blue Box** /  / |d2|Inside| / |1|Pins| / |2|Wax|", ["Blue Box"]),
        (GRIDS["stacked"][0], ["Pet", "Fear"]),
        (GRIDS["side by side"][0], ["Sky", "Road"]),
    ],
)
def test_names(tmp_path, page, names, form):
    assert {table.name for table in tables(game_of(tmp_path, page, form))} == set(names)


@pytest.mark.parametrize("form", (*GRID_FORMS, "txt"))
def test_ranges_in_the_cells(tmp_path, form):
    page = "Roll d6. /  / |Bait|Nothing|Fish| / |Worm|1-2|3-6| / |None|1-6|-|"
    game = game_of(tmp_path, page.replace("|", " ") if form == "txt" else page, form)
    (table,) = tables(game)
    assert [(given.label, given.choices) for given in table.inputs] == [("Bait", ("Worm", "None"))]

    def results(bait):
        return [game.roll(table.key, dice=[face], bait=bait)["text"] for face in range(1, 7)]

    assert results("Worm") == ["Nothing"] * 2 + ["Fish"] * 4
    assert results("None") == ["Nothing"] * 6


@pytest.mark.parametrize("form", GRID_FORMS)
def test_a_column_of_ranges_for_each_choice(tmp_path, form):
    game = game_of(
        tmp_path, "Roll d6. /  / |Foe|Hills|Marsh| / |Wolf|1-4|1| / |Leech|5-6|2-6|", form
    )
    (table,) = tables(game)
    results = [game.roll(table.key, dice=[3], choice=land)["text"] for land in ("Hills", "Marsh")]
    assert results == ["Wolf", "Leech"]


FOLK = "|d2|Look|Job| / |1|Tall|Monk| / |2|Pale|Thief|"


@pytest.mark.parametrize("form", GRID_FORMS)
@pytest.mark.parametrize(
    ("page", "count"),
    [
        (f"Roll 1d2 for each column. /  / {FOLK}", 4),
        (f"Roll once for the look and once for the job. /  / {FOLK}", 4),
        ("|Look (d2)|Job (d2)| / |Tall|Monk| / |Pale|Thief|", 4),
        (FOLK, 2),
        (f"Roll once and read across each column. /  / {FOLK}", 2),
    ],
)
def test_columns_are_rolled_on_their_own_only_where_it_says_so(tmp_path, page, count, form):
    game = game_of(tmp_path, page, form)
    rolled = {result["text"] for result in game.rolls(tables(game)[0].key, range(60))}
    assert len(rolled) == count


@pytest.mark.parametrize("form", ["chapter", "csv"])
@pytest.mark.parametrize(
    ("top", "setting", "text"),
    [
        ("Roll d6 + your level. /  / |Roll|Fate|", {"level": 3}, "Crown"),
        ("Roll a d6. Add your Charm to the result. /  / |d6|Fate|", {"charm": 3}, "Crown"),
        ("|d6 + Rank|Fate|", {"rank": 3}, "Crown"),
        ("Roll d6 and subtract your wounds. /  / |d6|Fate|", {"wounds": 3}, "Ditch"),
        ("Roll d6, adding 1 for every torch. /  / |d6|Fate|", {"modifier": 3}, "Crown"),
    ],
)
def test_what_the_reader_adds(tmp_path, top, setting, text, form):
    game = game_of(tmp_path, f"{top} / |1-2|Ditch| / |3-6|Hut| / |7-9|Crown|", form)
    key = tables(game)[0].key
    assert game.roll(key, dice=[4])["text"] == "Hut"
    assert game.roll(key, dice=[4], **setting)["text"] == text


@pytest.mark.parametrize("form", ["chapter", "csv"])
def test_the_reader_picks_a_season(tmp_path, form):
    game = game_of(tmp_path, "|d2|Summer|Winter| / |1|Sun|Snow| / |2|Storm|Sleet|", form)
    assert game.roll(tables(game)[0].key, dice=[2], season="Winter")["text"] == "Sleet"


FAULTY = [
    ("Roll d6 (2d6 at night). /  / |Roll|Path| / |1-5|Left| / |6-12|Right|", "changes the dice"),
    ("Use 1d4 to 3d4, by rarity. /  / |Roll|Path| / |1-5|Left| / |6-11|Right|", "no usual dice"),
    ("|d6|Path| / |1-2|Left| / |5-6|Right|", "no row covers 3-4"),
    ("|d6|Path| / |1-4|Left| / |4-6|Right|", "4-6 overlaps 1-4"),
    ("|d20|Path| / |1-2|Left| / |3-6|Right|", "no row covers 7-20"),
    ("|d4|Path| / |1-4|Left| / |5-6|Right|", "can never come to 5-6"),
    ("| | | | | / |1|Red|4|Tan| / |2|Blue|5|Pink|", "no row covers 3"),
    ("|Roll|Path| / |2-10|Left| / |11-20|Right|", "no usual dice"),
    ("|Roll|Path| / |6-|Fall| / |7-9|Cling| / |10+|Land|", "no usual dice"),
    ("|d6/d12|Path| / |1-6|Left| / |7-12|Right|", "more than one roll"),
    ("Roll d6, rerolling 1s. /  / |d6|Path| / |1-3|Left| / |4-6|Right|", "changes the dice"),
    (
        "If lost, roll twice and take the lower. /  / |d6|Path| / |1-3|Left| / |4-6|Right|",
        "changes the dice",
    ),
    (
        "Roll and add your level. /  / |Roll|Path| / |1-6|Left| / |7-12|Right|",
        "do not tell the dice",
    ),
]


@pytest.mark.parametrize(("page", "reason"), FAULTY)
def test_a_chapter_says_why_there_is_no_roller(tmp_path, page, reason):
    game = in_chapter(tmp_path, markdown(page))
    (problem,) = game.compiled.problems
    assert (problem.level, problem.code, tables(game)) == ("warning", "no-roller", [])
    assert reason in problem.message
    assert problem.place.source.lines[problem.place.line].startswith("|")


@pytest.mark.parametrize("form", ["md", "csv", "xlsx", "tabs"])
@pytest.mark.parametrize(("page", "reason"), FAULTY)
def test_an_import_says_why(tmp_path, page, reason, form):
    result = imported(tmp_path, page, form)
    assert (result.exit_code, tables(Game(tmp_path))) == (1, [])
    assert reason in result.stderr


PRICES = [
    "|Item|Cost| / |Rope|2| / |Lamp|5|",
    "|Item|Cost| / |Rope|2 gp| / |Map|Varies|",
    "|Cost|Goods| / |1|Wheat| / |2|Flour| / |3|Salt| / |4|Iron|",
    "|#|Item|Price| / " + " / ".join(f"|{n}|Ware {'x' * n}|{n * 3}|" for n in range(1, 7)),
    "| | | / |Rope|2| / |Lamp|5|",
    "| | | | | / |Rope|2|Oil|1| / |Lamp|5|Pole|3|",
]
LEVELS = [
    "|Level|HP| / |1|d6| / |2|2d6|",
    "Roll d4 for hit points. /  / |Level|Title| / |1|Page| / |2|Squire| / |3|Knight| / |4|Lord|",
    "|Level|Bonus| / |1-4|+2| / |5-10|+3| / |11-20|+4|",
    "|Strength|Load| / |3-8|Light| / |9-18|Heavy|",
    "|Level|1|2|3| / |XP|0|100|300|",
]


@pytest.mark.parametrize(
    "page",
    [
        *PRICES,
        *LEVELS,
        "|AC|HP|Claw| / |12|9|d4|",
        "|Roll|Leap| / |5|A ditch| / |10|A river|",
        "Draw a card. /  / | | | / |1-5|Low| / |6-10|High|",
        "Roll a d2 and follow these steps: / 1. Aim / 2. Swing",
        "|Range|Penalty| / |1-10|0| / |11-20|-2|",
        "|Class|1|2| / |Mage|1|2| / |Seer|2|3|",
        "|Own level|Mixed level|Rank| / |1|1, 2|Page| / |2|3|Squire| / |3|-|Knight|",
        "Look up the damage taken: /  / | | | / " + " / ".join(f"|{n}|Scar|" for n in range(1, 7)),
        "To rest: / 1. Eat. / 2. Heal d6.",
        "Roll a d20 to attack. / 1. Aim. / 2. Swing.",
        "4 HP, 8 STR, bite (d2) / - Fast / - Loud",
        "### Dagger (d2) / - It is small. / - It can be thrown.",
        "They sleep for 1d2 rounds. / - Elves / - Dwarves",
        "``` / |d2|Sky| / |1|Sun| / |2|Fog| / ```",
        "<!-- roll: no --> / |d2|Sky| / |1|Sun| / |2|Fog|",
        "<!-- roll: no --> /  / **Paths** /  / |d6|Path| / |1-2|Left| / |5-6|Right|",
    ],
)
def test_what_is_no_roll_table_is_left_alone(tmp_path, page):
    game = in_chapter(tmp_path, markdown(page))
    assert (tables(game), game.compiled.problems) == ([], [])


@pytest.mark.parametrize("form", ["md", "csv", "xlsx", "tabs"])
@pytest.mark.parametrize("page", PRICES)
def test_a_price_list_is_never_imported_as_a_table(tmp_path, page, form):
    result = imported(tmp_path, page, form)
    game = Game(tmp_path)
    assert tables(game) == []
    assert bool(game.facts.project.members) != ("--kind" in result.stderr)


def test_a_pasted_price_list_needs_an_option(tmp_path):
    page = "Rope 2 gp / Lamp 5 gp / Oil, 1 sp"
    assert "--kind" in imported(tmp_path, page, "txt").stderr
    assert tables(Game(tmp_path)) == []


@pytest.mark.parametrize("form", ["md", "csv", "xlsx", "tabs"])
@pytest.mark.parametrize("page", LEVELS)
def test_a_table_by_level_is_imported_as_a_lookup(tmp_path, page, form):
    (table,) = tables(game_of(tmp_path, page, form))
    assert table.lookup and not table.roll


@pytest.mark.parametrize(
    ("page", "form"),
    [
        ("|d3|Mood| / |2|Sour| / |3|Calm| / |4|Glad|", "md"),
        ("|Level|Mood| / |2|Sour| / |3|Calm| / |4|Glad|", "csv"),
        ("Sour / Calm / Glad", "txt"),
        ("- Sour / - Calm / - Glad", "md"),
        ("|Mood| / |Sour| / |Calm| / |Glad|", "md"),
    ],
)
def test_roll_gives_the_dice_or_is_refused(tmp_path, page, form):
    assert imported(tmp_path, page, form, "--roll", "d20").exit_code == 1
    assert imported(tmp_path, page, form, "--roll", "2d2").exit_code == 0
    game = Game(tmp_path)
    assert odds(game, tables(game)[0]) == {"Sour": "1/4", "Calm": "1/2", "Glad": "1/4"}


@pytest.mark.parametrize(
    ("page", "form", "rolled"),
    [
        ("Rat / Bat", "txt", 0),
        ("1. Rat / 2. Bat", "txt", 1),
        ("- Rat / - Bat", "md", 0),
        ("| | | / |Rat|2| / |Bat|1|", "csv", 0),
        ("|d2|Beast| / |1|Rat| / |2|Bat|", "md", 1),
    ],
)
def test_kind_gives_entries(tmp_path, page, form, rolled):
    assert imported(tmp_path, page, form, "--kind", "beast").exit_code == 0
    game = Game(tmp_path)
    (beasts,) = game.facts.project.members.values()
    assert ([beast.name for beast in beasts], len(tables(game))) == (["Rat", "Bat"], rolled)
