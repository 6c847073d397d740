"""A three-way merge of one entry or table: the last import, the author's file, and this import."""

from difflib import SequenceMatcher

from msgspec import Struct, field

from rollbook.importers.merge.book import is_true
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
        if last.keys() == new.keys():
            return self._mapping(last, own, new, "row")
        # The ranges have moved, so a row is known by what it said at the last import.
        moved = {repr(row): key for key, row in last.items() if key in own}
        merged: Mapping = {}
        followed = set()
        for key, row in new.items():
            was = moved.get(repr(row), key)
            followed.add(was)
            kept = self._value(last.get(was), own.get(was), row, f"row {key}")
            merged[key] = row if kept is None else kept
        for key, row in own.items():
            if key not in followed and row != last.get(key) and parse_range(key):
                self.replaced.append(f"row {key}")
        return merged

    def _list(self, last: list[Value], own: list[Value], new: list[Value], where: str) -> Value:
        if where.startswith("row ") and len(last) == len(own) == len(new):
            cells = zip(last, own, new, strict=True)
            return [self._value(*three, where) or "-" for three in cells]
        before, kept, now = ({repr(part) for part in side} for side in (last, own, new))
        merged = [part for part in new if repr(part) in kept or repr(part) not in before]
        added = {at: p for at, p in enumerate(own) if repr(p) not in before and repr(p) not in now}
        if any(map(_is_secret, added.values())):
            # What takes the place of an item that the author has changed may be that secret.
            risky = _successors(last, new, before - kept) - before - kept
            self.withheld += [where] * bool(risky)
            merged = [part for part in merged if repr(part) not in risky]
        for at, part in added.items():
            merged.insert(at, part)
        return merged


def _successors(last: list[Value], new: list[Value], gone: set[str]) -> set[str]:
    """The public items that the source has put in the place of these. All go by their `repr`."""
    old, fresh = list(map(repr, last)), list(map(repr, new))
    return {
        repr(part)
        for change, start, end, first, stop in SequenceMatcher(None, old, fresh).get_opcodes()
        if change == "replace" and not gone.isdisjoint(old[start:end])
        for part in new[first:stop]
        if not _is_secret(part)
    }


def _is_secret(value: "Value | None") -> bool:
    """A marker that is misspelt or unclosed counts too."""
    faults = Problems()
    texts = [scan(text, Place(Source("", text), 0), faults) for text in texts_in(value or "")]
    return bool(faults.errors) or any(is_secret_passage(p) for t in texts for p in pieces(t))
