import pytest

from importers.project import Project

CLEAN = "d6,Result\n1-2,Rats\n3-5,Bats\n6,A ghoul\n"
ROWS = {"1-2": "Rats", "3-5": "Bats", "6": "A ghoul"}


def test_writes_yaml_as_an_author_would(project: Project) -> None:
    project.imports({"cellar.csv": CLEAN})
    assert (project.book / "cellar.yml").read_text() == (
        "table:\n  - name: Cellar\n    roll: d6\n    rows:\n"
        "      1-2: Rats\n      3-5: Bats\n      6: A ghoul\n"
    )
    assert project.settings() == {"format": "1", "title": "Game"}


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "Things below,\n,\n" + CLEAN,
        CLEAN.replace("\n", "\n,\n"),
        CLEAN.replace("1-2", "1 – 2").replace("3-5", "3—5"),
        CLEAN.replace(",", " ,\xa0"),
        CLEAN.replace("d6", "Roll"),
        CLEAN.replace("d6,Result\n", ""),
        CLEAN.replace("6,A", "d6,Result\n6,A"),
        CLEAN.replace(",", ",,"),
        f"```csv\n{CLEAN}```\n",
        f"Exported: 2027-01-02\n{CLEAN}Total,3\n",
        "Result,d6\nRats,1-2\nBats,3-5\nA ghoul,6\n",
        "Min,Max,Result\n1,2,Rats\n3,5,Bats\n6,,A ghoul\n",
        "d6,Result,,d6,Result\n1-2,Rats,,6,A ghoul\n3-5,Bats\n",
        "d6,Result\n2-Jan,Rats\nMar-05,Bats\n6,A ghoul\n",
        "d6,Result\n01.02.2027,Rats\n2027-03-05,Bats\n6.0,A ghoul\n",
        'd6,Result\n\'1-2,Rats\n"=""3-5""",Bats\n6,A ghoul\n',
    ],
)
def test_messy_files_give_the_same_table(project: Project, text: str) -> None:
    project.imports({"cellar.csv": text})
    table = project.table()
    assert (table["name"], table["roll"], table["rows"]) == ("Cellar", "d6", ROWS)


def test_a_month_and_year_is_told_from_a_day_and_month(project: Project) -> None:
    project.imports({"a.csv": "d100,Result\n2027-01-10,A\n1940-11-01,B\n41-99,C\n0,D\n"})
    assert list(project.table()["rows"]) == ["1-10", "11-40", "41-99", "00"]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("1,A\n4-Mar,B\n6,C", "a.csv:3: 4-Mar looks like a range"),
        ("1-2,A\n4-6,B", "a.csv:3: no row covers 3"),
        ("1-3,A\n3-6,B", "a.csv:3: the range 3-6 overlaps 1-3"),
        ("1-2,A\nl,B\n4-6,C", 'a.csv:3: "l" is not a range'),
        ('1-2,"A\n3-6,B', "a.csv:2: a quoted cell"),
        ("1-2,A\n3-5,B", "a.csv:3: no row covers 6 on d6"),
    ],
)
def test_a_faulty_row_is_named(project: Project, rows: str, message: str) -> None:
    assert message in project.refuses({"a.csv": f"d6,Result\n{rows}\n"})
    assert message in project.skips({"good.csv": CLEAN, "a.csv": f"d6,Result\n{rows}\n"})
    assert list(project.all()) == ["Good"]


def test_other_encodings_are_an_option(project: Project) -> None:
    data = CLEAN.replace("Rats", "Mäuse").encode("cp1252")
    assert "--encoding" in project.refuses({"a.csv": data})
    project.imports({"a.csv": data}, "--encoding", "windows-1252")
    assert project.table()["rows"]["1-2"] == "Mäuse"


def test_finds_stacked_and_adjacent_tables(project: Project) -> None:
    sheet = (
        "Weather,,,Wind\nd4,Result,,d2,Result\n1-3,Dry,,1,Calm\n4,Wind,,2,Gale\n\n"
        "Mood (2d4)\n2-5,Glum\n6-8,Merry\nd2,Door\n1,Open\n2,Shut\n"
    )
    project.imports({"a.csv": sheet})
    assert {name: (t["roll"], *t["rows"].values()) for name, t in project.all().items()} == {
        "Weather": ("d4", "Dry", "{wind}"),
        "Wind": ("d2", "Calm", "Gale"),
        "Mood": ("2d4", "Glum", "Merry"),
        "Door": ("d2", "Open", "Shut"),
    }


def test_weights_columns_headings_and_lookups(project: Project) -> None:
    project.imports(
        {
            "sky.csv": "Result,Weight\nClear,1.5\nRain,0.5\n",
            "shell.csv": 'd4,Rating,Cost\nCheap\n1-3,"Light, thin",2\n4,Heavy,\n',
            "bonus.csv": "Strength,Damage\n9 or less,-1\n10-14,0\n15+,+1\n",
        }
    )
    tables = project.all()
    assert tables["Sky"]["rows"] == [{"text": "Clear", "weight": "3"}, "Rain"]
    assert tables["Shell"]["columns"] == ["Rating", "Cost"]
    assert tables["Shell"]["rows"] == {
        "== Cheap ==": "",
        "1-3": ["Light, thin", "2"],
        "4": ["Heavy", "-"],
    }
    assert tables["Bonus"]["lookup"] == "Strength"


def test_a_name_column_gives_entries_with_types(project: Project) -> None:
    weapons = (
        "Name;Damage;Mass;Hands;Loud;Tags;Price (sp);Description;GM;GM notes\n"
        "Shiv;d4;0,5 kg;One;no;small, sharp;2;;;\n"
        "Club;d6;2 kg;One;no;;010;;no;\n"
        "Pike;1d8+1;4 kg;Two;no;long;12;A *long* stick;;Cursed by its maker\n"
        "Doom Gun;12;9 kg;Two;TRUE;;-;;x;\n"
    )
    project.imports({"weapons.csv": weapons, "rack.csv": "d2,Result\n1,shiv\n2,Doom Gun\n"})
    assert project.settings()["kinds"]["weapon"]["fields"] == {
        "damage": "dice",
        "mass": "number in kg",
        "hands": ["One", "Two"],
        "loud": "yes/no",
        "tags": "tags",
        "price-sp": {"type": "number", "label": "Price (sp)"},
        "gm-notes": {"type": "text", "label": "GM notes", "gm": "true"},
    }
    entries = project.all("weapon")
    assert (entries["Shiv"]["mass"], entries["Shiv"]["tags"]) == ("0.5 kg", ["small", "sharp"])
    assert (entries["Club"]["price-sp"], entries["Pike"]["text"]) == ("010", r"A \*long\* stick")
    assert [name for name, entry in entries.items() if "gm" in entry] == ["Doom Gun"]
    assert project.table()["rows"] == {
        "1": "[[shiv]]",
        "2": "Ask the game master {gm: [[doom-gun]]}",
    }


def test_the_gm_column_of_a_table(project: Project) -> None:
    project.imports(
        {
            "some.csv": 'd2,Result,gm,GM notes\n1,Dust,,It is gold\n2,"{d4} keys, {every}",yes,\n',
            "every.csv": "d2,Result,gm\n1,A,x\n2,B,x\n",
        }
    )
    assert project.all()["Some"]["rows"] == {
        "1": "Dust {gm: It is gold}",
        "2": "Ask the game master {gm: d4 keys, [[every]]}",
    }
    assert project.all()["Every"]["gm"] == "true"
    assert "neither yes nor no" in project.refuses({"a.csv": "Name,gm\nA,ja\nB,\n"})


@pytest.mark.parametrize(
    ("cell", "written"),
    [
        ("{{ 7*7 }} [[nowhere]]", r"\{\{ 7\*7 \}\} \[\[nowhere\]\]"),
        ("<img onerror=x>", r"\<img onerror=x>"),
        ("Trap: pit #2", "Trap: pit #2"),
        ("no", "no"),
        ("{3d6} coins or 2d6*10", "{3d6} coins or 2d6*10"),
        ("A box {gm: that bites}", "A box {gm: that bites}"),
        ("Again![[a]]", r"Again\![[a]]"),
    ],
)
def test_text_stays_text_unless_it_is_meant(project: Project, cell: str, written: str) -> None:
    project.imports({"a.csv": f"d2,Result\n1,{cell}\n2,B\n"})
    assert project.table()["rows"]["1"] == written


def test_names_get_usable_and_distinct_ids(project: Project) -> None:
    project.imports({"things.csv": "Name,Cost\nAxe,1\nAXE,2\nd6,3\n剣,4\n???,5\nCon,6\n"})
    ids = [entry.get("id") for entry in project.all("thing").values()]
    assert ids == [None, "axe-2", "thing-d6", None, "thing", "thing-con"]


def test_limits_and_usage(project: Project) -> None:
    assert "10,000,000 bytes" in project.refuses({"a.csv": b"x" * 10_000_001})
    assert "20,000 rows" in project.refuses({"a.csv": "1,a\n" * 20_001})
    assert "200 columns" in project.refuses({"a.csv": ("a," * 201 + "\n") * 2})
    assert "No such file" in project.refuses({}, "absent.csv")
    assert "found no table" in project.refuses({"a.csv": ""})
    assert project.run({"a.csv": CLEAN}, "--encoding", "hex").exit_code == 2
    assert project.run({"a.csv": CLEAN}, "--roll", "lots").exit_code == 2


def test_figures_as_spreadsheets_spell_them(project: Project) -> None:
    sheet = (
        "Name;Price;Bulk\nA;1 200;1\nB;1.200,50;2\nC;1.2E+03;n/a\nD;１２;4\nE;1.500;5\nTotal;9;12\n"
    )
    messages = project.imports({"gear.csv": sheet})
    prices = [entry["price"] for entry in project.all("gear").values()]
    assert prices == ["1200", "1200.50", "1200", "12", "1.500"]
    assert project.settings()["kinds"]["gear"]["fields"] == {"price": "number", "bulk": "text"}
    for said in ("1.500 is read as a decimal", '"n/a" is no number', "the row of totals"):
        assert said in messages


def test_a_secret_column_is_secret_wherever_it_stands(project: Project) -> None:
    project.imports({"a.csv": "d2,GM notes,Result\n1,Gold,Dust\n2,,Mud\n"})
    assert project.table()["rows"] == {"1": "Dust {gm: Gold}", "2": "Mud"}


def test_a_weapons_range_is_no_roll(project: Project) -> None:
    project.imports({"bows.csv": "Name,Range,Roll\nSling,1,d20\nBow,2,d20+1\n"})
    assert project.settings()["kinds"]["bow"]["fields"] == {"range": "number", "roll": "dice"}


def test_entries_and_tables_share_a_sheet(project: Project) -> None:
    sheet = (
        "My campaign\n\nWeapon,Damage,Cost\nSword,1d8,10\nAxe,1d6,5\n\n"
        "Armour,AC,Cost\nLeather,11,10\nPlate,18,1500\n\n"
        "Finds,,,Gangs\nd2,Result,,d2,Result\n1,Sword,,1,Razors\n2,Gangs,,2,Kings\n"
    )
    project.imports({"a.csv": sheet})
    assert list(project.all("weapon")) == ["Sword", "Axe"]
    assert list(project.all("armour")) == ["Leather", "Plate"]
    assert project.all()["Finds"]["rows"] == {"1": "[[sword]]", "2": "{gangs}"}


def test_one_column_with_commas_is_a_list(project: Project) -> None:
    project.imports({"a.csv": "Rats, big\nBats\nCats\n"})
    assert project.table()["rows"] == ["Rats, big", "Bats", "Cats"]
