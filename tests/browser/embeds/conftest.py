"""Two sites, and a foreign page that is served from another port."""

from http.server import SimpleHTTPRequestHandler
from itertools import count

import pytest
from browser.embeds.posting import HOSTILE
from support import CONFIG, build, serving, write_project

TABLES = f"""
table:
  - name: Locker
    formerly: [chest]
    roll: d6
    rows:
      1-2: "{{3d100}} coins in {{weather}}"
      3-6: "{{5d100}} rounds in {{weather}}"
  - {{name: Weather, rows: [ash, rain, hail]}}
  - {{name: Trap, rows: ["A pit for 2d6. See [[locker]]."]}}
  - {{name: Omens, deck: true, rows: [Crow]}}
  - name: 'Odd {HOSTILE}'
    id: odd
    rows: ['Row {HOSTILE}']
procedure:
  - name: Scavenger
    steps:
      - luck: 3d100
      - find: locker
    card:
      Luck: "{{luck}}"
      Find: "{{find}}"
"""
FILES = {
    "data/salvage/book.yml": "title: Salvage\ncredits: Written by *Ada*.\n",
    "data/salvage/tables.yml": TABLES,
}
LISTEN = """
window.rolls = [];
addEventListener("rollbook-roll", ({ detail }) => rolls.push(detail));
addEventListener("message", ({ data }) => data.type === "rollbook-roll" && rolls.push(data));
"""


@pytest.fixture(scope="module")
def top(tmp_path_factory):
    return tmp_path_factory.mktemp("embeds")


@pytest.fixture(scope="module")
def project(top):
    return write_project(top / "project", FILES)


@pytest.fixture(scope="module")
def requests():
    return []


@pytest.fixture
def asked(requests):
    """The paths that the sites' host is asked for during the test."""
    requests.clear()
    return requests


@pytest.fixture(scope="module")
def server(top, requests):
    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path.partition("?")[0])
            super().do_GET()

    (top / "www").mkdir()
    with serving(top / "www", Handler) as address:
        yield address


@pytest.fixture(scope="module")
def rules(top, project, server):
    build(project, top / "www/rules")
    return f"{server}rules/"


@pytest.fixture(scope="module")
def other(top, server):
    """Another site, with the same keys and its own address."""
    files = {
        "mkdocs.yml": f"{CONFIG}site_url: {server}other/\n",
        "data/salvage/book.yml": "title: Second\n",
        "data/salvage/tables.yml": "table: [{name: Locker, rows: [Moths]}]",
    }
    build(write_project(top / "other", files), top / "www/other")
    return f"{server}other/"


@pytest.fixture(scope="module")
def blog(top):
    """Opens HTML as a post on another origin."""
    (top / "blog").mkdir()
    numbers = count()

    def post(tab, body, head=""):
        name = f"{next(numbers)}.html"
        start = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title>'
        icon = '<link rel="icon" href="data:,">'
        page = f"{start}{icon}<script>{LISTEN}</script>{head}<body>{body}"
        (top / "blog" / name).write_text(page, "utf-8")
        tab.goto(address + name)

    with serving(top / "blog") as address:
        yield post
