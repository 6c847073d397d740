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


def labels_in(procedure: Procedure, project: Project) -> dict[str, str]:
    """Its own names, and the fields, columns and steps of others that it may read."""
    others = [project.things.get(key) for key in inventory(procedure).targets]
    near = [*project.in_book(procedure.book, Kind), *filter(None, others)]
    inputs = (i for i in procedure.inputs if 0 < len(i.label.split()) <= _MOST_WORDS)
    found = _agreed(pair for thing in near for pair in _labels(thing))
    found |= {given.id: label(given.id) for given in procedure.inputs}
    found |= {given.id: given.label for given in inputs} | dict(_labels(procedure))
    return {id: _ASIDE.sub("", words) for id, words in found.items() if words != label(id)}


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
