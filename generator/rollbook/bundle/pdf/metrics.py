"""How much room words take, near enough to lay out tables and to choose what may break."""

from math import ceil

from msgspec import Struct


class Metrics(Struct, frozen=True):
    """As the template gives them. Lengths are in points."""

    width: float
    height: float
    column: float
    columns: int
    size: float
    table_size: float
    # From one line to the next, as a share of the size.
    leading: float
    # What a cell adds to the width and to the height of its text.
    cell_width: float
    cell_height: float
    # Each character's width, as a share of the size.
    advances: dict[str, float]

    def ems(self, words: str) -> float:
        try:
            return sum(map(self.advances.__getitem__, words))
        except KeyError:
            return sum(self.advances.get(char, 0.6) for char in words)

    def lines(self, words: str, width: float, size: float) -> int:
        # A line is seldom filled to its end.
        return sum(
            1 if ems <= width / size else ceil(ems / max(width / size - 2, 1))
            for ems in map(self.ems, words.split("\n"))
        )

    def tall(self, words: str, width: float) -> float:
        """A paragraph, with the space after it."""
        return (self.lines(words, width, self.size) + 0.45) * self.size * self.leading
