"""The values of JSON and YAML in plain words, with no brackets, ids or addresses."""

import re
from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from rollbook.importers.draft import Cell, Content, Draft, Reference, in_words, joined, tidy
from rollbook.importers.formats.objects import keys, passages
from rollbook.importers.formats.objects.keys import find, reference, take, told, within
from rollbook.importers.formats.parsing import Data, Object
from rollbook.lang.names import slug
from rollbook.lang.quantity import parse_quantity

# The values of these keys say enough without a label.
_SELF_EVIDENT = frozenset({"type", "kind", "formula", "note", "notes", "string", *keys.PROSE})


class Wording(Struct, frozen=True):
    place: str
    draft: Draft

    def content(self, key: str, value: Data) -> Content:
        """A field's value. Lists and flat objects keep their shape, and all else is a line."""
        if isinstance(value, list) and not passages.is_prose(value):
            figures = list(filter(None, map(self._figure, value)))
            if figures and len(figures) == len(value):
                return _with_remarks(figures)
            if all(map(keys.is_record, value)):
                return tuple(self.content(key, item) for item in value)
            return tuple(_by_prefix([self.line(item, key) for item in value]))
        if isinstance(value, dict) and keys.is_record(value):
            return {within(key, name): self.line(part, name) for name, part in told(value).items()}
        return self.line(value, key)

    def line(self, value: Data, key: str = "") -> Cell:
        if value is None or isinstance(value, bool):
            return Cell({None: "", True: "yes", False: "no"}[value])
        if isinstance(value, str):
            return self._words(value, key)
        if isinstance(value, dict):
            return self._object(value, key)
        if passages.is_prose(value):
            return self.prose(value)
        return in_words(tuple(_by_prefix([self.line(item, key) for item in value])))

    def prose(self, value: Data) -> Cell:
        """Paragraphs. An object among them is a named paragraph."""
        cells = []
        parts = value if isinstance(value, list) else [value]
        for are_words, group in groupby(parts, lambda part: isinstance(part, str)):
            if are_words:
                cells.append(passages.convert(list(map(str, group)), self.place, self._lose))
                continue
            for part in group:
                body = find(part, (*keys.PROSE, "items", "value"))
                named = passages.named(keys.name_of(part), self.prose(body)) if body else None
                cells.append(named or self.line(part))
        return joined("\n\n", cells)

    def _lose(self, what: str) -> None:
        self.draft.losses.append(f"{self.place}: {what}")

    def _words(self, text: str, key: str) -> Cell:
        if keys.is_address(text):
            return _linked(Reference(keys.address_key(text), "", fallback="none"))
        if re.search(r"[-_ ]ids?$|[a-z]Ids?$", key):
            return _linked(keys.by_id(text, key))
        if re.fullmatch(r"[a-z]+(?:_[a-z]+)+", text):
            return Cell(text.replace("_", " "))
        is_marked = len(text) > 200 or (re.search(r"[*_`\[<\n]", text) and not parse_quantity(text))
        return self.prose(text) if is_marked else Cell(tidy(text))

    def _object(self, value: Object, key: str) -> Cell:
        if figure := self._figure(value):
            return _with_remarks([figure])
        rest = told(value)
        name = take(rest, keys.NAMES)
        link = reference(value, key)
        head = _linked(link) if link else self.line(name or take(rest, keys.PROSE))
        others = dict(rest)
        amount = self.line(take(others, keys.AMOUNTS))
        if amount.content and len(others) == (0 if head.content else 1):
            what = next((self.line(part, inner) for inner, part in others.items()), head)
            return _counted(what, amount, set(map(slug, rest)))
        for inner, only in rest.items() if len(rest) == 1 and not head.content else ():
            if isinstance(only, list | dict):
                return self.line(only, inner)
        return _remarked(head, self._parts(rest, key))

    def _figure(self, value: Data) -> tuple[Cell, Cell] | None:
        """A number and what is said about it: `{"value": 17, "type": "natural"}`."""
        if not isinstance(value, dict) or reference(value):
            return None
        rest = dict(value)
        amount = take(rest, keys.FIGURES)
        is_count = len(rest) == 1 and any(map(reference, rest.values()))
        if not isinstance(amount, str) or is_count or find(rest, ("unit", "units", *keys.NAMES)):
            return None
        remark = self._parts(told(rest), "")
        return (self.line(amount), remark) if parse_quantity(amount) or not remark.content else None

    def _parts(self, value: Object, key: str) -> Cell:
        cells = []
        for inner, part in value.items():
            name, words = within(key, inner), self.line(part, inner)
            name = name if name[:2].isupper() else name[:1].lower() + name[1:]
            if isinstance(part, bool):
                cells.append(Cell(name if part else ""))
            elif not words.text or slug(name) in _SELF_EVIDENT or _points(part):
                cells.append(words)
            elif isinstance(part, dict) and len(part) > 1:
                cells.append(_remarked(Cell(name), words))
            else:
                cells.append(joined(": " if name[-1:].isdigit() else " ", [Cell(name), words]))
        return joined("; " if all(inner[:1].isdigit() for inner in value) else ", ", cells)


def _points(value: Data) -> bool:
    return bool(reference(value[0] if isinstance(value, list) else value))


def _linked(link: Reference) -> Cell:
    return Cell(link.shown, (link,))


def _counted(what: Cell, amount: Cell, said: set[str]) -> Cell:
    """`5 gp`, `3 per day`, `Arrow ×20` or `Stealth +6`."""
    if said & {"unit", "units"} or what.text.startswith("per "):
        return joined(" ", [amount, what])
    if said & set(keys.COUNTS):
        return what if amount.text == "1" else joined(" ×", [what, amount])
    is_bonus = said & set(keys.BONUSES) and amount.text[:1].isdigit()
    return joined(" +" if is_bonus else " ", [what, amount])


def _by_prefix(cells: list[Cell]) -> Iterator[Cell]:
    """`Skill: Climb 2` and `Skill: Hide 4` as `Skill: Climb 2, Hide 4`."""
    parted = map(_without_prefix, cells)
    for prefix, group in groupby(parted, lambda found: found[0]):
        rest = [cell for _, cell in group]
        yield from [joined("", [Cell(prefix), joined(", ", rest)])] if prefix else rest


def _without_prefix(cell: Cell) -> tuple[str, Cell]:
    first = next(iter(cell.content), "")
    if not isinstance(first, Reference):
        return "", cell
    prefix = "".join(first.shown.rpartition(": ")[:2])
    link = replace(first, shown=first.shown.removeprefix(prefix))
    return prefix, Cell(cell.text.removeprefix(prefix), (link, *cell.content[1:]))


def _remarked(words: Cell, remark: Cell) -> Cell:
    if not (words.content and remark.content):
        return words if words.content else remark
    return joined("", [words, Cell(" ("), remark, Cell(")")])


def _with_remarks(figures: list[tuple[Cell, Cell]]) -> Cell:
    """The first figure is the one that sorts, and the others join its remark."""
    (first, remark), others = figures[0], (joined(" ", figure) for figure in figures[1:])
    return _remarked(first, joined("; ", [remark, *others]))
