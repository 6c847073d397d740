"""Ten times as much."""

from projects import book, cold
from report import line
from timing import megabytes


def run():
    ratio = cold(30000) / cold(3000)
    line(
        "Cold build of 30000, as times that of 3000",
        f"{ratio:.1f} ({cold(30000):.1f} s)",
        "at most 12",
    )
    for entries, target in ((3000, ""), (30000, "at most 1000")):
        line(
            f"Memory at {entries}, MB",
            f"{megabytes(book(entries)[0], 'rollbook', 'build'):.0f}",
            target,
        )
