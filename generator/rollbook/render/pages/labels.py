"""What the reader knows the names in a procedure's steps as: `dv` is DV on its card."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from rollbook.lang.expression import Name
from rollbook.lang.markup import Formula
from rollbook.lang.names import label, slug
from rollbook.model.project import Project
from rollbook.model.things import Kind, Procedure, Table, Thing
from rollbook.resolve.contents import inventory

_ASIDE = re.compile(r" \(.*\)$")
# A longer label of an input is a sentence, which cannot stand for a name in another sentence.
_MOST_WORDS = 3


def name_labels(procedure: Procedure) -> dict[str, str]:
    """Of its inputs and steps."""
    inputs = {i.id: i.label for i in procedure.inputs if 0 < len(i.label.split()) <= _MOST_WORDS}
    return _telling(inputs | dict(_labels(procedure)))


def part_labels(procedure: Procedure, project: Project) -> dict[str, str]:
    """Of what can follow a dot: a field, a column, or else a step of another card."""
    others = (project.things[key] for key in inventory(procedure).targets if key in project.things)
    near = [*project.in_book(procedure.book, Kind), *others]
    steps = (pair for thing in near if isinstance(thing, Procedure) for pair in _labels(thing))
    fields = [pair for thing in near if not isinstance(thing, Procedure) for pair in _labels(thing)]
    taken = dict(fields)
    return _telling(_agreed([*fields, *(pair for pair in steps if pair[0] not in taken)]))


def _telling(labels: dict[str, str]) -> dict[str, str]:
    """Those that say more than their ids."""
    return {id: _ASIDE.sub("", words) for id, words in labels.items() if words != label(id)}


def _agreed(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    labels = defaultdict(set)
    for id, words in pairs:
        labels[id].add(words)
    return {id: words.pop() for id, words in labels.items() if len(words) == 1}


def _labels(thing: Thing) -> Iterator[tuple[str, str]]:
    if isinstance(thing, Kind):
        yield from ((field.id, field.label) for field in thing.fields)
    elif isinstance(thing, Table):
        yield from ((slug(column), column) for column in thing.columns)
    elif isinstance(thing, Procedure):
        for line in thing.card:
            match line.text:
                case (Formula(expr=Name(id)),) if not line.each:
                    yield id, line.label
        yield from ((v.name, v.label) for v in thing.sheet if v.label != label(v.name))
