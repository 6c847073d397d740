"""Reads the cases of the spec, as README.md describes them."""

from pathlib import Path
from typing import NamedTuple

WORDS = ("prints", "as", "is", "odds", "chance", "range", "mean", "values", "error", "refused")


class Case(NamedTuple):
    place: str
    source: str
    says: dict[str, str]


def read_cases():
    cases = []
    for path in sorted(Path(__file__).parent.glob("*.txt")):
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            if line.startswith(" "):
                word, _, rest = line.strip().partition(" ")
                assert word in WORDS and word not in cases[-1].says, f"{path.name}:{number}"
                cases[-1].says[word] = rest.strip()
            elif line and not line.startswith("#"):
                cases.append(Case(f"{path.name}:{number}", line, {}))
    return cases
