"""What a reader types, chooses or is sent counts as they meant it, here in a German book."""

import json
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from support import CONFIG, build, rollbook, serving, write_project

DATA = """
table:
  - {name: Anteil, rows: ["{3 / 2} Liter"]}
  - name: Gruß
    id: gruss
    inputs: {gast: {type: text, keep: true}}
    rows: ["Hallo {gast}"]
  - name: Wetter
    inputs: {zeit: {type: [Morgen, Mittag, Abend], default: Mittag, rare: true}}
    rows: ["Regen am {zeit}"]
procedure:
  - name: Last
    steps: [{gewicht: d6}, {doppelt: 2 x gewicht}]
    card: {Doppelt: "{doppelt}"}
"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    files = {
        "mkdocs.yml": CONFIG.replace("font: false", "font: false, language: de"),
        "data/b/book.yml": "title: B",
        "data/b/things.yml": DATA,
    }
    return write_project(tmp_path_factory.mktemp("given"), files)


@pytest.fixture(scope="module")
def home(root):
    with serving(build(root, root / "site")) as address:
        yield address


def test_a_link_cannot_choose_the_elements_of_a_result(page, home):
    words = {"words": "window.ran = true", "emphasis": ["script"]}
    kept = {"b/gast": {"type": "text", "parts": [words], "entries": []}}
    page.goto(f"{home}b/table/gruss/#{urlencode({'seed': 1, 'kept': json.dumps(kept)})}")
    expect(page.locator(".rb-outcome")).to_have_text("Hallo window.ran = true", use_inner_text=True)
    assert page.evaluate("window.ran") is None


def test_a_first_choice_that_is_not_the_default_shows_as_set(page, home):
    page.goto(f"{home}b/table/wetter/")
    page.get_by_text("Optionen").click()
    chips = page.locator(".rb-in-force button")
    page.locator("[name=zeit]").select_option("Morgen")
    expect(chips).to_have_text(["Zeit: Morgen ×"])
    chips.click()
    expect(page.locator("[name=zeit]")).to_have_value("Mittag")
    expect(chips).to_have_count(0)


def test_a_number_chosen_for_a_step_may_have_a_decimal_comma(page, home):
    page.goto(f"{home}b/procedure/last/")
    page.get_by_role("button", name="Würfeln", exact=True).click()
    page.get_by_text("Schritte: ansehen").click()
    page.get_by_label("Gewicht wählen").fill("7,5")
    page.get_by_role("button", name="Den Rest würfeln").click()
    expect(page.locator(".rb-lines dd")).to_have_text("15")


def test_a_snippet_from_the_dialog_writes_numbers_as_its_site_does(page, home, root):
    page.goto(f"{home}b/table/anteil/")
    page.locator("#rb-page-tools").get_by_role("button", name="Einbetten").click()
    snippet = page.locator("[data-form=snippet] textarea").input_value()
    (root / "post.html").write_text(f"<meta charset=utf-8>{snippet}", "utf-8")
    page.goto((root / "post.html").as_uri())
    page.get_by_role("button", name="Würfeln", exact=True).click()
    expect(page.locator(".rb-outcome")).to_have_text("1,5 Liter")


def test_a_snippet_without_a_sheet_has_words_for_a_number_that_is_none(page, root):
    post = root / "card.html"
    post.write_text(f"<meta charset=utf-8>{rollbook(root, 'embed', 'last').stdout}", "utf-8")
    page.goto(post.as_uri())
    page.get_by_role("button", name="Würfeln", exact=True).click()
    page.locator("[data-id=edit]").click()
    box = page.get_by_label("Doppelt")
    box.fill("viel")
    assert "Zahl" in box.evaluate("box => box.validationMessage")
