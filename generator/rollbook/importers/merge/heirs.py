"""Finds the rows that an author has made secret, after their source has moved or reworded them."""

import re
from collections.abc import Collection
from functools import lru_cache

from rollbook.importers.merge.yamlfile import Mapping, Value, texts_in

_ALIKE = 0.5


def heirs_of(secret: Collection[str], last: Mapping, new: Mapping) -> dict[str, str | None]:
    """By the key of each new row that is one of these, its last key. None if it only may be."""
    if not secret:
        return {}
    before, now = ({repr(row) for row in side.values()} for side in (last, new))
    gone = {key: row for key, row in last.items() if repr(row) not in now}
    fresh = {key: row for key, row in new.items() if repr(row) not in before}
    heirs: dict[str, str | None] = {}
    for was in (key for key in secret if key not in gone):
        old, same = ([key for key in side if side[key] == last[was]] for side in (last, new))
        heirs |= dict.fromkeys(same[old.index(was) :][:1], was)
    if not (lost := [key for key in secret if key in gone]):
        return heirs
    strangers = []
    for key, row in fresh.items():
        likeness, _, was = max((_likeness(row, old), at == key, at) for at, old in gone.items())
        if likeness < _ALIKE:
            strangers.append(key)
        elif was in lost:
            heirs[key] = None if was in heirs.values() else was
    if not (lost := [key for key in lost if key not in heirs.values()]):
        return heirs
    is_in_place = {*lost} <= {*strangers} <= gone.keys() and not any(
        _likeness(fresh[key], gone[was]) > _likeness(fresh[key], gone[key])
        for key in strangers
        for was in lost
    )
    # Even beside a row that seems reworded in its place, any other new row may be the secret.
    heirs |= dict.fromkeys(strangers, lost[0] if len(fresh) == len(gone) == 1 else None)
    return heirs | {key: key for key in lost if is_in_place}


def _likeness(one: Value, other: Value) -> float:
    first, second = (_stems(" ".join(texts_in(row))) for row in (one, other))
    return 2 * len(first & second) / (len(first) + len(second) or 1)


@lru_cache(maxsize=1 << 15)
def _stems(text: str) -> frozenset[str]:
    return frozenset(word[:5] for word in re.findall(r"\w{3,}", text.casefold()))
