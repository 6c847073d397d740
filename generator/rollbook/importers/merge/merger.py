"""Works imported entries and tables into the book's files, in memory."""

from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from rollbook.grids.table import quoted
from rollbook.importers.draft import PICTURES, Draft, Entry, Page, Table, name_from
from rollbook.importers.merge import chapters, record, yamlfile
from rollbook.importers.merge.book import Book, Known, lowered
from rollbook.importers.merge.claims import Claim, file_stem
from rollbook.importers.merge.composer import Composed, Item
from rollbook.importers.merge.reconcile import Reconciler
from rollbook.importers.merge.record import RECORD, Written
from rollbook.importers.merge.yamlfile import Mapping
from rollbook.lang.names import slug
from rollbook.model.things import FORMAT, PAGE


class Outcome(Struct, frozen=True):
    claim: Claim
    # `added`, `updated` or `unchanged`.
    change: str
    path: Path
    # Where in a YAML file it is: under which key, and as which item.
    position: tuple[str, int] | None = None


class Changes(Struct):
    files: dict[Path, str | bytes] = field(default_factory=dict)
    outcomes: list[Outcome] = field(default_factory=list)


class Merger:
    def __init__(self, book: Book, draft: Draft) -> None:
        self._book, self._draft = book, draft
        self._documents: dict[Path, CommentedMap] = {}
        self._touched: set[Path] = set()
        self._by_name = {path.name.casefold(): path for path in reversed(book.texts)}
        self._changes = Changes()

    def merge(self, composed: Composed, claims: list[Claim]) -> Changes:
        """`claims` are all that the sources hold, also what is skipped."""
        written = []
        for item in composed.items:
            with self._draft.attempt():
                written.append(self._write(item))
        self._declare(composed.kinds)
        for path in sorted(self._touched):
            self._changes.files[path] = yamlfile.dump(self._documents[path])
        self._changes.files[self._book.folder / RECORD] = record.dump(self._record(written, claims))
        return self._changes

    def _write(self, item: Item) -> Written:
        claim, thing = item.claim, item.claim.thing
        written = Written(
            claim.kind, claim.id, claim.wanted, item.data, thing.origin, lacks=item.lacks
        )
        if isinstance(thing, Page):
            return replace(written, data=self._write_page(item, thing))
        known = self._book.find(claim.kind, claim.id)
        outcome = self._update(item, known) if known else self._add(item, thing)
        self._changes.outcomes.append(outcome)
        if isinstance(thing, Entry) and thing.picture:
            self._changes.files[outcome.path.parent / PICTURES / thing.picture.name] = (
                thing.picture.data
            )
        return replace(written, keys=thing.keys)

    def _write_page(self, item: Item, page: Page) -> Mapping:
        path, text = self._book.page(item.claim.id), chapters.source(page, str(item.data["text"]))
        change = chapters.change(item.claim, text, self._book)
        self._changes.outcomes.append(Outcome(item.claim, change, path))
        if change != "unchanged":
            self._changes.files[path] = text
            for picture in page.pictures:
                self._changes.files[path.parent / PICTURES / picture.name] = picture.data
        return {"name": page.name, "digest": chapters.digest(text)}

    def _document(self, path: Path) -> CommentedMap:
        if path not in self._documents:
            text = self._book.texts.get(path, "")
            document = self._documents[path] = yamlfile.load(text, self._book.label(path))
            if not document and text.strip().startswith("#"):
                document.yaml_set_start_comment(text.strip())
        return self._documents[path]

    def _declare(self, kinds: dict[str, Mapping]) -> None:
        book, about = self._book, self._draft.about
        document = self._document(book.settings_path)
        wanted = _as_mapping(yamlfile.plain(document))
        if not wanted:
            wanted["format"] = str(FORMAT)
            wanted["title"] = about.get("title") or name_from(book.folder.name)
        if about.get("credits") and "credits" not in book.settings:
            wanted["credits"] = about["credits"]
        for kind, settings in kinds.items():
            own = _child(_child(wanted, "kinds"), kind)
            declared = _child(own, "fields")
            spelling = {slug(key): key for key in declared}
            fields = _as_mapping(settings["fields"])
            declared |= {spelling.get(key, key): value for key, value in fields.items()}
            own |= {key: value for key, value in settings.items() if key not in lowered(own)}
        outcomes = self._changes.outcomes
        if pages := [o.path.stem for o in outcomes if not o.position and o.change == "added"]:
            key = next((key for key in wanted if slug(key) == "chapters"), "chapters")
            listed = list(filter(None, yamlfile.texts_in(wanted.get(key, []))))
            wanted[key] = list(dict.fromkeys([*listed, *pages]))
        if wanted != yamlfile.plain(document):
            yamlfile.assign(document, wanted)
            self._touched.add(book.settings_path)

    def _update(self, item: Item, known: Known) -> Outcome:
        claim = item.claim
        node = self._document(known.path)[known.section][known.index]
        own = _as_mapping(yamlfile.plain(node))
        reconciler = Reconciler()
        merged = reconciler.item(claim.last.data if claim.last else {}, own, item.data)
        keys = lowered(merged)
        if slug(str(keys.get("id") or keys.get("name"))) != known.target.id:
            merged["id"] = known.target.id
        place = f"{self._book.label(known.path)}: {quoted(known.target.name)}"
        self._draft.guesses += [
            f"{place}: the source replaces your {where}" for where in reconciler.replaced
        ]
        self._draft.guesses += [
            f"{place}: new words in {where} may be your secret, reworded, so they are secret too"
            for where in dict.fromkeys(reconciler.hidden)
        ]
        self._draft.losses += [
            f"{place}: the source's change to {where}, which you keep secret"
            for where in reconciler.withheld
        ]
        if merged != own:
            yamlfile.assign(node, merged)
            self._touched.add(known.path)
        change = "unchanged" if merged == own else "updated"
        return Outcome(claim, change, known.path, (known.section, known.index))

    def _add(self, item: Item, thing: Table | Entry) -> Outcome:
        name, kind = f"{file_stem(thing)}.yml", item.claim.kind
        path = self._by_name.get(name, self._book.folder / name)
        document = self._document(path)
        section = next((key for key in document if slug(key) == kind), kind)
        if not isinstance(document.get(section), CommentedSeq):
            if document:
                document.yaml_set_comment_before_after_key(section, before="\n")
            document[section] = CommentedSeq()
        items = document[section]
        items.append(yamlfile.styled(item.data, "item"))
        if len(items) > 1:
            items.yaml_set_comment_before_after_key(len(items) - 1, before="\n")
        self._touched.add(path)
        return Outcome(item.claim, "added", path, (section, len(items) - 1))

    def _record(self, written: list[Written], claims: list[Claim]) -> list[Written]:
        book, record = self._book, {(one.kind, one.id): one for one in self._book.written}
        origins = {claim.thing.origin for claim in claims} - {""}
        present = {(claim.kind, claim.id) for claim in claims}
        for key, one in list(record.items()):
            if key not in present and not book.has(*key):
                # A chapter that the author has moved must not come back.
                if one.kind != PAGE:
                    del record[key]
            elif key not in present and one.origin in origins:
                self._draft.guesses.append(
                    f"{book.label(book.path_of(*key))}: {quoted(one.data.get('name', one.id))} "
                    "is no longer in the source, and stays"
                )
        return list((record | {(one.kind, one.id): one for one in written}).values())


def _as_mapping(value: "yamlfile.Value | None") -> Mapping:
    return value if isinstance(value, dict) else {}


def _child(parent: Mapping, key: str) -> Mapping:
    key = next((spelled for spelled in parent if slug(spelled) == key), key)
    child = parent[key] = _as_mapping(parent.get(key))
    return child
