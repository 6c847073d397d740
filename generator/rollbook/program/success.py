"""A procedure's steps, cut down to what its chance of success rests on.

The engine counts every way through them one step at a time, and merges the ways that agree. So
that more of them agree, a name is cleared once nothing reads it, and a pool of dice says at which
numbers its faces are told apart.
"""

from collections.abc import Callable, Iterator

from msgspec import Struct, field
from msgspec.structs import replace

from rollbook.lang.expression import (
    ARITHMETIC,
    Convert,
    Each,
    Expr,
    Name,
    Number,
    Op,
    Truth,
    number,
    rewritten,
    unconverted,
    walk,
)
from rollbook.lang.markup import Formula
from rollbook.model.steps import (
    Apply,
    Ask,
    Assign,
    Change,
    ForEach,
    If,
    Loop,
    Say,
    Step,
    all_steps,
    has_step,
)
from rollbook.model.things import Procedure
from rollbook.resolve.contents import formulas_of_steps, names_in, names_read

Steps = tuple[Step, ...]
_STEADY = (*ARITHMETIC, "min", "max", "floor", "ceil", "round", "abs")


def deciding(
    procedure: Procedure, name: str, leaves_mark: Callable[[Formula], bool]
) -> Steps | None:
    """None if the sheet has a say.

    `leaves_mark` says whether a formula can draw from a deck, or change what is kept.
    """
    if any(value.name == name for value in procedure.sheet):
        return None
    kept = {given.id for given in procedure.inputs if given.keep}
    slicer, steps = _Slicer(name, leaves_mark, kept), procedure.steps
    while steps and name not in slicer.changed(steps[-1:]) and not has_step(steps[-1:], Apply):
        steps = steps[:-1]
    worked_out = {value.name for value in procedure.sheet if value.rules}
    if has_step(steps, Apply):
        # Effects can read and change any name.
        return None if worked_out else steps
    needed, given = slicer.steps(steps, {name})
    if worked_out & (given | _written(needed)):
        return None
    needed = tuple(slicer.with_cuts(step, needed[n:]) for n, step in enumerate(needed))
    return replace(slicer, cleared=_written(needed)).steps(needed, {name})[0]


def _written(steps: Steps) -> set[str]:
    named = [step for step in all_steps(steps) if isinstance(step, Assign | Ask | ForEach)]
    swapped = (name for step in named if isinstance(step, Ask) for name in step.swaps)
    return {*(step.name for step in named), *swapped}


def _parts(steps: Steps) -> Iterator[Expr]:
    return (part for formula in formulas_of_steps(steps) for part in walk(formula.expr))


class _Slicer(Struct, frozen=True):
    """Works backwards, with the names that are still needed after each step."""

    name: str
    leaves_mark: Callable[[Formula], bool]
    kept: set[str]
    cleared: set[str] = field(default_factory=set)

    def marks(self, steps: Steps) -> bool:
        return any(map(self.leaves_mark, formulas_of_steps(steps)))

    def shared(self, steps: Steps) -> set[str]:
        """The kept inputs, if the steps can call a procedure that reads and changes them."""
        return self.kept if self.kept and self.marks(steps) else set()

    def changed(self, steps: Steps) -> set[str]:
        return _written(steps) | self.shared(steps)

    def steps(self, steps: Steps, after: set[str]) -> tuple[Steps, set[str]]:
        kept: list[Step] = []
        for step in reversed(steps):
            if not self.matters(step, after):
                continue
            step, before = self.step(step, after | self.shared((step,)))
            before = before | self.shared((step,))
            at = next((formula.at for formula in formulas_of_steps((step,))), None)
            dead = sorted((before | _written((step,))) & self.cleared - after)
            kept += [Assign("set", n, Formula("", at, Truth(False)), at) for n in dead if at]
            kept.append(step)
            after = before
        return tuple(reversed(kept)), after

    def matters(self, step: Step, after: set[str]) -> bool:
        return (
            not after.isdisjoint(_written((step,)))
            or any(isinstance(inner, Say) and inner.stop for inner in all_steps((step,)))
            # Any other name may hold the same card.
            or has_step((step,), Change)
            or self.marks((step,))
        )

    def step(self, step: Step, after: set[str]) -> tuple[Step, set[str]]:
        match step:
            case If():
                then, one = self.steps(step.steps, after)
                otherwise, other = self.steps(step.otherwise, after)
                return If(step.test, then, otherwise), one | other | names_in(step.test)
            case Loop() | ForEach():
                # A round can need what the round before it left.
                around = after | names_in(step.until if isinstance(step, Loop) else None)
                for _ in range(len(_written(step.steps)) + 1):
                    body, start = self.steps(step.steps, around)
                    if start <= around:
                        break
                    around = around | start
                head = step.times if isinstance(step, Loop) else step.items
                return replace(step, steps=body), around | start | names_in(head)
            case Say(stop=True):
                return Say((), True), {self.name}
            case Assign(how="set") | Ask():
                after = after - {step.name}
            case Assign():
                after = after | {step.name}
        return step, after | names_read(step)

    def with_cuts(self, step: Step, onward: Steps) -> Step:
        """`onward` is the top step that holds this one, and all after it."""
        if isinstance(step, If):
            step = replace(step, otherwise=tuple(self.with_cuts(s, onward) for s in step.otherwise))
        if isinstance(step, If | Loop | ForEach):
            return replace(step, steps=tuple(self.with_cuts(s, onward) for s in step.steps))
        if not isinstance(step, Assign) or not isinstance(step.value, Formula):
            return step
        expr = rewritten(step.value.expr, _compared_at_once)
        if _is_pool(expr) and step.name not in (self.name, *self.shared(onward)):
            expr = _cut(expr, _comparisons(step.name, onward, self.changed(onward)))
        return replace(step, value=replace(step.value, expr=expr))


def _is_pool(expr: Expr) -> bool:
    return isinstance(expr, Op) and expr.op == "faces"


def _is_steady(expr: Expr, changing: set[str]) -> bool:
    return all(
        isinstance(part, Number | Convert)
        or (isinstance(part, Name) and part.name not in changing)
        or (isinstance(part, Op) and part.op in _STEADY)
        for part in walk(expr)
    )


def _compared_at_once(expr: Expr) -> Expr:
    if isinstance(expr, Each) and _is_pool(expr.args[0]) and _is_steady(expr.args[1], set()):
        return Each(expr.op, (_cut(expr.args[0], [expr]), expr.args[1]))
    return expr


def _comparisons(pool: str, onward: Steps, changing: set[str]) -> list[Each]:
    """None at all unless the pool is only ever compared, with numbers known when it is rolled."""
    parts = list(_parts(onward))
    tests = [
        part
        for part in parts
        if isinstance(part, Each) and unconverted(part.args[0]) == Name(pool)
        if _is_steady(part.args[1], changing)
    ]
    changes = [s.how for s in all_steps(onward) if isinstance(s, Assign) and s.name == pool]
    return tests if len(tests) == parts.count(Name(pool)) and "take" not in changes else []


def _cut(pool: Expr, tests: list[Each]) -> Expr:
    """Adds to `faces(…)` the numbers after which a face can count differently."""
    cuts: list[Expr] = []
    for test in tests:
        mark = Convert("number", unconverted(test.args[1]))
        below = Op("-", (Op("ceil", (mark,)), number(1)))
        cuts += [mark] if test.op not in ("<", ">=") else []
        cuts += [below] if test.op not in ("<=", ">") else []
    return replace(pool, args=(*pool.args, *dict.fromkeys(cuts))) if isinstance(pool, Op) else pool
