"""What an author types is never markup, a script or a template in the built site."""

import json
from html.parser import HTMLParser

from support import build, write_project

TYPED = (
    "</script><img src=x onerror=pwn()><!-- \"' onfocus=\"pwn()\" a=' onclick='pwn()' {{ 7*7 }} & "
    "[a](javascript:pwn()) <javascript:pwn()> <b>|"
)


class Markup(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.live, self.shown = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            runs = name.startswith("on") or (value or "").lower().startswith("javascript:")
            if (runs and "pwn" in (value or "")) or (name, value) == ("src", "x"):
                self.live.append((tag, name, value))

    def handle_data(self, data):
        self.shown += data


def test_in_every_place(tmp_path):
    t, named = TYPED, {"name": TYPED, "source": TYPED, "aliases": [TYPED], "text": TYPED}
    named |= {"notes": [t], "errata": [{"printed": t, "used": t, "why": t}]}
    fields = {"a": {"label": t}, "b": [t], "c": "tags", "d": {"type": "number", "unit": t}}
    kind = {"name": t, "plural": t, "text": t, "source": t, "fields": fields}
    book = {"title": t, "summary": t, "credits": t, "text": t, "kinds": {"weapon": kind}}
    inputs = {"way": {"type": [t], "label": t}, "word": {"type": "text", "default": t}}
    link = "[[axe|" + t.replace("[", "").replace("]", "") + "]]"
    rows = {f"== {t} ==": "", "1": [t, link]}
    rules = {
        "weapon": [named | {"id": "axe", "a": t, "b": t, "c": [t], "d": 1}],
        "table": [
            named
            | {"id": "loot", "roll": "d1", "columns": [t, "B"], "inputs": inputs, "rows": rows},
            {"name": "Look", "lookup": "Key", "rows": {t: t}, "plus": t},
            {"name": "Gone", "missing": t},
        ],
        "procedure": [
            named | {"id": "go", "inputs": inputs, "steps": [{"say": t}], "card": {t: t}}
        ],
    }
    files = {"data/salvage/book.yml": json.dumps(book), "data/salvage/rules.yml": json.dumps(rules)}
    site = build(write_project(tmp_path, files), tmp_path / "site")
    pages = {path: Markup(path.read_text("utf-8")) for path in site.rglob("*.html")}
    assert {path: page.live for path, page in pages.items() if page.live} == {}
    for key in ("weapon/axe", "table/loot", "procedure/go"):
        assert TYPED in pages[site / "salvage" / key / "index.html"].shown
