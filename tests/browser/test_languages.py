"""A German site, as its reader uses it."""

import pytest
from playwright.sync_api import expect
from support import CONFIG, build, serving, write_project

FILES = {
    "mkdocs.yml": CONFIG.replace("font: false", "font: false, language: de"),
    "data/markt/book.yml": "title: Markt\nlanguage: de",
    "data/markt/regeln.yml": """
        table:
          - name: Zoll
            inputs: {wert: {type: number, max: 5000}}
            rows: ["{wert / 8} Taler, hoch: {wert > 100}"]
          - {name: Schatz, deck: ja, rows: [1.000, 1.000]}
    """,
}


@pytest.fixture(scope="module")
def markt(tmp_path_factory):
    root = write_project(tmp_path_factory.mktemp("markt"), FILES)
    with serving(build(root, root / "site")) as address:
        yield f"{address}markt/table/"


def test_numbers_go_in_and_come_out_in_german(page, markt):
    page.goto(f"{markt}zoll/")
    for typed, where, shown in (
        ("1.001", ".rb-outcome", "125,125 Taler, hoch: ja"),
        ("0,8", ".rb-outcome", "0,1 Taler, hoch: nein"),
        ("6.000", ".rb-problem", "Wert verlangt höchstens 5000, nicht „6000“"),
    ):
        page.get_by_role("textbox", name="Wert").fill(typed)
        page.get_by_role("button", name="Würfeln", exact=True).click()
        expect(page.locator(where)).to_have_text(shown)


def test_an_authors_thousand_stays_and_dice_take_their_letter(page, markt):
    page.goto(f"{markt}schatz/")
    page.get_by_role("button", name="Würfeln", exact=True).click()
    expect(page.locator(".rb-outcome")).to_have_text("1.000")
    page.keyboard.press("Control+k")
    page.keyboard.type("3W1+2")
    expect(page.locator(".rb-tray .rb-outcome")).to_have_text("5")


def test_names_are_sorted_as_the_sites_language_has_it(new_page, tmp_path):
    """In Swedish, Ä comes after Z."""
    names = ["Apfel", "Ärmel", *(f"Beil {number}" for number in range(1, 20)), "Zange"]
    files = {
        **FILES,
        "data/markt/book.yml": "title: Markt\nkinds: {ware: {fields: {preis: number}}}",
        "data/markt/regeln.yml": f"""
            ware: [{", ".join(f"{{name: {name}, preis: 1}}" for name in reversed(names))}]
            procedure:
              - {{name: Kauf, inputs: {{was: every ware}}, steps: [zahl: was.preis]}}
        """,
    }
    page = new_page(locale="sv-SE")
    with serving(build(write_project(tmp_path, files), tmp_path / "site")) as address:
        page.goto(f"{address}markt/ware/")
        page.locator(".rb-sort").first.click()
        expect(page.locator("rb-list tbody a")).to_have_text(names)
        page.goto(f"{address}markt/procedure/kauf/")
        expect(page.locator("[name=was] option")).to_have_text(names)
