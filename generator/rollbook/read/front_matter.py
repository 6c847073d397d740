"""The YAML at the top of a page, and what it says about who may read the page."""

import re
from collections.abc import Mapping
from typing import NamedTuple

import yaml

from rollbook.lang.names import slug
from rollbook.lang.secret_boxes import GM_ONLY, LIKE_GM, names_secret
from rollbook.model.things import Chapter
from rollbook.problems import Place, Problems, Source, suggest
from rollbook.read.form import YES_NO, Reader
from rollbook.read.nodes import Node, Pairs, Scalar, parse_yaml
from rollbook.read.secret_keys import AUDIENCE, UNPUBLISHED, hides, holds_secret

_FRONT_MATTER = re.compile(r"(\s*)---[ \t]*\n(|.*?\n)(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S)
# Hugo and Zola write theirs between lines of `+++`.
_TOML_DRAFT = re.compile(r"\s*\+\+\+\n(?:(?!\+\+\+).*\n)*?draft *= *true\b")
_STARTS_WITH_KEY = re.compile(r"(?:\s*#.*\n)*\s*[\w\"'-]+ *:")
# A key at the top level, with all of its value.
_KEY = re.compile(r"^(\S[^:\n]*):.*\n(?:(?:[ \t-].*)?\n)*", re.M)
# `dm: Alice` only says who runs the game.
_WHO_RUNS_IT = ("gm", "dm", "game-master", "gamemaster", "dungeon-master", "referee")
_SAYS_MARK = re.compile(
    r"""^([ \t]*)["']?(gm\b(?!-)|(?:(?:dg-)?publish|published|draft)(?=["' ]*[:=]))""", re.I | re.M
)
_STRAY_MARK = re.compile(
    r"""(?:(?!```|~~~).*\n){0,5}?[ \t]*(?!(?-i:GM:[ ]Yes))
    ((?:gm|draft)[ ]*[:=][ ]*(?:true|yes|on)|publish(?:ed)?[ ]*[:=][ ]*(?:false|no|off))
    [ \t]*(?:\#.*)?$""",
    re.I | re.M | re.X,
)


class FrontMatter(NamedTuple):
    # By the id of each key, such as `nav-order`.
    pairs: dict[str, Node]
    gm: bool
    draft: bool
    # What follows it, and where that starts.
    body: str
    at: Place


def split(
    source: Source,
    problems: Problems,
    defaults: Mapping[str, str] | None = None,
    foreign: bool = False,
) -> FrontMatter:
    """A `foreign` page was written for another tool, and may have its own word for `gm`."""
    matter = _matter(source.text)
    header = matter[0] if matter else ""
    body, at = source.text[len(header) :], Place(source, header.count("\n"))
    if _TOML_DRAFT.match(body):
        return FrontMatter({}, False, True, body, at)
    if stray := _STRAY_MARK.match(body.lstrip()):
        hint = "put it between two lines of --- at the very top of the page"
        problems.error("stray-secret", "this is not front matter", at.at(stray[1]), hint)
    # Empty lines stand for those above it, so that its lines keep their numbers.
    own = "\n" * (matter[1].count("\n") + 1) + matter[2] if matter else ""
    pairs: dict[str, Node] = {slug(k): Scalar(at, value) for k, value in (defaults or {}).items()}
    pairs |= _pairs(Source(source.path, own), problems, foreign)
    gm, draft = _marks(pairs, problems)
    said = [key for key, value in pairs.items() if foreign and _yes_or_no(value)]
    gm = gm or any(map(names_secret, said)) or _is_labelled_secret(pairs)
    return FrontMatter(pairs, gm, draft or "private" in said, body, at)


def _is_labelled_secret(pairs: Mapping[str, Node]) -> bool:
    """By a tag such as `gm-only`, or by `visibility: gm`."""
    read = Reader(Problems())
    tags = map(read.line, read.items(pairs["tags"])) if "tags" in pairs else ()
    return any(map(GM_ONLY.search, tags)) or any(
        hides(key, read.line(pairs[key])) for key in AUDIENCE if key in pairs
    )


def folder_marks(source: Source, problems: Problems) -> dict[str, str]:
    """What a `.meta.yml` says on who may read the pages below it, as their defaults."""
    pairs = _pairs(source, problems)
    _marks(pairs, problems)
    marks = ((key, value) for key, value in pairs.items() if key in ("gm", *UNPUBLISHED))
    return {key: value.value for key, value in marks if isinstance(value, Scalar)}


def _marks(pairs: Mapping[str, Node], problems: Problems) -> tuple[bool, bool]:
    drafts = [_says(pairs[k], problems) is hides for k, hides in UNPUBLISHED.items() if k in pairs]
    return "gm" in pairs and Reader(problems).flag(pairs["gm"]), any(drafts)


def _pairs(source: Source, problems: Problems, foreign: bool = False) -> dict[str, Node]:
    """YAML that is meant for others, so that its faults count only where they touch our keys."""
    faults = Problems()
    node = parse_yaml(source, faults) if source.text.strip() else None
    if re.search(r"^[ \t]*(gm|errata)\b(?!-)", source.text, re.I | re.M):
        problems += faults
    pairs: dict[str, Node] = {}
    for key, value in node.pairs if isinstance(node, Pairs) else ():
        name = slug(key.value if isinstance(key, Scalar) else key.typed)
        if name in pairs and name in ("gm", *UNPUBLISHED):
            problems.error("duplicate-key", f'"{name}" is given twice', key.at)
        pairs[name] = value
        if name != "gm" and not (foreign and names_secret(name)) and _is_misspelt(name, value):
            problems.error("bad-secret", "this is no secret marker", key.at, "write gm: true")
    for mark in _SAYS_MARK.finditer(source.text):
        if slug(mark[2]) not in pairs and not (mark[1] and isinstance(node, Pairs)):
            problems += faults
            message, at = "this hides nothing here", Place(source, 0).at(mark[0].strip())
            problems.error(
                "bad-secret", message, at, "mend the YAML, with a space after each colon"
            )
    return pairs


def secret_keys(source: Source) -> frozenset[str]:
    """The ids of the keys at the top of a page whose names say that they are secret."""
    pairs = _KEY.finditer(matter[2]) if (matter := _matter(source.text)) else ()
    # `hidden: true` holds no secret, and speaks to another plugin.
    keys = (p[1] for p in pairs if p[0].partition(":")[2].strip().lower() not in YES_NO)
    return frozenset(map(slug, filter(holds_secret, keys))).difference(_WHO_RUNS_IT)


def public_header(chapter: Chapter) -> str:
    """A page's front matter without comments and secret keys, at the very top as MkDocs expects."""
    matter = _matter(chapter.at.source.text)
    if not matter or not matter[2].strip():
        return ""
    own = _KEY.sub(lambda key: "" if slug(key[1]) in chapter.secret_keys else key[0], matter[2])
    try:
        own = (
            yaml.emit(yaml.parse(own, yaml.CBaseLoader), allow_unicode=True) if "#" in own else own
        )
    except yaml.YAMLError:
        return ""
    return f"---\n{own}---\n"


def _matter(text: str) -> re.Match[str] | None:
    """Below an empty line, `---` may also be a rule above the first paragraph."""
    found = _FRONT_MATTER.match(text)
    return found if found and (not found[1] or _STARTS_WITH_KEY.match(found[2])) else None


def _yes_or_no(value: Node) -> bool | None:
    """None for a date, or whatever else these keys also hold."""
    return YES_NO.get(value.value.lower()) if isinstance(value, Scalar) else None


def _says(value: Node, problems: Problems) -> bool | None:
    typed = value.value.lower() if isinstance(value, Scalar) else ""
    if typed not in YES_NO and (hint := suggest(typed, ("true", "false"))):
        problems.error("bad-secret", f'"{typed}" is not true or false', value.at, hint)
    return {"0": False, "1": True}.get(typed, _yes_or_no(value))


def _is_for_gm(name: str) -> bool:
    return names_secret(name) and name not in _WHO_RUNS_IT


def _is_misspelt(name: str, value: Node) -> bool:
    if (says := _yes_or_no(value)) is None:
        return _is_for_gm(name)
    return says and bool(LIKE_GM.fullmatch(name))
