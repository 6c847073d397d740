"""A column of ranges as people type it, and as spreadsheets damage it."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from rollbook.grids import dates
from rollbook.grids.table import Fault, Notes, Row, quoted
from rollbook.lang.ranges import Span, parse_range, plain_signs
from rollbook.lang.values import BLANKS

_LONGEST = 200
_FACES = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")
_GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:[ .'’]\d{3})+(?![\d.,])")
_WORDS = [
    (re.compile(pattern, re.I), english)
    for pattern, english in (
        (r"(?<=\d) (?:ou|et|oder|und|o|y|e) (?:moins|weniger|menos)$", " or less"),
        (r"(?<=\d) (?:ou|et|oder|und|o|y|e) (?:plus|mehr|m[aá]i?s)$", "+"),
        (r"(?<=\d) (?:à|a|bis|até) (?=\d)", "-"),
        (r"^(?:jusqu['’]à|bis|hasta|até) (?=\d)", "up to "),
    )
]


def _ungrouped(found: re.Match[str]) -> str:
    """Ranges are whole, so any mark parts thousands. Only `1.500` by itself may be an amount."""
    is_amount = found[0] == found.string and "." in found[0]
    return found[0] if is_amount else re.sub(r"\D", "", found[0])


@lru_cache(maxsize=1 << 12)
def spelled(text: str) -> str:
    """One spelling for `1 – 2`, `1-2.` and the `3.0` that data tools make of a 3."""
    text = " ".join(plain_signs(text).split()).removeprefix("'")
    text = _GROUPED.sub(_ungrouped, text)
    for pattern, english in _WORDS if re.search(r"[^\W\d]", text) else ():
        text = pattern.sub(english, text)
    text = re.sub(r"^(-?\d+)\.0$", r"\1", text.translate(_FACES)).rstrip(".:)*†‡")
    text = re.sub(r"(?<=\d),? (?:or|and|&|ou|oder|o|et|und|y|e) (?=\d+$)", ",", text)
    return re.sub(r"(?<=\d) ?(-|,) ?(?=[-\d])", r"\1", text)


@lru_cache(maxsize=1 << 12)
def is_range(text: str) -> bool:
    return start(text) is not None


@lru_cache(maxsize=1 << 12)
def start(text: str) -> int | None:
    """Where a range begins, also one that was turned into a date."""
    if len(text) > _LONGEST or not re.search(r"[\d⚀-⚅]", text):
        return None
    if readings := dates.readings(text):
        return min(readings)[0]
    spans = parse_range(spelled(text))
    return (spans[0].low or 0) if spans else None


def mostly_ranges(texts: Sequence[str]) -> bool:
    return sum(map(is_range, texts)) * 2 > len(texts)


def spans_in(texts: Iterable[str]) -> list[Span]:
    """Of those that are ranges."""
    return [span for text in texts if is_range(text) for span in parse_range(spelled(text)) or ()]


def parts(label: str) -> list[tuple[Span, ...]]:
    """The spans of each choice in a sound label, such as `1-2 | -`."""
    return [parse_range(part) or () for part in label.split("|")]


def repaired(rows: Sequence[Row], notes: Notes) -> tuple[Row, ...]:
    """The rows with ranges that YAML can take, or a fault that names the row."""
    done: list[Row] = []
    last: int | None = None
    for index, row in enumerate(rows):
        text = spelled(row.range)
        text = text.replace(".", "") if _GROUPED.fullmatch(text) else text
        readings = dates.readings(row.range)
        if readings and not (text.isdigit() and last == int(text) - 1):
            text = _undate(row, readings, last, rows[index + 1] if index + 1 < len(rows) else None)
            notes.guesses.append(f"{row.place}: the date {row.range} is read as the range {text}")
        elif text == "0" and last in (9, 99):
            text = "10" if last == 9 else "00"
        elif text == "00" and index == 0:
            text = "0" if len(rows) > 1 and start(rows[-1].range) != 1 else text
        given = [part for part in text.split(" | ") if part not in BLANKS]
        spans = [span for part in given for span in parse_range(part) or (None,)]
        if not spans or spans[-1] is None or None in spans:
            found = f"{quoted(row.range)} is not a range" if text else "the row has no range"
            raise Fault(row.place, found, "write one such as 7, 2-5 or 11+")
        last = spans[-1].high
        done.append(row if text == row.range else replace(row, range=text))
    return tuple(done)


def _undate(row: Row, readings: set[tuple[int, int]], last: int | None, below: Row | None) -> str:
    """The one reading of the date that fits between its neighbours."""
    fits = {pair for pair in readings if last is None or pair[0] == last + 1}
    if below:
        starts = {start(below.range), *(low for low, _ in dates.readings(below.range))}
        fits = {pair for pair in fits if pair[1] + 1 in starts}
    if len(fits) != 1:
        guesses = " or ".join(f"{low}-{high}" for low, high in sorted(readings))
        raise Fault(
            row.place,
            f"{row.range} looks like a range that the spreadsheet turned into a date "
            f"({guesses}?), and the rows around it do not settle which",
            "format the column as text and type the range again",
        )
    return str(Span(*fits.pop()))
