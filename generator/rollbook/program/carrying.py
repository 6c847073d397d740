"""Which of its rollers' nodes a page carries, and where it finds the others.

Shards are split by a sum of the key, so whatever needs many nodes needs nearly all shards. That is
mostly a sheet, or what takes its cards. So all that a sheet needs is also in one file, its pack.
"""

from collections.abc import Collection, Iterable
from itertools import islice
from typing import NamedTuple

from rollbook.program.nodes import Program

# A page carries all its rollers' data up to the first size, since one shard would weigh more. Of
# more than that it carries the second, and the rest loads on demand.
_WHOLE_BYTES, _PART_BYTES = 50_000, 20_000
# What packs lack is carried up to this size, since it would bring in most shards after all.
_BESIDE_PACKS_BYTES = 100_000
# Packs are fetched without being asked for, so a page's may have only so many nodes.
_MOST_PACKED = 600


class Carried(NamedTuple):
    keys: list[str]
    # Their numbers, by the key of the sheet. If there are any, they have all that is not carried.
    packs: dict[str, int]


def carried(program: Program, rollers: Collection[str]) -> Carried:
    whole, is_whole = _fitting(program, program.closure(rollers), _WHOLE_BYTES)
    if is_whole:
        return Carried(whole, {})
    nearest, _ = _fitting(program, whole, _PART_BYTES)
    packs, packed = _packs(program, rollers)
    if not packs:
        return Carried(nearest, {})
    packed -= {*rollers, *nearest} - packs.keys()
    lacking = (key for key in program.closure(rollers) if key not in packed)
    keys, fits = _fitting(program, lacking, _BESIDE_PACKS_BYTES)
    return Carried(keys, packs) if fits else Carried(nearest, {})


def pack(program: Program, number: int) -> list[str]:
    return list(program.closure([program.sheets[number]]))


def _packs(program: Program, rollers: Collection[str]) -> tuple[dict[str, int], set[str]]:
    """Those of the sheets that the rollers need, and the keys in them."""
    packs: dict[str, int] = {}
    packed: list[str] = []
    for key in islice(program.closure(rollers), _MOST_PACKED) if program.sheets else ():
        if key in program.sheets and key not in packed:
            packs[key] = program.sheets.index(key)
            packed += pack(program, packs[key])
    return (packs, set(packed)) if len(packed) <= _MOST_PACKED else ({}, set())


def _fitting(program: Program, keys: Iterable[str], room: int) -> tuple[list[str], bool]:
    """The first that fit, and whether those are all."""
    taken: list[str] = []
    for key in keys:
        room -= len(program.node(key) or "")
        if room < 0:
            return taken, False
        taken.append(key)
    return taken, True
