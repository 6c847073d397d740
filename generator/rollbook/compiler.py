"""The way through the first stages: read, resolve, analyse."""

import gc
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from rollbook.analyse.checks import run_checks
from rollbook.analyse.checks.files import check_files
from rollbook.analyse.facts import Facts
from rollbook.model.problems import Problem, Problems, Refusal
from rollbook.model.project import Edition
from rollbook.read.project import ProjectReader
from rollbook.read.settings import content_folder
from rollbook.resolve.edition import for_players
from rollbook.resolve.project import resolve


class Faulty(Refusal):
    """The project has errors. The message shows every problem."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n\n".join([*map(str, problems), tally(problems)]))
        self.problems = problems


def tally(problems: list[Problem]) -> str:
    counts = Counter(problem.level for problem in problems)
    parts = [f"{count} {level}{'s' * (count > 1)}" for level, count in sorted(counts.items())]
    return " and ".join(parts) or "No problems"


@dataclass(frozen=True)
class Compiled:
    root: Path
    # Of the whole project, secrets included.
    facts: Facts
    problems: list[Problem]

    def sound(self) -> Facts:
        if any(problem.level == "error" for problem in self.problems):
            raise Faulty(self.problems)
        return self.facts

    def edition(self, edition: Edition) -> tuple[Facts, str]:
        """What may be published, and a sentence on what that leaves out."""
        facts = self.sound()
        if edition == "gm":
            return facts, "Game master's edition: secrets are included."
        with fewer_collections():
            project, left_out = for_players(facts.project)
        if not left_out:
            return facts, "Player edition: there is no game-master-only material to leave out."
        amounts = ", ".join(f"{n} {what if n > 1 else what[:-1]}" for what, n in left_out.items())
        return Facts(project), f"Player edition: left out game-master-only material ({amounts})."


@contextmanager
def fewer_collections() -> Iterator[None]:
    """Compiling makes many objects and little garbage, so looking for garbage is wasted time."""
    before = gc.get_threshold()
    gc.set_threshold(200_000, 50, 100)
    try:
        yield
    finally:
        gc.set_threshold(*before)


def compile_project(root: Path, reader: ProjectReader | None = None) -> Compiled:
    """Pass the same `reader` again to read only the files that changed."""
    problems = Problems()
    reader = reader or ProjectReader(root, content_folder(root))
    with fewer_collections():
        facts = Facts(resolve(reader.read(problems), problems))
        check_files(facts.project, root, problems)
        run_checks(facts, problems)
    return Compiled(root, facts, problems.in_order())
