"""What a thing holds and refers to, wherever in it that stands."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from typing import NamedTuple
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from rollbook.lang.expression import Call, Every, Name, Ref, lacking, walk
from rollbook.lang.markup import (
    Branch,
    Die,
    Formula,
    Link,
    Piece,
    Query,
    Repeat,
    Show,
    Text,
    pieces,
)
from rollbook.model.steps import (
    Apply,
    Ask,
    Assign,
    AssignNamed,
    Change,
    ForEach,
    If,
    Impose,
    Loop,
    Say,
    Step,
    all_steps,
)
from rollbook.model.things import Book, Cell, Entry, Procedure, Table, Thing, Value


def cells(value: Value) -> Iterator[Cell]:
    if isinstance(value, Cell):
        yield value
    else:
        for inner in value.values() if isinstance(value, Mapping) else value:
            yield from cells(inner)


def with_cells(thing: Thing, change: Callable[[Cell], Cell]) -> Thing:
    """With each cell of its rows or fields changed. It is the same thing if none is."""

    def value(old: Value) -> Value:
        if isinstance(old, Mapping):
            return {id: value(inner) for id, inner in old.items()}
        return change(old) if isinstance(old, Cell) else tuple(map(value, old))

    if isinstance(thing, Table):
        rows = tuple(replace(row, cells=tuple(map(change, row.cells))) for row in thing.rows)
        return thing if rows == thing.rows else replace(thing, rows=rows)
    if isinstance(thing, Entry):
        values = {id: value(old) for id, old in thing.values.items()}
        return thing if values == thing.values else replace(thing, values=values)
    return thing


def prose(thing: Thing) -> Iterator[Text]:
    """The texts that are only read."""
    yield thing.text
    yield from thing.notes
    yield from (erratum.why for erratum in thing.errata)
    if isinstance(thing, Book):
        yield thing.credits
    if isinstance(thing, Table):
        yield thing.missing


def mechanics(thing: Thing) -> Iterator[Text]:
    """The texts and formulas that rolling can reach."""
    formulas: list[Formula | None] = []
    if isinstance(thing, Entry):
        yield from (cell.text for cell in cells(thing.values))
        yield from _of_steps(thing.effects)
    if isinstance(thing, Table | Procedure):
        formulas += [each for given in thing.inputs for each in (given.default, given.among)]
        yield tuple(link for given in thing.inputs for link in given.links)
    if isinstance(thing, Table):
        yield from (cell.text for row in thing.rows for cell in row.cells)
        yield thing.otherwise + thing.plus
        formulas += [thing.roll, thing.lookup, thing.column_by, thing.times, thing.chance]
        formulas += [row.chance for row in thing.rows]
    if isinstance(thing, Procedure):
        yield from _of_steps(thing.steps)
        yield from _of_steps(tuple(rule for value in thing.sheet for rule in value.rules))
        formulas += [bound for value in thing.sheet for bound in (value.min, value.max)]
        yield from (line.text for line in thing.card)
        yield from (line.each.otherwise for line in thing.card if line.each)
        formulas += [thing.turn, thing.down, *(line.each.items for line in thing.card if line.each)]
    yield tuple(formula for formula in formulas if formula)


def _of_steps(steps: tuple[Step, ...]) -> Iterator[Text]:
    for step in all_steps(steps):
        match step:
            case Assign(value=Formula() as formula) | If(test=formula):
                yield (formula,)
            case AssignNamed(names, inner):
                yield (names,)
                yield from _of_steps((inner,))
            case Impose(owner=owner, value=Formula() as entries, rounds=rounds):
                yield (owner, entries, rounds)
            case ForEach(items=formula) | Apply(entries=formula):
                yield (formula,)
            case Assign(value=tuple() as text) | Say(text=text):
                yield text
            case Change(owner=owner, value=value):
                yield (owner, value) if isinstance(value, Formula) else (owner, *value)
            case Ask():
                yield step.label
                yield tuple(filter(None, (step.among, step.default, step.min, step.max)))
            case Loop():
                yield (step.times, step.until) if step.until else (step.times,)


def formulas_in(texts: Iterable[Text]) -> Iterator[Formula]:
    return filter(None, (formula_of(piece) for text in texts for piece in pieces(text)))


def formulas_of_steps(steps: tuple[Step, ...]) -> Iterator[Formula]:
    return formulas_in(_of_steps(steps))


def names_in(*formulas: Formula | None) -> set[str]:
    """The inputs and steps that they read."""
    parts = (part for formula in formulas if formula for part in walk(formula.expr))
    return {part.name for part in parts if isinstance(part, Name)}


def names_read(*steps: Step) -> set[str]:
    return names_in(*formulas_of_steps(steps))


def choosers(thing: Thing) -> Iterator[Query]:
    """What picks the entries that are its rows, or the choices of its inputs and lists."""
    if isinstance(thing, Table) and thing.every:
        yield thing.every
    if isinstance(thing, Table | Procedure):
        yield from (given.entries for given in thing.inputs if given.entries)
    if isinstance(thing, Procedure):
        yield from (value.options for value in thing.sheet if value.options)


def formula_of(piece: Piece) -> Formula | None:
    if isinstance(piece, Branch):
        return piece.test
    if isinstance(piece, Repeat):
        return piece.times
    return piece if isinstance(piece, Formula) else None


def link_of(piece: Piece) -> Link | None:
    inner = piece.what if isinstance(piece, Show) else piece
    return inner if isinstance(inner, Link) else None


def rolled(formula: Formula) -> Iterator[str]:
    """The keys of the tables, procedures and entries that an expression uses."""
    for part in walk(formula.expr):
        if isinstance(part, Call):
            yield part.name
        elif isinstance(part, Ref):
            yield part.key
        elif isinstance(part, Every):
            yield from part.keys


def required(formula: Formula, gone: Set[str]) -> Iterator[str]:
    """Those that it still uses in an edition without the things that are `gone`."""
    return rolled(replace(formula, expr=lacking(formula.expr, gone)))


def targets(text: Text) -> Iterator[str]:
    """The keys of all that a text links to, shows or rolls."""
    return (key for piece in pieces(text) for key in _keys(piece))


def _keys(piece: Piece) -> Iterable[str]:
    if link := link_of(piece):
        return (link.key,) if link.key else ()
    return rolled(formula) if (formula := formula_of(piece)) else ()


class Inventory(NamedTuple):
    """A thing's pieces other than plain Markdown, and the keys that they lead to."""

    read: list[Piece]
    rollable: list[Piece]
    targets: list[str]


_inventories: WeakKeyDictionary[Thing, Inventory] = WeakKeyDictionary()


def inventory(thing: Thing) -> Inventory:
    """Taken once, since things never change and many stages ask."""
    if (known := _inventories.get(thing)) is None:
        read, rollable = _marked(prose(thing)), _marked(mechanics(thing))
        keys = dict.fromkeys(key for piece in read + rollable for key in _keys(piece))
        known = _inventories[thing] = Inventory(read, rollable, [*keys])
    return known


def _marked(texts: Iterator[Text]) -> list[Piece]:
    marked = tuple(piece for text in texts for piece in text if not isinstance(piece, str | Die))
    return [piece for piece in pieces(marked) if not isinstance(piece, str)]
