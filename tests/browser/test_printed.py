"""Tables that roll where a chapter prints them."""

import pytest
from grids.printed import chapter, markdown
from support import build, serving
from tabs.tab import eventually

PAGE = (
    "# Rules /  / ## Dye /  / | | | | | / |1|Red|3|Tan| / |2|Blue|4|Pink| /  / "
    "## Folk /  / Roll d2 for each column. /  / |d2|Look|Job| / |1|Tall|Monk| / |2|Pale|Thief|"
    " /  / ## Watch /  / Roll a d2: /  / 1. Asleep / 2. Alert /  / See [[Dye]]."
)


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    root = tmp_path_factory.mktemp("printed")
    chapter(root, markdown(PAGE))
    with serving(build(root, root / "site")) as served:
        yield f"{served}game/rules/"


def roll(tab, id, button="Roll"):
    """The result, once it is there, and the words that are marked on the page."""
    roller = tab.find(f"#table-rules-{id}")
    roller.find(".rb-actions button", button, nth=0).click()
    result = roller.find(".rb-outcome")
    result.shows()
    return result.texts()[0], tab.find(".rb-marked").texts()


def test_the_rolled_row_is_marked_in_its_half(tab, address):
    tab.goto(address)
    result, marked = roll(tab, "dye")
    assert marked == [str(["Red", "Blue", "Tan", "Pink"].index(result) + 1), result]


def test_each_column_marks_its_own_cell(tab, address):
    tab.goto(address)
    result, marked = roll(tab, "folk-look")
    assert len(marked) == 2
    assert all(word in result for word in marked)


def test_a_list_rolls_and_its_table_can_be_pinned(tab, address):
    tab.goto(address)
    result, marked = roll(tab, "watch")
    assert marked == [result]
    tab.find("#table-rules-watch").link("Odds").click()
    tab.find("rb-pin button").click()
    tab.goto(address.replace("game/rules/", "screen/"))
    eventually(tab.find("rb-card rb-table").texts, lambda shown: "Asleep" in "".join(shown))
