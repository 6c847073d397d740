"""The game master's screen and the roll log."""

import shutil

import pytest
from playwright.sync_api import expect
from support import build, serving, violations, write_project

BOOK = """
    title: Salvage
    screen: [locker, vault-code]
    kinds: {weapon: {fields: {damage: dice}}}
"""
TABLES = """
    table:
      - {name: Locker, rows: ["{3d6} coins", "{d4} rounds"]}
      - {name: Vault Code, gm: true, rows: [Seven, Nine]}
"""
FIRST = "weapon: [{name: Rifle, damage: 2d6}, {name: Club, damage: d4}]"
LATER = "weapon: [{name: Long Gun, formerly: [rifle], damage: 2d6}]"


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    """One site as it was first published, and later."""
    top = tmp_path_factory.mktemp("screen")
    for name, weapons in (("first", FIRST), ("later", LATER)):
        files = {"book.yml": BOOK, "tables.yml": TABLES, "weapons.yml": weapons}
        write_project(top / "source", {f"data/salvage/{f}": text for f, text in files.items()})
        build(top / "source", top / name)
    return top


@pytest.fixture
def deploy(editions, tmp_path):
    """Publishes one of them, always at the same address, and gives that."""
    with serving(tmp_path) as address:

        def publish(name):
            shutil.copytree(editions / name, tmp_path, dirs_exist_ok=True)
            return address

        yield publish


@pytest.fixture
def home(deploy):
    return deploy("first")


@pytest.fixture
def pinned(page, home):
    """A page on a screen with the rifle, which has a note, the club and the locker."""
    for key in ("weapon/rifle", "weapon/club", "table/locker"):
        page.goto(f"{home}salvage/{key}/")
        press(page, "Pin")
    page.goto(f"{home}screen/")
    note(page, 0).fill("Jams <b>often</b> & 100% loud")
    return page


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def titles(page):
    return page.locator(".rb-panel > details > summary")


def note(page, index):
    return page.locator(".rb-panel textarea").nth(index)


def test_pins_are_reordered_removed_and_kept(pinned):
    panels = pinned.locator(".rb-panel")
    press(panels.nth(2), "Move up")
    press(panels.nth(0), "Take off the screen")
    expect(titles(pinned)).to_have_text(["Locker", "Club"])
    press(pinned, "Undo")
    pinned.reload()
    expect(titles(pinned)).to_have_text(["Rifle", "Locker", "Club"])
    expect(note(pinned, 0)).to_have_value("Jams <b>often</b> & 100% loud")


def test_pins_outlive_a_rename_and_a_removal(pinned, home, deploy):
    note(pinned, 1).fill("Heavy")
    deploy("later")
    # Both may be built within a second, and the host would then call the old page unchanged.
    pinned.goto(f"{home}screen/?later")
    expect(titles(pinned)).to_have_text(["Long Gun", "Club", "Locker"])
    expect(note(pinned, 0)).to_have_value("Jams <b>often</b> & 100% loud")
    expect(pinned.locator(".rb-panel").nth(1)).to_contain_text("not in this edition")
    expect(note(pinned, 1)).to_have_value("Heavy")
    pinned.goto(f"{home}salvage/weapon/long-gun/")
    expect(pinned.locator("rb-pin button")).to_have_attribute("aria-pressed", "true")


def test_a_link_has_notes_only_if_asked_and_overwrites_nothing(pinned, new_page, home):
    press(pinned, "Share")
    link = pinned.get_by_label("Link to this screen")
    assert "Jams" not in link.input_value()
    pinned.get_by_label("Include the notes").check()
    friend = new_page()
    friend.goto(f"{home}salvage/table/locker/")
    press(friend, "Pin")
    friend.goto(link.input_value())
    expect(titles(friend)).to_have_text(["Rifle", "Club", "Locker"])
    press(friend, "Add to my screen")
    expect(titles(friend)).to_have_text(["Locker", "Rifle", "Club"])
    expect(note(friend, 1)).to_have_value("Jams <b>often</b> & 100% loud")


def test_a_books_screen_has_no_secrets_and_prints_unfolded(page, new_page, home):
    page.goto(f"{home}screen/")
    press(page, "Salvage")
    expect(titles(page)).to_have_text(["Locker"])
    expect(page.locator(".rb-panel table")).to_be_hidden()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator(".rb-panel table")).to_be_visible()
    plain = new_page(java_script_enabled=False)
    plain.goto(f"{home}screen/")
    expect(plain.locator("rb-screen a")).to_have_text(["Locker"])


def test_notes_are_printed_without_the_controls(pinned):
    pinned.emulate_media(media="print")
    expect(pinned.locator(".rb-note-box p:visible")).to_have_text(["Jams <b>often</b> & 100% loud"])
    expect(pinned.locator("rb-screen :is(button, textarea):visible")).to_have_count(0)


def test_two_tabs_share_one_screen(pinned, home):
    other = pinned.context.new_page()
    other.goto(f"{home}salvage/weapon/club/")
    press(other, "Pinned")
    expect(titles(pinned)).to_have_text(["Rifle", "Locker"])


def test_the_log_follows_the_reader(page, home):
    for weapon in ("rifle", "club"):
        page.goto(f"{home}salvage/weapon/{weapon}/")
        page.locator("rb-roll").click()
        expect(page.locator(".rb-result")).to_be_visible()
    page.goto(f"{home}salvage/")
    press(page, "Roll log")
    expect(page.locator("rb-log li b")).to_have_text(["d4", "2d6"])
    assert 2 <= int(page.locator("rb-log li p").last.inner_text()) <= 12


@pytest.mark.parametrize("colours", ["light", "dark"])
def test_the_screen_is_accessible(pinned, colours):
    pinned.emulate_media(color_scheme=colours)
    pinned.reload()
    expect(pinned.locator(".rb-panel table")).to_be_visible()
    assert violations(pinned) == []
    assert pinned.evaluate("document.documentElement.scrollWidth") == 360
