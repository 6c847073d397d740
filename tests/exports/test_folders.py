"""Editions, and what an export may replace."""

from pathlib import Path

import pytest
from support import rollbook

from exports.targets import run
from rollbook.export import FORMATS

BOOK = "title: Game\nkinds: {gear: {fields: {curse: {type: text, gm: true}}}}"
DATA = """
gear:
  - {name: Ring, curse: zqfield, text: "Gold. {gm: zqpassage}"}
  - {name: Zqentry, gm: true, picture: hidden.png}
table:
  - {name: Finds, rows: ["A [[ring]] {gm: zqrow}", Dust]}
  - {name: Zqtable, gm: true, rows: [zqone, zqtwo]}
"""
FILES = {
    "data/game/hidden.png": "zqpicture",
    "content/game/rules.md": "# Rules\n\n![](gm/map.png)\n\n::: gm\n![](trap.png)\n:::\n",
    "content/game/trap.png": "zqtrap",
    "content/game/gm/map.png": "zqmap",
    "content/game/gm/plot.md": "# Zqplot\n",
}


def everything(folder):
    files = [path for path in Path(folder).rglob("*") if path.is_file()]
    return b"".join(bytes(path) + path.read_bytes() for path in files).lower()


@pytest.mark.parametrize("form", FORMATS)
def test_the_player_edition_leaves_nothing_of_the_other(form, project):
    project(DATA, BOOK, **FILES)
    Path("out").mkdir()
    assert "secrets are included" in run("export", form, "-o", "out", "--edition", "gm").stderr
    assert b"zqrow" in everything("out")
    assert b"zqone" in everything("out")
    assert "left out game-master-only material" in run("export", form, "-o", "out").stderr
    assert b"dust" in everything("out")
    assert b"zq" not in everything("out")


def test_secrets_stay_secret_through_a_sheet(project):
    project(DATA, BOOK, **FILES)
    run("export", "csv", "--edition", "gm")
    run("import", *Path("export/csv-gm").rglob("*.csv"), "--book", "again")
    assert "zq" not in run("export", "json").stdout.lower()
    assert run("export", "json", "--edition", "gm").stdout.count("zqpassage") == 2


@pytest.mark.parametrize("place", ["notes", "out", ".", "data/new", "content", "notes/mine.md"])
def test_an_authors_files_are_never_replaced(place, project):
    root = project(DATA, BOOK, **FILES, **{"notes/mine.md": "mine"})
    run("export", "obsidian", "-o", "out")
    Path("out/game/session.md").write_text("mine")
    before = everything(root)
    done = rollbook(root, "export", "obsidian", "-o", place)
    assert (done.returncode, done.stderr[:6]) == (1, "error:")
    assert everything(root) == before


def test_an_edited_file_stops_the_next_export_until_it_is_gone(project):
    root = project(DATA, BOOK, **FILES)
    run("export", "obsidian", "-o", "out")
    note = Path("out/game/rules.md")
    note.write_bytes(note.read_bytes().replace(b"\n", b"\r\n"))
    run("export", "obsidian", "-o", "out")
    note.write_text("Our house rule")
    done = rollbook(root, "export", "obsidian", "-o", "out")
    assert done.returncode == 1 and "rules.md has been edited" in done.stderr
    assert note.read_text() == "Our house rule"
    note.unlink()
    run("export", "obsidian", "-o", "out")
    assert "# Rules" in note.read_text()


def test_an_export_of_format_1_is_replaced(project):
    project(DATA, BOOK, **FILES, **{"out/.rollbook-export": "old.csv", "out/old.csv": "a,b"})
    run("export", "csv", "-o", "out")
    assert not Path("out/old.csv").exists()


def test_a_vault_keeps_its_settings(project):
    project(DATA, BOOK, **FILES, **{"vault/.obsidian/app.json": "{}"})
    for _ in range(2):
        run("export", "obsidian", "-o", "vault")
    assert Path("vault/.obsidian/app.json").read_text() == "{}"


def test_a_faulty_project_leaves_the_last_export(project):
    root = project(DATA, BOOK, **FILES)
    run("export", "csv", "-o", "out")
    before = everything("out")
    Path("data/game/data.yml").write_text("table: [{name: Empty}]")
    assert rollbook(root, "export", "csv", "-o", "out").returncode == 1
    assert everything("out") == before
