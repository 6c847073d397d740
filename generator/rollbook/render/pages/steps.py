"""A procedure's steps in words, as an outline that a reader can follow by hand."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rollbook.lang.expression import Get, Number
from rollbook.lang.markup import Formula, Text, escape
from rollbook.lang.names import label
from rollbook.lang.operators import Level
from rollbook.model.sheets import SheetValue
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
)
from rollbook.model.things import Procedure
from rollbook.render.pages.labels import name_labels, part_labels
from rollbook.render.text.phrases import Phrases
from rollbook.resolve.scope import names_set

# `repeat 100 times or until…` means "until": the number only makes sure that it ends.
_MERE_GUARD = 100


class Line(NamedTuple):
    text: Text
    inner: tuple["Line", ...] = ()
    # The name that it gives a value.
    lead: str = ""


def outline(procedure: Procedure, phrases: Phrases) -> tuple[Line, ...]:
    parts = part_labels(procedure, phrases.project)
    outliner = _Outliner(replace(phrases, labels=name_labels(procedure), part_labels=parts))
    sheet = _together(line for value in procedure.sheet for line in outliner.worked_out(value))
    return outliner.steps(procedure.steps) + (Line(phrases.fill("step-sheet"), sheet),) * bool(
        sheet
    )


def _together(lines: Iterable[Line]) -> tuple[Line, ...]:
    """Names in a row that are each worked out in the same way share a line."""
    runs = (list(run) for _, run in groupby(lines, lambda it: (it.text, it.inner, not it.lead)))
    return tuple(
        line
        for run in runs
        for line in (
            [run[0]._replace(lead=", ".join(it.lead for it in run))] if run[0].lead else run
        )
    )


class _Outliner(Struct, frozen=True):
    phrases: Phrases

    def steps(self, steps: tuple[Step, ...]) -> tuple[Line, ...]:
        return _together(line for step in steps for line in self.lines(step))

    def lead(self, name: str) -> str:
        return self.phrases.labels.get(name) or label(name)

    def line(self, key: str, under: tuple[Step, ...] = (), **parts: Formula | Text) -> Line:
        texts = {name: self.text(part) for name, part in parts.items()}
        return Line(self.phrases.fill(f"step-{key}", **texts), self.steps(under))

    def text(self, value: Formula | Text) -> Text:
        if isinstance(value, Formula):
            return self.phrases.of(value.expr)
        parts = (self.text(piece) if isinstance(piece, Formula) else (piece,) for piece in value)
        return tuple(piece for part in parts for piece in part)

    def quoted(self, value: Formula | Text) -> Formula | Text:
        return value if isinstance(value, Formula) else self.phrases.fill("phrase-words", a=value)

    def lines(self, step: Step) -> Iterator[Line]:
        match step:
            case Assign("set", name, value):
                yield Line(self.text(value), lead=self.lead(name))
            case Assign(how, name, value):
                yield self.line(how, name=self.phrases.named(name), value=self.quoted(value))
            case AssignNamed(names, Assign(how, _, value)):
                each = self.phrases.of(names.expr, Level.FUNCTION)
                values = self.phrases.fill("phrase-values", a=each)
                yield self.line(how, name=values, value=self.quoted(value))
            case Impose(owner=owner, value=entries, rounds=rounds):
                yield self.line("impose", name=owner, entries=entries, rounds=rounds)
            case Change(how, owner, name, value):
                yield self.line(
                    how, name=self.phrases.of(Get(owner.expr, name)), value=self.quoted(value)
                )
            case Ask(type="swap", among=Formula() as among):
                yield self.line("swap", among=among)
            case Ask():
                yield self.question(step)
            case Say(text, stop):
                yield self.line("stop" if stop else "say", text=text)
            case If():
                yield from self.branches(step, "if")
            case Loop(times, None, steps):
                yield self.line("repeat", steps, times=self.phrases.of(times.expr, Level.SIGN))
            case Loop(times, until, steps) if until:
                endless = isinstance(times.expr, Number) and times.expr.value >= _MERE_GUARD
                most = self.phrases.of(times.expr, Level.SIGN)
                yield self.line("until" if endless else "until-most", steps, times=most, test=until)
            case ForEach(name, items, steps):
                yield self.line("for-each", steps, name=self.phrases.named(name), items=items)
            case Apply(entries):
                yield self.line("apply", entries=entries)

    def branches(self, step: If, key: str) -> Iterator[Line]:
        yield self.line(key, step.steps, test=step.test)
        match step.otherwise:
            case (If() as other,):
                yield from self.branches(other, "else-if")
            case (_, *_):
                yield self.line("else", step.otherwise)

    def question(self, step: Ask) -> Line:
        choices = [(escape(choice),) for choice in step.choices]
        among = self.phrases.listed(choices, "phrase-or") if choices else step.among
        asked = self.line("choose" if among else "ask", text=step.label, among=among or ())
        return Line(asked.text + self.limits(step.min, step.max), lead=self.lead(step.name))

    def limits(self, low: Formula | None, high: Formula | None) -> Text:
        limits = (("least", low), ("most", high))
        return tuple(p for key, end in limits if end for p in self.line(key, value=end).text)

    def in_rows(self, value: SheetValue) -> "_Outliner":
        """A row's own `sv` is not the one that the card has a label for."""
        own, phrases = {*names_set(value.rules)}, self.phrases
        labels = {
            n: phrases.part_labels.get(n, "") if n in own else words
            for n, words in phrases.labels.items()
        }
        return _Outliner(replace(phrases, labels=labels))

    def worked_out(self, value: SheetValue) -> Iterator[Line]:
        limits = self.limits(value.min, value.max)
        lead = self.lead(value.name)
        match value.rules:
            case (Assign(value=formula),):
                yield Line(self.text(formula) + limits, lead=lead)
            case (_, *_):
                lists = tuple(rule for rule in value.rules if isinstance(rule, ForEach))
                shared = tuple(rule for rule in value.rules if rule not in lists)
                inner = self.in_rows(value)
                rest = (inner.line("every-row", shared),) if shared else ()
                yield Line((), inner.steps(lists) + rest, lead)
            case _ if limits:
                yield Line(self.phrases.fill("step-as-it-is") + limits, lead=lead)
