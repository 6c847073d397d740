"""What a source keeps from players: by a folder, a title, a key, or the markers of a page."""

import posixpath
import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from rollbook import problems
from rollbook.grids.table import quoted
from rollbook.importers.draft import Draft, Entry, Page, Source, Table, Thing
from rollbook.lang.lines import Numbered
from rollbook.lang.scanner import prepare, secret_lines
from rollbook.lang.secret_boxes import names_secret
from rollbook.problems import Place, Problems, Refusal
from rollbook.read import front_matter
from rollbook.read.paths import is_named_secret
from rollbook.read.paths import is_secret as in_secret_folder

_Thing = TypeVar("_Thing", Table, Entry, Page)
_LABEL = re.compile(
    r"[(\[]([^()\[\]]{2,30})[)\]]|\b((?:gm|dm|game master)\W(?:only|notes))\b", re.I
)
_BRACED = re.compile(r"\{[^{}]*\}")
_PASSAGE_LINE = re.compile(r"[ >]*:::.*")


def is_secret_title(title: str) -> bool:
    """`Plots (GM only)` and `GM notes` say who may read. `Secrets` may be a table for anyone."""
    labels = [first or second for first, second in _LABEL.findall(title)]
    return any(map(names_secret, labels)) or (names_secret(title) and "secret" not in title.lower())


def without_label(title: str) -> str:
    """What it was called before it was made secret."""
    return _LABEL.sub(lambda label: "" if is_secret_title(label[0]) else label[0], title)


def adopt(part: Draft, source: Source, draft: Draft) -> None:
    """Adds what was read from one source, as that source's and as secret as it is."""

    folder = posixpath.dirname(source.origin)
    by_folder = in_secret_folder(source.origin) or is_named_secret(folder)

    def own(thing: _Thing) -> _Thing:
        said = next((t for t in (*_titles(thing), source.title) if is_secret_title(t)), "")
        if by_folder and not thing.gm:
            draft.guesses.append(f"{source.label}: it lies in a gm folder, so it is secret")
        elif said and not thing.gm:
            draft.guesses.append(f"{source.label}: {quoted(said)} is taken as secret")
        gm = thing.gm or bool(said) or by_folder
        return replace(thing, origin=source.origin, gm=gm)

    tables, pages = list(map(own, part.tables)), list(map(own, part.pages))
    draft.tables += tables
    draft.entries += map(own, part.entries)
    draft.pages += pages
    if not all(table.gm for table in tables) or not all(page.gm for page in pages):
        draft.about = part.about | draft.about


def _titles(thing: Thing) -> tuple[str, ...]:
    if isinstance(thing, Table):
        return thing.topic, thing.name, *thing.aliases
    return (thing.name if isinstance(thing, Page) else thing.topic,)


def read_page(
    text: str, source: Source, draft: Draft, read: Callable[[str, Source, Draft], None]
) -> None:
    """Reads text as players have it and as the game master has it. What differs is secret."""
    found = Problems()
    typed = problems.Source(source.label, text)
    matter = front_matter.split(typed, found, _folder_marks(source), foreign=True)
    page = prepare(matter.body, matter.at, found, "commonmark")
    lines = page.text.split("\n")
    # A row that is just `{gm: …}` stays in its list, and keeps its marker.
    secret = {n for n in secret_lines(page, matter.at, found) if not _BRACED.fullmatch(lines[n])}
    _refuse_faulty_markers(found)
    whole, public = Draft(), Draft()
    read(_lines(page, matter.at.line, set()), source, whole)
    if secret:
        read(_lines(page, matter.at.line, secret), source, public)
    known = {_identity(thing): thing for thing in (public if secret else whole).things}
    for thing in whole.things:
        shown = known.pop(_identity(thing), None)
        if matter.gm or matter.draft or not shown:
            draft.guesses.append(f"{thing.place}: {quoted(thing.name)} is marked as secret")
            shown = replace(thing, gm=True)
        if isinstance(shown, Table):
            draft.tables.append(shown)
        elif isinstance(shown, Entry):
            draft.entries.append(shown)
    broken = [source.label for fault in public.faults if fault not in whole.faults]
    if (parted := [thing.place for thing in known.values()] + broken) and not (
        matter.gm or matter.draft
    ):
        raise Refusal(
            f"{parted[0]}: a secret passage holds only a part of this. "
            "Put all of it inside the passage, or write {gm: …} in its rows."
        )
    draft.guesses += whole.guesses
    draft.losses += whole.losses
    draft.faults += whole.faults


def unmarked(markdown: str, place: str) -> str:
    """A value without its comments, and with its secret boxes as passages."""
    if not re.search(r"<!--|\[!|!!!|\?\?\?", markdown):
        return markdown
    found = Problems()
    page = prepare(markdown, Place(problems.Source(place, markdown), 0), found, "mkdocs")
    _refuse_faulty_markers(found)
    return page.text


def _refuse_faulty_markers(found: Problems) -> None:
    for error in found.errors:
        if re.search("secret|passage|comment|duplicate|wrong-type|yaml|quotes", error.code):
            raise Refusal(f"{error.place}: {error.message}; {error.hint}".rstrip("; "))


def _folder_marks(source: Source) -> dict[str, str]:
    """What the `.meta.yml` files above it say, up to the folder that it shares with the project."""
    marks: dict[str, str] = {}
    found = Problems()
    for folder in reversed(Path(source.origin).parents if source.origin else ()):
        if (path := folder / ".meta.yml").is_file():
            text = path.read_text("utf-8-sig", "replace")
            marks |= front_matter.folder_marks(problems.Source(str(path), text), found)
    _refuse_faulty_markers(found)
    return marks


def _lines(page: Numbered, above: int, without: set[int]) -> str:
    """Each line where it stood in the file, and no line of a passage's own."""
    lines: list[str] = [""] * above
    for index, (line, number) in enumerate(zip(page.text.split("\n"), page.numbers, strict=True)):
        lines += [""] * (above + number - len(lines))
        lines.append("" if index in without or _PASSAGE_LINE.fullmatch(line) else line)
    return "\n".join(lines)


def _identity(thing: Thing) -> object:
    """Its name may come from a secret heading, or from being alone in the file."""
    if isinstance(thing, Table):
        return thing.place, tuple(row.cells for row in thing.rows)
    return thing.place, thing.name
