"""The book that an import goes into, as it is on disk."""

import os.path
from pathlib import Path

import yaml
from msgspec import Struct
from msgspec.structs import replace

from rollbook.importers.merge import record
from rollbook.importers.merge.catalogue import Target
from rollbook.importers.merge.record import RECORD
from rollbook.importers.merge.yamlfile import Mapping, Value
from rollbook.lang.commonmark.dice_codes import Columns
from rollbook.lang.languages import every_answer
from rollbook.lang.names import slug
from rollbook.lang.notation import Notation
from rollbook.model.things import PAGE, PROCEDURE
from rollbook.problems import Refusal
from rollbook.read.files import files_under
from rollbook.read.paths import is_secret
from rollbook.read.project import DATA
from rollbook.read.settings import ProjectSettings


class Known(Struct, frozen=True):
    """An entry or table of the book, and where it is written."""

    target: Target
    path: Path
    section: str
    index: int


class Book:
    def __init__(
        self, project: ProjectSettings, book_id: str, extended_by: tuple[str, ...] = ()
    ) -> None:
        self.project, self.root = project, project.root
        self.folder = self.root / DATA / book_id
        self.chapters = project.content / book_id
        self.written = record.read(self.folder / RECORD, self.label(self.folder / RECORD))
        self.texts: dict[Path, str] = {}
        self.known: dict[tuple[str, str], Known] = {}
        self._former: dict[tuple[str, str], Known] = {}
        documents = {path: self._load(path) for path in files_under(self.folder, (".yml", ".yaml"))}
        paths = (self.folder / "book.yml", self.folder / "book.yaml")
        self.settings_path = next((path for path in paths if path in documents), paths[0])
        self.settings = lowered(documents.pop(self.settings_path, {}))
        self.notation = Notation.of(project.language, str(self.settings.get("language", "")))
        for path, document in documents.items():
            self._index(path, document)
        base, line = slug(str(self.settings.get("extends", ""))), (*extended_by, book_id)
        self.base = Book(project, base, line) if base and base not in line else None

    def find(self, kind: str, item_id: str) -> Known | None:
        return self.known.get((kind, item_id)) or self._former.get((kind, item_id))

    def has(self, kind: str, item_id: str) -> bool:
        return self.page(item_id).exists() if kind == PAGE else bool(self.find(kind, item_id))

    def page(self, page_id: str) -> Path:
        return self.chapters / f"{page_id}.md"

    def path_of(self, kind: str, item_id: str) -> Path:
        known = self.find(kind, item_id)
        return known.path if known else self.page(item_id)

    def target(self, kind: str, item_id: str) -> Target | None:
        known = self.find(kind, item_id)
        return known.target if known else None

    def targets(self) -> list[Target]:
        """What its text can name. Its own ids hide those of a book that it extends."""
        keys = {self.find(one.kind, one.id): one.keys for one in self.written}
        own = [
            replace(known.target, keys=keys.get(known, ()))
            for known in self.known.values()
            if known.target.kind != PROCEDURE
        ]
        ids = {target.id for target in own}
        return [*own, *(t for t in (self.base.targets() if self.base else ()) if t.id not in ids)]

    def borrows(self, kind: str) -> bool:
        """Whether the kind is one of a book that this one extends."""
        if self.base is None or kind in self._kinds:
            return False
        return kind in self.base._kinds or self.base.borrows(kind)

    def fields(self, kind: str) -> Mapping:
        if self.base and self.borrows(kind):
            return self.base.fields(kind)
        return lowered(lowered(self._kinds.get(kind)).get("fields"))

    @property
    def _kinds(self) -> Mapping:
        return lowered(self.settings.get("kinds"))

    def label(self, path: Path) -> str:
        return Path(os.path.relpath(path, self.root)).as_posix()

    def _load(self, path: Path) -> Mapping:
        try:
            self.texts[path] = path.read_text(encoding="utf-8-sig")
            document = yaml.load(self.texts[path], Loader=yaml.CBaseLoader)
        except (UnicodeError, yaml.YAMLError) as error:
            label = self.label(path)
            raise Refusal(f"{label} cannot be read; `rollbook check` shows why.") from error
        return document if isinstance(document, dict) else {}

    def _index(self, path: Path, document: Mapping) -> None:
        inner = path.relative_to(self.folder).as_posix()
        secret_file = is_secret(inner) or is_true(lowered(document).get("gm"))
        for section, items in document.items():
            for index, item in enumerate(items if isinstance(items, list) else ()):
                data = lowered(item)
                name, given = data.get("name"), data.get("id")
                if not isinstance(name, str):
                    continue
                own = slug(given if isinstance(given, str) else name)
                aliases = (*_words(data.get("aliases")), *_words(data.get("source")))
                gm = secret_file or is_true(data.get("gm"))
                target = Target(slug(section), own, name, gm, (), aliases, _columns(data))
                known = Known(target, path, section, index)
                self.known[slug(section), own] = known
                for former in _words(data.get("formerly")):
                    self._former[slug(section), slug(former)] = known


def lowered(value: "Value | None") -> Mapping:
    """Keys ignore letter case."""
    return {slug(key): part for key, part in value.items()} if isinstance(value, dict) else {}


def is_true(value: "Value | None") -> bool:
    return isinstance(value, str) and every_answer().get(value.lower(), False)


def _columns(data: Mapping) -> Columns:
    chooser = slug(str(data.get("column-by", "")))
    return Columns(tuple(_words(data.get("columns"))), chooser, "roll" in data)


def _words(value: "Value | None") -> list[str]:
    return [
        word for word in (value if isinstance(value, list) else [value]) if isinstance(word, str)
    ]
