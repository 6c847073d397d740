"""The way through the first stages: read, resolve, analyse."""

import gc
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from msgspec import Struct, field

from rollbook.analyse.checks import run_checks
from rollbook.analyse.checks.files import check_files
from rollbook.analyse.facts import Facts
from rollbook.analyse.needs import books_needed
from rollbook.model.project import Edition, Project
from rollbook.model.things import Chapter
from rollbook.problems import Problem, Problems, Refusal
from rollbook.read.echoes import without_echoes
from rollbook.read.paths import is_secret
from rollbook.read.project import DATA, ProjectReader
from rollbook.read.settings import CONFIG, ProjectSettings
from rollbook.render.folder import paths_in
from rollbook.resolve.edition import for_players, with_books, without
from rollbook.resolve.foreign.things import ForeignLinks
from rollbook.resolve.printed import with_portable_cells
from rollbook.resolve.project import resolve
from rollbook.resolve.reuse import Reuse
from rollbook.sharing import forking


class Faulty(Refusal):
    """The project has errors. The message shows every problem."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n\n".join([*map(str, problems), tally(problems)]))
        self.problems = problems


def tally(problems: list[Problem]) -> str:
    counts = Counter(problem.level for problem in problems)
    parts = [f"{count} {level}{'s' * (count > 1)}" for level, count in sorted(counts.items())]
    return " and ".join(parts) or "No problems"


class Compiled(Struct, frozen=True, dict=True):
    settings: ProjectSettings
    # Of the whole project, secrets included.
    facts: Facts
    problems: list[Problem]
    # Every file of the content but hidden ones, by its path among the site's sources.
    files: Mapping[str, Path] = field(default_factory=dict)
    # If given, editions hold only this book and those that it needs.
    book: str = ""

    @property
    def root(self) -> Path:
        return self.settings.root

    def sound(self) -> Facts:
        if any(problem.level == "error" for problem in self.problems):
            raise Faulty(self.problems)
        return self.facts

    def edition(self, edition: Edition) -> tuple[Facts, str]:
        """What may be published, and a sentence on what that leaves out."""
        whole, project = self.sound(), self.readable(edition)
        if withheld := [c.key for c in project.every(Chapter) if self.settings.withholds(c.path)]:
            with fewer_collections():
                project = without(project, withheld)
        facts = whole if project is whole.project else Facts(project, whole)
        if self.book:
            facts = Facts(with_books(facts.project, books_needed(facts, self.book)))
        return facts, self._left_out(edition)

    def readable(self, edition: Edition) -> Project:
        """All that is no secret to its readers, with the pages that MkDocs withholds."""
        cut = edition == "player" and self._for_players[1]
        return self._for_players[0] if cut else self.facts.project

    @cached_property
    def secrets(self) -> Counter[str]:
        """How much is for the game master only, as against merely unpublished."""
        found = self._for_players[1].copy()
        del found["drafts"]
        paths = (*self.files, *paths_in(self.root / DATA))
        return found + Counter({"files in gm folders": sum(map(is_secret, paths))})

    @cached_property
    def _for_players(self) -> tuple[Project, Counter[str]]:
        with fewer_collections():
            return for_players(self.facts.project)

    def _left_out(self, edition: Edition) -> str:
        if edition == "gm":
            return "Game master's edition: secrets are included."
        if not (left_out := self._for_players[1]):
            return "Player edition: there is no game-master-only material to leave out."
        amounts = ", ".join(f"{n} {what if n > 1 else what[:-1]}" for what, n in left_out.items())
        return f"Player edition: left out game-master-only material ({amounts})."


@contextmanager
def fewer_collections() -> Iterator[None]:
    """Compiling makes many objects and little garbage, so looking for garbage is wasted time."""
    before = gc.get_threshold()
    gc.set_threshold(max(before[0], 200_000), 50, 100)
    try:
        yield
    finally:
        gc.set_threshold(*before)


class Compiler:
    """Compiles a project, and on later calls redoes only what changed files touch."""

    def __init__(self, settings: ProjectSettings) -> None:
        root = settings.root
        if not settings.files and not (root / DATA).is_dir():
            raise Refusal(
                f"this folder has no {CONFIG}: go to a project, or make one with `rollbook new`"
            )
        self.settings, self._reuse = settings, Reuse()
        self._foreign = ForeignLinks()
        self._reader = ProjectReader(
            root, settings.content, settings.folders, settings.language, settings.locales
        )

    def compile(self, again: bool = True) -> Compiled:
        """`again` says whether a later call may come."""
        problems = Problems()
        with fewer_collections():
            read = self._reader.read(problems)
            linked = self._foreign.follow(read, self._reader.files, problems)
            facts = Facts(
                with_portable_cells(resolve(linked, problems, self._reuse if again else None))
            )
            check_files(facts.project, self.settings.root, problems)
            run_checks(facts, problems)
        shown = without_echoes(problems.in_order(), self._reader.unread, read)
        return Compiled(self.settings, facts, shown, self._reader.files)


def compile_project(
    settings: ProjectSettings, fork: bool = False, meanwhile: Callable[[], object] = tuple
) -> Compiled:
    """With `fork`, a large project is read on all cores, of which one first does `meanwhile`."""
    with forking(fork, meanwhile):
        return Compiler(settings).compile(again=False)
