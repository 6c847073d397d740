"""Parties, queries and the lists of cards, in a browser."""

import re

import pytest
from playwright.sync_api import expect
from support import build, rollbook, serving, violations, write_project

ROLL = re.compile("^Roll( again)?$")
BOOK = "title: B\nkinds: {foe: {fields: {level: number, loot: link to table}}}"
DATA = """
foe:
  - {name: Rat, level: 1, loot: scraps}
  - {name: Wolf, level: 3, loot: den}
table:
  - {name: Scraps, rows: [A rag]}
  - {name: Den, rows: [A tooth]}
  - name: Spoils
    inputs: {most: {type: number, default: 1}}
    rows: ["{roll(first(every foe where level <= most sorted by level descending).loot)}"]
  - name: Gifts
    inputs: {party: {type: party of hero, default: 2}}
    times: party
    rows: [Rope]
procedure:
  - name: Hero
    inputs: {name: text}
    steps:
      - foes: []
      - repeat 100 times or until count(foes) = 2:
          - add to foes: pick(every foe where not it among foes)
    card:
      Foes:
        for each foe in foes sorted by foe.level: "{foe}, with {roll(foe.loot)}"
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    files = {"data/b/book.yml": BOOK, "data/b/all.yml": DATA}
    return write_project(tmp_path_factory.mktemp("project"), files)


@pytest.fixture(scope="module")
def home(project):
    with serving(build(project, project / "site")) as address:
        yield address


def test_a_saved_card_keeps_its_list_and_names_a_roll_for_the_party(page, home):
    page.goto(f"{home}b/table/gifts/")
    roll, outcome = page.get_by_role("button", name=ROLL), page.locator(".rb-outcome")
    roll.click()
    expect(outcome.locator("strong")).to_have_text(["1:", "2:"])

    page.goto(f"{home}b/procedure/hero/")
    page.locator("[name=name]").fill("Una")
    page.get_by_role("button", name=ROLL).click()
    items = ["Rat, with A rag", "Wolf, with A tooth"]
    expect(page.locator(".rb-items > li")).to_have_text(items)
    assert not violations(page, "rb-procedure")
    page.get_by_role("button", name="Save", exact=True).click()
    page.reload()
    expect(page.locator(".rb-items > li")).to_have_text(items)

    page.goto(f"{home}b/table/gifts/")
    expect(page.get_by_label("Una")).to_be_checked()
    roll.click()
    expect(outcome).to_have_text("Una: Rope")
    page.get_by_label("Or how many").fill("3")
    roll.click()
    expect(outcome.locator("strong")).to_have_text(["Una:", "2:", "3:"])


def test_the_steps_are_printed_in_words(page, home):
    page.goto(f"{home}b/procedure/hero/")
    line = page.get_by_text("Do this until the number of foes is 2:")
    expect(line).to_be_hidden()
    page.emulate_media(media="print")
    assert line.evaluate("(line) => line.checkVisibility()")


def test_a_snippet_carries_what_its_query_needs(page, project):
    page.set_content(rollbook(project, "embed", "spoils").stdout)
    page.locator("[name=most]").fill("3")
    page.get_by_role("button", name=ROLL).click()
    expect(page.locator(".rb-outcome")).to_have_text("A tooth")
