"""`ranges-for`: ties each column of ranges to a choice by name, whatever the order of entries."""

from msgspec.structs import replace

from rollbook.lang.names import slug
from rollbook.model.things import Input, Table
from rollbook.problems import Mistake, suggest
from rollbook.resolve.index import Index


def in_column_order(table: Table, inputs: tuple[Input, ...], index: Index) -> tuple[Input, ...]:
    """The inputs, with the choices of the `ranges-by` one in the order of the columns."""
    by = slug(table.ranges_by.source) if table.ranges_by else ""
    if not any(given.id == by and (given.entries or given.choices) for given in inputs):
        message = "`ranges-for` needs `ranges-by`, with an input of this table that has choices"
        raise Mistake("bad-table", message)
    return tuple(_ordered(given, table, index) if given.id == by else given for given in inputs)


def _ordered(given: Input, table: Table, index: Index) -> Input:
    entries = [index.things[key] for key in given.entries.keys] if given.entries else []
    choices = {slug(choice): choice for choice in given.choices}
    choices |= {slug(name): entry.key for entry in entries for name in (entry.name, entry.id)}
    named: list[str] = []
    for name in table.ranges_for:
        choice = choices.get(slug(name))
        if choice is None:
            hint = suggest(slug(name), choices)
            raise Mistake("unknown-name", f'{given.label} has no choice "{name}"', hint)
        if choice in named:
            raise Mistake("duplicate-key", f'`ranges-for` has "{name}" twice')
        named.append(choice)
    # What another book adds to the kind needs no column, and takes the first.
    rest = [entry for entry in entries if entry.key not in named]
    lacking = [choice for choice in given.choices if choice not in named]
    if lacking := lacking + [entry.name for entry in rest if entry.book == table.book]:
        hint = "add it to `ranges-for`, and its ranges to each row"
        raise Mistake("range-gap", f'"{table.name}" has no column of ranges for {lacking[0]}', hint)
    if not given.entries:
        return replace(given, choices=tuple(named))
    return replace(given, entries=replace(given.entries, keys=(*named, *(e.key for e in rest))))
