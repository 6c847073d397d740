"""Types `every foe`, and the clauses that go through a list: `where`, `sorted by`, `for each`."""

from msgspec.structs import replace

from rollbook.lang.conversions import converted
from rollbook.lang.expression import (
    COMPARISONS,
    IT,
    Each,
    Every,
    Expr,
    Get,
    Implied,
    Item,
    Name,
    Op,
    Over,
    operands,
    rewritten,
    unconverted,
)
from rollbook.lang.names import slug
from rollbook.lang.types import ANY, YES_NO, Type, Typed
from rollbook.model.things import Kind
from rollbook.problems import Mistake
from rollbook.resolve.index import is_kind
from rollbook.resolve.names import Names


def every(names: Names, expr: Every) -> Typed:
    """What is public gets only public entries, so that it rolls alike in both editions."""
    scope, index = names.scope, names.scope.context.index
    kinds = [index.find(name, scope.book, is_kind, "kind") for name in expr.kinds]
    for kind in () if scope.gm else kinds:
        members = index.members[kind.key]
        if kind.gm or (members and all(entry.gm for entry in members)):
            message = f'this is public, but all "{kind.name}" are secret'
            raise Mistake("secret-roll", message, "mark this one `gm: true` too")
    entries = (entry for kind in kinds for entry in index.members[kind.key])
    keys = tuple(dict.fromkeys(entry.key for entry in entries if scope.gm or not entry.gm))
    return replace(expr, keys=keys), Type("entry", True, tuple(kind.key for kind in kinds))


def naming(items: Expr, name: str) -> Expr:
    """In `for each foe in foes where foe.level > 2`, the clause knows the item by that name."""
    if isinstance(items, Over) and items.clause != "for each":
        return replace(items, items=naming(items.items, name), name=name)
    return items


def over(names: Names, expr: Over) -> Typed:
    typed = names.typed(naming(expr.items, expr.name) if expr.name != IT else expr.items)
    need_list(typed[1])
    items, item, type = converted(typed, "list"), Item(expr.name), typed[1].item
    if expr.clause == "for each":
        body, made = replace(names, items=names.items | {item.name: (item, type)}).typed(expr.body)
        return replace(expr, items=items, body=body), replace(made, many=True, compared="")
    known = names.items | dict.fromkeys((IT, item.name), (item, type))
    fields = _bare_fields(names, expr, type)
    inner = replace(names, items=known | fields)
    if expr.clause == "where":
        body = converted(inner.typed(expr.body, YES_NO), "yes/no")
        body = rewritten(body, lambda part: _compared(inner, item, part))
    else:
        body = inner.typed(expr.body)[0]
        if _is_dice(inner, item, body):
            body = Implied("if", (_known(body), _average(body), body))
    return replace(expr, items=items, body=body), replace(type, many=True)


def need_list(type: Type) -> None:
    if not type.many and type.name in ("number", "yes/no", "text"):
        hint = "to go through 1, 2, 3…, write numbers(N); to repeat steps, `repeat N times:`"
        raise Mistake("wrong-type", f"a list is needed here, not {type}", hint)


def _bare_fields(names: Names, expr: Over, type: Type) -> dict[str, Typed]:
    """A clause that never names its item can name the item's fields alone."""
    used = _names_in(expr.body)
    if used & {IT, expr.name}:
        return {}
    is_open = type.name in ("any", "value")
    parts = names.parts(Type("entry") if is_open else type)
    fields: dict[str, Typed] = {}
    for name in sorted(used & parts.keys()):
        if names.is_variable(name):
            message = f'"{name}" could be that of each item, or the input or step'
            hint = f"write it.{name} for that of the item; a bare {name} is then the other"
            raise Mistake("ambiguous", message, hint)
        fields[name] = Get(Item(expr.name), name), ANY if is_open else names.part(type, name)
    return fields


def _names_in(expr: Expr) -> set[str]:
    """But for those in the clauses of other lists."""
    if isinstance(expr, Name):
        return {slug(expr.name)}
    inner = (
        (expr.items,) if isinstance(expr, Over) and expr.clause != "for each" else operands(expr)
    )
    return {name for part in inner for name in _names_in(part)}


def _compared(names: Names, item: Item, test: Expr) -> Expr:
    """As in a list on a page: dice count as their average, and no price is not a low one."""
    if not isinstance(test, Op | Each) or test.op not in COMPARISONS:
        return test
    sides = [side for side in map(unconverted, test.args) if _is_field(item, side)]
    args = (
        _average(unconverted(arg)) if _is_dice(names, item, unconverted(arg)) else arg
        for arg in test.args
    )
    test = replace(test, args=tuple(args))
    for side in sides if test.op not in ("=", "!=") else ():
        test = Implied("and", (_known(side), test))
    return test


def _is_field(item: Item, expr: Expr) -> bool:
    while isinstance(expr, Get) and isinstance(expr.target, Get):
        expr = expr.target
    return isinstance(expr, Get) and expr.target == item


def _is_dice(names: Names, item: Item, expr: Expr) -> bool:
    if not isinstance(expr, Get) or expr.reading != "rolled" or expr.target != item:
        return False
    type, context = names.items[IT][1], names.scope.context
    kinds = [context.index.things[key] for key in type.of] if type.name == "entry" else []
    own = [field for kind in kinds if isinstance(kind, Kind) for field in kind.fields]
    declared = [f for f in own or context.fields.get(expr.name, []) if f.id == expr.name]
    sorts = {"list" if field.many else field.type for field in declared}
    return sorts - {"number"} == {"dice"}


def _average(field: Expr) -> Expr:
    return Implied("average", (converted((field, ANY), "number"),))


def _known(field: Expr) -> Expr:
    assert isinstance(field, Get)
    return Op("known", (replace(field, reading="known"),))
