import pytest

from importers.project import Project


@pytest.mark.parametrize(
    ("text", "roll", "rows"),
    [
        ("1. Rats\n2. Bats\n3) Cats\n", "d3", {"1": "Rats", "2": "Bats", "3": "Cats"}),
        ("01–05 Rats\n06–00 Bats\n", "d100", {"01-05": "Rats", "06-00": "Bats"}),
        ("2-3: Rats\n4-12: 2d6 bats\n", "2d6", {"2-3": "Rats", "4-12": "2d6 bats"}),
        ("1\tRats\n2\tBats\n", "d2", {"1": "Rats", "2": "Bats"}),
        ("1\nRats\n2\nBats\n", "d2", {"1": "Rats", "2": "Bats"}),
        ("1 - Rats\n2 - 3 bats\n3 - Cats\n", "d3", {"1": "Rats", "2": "3 bats", "3": "Cats"}),
        ("11-36 Rats\n41-66 Bats\n", "d66", {"11-36": "Rats", "41-66": "Bats"}),
        ("1. A \ufb01re and\n2 rats\n2. Bats\n", "d2", {"1": "A fire and 2 rats", "2": "Bats"}),
        (
            "1 A nest of\n12 rats\n2 A gob\xad\nlin\n3 Bats\n",
            "d3",
            {"1": "A nest of 12 rats", "2": "A goblin", "3": "Bats"},
        ),
        ("1 A\n3 C\n2 B\n4 D\n", "d4", {"1": "A", "2": "B", "3": "C", "4": "D"}),
        ("Rats\n2 wolves\n3 bears\nBats\n", "", ["Rats", "2 wolves", "3 bears", "Bats"]),
        ("• Rats in\nthe walls\n• Bats\n", "", ["Rats in the walls", "Bats"]),
    ],
)
def test_pasted_lists(project: Project, text: str, roll: str, rows: object) -> None:
    project.imports({}, "-", "--name", "Vermin", stdin=text)
    table = project.table()
    assert (table["name"], table.get("roll", ""), table["rows"]) == ("Vermin", roll, rows)


def test_several_lists_take_their_titles(project: Project) -> None:
    project.imports({"a.txt": "d2 Doors\n1. Oak\n2. Locks\n\nLocks\n1. Rusty\n2. New\n\nPage 4\n"})
    assert {name: list(table["rows"].values()) for name, table in project.all().items()} == {
        "Doors": ["Oak", "{locks}"],
        "Locks": ["Rusty", "New"],
    }


def test_a_missing_number_is_not_taken_for_a_wrapped_line(project: Project) -> None:
    assert "a.txt:3: no row covers 3" in project.refuses({"a.txt": "1 A\n2 B\n4 C\n5 D\n6 E\n"})


def test_unusual_dice_must_be_given(project: Project) -> None:
    assert "--roll" in project.refuses({"a.txt": "2-7: A\n8-14: B\n"})
    project.imports({"a.txt": "2-7: A\n8-14: B\n"}, "--roll", "d6+d8")
    assert project.table()["roll"] == "d6+d8"


NOTE = """\
---
tags: [tables]
---
# Road

Roll at dusk.

## Encounters

| `dice: 1d6` | Result |
|---|---|
| 1-2 | **Wolves**, `dice: 2d4` of them {hungry} |
| 3-4 | `dice: 2d[[Road^loot]]` |
| 5 | See [[Road#^loot|the loot]] or [[Bestiary]] |
| 6 | Nothing | at all |
^meet

- Rope
- *Old* coin

^loot
"""


def test_obsidian_dice_roller(project: Project) -> None:
    messages = project.imports({"Road.md": NOTE})
    encounters, loot = project.all().values()
    assert encounters == {
        "name": "Encounters",
        "id": "meet",
        "roll": "d6",
        "rows": {
            "1-2": r"**Wolves**, {2d4} of them \{hungry\}",
            "3-4": "{loot(times = 2)}",
            "5": "See [[loot|the loot]] or Bestiary",
            "6": "Nothing",
        },
    }
    assert loot == {"name": "Loot", "rows": ["Rope", "*Old* coin"]}
    for loss in ('"Bestiary"', '"at all" is past the last column', "outside tables, at line 6"):
        assert loss in messages


def test_the_options_of_dice_roller_only_change_its_look(project: Project) -> None:
    rows = "| 1 | `dice: 1d6|nodice` gp |\n| 2 | `dice-mod: 1d4+1[[#^gems]]|nodice` |\n"
    gems = "\n| d2 | Gem |\n|-|-|\n| 1 | Jet |\n| 2 | Opal |\n^gems\n"
    messages = project.imports({"loot.md": f"| d2 | Find |\n|-|-|\n{rows}{gems}"})
    assert project.all()["Find"]["rows"] == {"1": "{d6} gp", "2": "{gems(times = d4+1)}"}
    assert "nodice" not in messages


def test_a_list_inside_a_list_stays_there(project: Project) -> None:
    project.imports({"rites.yml": '- {name: Ward, desc: "- Salt\\n  - Fine\\n- Iron"}'})
    assert project.all("rite")["Ward"]["text"] == "- Salt\n  - Fine\n- Iron"
