"""Works out what an import changes. What would not pass the check is skipped, and the rest kept."""

from bisect import bisect_right

import yaml
from msgspec.structs import replace

from rollbook.grids.table import quoted
from rollbook.importers.draft import Draft, Page
from rollbook.importers.merge import claims, staging
from rollbook.importers.merge.book import Book
from rollbook.importers.merge.claims import Claim, OnClash
from rollbook.importers.merge.composer import compose
from rollbook.importers.merge.merger import Changes, Merger
from rollbook.problems import Problem, Refusal

_MOST_PROBLEMS = 10


def prepare(draft: Draft, book: Book, on_clash: OnClash) -> tuple[Changes, Draft]:
    """The changes, and the draft with all that there is to say about them."""
    found = claims.settle(draft, book, on_clash)
    if on_clash == "replace":
        found = [_anew(claim, book) for claim in found]
    sound = found
    while True:
        notes = replace(
            draft, guesses=[*draft.guesses], losses=[*draft.losses], faults=[*draft.faults]
        )
        composed = compose(sound, notes, book)
        if len(composed.items) < len(sound):
            draft.faults, sound = notes.faults, [item.claim for item in composed.items]
            continue
        changes = Merger(book, notes).merge(composed, found)
        if not changes.outcomes:
            raise Refusal("\n".join(dict.fromkeys(notes.faults)))
        problems = staging.new_problems(book.project, changes.files)
        errors = [problem for problem in problems if problem.level == "error"]
        if not errors:
            notes.guesses += [f"{problem.place}: {problem.message}" for problem in problems]
            return changes, notes
        faulty = _blame(errors, changes, book, draft)
        sound = [claim for claim in sound if (claim.kind, claim.id) not in faulty]


def _anew(claim: Claim, book: Book) -> Claim:
    gone = isinstance(claim.thing, Page) and not book.has(claim.kind, claim.id)
    return replace(claim, last=None) if gone else claim


def _blame(
    errors: list[Problem], changes: Changes, book: Book, draft: Draft
) -> set[tuple[str, str]]:
    """Skips the things in which the errors lie. Where none does, the whole import is at fault."""
    starts = _starts(changes, book)
    faulty = set()
    for error in errors:
        lines, owners = starts.get(error.place.source.path, ([0], [None]))
        if claim := owners[bisect_right(lines, error.place.line) - 1]:
            faulty.add((claim.kind, claim.id))
            name, hint = quoted(claim.thing.name), f"; {error.hint}" if error.hint else ""
            draft.skip(f"{claim.thing.place}: {name}: {error.message}{hint} [{error.code}]")
    if not faulty:
        shown = "\n\n".join(map(str, errors[:_MOST_PROBLEMS]))
        more = f"\n\nand {len(errors) - _MOST_PROBLEMS} more" if errors[_MOST_PROBLEMS:] else ""
        raise Refusal(f"the book would not pass `rollbook check`.\n\n{shown}{more}\n")
    return faulty


def _starts(changes: Changes, book: Book) -> dict[str, tuple[list[int], list[Claim | None]]]:
    """For each changed file, the lines at which its items start, and who wrote each."""
    owners = {(o.path, o.position): o.claim for o in changes.outcomes if o.change != "unchanged"}
    starts = {}
    for path in {path for path, _ in owners}:
        lines, found = [0], [owners.get((path, None))]
        document = None if found[0] else yaml.compose(changes.files[path], yaml.CBaseLoader)
        for section, items in document.value if document else ():
            for index, item in enumerate(items.value if items.id == "sequence" else ()):
                lines.append(item.start_mark.line)
                found.append(owners.get((path, (section.value, index))))
        starts[book.label(path)] = lines, found
    return starts
