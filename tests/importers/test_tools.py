"""Foundry and Datasworn."""

import json
from typing import Any

import pytest

from importers.project import Project

OLD_RESULTS = [
    {"type": 0, "text": "<b>Rats</b> &amp; [[1d4]] mice, bite [[/r 1d6]]", "range": [1, 2]},
    {
        "type": 1,
        "text": "Loot",
        "documentCollection": "RollTable",
        "documentId": "L",
        "range": [3, 4],
    },
]
NEW_RESULTS = [
    {
        "type": "text",
        "name": "",
        "description": "<p><strong>Rats</strong> &amp; [[1d4]] mice, bite [[/r 1d6]]</p>",
        "range": [1, 2],
    },
    {"type": "document", "name": "Loot", "documentUuid": "RollTable.L", "range": [3, 4]},
]
LOOT = {
    "_id": "L",
    "name": "Small Loot",
    "replacement": False,
    "description": '<p>Junk.</p><section class="secret"><p>Cursed.</p></section>',
    "results": [{"text": "Rope", "weight": 3}, {"text": "Coin", "weight": 1}],
}


@pytest.mark.parametrize("results", [OLD_RESULTS, NEW_RESULTS])
def test_foundry(project: Project, results: list[Any]) -> None:
    cellar = {"name": "Cellar", "formula": "1d4", "results": results}
    project.imports({"cellar.json": json.dumps(cellar), "loot.json": json.dumps(LOOT)})
    assert project.all()["Cellar"]["rows"] == {
        "1-2": "**Rats** & {d4} mice, bite d6",
        "3-4": "{small-loot}",
    }
    assert project.all()["Small Loot"] == {
        "name": "Small Loot",
        "text": "Junk.\n\n{gm: Cursed.}",
        "deck": "true",
        "rows": [{"text": "Rope", "weight": "3"}, "Coin"],
    }


def test_foundry_draws_all_that_overlap_and_rerolls_gaps(project: Project) -> None:
    results = [{"text": "A", "range": [1, 3]}, {"text": "B", "range": [3, 4]}]
    tables = [
        {"name": "Odd", "formula": "1d6", "results": results},
        {"name": "Skill", "formula": "1d4+@wis", "results": results},
    ]
    messages = project.imports({"pack.db": "\n".join(map(json.dumps, tables))})
    assert project.table()["rows"] == {"1-2": "A", "3": "A; B", "4": "B", "5-6": "{odd}"}
    assert "Skill: Rollbook has no dice like 1d4+@wis" in messages


def package(version: str) -> str:
    old = version == "0.0.10"

    def key(path: str) -> str:
        return f"demo/oracles/{path}" if old else f"oracle_rollable:demo/{path}"

    def row(low: int | None, high: int | None, text: str, **more: object) -> dict[str, object]:
        span = {"min": low, "max": high}
        return {**(span if old else {"roll": span if low else None}), "text": text, **more}

    def oracle(path: str, name: str, *rows: object) -> dict[str, object]:
        return {"_id": key(path), "name": name, "dice": "1d6", "rows": rows}

    link = f"[Peril]({'id' if old else 'datasworn'}:{key('sea/peril')})"
    macro = f"{{{{text{':' if old else '>'}{key('land/peril')}}}}}"
    twice = {"oracle": None, "number_of_rolls": 2, "duplicates": "reroll"}
    event = oracle(
        "sea/event",
        "Event",
        row(1, 2, f"A {link}", oracle_rolls=[{"oracle": key("sea/peril")}]),
        row(3, 3, f"See {link}"),
        row(4, 5, "Coast", template={"text": f"Coast of {macro}"}),
        row(6, 6, "Roll twice", oracle_rolls=[twice]),
        row(None, None, "Never"),
    )
    sea = {"event": event, "peril": oracle("sea/peril", "Peril", row(1, 6, "Reef"))}
    land = {"peril": oracle("land/peril", "Peril", row(1, 6, "Fog", text2="Thick"))}
    inner = {"land": {"name": "Land", "contents": land}}
    return json.dumps(
        {
            "datasworn_version": version,
            "title": "Demo",
            "authors": [{"name": "The Guild"}],
            "oracles": {"sea": {"name": "Sea Oracles", "contents": sea, "collections": inner}},
            "assets": {"path": {}},
        }
    )


@pytest.mark.parametrize("version", ["0.0.10", "0.1.0"])
def test_datasworn(project: Project, version: str) -> None:
    messages = project.imports({"demo.json": package(version)})
    assert project.all()["Event"]["rows"] == {
        "1-2": "A {sea-peril}",
        "3": "See [[sea-peril|Peril]]",
        "4-5": "Coast of {land-peril}",
        "6": "Roll twice: {event(times = 2, duplicates = reroll)}",
    }
    assert project.all()["Land: Peril"]["rows"] == {"1-6": ["Fog", "Thick"]}
    assert project.settings() == {"format": "1", "title": "Demo", "credits": "Demo. By The Guild"}
    assert "not an oracle: assets" in messages
    assert "rows without a range" in messages


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"results": [', "not valid JSON"),
        ('{"results": [{"range": "all"}]}', "results.0.range"),
        ('{"name": "An actor"}', "neither a Foundry roll table"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=["cut", "shape", "other", "deep"],
)
def test_other_json_is_refused(project: Project, text: str, message: str) -> None:
    assert message in project.refuses({"a.json": text})


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("A room of 10<sup>2</sup> feet", "A room of 10² feet"),
        ("Costs <del><b>5</b></del> <ins>3</ins> gp", "Costs **~~5~~** 3 gp"),
        ('A <label class="secret">cursed</label> ring', "A {gm: cursed} ring"),
        ("Ask <your name>", "Ask \\<your name>"),
        ("<ul><li><b>Rats<li>Bats</ul>", "- **Rats**\n- Bats"),
        ("<table><tr><th>A<th>B<tr><td>x<td>y</table>", "| A | B |\n|---|---|\n| x | y |"),
    ],
)
def test_html_is_read_as_a_browser_shows_it(project: Project, html: str, text: str) -> None:
    project.imports({"loot.json": json.dumps(LOOT | {"description": html})})
    assert project.table()["text"] == text
