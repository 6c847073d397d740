"""Resolves everything in a project."""

from msgspec.structs import replace

from rollbook.model.printed import PrintedTable
from rollbook.model.project import Project
from rollbook.model.things import Book, Chapter, Entry, Kind, Procedure, Table, Thing
from rollbook.problems import Mistake, Problems, suggest
from rollbook.resolve.entries import entry, with_bases
from rollbook.resolve.extensions import extend
from rollbook.resolve.index import Index, is_entry, is_table
from rollbook.resolve.procedures import declared, procedure, with_defaults
from rollbook.resolve.range_columns import in_column_order
from rollbook.resolve.reuse import Reuse
from rollbook.resolve.scope import Context, Scope
from rollbook.resolve.tables import table, with_ranges
from rollbook.resolve.text import link, text
from rollbook.resolve.worked_fields import same_worked, with_values, worked_fields


def _is_chapter(thing: Thing) -> bool:
    return isinstance(thing, Chapter)


def resolve(read: list[Thing], problems: Problems, reuse: Reuse | None = None) -> Project:
    context = Context(Index(_distinct(read, problems)), problems)
    if reuse:
        reuse.start(dict(context.index.things))
    typed = {key: _with_base(thing, context) for key, thing in context.index.things.items()}
    # Queries see the fields that a variant takes from its base.
    context.index.things.update(typed)
    with_bases(context.index.things, problems)
    for key, values in worked_fields(context).items():
        for known in (typed, context.index.things):
            if isinstance(owner := known[key], Entry):
                known[key] = with_values(owner, values)
    bases = _declare(context)
    kept = {key: thing for key in typed if reuse and (thing := reuse.get(key))}
    kept = {key: thing for key, thing in kept.items() if same_worked(thing, typed[key])}
    things = {key: kept.get(key) or _thing(thing, context) for key, thing in typed.items()}
    with_bases(things, problems)
    fresh = [key for key in things if key not in kept]
    plain = (key for key in fresh if isinstance(things[key], Table) and key not in bases)
    for key in [*plain, *bases]:
        own, base = things[key], things.get(bases.get(key, ""))
        try:
            if isinstance(own, Table):
                things[key] = with_ranges(extend(base, own) if isinstance(base, Table) else own)
        except Mistake as mistake:
            problems.add(mistake, own.at)
    if reuse and not problems:
        for key in fresh:
            reuse.keep(things[key])
    return Project(things)


def _distinct(read: list[Thing], problems: Problems) -> list[Thing]:
    seen: dict[str, Thing] = {}
    for thing in read:
        first = seen.setdefault(thing.key, thing)
        if first is not thing:
            message = f'the {thing.kind} id "{thing.id}" is taken by "{first.name}" at {first.at}'
            problems.error("duplicate-id", message, thing.at, "give one of them its own `id`")
    return list(seen.values())


def _with_base(thing: Thing, context: Context) -> Thing:
    """Links a variant or an extension to what it builds on."""
    if isinstance(thing, Entry) and thing.variant_of:
        base = link(thing.variant_of, Scope(context, thing.book), is_entry, "entry")
        return replace(thing, variant_of=base)
    if isinstance(thing, Table) and thing.extends:

        def other_table(other: Thing) -> bool:
            return is_table(other) and other.key != thing.key

        return replace(
            thing, extends=link(thing.extends, Scope(context, thing.book), other_table, "table")
        )
    if (
        isinstance(thing, Book)
        and thing.extends
        and thing.extends.target not in context.index.books
    ):
        name, at = thing.extends.target, thing.extends.at
        hint = suggest(name, context.index.books, "copy its folder into data/")
        context.problems.add(Mistake("dead-link", f'no book has the id "{name}"', hint, name), at)
    return thing


def _declare(context: Context) -> dict[str, str]:
    """Settles all inputs and extensions. Gives the base of each extension, in order."""
    things = context.index.things
    rollables = [thing for thing in things.values() if isinstance(thing, Table | Procedure)]
    for thing in rollables:
        scope = Scope(context, thing.book, gm=thing.gm)
        given = context.inputs[thing.key] = tuple(declared(i, scope) for i in thing.inputs)
        if isinstance(thing, Table) and thing.ranges_for:
            try:
                context.inputs[thing.key] = in_column_order(thing, given, context.index)
            except Mistake as mistake:
                context.problems.add(mistake, thing.at.at("ranges-for"))
    for thing in rollables:
        context.inputs[thing.key] = with_defaults(
            context.inputs[thing.key], Scope(context, thing.book, gm=thing.gm)
        )
    bases: dict[str, str] = {}
    waiting = [t for t in rollables if isinstance(t, Table) and t.extends and t.extends.key]
    while waiting:
        blocked = {each.key for each in waiting}
        own = next((t for t in waiting if t.extends and t.extends.key not in blocked), None)
        if own is None or own.extends is None:
            context.problems.error("endless-loop", "this table extends itself", waiting[0].at)
            break
        waiting.remove(own)
        base = bases[own.key] = context.successor.get(own.extends.key, own.extends.key)
        taken_over = [base, *(key for key, last in context.successor.items() if last == base)]
        context.successor |= dict.fromkeys(taken_over, own.key)
        inputs = {each.id: each for each in context.inputs[base] + context.inputs[own.key]}
        context.inputs[own.key] = tuple(inputs.values())
        if isinstance(built_on := things[base], Table):
            times, separate = own.times or built_on.times, built_on.separate_columns
            things[own.key] = replace(
                own, times=times, separate_columns=own.separate_columns or separate
            )
    return bases


def _thing(typed: Thing, context: Context) -> Thing:
    scope = Scope(
        context, typed.book, chapter=isinstance(typed, Chapter | PrintedTable), gm=typed.gm
    )
    thing = replace(
        typed,
        text=text(typed.text, scope),
        notes=tuple(text(note, scope) for note in typed.notes),
        errata=tuple(replace(note, why=text(note.why, scope)) for note in typed.errata),
    )
    match thing:
        case Entry():
            return entry(thing, scope)
        case Table():
            return table(thing, scope)
        case Procedure():
            return procedure(thing, scope)
        case Kind() if thing.start:
            return replace(thing, start=link(thing.start, scope, is_entry, "entry"))
        case Book():
            return replace(
                thing,
                credits=text(thing.credits, scope),
                chapters=tuple(
                    link(name, scope, _is_chapter, "chapter") for name in thing.chapters
                ),
                screen=tuple(link(name, scope) for name in thing.screen),
            )
    return thing
