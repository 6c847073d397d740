"""The site's own colours and fonts, from its stylesheets."""

import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import tinycss2
from msgspec import Struct, field
from tinycss2.color4 import Color, parse_color

from rollbook.bundle.pdf.code import Code
from rollbook.bundle.pdf.source import Source
from rollbook.bundle.pdf.targets import address_of, joined

# Those of the `rollbook` layout, but for the bar: a cover wants a colour.
_COLOURS = {
    **{"paper": "#ffffff", "raised": "#ffffff", "sunk": "#f0f1f2", "line": "#d9dce1"},
    **{"ink": "#1d2126", "faint": "#555d68", "accent": "#2457a6", "highlight": "#fff1bd"},
    **{"good": "#1e6b36", "bad": "#b3261e", "secret": "#7335a3", "on-bar": "#ffffff"},
    "bar": "var(--rb-accent)",
}
# Print has no dark colours. The others stand for a variable under Material's own layout.
_UNLESS_SET = {
    "--rb-dark": "",
    "--rb-accent": "var(--md-typeset-a-color, var(--md-primary-fg-color))",
    "--rb-font": "var(--md-text-font)",
}
_ROOT = re.compile(r"""(:root|html|body|[ >]|\[data-md-color-scheme=["']?default["']?\])+""")
_TITLE = re.compile(r"(?:[#.][\w-]+[ >]+)*h1")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_BEFORE_FAMILIES = re.compile(r".*[\d)][\w%]*\s+(?=[\"'a-zA-Z])", re.S)
_URL = re.compile(r"""url\(\s*["']?([^"')]+)""")
_DEEPEST = 12


class Face(NamedTuple):
    family: str
    file: Path
    weight: int
    italic: bool


class Look(Struct):
    colours: dict[str, Code] = field(default_factory=dict)
    # Families in order of preference, for `text`, `heading` and `title`.
    fonts: dict[str, list[str]] = field(default_factory=dict)
    faces: list[Face] = field(default_factory=list)
    # Whether titles are in capitals.
    capitals: bool = False


def look_of(source: Source) -> Look:
    look, root, title = Look(), dict(_UNLESS_SET), dict[str, str]()
    sheets = [(p, source.files[p].read_text("utf-8-sig", "replace")) for p in source.stylesheets]
    for path, css in (("", source.theme), *sheets):
        for selectors, declared in _rules(tinycss2.parse_stylesheet(css, True, True)):
            if selectors == ["@font-face"]:
                look.faces += _face(declared, path, source)
            root |= declared if any(map(_ROOT.fullmatch, selectors)) else {}
            title |= declared if any(map(_TITLE.fullmatch, selectors)) else {}
    for name, usual in _COLOURS.items():
        typed = (f"var(--rb-{name})", usual, _COLOURS["accent"])
        look.colours[name] = next(filter(None, (_colour(_resolved(t, root)) for t in typed)))
    shorthand = _BEFORE_FAMILIES.sub("", title.get("font", ""))
    stacks = {
        "text": root.get("font-family", "var(--rb-font)"),
        "heading": "var(--rb-font-title)",
        "title": title.get("font-family", shorthand),
    }
    for role, stack in stacks.items():
        names = (name.strip("\"' \n") for name in _resolved(stack, root).split(","))
        look.fonts[role] = [name for name in names if name]
    look.capitals = title.get("text-transform") == "uppercase"
    return look


def _rules(rules: list[Any]) -> Iterator[tuple[list[str], dict[str, str]]]:
    """Those that hold in print, in light colours."""
    for rule in (each for each in rules if each.type != "error" and each.content):
        prelude = tinycss2.serialize(rule.prelude).strip()
        keyword = getattr(rule, "lower_at_keyword", "")
        if keyword in ("supports", "layer", "media"):
            if prelude == "print" if keyword == "media" else not prelude.startswith("not"):
                yield from _rules(tinycss2.parse_stylesheet(rule.content, True, True))
            continue
        declared = {
            each.lower_name: tinycss2.serialize(each.value).strip()
            for each in tinycss2.parse_blocks_contents(rule.content, True, True)
            if each.type == "declaration"
        }
        yield [f"@{keyword}"] if keyword else [s.strip() for s in prelude.split(",")], declared


def _face(declared: dict[str, str], sheet: str, source: Source) -> list[Face]:
    paths = (address_of(joined(sheet, url))[0] for url in _URL.findall(declared.get("src", "")))
    usable = (p for p in paths if posixpath.splitext(p)[1] not in (".eot", ".svg"))
    files = [source.files[path] for path in usable if path in source.files]
    family = declared.get("font-family", "").strip("\"'")
    weights = re.findall(r"\d+", declared.get("font-weight", "").replace("bold", "700"))
    is_italic = declared.get("font-style", "normal") != "normal"
    return [Face(family, f, int(weights[0]) if weights else 400, is_italic) for f in files[:1]]


def _resolved(value: str, variables: dict[str, str]) -> str:
    for _ in range(_DEEPEST):
        value = _VARIABLE.sub(lambda found: variables.get(found[1], found[2] or ""), value)[:2000]
    return value.strip()


def _colour(value: str) -> Code | None:
    token = tinycss2.parse_one_component_value(value)
    if token.type == "function" and token.lower_name == "light-dark":
        token = next((each for each in token.arguments if each.type != "whitespace"), token)
    colour = parse_color(token)
    if not isinstance(colour, Color):
        return None
    if colour.space in ("oklch", "oklab"):
        lightness, a, b = colour.to("oklab").coordinates
        return Code(f"rgb(oklab({lightness or 0:.2%}, {a or 0:.4f}, {b or 0:.4f}))")
    if colour.space not in ("srgb", "hsl", "hwb"):
        return None
    parts = (*colour.to("srgb").coordinates, colour.alpha)
    return Code(f"rgb{tuple(round(255 * min(max(part or 0, 0), 1)) for part in parts)}")
