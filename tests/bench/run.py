"""Runs Rollbook beside its peers and prints the ratios: `make bench`, or name some sections.

A section is a file in `sections/` with a function `run`, and `-name` leaves it out. An argument
with a slash is a project's folder, whose cold build is timed on a copy.
"""

import sys
import time
from importlib import import_module
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))

from comparison import alone, with_tags
from projects import copy_of
from report import line

SECTIONS = sorted(file.stem for file in Path(__file__).with_name("sections").glob("*.py"))


def run(name):
    if "/" in name:
        folder = Path(name).resolve()
        alone(folder.name, root := copy_of(folder))
        with_tags(folder.name, root)
    else:
        import_module(f"sections.{name}").run()


if __name__ == "__main__":
    line("Measure", "Result", "Target")
    chosen = [name for name in sys.argv[1:] if not name.startswith("-")] or SECTIONS
    for name in (name for name in chosen if f"-{name}" not in sys.argv):
        started = time.perf_counter()
        run(name)
        print(f"({name} took {time.perf_counter() - started:.0f} s)\n")
