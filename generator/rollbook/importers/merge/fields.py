"""Declares a type for each field of imported entries, and writes their values to suit."""

import re
from collections.abc import Iterable, Iterator, Sequence
from collections.abc import Mapping as Group
from decimal import Decimal

from msgspec import Struct

from rollbook.grids.table import quoted
from rollbook.importers.draft import Cell, Content, in_words, one_line
from rollbook.importers.merge.book import lowered
from rollbook.importers.merge.catalogue import Catalogue, Target
from rollbook.importers.merge.yamlfile import Mapping, Value
from rollbook.lang.names import label as label_of
from rollbook.lang.names import slug
from rollbook.lang.notation import Notation
from rollbook.lang.numerals import localised
from rollbook.lang.quantity import parse_quantity
from rollbook.lang.values import BLANKS
from rollbook.read.field_types import infer_field

_ANSWERS = {"yes": "yes", "true": "yes", "y": "yes", "no": "no", "false": "no", "n": "no"}
_DECIMAL_COMMA = re.compile(r"^[-+]?(?:\d+,\d{1,2}|0,\d+)(?![\d,.])")
_GROUPED = re.compile(r"^[-+]?\d{1,3}(?:(?:[ ']\d{3})+|(?:\.\d{3}){2,}|\.\d{3}(?=,\d))(?![\dd])")
_EXPONENT = re.compile(r"[-+]?\d(?:\.\d+)?[eE][-+]\d{1,2}")
_WIDE_DIGITS = str.maketrans("０１２３４５６７８９．", "0123456789.")


class Fields(Struct, frozen=True):
    catalogue: Catalogue
    notation: Notation

    def declare(
        self, key: str, label: str, values: Sequence[Content], known: "Value | None"
    ) -> Value:
        """The book's own type stays, but makes room for new choices, dice, links and fields."""
        items = [item for value in values for item in _items(value)]
        many = any(isinstance(value, tuple) for value in values)
        given: Mapping = dict(known) if isinstance(known, dict) else {"type": known or ""}
        groups = [item for item in items if isinstance(item, Group)]
        if len(groups) == len(items) and (known is None or "fields" in given):
            given["type"] = given.get("type") or ("list of groups" if many else "group")
            given["fields"] = self._inner(groups, given.get("fields"))
        elif "fields" not in given:
            cells = [in_words(item) for item in items]
            linked = any(self.catalogue.links(cell.content) for cell in cells)
            proposed = self._propose(key, cells, many, linked)
            if known is None:
                given["type"] = proposed
            elif "type" in given:
                given["type"] = _widened(given["type"], cells, proposed, linked)
        if known is None and not _is_default(label, key):
            given["label"] = label
        return given if isinstance(known, dict) or len(given) > 1 else given["type"]

    def _inner(self, groups: list[Group[str, Content]], known: "Value | None") -> Mapping:
        columns: dict[str, tuple[str, list[Content]]] = {}
        for group in groups:
            for label, value in group.items():
                columns.setdefault(slug(label), (label, []))[1].append(value)
        declared = lowered(known)
        for key, (label, values) in columns.items():
            # Were all of them called alike, the names of paragraphs would become choices.
            own = declared.get(key, "text" if key in ("name", "text") else None)
            declared[key] = self.declare(key, label, values, own)
        return declared

    def _propose(self, key: str, cells: list[Cell], many: bool, linked: bool) -> Value:
        texts = [one_line(cell.text) for cell in cells]
        if all(text.casefold() in _ANSWERS for text in texts) and not many:
            return "yes/no"
        figures = [_figure(text, self.notation) for text in texts]
        field = infer_field(key, [figures] if many else figures, self._is_name, self.notation)
        if field.type in ("number", "dice"):
            return f"{field.type} in {field.unit}" if field.unit else field.type
        if linked or field.type == "text":
            return "list" if many else "text"
        if field.type == "choice":
            return list(field.choices)
        return "list of links" if field.type == "link" and many else field.type

    def _is_name(self, text: str) -> bool:
        target = self.catalogue.named(text)
        return target is not None and not target.gm

    def value(self, declared: Value, content: Content, owner: Target, place: str) -> Value:
        given = lowered(declared) if isinstance(declared, dict) else {"type": declared}
        type, inner = given.get("type", "text"), lowered(given.get("fields"))
        many = isinstance(type, str) and type.startswith(("list", "tags"))
        items = _items(content)
        groups = [item for item in items if isinstance(item, Group)]
        if inner and len(groups) == len(items) and (many or len(items) == 1):
            written: list[Value] = [
                {
                    slug(label): self.value(inner.get(slug(label), "text"), value, owner, place)
                    for label, value in group.items()
                }
                for group in groups
            ]
            return written if many else written[0]
        if not many:
            return self._one(type, in_words(content), owner, place)
        cells = (
            map(Cell, split(content.text)) if isinstance(content, Cell) else map(in_words, items)
        )
        one = {"tags": "tags", "list of links": "link"}.get(str(type), "text")
        return [self._one(one, cell, owner, place) for cell in cells]

    def _one(self, type: Value, cell: Cell, owner: Target, place: str) -> str:
        text = one_line(cell.text)
        if not isinstance(type, str) or type == "tags":
            return text
        if type.startswith(("number", "dice")) and not self.catalogue.links(cell.content):
            return _figure(text, self.notation)
        if type == "yes/no":
            return _ANSWERS.get(text.casefold(), text)
        if type.startswith("link"):
            target = self.catalogue.named(text)
            return self.catalogue.address(target) if target else text
        return self.catalogue.render(cell.content, owner, place)

    def filled(self, content: Content) -> "Content | None":
        """Without its blanks. A bare address is blank unless it leads to something in the book."""
        if isinstance(content, Cell):
            blank = content.text in BLANKS and not self.catalogue.links(content.content)
            return None if blank else content
        if isinstance(content, tuple):
            return tuple(filter(None, map(self.filled, content))) or None
        inner = ((label, self.filled(value)) for label, value in content.items())
        return {label: value for label, value in inner if value} or None


def _is_default(label: str, key: str) -> bool:
    """`Hit Points` reads well enough as `Hit points`, but `HP` does not as `Hp`."""
    return label_of(key).casefold() == label.casefold() and not re.search(r"\b[A-Z]{2}\b", label)


def _items(content: Content) -> tuple[Content, ...]:
    return content if isinstance(content, tuple) else (content,)


def _widened(known: Value, cells: list[Cell], proposed: Value, linked: bool) -> Value:
    if linked and (isinstance(known, list) or known == "tags"):
        return "list" if known == "tags" else "text"
    if isinstance(known, list):
        taken = {slug(str(choice)) for choice in known}
        texts = (one_line(cell.text) for cell in cells)
        return [*known, *{slug(text): text for text in texts if slug(text) not in taken}.values()]
    if isinstance(known, str) and known.startswith("number") and str(proposed).startswith("dice"):
        return known.replace("number", "dice", 1)
    return known


def distinct(labels: Iterable[str]) -> list[str]:
    """Labels for columns, of which no two have the same id."""
    found: dict[str, str] = {}
    for number, label in enumerate(labels, 1):
        label = label if slug(label) else f"Column {number}"
        while slug(label) in found:
            label = f"{label} {number}"
        found[slug(label)] = label
    return list(found.values())


def split(text: str) -> list[str]:
    """The items of `loud, range (20, 60)`."""
    parts = map(one_line, re.split(r"[,;\n](?![^()]{0,100}\))", text))
    return list(dict.fromkeys(filter(None, parts)))


def doubts(
    field: str, values: Sequence[Content], declared: Value, notation: Notation
) -> Iterator[str]:
    """What the author should know about a column of figures."""
    declared = declared.get("type", "text") if isinstance(declared, dict) else declared
    texts = [one_line(value.text) for value in values if isinstance(value, Cell) and not value.rich]
    odd = [text for text in texts if not parse_quantity(_figure(text, notation), notation)]
    figures = sum(any(map(str.isdigit, text[:3])) for text in texts)
    if declared == "text" and figures * 2 > len(values):
        why = f"{quoted(odd[0])} is no number or dice" if odd else "its units differ"
        yield f"{field} is text and will not sort by value, since {why}"
    elif str(declared).startswith(("number", "dice")) and not notation.numerals.written:
        for text in texts:
            if re.match(r"[-+]?[1-9]\d{0,2}\.\d{3}(?![\d.,])", text):
                yield f"{field}: {text} is read as a decimal; if it is thousands, drop the point"


def _figure(text: str, notation: Notation) -> str:
    """Respells what can mean only one number: `1,5`, `1 200`, `1.200,50`, `1.2E+03`."""
    text = text.translate(_WIDE_DIGITS)
    if _EXPONENT.fullmatch(text):
        return localised(f"{Decimal(text).normalize():f}", notation.numerals.written)
    if notation.numerals.has_comma:
        return text
    text = _GROUPED.sub(lambda found: re.sub("[ .']", "", found[0]), text)
    return _DECIMAL_COMMA.sub(lambda found: found[0].replace(",", "."), text)
