"""An import updates only what the same source wrote."""

import json

import pytest

from importers.project import Project


def encounters(*results):
    rows = "".join(f"|{number}|{result}|\n" for number, result in enumerate(results, 1))
    return f"## Encounters\n\n|d2|Result|\n|-|-|\n{rows}"


FOREST, SEA = encounters("Wolf", "Bear"), encounters("Shark", "Eel")


def rows(project):
    return {
        table.get("id", "encounters"): list(table["rows"].values())
        for table in project.every("table")
    }


def test_a_second_file_never_replaces_the_first(project: Project):
    project.imports({"forest.md": FOREST})
    message = project.refuses({"sea.md": SEA})
    assert all(word in message for word in ("sea.md", "from forest.md", "--replace", "--add"))
    project.imports({"sea.md": SEA}, "--add")
    project.imports({"sea.md": encounters("Shark", "Whale")})
    project.imports({"forest.md": encounters("Boar", "Stag")})
    assert rows(project) == {"encounters": ["Boar", "Stag"], "encounters-2": ["Shark", "Whale"]}


def test_files_of_one_command_keep_their_ids_in_any_order(project: Project):
    project.imports({"forest.md": FOREST, "sea.md": SEA})
    project.imports({"sea.md": SEA, "forest.md": FOREST})
    assert rows(project) == {"encounters": ["Wolf", "Bear"], "encounters-2": ["Shark", "Eel"]}


def test_files_of_one_name_in_two_folders(project: Project):
    project.imports({"a/land.md": FOREST})
    assert "from a/land.md" in project.refuses({"b/land.md": SEA})


def test_one_file_by_another_path_is_the_same(project: Project):
    project.imports({"a/land.md": FOREST})
    project.imports({str(project.root / "a/../a/land.md"): SEA})
    assert rows(project) == {"encounters": ["Shark", "Eel"]}


@pytest.mark.parametrize(
    ("written", "sheet"),
    [
        ("table: [{name: Loot, rows: [Ring, Gem]}]", "d2,Result\n1,Rope\n2,Dust\n"),
        ("loot: [{name: Rope, text: Mine.}]", "Name,Description\nRope,Theirs.\n"),
    ],
)
def test_what_was_written_by_hand_stays(project: Project, written, sheet):
    project.book.mkdir(parents=True)
    (project.book / "book.yml").write_text("title: G\nkinds: {loot: {}}\n")
    (project.book / "mine.yml").write_text(written)
    assert "data/game/mine.yml already has" in project.refuses({"loot.csv": sheet})
    project.imports({"loot.csv": sheet}, "--add")
    assert (project.book / "mine.yml").read_text() == written


def test_a_moved_file_replaces_its_own_table_and_keeps_edits(project: Project):
    project.imports({"forest.md": FOREST, "sea.md": SEA})
    project.edit("sea.yml", "Eel", "Giant eel")
    (project.root / "sea.md").unlink()
    project.refuses({"ocean.md": encounters("Orca", "Eel")})
    project.imports({"ocean.md": encounters("Orca", "Eel")}, "--replace")
    project.imports({"ocean.md": encounters("Seal", "Eel")})
    assert rows(project) == {"encounters": ["Wolf", "Bear"], "encounters-2": ["Seal", "Giant eel"]}


def test_pasted_text_has_no_source_to_know_it_by(project: Project):
    project.imports({}, "-", "--name", "Sky", stdin="Sun\nRain\n")
    again = project.run({}, "-", "--name", "Sky", stdin="Fog\nHail\n")
    assert again.exit_code == 1
    assert "from pasted text" in again.stderr
    assert project.table()["rows"] == ["Sun", "Rain"]
    project.imports({}, "-", "--name", "Sky", "--replace", stdin="Fog\nHail\n")
    assert project.table()["rows"] == ["Fog", "Hail"]


@pytest.fixture
def released(project: Project):
    """As format 1 left a book after `import forest.md sea.md gear.csv`, and one edit."""
    forest = {"name": "Encounters", "roll": "d2", "rows": {"1": "Wolf", "2": "Bear"}}
    sea = forest | {"id": "encounters-2", "rows": {"1": "Shark", "2": "Eel"}}
    rope = {"name": "Rope", "price": "2"}
    files = {
        "book.yml": {"title": "G", "kinds": {"gear": {"fields": {"price": "number"}}}},
        "forest.yml": {"table": [forest]},
        "sea.yml": {"table": [sea | {"rows": {"1": "Shark", "2": "Giant eel"}}]},
        "gear.yml": {"gear": [rope]},
        ".imported.json": {
            "forest": {"table/encounters": forest},
            "sea": {"table/encounters-2": sea},
            "gear": {"gear/rope": rope},
        },
    }
    project.book.mkdir(parents=True)
    for name, value in files.items():
        (project.book / name).write_text(json.dumps(value))
    return project


def test_a_book_that_format_1_imported(released: Project):
    released.imports({"sea.md": encounters("Orca", "Eel")})
    released.imports({"forest.md": encounters("Wolf", "Stag"), "gear.csv": "Name,Price\nRope,3\n"})
    assert rows(released) == {"encounters": ["Wolf", "Stag"], "encounters-2": ["Orca", "Giant eel"]}
    assert released.all("gear")["Rope"]["price"] == "3"


@pytest.mark.parametrize("name", ["desert.md", "other/forest.md"])
def test_format_1_is_not_replaced_by_another_file_either(released: Project, name):
    assert "an earlier import" in released.refuses({name: encounters("Camel", "Snake")})


@pytest.mark.parametrize(
    ("text", "message"), [("<<<<", "damaged"), ('{"format": 3}', "newer Rollbook")]
)
def test_a_record_that_cannot_be_read(released: Project, text, message):
    (released.book / ".imported.json").write_text(text)
    assert message in released.refuses({"forest.md": FOREST})
