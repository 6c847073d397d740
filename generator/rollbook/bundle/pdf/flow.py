"""Puts blocks into columns, around what spans the page.

Typst neither evens out columns nor lets anything but a float span them. So a short stretch of
text is evened out here, and what is wide follows it. After a long stretch, that floats instead.
"""

from collections.abc import Iterator
from itertools import accumulate

from rollbook.bundle.pdf.block import Block, code_of, height_of
from rollbook.bundle.pdf.code import Code, call, content
from rollbook.bundle.pdf.metrics import Metrics

# Shares of the page's height.
_TALLEST_EVENED, _TALLEST_FLOAT, _TALLEST_UNSPLIT = 0.42, 0.75, 0.1


def flowed(blocks: list[Block], metrics: Metrics, start: float, chapter: int) -> str:
    """`start` is how far down its first page it begins, as a share. `chapter` numbers it."""
    return (
        code_of(blocks)
        if metrics.columns == 1
        else "\n\n".join(_bands(blocks, metrics, start, chapter))
    )


def _bands(blocks: list[Block], metrics: Metrics, start: float, chapter: int) -> Iterator[str]:
    text: list[Block] = []
    # How far down the page the text begins, while that is known.
    top: float | None = start * metrics.height
    section, floats = "", False
    for number, block in enumerate(blocks):
        section = block.title or section
        if not block.wide:
            text.append(block)
            continue
        leads = _leads(text, metrics) if not block.title else []
        text = text[: len(text) - len(leads)]
        if height_of(text) <= 2 * _room(top, metrics) and not floats:
            yield _evened(text, metrics)
            filled = None if top is None else top + height_of(text) / 2 + height_of([*leads, block])
            top = filled if filled and filled < metrics.height else None
        elif block.height <= _TALLEST_FLOAT * metrics.height and not block.title:
            # A heading goes along only if it has nothing else under it.
            goes_on = number + 1 < len(blocks) and not blocks[number + 1].title
            stay, along = (leads, []) if goes_on else ([], leads)
            title = None if along or block.named or not section else Code(section)
            floated = call("floated", content(code_of([*along, block])), title)
            text, floats = [*text, *stay, Block(floated, 2 * block.height)], True
            continue
        else:
            yield _columns(text)
            top = None
        yield code_of([*leads, block])
        text, floats = [], False
    if floats:
        yield _columns(text)
    elif height_of(text) <= 2 * _room(top, metrics):
        yield _evened(text, metrics)
    else:
        yield _columns(list(_with_turns(text, metrics, chapter))) + call("after-turn", chapter)


def _with_turns(text: list[Block], metrics: Metrics, chapter: int) -> Iterator[Block]:
    """Marks the places towards its end among which `turns.py` chooses."""
    left = height_of(text)
    for number, block in enumerate(text):
        if left < 3 * metrics.height and not (number and text[number - 1].sticky):
            yield Block(call("turn", chapter, number), 0)
        yield block
        left -= block.height
    yield Block(call("turn", chapter, len(text)), 0)


def _leads(text: list[Block], metrics: Metrics) -> list[Block]:
    """The headings and the few lines at its end that lead up to what is wide."""
    start, height = len(text), 0.0
    for number in reversed(range(len(text))):
        height += 0 if text[number].sticky else text[number].height
        if height > _TALLEST_UNSPLIT * metrics.height:
            break
        if text[number].sticky:
            start = number
        elif start < len(text):
            break
    return text[start:]


def _room(top: float | None, metrics: Metrics) -> float:
    """How high evened columns may be."""
    return max(
        _TALLEST_EVENED * metrics.height, 0.88 * (metrics.height - top) if top is not None else 0
    )


def _columns(blocks: list[Block]) -> str:
    return call("in-columns", content(code_of(blocks)))


def _cut_in_the_middle(blocks: list[Block], metrics: Metrics) -> list[Block]:
    half, slack = height_of(blocks) / 2 + metrics.size, _TALLEST_UNSPLIT * metrics.height / 2
    for number, block in enumerate(blocks):
        if block.cut and slack < half < block.height - slack:
            return [*blocks[:number], *block.cut(half), *blocks[number + 1 :]]
        half -= block.height
    return blocks


def _evened(blocks: list[Block], metrics: Metrics) -> str:
    total = height_of(blocks)
    if total <= _TALLEST_UNSPLIT * metrics.height:
        return code_of(blocks)
    blocks = _cut_in_the_middle(blocks, metrics)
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
