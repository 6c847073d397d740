"""Cold builds, beside the peers."""

from comparison import alone
from projects import book

BOOKS = (
    ("The five books", (0,), "2x, aim for 3x"),
    ("430 pages of CommonMark", (430, "commonmark"), "2x, aim for 3x"),
    ("1500 nested entries", (1500, "nested"), "4x"),
    ("3000 entries", (3000,), "6x, aim for 8x"),
)


def run():
    for name, which, target in BOOKS:
        alone(name, book(*which)[0], target)
