"""Lowers a text's links, rolls and conditions into what the reader sees of them."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct

from rollbook.lang.expression import (
    Call,
    Each,
    Every,
    Expr,
    Get,
    Name,
    Op,
    Over,
    Ref,
    Through,
    unconverted,
    walk,
)
from rollbook.lang.markdown import flatten
from rollbook.lang.markup import (
    Branch,
    Die,
    Formula,
    Link,
    Passage,
    Piece,
    Repeat,
    Roller,
    Show,
    Text,
    Verbatim,
)
from rollbook.lang.names import slug
from rollbook.lang.operators import OPERATORS, Level
from rollbook.model.project import Project
from rollbook.model.things import Field, Row, Table, Value
from rollbook.problems import NOWHERE
from rollbook.render.text.lowered import (
    Box,
    Button,
    Inset,
    Item,
    Literally,
    Lowered,
    Reference,
    Styled,
    Variable,
)
from rollbook.render.text.phrases import Phrases
from rollbook.render.text.values import ValueWriter
from rollbook.render.words import Words as InterfaceWords
from rollbook.resolve.contents import formulas_in, names_in

_HEADING = re.compile(r" *#{1,6} (.*)")

_WAYS = re.compile(r"(?P<ways>\d+) in (?P<of>\d+)")


class Wording(Struct, frozen=True):
    project: Project
    words: InterfaceWords

    @property
    def phrases(self) -> Phrases:
        return Phrases(self.project, self.words)

    def lower(self, text: Text, in_cell: bool = False, within: bool = False) -> Lowered:
        """With its Markdown, for a writer to parse or to pass on. The commonest go first.

        `within` says that other words stand around it.
        """
        items: list[Item] = []
        alone = len(text) == 1 and not within
        for piece in text:
            if isinstance(piece, str):
                items.append(piece)
            elif isinstance(piece, Link):
                items.append(self._reference(piece))
            elif isinstance(piece, Show) and isinstance(piece.what, Link) and not in_cell:
                items.append(Inset(piece.what, _is_under(self._name(piece.what.key), items)))
            else:
                items += self._piece(piece, lambda t: self.lower(t, in_cell, True), in_cell, alone)
        return tuple(items)

    def unmarked(self, text: Text, within: bool = False) -> Lowered:
        """With its Markdown turned into plain words."""
        inner, alone = partial(self.unmarked, within=True), len(text) == 1 and not within
        return tuple(item for p in flatten(text) for item in self._piece(p, inner, True, alone))

    def plain(self, text: Text) -> str:
        """As a reader sees it on the page, with nothing rolled."""
        return labels(self.unmarked(text)).strip()

    def plain_value(self, value: Value, field: Field) -> str:
        writer = ValueWriter(self.plain, str, between_paragraphs="\n", words=self.words)
        return writer.write(value, field)

    def plain_row(self, table: Table, row: Row, column: int | None = None) -> str:
        cells = [self.plain(cell.text) for cell in row.cells]
        if column is not None or len(cells) == 1:
            return cells[column or 0]
        labelled = zip(table.columns, cells, strict=True)
        return "; ".join(f"{label}: {cell}" for label, cell in labelled if cell)

    def formula(self, formula: Formula) -> str:
        match unconverted(formula.expr):
            case Name(name):
                return name.replace("-", " ")
            case Call(key) as call:
                return self._name(key) + self._settings(call)
        if any(map(_is_code, walk(formula.expr))):
            return self.plain(self.phrases.of(formula.expr))
        if ways := _WAYS.fullmatch(source := self.words.dice(formula.source.strip())):
            return self.words("roll-in", **ways.groupdict())
        # A table that a chapter prints gets this input from Rollbook, not from its author.
        dice, found, rest = source.rpartition(" modifier")
        modifier = self.words("with-modifier", value="").strip()
        return f"{dice} {modifier}" if found and not rest else source

    def _piece(
        self, piece: Piece, lower: Callable[[Text], Lowered], in_cell: bool, alone: bool
    ) -> Iterator[Item]:
        match piece:
            case Die(source, expr):
                yield Button(source, Formula(source, NOWHERE, expr))
            case Link():
                yield self._reference(piece)
            case Formula() if isinstance(call := unconverted(piece.expr), Call):
                yield Reference(self._name(call.name), self.project.things[call.name], call=call)
                if settings := self._settings(call):
                    yield Literally(settings)
                yield from _button("", piece)
            case Formula():
                label = self.formula(piece)
                yield from _button(label, piece) or [Variable(label)]
            case Branch() | Repeat():
                button = _button("", piece)
                for item in self._worded(piece, lower, alone):
                    # One button rolls all of it.
                    if not (button and isinstance(item, Button) and not item.label):
                        yield item
                yield from button
            case Show(Link() as link) if in_cell:
                yield self._reference(link)
            case Show(what):
                yield Inset(what)
            case Passage(kind, body, _, inline):
                yield Box(kind, self.words(kind), lower(body), inline)
            case _:
                yield piece

    def _worded(
        self, piece: Branch | Repeat, lower: Callable[[Text], Lowered], alone: bool
    ) -> Lowered:
        """Alone, it starts by saying when. In a sentence, that comes after its words."""
        other: Lowered = ()
        if isinstance(piece, Repeat):
            when, body = self.words("times", times=self.formula(piece.times)), lower(piece.body)
        else:
            when, body, other = self._when(piece.test), lower(piece.then), lower(piece.otherwise)
        if alone and labels(other).strip(" .-–—").lower() in ("", self.words("phrase-nothing")):
            other = ()
        if other:
            other = ("; " if alone else ", ", Literally(self.words("otherwise")), " ", *other)
        if alone:
            lead = Styled("lead", (Literally(f"{when[:1].upper()}{when[1:]}:"),))
            return lead, " ", *body, *other
        if other or isinstance(piece, Repeat):
            return *body, " ", Styled("condition", (Literally(f"({when})"),)), *other
        # The brackets show how much of the sentence may be missing.
        return "(", *_bare(body), ", ", Styled("condition", (Literally(when),)), ")"

    def _when(self, test: Formula) -> str:
        if isinstance(expr := unconverted(test.expr), Op) and expr.op == "in":
            return self.words("on-chance", chance=self.formula(test))
        return self.words("on-condition", test=self.plain(self.phrases.of(test.expr)))

    def _name(self, key: str) -> str:
        return self.project.things[key].name

    def _reference(self, link: Link) -> Reference:
        thing = self.project.things[link.key]
        return Reference(thing.called_by(link) or thing.name, thing, link.anchor)

    def _settings(self, call: Call) -> str:
        """With the space before its bracket, which Markdown drops at the start of a text."""
        words = self.plain(self.phrases.settings(call)) if call.settings else ""
        return words and f" {words}"


def _is_code(part: Expr) -> bool:
    """Whether a reader could not take it for arithmetic, as with `known(hero.luck)`."""
    if isinstance(part, Op | Each):
        return part.op in ("!=", "among") or OPERATORS[part.op].level >= Level.LIST
    return isinstance(part, Get | Ref | Every | Over | Through)


def _button(label: str, piece: Formula | Branch | Repeat) -> list[Item]:
    """None if it needs a table's inputs, which only that table's roller has."""
    return [] if names_in(*formulas_in([(piece,)])) else [Button(label, piece)]


def _bare(body: Lowered) -> Lowered:
    """Without the punctuation that joins it to its sentence when it comes up."""
    items = list(body)
    if items and isinstance(items[0], str):
        items[0] = items[0].lstrip(",; ")
    if items and isinstance(items[-1], str):
        items[-1] = re.sub(r"(?<![.\\])[.,;]? *\Z", "", items[-1])
    return tuple(items)


def _is_under(name: str, before: list[Item]) -> bool:
    """Whether the last heading is that name, with nothing else shown under it yet."""
    for item in reversed(before):
        if isinstance(item, Inset):
            return False
        if isinstance(item, Verbatim) and (heading := _HEADING.match(item.source)):
            return slug(heading[1]) == slug(name)
    return False


def labels(lowered: Lowered) -> str:
    """The writer of plain text: it has no styles, links or insets."""
    return "".join([item if isinstance(item, str) else _label(item) for item in lowered])


def _label(item: Item) -> str:
    match item:
        case Styled(_, body) | Box(body=body):
            return labels(body)
        case Verbatim(source) | str(source):
            return source
        case Inset() | Roller():
            return ""
    return item.label
