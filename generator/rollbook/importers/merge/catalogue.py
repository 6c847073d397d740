"""Everything that the book will hold after the import, to turn names into links and rolls."""

import re
from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from rollbook.grids.table import quoted
from rollbook.importers.draft import Draft, Markup, Reference, Text, keys_of
from rollbook.importers.merge import secrets
from rollbook.lang.commonmark.dice_codes import Columns, call_of
from rollbook.lang.markup import escape
from rollbook.lang.names import slug
from rollbook.lang.prose_dice import find_dice, read_dice

# In plain text these are Rollbook's markup on purpose, provided that the names exist.
_MEANT = re.compile(
    r"(?<!\{)\{(?P<roll>[^{}\n]{1,100})\}"
    r"|\[\[(?P<link>[^\[\]\n|]{1,100})(?:\|(?P<label>[^\[\]\n]{1,100}))?\]\]"
)


class Target(Struct, frozen=True):
    kind: str
    id: str
    name: str
    gm: bool = False
    keys: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    columns: Columns = Columns()


class Catalogue:
    def __init__(self, targets: Iterable[Target], draft: Draft) -> None:
        self._draft = draft
        self.unlinked: list[Reference] = []
        self._keys: dict[str, Target] = {}
        self._names: dict[str, list[Target]] = defaultdict(list)
        self._slugs: dict[str, list[Target]] = defaultdict(list)
        for target in targets:
            for key in (*target.keys, *keys_of(target.kind, target.id, target.name)):
                self._keys.setdefault(key, target)
            self._names[target.name.casefold()].append(target)
            for word in {target.id, slug(target.name), *map(slug, target.aliases)}:
                self._slugs[word].append(target)

    def named(self, name: str) -> Target | None:
        """The one thing of exactly this name. An entry goes before a table of the same name."""
        found = self._names.get(name.casefold(), [])
        found = [target for target in found if target.kind != "table"] or found
        return found[0] if len(found) == 1 else None

    def address(self, target: Target) -> str:
        return target.id if len(self._slugs[target.id]) == 1 else f"{target.kind}/{target.id}"

    def knows(self, key: str) -> bool:
        return key in self._keys

    def links(self, text: Text) -> bool:
        return any(isinstance(piece, Reference) and self._referred(piece) for piece in text)

    def result(self, text: Text, owner: Target, place: str, rolls: bool) -> str:
        """A cell of a row. One that is just a name links to that entry or `rolls` that table."""
        if len(text) == 1 and isinstance(name := text[0], str) and not name.isdigit():
            target = self.named(name)
            if target and target.kind == "table" and not rolls:
                return self.render(text, owner, place)
            if target and (target.kind, target.id) != (owner.kind, owner.id):
                return self._call(target, Reference("", "", target.kind == "table"), owner, place)
            if not target and rolls and name.casefold() in self._names:
                self._draft.losses.append(f"{place}: no link, as several are called {quoted(name)}")
        return self.render(text, owner, place)

    def render(self, text: Text, owner: Target, place: str) -> str:
        written = ""
        for piece in secrets.marked(text, place):
            if isinstance(piece, Markup):
                written += piece.text
            elif isinstance(piece, str):
                written = self._plain(written, piece, owner, place)
            elif target := self._referred(piece):
                written = _joined(written, self._call(target, piece, owner, place))
            else:
                written = _continued(written, piece.shown)
                if piece.rolled and piece.fallback == "any":
                    loss = f"the roll on {quoted(piece.shown)}, which is no table of the book"
                    self._draft.losses.append(f"{place}: {loss}")
                else:
                    self.unlinked.append(piece)
        return written.strip()

    def _referred(self, reference: Reference) -> Target | None:
        if reference.key in self._keys or reference.fallback == "none":
            return self._keys.get(reference.key)
        if reference.fallback == "entry":
            target = self.named(reference.shown)
            return target if target and target.kind != "table" else None
        if target := self.named(reference.key):
            return target
        # Files that were imported one by one know each other only by name.
        if "/" in reference.key:
            return self._moved(reference.key) if reference.rolled else None
        return self._by_slug(reference.key.partition("^")[2] or reference.shown, reference.rolled)

    def _moved(self, path: str) -> Target | None:
        """Published packages still roll on `factions/legacy` where it is `factions/name/legacy`."""
        parent, _, last = path.rpartition("/")
        keys = [k for k in self._keys if k.startswith(f"{parent}/") and k.endswith(f"/{last}")]
        if len(keys) != 1:
            return None
        self._draft.guesses.append(f"there is no {path}, so {keys[0]} is rolled in its place")
        return self._keys[keys[0]]

    def _by_slug(self, name: str, prefer_table: bool) -> Target | None:
        found = self._slugs.get(slug(name), [])
        found = [target for target in found if (target.kind == "table") == prefer_table] or found
        return found[0] if len(found) == 1 else None

    def _call(self, target: Target, reference: Reference, owner: Target, place: str) -> str:
        address = self.address(target)
        if reference.rolled and target.kind == "table":
            if not (call := call_of(address, target.columns, reference.settings, reference.column)):
                loss = f"the roll on {quoted(target.name)}, which has no column {reference.column}"
                self._draft.losses.append(f"{place}: {loss}")
            call = f"{{{call}}}" if call else f"[[{address}]]"
        else:
            label = re.sub(r"[\[\]{}|\\]", "", reference.shown)
            call = (
                f"[[{address}]]"
                if label in ("", target.name) or reference.takes_name
                else f"[[{address}|{label}]]"
            )
        if target.gm and not owner.gm:
            self._draft.guesses.append(f"{place}: {quoted(target.name)} is secret, here as well")
            return f"{{gm: {call}}}"
        return call

    def _plain(self, written: str, text: str, owner: Target, place: str) -> str:
        position = 0
        for found in _MEANT.finditer(text):
            if meant := self._meant(found, owner, place):
                written = _joined(_continued(written, text[position : found.start()]), meant)
                position = found.end()
        return _continued(written, text[position:])

    def _meant(self, found: re.Match[str], owner: Target, place: str) -> str:
        name = found["roll"] or found["link"]
        if found["roll"] and read_dice(name):
            return found[0]
        rolled = bool(found["roll"])
        target = self._by_slug(name, rolled)
        if not target or (rolled and target.kind != "table"):
            return ""
        return self._call(target, Reference("", found["label"] or "", rolled), owner, place)


def _continued(written: str, plain: str) -> str:
    """Within a line, what could only begin a list or heading needs no escape."""
    within = bool(written) and not written.endswith("\n")
    return written + (_escaped("," + plain)[1:] if within else _escaped(plain))


def _escaped(plain: str) -> str:
    """The star in `d6*10` stays, as a part of the dice."""
    parts, done = [], 0
    for dice in find_dice(plain) if "*" in plain else ():
        parts += [escape(plain[done : dice.start]), plain[dice.start : dice.end]]
        done = dice.end
    return "".join([*parts, escape(plain[done:])])


def _joined(written: str, markup: str) -> str:
    """An exclamation mark before a link would show the whole thing in place."""
    if markup.startswith("[") and written.endswith("!") and not written.endswith("\\!"):
        return f"{written[:-1]}\\!{markup}"
    return written + markup
