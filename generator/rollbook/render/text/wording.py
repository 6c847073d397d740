"""Lowers a text's links, rolls and conditions into what the reader sees of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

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


@dataclass(frozen=True)
class Wording:
    project: Project
    words: InterfaceWords

    @property
    def phrases(self) -> Phrases:
        return Phrases(self.project, self.words)

    def lower(self, text: Text, in_cell: bool = False) -> Lowered:
        """With its Markdown, for a writer to parse or to pass on. The commonest go first."""
        items: list[Item] = []
        for piece in text:
            if isinstance(piece, str):
                items.append(piece)
            elif isinstance(piece, Link):
                items.append(self._reference(piece))
            else:
                items += self._piece(piece, lambda inner: self.lower(inner, in_cell), in_cell)
        return tuple(items)

    def unmarked(self, text: Text) -> Lowered:
        """With its Markdown turned into plain words."""
        return tuple(item for p in flatten(text) for item in self._piece(p, self.unmarked, True))

    def plain(self, text: Text) -> str:
        """As a reader sees it on the page, with nothing rolled."""
        return labels(self.unmarked(text)).strip()

    def plain_value(self, value: Value, field: Field) -> str:
        return ValueWriter(self.plain, str, between_paragraphs="\n").write(value, field)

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
        return self.words.dice(formula.source.strip())

    def _piece(
        self, piece: Piece, lower: Callable[[Text], Lowered], in_cell: bool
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
            case Branch(test, then, otherwise):
                lead = ("; ", Literally(self.words("otherwise")), " ") if otherwise else ()
                yield _condition(self.formula(test), (*lower(then), *lead, *lower(otherwise)))
                yield from _button("", piece)
            case Repeat(times, body):
                yield _condition(self.words("times", times=self.formula(times)), lower(body))
                yield from _button("", piece)
            case Show(Link() as link) if in_cell:
                yield self._reference(link)
            case Show(what):
                yield Inset(what)
            case Passage(kind, body, _, inline):
                yield Box(kind, self.words(kind), lower(body), inline)
            case _:
                yield piece

    def _name(self, key: str) -> str:
        return self.project.things[key].name

    def _reference(self, link: Link) -> Reference:
        thing = self.project.things[link.key]
        return Reference(thing.called_by(link) or thing.name, thing, link.anchor)

    def _settings(self, call: Call) -> str:
        return labels(self.unmarked(self.phrases.settings(call))) if call.settings else ""


def _is_code(part: Expr) -> bool:
    """Whether a reader could not take it for arithmetic, as with `known(hero.luck)`."""
    if isinstance(part, Op | Each):
        return part.op in ("!=", "among") or OPERATORS[part.op].level >= Level.LIST
    return isinstance(part, Get | Ref | Every | Over | Through)


def _button(label: str, piece: Formula | Branch | Repeat) -> list[Item]:
    """None if it needs a table's inputs, which only that table's roller has."""
    return [] if names_in(*formulas_in([(piece,)])) else [Button(label, piece)]


def _condition(lead: str, body: Lowered) -> Styled:
    """The signs next to the body are Markdown too, so that emphasis can start and end there."""
    when = Styled("lead", (Literally(f"{lead}:"),))
    return Styled("condition", (Literally("("), when, " ", *body, ")"))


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
