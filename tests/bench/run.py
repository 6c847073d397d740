"""Runs Rollbook beside its peers and prints the ratios: `make bench`, or name some sections.

A section is a file in `sections/` with a function `run`.
"""

import sys
import time
from importlib import import_module
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))

from report import line

SECTIONS = sorted(file.stem for file in Path(__file__).with_name("sections").glob("*.py"))

if __name__ == "__main__":
    line("Measure", "Result", "Target")
    for name in sys.argv[1:] or SECTIONS:
        started = time.perf_counter()
        import_module(f"sections.{name}").run()
        print(f"({name} took {time.perf_counter() - started:.0f} s)\n")
