"""JSON and YAML objects as entries."""

import json

import pytest
import yaml

from importers.project import Project

MOLE = {
    "name": "Mole",
    "hp": 2,
    "speed": {"dig": 10},
    "senses": ["smell", "touch"],
    "home": {"index": "lawn", "name": "Lawn", "url": "/places/lawn"},
    "actions": [{"name": "Nip", "desc": "Deals 1d4."}],
}
SHOWN = {
    "HP": "2",
    "Speed": "Dig: 10",
    "Senses": "smell, touch",
    "Home": "Lawn",
    "Actions": "Nip. Deals 1d4.",
}


def shown(project):
    return {entry["name"]: entry["fields"] for entry in project.exported()["entries"]}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", json.dumps([MOLE])),
        ("a.json", json.dumps(MOLE)),
        ("a.jsonl", json.dumps(MOLE) + "\n"),
        ("a.yml", yaml.safe_dump([MOLE])),
        ("a.json", json.dumps({"count": 1, "next": None, "results": [MOLE]})),
        ("a.json", json.dumps({"name": "My beasts", "beasts": [MOLE], "places": [{"name": "A"}]})),
        ("a.json", json.dumps([{"model": "app.beast", "pk": 7, "fields": MOLE}])),
        ("a.json", json.dumps({"mole": {k: v for k, v in MOLE.items() if k != "name"}})),
    ],
)
def test_the_same_object_in_any_wrapping(project: Project, name, text):
    project.imports({name: text}, "--kind", "beast")
    assert shown(project) == {"Mole": SHOWN}
    assert list(project.settings()["kinds"]) == ["beast"]


def test_a_folder_with_one_object_a_file(project: Project):
    project.write({"zoo/mole.json": json.dumps(MOLE), "zoo/cave-rat.yml": "hp: 1d4\nsenses: smell"})
    project.imports({}, "zoo", "--kind", "beast")
    assert shown(project) == {"Mole": SHOWN, "Cave Rat": {"HP": "1d4", "Senses": "smell"}}
    assert [path.name for path in sorted(project.book.glob("*.yml"))] == ["beast.yml", "book.yml"]


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ([{"type": "natural", "value": 17}], "17 (natural)"),
        ({"quantity": 5, "unit": "gp"}, "5 gp"),
        ([{"item": {"name": "Dart", "url": "/gear/dart"}, "quantity": 3}], "Dart ×3"),
        ([{"name": "Climb", "bonus": 2}, {"name": "Hide", "bonus": -1}], "Climb +2, Hide -1"),
        ({"2": "4d4", "3": "5d4"}, "2: 4d4; 3: 5d4"),
        (
            [{"value": n, "skill": {"name": f"Skill: {s}", "id": s}} for n, s in enumerate("AB")],
            "Skill: A 0, B 1",
        ),
        ({"walk": "5 ft.", "canHover": True}, "Walk: 5 ft., Can hover: Yes"),
        ([{"id": 4, "name": "Lawn"}], "Lawn"),
        ([{"id": "sharp_claws"}, {"id": "digger", "val": 2}], "Sharp claws, Digger 2"),
        ('{"walk": 10}', "Walk: 10"),
        ({"name": "Burrow", "desc": "It digs."}, "Burrow. It digs."),
        ("lawful_good", "lawful good"),
        ("<b>Big</b> &amp; slow", "Big & slow"),
        ("a {brace} and <name>", "a {brace} and <name>"),
        (1.50, "1.5"),
    ],
)
def test_values_in_plain_words(project: Project, value, words):
    project.imports({"a.json": json.dumps([{"name": "Mole", "trait": value}])})
    assert shown(project) == {"Mole": {"Trait": words}}


def test_ids_addresses_and_blanks_are_not_shown(project: Project):
    litter = {"id": 9, "url": "/api/beasts/9", "image": "/api/images/9.png", "a": None, "b": []}
    messages = project.imports({"x.json": json.dumps([{"name": "Mole", "hp": 2, **litter}])})
    assert project.all("beast") == {"Mole": {"name": "Mole", "hp": "2"}}
    assert "lead to nothing in the book: Image" in messages


def test_yaml_keeps_values_as_typed(project: Project):
    project.imports({"a.yml": "- {name: On, code: 010, time: 1:30, loud: true, gone: null}"})
    assert project.all("a") == {"On": {"name": "On", "code": "010", "time": "1:30", "loud": "yes"}}


def test_references_link_to_their_own_kind_in_either_order(project: Project):
    light = {"name": "Light", "url": "/api/spells/light"}
    casts = {"name": "Magic", "desc": "It casts light at will.", "spells": [light]}
    weight = {"name": "Light", "url": "/api/weights/light"}
    beasts = [{"name": "Moth", "weight": weight, "likes": [light["url"]], "traits": [casts]}]
    project.imports({"beasts.json": json.dumps(beasts)})
    spells = json.dumps([light | {"level": 0}])
    assert "beasts.json refers to what" in project.imports({"s.json": spells}, "--kind", "charm")
    project.imports({"beasts.json": json.dumps(beasts)})
    assert project.all("beast")["Moth"] == {
        "name": "Moth",
        "weight": "Light",
        "likes": ["[[light]]"],
        "traits": [{"name": "Magic", "text": "It casts [[light|light]] at will."}],
    }


def test_details_stay_unless_the_description_says_them(project: Project):
    bite = {
        "name": "Bite",
        "desc": "+4 to hit, 1d6 + 1 harm.",
        "bonus": 4,
        "harm": {"dice": "1d6+1"},
    }
    howl = {"name": "Howl", "desc": "All flee.", "usage": {"type": "per day", "times": 3}}
    messages = project.imports({"a.json": json.dumps([{"name": "Wolf", "acts": [bite, howl]}])})
    assert shown(project)["Wolf"]["Acts"].splitlines() == [
        "Bite. +4 to hit, 1d6 + 1 harm.",
        "Howl (Usage: 3 per day). All flee.",
    ]
    assert "the descriptions say already: bonus, harm" in messages


def test_a_description_in_parts_keeps_its_paragraphs_and_tables(project: Project):
    parts = ["First.\nSecond.", "|A|B|", "|-|-|", "|x|y|", "Last."]
    later = [
        "It grows stronger with every season that passes, until nothing can hold it back at all."
    ]
    project.imports({"a.json": json.dumps([{"name": "Vine", "when_old": later, "desc": parts}])})
    assert project.all("a")["Vine"]["text"] == (
        f"First.\n\nSecond.\n\n|A|B|\n|-|-|\n|x|y|\n\nLast.\n\n**When old.** {later[0]}"
    )


def test_a_picture_beside_the_file_comes_along(project: Project):
    project.write({"zoo/art/mole.png": b"MOLE", "private.png": b"OTHER"})
    beasts = [{"name": "Mole", "image": "art/mole.png"}, {"name": "Rat", "image": "../private.png"}]
    project.imports({"zoo/beasts.json": json.dumps(beasts)})
    assert (project.book / project.all("beast")["Mole"]["picture"]).read_bytes() == b"MOLE"
    assert project.all("beast")["Rat"] == {"name": "Rat"}


def test_bare_results_and_ranges_are_tables(project: Project):
    rows = [{"d4": "1-3", "result": "Fog"}, {"d4": 4, "result": "Hail"}]
    project.imports(
        {"names.yml": "first: [Ann, Bo]\nlast: [Oak, Ash]", "sky.json": json.dumps(rows)}
    )
    assert {name: table["rows"] for name, table in project.all().items()} == {
        "First": ["Ann", "Bo"],
        "Last": ["Oak", "Ash"],
        "Sky": {"1-3": "Fog", "4": "Hail"},
    }


def test_results_that_are_not_foundrys(project: Project):
    harm = {"title": "Harm", "results": [{"min": 1, "max": 2, "result": "Scratch"}]}
    project.imports({"rules.json": json.dumps([harm])})
    assert shown(project) == {"Harm": {"Results": "Min: 1, Max: 2, Result: Scratch"}}


def test_an_id_alone_links_under_the_name_of_its_object(project: Project):
    tags = [{"id": "tg_ap", "name": "Piercing"}]
    guns = [{"name": "Gun", "marks": [{"id": "tg_ap"}], "maker_id": 7}]
    makers = [{"id": 7, "name": "Guild"}]
    project.imports({"all.json": json.dumps({"marks": tags, "guns": guns, "makers": makers})})
    assert shown(project)["Gun"] == {"Marks": "Piercing", "Maker": "Guild"}


def test_importing_again_keeps_edits_and_gains_fields(project: Project):
    project.imports({"a.json": json.dumps([MOLE])}, "--kind", "beast")
    project.edit("a.yml", "Deals 1d4.", "Deals 1d6.")
    project.imports(
        {"a.json": json.dumps([MOLE | {"speed": {"dig": 5, "swim": 1}}])}, "--kind", "beast"
    )
    assert shown(project)["Mole"] == SHOWN | {
        "Speed": "Dig: 5, Swim: 1",
        "Actions": "Nip. Deals 1d6.",
    }


def test_an_object_without_a_name_is_skipped(project: Project):
    assert "items 2" in project.skips({"a.json": json.dumps([MOLE, {"hp": {"max": 1}}])})
    assert list(project.all("a")) == ["Mole"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- name: [A\n- name: B\n", "a.yml:2: this is not valid YAML"),
        ("[" * 100_000, "nest"),
        ("&a [*a]", "nested too deeply"),
        ("- &0 [a, a]\n" + "".join(f"- &{n + 1} [*{n}, *{n}]\n" for n in range(40)), "the limit"),
        ("table: [{name: Loot, rows: [A, B]}]", "goes straight into data/"),
    ],
    ids=["cut", "deep", "endless", "aliases", "own"],
)
def test_yaml_that_is_refused(project: Project, text, message):
    assert message in project.refuses({"a.yml": text})
