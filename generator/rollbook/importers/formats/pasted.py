"""Lists copied from a PDF or a web page, numbered or not."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from rollbook.importers import dice, headings, limits, numbering
from rollbook.importers.draft import Draft, Row, Source, Table, one_line, quoted
from rollbook.lang.dice import flat_die
from rollbook.lang.names import slug
from rollbook.lang.ranges import parse_range
from rollbook.problems import Refusal

_DASH = "[-‐‑‒–—―−]"
_NUMBERED = re.compile(
    rf"[(\[]?(?P<range>[-−]?\d{{1,4}}(?: ?(?:{_DASH}|to) ?[-−]?\d{{1,4}}\b|(?:, ?\d{{1,2}}\b)+"
    r"|\+| or (?:less|more|lower|higher))?)"
    rf"(?P<mark> ?[.:)\]|](?!\d)| {_DASH}(?= )|(?= )|$) ?(?P<text>.*)"
)
_BULLET = re.compile(r"(?:[-*+–—] |[•◦▪●‣·\uf0b7] ?)(.*)")


@dataclass
class _Line:
    place: str
    text: str
    after_gap: bool
    range: str = ""
    mark: str = ""
    rest: str = ""
    low: int = 0
    high: int = 0


@dataclass
class _List:
    titles: list[_Line]
    rows: list[_Line] = field(default_factory=list)


def read(text: str, source: Source, draft: Draft) -> None:
    lines = re.sub("\xad *\n *", "", text).split("\n")
    limits.at_most(limits.ROWS, sum(1 for line in lines if line), "lines", source.label)
    label = "" if headings.is_placeholder(source.title) else source.title
    placed = [
        (f"{source.label}:{index + 1}", line)
        for index, line in enumerate(lines)
        if line or lines[index - 1]
    ]
    read_lines(placed, label, source, draft, True)


def read_lines(
    placed: Sequence[tuple[str, str]], label: str, source: Source, draft: Draft, wraps: bool
) -> None:
    """`wraps` says whether an item may run over several lines, as it cannot in a sheet."""
    lines: list[_Line] = []
    gap = False
    for place, raw in placed:
        limits.at_most(limits.CELL_CHARACTERS, len(raw), "characters in a line", place)
        if text := one_line(raw):
            lines.append(_parse(_Line(place, text, gap)))
        gap = not text
    bare = len(lines) > 1 and all(line.range and not line.rest for line in lines[1:])
    if bare and headings.is_roll(lines[0].text):
        raise Refusal(f"{lines[1].place}: the ranges have no results beside them.")
    if not lines:
        return
    _mind_dashes(lines)
    lists = _numbered(lines, draft) if _is_numbered(lines) else [_plain(lines, label, wraps, draft)]
    for found in lists:
        table = _table(found, label, len(lists) == 1, source, draft)
        ranged = bool(table.rows[0].range)
        draft.tables.append(numbering.settle(table, draft) if ranged else replace(table, roll=""))


def _parse(line: _Line) -> _Line:
    bullet = _BULLET.fullmatch(line.text)
    found = _NUMBERED.fullmatch(bullet[1] if bullet else line.text)
    if found and (spans := parse_range(found["range"])):
        line.range, line.mark, line.rest = found["range"], found["mark"].strip(), found["text"]
        line.low, line.high = spans[0].low or 0, spans[-1].high or spans[-1].low or 0
    return line


def _mind_dashes(lines: list[_Line]) -> None:
    """In a list of `1 - Rats`, the line `2 - 3 bats` has no range."""
    dashed = sum(1 for line in lines if re.fullmatch(_DASH, line.mark))
    if dashed * 2 >= sum(1 for line in lines if line.range):
        for line in lines:
            found = re.fullmatch(rf"(\d{{1,4}}) ({_DASH}) (\d.*)", line.text)
            if found and not line.mark:
                line.range, line.mark, line.rest = found.groups()
                line.low = line.high = int(found[1])


def _tiles(lines: list[_Line]) -> bool:
    """Whether the numbers count up without a gap or a repeat, in whatever order they come."""
    found = sorted((line for line in lines if line.range), key=lambda line: line.low)
    return len(found) > 1 and all(a.high + 1 == b.low for a, b in pairwise(found))


def _is_numbered(lines: list[_Line]) -> bool:
    """Tells `1 Rats, 2 Bats` from a plain list that happens to hold `2 wolves`."""
    found = [line for line in lines if line.range]
    whole = len(found) == len(lines)
    if not found or (whole and not any(line.rest for line in found)):
        return False
    marked = sum(1 for line in found if line.mark or line.high > line.low)
    if marked * 2 >= len(found) > 1 and (len(found) * 3 >= len(lines) or found[0].low <= 1):
        return True
    if _tiles(lines) and (whole or found[0].low <= 1 or marked):
        return True
    starts = {line.low for line in found}
    return found[0].low <= 1 and found[0].high + 1 in starts and len(found) > 2


def _numbered(lines: list[_Line], draft: Draft) -> list[_List]:
    lists: list[_List] = []
    loose: list[_Line] = []
    certain = _tiles(lines)
    for index, line in enumerate(lines):
        rows = lists[-1].rows if lists else []
        ahead = [later for later in lines[index + 1 : index + 12] if later.range]
        if not line.range or not (certain or _starts_row(line, rows, ahead)):
            if line.text.isdigit():
                draft.losses.append(f"{line.place}: {line.text}, taken for a page number")
                continue
            if line.range and rows:
                draft.guesses.append(f"{line.place}: {quoted(line.text)} continues the row above")
            loose.append(line)
            continue
        restarts = not rows or (line.low <= max(rows[0].low, 1) < rows[-1].high and line.low > 0)
        if restarts and (loose or line.after_gap or not rows):
            gaps = [at for at, other in enumerate(loose) if other.after_gap]
            cut = (gaps[0] if gaps else max(len(loose) - 1, 0)) if rows else 0
            _wrap(rows, loose[:cut])
            lists.append(_List(loose[cut:]))
        else:
            _wrap(rows, loose)
        lists[-1].rows.append(line)
        loose = []
    if not lists:
        return [_plain(lines, "", True, draft)]
    end = next((at for at, other in enumerate(loose) if other.after_gap), len(loose))
    _wrap(lists[-1].rows, loose[:end])
    draft.losses += [f"{line.place}: {quoted(line.text)}, below the list" for line in loose[end:]]
    return lists


def _starts_row(line: _Line, rows: list[_Line], ahead: list[_Line]) -> bool:
    """A wrapped line may begin with a number too. A row has the list's mark, or fits its count."""
    if not rows:
        return bool(line.mark) or line.low <= 1 or not any(other.low == 1 for other in ahead[:1])
    last = rows[-1]
    awaited = any(other.low == last.high + 1 and other.mark == last.mark for other in ahead[:3])
    if line.low == last.high + 1:
        return line.mark == last.mark or not awaited
    if line.mark != last.mark:
        return line.low <= 2 and not awaited and any(o.low == line.high + 1 for o in ahead[:2])
    if awaited:
        # Two columns that were copied across come as 1, 11, 2, 12.
        return line.low > last.high and any(other.low == line.high + 1 for other in ahead[:3])
    return bool(line.mark or ahead or line.high > line.low or line.low in (0, last.high + 2))


def _wrap(rows: list[_Line], more: list[_Line]) -> None:
    for line in more:
        joint = "" if re.search(r"\w-$", rows[-1].rest[-2:]) else " "
        rows[-1].rest = f"{rows[-1].rest}{joint}{line.text}".strip()
        size = len(rows[-1].rest)
        limits.at_most(limits.CELL_CHARACTERS, size, "characters in a row", rows[-1].place)


def _plain(lines: list[_Line], label: str, wraps: bool, draft: Draft) -> _List:
    bullets = [bool(_BULLET.fullmatch(line.text)) for line in lines]
    bulleted = sum(bullets) > 1
    first = lines[0].text
    titled = len(lines) > 2 and (
        (lines[1].after_gap and not lines[2].after_gap)
        or first.endswith(":")
        or first.startswith("# ")
        or headings.key(first) in headings.RESULT
        or slug(first) == slug(label)
        or dice.from_title(first)[1] == flat_die(len(lines) - 1)
    )
    start = bullets.index(True) if bulleted else int(titled)
    found = _List(lines[:start])
    capitals = sum(line.text[0].isupper() for line in lines) * 2 >= len(lines)
    for line in lines[start:]:
        bullet = _BULLET.fullmatch(line.text)
        runs_on = not bullet if bulleted else capitals and line.text[0].islower()
        if wraps and found.rows and runs_on and (bulleted or len(found.rows[-1].rest) > 25):
            _wrap(found.rows, [line])
        else:
            found.rows.append(replace(line, range="", rest=bullet[1] if bullet else line.text))
    draft.guesses.append(
        f"{found.rows[0].place}: {len(found.rows)} equally likely rows, "
        f"starting with {quoted(found.rows[0].rest)}"
    )
    return found


def _table(found: _List, label: str, alone: bool, source: Source, draft: Draft) -> Table:
    titles = [dice.from_title(line.text.strip("#: ")) for line in found.titles]
    roll = source.options.roll or next((roll for _, roll in titles if roll), "")
    title = titles[0][0] if titles else ""
    title = "" if headings.key(title) in headings.RESULT or headings.is_roll(title) else title
    for line, (_, headed) in list(zip(found.titles, titles, strict=True))[1:]:
        if not headed:
            draft.losses.append(f"{line.place}: {quoted(line.text)}, above the list")
    name = (label if alone else "") or title or label or "Imported"
    rows = (Row(((line.rest,),), line.range, place=line.place) for line in found.rows)
    return Table(
        name=name,
        place=found.rows[0].place,
        topic=label or source.stem or name,
        rows=tuple(rows),
        aliases=(title,) if title and slug(title) != slug(name) else (),
        roll=roll,
    )
