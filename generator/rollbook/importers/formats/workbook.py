"""Excel workbooks. openpyxl reads them, since it tells hidden columns and number formats."""

import datetime
import io
import re
import warnings
import zipfile

import openpyxl
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.worksheet.worksheet import Worksheet

from rollbook.grids.cells import Cell, Line
from rollbook.importers import limits, sheet
from rollbook.importers.draft import Draft, Source, name_from, tidy
from rollbook.lang.numerals import unmistakable
from rollbook.problems import Refusal

_AREA = re.compile(rb'(?:mergeCell|hyperlink) [^>]{0,200}?ref="([A-Z]+\d+:[A-Z]+\d+)"')


def read(data: bytes, source: Source, draft: Draft) -> None:
    try:
        has_formulas = _survey(data, source.label)
        with warnings.catch_warnings(action="ignore"):
            values = openpyxl.load_workbook(io.BytesIO(data), data_only=True)
            formulas = openpyxl.load_workbook(io.BytesIO(data)) if has_formulas else values
    except Refusal:
        raise
    except Exception as error:  # A damaged workbook raises nearly anything, from zip or XML.
        raise Refusal(
            f"{source.label}: this cannot be read as an .xlsx workbook ({error}). "
            "Open it and save it again, without a password."
        ) from error
    for page, written in zip(values.worksheets, formulas.worksheets, strict=True):
        label = f"{source.label}[{page.title}]"
        if page.sheet_state == "visible":
            sheet.read(
                _lines(page, written, label, source.options.language, draft),
                name_from(page.title),
                source,
                draft,
                {f"{label}:{row}" for row in _hidden_by_hand(page)},
            )
        else:
            draft.losses.append(f"{label}: the sheet is hidden")


def _survey(data: bytes, label: str) -> bool:
    """Applies the limits before any cell is built. Says whether there are formulas."""
    cells, has_formulas = 0, False
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        size = sum(member.file_size for member in archive.infolist())
        limits.at_most(limits.UNPACKED_BYTES, size, "bytes when unpacked", label)
        for name in archive.namelist():
            if name.endswith(".xml"):
                xml = archive.read(name)
                cells += sum(map(xml.count, (b"<c ", b"<c>", b":c ")))
                for area in _AREA.finditer(xml):
                    left, top, right, bottom = (n or 0 for n in range_boundaries(area[1].decode()))
                    cells += abs((right - left + 1) * (bottom - top + 1))
                limits.at_most(limits.CELLS, cells, "filled or formatted cells", label)
                has_formulas = has_formulas or b"<f>" in xml or b"<f " in xml
    return has_formulas


def _hidden_by_hand(page: Worksheet) -> list[int]:
    """A filter or a folded group hides rows too, and means nothing by it."""
    filters = [page.auto_filter, *(table.autoFilter for table in page.tables.values())]
    areas = [range_boundaries(f.ref) for f in filters if f and f.ref and f.filterColumn]
    return [
        number
        for number, row in sorted(page.row_dimensions.items())
        if row.hidden and not row.outlineLevel
        if not any((top or 0) < number <= (bottom or number) for _, top, _, bottom in areas)
    ]


def _lines(
    page: Worksheet, written: Worksheet, label: str, language: str, draft: Draft
) -> list[Line]:
    hidden = {
        column
        for group in page.column_dimensions.values()
        if group.hidden and group.min and group.max
        for column in range(group.min, min(group.max, 16_384) + 1)
    }
    rows: dict[int, dict[int, Cell]] = {}
    skipped: set[int] = set()
    # iter_rows would build every cell up to the last formatted one, often a million rows down.
    for (row, column), cell in sorted(page._cells.items()):
        place = f"{label}:{cell.coordinate}"
        if column in hidden:
            skipped.update([column] if cell.value is not None else [])
            continue
        if cell.comment:
            draft.losses.append(f"{place}: the cell's comment")
        if cell.hyperlink:
            draft.losses.append(f"{place}: the address that the cell links to")
        if cell.data_type == "e":
            draft.losses.append(f"{place}: the formula gives {cell.value!s}")
        elif text := tidy(_shown(cell.value, cell.number_format)):
            number = unmistakable(text, language) if cell.data_type == "n" else text
            rows.setdefault(row, {})[column] = Cell(number)
        elif cell.data_type == "n" and written.cell(row, column).data_type == "f":
            draft.losses.append(f"{place}: the formula has no saved value; save it from Excel")
    draft.losses += [f"{label}: column {get_column_letter(n)} is hidden" for n in sorted(skipped)]
    if secret := [str(row) for row in _hidden_by_hand(page) if row in rows]:
        draft.guesses.append(f"{label}: hidden rows are taken as secret: {', '.join(secret)}")

    _fill_merged(page, rows)
    width = max((max(cells) for cells in rows.values()), default=0)
    limits.at_most(limits.COLUMNS, width, "columns", label)
    columns = [column for column in range(1, width + 1) if column not in hidden]
    lines = []
    for row, cells in rows.items():
        if row - 1 not in rows:
            lines.append(Line(f"{label}:{row - 1}", ()))
        lines.append(Line(f"{label}:{row}", tuple(cells.get(n, Cell()) for n in columns)))
    return lines


def _fill_merged(page: Worksheet, rows: dict[int, dict[int, Cell]]) -> None:
    """A cell that is merged downwards belongs to each of its rows."""
    for area in page.merged_cells.ranges:
        if cell := rows.get(area.min_row, {}).get(area.min_col):
            for row in range(area.min_row + 1, area.max_row + 1):
                if row in rows:
                    rows[row][area.min_col] = cell


def _shown(value: object, number_format: str) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case datetime.datetime() if value.time() == datetime.time():
            return value.date().isoformat()
        case datetime.time():
            return value.isoformat("seconds" if value.second else "minutes")
        case int() | float() if "%" in re.sub(r'"[^"]*"|\\.', "", number_format):
            return f"{value * 100:.12g}%"
        case int() | float():
            sign = "+" if number_format.startswith(("+", "\\+")) and value > 0 else ""
            unit = re.fullmatch(r'[#0.,]+\\? ?"([^"]+)"', number_format)
            width = len(number_format) if re.fullmatch("0+", number_format) else 1
            return f"{sign}{value:0{width}.15g}" + (f" {unit[1].strip()}" if unit else "")
    return str(value)
