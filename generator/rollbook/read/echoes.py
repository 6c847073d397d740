"""Things that a mistake kept from being read. Links to them are not mistakes of their own."""

import re
from collections.abc import Iterable

from rollbook.lang.names import slug
from rollbook.model.things import Thing
from rollbook.problems import Problem

_NAMING = re.compile(r"\b(?:name|id|source|aliases) *:([^\n]{1,200})", re.I)


def without_echoes(
    problems: list[Problem], unread: Iterable[str], read: list[Thing]
) -> list[Problem]:
    """`unread` holds the text of each file that has an error, and the id of each broken book."""
    named = (found for text in unread for found in _NAMING.findall(text))
    never_read = {slug(name) for line in named for name in (line, *re.split("[,}#]", line))}
    if never_read:
        never_read -= {slug(name) for thing in read for name in (thing.id, thing.name)}

    def echoes(problem: Problem) -> bool:
        return bool(problem.missing) and slug(problem.missing.rpartition("/")[2]) in never_read

    # A secret marker that does not work is also a bad marker, or an unknown name, to later stages.
    markers = {p.place[:3]: p for p in reversed(problems) if p.code.endswith("-secret")}
    return [p for p in problems if not echoes(p) and markers.get(p.place[:3], p) is p]
