"""An entry's fields as the groups and parts of a stat block, for any writer to print."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rollbook.lang.markup import Text
from rollbook.model.project import Project
from rollbook.model.things import Cell, Entry, Field, FieldGroup, Kind, Value
from rollbook.render.text.values import holds_paragraphs, without_remark

# Lengths in characters, for a block that is as narrow as a phone or a printed column.
_SCORE, _SCORE_REMARK, _TILE, _TILE_REMARK, _TABLE_CELL = 5, 16, 14, 40, 60
# By how many tiles share a line: the longest figure, and the longest word of a label.
_ROOM = {4: (6, 10), 3: (9, 14), 2: (14, 22)}
_FEWEST_SCORES, _MOST_ABREAST = 4, 8
_ABBREVIATED = 3
T = TypeVar("T")
K = TypeVar("K")


class Stat(Struct, frozen=True):
    field: Field
    # Empty where the group's title says it.
    label: str
    # In a row or a tile, a cell with only the figure.
    value: Value
    # In a row or a tile, what follows the figure, with its parentheses.
    remark: Text = ()
    # In a row: the label for a narrow block, such as `Str`.
    short: str = ""
    # Of a tile: how many share its line in a narrow block. A wide one has room for the whole part.
    abreast: int = 0


class Part(NamedTuple):
    """Its `style` is one of these.

    subtitle: the values without labels, as one phrase.
    row: scores side by side, which always fit one line.
    tiles: figures side by side.
    lines: a label and its value, one under another.
    paragraphs, table: one stat whose value is a list of groups.
    """

    style: str
    stats: list[Stat]
    # Over a row or tiles that are the fields of one group field.
    label: str = ""


class Group(NamedTuple):
    title: str
    parts: list[Part]


def stat_groups(project: Project, entry: Entry, fields: Sequence[Field]) -> list[Group]:
    """Those that the entry's kinds lay out, then its other `fields`. None is empty."""
    left = {field.id: Stat(field, field.label, entry.values[field.id]) for field in fields}
    kinds = (project.things.get(key) for key in entry.kinds)
    groups = [
        _group(planned, stats)
        for kind in kinds
        if isinstance(kind, Kind)
        for planned in kind.layout
        if (stats := [left.pop(id) for id in planned.fields if id in left])
    ]
    if left:
        rest = sorted(left.values(), key=lambda stat: _own_style(stat) == "paragraphs")
        # Here nobody has said that two figures belong together, unless there is nothing else.
        fewest = 2 if len(rest) == 2 else 3
        groups.append(Group("", list(_parts(rest, fewest))))
    return groups


def _group(planned: FieldGroup, stats: list[Stat]) -> Group:
    if planned.title and len(planned.fields) == 1:
        stats = [replace(stats[0], label="")]
    if not planned.style:
        return Group(planned.title, list(_parts(stats, fewest=2)))
    runs = _runs(stats, lambda stat: _as_asked(stat, planned.style))
    return Group(planned.title, [part for style, run in runs for part in _in(style, run)])


def _as_asked(stat: Stat, style: str) -> str:
    """A list of groups takes only the styles for such lists, which nothing else takes."""
    is_list = bool(stat.field.fields) and stat.field.many
    if style in ("paragraphs", "table"):
        return style if is_list else "lines"
    return _own_style(stat) if is_list and style != "lines" else style


def _parts(stats: list[Stat], fewest: int) -> Iterator[Part]:
    """In the order given. Figures stand apart from the lines only where `fewest` are together."""
    styles: list[str] = []
    for style, run in _runs(stats, _own_style):
        if style != "tiles":
            styles += [style] * len(run)
        else:
            styles += _figure_styles(run) if len(run) >= fewest else ["lines"] * len(run)
    for style, pairs in _runs(zip(styles, stats, strict=True), lambda pair: pair[0]):
        # What a row of scores leaves of its run may be one figure.
        is_alone = style == "tiles" and len(pairs) == 1
        yield from _in("lines" if is_alone else style, [stat for _, stat in pairs])


def _figure_styles(stats: list[Stat]) -> list[str]:
    """Among other figures, it takes one more to make a row."""
    fewest = _FEWEST_SCORES + (len(stats) > _FEWEST_SCORES)
    return [
        "row" if are_scores and len(run) >= fewest else "tiles"
        for are_scores, run in _runs(stats, _is_score)
        for _ in run
    ]


def _runs(items: Iterable[T], key: Callable[[T], K]) -> list[tuple[K, list[T]]]:
    return [(shared, list(run)) for shared, run in groupby(items, key)]


def _own_style(stat: Stat) -> str:
    field, value = stat.field, stat.value
    if isinstance(value, Cell):
        is_figure = _is_amount(value, field) or field.choices
        return "tiles" if is_figure and _fits(value, _TILE, _TILE_REMARK) else "lines"
    if isinstance(value, Mapping):
        inner = _inner(stat)
        return "row" if len(inner) >= _FEWEST_SCORES and all(map(_is_score, inner)) else "lines"
    if not field.fields:
        return "lines"
    cells = (cell for group in value if isinstance(group, Mapping) for cell in group.values())
    is_wordy = any(isinstance(cell, Cell) and len(cell.typed) > _TABLE_CELL for cell in cells)
    return "paragraphs" if is_wordy or holds_paragraphs(field) else "table"


def _is_score(stat: Stat) -> bool:
    cell = stat.value
    return (
        isinstance(cell, Cell)
        and _is_amount(cell, stat.field)
        and _fits(cell, _SCORE, _SCORE_REMARK)
        and " " not in stat.label
    )


def _is_amount(cell: Cell, field: Field) -> bool:
    """A text counts if it is nothing more: `12`, but not `1 action`."""
    is_bare = field.type == "text" and not cell.unit
    return cell.value is not None and (is_bare or field.type in ("number", "dice"))


def _fits(cell: Cell, longest_figure: int, longest_remark: int) -> bool:
    figure, _, remark = cell.typed.partition(" (")
    return len(figure) <= longest_figure and len(remark) <= longest_remark


def _inner(stat: Stat) -> list[Stat]:
    group = stat.value if isinstance(stat.value, Mapping) else {}
    given = (inner for inner in stat.field.fields if group.get(inner.id))
    return [Stat(replace(f, gm=f.gm or stat.field.gm), f.label, group[f.id]) for f in given]


def _in(style: str, stats: list[Stat]) -> Iterator[Part]:
    if style in ("paragraphs", "table"):
        yield from (Part(style, [_as_filled(stat) if style == "table" else stat]) for stat in stats)
    elif style not in ("row", "tiles"):
        yield Part(style, stats)
    else:
        for group, run in _runs(stats, lambda stat: stat.field.fields and stat.field.id):
            figures, label = (_inner(run[0]), run[0].label) if group else (run, "")
            for line in _evenly([*map(_figure, figures)], _MOST_ABREAST):
                yield Part(style, _abbreviated(line) if style == "row" else _wrapped(line), label)
                label = ""


def _as_filled(stat: Stat) -> Stat:
    """Without the columns that are empty in all of its rows."""
    rows = stat.value if isinstance(stat.value, tuple) else ()
    given = {id for row in rows if isinstance(row, Mapping) for id in row if row[id]}
    columns = tuple(inner for inner in stat.field.fields if inner.id in given)
    return replace(stat, field=replace(stat.field, fields=columns))


def _figure(stat: Stat) -> Stat:
    value, remark = without_remark(stat.value)
    return replace(stat, value=value, remark=remark)


def _abbreviated(stats: list[Stat]) -> list[Stat]:
    """Each by its first letters, with as many as tell them all apart."""
    labels = {stat.label for stat in stats}
    length = _ABBREVIATED
    while len({label[:length] for label in labels}) < len(labels):
        length += 1
    return [replace(s, short=s.label[:length] if s.label[length + 1 :] else s.label) for s in stats]


def _wrapped(stats: list[Stat]) -> list[Stat]:
    figure = max((len(s.value.typed) for s in stats if isinstance(s.value, Cell)), default=0)
    word = max((len(word) for stat in stats for word in stat.label.split()), default=0)
    most = next((n for n, room in _ROOM.items() if figure <= room[0] and word <= room[1]), 2)
    return [replace(stat, abreast=len(line)) for line in _evenly(stats, most) for stat in line]


def _evenly(stats: list[Stat], most: int) -> Iterator[list[Stat]]:
    """In as few lines as will do, and with no figure left alone by a full line before it."""
    start = 0
    for lines in range(-(-len(stats) // most), 0, -1):
        count = -(-(len(stats) - start) // lines)
        yield stats[start : start + count]
        start += count
