"""Foundry's tables as modules ship them: packs, and the files that packs are made from."""

import json

import pytest
import yaml

from importers.project import Project
from rollbook.export.leveldb import database


def table(id, name, formula, *results, **more):
    return {"_id": id, "name": name, "formula": formula, "results": list(results), **more}


def text(low, high, words):
    return {"type": "text", "name": "", "description": words, "range": [low, high]}


DOCUMENTS = {
    "!folders!F": {"_id": "F", "name": "Caves", "type": "RollTable", "sorting": "a"},
    "!folders!G": {"_id": "G", "name": "GM only", "type": "RollTable", "sorting": "a"},
    "!items!I": {"_id": "I", "name": "Pick", "type": "tool", "system": {"price": 3}},
    "!tables!A": table("A", "Cave", "1d4", "r1", "r2", "r3", folder="F"),
    "!tables.results!A.r1": text(1, 2, "Loot"),
    "!tables.results!A.r2": {
        "type": "pack",
        "text": "Any name",
        "documentCollection": "demo.tables",
        "documentId": "B",
        "range": [3, 3],
    },
    "!tables.results!A.r3": {
        "type": "pack",
        "text": "Loot",
        "documentCollection": "demo.items",
        "documentId": "I",
        "range": [4, 4],
    },
    "!tables!B": table("B", "Loot", "1", "r1", "r2", folder="F"),
    "!tables.results!B.r1": text(1, 1, "Rope"),
    "!tables.results!B.r2": text(1, 1, "Salt &amp; oil"),
    "!tables!C": table("C", "Twist", "d2", "r1", folder="G"),
    "!tables.results!C.r1": text(1, 2, "SECRET"),
}


def files(form):
    if form == "leveldb":
        return database({key: json.dumps(value) for key, value in DOCUMENTS.items()})
    dump = json.dumps if form == "json" else yaml.safe_dump
    return {f"{key}.{form}": dump({**v, "_key": key}).encode() for key, v in DOCUMENTS.items()}


@pytest.mark.parametrize("form", ["leveldb", "json", "yml"])
def test_a_pack_in_any_form(project: Project, form):
    project.write({f"packs/tables/{name}": data for name, data in files(form).items()})
    before = {path: path.read_bytes() for path in project.root.glob("packs/*/*")}
    messages = project.imports({}, "packs")
    # Neither the text "Loot" nor the item of that name rolls the table.
    assert project.all()["Cave"]["rows"] == {"1-2": "Loot", "3": "{loot}", "4": "Loot"}
    assert project.all()["Loot"] == {
        "name": "Loot",
        "roll": "d1",
        "rows": {"1": "Rope; Salt & oil"},
    }
    assert (project.book / "caves.yml").is_file()
    assert "SECRET" in project.published("gm")
    assert "SECRET" not in project.published()
    assert "items, which are no roll tables (1)" in messages
    assert {path: path.read_bytes() for path in project.root.glob("packs/*/*")} == before
    assert "added" not in project.run({}, "packs").stdout


def test_a_pack_of_items_gives_entries_with_a_kind(project: Project):
    project.write(
        {
            f"items/{n}": data
            for n, data in database({"!items!I": json.dumps(DOCUMENTS["!items!I"])}).items()
        }
    )
    project.imports({}, "items", "--kind", "gear")
    assert project.all("gear") == {"Pick": {"name": "Pick", "price": "3", "type": "tool"}}


def test_a_damaged_pack_is_not_taken_for_a_smaller_one(project: Project):
    project.write({f"pack/{n}": d for n, d in (files("leveldb") | {"000005.ldb": b"cut"}).items()})
    assert "000005.ldb: this file of the pack is damaged" in project.refuses({}, "pack")


def test_a_table_without_its_results(project: Project):
    message = project.refuses({"cave.json": json.dumps(DOCUMENTS["!tables!A"])})
    assert "3 of its results are in files that were not given" in message


def test_one_faulty_table_does_not_cost_the_others(project: Project):
    calls = {"type": "document", "name": "Loop", "documentUuid": "RollTable.L", "range": [1, 2]}
    tables = [
        table("G", "Good", "1d2", text(1, 2, "Fine")),
        table("S", "Shape", "1d2", {"range": "all"}),
        table("L", "Loop", "1d2", calls),
    ]
    skipped = project.skips({"pack.db": "\n".join(map(json.dumps, tables))})
    assert list(project.all()) == ["Good"]
    assert "Shape: results.0.range" in skipped
    assert '"Loop"' in skipped


def test_an_older_pack_counts_the_last_line_of_each_table(project: Project):
    lines = [
        table("A", "Sky", "1d2", text(1, 2, "Old")),
        table("B", "Gone", "1d2", text(1, 2, "Old")),
        table("A", "Sky", "1d2", text(1, 2, "New")),
        {"_id": "B", "$$deleted": True},
    ]
    project.imports({"pack.db": "\n".join(map(json.dumps, lines))})
    assert project.table()["rows"] == {"1-2": "New"}


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("You are &amp;Reference[Stunned].", "You are Stunned."),
        ("&amp;Reference[condition=prone apply=false]{down}", "down"),
        ("Take [[/damage 5d6 type=poison]] damage", "Take 5d6 poison damage"),
        ("[[/damage formula=2d4 type=fire average=true]]", "2d4 fire"),
        ("Gain [[/healing 5d6 temp]]", "Gain 5d6 temporary hit points"),
        ("Make a [[/save ability=con dc=15 format=long]].", "Make a DC 15 CON save."),
        ("A [[/save constitution 20]] saving throw", "A DC 20 Constitution saving throw"),
        ("Pass a [[check 12 dex]] check", "Pass a DC 12 DEX check"),
        ("Pass @Check[type:fortitude|dc:20]", "Pass DC 20 Fortitude check"),
        ("[[/r 1d4*10 #Gems]] gems", "d4*10 gems"),
        ("[[/r 1d4 * 10]]{1d4 × 10} gems", "d4*10 gems"),
        ("[[/gmr 1d8[cold]]]{some}", "some (d8)"),
        ("Cast @UUID[Compendium.demo.spells.Item.aaaaaaaaaaaaaaaa]{Slow}", "Cast Slow"),
        ("<ul><li>One</li><li><b>Two: </b>more</li></ul>", "- One\n- **Two:** more"),
    ],
)
def test_enrichers_read_as_foundry_shows_them(project: Project, written, shown):
    project.imports({"a.json": json.dumps(table("A", "A", "1d2", text(1, 2, written)))})
    assert project.table()["rows"] == {"1-2": shown}


@pytest.mark.parametrize("option", [("--roll", "d6"), ("--kind", "thing")])
def test_options_that_cannot_apply_are_refused(project: Project, option):
    one = json.dumps(table("A", "A", "1d2", text(1, 2, "B")))
    assert f"{option[0]} does not apply" in project.refuses({"a.json": one}, *option)


def test_a_folder_of_mixed_files(project: Project):
    project.write(
        {
            "game/README.md": "Read me\nfirst\n",
            "game/story.md": "Once upon\na time.\n",
            "game/map.png": b"PNG",
            "game/.git/config.json": "[1",
            "game/sky.txt": "Sun\nRain\n",
            "game/deep/loot.csv": "d2,R\n1,Rope\n2,Dust\n",
            "game/deep/bad.csv": "d4,R\n1,Rope\n4,Dust\n",
            "game/cut.json": "[1",
        }
    )
    result = project.run({}, "game")
    assert result.exit_code == 1
    assert sorted(project.all()) == ["Loot", "Sky"]
    left_out, skipped = result.stderr.split("these were skipped:")
    assert "story.md: it holds no table" in left_out
    assert ".png (1)" in left_out
    assert len(skipped.strip().splitlines()) == 2
    assert "bad.csv" in skipped
    assert "cut.json:1" in skipped
