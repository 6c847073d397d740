"""A condition that a procedure gives: it counts, runs out, and is undone after later changes."""

import pytest
from playwright.sync_api import expect
from sheet_taps import line, tap
from support import build, serving, write_project

RULES = """
state: [{name: Dazed, changes: -4 guard}]
procedure:
  - name: Hero
    steps: [health: 20]
    sheet: {guard: 10}
    card: {Guard: "{guard}"}
    counters: [health]
    turn: d6
  - name: Flash
    inputs: {victim: saved hero}
    steps:
      - apply to victim for 2 rounds: dazed
      - say: A flash!
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    book = "title: B\nkinds: {state: {fields: {changes: changes}}}"
    files = {"data/b/book.yml": book, "data/b/rules.yml": RULES}
    root = write_project(tmp_path_factory.mktemp("conditions"), files)
    with serving(build(root, root / "site")) as address:
        yield address


@pytest.fixture
def page(new_page, home):
    page = new_page()
    page.goto(f"{home}b/procedure/hero/")
    tap(page, "Roll")
    tap(page, "Save")
    page.goto(f"{home}b/procedure/flash/")
    tap(page, "Roll")
    expect(page.locator(".rb-changes")).to_contain_text("0 → 2")
    page.goto(f"{home}saved/")
    expect(page.locator(".rb-states")).to_contain_text("Dazed")
    return page


def guard_is(page, number):
    page.reload()
    page.locator(".rb-kept summary").first.click()
    expect(line(page, "Guard")).to_have_text(str(number))


def test_it_counts_until_its_rounds_run_out(page):
    tap(page, "Roll turn order")
    tap(page, "Next turn")
    guard_is(page, 10 - 4)
    tap(page, "Next turn")
    guard_is(page, 10)


def test_undo_takes_it_off_and_leaves_a_later_wound(page, home):
    health = page.locator(".rb-combat").get_by_label("Hero, Health", exact=True)
    health.fill("15")
    health.press("Enter")
    guard_is(page, 10 - 4)
    page.goto(f"{home}b/procedure/flash/")
    tap(page, "Undo")
    page.goto(f"{home}saved/")
    guard_is(page, 10)
    expect(health).to_have_value("15")
