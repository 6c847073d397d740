"""The layout and the look: for every reader, on every type of page."""

import io
import re
import subprocess
import sys

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader
from support import CONFIG, ROOT, build, serving, violations, write_project

DESKTOP = {"width": 1280, "height": 800}
# One of each type of page, in the game master's edition.
PAGES = [
    "",
    "credits/",
    "screen/",
    "saved/",
    "offline/",
    "morphic-stability/on-one-page/",
    "mutant-epoch/",
    "mutant-epoch/hazard-checks/",
    "mutant-epoch/armor/",
    "mutant-epoch/creature/skullock/",
    "mutant-epoch/scene/mm-18/",
    "mutant-epoch/table/pre-game-caste/",
    "mutant-epoch/procedure/",
    "mutant-epoch/procedure/hazard-check/",
    "morphic-stability/errata/",
]
COLUMNS = [f"Column{number}" for number in range(10)]
FILES = {
    "content/salvage/rules.md": """
        # Rules
        ## Digging
        !!! note
            Bring a spade.

        ![[pipe-rifle]]

        ## Hauling
        ::: aloud
        The door gives way.
        :::

        | Load | Speed |
        |---|---|
        | Light | Fast |
        """,
    "content/salvage/far.md": "# Far\n\n"
    + "".join(f"|{'|'.join(row)}|\n" for row in (COLUMNS, "-" * len(COLUMNS), COLUMNS, COLUMNS)),
    "data/salvage/book.yml": """
        title: Salvage <b> & Sons
        summary: Say "dig".
        kinds:
          weapon:
            fields: {maker: text, damage: dice, curse: {type: text, gm: true}}
        """,
    "data/salvage/gear.yml": """
        weapon:
          - {name: Nail Bat, damage: 1d8}
          - {name: Pipe Rifle, maker: Gus, damage: 1d10 (2d10 up close), curse: It jams}
          - {name: Saw <i>, damage: 1d6}
        table:
          - name: Marks
            roll: d4
            rows:
              1-3: "a | b <b>c</b> & d"
              4: |
                one
                two
        """,
    "data/salvage/wide.yml": "table:\n  - name: Wide\n    roll: d100\n"
    + f"    columns: {COLUMNS}\n    rows:\n"
    + "".join(f"      {n}: {[f'Row{n}x'] * len(COLUMNS)}\n" for n in range(1, 101)),
}
MORE = "markdown_extensions: [admonition]\nsite_url: https://example.org/rules/\n"


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    """A small project in the package's own look, under a sub-path."""
    top = tmp_path_factory.mktemp("plain")
    project = write_project(top / "project", FILES | {"mkdocs.yml": CONFIG + MORE})
    build(project, top / "rules")
    build(project, top / "gm", "gm")
    with serving(top) as address:
        yield f"{address}rules/"


def laid_out_violations(page, within="html"):
    # Parts that the browser has yet to lay out seem to axe to lie on top of each other.
    page.add_style_tag(content="* { content-visibility: visible !important }")
    return violations(page, within)


def overflow(page):
    return page.evaluate("document.body.scrollWidth - document.documentElement.clientWidth")


def paper(page):
    return page.evaluate("getComputedStyle(document.body).backgroundColor")


@pytest.mark.parametrize("path", PAGES)
def test_each_type_of_page_is_for_everyone(page, gm_site, path):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    assert page.goto(gm_site + path).ok
    expect(page.locator("h1")).to_have_count(1)
    assert page.locator("meta[name=description]").get_attribute("content")
    assert overflow(page) == 0
    assert laid_out_violations(page) == []
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size(DESKTOP)
    assert laid_out_violations(page) == []
    assert all(url.startswith((gm_site, "data:")) for url in asked)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_default_look_and_its_open_menu_are_accessible(new_page, plain, scheme):
    page = new_page(color_scheme=scheme)
    page.goto(plain + "../gm/salvage/rules/")
    assert laid_out_violations(page) == []
    page.get_by_role("button", name="Menu").click()
    assert laid_out_violations(page, "#rb-menu") == []


def test_pages_and_navigation_are_whole_with_scripts_off(new_page, plain):
    page = new_page(java_script_enabled=False)
    page.goto(plain + "salvage/weapon/pipe-rifle/")
    expect(page.locator(".rb-stats dd")).to_have_text(["Gus", "1d10 (2d10 up close)"])
    expect(page.locator(".rb-breadcrumbs a")).to_have_text(
        ["Home", "Salvage <b> & Sons", "Weapons"]
    )
    expect(page.locator(".rb-neighbours a")).to_have_text(["Previous Nail Bat", "Next Saw <i>"])
    expect(page.locator("[data-rb-search]")).to_be_hidden()
    page.get_by_role("button", name="Menu").click()
    expect(page.locator("#rb-menu [aria-current]")).to_have_text("Weapons")
    page.locator("#rb-menu").get_by_role("link", name="Tables").click()
    page.get_by_role("link", name="Marks").click()
    expect(page.locator("td.rb-odds")).to_have_text(["75%", "25%"])


def test_the_menu_is_under_the_thumb_and_leads_within_the_page(page, plain):
    page.goto(plain + "salvage/rules/")
    button = page.get_by_role("button", name="Menu")
    box = button.bounding_box()
    assert box["y"] > 640 and min(box["width"], box["height"]) >= 44
    button.click()
    page.locator("#rb-menu").get_by_role("link", name="Hauling").click()
    expect(page.locator("#rb-menu")).to_be_hidden()
    expect(page.get_by_role("heading", name="Hauling")).to_be_in_viewport()


def test_the_first_key_skips_to_the_content(page, plain):
    page.goto(plain + "salvage/rules/")
    page.keyboard.press("Tab")
    expect(page.locator(":focus")).to_be_in_viewport()
    page.keyboard.press("Enter")
    expect(page.locator("#rb-content")).to_be_focused()


def test_a_tablet_can_be_turned_with_its_menu_open(page, plain):
    page.goto(plain)
    page.get_by_role("button", name="Menu", exact=True).click()
    page.set_viewport_size({"width": 1100, "height": 740})
    assert page.locator("h1").bounding_box()["x"] > 272


def test_chosen_colours_are_set_before_the_next_page_has_a_body(page, plain):
    page.goto(plain)
    light = paper(page)
    page.emulate_media(color_scheme="dark")
    dark = paper(page)
    assert dark != light
    page.get_by_role("button", name="Colours").click()
    assert paper(page) == light
    page.add_init_script("""new MutationObserver(() => {
        if (document.body) window.first ??= String(document.documentElement.dataset.colours);
    }).observe(document, {childList: true, subtree: true})""")
    page.goto(plain + "salvage/")
    assert (page.evaluate("first"), paper(page)) == ("light", light)


def test_names_and_cells_are_shown_as_written(page, plain):
    page.goto(plain + "salvage/")
    expect(page).to_have_title("Salvage <b> & Sons - Test")
    assert page.locator("meta[name=description]").get_attribute("content") == 'Say "dig".'
    page.goto(plain + "salvage/table/marks/")
    cells = page.locator("tr[data-row] td:not(.rb-odds)")
    assert cells.all_inner_texts() == ["a | b <b>c</b> & d", "one\ntwo"]


def test_the_game_masters_edition_and_its_secrets_are_marked(page, plain):
    page.goto(plain + "salvage/weapon/pipe-rifle/")
    expect(page.locator(".rb-edition, .rb-gm, meta[name=robots]")).to_have_count(0)
    page.goto(plain + "../gm/salvage/weapon/pipe-rifle/")
    expect(page.locator(".rb-edition")).to_be_in_viewport()
    expect(page.get_by_title("Game master only")).to_contain_text("It jams")
    expect(page.locator("meta[name=robots]")).to_have_attribute("content", "noindex")


def test_the_404_page_works_at_any_depth_under_a_sub_path(page, plain):
    lost = plain + "no/such/page/"
    page.route(lost, lambda route: route.fulfill(response=page.request.get(plain + "404.html")))
    page.goto(lost)
    expect(page.locator("h1")).to_have_text("Page not found")
    assert laid_out_violations(page) == []
    page.locator(".rb-books a").click()
    expect(page).to_have_url(plain + "salvage/")
    assert "/rules/salvage/weapon/nail-bat/" in page.request.get(plain + "sitemap.xml").text()


def test_a_wide_table_scrolls_with_its_first_column_and_header_in_view(page, plain):
    page.goto(plain + "salvage/table/wide/")
    box = page.locator(".rb-scroll")
    box.evaluate("box => { box.scrollIntoView(); box.scrollTo(1e4, 1e4) }")
    assert box.evaluate("box => Math.min(box.scrollLeft, box.scrollTop)") > 200
    expect(box.get_by_role("columnheader", name="Column9")).to_be_in_viewport(ratio=0.9)
    expect(box.get_by_role("rowheader", name="100")).to_be_in_viewport(ratio=0.9)
    expect(box.get_by_role("columnheader", name="Column0")).not_to_be_in_viewport()
    assert overflow(page) == 0


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("path", ["table/wide/", "far/"])
def test_a_table_is_shaded_at_its_edge_while_it_goes_on(new_page, plain, path, scheme):
    page = new_page(color_scheme=scheme)
    page.goto(f"{plain}salvage/{path}")
    box = page.locator(".rb-scroll, table:not([class])")
    page.add_style_tag(content="td { color: transparent !important }")

    def shade():
        picture = Image.open(io.BytesIO(box.screenshot())).convert("L")
        edge, within = (picture.getpixel((picture.width - x, 60)) for x in (3, 40))
        return abs(edge - within)

    assert shade() > 30
    box.evaluate("box => box.scrollTo(1e4, 0)")
    assert shade() == 0


def test_a_long_table_prints_whole_with_its_header_on_every_sheet(new_page, plain, tmp_path):
    page = new_page(color_scheme="dark")
    page.goto(plain + "salvage/table/wide/")
    page.pdf(path=tmp_path / "wide.pdf", format="A4")
    sheets = [sheet.extract_text() for sheet in PdfReader(tmp_path / "wide.pdf").pages]
    assert len(sheets) > 1
    assert all("Column0" in sheet and "Column9" in sheet for sheet in sheets)
    for number in range(1, 101):
        assert max(sheet.count(f"Row{number}x") for sheet in sheets) == len(COLUMNS)
    assert "Menu" not in "".join(sheets)
    page.emulate_media(media="print")
    assert paper(page) == "rgb(255, 255, 255)"


def test_a_menu_of_many_chapters_keeps_to_the_readers_neighbourhood(page, tmp_path):
    files = {f"content/long/c{n:03}.md": f"# Chapter {n}\n" for n in range(130)}
    project = write_project(tmp_path / "project", files | {"data/long/book.yml": "title: Long"})
    page.goto((build(project, tmp_path / "site") / "long/c090/index.html").as_uri())
    page.get_by_role("button", name="Menu").click()
    expect(page.locator("#rb-menu [aria-current]")).to_be_in_viewport()
    expect(page.locator("#rb-menu a", has_text=re.compile(r"^Chapter"))).to_have_count(60)
    expect(page.locator("#rb-menu a", has_text="All 130")).to_have_count(1)


@pytest.mark.parametrize("scheme", ["default", "slate"])
def test_a_material_site_keeps_its_look_and_lends_its_palette(page, tmp_path, scheme):
    config = f"""
        site_name: Stock
        docs_dir: content
        theme: {{name: material, font: false, palette: {{scheme: {scheme}}}}}
        plugins: [rollbook]
        """
    write_project(tmp_path, FILES | {"mkdocs.yml": config})
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "-qs"], cwd=tmp_path, check=True)
    with serving(tmp_path / "site") as address:
        page.goto(address + "salvage/rules/")
        expect(page.locator(".md-header")).to_be_visible()
        expect(page.locator(".rb-header")).to_have_count(0)
        expect(page.locator(".rb-stat-block")).to_have_css("background-color", paper(page))
        assert laid_out_violations(page, ".rb-stat-block") == []


def test_the_manuals_examples_change_the_colours_the_words_and_a_kinds_page(page, tmp_path):
    manual = dict(
        re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/look.md").read_text("utf-8"), re.S)
    )
    languages = (ROOT / "docs/languages.md").read_text("utf-8")
    own = {
        "mkdocs.yml": CONFIG.replace("font: false", "custom_dir: own") + "extra_css: [own.css]",
        "own/main.html": '{% extends "rollbook/layout.html" %}{% block footer %}Mine{% endblock %}',
        "own/own.css": manual["css"],
        "words.yml": re.search(r"# words.yml\n(.*?)```", languages, re.S)[1],
        "data/salvage/templates/weapon.md": manual["jinja"],
    }
    site = build(write_project(tmp_path / "project", FILES | own), tmp_path / "site")
    page.goto((site / "salvage/weapon/nail-bat/index.html").as_uri())
    expect(page.get_by_role("button", name="Inhalt")).to_be_visible()
    expect(page.locator("#in-play + .rb-stat-block")).to_have_css(
        "border-top-color", "rgb(150, 58, 18)"
    )
    expect(page.locator("body")).to_contain_text("Mine")
