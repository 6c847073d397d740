import datetime
import io

import pytest
from openpyxl import Workbook

from importers.project import Project


def saved(workbook: Workbook) -> dict[str, str | bytes]:
    stream = io.BytesIO()
    workbook.save(stream)
    return {"campaign.xlsx": stream.getvalue()}


def test_dates_formats_and_hidden_parts(project: Project) -> None:
    workbook = Workbook()
    loot = workbook.worksheets[0]
    loot.title = "Loot"
    loot.append(["d6", "Plot", "Twist", "Result"])
    loot.append([datetime.date(2027, 1, 2), "The butler", "did it", "Rope"])
    loot.append([datetime.date(2027, 5, 3), None, None, "Lamp"])
    loot.append([6])
    loot.merge_cells("D3:D4")
    loot.column_dimensions.group("B", "C", hidden=True)
    gear = workbook.create_sheet("Gear")
    for row in (["Name", "Breaks", "Price"], ["Rope", 0.25, 1.1], ["Lamp", 0.07, "=C2*2"]):
        gear.append(row)
    gear["B2"].number_format = gear["B3"].number_format = "0%"
    gear["A1048576"].number_format = "0%"
    secrets = workbook.create_sheet("Secrets")
    secrets.append(["Name", "Truth"])
    secrets.append(["The butler", "Guilty"])
    secrets.sheet_state = "hidden"

    messages = project.imports(saved(workbook))

    assert project.table()["rows"] == {"1-2": "[[rope]]", "3-5": "[[lamp]]", "6": "[[lamp]]"}
    assert list(project.all("gear").values()) == [
        {"name": "Rope", "breaks": "25%", "price": "1.1"},
        {"name": "Lamp", "breaks": "7%"},
    ]
    assert not any(b"butler" in (data or b"") for data in project.snapshot().values())
    for said in ("column B is hidden", "column C is hidden", "[Secrets]: the sheet is hidden"):
        assert said in messages
    assert "[Gear]:C3: the formula has no saved value" in messages
    assert "2027-01-02 is read as the range 1-2" in messages


@pytest.mark.parametrize("heading", ["d2", "Price"])
@pytest.mark.parametrize("by", ["hand", "filter", "group"])
def test_a_row_that_is_hidden_by_hand_is_secret(project: Project, heading: str, by: str) -> None:
    page = (workbook := Workbook()).worksheets[0]
    for row in (["Name", heading], ["Rope", 1], ["Crown", 2]):
        page.append(row[::-1] if heading == "d2" else row)
    page.row_dimensions.group(3, outline_level=int(by == "group"), hidden=True)
    page.auto_filter.ref = "A1:B3"
    if by == "filter":
        page.auto_filter.add_filter_column(0, ["Rope"])
    project.imports(saved(workbook))
    assert "Crown" in project.published("gm")
    assert ("Crown" in project.published()) == (by != "hand")


@pytest.mark.parametrize(
    "rows",
    [
        [["d2", "Find"], [1, "Rope"], [None, "under the Crown"], [2, "Nail"]],
        [["d2", "Find"], [1, "Rope"], ["Crown lands"], [2, "Nail"]],
        [["d4", "1-2", "3-4"], ["Find", "Rope", "Nail"], ["Under", "Crown", "Crowns"]],
    ],
)
def test_a_hidden_row_is_no_part_of_a_public_one(project: Project, rows: list[list]) -> None:
    page = (workbook := Workbook()).worksheets[0]
    for row in rows:
        page.append(row)
    page.row_dimensions[3].hidden = True
    assert ":3: the row is hidden" in project.imports(saved(workbook))
    published = project.published()
    assert "Rope" in published and "Nail" in published and "Crown" not in published


def test_a_damaged_workbook_is_refused(project: Project) -> None:
    assert "cannot be read as an .xlsx" in project.refuses({"a.xlsx": b"d6,Result"})
    assert "Save it as .xlsx" in project.refuses({"a.ods": b"PK"})
