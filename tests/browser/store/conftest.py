"""One book for the tests that readers lose nothing that they keep, in any browser."""

import shutil
import zipfile

import pytest
from support import CONFIG, build, rollbook, serving, write_project

BOOK = """
scene:
  - {name: Gate, text: "Go to the [[yard]]."}
  - {name: Yard, text: "Climb the [[tower]]."}
  - {name: Tower, text: The end.}
table:
  - name: Omens
    deck: true
    rows: [Crows, Smoke, Bells]
  - name: Weather
    rows: [Rain, Sun]
procedure:
  - name: Hero
    steps:
      - health: d1 + 19
      - might: 3d6
    card: {Health: "{health}", Might: "{might}", Job: Guard}
    counters: [health]
    turn: might
  - name: Gang
    steps:
      - members: hero(times = 2)
    card: {Members: "{members}"}
  - name: Climb
    inputs:
      climber: saved hero
      height: {type: number, default: 12}
    steps:
      - who: climber.health
    card: {Strength left: "{who}"}
  - name: Journey
    inputs:
      day: {type: number, default: 0, keep: true}
    steps:
      - add to day: 1
    card: {Today: "Day {day}"}
"""
FILES = {
    "data/b/book.yml": "title: B\nkinds:\n  scene: {start: gate}\n",
    "data/b/play.yml": BOOK,
    "mkdocs.yml": f"{CONFIG}use_directory_urls: false\n",
}


@pytest.fixture(scope="session")
def built(made_once):
    """The site, its twin, its other edition, itself under a new name, and their bundles."""

    def make(top):
        renamed = {"mkdocs.yml": FILES["mkdocs.yml"].replace("Test", "Renamed")}
        for name, files in (("first", FILES), ("renamed", FILES | renamed)):
            root = write_project(top / f"{name}-project", files)
            build(root, top / name)
            assert rollbook(root, "bundle", "-o", top / f"{name}.html").returncode == 0
        shutil.copytree(top / "first", top / "twin")
        build(top / "first-project", top / "gm", "gm")
        assert rollbook(top / "first-project", "bundle", "-o", top / "first.zip").returncode == 0
        with zipfile.ZipFile(top / "first.zip") as archive:
            archive.extractall(top / "unzipped")

    return made_once("store", make)


@pytest.fixture(scope="session")
def home(built):
    with serving(built) as address:
        yield f"{address}first/"


@pytest.fixture(scope="session")
def unzipped(built):
    return f"{(built / 'unzipped').as_uri()}/"
