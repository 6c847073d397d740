"""Importing into a book that the author has worked on since."""

import pytest

from importers.project import Project

CELLAR = "d6,Result\n1-2,Rats\n3-5,Bats\n6,A ghoul\n"
GEAR = "Name,Price\nRope,2\nLamp,5\n"


def test_the_same_files_change_nothing(project: Project) -> None:
    project.imports({"cellar.csv": CELLAR, "gear.csv": GEAR})
    before = project.snapshot()
    assert "cellar unchanged" in project.run({"cellar.csv": CELLAR, "gear.csv": GEAR}).stdout
    assert project.snapshot() == before


def test_keeps_keys_rows_and_comments(project: Project) -> None:
    project.imports({"cellar.csv": CELLAR})
    project.edit("cellar.yml", "    roll: d6\n", "    gm: true  # spoilers\n    roll: d6\n")
    project.edit("cellar.yml", "6: A ghoul", "6: {text: A ghoul, once: true}")
    project.edit("cellar.yml", "3-5: Bats", "3-5: 'Bats, 010 of them'")
    project.edit("cellar.yml", "table:", "# Below the inn\ntable:")
    (project.book / "cellar.yml").rename(project.book / "inn.yml")

    project.imports({"cellar.csv": CELLAR.replace("Rats", "Mice").replace("ghoul", "wight")})

    assert (project.book / "inn.yml").read_text() == (
        "# Below the inn\ntable:\n  - name: Cellar\n    gm: true  # spoilers\n    roll: d6\n"
        "    rows:\n      1-2: Mice\n      3-5: 'Bats, 010 of them'\n"
        "      6: {text: A wight, once: true}\n"
    )


def test_an_edited_row_follows_its_new_range(project: Project) -> None:
    project.imports({"cellar.csv": CELLAR})
    project.edit("cellar.yml", "Bats", '"Noise {gm: Bats}"')
    project.imports({"cellar.csv": "d8,Result\n1-4,Rats\n5-7,Bats\n8,A ghoul\n"})
    assert project.table()["rows"] == {"1-4": "Rats", "5-7": "Noise {gm: Bats}", "8": "A ghoul"}


def test_a_conflict_goes_to_the_source_unless_it_is_secret(project: Project) -> None:
    project.imports({"cellar.csv": CELLAR})
    project.edit("cellar.yml", "Rats", "Voles")
    project.edit("cellar.yml", "Bats", '"Noise {gm: Bats}"')
    messages = project.imports({"cellar.csv": "d6,Result\n1-2,Big rats\n3-5,Bugs\n6,A ghoul\n"})
    assert project.table()["rows"] == {"1-2": "Big rats", "3-5": "Noise {gm: Bats}", "6": "A ghoul"}
    assert "the source replaces your row 1-2" in messages
    assert "row 3-5, which you keep secret" in messages


@pytest.mark.parametrize("secret", ["Noise { GM : Bats}", "Noise\\n\\n> [!gm]\\n> Bats"])
def test_a_secret_stays_however_it_is_marked(project: Project, secret: str) -> None:
    project.imports({"cellar.csv": CELLAR})
    project.edit("cellar.yml", "Bats", f'"{secret}"')
    project.imports({"cellar.csv": CELLAR.replace("Bats", "Vampires")})
    assert "Vampires" not in project.published()


def test_a_secret_row_without_a_range_does_not_come_back_reworded(project: Project) -> None:
    project.imports({"sky.txt": "Sun\nA comet\nFog\n"})
    project.edit("sky.yml", "A comet", '"A light {gm: A comet}"')
    assert "you keep secret" in project.imports({"sky.txt": "Sun\nA red comet\nFog\nHail\n"})
    assert project.table()["rows"] == ["Sun", "A light {gm: A comet}", "Fog", "Hail"]


NOISE, ASK = "Noise {gm: Bats}", "Ask the game master {gm: %s}"


@pytest.mark.parametrize(
    ("source", "rows"),
    [
        ("1-2,Bats 3-5,Rats 6,Fog", {"1-2": NOISE, "3-5": "Rats", "6": "Fog"}),
        ("1,Giant_bats 2-4,Rats 5-6,Fog", {"1": NOISE, "2-4": "Rats", "5-6": "Fog"}),
        ("1-2,Giant_bats 3-5,Mud 6,Rats", {"1-2": NOISE, "3-5": "Mud", "6": "Rats"}),
        ("1,Vampires 2-4,Rats 5-6,A_ghoul", {"1": NOISE, "2-4": "Rats", "5-6": "A ghoul"}),
        (
            "1-2,Great_swarms_of_hungry_bats 3-5,Mud 6,A_ghoul",
            {"1-2": ASK % "Great swarms of hungry bats", "3-5": ASK % "Mud", "6": "A ghoul"},
        ),
        ("1-2,Vampires 3-5,Mud 6,A_ghoul", {"1-2": ASK % "Vampires", "3-5": NOISE, "6": "A ghoul"}),
        (
            "1,Vampires 2,Mud 3-6,Big_rats",
            {"1": ASK % "Vampires", "2": ASK % "Mud", "3-6": "Big rats"},
        ),
    ],
)
def test_a_secret_row_is_followed_wherever_it_goes(project: Project, source, rows) -> None:
    project.imports({"cellar.csv": CELLAR})
    project.edit("cellar.yml", "Bats", f'"{NOISE}"')
    sheet = {"cellar.csv": "d6,Result\n" + source.replace(" ", "\n").replace("_", " ")}
    project.imports(sheet)
    assert project.table()["rows"] == rows
    project.imports(sheet)
    assert project.table()["rows"] == rows


def test_a_secret_row_with_a_range_of_your_own_stays_secret(project: Project) -> None:
    project.imports({"cellar.csv": CELLAR})
    project.edit("cellar.yml", "3-5: Bats", f'3-4: "{NOISE}"\n      5: Mud')
    project.imports({"cellar.csv": "d8,Result\n1-4,Rats\n5-7,Bats\n8,A ghoul\n"})
    assert project.table()["rows"] == {"1-4": "Rats", "5-7": ASK % "Bats", "8": "A ghoul"}


@pytest.mark.parametrize(
    ("source", "rows"),
    [
        ("Sun,Fog,Hail,Giant bats", ["Sun", "Fog", "Hail", NOISE]),
        ("Vampires,Sun,Fog", [NOISE, "Sun", "Fog"]),
        ("Vampires,Hail,Fog", [ASK % "Vampires", NOISE, "Fog"]),
        ("Sun,Fog,Hail,Vampires", ["Sun", NOISE, "Fog", ASK % "Hail", ASK % "Vampires"]),
    ],
)
def test_so_is_one_without_a_range(project: Project, source, rows) -> None:
    project.imports({"sky.txt": "Sun\nBats\nFog\n"})
    project.edit("sky.yml", "Bats", f'"{NOISE}"')
    project.imports({"sky.txt": source.replace(",", "\n")})
    assert project.table()["rows"] == rows


def test_a_secret_cell_is_followed_to_another_column(project: Project) -> None:
    project.imports({"folk.csv": "d2,Look,Truth\n1,Tall,A spy\n2,Shy,Honest\n"})
    project.edit("folk.yml", "A spy", '"Odd {gm: A spy}"')
    project.imports({"folk.csv": "d2,Truth,Look\n1,A royal spy,Tall\n2,Honest,Shy\n"})
    assert project.table()["rows"]["1"] == ["Odd {gm: A spy}", "Tall"]


def test_a_secret_cell_stays_secret_when_its_whole_row_is_new(project: Project) -> None:
    project.imports({"folk.csv": "d2,Look,Truth\n1,Tall,A spy\n2,Shy,Honest\n"})
    project.edit("folk.yml", "A spy", '"Odd {gm: A spy}"')
    project.imports({"folk.csv": "d2,Truth,Look\n1,An agent,Lanky\n2,Honest,Shy\n"})
    assert project.table()["rows"]["1"] == ["{gm: An agent}", "Odd {gm: A spy}"]


def test_on_marks_a_secret_as_true_does(project: Project) -> None:
    project.imports({"gear.csv": "Name,Price,gm\nRope,2,x\nLamp,5,\n"})
    project.edit("gear.yml", "gm: true", "gm: on")
    project.imports({"loot.csv": "d2,Result\n1,Rope\n2,Dust\n"})
    assert project.table()["rows"]["1"] == "Ask the game master {gm: [[rope]]}"


def test_lists_keep_added_rows(project: Project) -> None:
    project.imports({"sky.txt": "Sun\nRain\nFog\n"})
    project.edit("sky.yml", "- Sun\n", "- Sun  # common\n      - Frogs\n")
    project.imports({"sky.txt": "Sun\nFog\nHail\n"})
    assert project.table()["rows"] == ["Sun", "Frogs", "Fog", "Hail"]
    assert "# common" in (project.book / "sky.yml").read_text()


def test_entries_keep_secrets_types_and_new_names(project: Project) -> None:
    project.imports({"gear.csv": "Name,Price,gm\nRope,2,x\nLamp,5,\nTent,9,\n"})
    project.edit("book.yml", "price: number", "price: number in sp  # silver")
    project.edit("gear.yml", "name: Lamp", "name: Lantern\n    formerly: [lamp]")
    messages = project.imports({"gear.csv": "Name,Price,Bulk\nRope,3,1\nLamp,d6,\nOil,1,\n"})
    assert project.all("gear") == {
        "Rope": {"name": "Rope", "gm": "true", "price": "3", "bulk": "1"},
        "Lantern": {"name": "Lantern", "formerly": ["lamp"], "price": "d6"},
        "Tent": {"name": "Tent", "price": "9"},
        "Oil": {"name": "Oil", "price": "1"},
    }
    assert project.settings()["kinds"]["gear"]["fields"] == {
        "price": "dice in sp",
        "bulk": "number",
    }
    assert '"Tent" is no longer in the source' in messages


def test_without_the_record_the_authors_keys_still_stay(project: Project) -> None:
    project.imports({"cellar.csv": CELLAR})
    project.edit("cellar.yml", "    roll:", "    gm: true\n    roll:")
    (project.book / ".imported.json").unlink()
    assert "--replace" in project.refuses({"cellar.csv": "d2,Result\n1,Rats\n2,Bats\n"})
    project.imports({"cellar.csv": "d2,Result\n1,Rats\n2,Bats\n"}, "--replace")
    assert (project.table()["gm"], project.table()["rows"]) == ("true", {"1": "Rats", "2": "Bats"})


def test_a_dry_run_shows_the_change_and_writes_nothing(project: Project) -> None:
    project.imports({"cellar.csv": CELLAR})
    before = project.snapshot()
    result = project.run({"cellar.csv": CELLAR.replace("Rats", "Mice")}, "--dry-run")
    assert "-      1-2: Rats\n+      1-2: Mice\n" in result.stdout
    assert project.snapshot() == before


def test_a_book_that_extends_another_uses_its_kinds_and_names(project: Project) -> None:
    base = project.root / "data" / "core"
    for folder in (base, project.book):
        folder.mkdir(parents=True)
    (base / "book.yml").write_text("title: Core\nkinds: {gear: {fields: {price: number}}}\n")
    (base / "gear.yml").write_text("gear: [{name: Tent}]\n")
    (project.book / "book.yml").write_text("title: Ours\nextends: core\n")
    messages = project.imports(
        {"gear.csv": "Name,Price,Colour\nRope,2,Red\n", "sack.txt": "1. Rope\n2. Tent\n"}
    )
    assert project.settings() == {"title": "Ours", "extends": "core"}
    assert project.all("gear") == {"Rope": {"name": "Rope", "price": "2"}}
    assert project.table()["rows"] == {"1": "[[rope]]", "2": "[[tent]]"}
    assert '"Colour", which is no field of gear' in messages
