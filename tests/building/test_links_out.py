"""How a page shows where it is pasted, and its links to other sites."""

import re
from html import unescape

import pytest
from pictures.drawing import photo
from PIL import Image
from support import CONFIG, build, write_project

TOP, REPO = "https://example.org/rules/", "https://github.com/ada/rules"
NAV = """
nav:
  - index.md
  - Friends: [{Q & A: "https://example.net/ask?a=1&b=2"}]
"""
BEASTS = "".join(f"\n  - {{name: Rat {number}, text: Bites.}}" for number in range(9))
FILES = {
    "data/b/book.yml": "title: Bestiary\nsummary: All beasts\ncover: cover.jpg\nkinds: {beast: {}}",
    "data/b/a.yml": f"""beast:{BEASTS}
  - {{name: Wolf, picture: wolf.jpg}}
  - {{name: 'The "Owl" <b>', id: owl, text: "Hoots & sees. {{gm: Hushword}}"}}""",
    "data/b/more.yml": "beast: [{name: Yak}, {name: Zebra}]",
    "content/b/travel.md": "# Travel\n\n{gm: Hushword is up here}\n\nA day is *ten* miles & more.",
    "content/b/luck.md": "# Luck\n\nYou find {d6 > 3: a sword} in the chest.",
    "content/b/heat.md": "# Heat\n\n<details><p>The butler did it all.</p></details>\n\n"
    'A day is long<br>and <abbr title="a > b">hot</abbr><sup id="fnref:1">1</sup>.',
    "content/b/rest.md": "---\ndescription: Sleep & heal\n---\n# Rest\n\nIt takes a whole night.",
}


def built(root, config):
    write_project(root, FILES | {"mkdocs.yml": config})
    photo(600, 900).save(root / "data/b/cover.jpg", quality=95)
    photo(2000, 1000).save(root / "data/b/wolf.jpg", quality=95)
    return build(root, root / "site")


@pytest.fixture(scope="module", params=["rollbook", "theme"])
def site(request, tmp_path_factory):
    config = CONFIG.replace("layout: rollbook", f"layout: {request.param}")
    config = config.replace("font: false", "font: false, features: [content.action.edit]")
    more = f"site_url: {TOP}\nrepo_url: {REPO}\nedit_uri: edit/main/content/{NAV}"
    return built(tmp_path_factory.mktemp("links"), config + more)


def page(site, path):
    return (site / path / "index.html").read_text("utf-8")


def card(site, path):
    found = re.findall(r'<meta property="og:([\w:]+)" content="([^"<]*)">', page(site, path))
    return {name: unescape(value) for name, value in found}


@pytest.mark.parametrize(
    ("path", "title", "summary", "size"),
    [
        ("b/", "Bestiary", "All beasts", (600, 900)),
        ("b/travel/", "Travel", "A day is ten miles & more.", (600, 900)),
        ("b/luck/", "Luck", "You find (a sword, if d6 is more than 3) in the chest.", (600, 900)),
        ("b/heat/", "Heat", "A day is long and hot.", (600, 900)),
        ("b/rest/", "Rest", "Sleep & heal", (600, 900)),
        ("b/beast/rat-4/", "Rat 4", "Bites.", (600, 900)),
        ("b/beast/owl/", 'The "Owl" <b>', "Hoots & sees.", (600, 900)),
        ("b/beast/wolf/", "Wolf", "Wolf, Beasts, Bestiary", (1200, 600)),
    ],
)
def test_a_link_unfurls(site, path, title, summary, size):
    tags = card(site, path)
    assert (tags["title"], tags["description"], tags["url"]) == (title, summary, TOP + path)
    assert Image.open(site / tags["image"].removeprefix(TOP)).size == size
    assert (int(tags["image:width"]), int(tags["image:height"])) == size


@pytest.mark.parametrize(
    ("path", "file"),
    [
        ("b/travel", "content/b/travel.md"),
        ("b/beast/rat-4", "data/b/a.yml"),
        ("b/beast/yak", "data/b/more.yml"),
    ],
)
def test_a_page_links_to_its_file_and_to_other_sites(site, path, file):
    links = map(unescape, re.findall(r'<a href="(http[^"]*)"', page(site, path)))
    assert {REPO, f"{REPO}/edit/main/{file}", "https://example.net/ask?a=1&b=2"} <= set(links)


def test_no_address_is_guessed(tmp_path):
    """MkDocs takes the pages to be in `docs/`."""
    site = built(tmp_path, f"{CONFIG}repo_url: {REPO}")
    assert "/edit/" not in page(site, "b/travel")
    assert card(site, "b/travel").keys() == {"type", "site_name", "title", "description"}
