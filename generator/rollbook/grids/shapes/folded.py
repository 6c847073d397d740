"""A table folded into parts that stand side by side, or several with no header between them."""

from itertools import pairwise

from msgspec.structs import replace

from rollbook.grids import headings, numbering
from rollbook.grids.cells import Block, Line


def straighten(block: Block) -> list[Block] | None:
    used = block.used
    for width in range(2, len(used) // 2 + 1) if not block.is_shaped else ():
        parts = [used[start : start + width] for start in range(0, len(used), width)]
        # A stray cell past the last part is no part.
        parts = [part for part in parts if len(part) == width]
        starts = [_starts(block, part) for part in parts]
        if not all(starts) or not _share_headings(block, parts):
            continue
        blocks = [_part(block, part) for part in parts]
        if all(a[0] < b[0] for a, b in pairwise(starts)) and _interlock(starts):
            lines = [line for part in blocks for line in part.lines]
            if all(numbering.is_range(line.at(0).text) for line in lines):
                lines.sort(key=_order)
            return [replace(blocks[0], lines=lines, is_shaped=True)]
        if all(own[0] == starts[0][0] <= 2 and len(own) > 1 for own in starts):
            return blocks if not any(map(block.heading, used)) else None
    return None


def _starts(block: Block, part: list[int]) -> list[int]:
    """Those of the part's ranges, if they count up and have words beside them."""
    texts = block.texts(part[0])
    if not numbering.mostly_ranges(texts) or len(block.texts(part[1])) < len(texts):
        return []
    starts = [start for start in map(numbering.start, texts) if start is not None]
    falls = sum(a >= b for a, b in pairwise(starts))
    return starts if falls * 3 < len(starts) else []


def _interlock(starts: list[list[int]]) -> bool:
    """Whether the parts count on from each other, down or across."""
    return len({start for own in starts for start in own}) * 4 > sum(map(len, starts)) * 3


def _share_headings(block: Block, parts: list[list[int]]) -> bool:
    first, *others = ([headings.key(block.heading(column)) for column in part] for part in parts)
    return all(heads == first or not any(heads) for heads in others)


def _part(block: Block, columns: list[int]) -> Block:
    lines = [own for line in block.lines if (own := line.only(columns)).filled]
    return replace(block, header=block.header and block.header.only(columns), lines=lines)


def _order(line: Line) -> float:
    """A last face that is printed as 0 stays last."""
    text = line.at(0).text
    return numbering.start(text) or (float("inf") if text == "0" else 0)
