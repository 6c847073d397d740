"""Binds the names in an expression and checks its types."""

import re
from dataclasses import replace

from rollbook.lang.dice import reads_as_dice
from rollbook.lang.expression import (
    ARITHMETIC,
    COMPARISONS,
    FUNCTIONS,
    Call,
    Dice,
    Expr,
    Get,
    Name,
    Number,
    Op,
    Ref,
    Truth,
    Words,
    has_dice,
    walk,
)
from rollbook.lang.grammar import parse
from rollbook.lang.markup import Formula
from rollbook.lang.names import slug
from rollbook.model.things import DUPLICATES, Entry, Kind, Procedure, Table, Thing
from rollbook.problems import Mistake, suggest
from rollbook.resolve.index import is_entry, rollable
from rollbook.resolve.scope import (
    ANY,
    NUMBER,
    TEXT,
    YES_NO,
    Scope,
    Type,
    either,
    field_type,
    input_type,
)

Typed = tuple[Expr, Type]
_ONE_NAME = re.compile(r"\w[\w'’]*(?:[ /-]\w[\w'’]*)*")
_SETTING_TYPES = {
    "times": NUMBER,
    "roll": NUMBER,
    "modifier": NUMBER,
    "duplicates": Type("text", choices=DUPLICATES),
}


def formula(
    typed: Formula, scope: Scope, expected: Type = ANY, advice: str = ""
) -> tuple[Formula, Type]:
    """The formula with its tree. A mistake is reported, and leaves it as plain `no`."""
    try:
        expr, type = bind_source(typed.source, scope, expected)
        if expected == NUMBER:
            _need_number(type)
        return Formula(typed.source, typed.at, expr), type
    except Mistake as mistake:
        if mistake.code == "unknown-name":
            mistake.hint = mistake.hint or advice
        scope.context.problems.add(mistake, typed.at)
        return typed, ANY


def optional(typed: Formula | None, scope: Scope, expected: Type = ANY) -> Formula | None:
    return formula(typed, scope, expected)[0] if typed else None


def bind_source(source: str, scope: Scope, expected: Type = ANY) -> Typed:
    """The whole source may be a name with spaces or signs in it, which is no expression."""
    source = " ".join(source.split())
    if source in expected.choices:
        return Words(source), TEXT
    try:
        tree = parse(scope.context.notation.respelled(source, lambda name: _is_known(name, scope)))
    except Mistake as mistake:
        if mistake.code != "bad-expression":
            raise
        is_formula = reads_as_dice(source) or re.search(" (in|and|or) ", source)
        if _ONE_NAME.fullmatch(source) and not is_formula:
            return _name(source, scope, expected)
        named = scope.context.index.get(source, scope.book, rollable)
        if named and (_ONE_NAME.fullmatch(source) or _is_called(named, source)):
            return _call(named, (), scope)
        raise
    if isinstance(tree, Name | Number | Dice) or has_dice(tree):
        return bind(tree, scope, expected)
    named = scope.context.index.get(source, scope.book, rollable)
    if named and _is_called(named, source):
        return _call(named, (), scope)
    return bind(tree, scope, expected)


def _is_known(name: str, scope: Scope) -> bool:
    choices = (choice for type in scope.variables.values() for choice in type.choices)
    is_local = slug(name) in (*scope.variables, *map(slug, choices))
    return is_local or scope.context.index.get(name, scope.book, rollable) is not None


def _is_called(thing: Thing, source: str) -> bool:
    return source.lower() in (
        n.lower() for n in (thing.id, thing.name, thing.source, *thing.aliases)
    )


def bind(expr: Expr, scope: Scope, expected: Type = ANY) -> Typed:
    match expr:
        case Name(name):
            return _name(name, scope, expected)
        case Dice(count, sides):
            return replace(expr, count=_number(count, scope), sides=_number(sides, scope)), NUMBER
        case Op():
            return _operator(expr, scope, expected)
        case Get(target, name):
            bound, type = bind(target, scope, Type("entry"))
            part = _part(type, name, scope)
            return Get(bound, name), replace(part, many=part.many or type.many)
        case Call(name, settings) if name in FUNCTIONS:
            args = (Op("=", (Name(key), value)) if key else value for key, value in settings)
            return _function(name, tuple(args), scope)
        case Call(name, settings):
            thing = scope.context.index.find(name, scope.book, rollable, "table or procedure")
            return _call(thing, settings, scope)
        case Words(value):
            return expr, Type("text", choices=(value,))
    return expr, YES_NO if isinstance(expr, Truth) else NUMBER


def _name(name: str, scope: Scope, expected: Type) -> Typed:
    id, index = slug(name), scope.context.index
    if id in scope.variables and "/" not in name:
        return Name(id), scope.variables[id]
    for choice in expected.choices:
        if _spells(choice, id):
            return Words(choice), TEXT
    if expected.name in ("entry", "row"):
        kinds = expected.of if expected.name == "entry" else ()
        members = (entry for kind in kinds for entry in index.members[kind])
        entry = next((e for e in members if id in (e.id, slug(e.name))), None)
        if found := entry or index.get(name, scope.book, is_entry):
            return _entry(found)
    if found := index.get(name, scope.book, rollable):
        return _call(found, (), scope)
    for choice in (choice for type in scope.variables.values() for choice in type.choices):
        if _spells(choice, id):
            return Words(choice), Type("text", choices=(choice,))
    if scope.variables and (found := index.get(name, scope.book, is_entry)):
        return _entry(found)
    if id in ("true", "false"):
        return Truth(id == "true"), YES_NO
    left, _, right = id.partition("-")
    hint = suggest(id, [*scope.variables, *map(slug, expected.choices)])
    if left in scope.variables:
        hint = f"to subtract, write {left} - {right}"
    if not hint and expected.name == "text" and expected.choices:
        hint = "the choices are " + ", ".join(map(slug, expected.choices[:20]))
    if hint or scope.chapter:
        raise Mistake("unknown-name", f'nothing here is called "{name}"', hint)
    return _call(index.find(name, scope.book, rollable, "table, input or step"), (), scope)


def _spells(choice: str, id: str) -> bool:
    """A cell that is a link stands for its entry, not for the words in its brackets."""
    return slug(choice) == id and "[[" not in choice


def _entry(entry: Thing) -> Typed:
    return Ref(entry.key), Type("entry", of=entry.kinds if isinstance(entry, Entry) else ())


def _need_number(type: Type) -> None:
    numeric = type.name == "text" and any(choice[:1].isdigit() for choice in type.choices)
    if type.many or (type.name in ("text", "entry", "card", "group") and not numeric):
        hint = "add a list up with sum(…), or count it with count(…)" if type.many else ""
        raise Mistake("wrong-type", f"a number is needed here, not {type}", hint)


def _number(expr: Expr, scope: Scope) -> Expr:
    bound, type = bind(expr, scope)
    _need_number(type)
    return bound


def _operator(expr: Op, scope: Scope, expected: Type) -> Typed:
    op, args = expr.op, expr.args
    if op in ARITHMETIC or op == "in":
        return Op(op, tuple(_number(arg, scope) for arg in args)), YES_NO if op == "in" else NUMBER
    if op == "if":
        test = bind(args[0], scope)[0]
        (then, one), (otherwise, other) = (bind(arg, scope, expected) for arg in args[1:])
        return Op(op, (test, then, otherwise)), either(one, other)
    if op == "list":
        items = [bind(arg, scope, expected.item) for arg in args]
        type = items[0][1] if items else ANY
        for _, other in items:
            type = either(type, other)
        return Op(op, tuple(item for item, _ in items)), replace(type, many=True)
    if op in COMPARISONS or op == "among":
        # A bare word takes its meaning from the other side.
        flipped = isinstance(args[0], Name) and slug(args[0].name) not in scope.variables
        leading, following = args[::-1] if flipped else args
        first, type = bind(leading, scope)
        second, other = bind(following, scope, type.item)
        if op not in ("=", "!=", "among"):
            _need_number(type.item)
            _need_number(other.item)
        many = op != "among" and (type.many or other.many)
        return Op(op, (second, first) if flipped else (first, second)), Type("yes/no", many)
    return Op(op, tuple(bind(arg, scope)[0] for arg in args)), YES_NO


def _function(name: str, args: tuple[Expr, ...], scope: Scope) -> Typed:
    fewest, most = FUNCTIONS[name]
    if not fewest <= len(args) <= most:
        raise Mistake("wrong-type", f"{name}(…) takes {fewest} value{'s' * (fewest > 1)}")
    if name == "faces" and not isinstance(args[0], Dice):
        raise Mistake("wrong-type", "faces(…) takes dice, such as faces(3d20)")
    bound = [bind(arg, scope) for arg in args]
    for _, type in bound if name in ("min", "max", "sum", "floor", "ceil", "round", "abs") else ():
        _need_number(type.item)
    if name == "highest":
        _need_number(bound[0][1])
        if any(isinstance(part, Call) for part in walk(bound[0][0])):
            raise Mistake("wrong-type", "highest(…) takes dice or a field, not a roll on a table")
    results = {"faces": Type("number", many=True), "item": bound[0][1].item, "known": YES_NO}
    results |= {"shown": TEXT, "signed": TEXT}
    return Op(name, tuple(expr for expr, _ in bound)), results.get(name, NUMBER)


def _part(type: Type, name: str, scope: Scope) -> Type:
    """The type of `value.name`."""
    context = scope.context
    owners = [context.index.things.get(key) for key in type.of]
    parts: dict[str, Type] = {}
    if type.name == "any":
        return ANY
    for owner in owners:
        if isinstance(owner, Kind):
            parts |= {field.id: field_type(field) for field in owner.fields}
        elif isinstance(owner, Procedure):
            parts |= context.variables(owner)
        elif isinstance(owner, Table):
            parts |= {"total": NUMBER, "entries": Type("entry", many=True)}
            for position, column in enumerate(owner.columns):
                cells = (row.cells[position].typed for row in owner.rows)
                parts[slug(column)] = Type("any", choices=tuple(cells))
    if type.name == "row" or (type.name == "entry" and not owners):
        for id, fields in context.fields.items():
            parts.setdefault(id, Type("any", choices=tuple(c for f in fields for c in f.choices)))
    if type.name in ("row", "entry", "card"):
        parts.setdefault("name", ANY)
    parts |= {field.id: field_type(field) for field in type.fields}
    if name not in parts and None not in owners:
        hint = suggest(name, parts, "it has " + ", ".join(list(parts)[:20]) if parts else "")
        raise Mistake("unknown-name", f'{type.item} has no part "{name}"', hint)
    return parts.get(name, ANY)


def _call(thing: Thing, settings: tuple[tuple[str, Expr], ...], scope: Scope) -> Typed:
    context = scope.context
    thing = context.index.things[context.successor.get(thing.key, thing.key)]
    inputs = {given.id: input_type(given) for given in context.inputs.get(thing.key, ())}
    known = (_SETTING_TYPES if isinstance(thing, Table) else {"times": NUMBER}) | inputs
    bound: dict[str, Expr] = {}
    for position, (name, value) in enumerate(settings):
        id = name or next(iter(list(inputs)[position:]), "")
        if id not in known:
            hint = suggest(id, known, "it takes " + ", ".join(known))
            what = f'no setting "{id}"' if id else "fewer inputs"
            raise Mistake("unknown-name", f'"{thing.name}" has {what}', hint)
        bound[id], type = bind(value, scope, known[id])
        if known[id] == NUMBER:
            _need_number(type)
    bound |= {id: Name(id) for id in inputs if id in scope.variables and id not in bound}
    many = ("times" in bound and "times" not in inputs) or (
        isinstance(thing, Table) and _gives_many(thing)
    )
    if not isinstance(thing, Table):
        return Call(thing.key, tuple(bound.items())), Type("card", many, (thing.key,))
    words = tuple(cell.typed for row in thing.rows for cell in row.cells) if scope.variables else ()
    return Call(thing.key, tuple(bound.items())), Type("row", many, (thing.key,), words)


def _gives_many(table: Table) -> bool:
    return bool(table.times or (table.rows and table.rows[0].chance))
