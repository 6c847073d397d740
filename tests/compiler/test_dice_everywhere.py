"""A spelling of dice means the same wherever it is typed."""

import pytest
from support import CONFIG, Game, rollbook, write_project

from rollbook.lang.grammar import parse
from rollbook.lang.markup import Link

GERMAN = {"mkdocs.yml": CONFIG.replace("font: false", "language: de")}


@pytest.mark.parametrize(
    ("typed", "total"), [("２Ｄ１＋３", 5), ("6d1÷2", 3), ("（2d1＋1）×5", 15), ("3d1 ✕ 2", 6)]
)
def test_other_forms_of_signs_in_braces_and_rolls(game, typed, total):
    made = game(f'table: [{{name: Loot, roll: "{typed}", rows: {{1+: "{{{typed}}} rats"}}}}]')
    rolled = made.roll("loot")
    assert (rolled["total"], rolled["text"]) == (total, f"{total} rats")


def test_a_name_keeps_its_wide_characters(game):
    made = game('table: [{name: 宝（ｄ６）, rows: [Gold]}, {name: Loot, rows: ["{宝（ｄ６）}"]}]')
    assert made.roll("loot")["text"] == "Gold"


def test_an_imported_column_is_dice_in_the_sites_language(tmp_path):
    root = write_project(tmp_path, GERMAN | {"waffen.csv": "Name,Schaden\nAxt,1W8+1\nDolch,W4\n"})
    done = rollbook(root, "import", "waffen.csv", "--book", "spiel", "--kind", "waffe")
    assert "no number or dice" not in done.stderr
    axe = Game(root).facts.project.things["spiel/waffe/axt"]
    assert (axe.fields[0].type, axe.values["schaden"].value) == ("dice", parse("d8+1"))


def test_a_key_of_notes_is_dice_in_the_sites_language(tmp_path):
    files = {
        "data/spiel/book.yml": "title: Spiel\nkinds: {waffe: {from: waffen}}",
        "content/spiel/waffen/axt.md": "---\nschaden: 1W8+1\n---\n# Axt",
    }
    axe = Game(write_project(tmp_path, GERMAN | files)).facts.project.things["spiel/waffe/axt"]
    assert (axe.fields[0].type, axe.values["schaden"].value) == ("dice", parse("d8+1"))


@pytest.mark.parametrize("markdown", ["", "markdown: commonmark"])
def test_a_printed_table_keeps_its_dice_and_links(tmp_path, markdown):
    files = {
        "data/game/book.yml": f"title: Game\n{markdown}",
        "content/game/cave-(old).md": "# Cave",
        "content/game/rules.md": """
            |d2|Find|
            |-|-|
            |1|**1d6** + 3 in [a cave](cave-(old).md)|
            |2|Dust|
        """,
    }
    (table,) = Game(write_project(tmp_path, files)).facts.project.tables.values()
    _, die, _, link = table.rows[0].cells[0].text
    assert die.expr == parse("d6+3")
    assert isinstance(link, Link)
    assert (link.label, link.key) == ("a cave", "game/page/cave-old")
