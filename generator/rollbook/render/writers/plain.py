"""Text and numbers as plain words."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial

from rollbook.analyse.odds.cases import Chance
from rollbook.lang.expression import (
    Call,
    Dice,
    Expr,
    Name,
    Number,
    Op,
    Ref,
    Truth,
    Words,
    is_plain,
    number,
)
from rollbook.lang.markdown import flatten
from rollbook.lang.markup import Branch, Die, Formula, Link, Passage, Repeat, Show, Text
from rollbook.model.project import Project
from rollbook.model.things import Cell, Field, Row, Table, Value
from rollbook.render.pages.paragraphs import holds_paragraphs, paragraph


def plain(text: Text, project: Project) -> str:
    """As a reader sees it on the page, with nothing rolled."""
    words = []
    for piece in flatten(text):
        match piece:
            case str():
                words.append(piece)
            case (Link() as link) | Show(Link() as link):
                words.append(link.label or project.things[link.key].name)
            case Die(source):
                words.append(source)
            case Formula():
                words.append(spoken(piece, project))
            case Branch(test, then, otherwise):
                rest = f"; otherwise {plain(otherwise, project)}" if otherwise else ""
                words.append(f"({spoken(test, project)}: {plain(then, project)}{rest})")
            case Repeat(times, body):
                words.append(f"({spoken(times, project)} times: {plain(body, project)})")
            case Passage(_, body):
                words.append(plain(body, project))
    return "".join(words).strip()


def spoken(formula: Formula, project: Project) -> str:
    if isinstance(formula.expr, Name):
        return formula.expr.name.replace("-", " ")
    if isinstance(formula.expr, Call):
        return project.things[formula.expr.name].name + settings_of(formula.expr, project)
    return formula.source.strip()


def settings_of(call: Call, project: Project) -> str:
    """Such as ` (2 times, on d8)`. Inputs that are only passed on are left out."""
    phrases = {
        "times": "{} times",
        "roll": "on {}",
        "modifier": "modifier {}",
        "duplicates": "duplicates: {}",
    }
    parts = [
        "once"
        if (name, shown) == ("times", "1")
        else phrases.get(name, name.replace("-", " ") + ": {}").format(shown)
        for name, value in call.settings
        if value != Name(name) and (shown := _written(value, project))
    ]
    return f" ({', '.join(parts)})" if parts else ""


def _written(expr: Expr, project: Project) -> str:
    match expr:
        case Number(value):
            return str(value) if value.denominator == 1 else str(float(value))
        case Truth(value):
            return "yes" if value else "no"
        case Words(word) | Name(word):
            return word
        case Ref(key) | Call(key):
            return project.things[key].name
        case Dice(count, sides) if is_plain(expr):
            many = "" if count == number(1) else _written(count, project)
            return f"{many}d{_written(sides, project)}"
        case Op("+" | "-" as op, (left, right)):
            return _written(left, project) + op + _written(right, project)
    return "varies"


def plain_value(value: Value, field: Field, project: Project) -> str:
    if isinstance(value, Cell):
        return plain(value.text, project)
    if isinstance(value, Mapping) and holds_paragraphs(field):
        lead, body = paragraph(value, field, partial(plain_value, project=project))
        return f"{lead} {plain_value(body, field, project)}".strip()
    if isinstance(value, Mapping):
        given = (inner for inner in field.fields if value.get(inner.id))
        return ", ".join(f"{f.label}: {plain_value(value[f.id], f, project)}" for f in given)
    gap = "\n" if holds_paragraphs(field) else "; " if field.fields else ", "
    return gap.join(plain_value(item, field, project) for item in value)


def plain_row(table: Table, row: Row, project: Project, column: int | None = None) -> str:
    cells = [plain(cell.text, project) for cell in row.cells]
    if column is not None or len(cells) == 1:
        return cells[column or 0]
    return "; ".join(
        f"{label}: {cell}" for label, cell in zip(table.columns, cells, strict=True) if cell
    )


def percent(chance: Chance) -> str:
    """Three significant digits, never rounded to 0% or 100%."""
    share = float(chance.value) * 100
    shown = f"{share:.3g}"
    if 0 < share < 0.001:
        shown = "<0.001"
    elif shown == "100" and chance.value != 1:
        shown = ">99.9"
    return f"{'≈' * chance.estimated}{shown}%"


def exact(chance: Chance) -> str | float:
    """A fraction as text, or a number where no fraction is exact."""
    return str(chance.value) if isinstance(chance.value, Fraction) else round(chance.value, 14)


def chance_record(chance: Chance) -> dict[str, object]:
    """As the JSON for scripts gives it."""
    return {"chance": exact(chance), **({"estimated": True} if chance.estimated else {})}
