"""Lists without numbers: where each starts, and which of its lines only wrap."""

from collections.abc import Sequence

from msgspec.structs import replace

from rollbook.grids import headings
from rollbook.grids.context import ROLLS
from rollbook.grids.dice import dice_in, split_title
from rollbook.grids.numbered import BULLET, Item, Listed
from rollbook.grids.totals import totals
from rollbook.lang.names import slug

_SHORTEST_WRAPPED = 25


def lists_in(lines: Sequence[Item], label: str, wraps: bool) -> list[Listed]:
    """`label` names the whole text, and `wraps` says whether a row may take several lines."""
    starts = _titles(lines)
    if not starts:
        return [_list(lines, _title_lines(lines, label), wraps)]
    ends = [*starts[1:], len(lines)]
    return [
        _list(
            lines[start if start > starts[0] else 0 : end],
            1 if start > starts[0] else start + 1,
            wraps,
        )
        for start, end in zip(starts, ends, strict=True)
    ]


def _titles(lines: Sequence[Item]) -> list[int]:
    """The lines such as `d6 The cook is...`. A row may start with dice too: `d4 wolves`."""
    found: list[int] = []
    expected = 0
    for index, line in enumerate(lines[:-1]):
        if line.after_gap or index == expected:
            name, dice = split_title(line.text.strip("#: "))
            is_told = bool(ROLLS.match(line.text)) and bool(dice_in(line.text))
            count = len(totals(dice_in(line.text)[0])) if dice or is_told else 0
            after = lines[index + count + 1 : index + count + 2]
            fills = index + count + 1 == len(lines) or any(other.after_gap for other in after)
            leads_on = line.text.endswith((":", "...", "…", "?"))
            is_set_off = name[:1].isupper() and not lines[index + 1].after_gap
            is_title = count and (is_told or leads_on or is_set_off or (fills and count > 1))
            if is_title and not BULLET.fullmatch(line.text) and index - 1 not in found[-1:]:
                found.append(index)
                expected = index + count + 1
    return found


def _title_lines(lines: Sequence[Item], label: str) -> int:
    first = lines[0].text
    is_titled = len(lines) > 2 and (
        (lines[1].after_gap and not lines[2].after_gap)
        or first.endswith(":")
        or first.startswith("# ")
        or headings.key(first) in headings.RESULT
        or slug(first) == slug(label)
    )
    return int(is_titled)


def _list(lines: Sequence[Item], titles: int, wraps: bool) -> Listed:
    bullets = [bool(BULLET.fullmatch(line.text)) for line in lines]
    bulleted = sum(bullets) > 1
    start = bullets.index(True) if bulleted else titles
    listed = Listed(list(lines[:start]))
    capitals = sum(line.text[0].isupper() for line in lines) * 2 >= len(lines)
    for line in lines[start:]:
        bullet = BULLET.fullmatch(line.text)
        runs_on = not bullet if bulleted else capitals and line.text[0].islower()
        follows_long = listed.rows and (
            bulleted or len(listed.rows[-1].rest.text) > _SHORTEST_WRAPPED
        )
        if wraps and runs_on and follows_long:
            listed.wrap([line])
        else:
            rest = line.whole.ending(bullet[1]) if bullet else line.whole
            listed.rows.append(replace(line, range="", rest=rest))
    return listed
