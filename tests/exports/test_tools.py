"""What each tool needs of its files."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import jsonschema
import pytest
from py_mini_racer import MiniRacer
from support import ROOT

from exports.targets import READERS, roll20_items, run, sheet

WEB = ROOT / "generator/web"
DATASWORN = WEB / "node_modules/@datasworn/core/json/datasworn.schema.json"
needs_npm = pytest.mark.skipif(not DATASWORN.is_file(), reason="run `npm ci` in generator/web")

NESTED = """
table:
  - name: Locker
    roll: d6
    rows:
      1-2: "{3d6} coins"
      3: "{pouch}"
      4: "Twice: {pouch(times = 2)}"
      5: "{d4 times: {pouch}}"
      6: "{trade(caste = farmer)}"
  - name: Pouch
    deck: true
    rows: [Lint, Ruby]
  - name: Trade
    inputs: {caste: [Soldier, Farmer]}
    rows: ["{caste = farmer: Hoe | Pike}", Hat]
  - name: Bonus
    lookup: Strength
    rows: {1-9: None, 10+: Some}
  - {name: Клад 2, rows: [Один, Два]}
  - {name: Клад-2б, rows: [Три, Четыре]}
procedure:
  - {name: Climb, steps: [height: d6]}
"""
ODD = r"""
table:
  - name: Odd
    rows:
      - '=HYPERLINK("x")'
      - "@SUM(1)"
      - "+1+1"
      - "-2+3"
      - "-10"
      - a -- b --c
      - <img src=x onerror=alert(1)>
      - '\[\[1d6]] @UUID[x] @\{selected|name} \`dice: 1d6\`'
"""


def load(file):
    return json.loads(Path(file).read_text("utf-8"))


@pytest.mark.parametrize("form", READERS)
def test_what_is_lost_is_listed(form, project):
    project(NESTED)
    done = run("export", form)
    assert not done.stdout
    assert re.search(r"stay drawn.*: game/pouch\n", done.stderr)
    assert "written out: game/locker\n" in done.stderr
    assert "procedures" in done.stderr
    assert re.search("lookups.*: game/bonus", done.stderr)


def test_foundry_draws_from_sub_tables(project):
    project(NESTED)
    run("export", "foundry", "-o", "out")
    module, tables = load("out/module.json"), map(load, Path("out/tables/game").iterdir())
    prefix = f"Compendium.{module['id']}.{module['packs'][0]['name']}.RollTable."
    names = {prefix + table["_id"]: table["name"] for table in tables}
    results = load("out/tables/game/locker.json")["results"]
    assert [(r["range"][0], names[r["documentUuid"]]) for r in results if "documentUuid" in r] == [
        (3, "Pouch"),
        (4, "Pouch"),
        (4, "Pouch"),
        (6, "Trade (Caste: Farmer)"),
    ]
    texts = {r["range"][0]: r["description"] for r in results if r["type"] == "text"}
    assert texts[1] == "[[3d6]] coins"
    assert names[re.search(r"@UUID\[(.*?)\]", texts[5])[1]] == "Pouch"
    assert load("out/tables/game/trade-farmer.json")["results"][0]["description"] == "Hoe"
    assert load("out/tables/game/pouch.json")["replacement"] is False


@needs_npm
def test_foundrys_own_tool_reads_the_packs(exported, tmp_path):
    module = shutil.copytree(exported("foundry"), tmp_path / "module")
    script = """import { extractPack } from "@foundryvtt/foundryvtt-cli";
        await extractPack(...process.argv.slice(1));"""
    for pack in load(module / "module.json")["packs"]:
        places = [module / pack["path"], tmp_path / pack["name"]]
        subprocess.run(["node", "--input-type=module", "-e", script, *places], cwd=WEB, check=True)
        stored = {table["_id"]: table for table in map(load, places[1].iterdir())}
        for table in stored.values():
            for document in (table, *table["results"]):
                assert re.fullmatch(r"[A-Za-z0-9]{16}", document["_id"])
                del document["_key"]
        assert stored == {t["_id"]: t for t in map(load, module.glob(f"tables/{pack['name']}/*"))}


@needs_npm
def test_datasworns_schema_accepts_it(exported, project):
    project(NESTED)
    run("export", "datasworn", "-o", "nested.json")
    for package in map(load, ["nested.json", *exported("datasworn").glob("*.json")]):
        jsonschema.Draft7Validator(load(DATASWORN)).validate(package)
        books = package["oracles"].values()
        assert all(re.fullmatch("[a-z][a-z_]*", key) for b in books for key in b["contents"])
        oracles = {o["_id"]: o for book in books for o in book["contents"].values()}
        rows = [row for oracle in oracles.values() for row in oracle["rows"]]
        called = {call["oracle"] for row in rows for call in row.get("oracle_rolls", ())}
        assert called
        assert called <= oracles.keys()
    assert len(load("nested.json")["oracles"]["game"]["contents"]) == 6


def test_every_roller_in_obsidian_has_its_block(exported):
    vault = exported("obsidian")
    text = "".join(note.read_text("utf-8") for note in vault.rglob("*.md"))
    rollers = set(re.findall(r"`dice: [^`\[]*\[\[(.+?)\^(.+?)\]\]`", text))
    assert len(rollers) > 100
    for note, block in rollers:
        assert f"|\n\n^{block}\n" in (vault / f"{note}.md").read_text("utf-8")


def test_roll20_rolls_inside_rows(project):
    project(NESTED)
    run("export", "roll20", "-o", "out")
    items = roll20_items(Path("out"))["game_locker"]
    assert items[:2] == [("[[3d6]] coins", 2), ("[[1t[game_pouch]]]", 1)]


ROLL20 = """
var state = {}, objects = [], ids = 0, on = (event, run) => run();
var findObjs = (wanted) =>
  objects.filter((o) => Object.entries(wanted).every(([key, value]) => o[key] === value));
function createObj(type, fields) {
  const made = { type, id: `id${ids++}`, ...fields, set: (key, value) => (made[key] = value) };
  made.remove = () => (objects = objects.filter((other) => other !== made));
  return objects.push(made), made;
}
var tables = () => findObjs({ type: "rollabletable" }).map(({ id, name, showplayers }) =>
  [name, showplayers, findObjs({ rollabletableid: id }).map((o) => [o.name, o.weight])]);
"""


def test_roll20_gets_each_row_once_however_often_it_is_pasted(project):
    def paste(tables):
        project(f"table: [{tables}]")
        run("export", "roll20", "-o", "out", "--edition", "gm")
        [script] = Path("out").glob("game.*")
        game.eval(script.read_text("utf-8"))
        return game.execute("tables()")

    pouch = "{name: Pouch, roll: d3, rows: {1-2: 'Lint -- \"TABLES\"', 3: Rubí}}"
    made = ["game_pouch", True, [['Lint -- "TABLES"', 2], ["Rubí", 1]]]
    with MiniRacer() as game:
        game.eval(ROLL20)
        both = f"{pouch}, {{name: Box, rows: [Pin]}}"
        assert paste(both) == paste(both) == [made, ["game_box", True, [["Pin", 1]]]]
        # The game master's own edit outlasts a change to another table.
        game.eval("findObjs({name: 'Rubí'})[0].weight = 5")
        made[2][1][1] = 5
        changed = paste(f"{pouch}, {{name: Box, gm: true, rows: [Key, Cog]}}")
        assert changed == [made, ["game_box", False, [["Key", 1], ["Cog", 1]]]]


@pytest.mark.parametrize(
    ("calls", "cut"),
    [
        ({n: [n + 1] for n in range(5)}, set()),
        ({n: [n + 1] for n in range(13)}, {(5, 6), (11, 12)}),
        ({0: [0, 1]}, {(0, 0)}),
        ({0: [1], 1: [2], 2: [0, 3]}, {(2, 0)}),
        ({n: list(range(n + 1, 8)) for n in range(7)}, {(5, 6), (5, 7), (6, 7)}),
    ],
)
def test_no_draw_in_foundry_goes_past_five_tables(project, calls, cut):
    count = 1 + max(map(max, calls.values()))
    tables = [
        {"name": f"T{n}", "rows": [*(f"{{t{m}}}" for m in calls.get(n, ())), "Dust", "Ash"]}
        for n in range(count)
    ]
    project(json.dumps({"table": tables}))
    assert ("links to roll by hand" in run("export", "foundry", "-o", "out").stderr) == bool(cut)
    written = [load(f"out/tables/game/t{n}.json") for n in range(count)]
    numbers = {table["_id"]: n for n, table in enumerate(written)}

    def pairs(key, pattern):
        found = ((n, r.get(key, "")) for n, table in enumerate(written) for r in table["results"])
        return {(n, numbers[id]) for n, text in found for id in re.findall(pattern, text)}

    def depth(n):
        return max((1 + depth(m) for caller, m in drawn if caller == n), default=0)

    drawn = pairs("documentUuid", r"RollTable\.(\w+)")
    assert pairs("description", r"@UUID\[.*RollTable\.(\w+)\]") == cut
    assert drawn == {(n, m) for n in calls for m in calls[n]} - cut
    assert max(map(depth, range(count))) <= 5


def test_a_spreadsheet_runs_no_cell(project):
    project(
        ODD + "gear: [{name: '=1+1', note: '@A1'}]",
        "title: G\nkinds: {gear: {fields: {note: text}}}",
    )
    run("export", "csv", "-o", "out")
    cells = [row[1] for row in sheet(Path("out/game/table/odd.csv"))[1:6]]
    assert cells == ['\'=HYPERLINK("x")', "'@SUM(1)", "'+1+1", "'-2+3", "-10"]
    assert sheet(Path("out/game/gear.csv"))[1][::2] == ["'=1+1", "'@A1"]


@pytest.mark.parametrize("form", ["foundry", "roll20", "obsidian", "datasworn"])
def test_text_stays_text(form, project):
    project(ODD)
    run("export", form, "-o", "out")
    [odds] = READERS[form](Path("out"))
    assert len(odds) == 8
    assert "a -- b --c" in odds
    live = {"foundry": r"@UUID\[", "roll20": r"@\{", "obsidian": "`", "datasworn": r"(?<!\\)\["}
    assert not [text for text in odds if re.search(rf"(?<!\\)<img|\[\[|{live[form]}", text)]


def test_json_is_as_documented(project):
    project(
        """
        weapon:
          - {name: Pipe Rifle, damage: 1d10+2, price: 140, text: "**Loud**. In a [[locker]]."}
        table:
          - name: Locker
            source: SR-4
            inputs: {place: [Vault, Ruin]}
            roll: d100
            rows: {01-40: Empty, 41-00: "A [[weapon/pipe-rifle]]"}
        procedure:
          - {name: Pipe Rifle, steps: [hit: d6]}
        """,
        "title: Game\nkinds: {weapon: {fields: {damage: dice, price: number in sp}}}",
    )
    document = json.loads(run("export", "json").stdout)
    [book] = document["books"]
    [entry], [table], [procedure] = book["entries"], book["tables"], book["procedures"]
    assert (document["format"], book["id"], book["title"]) == (1, "game", "Game")
    expected = {
        "id": "game/weapon/pipe-rifle",
        "name": "Pipe Rifle",
        "kind": "weapon",
        "fields": {"Damage": "1d10+2", "Price": "140 sp"},
        "text": "Loud. In a Locker.",
        "url": "game/weapon/pipe-rifle/",
    }
    assert {key: entry[key] for key in expected} == expected
    assert (table["id"], table["source"]) == ("game/locker", "SR-4")
    assert [(i["id"], i["choices"]) for i in table["inputs"]] == [("place", ["Vault", "Ruin"])]
    assert [(row["range"], row["text"], row["chance"]) for row in table["rows"]] == [
        ("1-40", "Empty", "2/5"),
        ("41-100", "A Pipe Rifle", "3/5"),
    ]
    assert (procedure["inputs"], procedure["url"]) == ([], "game/procedure/pipe-rifle/")


def test_foundry_hides_the_secrets_of_a_description(project):
    root = project("table: [{name: Box, text: 'Oak. {gm: A <mimic>.}', rows: [Key, Cog]}]")
    run("export", "foundry", "-o", "out", "--edition", "gm")
    table = json.loads((root / "out/tables/game/box.json").read_text("utf-8"))
    assert table["description"] == '<p>Oak.</p><section class="secret">A &lt;mimic&gt;.</section>'
