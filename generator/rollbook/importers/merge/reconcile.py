"""A three-way merge of one entry or table: the last import, the author's file, and this import."""

from msgspec import Struct, field

from rollbook.importers.merge import secrets
from rollbook.importers.merge.book import is_true
from rollbook.importers.merge.heirs import heirs_of
from rollbook.importers.merge.yamlfile import Mapping, Value, texts_in
from rollbook.lang.markup import is_secret_passage, pieces
from rollbook.lang.names import slug
from rollbook.lang.ranges import parse_range
from rollbook.lang.scanner import scan
from rollbook.problems import Place, Problems, Source


class Reconciler(Struct):
    replaced: list[str] = field(default_factory=list)
    """Where the source's change replaced the author's."""
    withheld: list[str] = field(default_factory=list)
    """Where the source's change was not made, since it would give a secret away."""
    hidden: list[str] = field(default_factory=list)
    """Where the source's new words were made secret, since they may be the author's secret."""

    def item(self, last: Mapping, own: Mapping, new: Mapping) -> Mapping:
        spelling = {slug(key): key for key in own}
        last, new = ({spelling.get(k, k): v for k, v in side.items()} for side in (last, new))
        merged = self._mapping(last, own, new, "")
        gm = spelling.get("gm", "gm")
        if is_true(own.get(gm)) and not is_true(merged.get(gm)):
            self.withheld.append("gm")
            merged[gm] = own[gm]
        return merged

    def _value(
        self, last: "Value | None", own: "Value | None", new: "Value | None", where: str
    ) -> "Value | None":
        if new in (last, own):
            return own
        if isinstance(own, dict) and isinstance(new, dict):
            before = last if isinstance(last, dict) else {}
            if where.lower() == "rows":
                return self._rows(before, own, new)
            return self._mapping(before, own, new, where)
        if own == last:
            return new
        if isinstance(own, list) and isinstance(new, list) and isinstance(last, list):
            return self._list(last, own, new, where)
        if isinstance(own, dict) and "text" in own and isinstance(new, str):
            return {**own, "text": self._value(last, own["text"], new, where) or new}
        if _is_secret(own) and not _is_secret(new):
            self.withheld.append(where)
            return own
        if own is not None:
            self.replaced.append(where)
        return new

    def _mapping(self, last: Mapping, own: Mapping, new: Mapping, where: str) -> Mapping:
        keys = list(own)
        for before, key in zip([None, *new], new, strict=False):
            if key not in own:
                keys.insert(0 if before is None else keys.index(before) + 1, key)
        merged = {
            key: self._value(last.get(key), own.get(key), new.get(key), f"{where} {key}".strip())
            for key in keys
        }
        return {key: value for key, value in merged.items() if value is not None}

    def _rows(self, last: Mapping, own: Mapping, new: Mapping) -> Mapping:
        secret = _made_secret(last, own)
        heirs = heirs_of(secret, last, new)
        if last.keys() == new.keys() and all(key == was for key, was in heirs.items()):
            return self._mapping(last, own, new, "row")
        # The rows have moved, so each is known by what it said at the last import.
        moved = {repr(row): key for key, row in last.items() if key in own}
        merged: Mapping = {}
        followed = set()
        for key, row in new.items():
            was = heirs.get(key) or moved.get(repr(row), key)
            if key in heirs and heirs[key] not in own:
                merged[key] = self._hidden(row, f"row {key}", secrets.STAND_IN)
            elif was in secret and key not in heirs:
                merged[key] = row
            else:
                followed.add(was)
                kept = self._value(last.get(was), own.get(was), row, f"row {key}")
                merged[key] = row if kept is None else kept
        for key, row in own.items():
            if key not in followed and row != last.get(key) and parse_range(key):
                self.replaced.append(f"row {key}")
        return merged

    def _list(self, last: list[Value], own: list[Value], new: list[Value], where: str) -> Value:
        before, kept, now = ({repr(part) for part in side} for side in (last, own, new))
        added = {at: p for at, p in enumerate(own) if repr(p) not in before and repr(p) not in now}
        old, fresh = ({str(at): part for at, part in enumerate(side)} for side in (last, new))
        # Any item that the author has changed or removed may have become their secret.
        changed = [at for at, part in old.items() if repr(part) not in kept]
        heirs = heirs_of(changed if any(map(_is_secret, added.values())) else (), old, fresh)
        in_place = all(at == was for at, was in heirs.items())
        if in_place and where.startswith("row ") and len(last) == len(own) == len(new):
            cells = zip(last, own, new, strict=True)
            return [self._value(*three, where) or "-" for three in cells]
        merged = []
        for at, part in fresh.items():
            if repr(part) in kept or (at not in heirs and repr(part) not in before):
                merged.append(part)
            elif repr(part) not in before and heirs[at] and not _is_secret(part):
                self.withheld.append(where)
            elif repr(part) not in before:
                stand_in = secrets.STAND_IN if where.lower() == "rows" else ""
                merged.append(self._hidden(part, where, stand_in))
        for index, part in added.items():
            places = (int(at) for at, was in heirs.items() if was == str(index))
            merged.insert(next(places, index) if len(last) == len(own) else index, part)
        return merged

    def _hidden(self, value: Value, where: str, stand_in: str) -> Value:
        if _is_secret(value):
            return value
        self.hidden.append(where)
        if isinstance(value, str):
            return _passage(value, stand_in)
        if isinstance(value, list):
            return [_passage(cell, "" if at else stand_in) for at, cell in enumerate(value)]
        return {k: cell if k == "weight" else _passage(cell, stand_in) for k, cell in value.items()}


def _passage(cell: Value, stand_in: str) -> str:
    words = secrets.without_rolls(secrets.passage(" ".join(texts_in(cell))))
    return f"{stand_in} {words}".lstrip()


def _made_secret(last: Mapping, own: Mapping) -> list[str]:
    """The keys of the rows that the author has hidden, or may have under a range of their own."""
    changed = {key for key, row in own.items() if row != last.get(key) and _is_secret(row)}
    return [key for key in last if key in changed or (key not in own and changed - last.keys())]


def _is_secret(value: "Value | None") -> bool:
    """A marker that is misspelt or unclosed counts too."""
    faults = Problems()
    texts = [scan(text, Place(Source("", text), 0), faults) for text in texts_in(value or "")]
    return bool(faults.errors) or any(is_secret_passage(p) for t in texts for p in pieces(t))
