"""Turns a draft into the plain values of YAML, with ids, links, rolls and field types."""

from msgspec import Struct, field

from rollbook.grids.table import quoted
from rollbook.importers.draft import (
    Draft,
    Page,
    Table,
)
from rollbook.importers.merge import entries, tables
from rollbook.importers.merge.book import Book
from rollbook.importers.merge.catalogue import Catalogue, Target
from rollbook.importers.merge.claims import Claim
from rollbook.importers.merge.fields import Fields
from rollbook.importers.merge.yamlfile import Mapping
from rollbook.lang.commonmark.dice_codes import Columns
from rollbook.lang.names import slug
from rollbook.model.things import PAGE

_MOST_NAMED = 20


class Item(Struct, frozen=True):
    claim: Claim
    data: Mapping
    # The keys that it refers to, and the book does not have.
    lacks: tuple[str, ...]


class Composed(Struct):
    items: list[Item] = field(default_factory=list)
    # What book.yml is to say of each kind.
    kinds: dict[str, Mapping] = field(default_factory=dict)


def compose(claims: list[Claim], draft: Draft, book: Book) -> Composed:
    targets = [_target(claim, book) for claim in claims]
    imported = {(target.kind, target.id) for target in targets}
    others = [target for target in book.targets() if (target.kind, target.id) not in imported]
    catalogue = Catalogue([*(t for t in targets if t.kind != PAGE), *others], draft)
    writer, composed = Fields(catalogue, book.notation), Composed()
    values = [entries.values_of(claim, writer, book, draft) for claim in claims]
    declared = entries.declared_fields(claims, values, writer, book, draft)
    for claim, target, own in zip(claims, targets, values, strict=True):
        thing, known = claim.thing, len(catalogue.unlinked)
        data: Mapping = {"name": thing.name}
        if claim.id != slug(thing.name):
            data["id"] = claim.id
        if thing.gm:
            data["gm"] = "true"
        with draft.attempt():
            if isinstance(thing, Table):
                data |= tables.written(thing, target, catalogue, draft)
            elif isinstance(thing, Page):
                data["text"] = catalogue.render(thing.text, target, thing.place)
            else:
                data |= entries.written(thing, own, target, declared[claim.kind], writer)
            lacks = dict.fromkeys(reference.key for reference in catalogue.unlinked[known:])
            composed.items.append(Item(claim, data, tuple(lacks)))
    for kind, own_fields in declared.items():
        if not book.borrows(kind):
            name = None if book.fields(kind) else draft.kind_names.get(kind)
            composed.kinds[kind] = {**({"name": name} if name else {}), "fields": own_fields}
            listed = [key for key in map(slug, draft.listed.get(kind, ())) if key in own_fields]
            composed.kinds[kind] |= (
                {"columns": list(listed)} if listed and not book.fields(kind) else {}
            )
    _name_loose_ends(claims, catalogue, book, draft)
    return composed


def _target(claim: Claim, book: Book) -> Target:
    """The author may have given it another id since, or made it secret."""
    thing, known = claim.thing, book.target(claim.kind, claim.id)
    return Target(
        claim.kind,
        known.id if known else claim.id,
        thing.name,
        thing.gm or bool(known and known.gm),
        () if isinstance(thing, Page) else thing.keys,
        thing.aliases if isinstance(thing, Table) else (),
        Columns(thing.columns, slug(thing.column_by), bool(thing.roll))
        if isinstance(thing, Table)
        else Columns(),
    )


def _name_loose_ends(claims: list[Claim], catalogue: Catalogue, book: Book, draft: Draft) -> None:
    names = list(dict.fromkeys(quoted(r.shown) for r in catalogue.unlinked if r.shown))
    if names:
        more = f" and {len(names) - _MOST_NAMED} more" if names[_MOST_NAMED:] else ""
        shown = ", ".join(names[:_MOST_NAMED]) + more
        draft.losses.append(f"links to what is not in the book, kept as text: {shown}")
    again = {claim.thing.origin for claim in claims}
    waiting = {w.origin for w in book.written if any(map(catalogue.knows, w.lacks))} - again - {""}
    draft.guesses += [
        f"{origin} refers to what the book now has: import it again to link them"
        for origin in sorted(waiting)[:_MOST_NAMED]
    ]
