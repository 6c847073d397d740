"""Which pictures and other files an edition publishes."""

from html.parser import HTMLParser
from urllib.parse import unquote

import markdown
import pytest
from markdown_it import MarkdownIt

from rollbook.lang.references import references
from rollbook.model.things import Chapter
from rollbook.render.attachments import files_in_use, sort_files
from rollbook.resolve.sources import page_source

SECRET = "---\ngm: true\n---\n"
USES = {
    "![m](map%20(1).png)": "map (1).png",
    "![m](<map (1).png>)": "map (1).png",
    "![m](map (1).png)": "map (1).png",
    '![m](my map.png "A (b)")': "my map.png",
    "![m](lair.png 'Lair')": "lair.png",
    "![m](lair.png (Lair))": "lair.png",
    "![m](a\\_b.png)": "a_b.png",
    "![m](a&amp;b.png)": "a&b.png",
    "![m](Cave.png)": "cave.png",
    "![m](caf%C3%A9.png)": "cafe\u0301.png",
    "[![a [b]](x.png)](big/2d6.png#top)": "big/2d6.png",
    "![m][it]\n\n[it]: <a b.png> 'T'": "a b.png",
    "<img alt='a > b' SRC=lair.png>": "lair.png",
    '<img src="../lair.png?v=2">': "lair.png",
    '<img srcset="a.png 1x, lair.png 2x">': "lair.png",
    '<video poster="/lair.png"></video>': "lair.png",
    "<p style=\"background: url('lair.png')\">a</p>": "lair.png",
    "<style>p { background: url( lair.png ) }</style>": "lair.png",
    "<script>load('lair.json')</script>": "lair.json",
}


def sorted_files(game, files, edition="player", mentions=()):
    made = game(**{f"content/{path}": text for path, text in files.items()})
    root = made.compiled.root
    kept = made.compiled.edition(edition)[0].project
    given = made.facts.project, kept, edition, {path: root / "content" / path for path in files}
    return sort_files(*given, mentions), files_in_use(*given)


@pytest.mark.parametrize(("use", "file"), USES.items())
def test_a_file_goes_where_the_page_that_uses_it_goes(game, use, file):
    shipping, exported = sorted_files(game, {"plot.md": SECRET + use, file: ""})
    assert (shipping.secret, exported) == ({"plot.md", file}, set())
    shipping, exported = sorted_files(game, {"plot.md": SECRET + use, "a.md": use, file: ""})
    assert (shipping.published, exported) == ({"a.md", file}, {file})


class Addresses(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = set()
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.found |= {unquote(value) for name, value in attrs if name in ("href", "src")}


@pytest.mark.parametrize("use", USES)
def test_addresses_are_those_that_the_parsers_read(use):
    ours = {unquote(found.address) for found in references(use)}
    assert Addresses(MarkdownIt().render(use)).found <= ours
    # Python-Markdown takes a title in parentheses for a part of the address.
    assert Addresses(markdown.markdown(use)).found <= ours or "(Lair)" in use


@pytest.mark.parametrize(
    "matter",
    ["image: a b.png", "cover: '/a b.png' # wide", "gallery:\n  - a b.png", "x: [a b.png, c]"],
)
def test_front_matter_uses_files(game, matter):
    files = {"plot.md": SECRET, "a.md": f"---\n{matter}\n---\n", "a b.png": ""}
    assert "a b.png" in sorted_files(game, files)[0].published


def test_with_secrets_a_file_needs_a_reason(game):
    needed = {
        "a.md": "`![](spare.png)` and spare.png",
        "CNAME": "",
        "robots.txt": "",
        "_headers": "",
        "css/own.css": "@import 'more.css';",
        "css/more.css": "a { src: url(../font.woff2) }",
        "font.woff2": "",
        "banner.png": "",
    }
    files = {**needed, "plot.md": SECRET, "spare.png": "", "a.md~": ""}
    mentions = ["css/own.css", '<img src="{{ base_url }}/banner.png">']
    shipping = sorted_files(game, files, mentions=mentions)[0]
    assert shipping == (set(needed), {"spare.png"}, {"plot.md", "a.md~"})
    assert sorted_files(game, files, "gm")[0].published == set(files)


def test_without_secrets_only_what_comments_and_drafts_use_stays_behind(game):
    pages = {"a.md": "<!-- ![](old.png) --> %%![](b.png)%% ![](b.png)"}
    pages["soon.md"] = "---\ndraft: true\n---\n![](new.png)"
    files = pages | dict.fromkeys(["old.png", "new.png", "b.png", "spare.png"], "")
    assert sorted_files(game, files)[0].published == {"a.md", "b.png", "spare.png"}


def test_a_name_that_differs_only_in_case_is_another_file(game, tmp_path):
    (tmp_path / "a").touch()
    if (tmp_path / "A").exists():
        pytest.skip("this file system ignores case")
    files = {
        "plot.md": SECRET + "![](map.png)",
        "a.md": "![](Map.png)",
        "map.png": "",
        "Map.png": "",
    }
    assert sorted_files(game, files)[0].published == {"a.md", "Map.png"}


@pytest.mark.parametrize(
    ("link", "left"),
    [
        ("[a](Plot%20(1).md 'T')", "a"),
        ("[a](<plot (1).md#top>)", "a"),
        ("[![b](b.png)](plot%20(1).md)", "![b](b.png)"),
        ("[a]\n\n[a]: <plot (1).md>", "a"),
        ("![a](gm/map%20(1).png)", "a"),
        ("<img srcset='gm/a.png 2x' src='gm/b.png'>", ""),
    ],
)
def test_a_link_to_a_secret_is_only_its_words(game, link, left):
    made = game(**{"content/plot (1).md": SECRET, "content/a.md": link})
    page = made.compiled.edition("player")[0].project.the("/page/a", Chapter)
    assert page_source(page).strip() == left
