"""A procedure's steps as an outline that a reader can follow by hand."""

from collections.abc import Iterator
from typing import NamedTuple

from rollbook.lang.markup import Formula, Text, escape
from rollbook.model.steps import Apply, Assign, ForEach, If, Loop, Say, Step


class Line(NamedTuple):
    # In the words of the format itself.
    lead: str
    text: Text = ()
    inner: tuple["Line", ...] = ()


def outline(steps: tuple[Step, ...]) -> tuple[Line, ...]:
    return tuple(line for step in steps for line in _lines(step))


def _lines(step: Step) -> Iterator[Line]:
    match step:
        case Assign(how, name, value):
            lead = {"set": "", "add": "add to ", "take": "take from "}[
                how
            ] + f"{step.keyword} {name}".lstrip()
            yield Line(lead, (escape(value.source),) if isinstance(value, Formula) else value)
        case Say(text, stop):
            yield Line("stop" if stop else "say", text)
        case If(test, steps, otherwise):
            yield Line(f"if {test.source}", (), outline(steps))
            rest = outline(otherwise)
            if len(otherwise) == 1 and isinstance(otherwise[0], If):
                yield from (rest[0]._replace(lead=f"else {rest[0].lead}"), *rest[1:])
            elif rest:
                yield Line("else", (), rest)
        case Loop(times, until, steps):
            end = f" or until {until.source}" if until else ""
            yield Line(f"repeat {times.source} times{end}", (), outline(steps))
        case ForEach(name, items, steps):
            yield Line(f"for each {name} in {items.source}", (), outline(steps))
        case Apply(entries):
            yield Line("apply", (escape(entries.source),))
