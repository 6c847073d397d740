"""Groups that have a name and a text, such as a creature's actions, read as named paragraphs."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from rollbook.model.things import Field, Value

_BODIES = ("text", "description", "desc")


class Paragraph(NamedTuple):
    # The name, then the group's other values in parentheses, then a full stop.
    lead: str
    body: Value


def holds_paragraphs(field: Field) -> bool:
    return field.many and any(inner.id == "name" for inner in field.fields) and bool(_body(field))


def _body(field: Field) -> str:
    texts = (inner.id for inner in field.fields if not inner.many and not inner.fields)
    return next((key for key in texts if key in _BODIES), "")


def paragraph(
    group: Mapping[str, Value], field: Field, write: Callable[[Value, Field], str]
) -> Paragraph:
    rest = {key: value for key, value in group.items() if value}
    name = str(write(rest.pop("name", ()), field))
    body = rest.pop(_body(field), ())
    details = write(rest, Field(field.id, field.label, "group", fields=field.fields))
    lead = f"{name} ({details})".strip() if details else name
    return Paragraph(f"{lead}." if lead and lead[-1] not in ".!?:" else lead, body)
