"""A `dice:` code that names a column gives what Obsidian's Dice Roller gives: that column."""

import pytest

from grids.printed import chapter, game_of, markdown

FOLK = "|Name|Job|1st wish| / |Ann|Monk|Gold| / |Bo|Thief|Rest|"
RANGED = "|d2|Name|Job| / |1|Ann|Monk| / |2|Bo|Thief|"
SEASONS = "|d2|Spring|Winter| / |1|Rain|Snow| / |2|Sun|Ice|"


def page(table, code):
    return f"|d2|Met| / |1|`dice: {code}`| / |2|Nobody| /  / ## Folk /  / {table} /  / ^folk"


@pytest.mark.parametrize("form", ["commonmark", "md"])
@pytest.mark.parametrize(
    ("table", "code", "results"),
    [
        (FOLK, r"[[#^folk]]\|Job", {"Monk", "Thief"}),
        (FOLK, r"[[#^folk]]\|nodice\|1st wish", {"Gold", "Rest"}),
        (FOLK, r"2[[#^folk]]\|Name", {"Ann, Ann", "Ann, Bo", "Bo, Ann", "Bo, Bo"}),
        (FOLK, r"[[#^folk]]\|xy", {"Monk", "Thief", "Gold", "Rest"}),
        (RANGED, r"[[#^folk]]\|xy", {"Ann", "Bo", "Monk", "Thief"}),
        (f"Roll for each column. /  / {RANGED}", r"[[#^folk]]\|Job", {"Monk", "Thief"}),
        (SEASONS, r"[[#^folk]]\|Winter", {"Snow", "Ice"}),
        ("|Name| / |Ann| / |Bo|", r"[[#^folk]]\|Name", {"Ann", "Bo"}),
    ],
)
def test_it_gives_that_column(tmp_path, form, table, code, results):
    game = game_of(tmp_path, page(table, code), form)
    first = next(iter(game.facts.project.tables))
    assert {roll["text"] for roll in game.rolls(first, range(80))} == {"Nobody", *results}


def test_a_column_that_is_not_there_is_a_warning(tmp_path):
    book = {"data/game/book.yml": "title: Game\nmarkdown: commonmark"}
    game = chapter(tmp_path, markdown(page(FOLK, r"[[#^folk]]\|Age")), book)
    [problem] = game.compiled.problems
    assert (problem.code, problem.hint) == ("not-understood", "its table has no column Age")
