"""What a chat or a social site shows for a link to a page: its Open Graph tags."""

import re
from html import unescape
from urllib.parse import quote

from rollbook.render.own_output import ASSETS
from rollbook.render.pages.glossary import summary
from rollbook.render.pages.outline import Page
from rollbook.render.site import Site
from rollbook.render.templating import macro

_WIDTH, _LONGEST_SUMMARY = 1200, 200
# What is folded away is matched so as to be passed over: it may be a spoiler.
_PARAGRAPH = re.compile(r"<details\b.*?(?:</details>|\Z)|<p>(.*?)(?:</p>|\Z)", re.S)
_BREAK = re.compile(r"<br ?/?>")
_UNREAD = re.compile(
    r"""<sup[^<>]*(?:fnref|footnote-ref).*?</sup> | <(script|style)\b.*?</\1>
    | <(?:=\s*"[^"]*+"|=\s*'[^']*+'|[^<>])*+>""",
    re.S | re.X,
)


def opening(html: str) -> str:
    """The first paragraph that reads as a sentence."""
    paragraphs = (_BREAK.sub(" ", found[1] or "") for found in _PARAGRAPH.finditer(html))
    words = (unescape(_UNREAD.sub("", each)).split() for each in paragraphs)
    return summary(" ".join(next((w for w in words if len(w) > 3), ())), _LONGEST_SUMMARY)


def unfurling(html: str, site: Site, page: Page, description: str) -> str:
    """A whole page, with the tags unless a template or another plugin has given it some."""
    end = html.find("</head>")
    if end < 0 or not site.settings.hosted or '"og:' in html[:end]:
        return html
    name, top = site.settings.name, site.settings.top
    title = page.title if page.parent else name
    tags = {"type": "website", "site_name": name, "title": title, "description": description}
    leading, books = site.gallery.leading, site.project.books
    book = page.book or (next(iter(books.values())) if len(books) == 1 else None)
    keys = (thing.key for thing in (page.thing, page.chapter, book) if thing)
    hung = next((leading[key] for key in keys if key in leading), None)
    # Other sites can follow only a whole address.
    if top:
        path, width, height = hung.at_most(_WIDTH) if hung else (f"{ASSETS}/icon.png", 0, 0)
        tags |= {"url": top + site.url(page.path), "image": top + quote(path)}
        tags |= {"image:width": str(width), "image:height": str(height)} if hung else {}
    # A tall picture would lose its head and feet on a large card.
    is_wide = bool(top and hung and hung.picture.width > hung.picture.height)
    return f"{html[:end]}{macro('html', 'unfurling')(tags, is_wide)}{html[end:]}"
