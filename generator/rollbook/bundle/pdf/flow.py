"""Puts blocks into columns, around what spans the page.

Typst neither evens out columns nor lets anything but a float span them. So a short stretch of
text is evened out here, and what is wide follows it. After a long stretch, that floats instead.
"""

from collections.abc import Iterator
from itertools import accumulate

from rollbook.bundle.pdf.block import Block, code_of, height_of
from rollbook.bundle.pdf.code import call, content
from rollbook.bundle.pdf.metrics import Metrics

# Shares of the page's height.
_TALLEST_EVENED, _TALLEST_FLOAT, _TALLEST_UNSPLIT = 0.42, 0.75, 0.09


def flowed(blocks: list[Block], metrics: Metrics) -> str:
    """For a run of pages that starts at the top of one."""
    return code_of(blocks) if metrics.columns == 1 else "\n\n".join(_bands(blocks, metrics))


def _bands(blocks: list[Block], metrics: Metrics) -> Iterator[str]:
    text: list[Block] = []
    # How far down the page the text begins, while that is known.
    top: float | None = 0
    for number, block in enumerate(blocks):
        if not block.wide:
            text.append(block)
            continue
        leads: list[Block] = []
        while text and text[-1].sticky:
            leads.insert(0, text.pop())
        room = _room(top, metrics)
        if height_of(text) <= 2 * room:
            yield _evened(text, metrics)
            filled = None if top is None else top + height_of(text) / 2 + height_of([*leads, block])
            top = filled if filled and filled < metrics.height else None
        elif block.height <= _TALLEST_FLOAT * metrics.height and not block.is_heading:
            # A heading goes along only if it has nothing else under it.
            goes_on = number + 1 < len(blocks) and not blocks[number + 1].is_heading
            stay, along = (leads, []) if goes_on else ([], leads)
            floated = call("floated", content(code_of([*along, block])))
            text += [Block(floated, 2 * block.height), *stay]
            continue
        else:
            yield _columns(text)
            top = None
        yield code_of([*leads, block])
        text = []
    yield (
        _evened(text, metrics, True)
        if height_of(text) <= 2 * _room(top, metrics)
        else _columns(text)
    )


def _room(top: float | None, metrics: Metrics) -> float:
    return _TALLEST_EVENED * metrics.height if top is None else 0.85 * (metrics.height - top)


def _columns(blocks: list[Block]) -> str:
    return call("in-columns", content(code_of(blocks)))


def _evened(blocks: list[Block], metrics: Metrics, is_last: bool = False) -> str:
    total = height_of(blocks)
    if total <= _TALLEST_UNSPLIT * metrics.height and not is_last:
        return code_of(blocks)
    above = accumulate(block.height for block in blocks[:-1])
    splits = [
        (max(height, (total - height) * 1.05), number)
        for number, height in enumerate(above, 1)
        if not blocks[number - 1].sticky
    ]
    if not splits or min(splits)[0] > 0.8 * metrics.height:
        return _columns(blocks)
    split = min(splits)[1]
    return _columns([*blocks[:split], Block("#colbreak(weak: true)", 0), *blocks[split:]])
