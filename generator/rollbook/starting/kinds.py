"""The kinds that a book's pages evidently hold."""

import posixpath
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rollbook.lang.names import singular, slug
from rollbook.model.things import Chapter
from rollbook.problems import Problems
from rollbook.read.books import TAKEN_KINDS
from rollbook.read.notes import pages, statblocks
from rollbook.read.notes.kinds import STATBLOCKS, is_index
from rollbook.read.notes.note import Note

# Fewer things with the same bold words at the start of a line may be chance.
_FEWEST_WRITTEN = 5
# Sites sort and group any pages by these.
_TELL_NOTHING = {"tags", "category", "categories", "keywords", "weight", "summary", "type"}


class Evident(NamedTuple):
    id: str
    plural: str
    # What goes under `from`.
    places: list[str]


def evident_kinds(chapters: Sequence[Chapter]) -> list[Evident]:
    """Only public pages count, since a kind's name is public."""
    public = [chapter for chapter in chapters if not chapter.gm]
    fenced = {c for c in public if any(not f.in_secret for f in statblocks.fences(c, Problems()))}
    parts = [pages.whole(c) for c in public if c not in fenced and not is_index(c.path)]
    folders = dict(_folders("", list(filter(_is_about_one, parts))))
    sizes = Counter(posixpath.dirname(chapter.path) for chapter in public)
    folders = {f: notes for f, notes in folders.items() if 2 * len(notes) > sizes[f]}
    found = [(posixpath.basename(folder) or "Entries", [folder or "."]) for folder in folders]
    names = {_bare(note.name) for notes in folders.values() for note in notes}
    taken = {note.chapter for notes in folders.values() for note in notes}
    found += _files([c for c in public if c not in taken and c not in fenced], names)
    found += [("Stat blocks", [STATBLOCKS])] * bool(fenced)
    kinds: dict[str, Evident] = {}
    for title, places in found:
        plural = title.lstrip("0123456789._-# ") or title
        id = slug(singular(plural))
        while id in kinds or id in TAKEN_KINDS:
            id = f"{id}-entry".strip("-")
        kinds[id] = Evident(id, plural[:1].upper() + plural[1:], places)
    return list(kinds.values())


def _folders(folder: str, parts: Sequence[pages.Part]) -> Iterator[tuple[str, list[Note]]]:
    """A folder is one kind unless its sub-folders have far more in common, each among itself."""
    inner: dict[str, list[pages.Part]] = {}
    for part in parts:
        name, below, _ = part.chapter.path.removeprefix(f"{folder}/").partition("/")
        inner.setdefault(below and posixpath.join(folder, name), []).append(part)
    shared = _shared(notes := pages.notes_of(parts, set()), len(parts))
    own = [_shared(pages.notes_of(each, set()), len(each)) for each in inner.values()]
    is_one = all(len(each) < 2 * len(shared) for each in own) and (folder or inner.keys() == {""})
    if shared and is_one:
        yield folder, notes
    else:
        yield from (found for name in filter(None, inner) for found in _folders(name, inner[name]))


def _is_about_one(part: pages.Part) -> bool:
    """A page that gives the same values again and again describes several things."""
    counts = Counter(slug(label) for line in part.lines for label in line.values)
    return 2 * sum(count > 1 for count in counts.values()) <= len(counts)


def _files(chapters: Sequence[Chapter], names: set[str]) -> Iterator[tuple[str, list[str]]]:
    """Pages of one folder with the same values under their headings make one kind."""
    alike: dict[tuple[str, frozenset[str]], list[str]] = {}
    for chapter in (chapter for chapter in chapters if "**" in chapter.at.source.text):
        notes = pages.notes_of(parts := list(pages.by_heading(chapter, None)), set())
        is_copy = sum(_bare(note.name) in names for note in notes) > len(notes) / 2
        # The powers in a page about a class are no classes.
        is_list = (
            sum(len(p.span) for p in parts) > 0.8 * len(parts[0].flat.source) if parts else False
        )
        if (shared := _shared(notes, len(parts))) and is_list and not is_copy:
            folder = posixpath.dirname(chapter.path)
            like = (
                k for k in alike if k[0] == folder and 2 * len(k[1] & shared) > len(k[1] | shared)
            )
            alike.setdefault(next(like, (folder, shared)), []).append(chapter.path)
    for (folder, _), paths in alike.items():
        name = folder if folder and paths[1:] else posixpath.splitext(paths[0])[0]
        yield posixpath.basename(name), paths


def _is_speech(value: object) -> bool:
    """In an example of play, what looks like a label is the one who speaks."""
    return isinstance(value, str) and value.lstrip("_*").startswith(tuple('"“„«'))


def _bare(name: str) -> str:
    """`Acolyte (NPC)` is the `Acolyte` of another page."""
    return slug(name.partition("(")[0])


def _shared(notes: Sequence[Note], among: int) -> frozenset[str]:
    """The fields that most have, if they are enough to tell."""
    counts = Counter(
        slug(key) for note in notes for key, value in note.values.items() if not _is_speech(value)
    )
    most = frozenset(id for id, n in counts.items() if n >= max(2, among * 2 / 3)) - _TELL_NOTHING
    given = most - {id for note in notes for id in note.written}
    numeric = any(
        slug(key) in given and isinstance(value, str) and value.lstrip("+-d")[:1].isdigit()
        for note in notes
        for key, value in note.values.items()
    )
    is_told = numeric or len(given) > 1 or (len(most) > 1 and among >= _FEWEST_WRITTEN)
    return most if is_told else frozenset()
