"""Gives each imported thing its id. It takes the place only of what its own source wrote."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import count
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rollbook.grids.table import quoted
from rollbook.importers.draft import Draft, Entry, Page, Table, Thing, words_of
from rollbook.importers.merge.book import Book
from rollbook.importers.merge.record import Written
from rollbook.importers.merge.yamlfile import texts_in
from rollbook.importers.secrecy import without_label
from rollbook.lang.expression import Name
from rollbook.lang.grammar import parse
from rollbook.lang.names import is_device, singular, slug
from rollbook.lang.prose_dice import read_dice
from rollbook.model.things import PAGE, PROCEDURE, TABLE
from rollbook.problems import Mistake, Refusal

OnClash = Literal["refuse", "replace", "add"]
_NO_KINDS = frozenset({TABLE, PROCEDURE, PAGE, "book", "gm"})
_MOST_NAMED = 10


class Claim(Struct, frozen=True):
    thing: Thing
    kind: str
    wanted: str
    id: str = ""
    # What an earlier import wrote in its place.
    last: Written | None = None


def settle(draft: Draft, book: Book, on_clash: OnClash) -> list[Claim]:
    claims = [_wanted(thing) for thing in draft.things]
    known = _own_writings(claims, book)
    claims = _following(_made_secret(claims, known, book), known)
    taken = {(claim.kind, claim.id) for claim in claims if claim.id}
    others: dict[tuple[str, str], list[Written]] = defaultdict(list)
    for written in book.written:
        others[written.kind, written.wanted].append(written)
    numbers: dict[tuple[str, str], Iterator[int]] = defaultdict(lambda: count(2))
    clashes = []
    for index, claim in enumerate(claims):
        if claim.id:
            continue
        key, own, last = (claim.kind, claim.wanted), claim.wanted, None
        rivals = [w for w in others[key] if (w.kind, w.id) not in taken and book.has(w.kind, w.id)]
        clash = bool(rivals) or (key not in taken and book.has(*key))
        if clash and on_clash == "refuse":
            clashes.append(_clash(claim, rivals, book))
        elif clash and on_clash == "replace":
            last = max(rivals, key=lambda rival: _likeness(claim, rival, book), default=None)
            own = last.id if last else own
        else:
            while (claim.kind, own) in taken or book.has(claim.kind, own):
                own = f"{claim.wanted}-{next(numbers[key])}"
            if own != claim.wanted and slug(claim.thing.name):
                name = quoted(claim.thing.name)
                draft.guesses.append(f"{claim.thing.place}: another {name} gets the id {own}")
        taken.add((claim.kind, own))
        claims[index] = replace(claim, id=own, last=last)
    if clashes:
        more = [f"and {len(clashes) - _MOST_NAMED} more"] if clashes[_MOST_NAMED:] else []
        advice = (
            "Give --replace if it is the same material, as from a moved file, or --add for both."
        )
        raise Refusal("\n".join([*clashes[:_MOST_NAMED], *more, advice]))
    return claims


def file_stem(thing: Table | Entry) -> str:
    """Of the YAML file that a new thing goes to."""
    stem = slug(thing.topic)[:60].strip("-") or "imported"
    return f"{stem}-imported" if stem == "book" or is_device(stem) else stem


def _wanted(thing: Thing) -> Claim:
    if isinstance(thing, Page):
        own = _usable(slug(thing.name)[:60], PAGE)
        return Claim(thing, PAGE, f"{PAGE}-{own}" if own in ("index", "readme") else own)
    kind = thing.kind if isinstance(thing, Entry) else TABLE
    if isinstance(thing, Entry) and kind in _NO_KINDS:
        kind = f"{kind}-entry"
    return Claim(thing, kind, _usable(thing.id or slug(thing.name), kind))


def _usable(word: str, kind: str) -> str:
    """An id must not read as dice, and a table's must read as a name between braces."""
    word = word.encode()[:120].decode(errors="ignore").strip("-") or kind
    if is_device(word) or read_dice(word.partition("-")[0]):
        return f"{kind}-{word}"
    try:
        return word if isinstance(parse(word), Name) else f"{kind}-{word}"
    except Mistake:
        return f"{kind}-{word}" if kind == TABLE and re.match(r"[\da-z]", word) else word


def _own_writings(claims: list[Claim], book: Book) -> list[Written]:
    """With an origin also where format 1 kept none, if the file's name and content tell it."""
    by_topic: dict[str, dict[str, list[Claim]]] = defaultdict(lambda: defaultdict(list))
    for claim in claims:
        if claim.thing.origin and not isinstance(claim.thing, Page):
            by_topic[file_stem(claim.thing)][claim.thing.origin].append(claim)
    old: dict[str, list[Written]] = defaultdict(list)
    for written in book.written:
        old[written.topic].append(written)
    own = [written for written in book.written if written.origin]
    for topic, sources in by_topic.items():
        before = set().union(*map(_recorded_words, old[topic]))
        shared = {
            origin: before & set().union(*map(_words, found)) for origin, found in sources.items()
        }
        origin = max(shared, key=lambda origin: len(shared[origin]))
        own += [replace(written, origin=origin) for written in old[topic] if shared[origin]]
    return own


def _made_secret(claims: list[Claim], own: list[Written], book: Book) -> list[Claim]:
    """What is renamed to `Plots (GM only)` takes its old place, or that would stay public."""
    present = {(claim.thing.origin, claim.kind, claim.wanted) for claim in claims}
    origins = {claim.thing.origin for claim in claims}
    lost = [
        written
        for written in (own if any(claim.thing.gm for claim in claims) else ())
        if (written.origin, written.kind, written.wanted) not in present
        and (written.origin in origins or _is_gone(written, book))
        and book.has(written.kind, written.id)
    ]
    known = {(written.origin, written.kind, written.wanted) for written in own}
    named = {(_sort(w.kind), _bare(str(w.data.get("name", "")))): w for w in lost}
    texts = [(w, _former_words(w, book)) for w in lost if _sort(w.kind)]

    def former(claim: Claim) -> Claim:
        if not claim.thing.gm or (claim.thing.origin, claim.kind, claim.wanted) in known:
            return claim
        words = _words(claim) if texts else set()
        alike = (w for w, old in texts if w.kind == claim.kind and _are_alike(words, old))
        was = named.get((_sort(claim.kind), _bare(claim.thing.name))) or next(alike, None)
        if was and (was.origin == claim.thing.origin or was.kind == singular(_bare(claim.kind))):
            return replace(claim, kind=was.kind, wanted=was.wanted)
        return claim

    return list(map(former, claims))


def _sort(kind: str) -> str:
    """An entry's kind is named after its sheet, and so changes with it."""
    return kind if kind in (TABLE, PAGE) else ""


def _bare(name: str) -> str:
    return slug(without_label(name))


def _are_alike(one: set[str], other: set[str]) -> bool:
    return 2 * len(one & other) > len(one | other)


def _following(claims: list[Claim], own: list[Written]) -> list[Claim]:
    """Several things of one name in one source follow those of the last import in order."""
    waiting: dict[tuple[str, str, str], deque[Written]] = defaultdict(deque)
    for written in own:
        waiting[written.origin, written.kind, written.wanted].append(written)
    followed = []
    for claim in claims:
        earlier = waiting[claim.thing.origin, claim.kind, claim.wanted]
        last = earlier.popleft() if earlier else None
        followed.append(replace(claim, id=last.id, last=last) if last else claim)
    return followed


def _likeness(claim: Claim, rival: Written, book: Book) -> tuple[int, bool]:
    return len(_words(claim) & _former_words(rival, book)), _is_gone(rival, book)


def _is_gone(written: Written, book: Book) -> bool:
    return not written.origin or not (book.root / written.origin).exists()


def _words(claim: Claim) -> set[str]:
    """A table is known by its results, a chapter by its words, and an entry by its name."""
    if isinstance(claim.thing, Page):
        return set(slug(words_of(claim.thing.text)).split("-"))
    if isinstance(claim.thing, Entry):
        return {slug(claim.thing.name)}
    return {slug(words_of(cell)) for row in claim.thing.rows for cell in row.cells} - {""}


def _former_words(written: Written, book: Book) -> set[str]:
    if written.kind == PAGE:
        return set(slug(book.page(written.id).read_text("utf-8-sig", "replace")).split("-"))
    return _recorded_words(written)


def _recorded_words(written: Written) -> set[str]:
    return set(map(slug, texts_in(written.data.get("rows") or written.data.get("name", ""))))


def _clash(claim: Claim, rivals: list[Written], book: Book) -> str:
    rival = rivals[0] if rivals else None
    if rival is None:
        whose = "which no import is known to have written"
    else:
        whose = f"from {rival.origin or ('an earlier import' if rival.topic else 'pasted text')}"
    where = book.label(book.path_of(claim.kind, rival.id if rival else claim.wanted))
    return f"{claim.thing.place}: {where} already has {quoted(claim.thing.name)}, {whose}."
