"""The YAML of an imported table."""

from msgspec.structs import replace

from rollbook.grids.table import quoted
from rollbook.importers.draft import (
    Draft,
    Row,
    Table,
)
from rollbook.importers.merge import fields, secrets
from rollbook.importers.merge.catalogue import Catalogue, Target
from rollbook.importers.merge.yamlfile import Mapping, Value
from rollbook.lang.names import slug


def written(table: Table, target: Target, catalogue: Catalogue, draft: Draft) -> Mapping:
    draft.guesses += [
        f"{table.place}: the table is called {quoted(table.name)}, and its title "
        f"{quoted(title)} is an alias; --name gives another name"
        for title in table.aliases
    ]
    weighted = len({row.weight for row in table.rows}) > 1
    clashing = ("weight", "chance", "once") if weighted else ()
    columns = fields.distinct(f"{c} text" if slug(c) in clashing else c for c in table.columns)
    ranged: Mapping = {}
    listed: list[Value] = []
    for row in table.rows:
        cells = _cells(row, table, target, catalogue)
        result: Value = list(cells) if columns else cells[0]
        if weighted and row.weight != "1":
            result = {**dict(zip(columns or ["text"], cells, strict=True)), "weight": row.weight}
        if row.heading:
            ranged[f"== {row.heading} =="] = ""
        ranged[row.range] = result
        listed.append(result)
    data: Mapping = {
        "aliases": list(table.aliases),
        "text": catalogue.render(table.text, target, f"{table.place}: {table.name}"),
        "inputs": {
            label: list(choices) or {"type": "number", "default": "0"}
            for label, choices in table.inputs
        },
        "roll": table.roll,
        "lookup": table.lookup,
        "ranges-by": table.ranges_by,
        "column-by": table.column_by,
        "separate-columns": "true" if table.separate_columns else "",
        "deck": "true" if table.deck else "",
        "columns": list(columns),
        "rows": ranged if table.roll or table.lookup else listed,
    }
    return {key: value for key, value in data.items() if value}


def _cells(row: Row, table: Table, target: Target, catalogue: Catalogue) -> list[str]:
    insider, place = replace(target, gm=True), row.place or f"{table.place}: {table.name}"
    owner = insider if row.gm else target
    cells = [catalogue.result(cell, owner, place, table.rolls_by_name) for cell in row.cells]
    if row.gm:
        cells = [cell and secrets.passage(cell) for cell in cells]
    if secret := catalogue.render(row.secret, insider, place):
        cells[-1] = f"{cells[-1]} {secrets.passage(secret)}".strip()
    if not target.gm:
        cells = [secrets.without_rolls(cell) for cell in cells]
        if secrets.is_wholly_secret("".join(cells)):
            cells[0] = f"{secrets.STAND_IN} {cells[0]}".strip()
    return [cell or "-" for cell in cells]
