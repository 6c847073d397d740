"""The values of JSON and YAML in plain words, with no brackets, ids or addresses."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from rollbook.importers import limits, prose, secrecy
from rollbook.importers.draft import (
    Cell,
    Content,
    Draft,
    Markup,
    Reference,
    joined,
    keys_of,
    one_line,
    tidy,
    words_of,
)
from rollbook.importers.formats import foundry_text
from rollbook.importers.formats.parsing import Data, Object
from rollbook.lang.names import singular, slug
from rollbook.lang.quantity import parse_quantity

NAMES = ("name", "title", "label")
IDS = ("index", "slug", "id", "key", "pk", "uuid")
ADDRESSES = ("url", "href", "uri", "ref")
PROSE = ("desc", "description", "text", "entries", "content", "body", "effect")
_AMOUNTS = ("value", "amount", "quantity", "count", "qty", "times", "bonus", "modifier")
_SMALL_WORDS = frozenset(
    {"of", "at", "to", "in", "on", "by", "or", "is", "as", "up", "no", "if", "a"}
)
_ADDRESS = re.compile(r"(?:https?://|/(?=[a-z][^/\s]*/))\S+|\S+\.(?:png|jpe?g|webp|gif|svg)", re.I)
_HTML = re.compile(r"<(?:p|br|b|i|em|strong|ul|ol|div|span|table|h\d|section)\b[^<>]*>")
_BLOCK_LINE = re.compile(r" *(?:(?P<row>\|)|(?P<item>[-*+] |\d+[.)] ))")


def label(key: str) -> str:
    """`hit_points` and `hitPoints` as `Hit points`, and `hp` as `HP`."""
    words = one_line(re.sub(r"(?<=[a-z])(?=[A-Z])|[_$]|(?<=\w)-(?=\D)", " ", key)).split()
    words = [
        word.upper()
        if re.fullmatch("[a-z]{2}", word) and word not in _SMALL_WORDS
        else word.lower()
        if word.istitle() and " " not in key
        else word
        for word in words
    ]
    text = " ".join(words)
    return text[:1].upper() + text[1:]


def take(value: Object, keys: Iterable[str]) -> Data:
    """Removes and gives the value of the first of these keys that the object has."""
    spelled = {slug(key): key for key in reversed(value)}
    return next((value.pop(spelled[key]) for key in keys if key in spelled), None)


def is_address(value: Data) -> bool:
    return isinstance(value, str) and bool(_ADDRESS.fullmatch(value))


def address_key(address: str) -> str:
    """`/api/spells/light/` as `spell/light`."""
    parts = re.sub(r"^https?://[^/]*|\.(?:json|ya?ml)$", "", address).strip("/").split("/")
    return keys_of(singular(slug(parts[-2])), parts[-1], "")[0] if len(parts) > 1 else ""


def reference(value: Data) -> Reference | None:
    """An object that only points to another, as `{"name": "Lawn", "url": "/places/lawn"}`."""
    rest = dict(value) if isinstance(value, dict) else {}
    name, address, own = take(rest, NAMES), take(rest, ADDRESSES), take(rest, IDS)
    if not isinstance(name, str) or not (address or own) or take(rest, PROSE):
        return None
    key = address_key(str(address)) if address else keys_of("", str(own), name)[1]
    return Reference(key, one_line(name), fallback="none")


@dataclass(frozen=True)
class Wording:
    place: str
    draft: Draft

    def content(self, key: str, value: Data) -> Content:
        """A field's value. Lists and flat objects keep their shape, and all else is a line."""
        if isinstance(value, list) and not is_prose(value):
            figures = [self._figure(item) for item in value]
            if figures and all(figures):
                return _with_remarks([figure for figure in figures if figure])
            items = [
                self.content(key, item) if is_record(item) else self.line(item, key)
                for item in value
            ]
            return tuple(_by_prefix(items))
        if isinstance(value, dict) and is_record(value):
            return {
                within(key, inner): self.line(part, inner)
                for inner, part in told(value, key).items()
            }
        return self.line(value, key)

    def line(self, value: Data, key: str = "") -> Cell:
        if value is None or isinstance(value, bool):
            return Cell({None: "", True: "yes", False: "no"}[value])
        if isinstance(value, str):
            return self._words(value, key)
        if isinstance(value, list) and is_prose(value):
            return self.prose(value)
        if isinstance(value, list):
            cells = [self.line(item, key) for item in value]
            return joined("; " if any("," in cell.text for cell in cells) else ", ", cells)
        if figure := self._figure(value):
            return _with_remarks([figure])
        rest = told(value, key)
        if link := reference(value):
            take(rest, NAMES)
            return _remarked(Cell(link.shown, (link,)), self._parts(rest, key))
        name, amount = take(rest, NAMES), take(rest, _AMOUNTS)
        if amount is not None and len(rest) == 1 and not name:
            return self._counted(value, *rest.popitem(), amount)
        if name and amount is not None and not rest:
            return self._counted(value, "", name, amount)
        rest = {inner: part for inner, part in told(value, key).items() if part is not name}
        if (
            len(rest) == 1
            and not name
            and isinstance(only := next(iter(rest.values())), list | dict)
        ):
            return self.line(only, next(iter(rest)))
        return _remarked(self.line(name), self._parts(rest, key))

    def _counted(self, whole: Object, key: str, what: Data, amount: Data) -> Cell:
        """`5 gp`, `3 per day`, `Arrow ×20` or `Stealth 6`."""
        figure, words = self.line(amount), self.line(what, key)
        keys = set(map(slug, whole))
        if slug(key) in ("unit", "units") or words.text.startswith("per "):
            return joined(" ", [figure, words])
        if keys & {"quantity", "count", "qty", "times"}:
            return words if figure.text == "1" else joined(" ×", [words, figure])
        signed = keys & {"bonus", "modifier"} and figure.text[:1].isdigit()
        return joined(" +" if signed else " ", [words, figure])

    def _figure(self, value: Data) -> tuple[Cell, Cell] | None:
        """A number and what is said about it: `{"value": 17, "type": "natural"}`."""
        rest = dict(value) if isinstance(value, dict) else {}
        amount = take(rest, ("value", "average"))
        only = next(iter(rest.values())) if len(rest) == 1 else None
        if (
            not isinstance(amount, str)
            or reference(only)
            or {"unit", "units", *NAMES} & set(map(slug, rest))
        ):
            return None
        if not parse_quantity(amount) and told(rest, ""):
            return None
        return self.line(amount), self._parts(told(rest, ""), "")

    def _parts(self, value: Object, key: str) -> Cell:
        cells = []
        for inner, part in value.items():
            name, words = within(key, inner), self.line(part, inner)
            name = name if name[:2].isupper() else name[:1].lower() + name[1:]
            pointed = reference(part[0] if isinstance(part, list) else part)
            if part is True:
                cells.append(Cell(name))
            elif part is False or not words.content:
                continue
            elif pointed or slug(name) in ("type", "kind", "formula", "note", "notes", *PROSE):
                cells.append(words)
            elif isinstance(part, dict) and len(part) > 1:
                cells.append(_remarked(Cell(name), words))
            else:
                cells.append(joined(": " if name[-1:].isdigit() else " ", [Cell(name), words]))
        return joined("; " if all(key[:1].isdigit() for key in value) else ", ", cells)

    def _words(self, text: str, key: str) -> Cell:
        limits.at_most(limits.TEXT_CHARACTERS, len(text), "characters in a value", self.place)
        if is_address(text):
            return Cell("", (Reference(address_key(text), "", fallback="none"),))
        if pointed := re.fullmatch(r"(.+)-ids?", slug(label(key))):
            shown = label(text) if re.fullmatch("[a-z_ -]+", text) else ""
            target = keys_of(singular(pointed[1]), text, "")[0]
            return Cell(shown, (Reference(target, shown, fallback="none"),))
        if re.fullmatch(r"[a-z]+(?:_[a-z]+)+", text):
            return Cell(text.replace("_", " "))
        return (
            self.prose([text])
            if re.search(r"[*_`\[<\n]", text) and not parse_quantity(text)
            else Cell(tidy(text))
        )

    def prose(self, value: Data) -> Cell:
        """Paragraphs, from Markdown or HTML. An object among them is a named paragraph."""
        cells, lines = [], list[str]()
        for item in [*(value if isinstance(value, list) else [value]), None]:
            if isinstance(item, str):
                limits.at_most(
                    limits.TEXT_CHARACTERS, len(item), "characters in a value", self.place
                )
                lines.append(item)
                continue
            cells.append(self._markup(lines))
            lines = []
            rest = dict(item) if isinstance(item, dict) else {}
            name, body = take(rest, NAMES), take(rest, (*PROSE, "items", "value"))
            cells.append(named(str(name or ""), self.prose(body)) if body else self.line(item))
        return joined("\n\n", cells)

    def _markup(self, parts: list[str]) -> Cell:
        def lose(what: str) -> None:
            self.draft.losses.append(f"{self.place}: {what}")

        if any(map(_HTML.search, parts)):
            text = foundry_text.convert("<br>".join(parts), self.place, lose)
        else:
            source = secrecy.unmarked(_in_paragraphs(parts), self.place)
            text = prose.convert(source, lambda _: None, lose)
        return Cell(words_of(text), text)


def named(name: str, body: Cell) -> Cell:
    if not name:
        return body
    stop = "" if name[-1] in ".!?:" else "."
    lead = Cell(name + stop, (Markup("**"), one_line(name) + stop, Markup("**")))
    return joined("\n\n" if _BLOCK_LINE.match(body.text) else " ", [lead, body])


def is_prose(value: Data) -> bool:
    """Whether it is a list of sentences, and so the paragraphs of one text."""
    texts = [item for item in value if isinstance(item, str)] if isinstance(value, list) else []
    return any(len(text) > 80 and text.rstrip().endswith((".", "!", "?", ":")) for text in texts)


def _in_paragraphs(parts: list[str]) -> str:
    """A line that ends a sentence ends its paragraph. Rows and items stay together."""
    lines = [
        (line, n == 0) for part in parts for n, line in enumerate(part.strip("\n").split("\n"))
    ]
    text = [line for line, _ in lines[:1]]
    for (above, _), (line, starts) in pairwise(lines):
        before, now = (
            found.lastgroup if (found := _BLOCK_LINE.match(x)) else "" for x in (above, line)
        )
        ended = (
            starts or above.rstrip(" *_").endswith((".", "!", "?", ":")) or now or before == "row"
        )
        apart = above.strip() and line.strip() and not (now and now == before) and ended
        text += ["", line] if apart else [line]
    return "\n".join(text)


def told(value: Object, key: str) -> Object:
    """Without what only a program needs: ids, addresses, and tags that tell the object's shape."""
    inner = set(map(slug, value))

    def is_for_programs(name: str, part: Data) -> bool:
        if slug(name) in (*IDS, *ADDRESSES) or part in (None, "", [], {}):
            return slug(name) != "key" or bool(inner & set(NAMES)) or not part
        is_tag = slug(name).endswith("type") and isinstance(part, str)
        return is_tag and (slug(str(part)) in inner or slug(name).startswith("option-"))

    return {name: part for name, part in value.items() if not is_for_programs(name, part)}


def is_record(value: Data) -> bool:
    """Whether it is several values with labels, and not one value that is spelt as an object."""
    if not isinstance(value, dict) or reference(value):
        return False
    keys = [slug(label(key)) for key in value]
    is_one = {*_AMOUNTS, "average", "choose"} & set(keys) or keys in ([name] for name in NAMES)
    return not is_one and len(set(keys)) == len(keys) and all(key[:1].isalpha() for key in keys)


def within(outer: str, key: str) -> str:
    """Under `damage`, `damage_type` is the `Type`."""
    shorter = re.sub(rf"^{re.escape(outer)}[-_ ](?=\w)", "", key) if outer else key
    return label(re.sub(r"[-_ ][iI]ds?$|(?<=[a-z])Ids?$", "", shorter))


def _by_prefix(items: list[Content]) -> Iterator[Content]:
    """`Skill: Climb 2` and `Skill: Hide 4` as `Skill: Climb 2, Hide 4`."""

    def prefix(item: Content) -> str:
        first = item.content[0] if isinstance(item, Cell) and item.content else ""
        return "".join(first.shown.rpartition(": ")[:2]) if isinstance(first, Reference) else ""

    for shared, group in groupby(items, prefix):
        if not shared:
            yield from group
            continue
        cells = [Cell(shared), *filter(None, (_after(shared, item) for item in group))]
        yield joined("", [cells[0], joined(", ", cells[1:])])


def _after(prefix: str, item: Content) -> Cell | None:
    if not isinstance(item, Cell) or not isinstance(first := item.content[0], Reference):
        return None
    link = replace(first, shown=first.shown.removeprefix(prefix))
    return Cell(item.text.removeprefix(prefix), (link, *item.content[1:]))


def _remarked(words: Cell, remark: Cell) -> Cell:
    if not (words.content and remark.content):
        return words if words.content else remark
    return joined("", [words, Cell(" ("), remark, Cell(")")])


def _with_remarks(figures: list[tuple[Cell, Cell]]) -> Cell:
    """The first figure is the one that sorts, and the others join its remark."""
    (first, remark), others = figures[0], (joined(" ", figure) for figure in figures[1:])
    return _remarked(first, joined("; ", [remark, *others]))
