"""Gives an `<img>` its size and its copies, whichever parser or author wrote it."""

import re
from html import escape
from html.parser import HTMLParser
from urllib.parse import quote, unquote, urljoin, urlsplit

from rollbook.render.gallery import Hung
from rollbook.render.resizing import height_at
from rollbook.render.site_map import SiteMap, depth_root
from rollbook.render.templating import macro

Attributes = dict[str, str]
# The widest that a page's text is, in CSS pixels.
COLUMN = 800
_HAS_PICTURE = re.compile("<img", re.I)
_TAG = re.compile(
    r"""<!--.*?-->|<(script|picture|textarea)\b.*?</\1>
    |<(?P<name>img|a|/a)(?=[\s>])(?:=\s*"[^"]*+"|=\s*'[^']*+'|[^<>])*+>""",
    re.I | re.S | re.X,
)


def picture(
    site: SiteMap, root: str, hung: Hung, given: Attributes, room: int, linked: bool
) -> str:
    """`room` is the most that it is given. Unless it is `linked`, it leads to its full size."""
    own, made = hung.picture, {"loading": "lazy"} | given
    width = given.get("width", "")
    has_height = "height" in given or "height" in given.get("style", "")
    if width.isdecimal() and own.width and not has_height:
        made["height"] = str(height_at(own, int(width)))
    elif own.sort != "elastic" and not (width or has_height):
        made |= {"width": str(own.width), "height": str(own.height)}
    elif own.width:
        made["style"] = f"aspect-ratio:{own.width}/{own.height};{given.get('style', '')}"
    shown = min(room, int(width) if width.isdecimal() else own.width)
    if not site.settings.hosted:
        # Material hides a picture by the fragment of its address.
        made["src"] = root + quote(hung.whole) + "".join(given["src"].partition("#")[1:])
    elif hung.copies:
        files = hung.copies | {own.width: hung.full}
        made["srcset"] = ", ".join(f"{root}{quote(path)} {w}w" for w, path in files.items())
        made["sizes"] = f"(min-width: {shown}px) {shown}px, 100vw"
    # What is shown smaller than it is may be a map. So may any drawing.
    opens = not linked and (own.width > max(shown, 400) or own.sort == "elastic")
    largest = hung.full if site.settings.hosted else hung.whole
    return macro("html", "picture")(made, opens and root + quote(largest), site.words)


def fitted(html: str, site: SiteMap, url: str) -> str:
    """For the page at that address from the top of the site."""
    if not (site.gallery.pictures and _HAS_PICTURE.search(html)):
        return html
    root, top, linked = depth_root(url), urlsplit(site.settings.top).path or "/", False

    def hung_at(address: str) -> Hung | None:
        parts = urlsplit(urljoin(top + url, address) if "//" not in address else "")
        return site.gallery.pictures.get(unquote(parts.path).removeprefix(top))

    def changed(tag: re.Match[str]) -> str:
        nonlocal linked
        name = (tag["name"] or "").lower()
        if name == "img":
            given = _attributes(tag[0])
            if "srcset" not in given and (hung := hung_at(given.get("src", ""))):
                return picture(site, root, hung, given, COLUMN, linked)
        elif name:
            linked = name == "a"
            href = _attributes(tag[0]).get("href", "") if not site.settings.hosted else ""
            if href and (hung := hung_at(href)):
                return tag[0].replace(escape(href), root + quote(hung.full))
        return tag[0]

    return _TAG.sub(changed, html)


def _attributes(tag: str) -> Attributes:
    found: Attributes = {}

    class Parser(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            found.update((name, value or "") for name, value in reversed(attrs))

    Parser().feed(tag)
    return dict(reversed(found.items()))
