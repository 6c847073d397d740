"""Columns that say what is for the game master only."""

import pytest

from importers.project import Project


@pytest.mark.parametrize(
    "heading",
    [
        "Notes for GM",
        "For the DM",
        "GM's notes",
        "Keeper notes",
        "Notes (GM only)",
        "notes_gm",
        "Gamemaster info",
        "Private notes",
        "Spoilers",
        "Not for players",
        "Notes du MJ",
        "Für den Spielleiter",
        "Notas del DJ",
        "Notas do mestre",
    ],
)
def test_a_heading_that_names_the_game_master(project: Project, heading: str) -> None:
    project.imports(
        {
            "people.csv": f"Name,{heading}\nAnn,SECRET\nBob,None\n",
            "doors.csv": f"d2,Door,{heading}\n1,Oak,SECRET\n2,Iron,\n",
        }
    )
    assert "SECRET" in project.published("gm")
    assert "SECRET" not in project.published()
    assert "Ann" in project.published()


@pytest.mark.parametrize("heading", ["Skill DM", "Private room", "Inn keeper", "Pigment"])
def test_other_headings_stay_public(project: Project, heading: str) -> None:
    project.imports({"inns.csv": f"Name,{heading}\nSwan,OPEN\nBell,None\n"})
    assert "OPEN" in project.published()


@pytest.mark.parametrize("heading", ["gm", "GM only?", "Hidden from players", "For the GM"])
@pytest.mark.parametrize("units", ["", ",,$,-,,\n", ",,(sp),kg,,y/n\n", ",,GP,,,\n"])
def test_a_gm_column_above_a_row_of_units(project: Project, heading: str, units: str) -> None:
    rows = "Shiv,d4,2,1,Small,no\nSECRET,d6,9,2,Odd,yes\n"
    project.imports({"gear.csv": f"Name,Damage,Price,Weight,Description,{heading}\n{units}{rows}"})
    assert list(project.all("gear")) == ["Shiv", "SECRET"]
    assert "SECRET" not in project.published()
    assert "Shiv" in project.published()


def test_a_gm_column_that_is_not_in_the_header_is_never_dropped(project: Project) -> None:
    result = project.run({"gear.csv": "Item,Figures,gm\nName,Price,\nShiv,2,no\nSECRET,9,yes\n"})
    assert '"gm" marks something as secret' in result.stderr or "Shiv" in project.published()
    assert "SECRET" not in project.published()
