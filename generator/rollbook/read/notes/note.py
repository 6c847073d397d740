"""What a page says about one thing, before its values have types."""

from collections.abc import Container, Iterator, Mapping

from msgspec import Struct, field

from rollbook.lang.markup import Text
from rollbook.lang.names import slug
from rollbook.model.things import Chapter
from rollbook.problems import Place, Problems
from rollbook.read.field_types import Plain
from rollbook.read.form import Reader, is_link
from rollbook.read.front_matter import split
from rollbook.read.nodes import Items, Node, Pairs, Scalar
from rollbook.read.secret_keys import halves

# Keys of front matter that speak of the page, to one tool or another, and not of the thing.
_OF_THE_PAGE = frozenset(
    """title name id slug layout template parent grand-parent permalink alias aliases cssclass
    cssclasses publish published draft gm errata date created updated modified author lang
    description excerpt image icon banner toc hide search comments order statblock
    obsidianuimode obsidianeditingmode""".split()  # noqa: SIM905
)
_OF_TOOLS = ("nav-", "has-", "redirect-", "search-", "sidebar-", "dg-", "last-", "date-", "banner-")


class Note(Struct, frozen=True):
    name: str
    id: str
    at: Place
    chapter: Chapter
    # By their keys as typed.
    values: Mapping[str, Plain]
    text: Text = ()
    aliases: tuple[str, ...] = ()
    gm: bool = False
    # Where it is read: on the chapter's page, at this anchor, or with None on a page of its own.
    anchor: str | None = ""
    # The ids of the values that the page's own words show.
    written: frozenset[str] = field(default_factory=frozenset)


def front_matter(chapter: Chapter) -> dict[str, Plain]:
    """Its faults were reported when the page was read."""
    pairs = split(chapter.at.source, Problems()).pairs
    return {key: plain(value) for key, value in pairs.items()}


def of_the_thing(values: Mapping[str, Plain]) -> dict[str, Plain]:
    return {
        key: value
        for key, value in values.items()
        if value and slug(key) not in _OF_THE_PAGE and not slug(key).startswith(_OF_TOOLS)
    }


def parted(values: Mapping[str, Plain], declared: Container[str] = ()) -> dict[str, Plain]:
    """What is secret inside a value, such as one of its items, becomes a secret value beside it."""
    found: dict[str, Plain] = {}
    for key, value in values.items():
        public, secret = (None, None) if slug(key) in declared else halves("", value)
        found |= {key: public or "", f"GM {key}": secret} if secret else {key: value}
    return found


def plain(node: Node) -> Plain:
    if isinstance(node, Scalar):
        return "" if node.value in ("null", "~") else node.value
    if isinstance(node, Items):
        return node.typed if is_link(node) else [plain(item) for item in node.items]
    return dict(_pairs(node))


def _pairs(node: Pairs) -> Iterator[tuple[str, Plain]]:
    return ((Reader(Problems()).words(key), plain(value)) for key, value in node.pairs)


def in_words(value: Plain) -> str:
    """A list or mapping as one text."""
    if isinstance(value, str):
        return value
    if not isinstance(value, Mapping):
        return ", ".join(filter(None, map(in_words, value)))
    name, rest = value.get("name"), [v for key, v in value.items() if key != "name"]
    if isinstance(name, str):
        return f"*{name}:* {' '.join(map(in_words, rest))}"
    return ", ".join(f"{key[:1].upper()}{key[1:]} {in_words(v)}" for key, v in value.items())
