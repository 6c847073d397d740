"""A field's value in one line, however many items and parts it has."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rollbook.lang.expression import Truth
from rollbook.lang.markup import Text
from rollbook.model.things import Cell, Field, Value
from rollbook.render.words import Words

_BODIES = ("text", "description", "desc")
_READS_UNLABELLED = 20


class Paragraph(NamedTuple):
    # The name, then the group's other values in parentheses, then a full stop.
    lead: str
    body: Value


def without_remark(cell: Value) -> tuple[Value, Text]:
    """`-4 (-20 against bullets)` as its figure, and the rest with its parentheses."""
    if not isinstance(cell, Cell) or " (" not in cell.typed:
        return cell, ()
    for place, piece in enumerate(cell.text):
        if isinstance(piece, str) and " (" in piece:
            before, _, after = piece.partition(" (")
            text, typed = (*cell.text[:place], before), cell.typed.partition(" (")[0]
            return replace(cell, text=text, typed=typed), (f"({after}", *cell.text[place + 1 :])
    return cell, ()


def holds_paragraphs(field: Field) -> bool:
    """Groups that have a name and a text, such as a creature's actions, read as paragraphs."""
    return field.many and any(inner.id == "name" for inner in field.fields) and bool(_body(field))


def _body(field: Field) -> str:
    texts = (inner.id for inner in field.fields if not inner.many and not inner.fields)
    return next((key for key in texts if key in _BODIES), "")


def _longest(group: Mapping[str, Value]) -> str:
    lengths = {key: len(cell.typed) for key, cell in group.items() if isinstance(cell, Cell)}
    longest = max(lengths, key=lengths.__getitem__, default="")
    return longest if lengths.get(longest, 0) >= _READS_UNLABELLED else ""


class ValueWriter(Struct, frozen=True):
    """Given how one format writes a cell's text, and a label."""

    line: Callable[[Text], str]
    label: Callable[[str], str]
    between_texts: str = ", "
    between_paragraphs: str = " "
    # With these, yes and no are in the reader's language, however the data spells them.
    words: Words | None = None

    def write(self, value: Value | None, field: Field) -> str:
        if isinstance(value, Cell) and isinstance(value.value, Truth) and self.words:
            return self.label(self.words("roll-yes" if value.value == Truth(True) else "roll-no"))
        if isinstance(value, Cell):
            return self.line(value.text)
        if isinstance(value, Mapping) and holds_paragraphs(field):
            lead, body = self.paragraph(value, field)
            return f"{lead} {self.write(body, field)}".strip()
        if isinstance(value, Mapping):
            given = (inner for inner in field.fields if value.get(inner.id))
            return ", ".join(f"{self.label(f.label)}: {self.write(value[f.id], f)}" for f in given)
        return self._gap(field).join([self.write(item, field) for item in value or ()])

    def paragraph(self, group: Mapping[str, Value], field: Field) -> Paragraph:
        """Without a name and a text, the first field leads and a long value follows."""
        rest = {key: value for key, value in group.items() if value}
        first = next((f for f in field.fields if f.id == "name"), field.fields[0])
        name = "" if first.id == _body(field) else str(self.write(rest.pop(first.id, ()), first))
        body = rest.pop(_body(field) or _longest(rest), ())
        details = self.write(rest, replace(field, many=False))
        lead = f"{name} ({details})".strip() if details else name
        return Paragraph(f"{lead}." if lead and lead[-1] not in ".!?:" else lead, body)

    def _gap(self, field: Field) -> str:
        if field.fields:
            return self.between_paragraphs if holds_paragraphs(field) else "; "
        return self.between_texts if field.type == "text" else ", "
