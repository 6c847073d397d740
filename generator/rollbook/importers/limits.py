"""How much one file may hold. docs/import.md states the same figures."""

from rollbook.problems import Refusal

FILE_BYTES = 10_000_000
UNPACKED_BYTES = 50_000_000
ALL_BYTES = 200_000_000
FILES = 20_000
ROWS = 20_000
# A spreadsheet that was formatted to its last row saves a million empty lines.
LINES = 1_100_000
JSON_OBJECTS = 200_000
NESTING = 50
COLUMNS = 200
FIELDS = 2_000
CELLS = 200_000
CELL_CHARACTERS = 20_000
TEXT_CHARACTERS = 200_000


def at_most(limit: int, count: int, what: str, place: str) -> None:
    if count > limit:
        raise Refusal(f"{place}: more than {limit:,} {what}, which is the limit. Split it up.")
