"""Stock Material builds the Markdown export, and text from data stays text in it."""

import json
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest
from markdown import markdown
from markdown_it import MarkdownIt

from exports.targets import run

STOCK = {
    "site_name": "Stock",
    "theme": {"name": "material", "font": False},
    # With every page in the navigation, the time grows with the square of their number.
    "nav": ["index.md"],
    "plugins": [],
    "validation": {"anchors": "warn", "unrecognized_links": "warn", "absolute_links": "warn"},
}
DIALECTS = {
    "python-markdown": lambda source: markdown(source, extensions=["tables", "fenced_code"]),
    "commonmark": MarkdownIt("commonmark").enable("table").render,
}
IMG = "<img src=x onerror=alert(1)>"
# As typed, and what a reader must see of it.
TEXTS = {
    "a | b": "a | b",
    "a \\\\| b": "a \\| b",
    "`a|b`": "a|b",
    "<b>bold</b> & R&D": "<b>bold</b> & R&D",
    "1 \\< 2 \\& 3": "1 < 2 & 3",
    IMG: IMG,
    f"\\\\{IMG}": f"\\{IMG}",
    f"`{IMG}`": IMG,
    f"~~~\n{IMG}\n~~~": IMG,
    f"Unclosed:\n```\n{IMG}": IMG,
    "[x](javascript:alert(1))": "[x](javascript:alert(1))",
    "[x](java\tscript:alert(1))": "script:alert(1))",
    "[x](<javascript:alert(1)>)": "javascript:alert(1)",
    "[x](javascript&#58;alert(1))": "alert(1)",
    "[x]{gm: gone}(javascript:alert(1))": "[x](javascript:alert(1))",
    "[x][y]\n\n[y]: javascript:alert(1)": "javascript:alert(1)",
    "[x][y\\]\n\n[y\\]: javascript:alert(1)": "javascript:alert(1)",
    "<javascript:alert(1)>": "<javascript:alert(1)>",
    "![x](https://example.org/x.png)": "!x",
}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.addresses, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.addresses += [value for name, value in attrs if name == "href"]

    def handle_data(self, data):
        self.text += data


def build_strictly(docs, work):
    (work / "mkdocs.yml").write_text(json.dumps(STOCK | {"docs_dir": str(docs)}))
    command = [sys.executable, "-m", "mkdocs", "build", "--strict"]
    done = subprocess.run(command, cwd=work, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr[-3000:]


def test_stock_material_builds_the_books(exported, tmp_path):
    build_strictly(exported("markdown"), tmp_path)
    assert len(list((tmp_path / "site").rglob("index.html"))) > 500


def test_anchors_pictures_and_attachments(project, tmp_path):
    project(
        """
        gear:
          - name: Rope
            picture: rope.png
            text: |
              See [[rules#Half & half]] and [[rope#Knots 1/2]].

              ## Knots 1/2
        """,
        "title: Game\nkinds: {gear: {}}",
        **{
            "data/game/rope.png": "rope",
            "content/game/rules.md": "# Rules\n\n## Half & half\n\n![Map](<art/old map.png>)\n",
            "content/game/art/old map.png": "map",
            "content/game/art/unused.png": "unused",
        },
    )
    run("export", "markdown", "-o", tmp_path / "out")
    files = {p.relative_to(tmp_path / "out").as_posix() for p in tmp_path.glob("out/**/*.png")}
    assert files == {"game/gear/rope.png", "game/art/old map.png"}
    build_strictly(tmp_path / "out", tmp_path)


@pytest.mark.parametrize("typed", TEXTS)
def test_text_stays_text(typed, project):
    table = {"name": "Cell", "rows": [typed, "one\ntwo"]}
    project(json.dumps({"table": [table, {"name": "Prose", "text": typed, "rows": ["a", "b"]}]}))
    run("export", "markdown", "-o", "out")
    for name in ("cell", "prose"):
        for render in DIALECTS.values():
            page = Page(render(Path(f"out/game/table/{name}.md").read_text("utf-8")))
            assert TEXTS[typed] in page.text
            assert not {"img", "b"} & set(page.tags)
            assert not [address for address in page.addresses if "script" in address]
            assert (page.tags.count("tr"), page.tags.count("td")) == (3, 4)
            assert page.text.count("50%") == 1
            assert name == "prose" or "br" in page.tags
