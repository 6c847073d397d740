"""Parts of a Markdown page that show in its lines, without parsing them."""

import re
from collections.abc import Sequence

_HEADING = re.compile(r"(#{1,6})[ \t]+(.*)")
_ROW = re.compile(r"[*_\[(]{0,3}\d")
_NUMBERED_ITEM = re.compile(r"\d+[.)] ")
_BULLET = re.compile(r"[-*+] ")
_BLOCK_ID = re.compile(r"(?:^|\s)\^([A-Za-z0-9-]+)\s*$")


def heading_at(lines: Sequence[str], at: int) -> tuple[int, str] | None:
    """The level and text of a heading that stands in no list or quote."""
    line, below = lines[at], lines[at + 1] if at + 1 < len(lines) else ""
    if line.startswith("#") and (found := _HEADING.fullmatch(line)):
        return len(found[1]), found[2]
    is_underlined = below[:3] in ("===", "---") and not below.strip("=- ")
    if is_underlined and line[:1].isalnum() and not (at and lines[at - 1]):
        return 1 if below[0] == "=" else 2, line
    return None


def numbered_rows(lines: Sequence[str], paragraph: range) -> list[list[int]]:
    """Lines such as `**1-3** Rats`, which are no list to Markdown, each with the bullets under it.

    They end this paragraph, and may go on in the next ones.
    """
    rows: list[list[int]] = []
    for at in range(paragraph.start, len(lines)):
        line = lines[at].lstrip("> \t")
        if _ROW.match(line) and (at in paragraph or not _NUMBERED_ITEM.match(line)):
            rows.append([at])
        elif at in paragraph:
            rows = []
        elif rows and _BULLET.match(line):
            rows[-1].append(at)
        elif line or not rows:
            break
    return [*rows[:-1], rows[-1][:1]] if len(rows) > 1 else []


def without_block_id(line: str) -> str:
    return _BLOCK_ID.sub("", line) if "^" in line else line


def block_id(lines: Sequence[str], last: int) -> str:
    """Obsidian's `^name`, which ends a block's last line or stands alone after it."""
    after = (line.strip("> ") for line in lines[last + 1 : last + 3])
    marks = map(_BLOCK_ID.search, (lines[last], *(line for line in after if line[:1] == "^")))
    return next((mark[1] for mark in marks if mark), "")
