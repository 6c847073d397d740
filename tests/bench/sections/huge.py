"""The time and memory of 30,000 entries."""

from projects import book, cold
from report import line
from timing import megabytes


def run():
    time, memory = cold(30000), megabytes(book(30000)[0], "rollbook", "build")
    ratio = f"{time / cold(3000):.1f} ({time:.1f} s)"
    line("Cold build of 30000 entries, as times that of 3000", ratio, "at most 12")
    line("Memory at 30000 entries, MB", f"{memory:.0f}", "at most 1000")
