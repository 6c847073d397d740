"""Buttons in a sentence roll what the sentence says."""

import pytest
from support import CONFIG, build, rollbook, serving, write_project

TEXT = (
    "Erst 2W1 + 3, dann 3d1 × 1,000 oder 1d1–1, 4d1-L, d1+d1 und +7 Angriff; "
    "**2d1** + 5; 5d1, drop the lowest; 1d1/1d2 am Tag."
)
# Dice of one side, so that each button has one total.
TOTALS = {
    "2W1 + 3": "5",
    "3d1 × 1,000": "3000",
    "1d1–1": "0",
    "4d1-L": "3",
    "d1+d1": "1",
    "+7 Angriff": "8",
    "2d1 + 5": "7",
    "5d1, drop the lowest": "4",
    "1d1": "1",
}
FILES = {
    "mkdocs.yml": CONFIG.replace("font: false", "font: false, language: de"),
    "data/b/book.yml": """
        title: B
        notation:
          WX+WY: max(WX, WY)
          +N Angriff: W1+N
        """,
    "data/b/tables.yml": f'table: [{{name: Falle, roll: 1W1, rows: {{1: "{TEXT}"}}}}]',
    "content/b/regeln.md": f"# Regeln\n\n{TEXT}\n",
}
LISTEN = "rolls = []; document.addEventListener('rollbook-roll', (e) => rolls.push(e.detail))"


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return write_project(tmp_path_factory.mktemp("buttons"), FILES)


@pytest.fixture(scope="module")
def home(root):
    with serving(build(root, root / "site")) as address:
        yield address


@pytest.mark.parametrize("path", ["b/regeln/", "b/table/falle/"])
def test_each_button_rolls_its_words(page, home, path):
    page.add_init_script(LISTEN)
    page.goto(home + path)
    buttons = page.locator("rb-roll[role=button]")
    buttons.first.wait_for()
    assert buttons.all_inner_texts() == [*TOTALS, "1d2"]
    for number in range(len(TOTALS)):
        buttons.nth(number).click()
        page.wait_for_function(f"rolls.length > {number}")
        # The result may lie over the next button.
        page.keyboard.press("Escape")
    heard = {roll["name"]: roll["text"].replace(",", "") for roll in page.evaluate("rolls")}
    assert heard == TOTALS


@pytest.mark.parametrize("dice", ["3W1", "4d1-L", "4d1–1"])
def test_so_does_the_command_line(root, dice):
    assert '"total": 3' in rollbook(root, "roll", dice, "--json").stdout
