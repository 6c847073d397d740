"""Cards, lists, stories and whole books."""

import csv
import re

import pytest
from playwright.sync_api import expect
from support import CONFIG, build, rollbook, serving, violations, write_project

CRATES = 280
FILES = {
    "mkdocs.yml": CONFIG + "use_directory_urls: false\nmarkdown_extensions: [admonition]\n",
    "data/salvage/book.yml": """
        title: Salvage
        credits: By the guild.
        kinds:
          weapon:
            fields: {damage: dice, weight: number in kg, hands: [One, Two], traits: tags,
                     remark: text, maker: text, curse: {type: text, gm: true}}
            columns: [damage, weight, hands, traits, remark]
          crate: {fields: {size: number, lid: text, lock: text}}
          term: {glossary: true}
    """,
    "data/salvage/gear.yml": """
        weapon:
          - {name: Rifle, damage: 2d6, weight: 10, hands: Two, traits: [loud, long], maker: Ada,
             curse: Backfires, text: "Kept in a [[locker]]. Causes Rust."}
          - {name: Épée, damage: d12, weight: 1/2, hands: One, traits: [long], maker: Bo,
             remark: '=1+1, "they" say'}
          - {name: Pin, damage: d4, weight: 1/8, hands: One, remark: "@home"}
          - {name: Fist, hands: One}
          - {name: Club, damage: d4+10, weight: 2, hands: Two}
        term:
          - {name: Rust, text: Eats iron.}
        table:
          - {name: Locker, rows: ["{3d6} coins", "A [[rifle]]"]}
    """,
    "data/salvage/crates.yml": "crate:\n"
    + "".join(f"  - {{name: Crate {n}, size: {n}}}\n" for n in range(1, CRATES + 1)),
    "content/salvage/rules.md": "# Rules\n\nTake a [[rifle]].\n\n!!! tip\n    Aim first.\n\n"
    "![[every weapon]]\n\n![[locker]]\n",
}
SCROLL_TO_ROW = """(index) => {
  const rows = document.querySelectorAll(".rb-row:not(noscript *)");
  (rows[index] ?? rows[rows.length - 1])?.scrollIntoView({ block: "center" });
  return index in rows;
}"""
DESKTOP = {"viewport": {"width": 1200, "height": 800}}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = write_project(tmp_path_factory.mktemp("reading"), FILES)
    build(root, root / "site")
    return root


@pytest.fixture(scope="module")
def book(project):
    with serving(project) as address:
        yield f"{address}site/salvage/"


@pytest.fixture
def phone(new_page):
    return new_page(has_touch=True)


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def names(page):
    return page.locator("tbody .rb-row > th")


@pytest.mark.parametrize("form", ["http", "file", "bundle"])
def test_a_tap_shows_a_card_whose_dice_roll(phone, book, project, form):
    start = {"http": book, "file": f"{project.as_uri()}/site/salvage/"}.get(form)
    if not start:
        assert rollbook(project, "bundle", "-o", "book.html").returncode == 0
        start = f"{project.as_uri()}/book.html#/salvage/"
    phone.goto(f"{start}rules.html")
    phone.locator("p > a", has_text="Rifle").tap()
    card = phone.locator("dialog rb-card:visible")
    expect(card).to_contain_text("Ada")
    expect(card).not_to_contain_text(re.compile("Backfires|Linked from"))
    card.locator("rb-roll").tap()
    expect(phone.locator("dialog .rb-result")).to_contain_text(re.compile(r"\d"))
    button(phone.locator(".rb-tray"), "Close").tap()
    card.get_by_role("link", name="Locker").tap()
    expect(card).to_contain_text("coins")
    button(phone, "Back").tap()
    assert phone.url.endswith("rules.html")
    card.get_by_role("link", name="Open page").tap()
    expect(phone.locator("h1")).to_have_text("Rifle")
    expect(phone.locator("dialog.rb-drawer")).to_have_count(0)


def test_a_mouse_hovers_for_the_card_and_clicks_for_the_page(new_page, book):
    page = new_page(**DESKTOP)
    page.goto(f"{book}weapon/rifle.html")
    page.locator("a.rb-term").hover()
    expect(page.locator(".rb-peek")).to_contain_text("Eats iron.")
    page.locator("h1").hover()
    expect(page.locator(".rb-peek")).to_have_count(0)
    page.locator("a.rb-term").click()
    expect(page.locator("h1")).to_have_text("Rust")


def test_a_keyboard_goes_into_a_card_and_out(new_page, book):
    page = new_page(**DESKTOP)
    page.clock.install()
    page.goto(f"{book}weapon/rifle.html")
    link = page.locator("article p > a", has_text="Locker")
    page.keyboard.press("Tab")
    link.focus()
    expect(page.locator(".rb-peek")).to_contain_text("coins")
    page.keyboard.press("ArrowDown")
    expect(page.locator(".rb-peek")).to_be_focused()
    assert violations(page) == []
    page.keyboard.press("Escape")
    expect(link).to_be_focused()
    page.clock.run_for(500)
    expect(page.locator(".rb-peek")).to_have_count(0)


@pytest.mark.parametrize("by", ["mouse", "keyboard"])
def test_a_link_in_a_card_opens_a_card_too(new_page, book, by):
    page = new_page(**DESKTOP)
    page.goto(f"{book}rules.html")
    cards = page.locator(".rb-peek")
    page.keyboard.press("Tab")
    links = [page.locator("p > a", has_text="Rifle"), cards.first.get_by_role("link", name="Rust")]
    for link in links:
        link.hover() if by == "mouse" else link.focus()
    expect(cards).to_contain_text(["Ada", "Eats iron."])
    if by == "mouse":
        cards.first.get_by_text("Maker").hover()
    else:
        page.keyboard.press("ArrowDown")
        expect(cards.last).to_be_focused()
        page.keyboard.press("Escape")
        expect(links[1]).to_be_focused()
    expect(cards).to_have_count(1)
    page.keyboard.press("Escape")
    expect(cards).to_have_count(0)


def test_a_pinned_chapter_is_whole_on_the_screen(page, book):
    page.goto(f"{book}rules.html")
    button(page, "Pin").click()
    page.goto(f"{book}../screen.html")
    expect(page.locator(".rb-panel .admonition")).to_contain_text("Aim first.")
    button(page.locator(".rb-panel"), "Roll").click()
    expect(page.locator(".rb-outcome")).to_contain_text(re.compile("coins|Rifle"))


def test_a_card_that_the_network_drops_can_be_tried_again(new_page, book):
    page = new_page(has_touch=True, allow_errors=True)
    page.goto(f"{book}weapon/rifle.html")
    page.route("**/excerpts/*", lambda route: route.abort())
    page.locator("a.rb-term").tap()
    expect(page.get_by_role("link", name="Open page")).to_be_visible()
    page.unroute("**/excerpts/*")
    button(page, "Try again").tap()
    expect(page.locator("rb-card")).to_contain_text("Eats iron.")


def test_lists_sort_by_value_with_blanks_last(page, book):
    page.goto(f"{book}weapon/index.html")
    button(page, "Weight").click()
    expect(names(page)).to_have_text(["Pin", "Épée", "Club", "Rifle", "Fist"])
    button(page, "Damage").click()
    button(page, "Damage").click()
    page.wait_for_url("**#sort=-damage")
    page.reload()
    # The averages are 12.5, 7, 6.5 and 2.5.
    expect(names(page)).to_have_text(["Club", "Rifle", "Épée", "Pin", "Fist"])
    expect(page.locator("[aria-sort=descending]")).to_have_text("Damage")


def test_filters_combine_and_stay_in_the_address(page, book):
    page.goto(f"{book}weapon/index.html")
    button(page, "Filters").click()
    page.get_by_label("long").check()
    page.get_by_role("group", name="Weight").get_by_label("To").fill("1/2")
    expect(page).to_have_url(f"{book}weapon/index.html#max.weight=1%2F2&is.traits=long")
    assert violations(page) == []
    page.reload()
    expect(page.locator(".rb-list-count [role=status]")).to_have_text("1 of 5")
    button(page, "Random").click()
    expect(page.locator(".rb-excerpt-title a")).to_have_text("Épée")
    page.keyboard.press("Escape")
    button(page, "Show all").click()
    page.get_by_label("Find in this list").fill("epee")
    expect(names(page)).to_have_text(["Épée"])


def test_a_comparison_has_fields_that_the_list_lacks(page, book):
    page.goto(f"{book}weapon/index.html")
    button(page, "Compare").click()
    page.get_by_role("checkbox", name="Rifle").check()
    page.get_by_role("checkbox", name="Épée").check()
    page.wait_for_url(lambda url: url.count("compare=") == 2)
    page.reload()
    button(page, "Compare these 2").click()
    expect(page.locator("dialog tr", has_text="Maker").locator("td")).to_have_text(["Ada", "Bo"])
    assert violations(page) == []


def test_a_second_press_while_a_comparison_loads_opens_no_other(page, book):
    page.goto(f"{book}weapon/index.html")
    button(page, "Compare").click()
    page.get_by_role("checkbox", name="Rifle").check()
    page.get_by_role("checkbox", name="Épée").check()
    button(page, "Compare these 2").evaluate("button => { button.click(); button.click() }")
    expect(page.locator("dialog tr", has_text="Maker")).to_have_count(1)


def test_a_download_has_what_is_shown_and_no_formula(page, book):
    page.goto(f"{book}weapon/index.html#is.hands=One&sort=name")
    with page.expect_download() as download:
        button(page, "CSV").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        assert [(row["Name"], row["Remark"]) for row in csv.DictReader(file)] == [
            ("Épée", '\'=1+1, "they" say'),
            ("Fist", ""),
            ("Pin", "'@home"),
        ]


def test_a_short_list_in_a_chapter_is_only_a_table(page, book):
    page.goto(f"{book}rules.html")
    expect(names(page)).to_have_count(5)
    expect(page.locator("rb-list :is(form, button, rb-load)")).to_have_count(0)


def test_a_long_list_draws_few_rows_but_knows_them_all(page, new_page, book):
    page.goto(f"{book}crate/index.html#sort=-size")
    expect(names(page).first).to_have_text(f"Crate {CRATES}")
    drawn = names(page).count()
    assert drawn < CRATES / 4
    names(page).last.scroll_into_view_if_needed()
    expect(names(page).nth(drawn)).to_have_text(f"Crate {CRATES - drawn}")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(names(page)).to_have_count(CRATES)
    plain = new_page(java_script_enabled=False)
    plain.goto(f"{book}crate/index.html")
    seen = names(plain).all_text_contents()
    plain.get_by_role("navigation", name="Pages of this list").get_by_text("2").click()
    expect(plain.locator("h1")).to_have_text("Crates, page 2")
    assert seen + names(plain).all_text_contents() == [f"Crate {n + 1}" for n in range(CRATES)]


def test_the_end_of_a_long_list_loads_when_it_is_needed(new_page, book, project):
    page = new_page(allow_errors=True)
    assert f"Crate {CRATES}" not in (project / "site/salvage/crate/index.html").read_text("utf-8")
    page.route("**/long-lists/**", lambda route: route.abort())
    page.goto(f"{book}crate/index.html")
    status, find = page.locator("rb-list [role=status]"), page.get_by_label("Find in this list")
    expect(status).to_have_text(f"{CRATES} of {CRATES}")
    find.fill("27")
    expect(status).to_have_text("This could not be loaded.")
    page.unroute("**/long-lists/**")
    find.fill("279")
    expect(names(page)).to_have_text(["Crate 279"])
    page.goto(f"{project.as_uri()}/site/salvage/crate/index.html")
    page.locator("rb-list form").wait_for()
    page.wait_for_function(SCROLL_TO_ROW, arg=CRATES - 1)
    expect(names(page)).to_have_count(CRATES)


def test_a_whole_book_is_put_together_in_the_browser(page, book, project):
    assert "Aim first" not in (project / "site/salvage/on-one-page.html").read_text("utf-8")
    page.goto(f"{book}on-one-page.html")
    whole = page.locator("rb-book")
    contents = ["Salvage", "Rules", "Tables", "Weapons", "Crates", "Terms"]
    expect(whole.locator("nav a")).to_have_text(contents)
    expect(whole.locator(".admonition")).to_contain_text("Aim first.")
    expect(whole.locator(".rb-book-item")).to_have_count(CRATES + 5 + 1)
    expect(whole.locator("rb-table")).to_have_count(1)
    expect(whole).to_contain_text("By the guild.")
    lost = """links => links.filter(a => !document.getElementById(a.hash.slice(1))).length"""
    assert whole.locator("a").evaluate_all(lost) == 0


def test_the_contents_of_a_whole_book_land_on_their_heading(page, book):
    page.goto(f"{book}on-one-page.html")
    heading = page.locator("rb-book section > h2", has_text="Terms")
    for act in (page.locator("rb-book nav a", has_text="Terms").click, page.reload):
        act()
        page.wait_for_timeout(500)
        expect(heading).to_be_in_viewport()


def test_back_in_the_one_file_finds_its_place_in_a_list_that_grows(page, project):
    assert rollbook(project, "bundle", "-o", "back.html").returncode == 0
    page.goto(f"{project.as_uri()}/back.html#/salvage/crate/index.html")
    page.wait_for_function(SCROLL_TO_ROW, arg=74)
    link = page.get_by_role("link", name="Crate 75")
    link.click()
    expect(page.locator("h1")).to_have_text("Crate 75")
    page.go_back()
    expect(link).to_be_in_viewport()


def test_muddy_mayhem_remembers_the_way_and_the_flags(phone, gm_site):
    scenes, title = f"{gm_site}mutant-epoch/scene/", phone.locator("h1")
    phone.on("dialog", lambda question: question.accept())
    phone.goto(scenes)
    phone.get_by_role("link", name="Start the story").tap()
    phone.get_by_role("link", name="MM-2, Arrival at Soggy Hearth").tap()
    phone.get_by_role("link", name="MM-3, Raft Battle Follow-up").first.tap()
    expect(title).to_have_text("Raft Battle Follow-up")
    button(phone, "Flags").tap()
    phone.get_by_label("Maria is with the party").check()
    assert violations(phone) == []

    phone.goto(scenes)
    phone.get_by_role("link", name="Continue: MM-3 Raft Battle Follow-up").tap()
    button(phone, "Back").tap()
    expect(title).to_have_text("Arrival at Soggy Hearth")
    button(phone, "Flags").tap()
    expect(phone.get_by_label("Maria is with the party")).to_be_checked()
    phone.keyboard.press("Escape")

    phone.get_by_role("link", name="MM-3, Raft Battle Follow-up").first.tap()
    expect(title).to_have_text("Raft Battle Follow-up")
    phone.go_back()
    button(phone, "Move the party here").tap()
    button(phone, "Way so far").tap()
    way = ["MM-2 Arrival at Soggy Hearth", "MM-1 Events During the Journey"]
    expect(phone.locator(".rb-way li")).to_have_text(way)
    button(phone, "Start again").tap()
    expect(title).to_have_text("Events During the Journey")
    expect(button(phone, "Back")).to_be_disabled()
    button(phone, "Flags").tap()
    expect(phone.get_by_label("Maria is with the party")).not_to_be_checked()
