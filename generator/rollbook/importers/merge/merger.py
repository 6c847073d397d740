"""Works imported entries and tables into the book's files, in memory."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from ruamel.yaml.comments import CommentedMap, CommentedSeq

from rollbook.importers.draft import Draft, name_from, quoted
from rollbook.importers.merge import yamlfile
from rollbook.importers.merge.book import Book, Known, lowered
from rollbook.importers.merge.composer import Item
from rollbook.importers.merge.reconcile import Reconciler
from rollbook.importers.merge.yamlfile import Mapping
from rollbook.lang.names import is_device, slug
from rollbook.model.things import FORMAT
from rollbook.problems import Refusal

RECORD = ".imported.json"
"""What earlier imports wrote, by file and id. It tells an author's edits from the source's."""


@dataclass
class Changes:
    files: dict[Path, str] = field(default_factory=dict)
    outcomes: list[tuple[str, Item, Path]] = field(default_factory=list)
    """`added`, `updated` or `unchanged`, for each item."""


class Merger:
    def __init__(self, book: Book, draft: Draft) -> None:
        self._book, self._draft = book, draft
        self._documents: dict[Path, CommentedMap] = {}
        self._touched: set[Path] = set()
        self._record = _read_record(book)

    def merge(self, items: list[Item], kinds: dict[str, Mapping]) -> Changes:
        changes = Changes()
        self._declare(kinds)
        last = {
            self._known(key): data for topic in self._record.values() for key, data in topic.items()
        }
        for item in items:
            if known := self._book.find(item.kind, item.id):
                changed = self._update(item, known, last.get(known, {}))
                changes.outcomes.append(("updated" if changed else "unchanged", item, known.path))
            else:
                changes.outcomes.append(("added", item, self._add(item)))
        for path in sorted(self._touched):
            changes.files[path] = yamlfile.dump(self._documents[path])
        self._remember(items)
        record = json.dumps(self._record, ensure_ascii=False, indent=1)
        changes.files[self._book.folder / RECORD] = record + "\n"
        return changes

    def _document(self, path: Path) -> CommentedMap:
        if path not in self._documents:
            text = self._book.texts.get(path, "")
            document = self._documents[path] = yamlfile.load(text, self._book.label(path))
            if not document and text.strip().startswith("#"):
                document.yaml_set_start_comment(text.strip())
        return self._documents[path]

    def _declare(self, kinds: dict[str, Mapping]) -> None:
        book = self._book
        document = self._document(book.settings_path)
        wanted = _as_mapping(yamlfile.plain(document))
        if not wanted:
            wanted["format"] = str(FORMAT)
            wanted["title"] = self._draft.title or name_from(book.folder.name)
        if self._draft.credits and "credits" not in book.settings:
            wanted["credits"] = self._draft.credits
        for kind, fields in kinds.items():
            declared = _child(_child(_child(wanted, "kinds"), kind), "fields")
            spelling = {slug(key): key for key in declared}
            declared |= {spelling.get(key, key): value for key, value in fields.items()}
        if wanted != yamlfile.plain(document):
            yamlfile.assign(document, wanted)
            self._touched.add(book.settings_path)

    def _update(self, item: Item, known: Known, last: Mapping) -> bool:
        node = self._document(known.path)[known.section][known.index]
        own = _as_mapping(yamlfile.plain(node))
        reconciler = Reconciler()
        merged = reconciler.item(last, own, item.data)
        keys = lowered(merged)
        if slug(str(keys.get("id") or keys.get("name"))) != item.id:
            merged["id"] = item.id
        place = f"{self._book.label(known.path)}: {quoted(known.target.name)}"
        self._draft.guesses += [
            f"{place}: the source replaces your {where}" for where in reconciler.replaced
        ]
        self._draft.losses += [
            f"{place}: the source's change to {where}, which you keep secret"
            for where in reconciler.withheld
        ]
        if merged != own:
            yamlfile.assign(node, merged)
            self._touched.add(known.path)
        return merged != own

    def _add(self, item: Item) -> Path:
        stem = _stem(item)
        same = (path for path in self._book.texts if path.name.casefold() == f"{stem}.yml")
        path = next(same, self._book.folder / f"{stem}.yml")
        document = self._document(path)
        section = next((key for key in document if slug(key) == item.kind), item.kind)
        if not isinstance(document.get(section), CommentedSeq):
            if document:
                document.yaml_set_comment_before_after_key(section, before="\n")
            document[section] = CommentedSeq()
        items = document[section]
        items.append(yamlfile.styled(item.data, "item"))
        if len(items) > 1:
            items.yaml_set_comment_before_after_key(len(items) - 1, before="\n")
        self._touched.add(path)
        return path

    def _known(self, key: str) -> Known | None:
        kind, _, item_id = key.partition("/")
        return self._book.find(kind, item_id)

    def _remember(self, items: list[Item]) -> None:
        imported = {self._book.find(item.kind, item.id) for item in items}
        stems = set(map(_stem, items))
        for stem, topic in self._record.items():
            for key in list(topic):
                known = self._known(key)
                if not known or known in imported:
                    del topic[key]
                elif stem in stems:
                    self._draft.guesses.append(
                        f"{self._book.label(known.path)}: {quoted(known.target.name)} "
                        "is no longer in the source, and stays"
                    )
        for item in items:
            self._record.setdefault(_stem(item), {})[f"{item.kind}/{item.id}"] = item.data


def _stem(item: Item) -> str:
    stem = slug(item.topic)[:60].strip("-") or "imported"
    return f"{stem}-imported" if stem == "book" or is_device(stem) else stem


def _as_mapping(value: "yamlfile.Value | None") -> Mapping:
    return value if isinstance(value, dict) else {}


def _child(parent: Mapping, key: str) -> Mapping:
    key = next((spelled for spelled in parent if slug(spelled) == key), key)
    child = parent[key] = _as_mapping(parent.get(key))
    return child


def _read_record(book: Book) -> dict[str, dict[str, Mapping]]:
    path = book.folder / RECORD
    try:
        record = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
        return {
            stem: {key: dict(data) for key, data in topic.items()} for stem, topic in record.items()
        }
    except (ValueError, AttributeError, TypeError) as error:
        raise Refusal(f"{book.label(path)} is damaged. Restore it or delete it.") from error
