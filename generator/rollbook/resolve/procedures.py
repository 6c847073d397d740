"""Resolves a procedure, and the inputs of procedures and tables."""

from msgspec.structs import replace

from rollbook.lang.expression import Words
from rollbook.lang.markup import Formula, Link
from rollbook.lang.names import slug
from rollbook.lang.operators import Sort
from rollbook.model.steps import Ask, Assign, all_steps
from rollbook.model.things import CardLine, Entry, Input, Kind, Procedure, Thing
from rollbook.resolve.choices import with_table_choices
from rollbook.resolve.contents import names_in
from rollbook.resolve.expressions import formula, given_to, items_of, optional
from rollbook.resolve.index import is_procedure
from rollbook.resolve.queries import query
from rollbook.resolve.scope import Scope, input_type
from rollbook.resolve.sheets import sheet, worked_out
from rollbook.resolve.steps import steps
from rollbook.resolve.text import link, text


def declared(given: Input, scope: Scope) -> Input:
    """The input with its choices found. Its default waits until all inputs are declared."""
    if given.flag:
        return _flag(given, given.flag, scope)
    entries = given.entries and query(given.entries, scope)
    if entries and entries.kinds and not entries.keys:
        scope.context.problems.error("bad-input", "no entry matches this input", entries.at)
    things = scope.context.index.things
    if entries and entries.keys and things[entries.keys[0]].gm and not scope.gm:
        # The first choice is the default, which must be the same in both editions.
        entries = replace(entries, keys=tuple(sorted(entries.keys, key=lambda key: things[key].gm)))
    if given.saved:
        saved, *others = _makers(given.saved, given.type == "saved", scope)
        return replace(given, saved=saved, others=tuple(others))
    return with_table_choices(replace(given, entries=entries), scope)


def _makers(typed: Link, may_be_several: bool, scope: Scope) -> list[Link]:
    """`hero or foe` names two procedures, unless one has that whole name."""
    whole = (
        scope.context.index.get(typed.target, scope.book, is_procedure)
        if " or " in typed.target
        else None
    )
    names = typed.target.split(" or ") if may_be_several and not whole else [typed.target]
    return [link(replace(typed, target=name), scope, is_procedure, "procedure") for name in names]


def _among(typed: Formula, earlier: list[Input], scope: Scope) -> Formula:
    """The roller offers the items before anything is rolled, and from the cards alone."""
    among = formula(typed, scope, "list")[0]
    names, cards = names_in(among), {given.id for given in earlier if given.type == "saved"}
    if not among.failed and not (names and names <= cards):
        message = "`one of` takes a list on the card of an earlier `saved` input"
        scope.context.problems.error("bad-input", message, typed.at, "such as `one of hero.gear`")
    return among


def _flag(given: Input, typed: Link, scope: Scope) -> Input:
    """A flag is kept by book and id, so another book's, or an alias, would be a second one."""
    things = scope.context.index.things

    def is_flag(thing: Thing) -> bool:
        kinds = (things[key] for key in thing.kinds) if isinstance(thing, Entry) else ()
        return thing.book == scope.book and any(isinstance(k, Kind) and k.flags for k in kinds)

    flag = link(typed, scope, is_flag, "flag of this book")
    entry = things.get(flag.key)
    if entry and entry.id != given.id:
        message = f'the flag "{entry.name}" has another id'
        scope.context.problems.error("bad-input", message, given.at, f"write `{entry.id}: flag`")
    return replace(given, flag=flag, label=given.label or (entry.name if entry else given.id))


def with_defaults(inputs: tuple[Input, ...], outer: Scope) -> tuple[Input, ...]:
    """A default can use the inputs before it."""
    scope = outer.having({})
    resolved: list[Input] = []
    for given in inputs:
        among = given.among and _among(given.among, resolved, scope)
        default = None if among and among.failed else given.default
        if default and given.type == "text":
            default = replace(default, expr=Words(default.source))
        elif default:
            wanted = input_type(given)
            default = given_to(wanted, *formula(default, scope, expected=wanted), scope)
        resolved.append(replace(given, default=default, among=among))
        scope.variables[given.id] = input_type(given)
    return tuple(resolved)


def procedure(typed: Procedure, outer: Scope) -> Procedure:
    inputs = outer.context.inputs[typed.key]
    scope = outer.having({given.id: input_type(given) for given in inputs} | worked_out(typed))
    resolved = steps(typed.steps, scope)
    for step in all_steps(resolved):
        if isinstance(step, Assign) and step.keyword == "let":
            message = "`let` is for the effects of an entry"
            scope.context.problems.error("bad-step", message, step.at, f"write `{step.name}:`")
        if isinstance(step, Ask) and any(given.id == step.name for given in inputs):
            message = f'"{step.name}" is an input, so it would never be asked'
            scope.context.problems.error("bad-step", message, step.at, "give it another name")
    if typed.combat == "action" and not any(given.type == "saved" for given in inputs):
        message, hint = "an action needs an input for who acts", "add `attacker: saved character`"
        scope.context.problems.error("bad-input", message, typed.at, hint)
    return replace(
        typed,
        inputs=inputs,
        steps=resolved,
        sheet=sheet(typed, scope),
        card=tuple(_card_line(line, scope) for line in typed.card),
        success=typed.success and _step_name(typed.success, scope, "yes/no"),
        counters=tuple(_step_name(counter, scope) for counter in typed.counters),
        turn=optional(typed.turn, scope, "number"),
        down=optional(typed.down, scope, "yes/no"),
    )


def _card_line(line: CardLine, scope: Scope) -> CardLine:
    if not (each := line.each):
        return replace(line, text=text(line.text, scope))
    items, type = items_of(each.name, each.items, scope)
    inner = scope.having(scope.variables | {each.name: type})
    each = replace(each, items=items, otherwise=text(each.otherwise, scope))
    return replace(line, text=text(line.text, inner), each=each)


def _step_name(typed: Formula, scope: Scope, need: Sort = "value") -> Formula:
    resolved = formula(typed, scope, need)[0]
    if slug(typed.source) not in names_in(resolved) and not resolved.failed:
        message = "the name of a step is needed here"
        hint = f"add a step such as `- outcome: {typed.source}`, and write `outcome` here"
        scope.context.problems.error("wrong-type", message, typed.at, hint)
    return resolved
