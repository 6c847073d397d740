"""The ways that books print a table. Each module turns one of them into plain rows."""

from collections.abc import Callable

from rollbook.grids.cells import Block
from rollbook.grids.shapes import (
    across,
    folded,
    in_cells,
    matrix,
    prefixed,
    run_in,
    short_header,
    spans,
    tens,
)

# Each gives the blocks that it makes, or None for a block that has not its shape.
SHAPES: tuple[Callable[[Block], list[Block] | None], ...] = (
    short_header.straighten,
    matrix.straighten,
    across.straighten,
    tens.straighten,
    in_cells.straighten,
    folded.straighten,
    prefixed.straighten,
    spans.straighten,
    run_in.straighten,
)
