"""The limits of docs/limits.md hold, what is past them is refused, and no answer is stale."""

import json

import pytest
from support import rollbook, write_project

from rollbook.problems import Refusal

BOOK = {"data/salvage/book.yml": "title: Salvage"}


def chain(length, call):
    rows = [call.replace("NEXT", f"step-{n + 1}") for n in range(1, length)] + ["The end"]
    return "table:\n" + "".join(
        f'  - {{name: Step {n}, rows: ["{row}"]}}\n' for n, row in enumerate(rows, 1)
    )


@pytest.mark.parametrize("call", ["{NEXT}", "{100%: {d1 times: {NEXT}}}"])
def test_a_chain_of_200_tables(tmp_path, call):
    root = write_project(tmp_path, BOOK | {"data/salvage/chain.yml": chain(200, call)})
    done = rollbook(root, "roll", "step-1", "--json", "--trace")
    assert done.returncode == 0, done.stderr
    assert '"text": "The end"' in done.stdout[:200]
    assert rollbook(root, "roll", "step-1", "--trace").stdout.count("The end") == 201


def test_a_chain_of_200_procedures(game):
    steps = [f"{{if yes: [{{got: go-{n + 1}.got}}]}}" for n in range(1, 200)] + ["{got: 7}"]
    listed = "".join(f"  - {{name: Go {n}, steps: [{s}]}}\n" for n, s in enumerate(steps, 1))
    assert game("procedure:\n" + listed).roll("go-1", brief=True)["text"] == "Got: 7"


def test_one_table_more_is_refused(game):
    assert [p.code for p in game(chain(201, "{NEXT}")).compiled.problems] == ["too-deep"]


def test_chances_nested_too_deep_are_reported_at_their_line(game):
    def nested(depth):
        row = "{50%: " * depth + "a" + "}" * depth
        return game(f'table:\n  - name: Deep\n    rows:\n      - b\n      - "{row}"')

    assert nested(40).roll("deep")
    assert [(p.code, p.place.line + 1) for p in nested(41).compiled.problems] == [("too-deep", 5)]


@pytest.mark.parametrize(
    ("first", "doubled"),
    [
        ("{a: {text: x}}", '{a: {text: "{a}{a}"}}'),
        ("{a: {text: '**" + "x" * 500 + "**'}}", '{a: {text: "{a}{a}"}}'),
        ("{a: 1}", '{a: "[a, a]"}'),
        ('{a: "[1]"}', "{add to a: a}"),
        ("{a: pair}", '{a: "pair(a, a)"}'),
    ],
)
def test_what_doubles_sixty_times_is_refused_by_a_named_limit(game, first, doubled):
    made = game(f"""
        procedure:
          - {{name: Grow, steps: [{first}, {{repeat 60 times: [{doubled}]}}]}}
          - {{name: Pair, inputs: {{one: text, other: text}}, steps: [{{say: Two}}]}}
    """)
    with pytest.raises(Refusal, match="at most 1000000 characters"):
        made.roll("grow")


def test_a_field_that_reads_itself_is_refused(game):
    made = game("""
        weapon: [{name: Loop, loot: "more {weapon/loop.loot}"}]
        procedure: [{name: Look, steps: [{seen: loop.loot}]}]
    """)
    with pytest.raises(Refusal, match="at most 200 deep"):
        made.roll("look")


def test_a_draw_that_comes_up_short_says_so(tmp_path):
    data = """
        table:
          - {name: Three, rows: [Ash, Bone, Coal]}
          - name: Bag
            inputs: {many: {type: number, default: 1}}
            rows: ["{three(times = many, duplicates = reroll)}"]
    """
    root = write_project(tmp_path, BOOK | {"data/salvage/three.yml": data})
    done = rollbook(root, "roll", "three", "--set", "times=4", "--set", "duplicates=reroll")
    assert sorted(done.stdout[5:].strip().split(", ")) == ["Ash", "Bone", "Coal"]
    assert "No row is left in Three." in done.stderr
    inner = json.loads(rollbook(root, "roll", "bag", "--set", "many=4", "--json").stdout)
    assert inner["short"] == ["Three"]
    assert "short" not in json.loads(rollbook(root, "roll", "bag", "--json").stdout)


@pytest.mark.parametrize(
    ("folder", "plugin"),
    [("content/salvage", "rollbook"), ("notes", "rollbook: {pages: {salvage: notes}}")],
)
def test_a_roll_follows_a_chapters_new_title(tmp_path, folder, plugin):
    files = {
        "mkdocs.yml": f"site_name: Test\ndocs_dir: content\nplugins: [{plugin}]",
        "data/salvage/see.yml": 'table: [{name: Hint, rows: ["See [[page/combat]]"]}]',
        f"{folder}/combat.md": "# Combat",
    }
    root = write_project(tmp_path, BOOK | files)
    assert "See Combat" in rollbook(root, "roll", "hint").stdout
    (root / folder / "combat.md").write_text("# Brawls")
    assert "See Brawls" in rollbook(root, "roll", "hint").stdout
    (root / folder / "combat.md").unlink()
    assert "dead-link" in rollbook(root, "roll", "hint").stderr


@pytest.mark.parametrize("name", ["mkdocs.yml", "properdocs.yml"])
def test_a_roll_follows_the_settings(tmp_path, name):
    files = {
        "data/salvage/see.yml": 'table: [{name: Hint, rows: ["See [[page/combat]]"]}]',
        "content/salvage/combat.md": "# Combat",
        "second/salvage/combat.md": "# Brawls",
    }
    root = write_project(tmp_path, BOOK | files)
    assert "See Combat" in rollbook(root, "roll", "hint").stdout
    (root / name).write_text((root / "mkdocs.yml").read_text().replace("content", "second"))
    assert "See Brawls" in rollbook(root, "roll", "hint").stdout
