"""Tin Regatta, the game in examples/, played on a phone. Real dice decide every roll."""

import shutil

import pytest
from playwright.sync_api import expect
from support import ROOT, build, serving, violations, write_project
from tabs.tab import eventually

# The faces that pick a hull, and a gun besides the pea shooter.
SARDINE_TIN, BISCUIT_BOX = 1, 2
PEA_SHOOTER, CORK_CANNON, TORPEDO = 1, 2, 3


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    root = write_project(tmp_path_factory.mktemp("regatta"), {})
    shutil.copytree(ROOT / "examples/tin-regatta", root / "data/tin-regatta")
    with serving(build(root, root / "site")) as address:
        yield address


def tap(within, name):
    within.get_by_role("button", name=name, exact=True).tap()


def roll(roller, *faces):
    if not roller.get_by_label("Faces of real dice").is_visible():
        roller.get_by_text("Options").tap()
    roller.get_by_label("Faces of real dice").fill(" ".join(map(str, faces)))
    tap(roller, "Roll")


def counter(page, name):
    return page.locator(".rb-combat").get_by_label(name, exact=True)


def turn_is(page, words):
    expect(page.locator(".rb-round")).to_have_text(words)


def row(page, name):
    return page.locator(".rb-combat > li").filter(has=page.locator("summary", has_text=name))


@pytest.fixture
def page(new_page, home):
    """Duck, a biscuit box with a torpedo, acts first. Then come two sardine tins."""
    page = new_page(has_touch=True)
    page.goto(f"{home}tin-regatta/procedure/boat/")
    page.get_by_label("Name").fill("Duck")
    roll(page, BISCUIT_BOX, TORPEDO)
    tap(page, "Save")
    page.goto(f"{home}tin-regatta/procedure/flotilla/")
    roll(page, SARDINE_TIN, CORK_CANNON, SARDINE_TIN, PEA_SHOOTER)
    page.get_by_role("link", name="Open the combat view").tap()
    for name, place in (("Duck", 30), ("Raider 1", 20), ("Raider 2", 15)):
        counter(page, f"{name}: turn").fill(str(place))
        page.keyboard.press("Tab")
    tap(page, "Next turn")
    turn_is(page, "Round 1: Duck")
    return page


def test_an_attack_takes_three_taps_and_one_undo_after_a_reload(page):
    tap(page, "Hatpin Torpedo")
    tap(page, "Raider 1 0")
    # Eight dice, of which two must show 5 or 6: 1 - (2/3)^8 - 8 (1/3) (2/3)^7.
    expect(page.locator(".rb-chance b")).to_contain_text("80")
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_in_viewport()
    expect(page.get_by_label("In fog")).to_be_hidden()
    roll(page.locator(".rb-turn"), 6, 6, 5, 5, 4, 3, 2, 1)
    # Four hits, less the one that speed 4 dodges, fill three plates. The torpedo costs 3 of 4.
    for _ in range(2):
        expect(page.locator(".rb-changes")).to_contain_text("0 → 3")
        expect(counter(page, "Duck, Spring")).to_have_value("1")
        expect(row(page, "Raider 1")).to_contain_text("Down")
        expect(page.get_by_role("button", name="Roll", exact=True)).to_be_disabled()
        page.reload()
    expect(page.locator(".rb-changes")).to_be_visible()
    assert violations(page, "rb-saved") == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    tap(page.locator(".rb-turn"), "Undo")
    expect(counter(page, "Raider 1, Leaks")).to_have_value("0")
    expect(counter(page, "Duck, Spring")).to_have_value("4")


def test_an_action_with_no_target(page):
    tap(page, "Hatpin Torpedo")
    tap(page, "Raider 2 0")
    tap(page, "Roll")
    expect(counter(page, "Duck, Spring")).to_have_value("1")
    tap(page, "Rewind")
    tap(page, "Roll")
    expect(counter(page, "Duck, Spring")).to_have_value("3")


def test_damage_is_typed_as_a_sum(page):
    spring = counter(page, "Duck, Spring")
    for keys, left in (("-3", "1"), ("4-2", "2"), ("+x", "2"), ("+1", "3")):
        spring.tap()
        page.keyboard.type(keys)
        page.keyboard.press("Tab")
        expect(spring).to_have_value(left)
    spring.fill("")
    page.reload()
    expect(spring).to_have_value("3")


def test_rounds_skip_those_who_are_down_or_leave(page):
    counter(page, "Raider 1, Leaks").fill("3")
    tap(page, "Next turn")
    turn_is(page, "Round 1: Raider 2")
    tap(page, "Raider 2: leave combat")
    turn_is(page, "Round 2: Duck")
    tap(page, "Next turn")
    turn_is(page, "Round 3: Duck")


def test_reinforcements_join_and_the_end_can_be_undone(page):
    page.get_by_text("Add to the fight: Flotilla").tap()
    page.get_by_label("Boats").fill("1")
    tap(page.locator(".rb-joining"), "Roll")
    # No boat's d6 and speed come to 15.
    names = ["Duck", "Raider 1", "Raider 2", "Raider 1"]
    expect(page.locator(".rb-combat summary")).to_have_text(names)
    expect(page.locator(".rb-place input").last).not_to_have_value("")
    for _ in range(3):
        tap(page, "Next turn")
    turn_is(page, "Round 1: Raider 1 (2)")
    tap(page, "End the fight")
    expect(page.locator(".rb-combat summary")).to_have_text(["Duck"])
    turn_is(page, "")
    tap(page.locator("[data-topic=fight]"), "Undo")
    turn_is(page, "Round 1: Raider 1 (2)")


def test_an_export_holds_the_round(page, new_page, home):
    for _ in range(4):
        tap(page, "Next turn")
    with page.expect_download() as download:
        tap(page, "Export")
    other = new_page()
    other.goto(f"{home}saved/")
    other.locator("rb-backup input[type=file]").set_input_files(download.value.path())
    turn_is(other, "Round 2: Raider 1")
    expect(other.get_by_role("button", name="Cork Cannon")).to_be_visible()


def test_a_second_group_can_keep_the_first(page, home):
    tap(page, "End the fight")
    page.goto(f"{home}tin-regatta/procedure/flotilla/")
    for boats in "21":
        page.get_by_label("Boats").fill(boats)
        tap(page, "Roll")
    tap(page, "Keep the group of Raider 1 too")
    expect(page.get_by_role("button", name="Keep the group")).to_have_count(0)
    page.get_by_role("link", name="Open the combat view").tap()
    expect(page.locator(".rb-combat > li")).to_have_count(4)


def test_a_new_name_shows_in_both_lists(page):
    page.locator(".rb-kept summary").tap()
    page.locator(".rb-kept").get_by_label("Name").fill("Drake")
    expect(page.locator(".rb-kept > details > summary")).to_have_text("Drake (Boat)")
    turn_is(page, "Round 1: Drake")


def test_a_counter_explains_itself_and_its_change_is_taken_back(page):
    tap(page, "Duck, Spring: less")
    duck = row(page, "Duck")
    tap(duck, "Spring")
    expect(duck.locator(".rb-sum")).to_contain_text("Spring 3 =")
    expect(duck.locator(".rb-sum b")).to_have_text(["Spring 3 =", "4", "-1"])
    assert violations(page, ".rb-counters > .rb-line-panel") == []
    tap(duck, "Remove changed")
    expect(counter(page, "Duck, Spring")).to_have_value("4")


def test_in_each_browser_a_hit_is_undone_after_its_turn_and_a_reload(tab, home):
    def roll_faces(within, *faces):
        within.find("summary", "Options").click()
        within.find("[name=_faces]").fill(" ".join(map(str, faces)))
        within.button("Roll").click()

    def leaks_are(where, number):
        box = where.find(".rb-combat").find("input", "Raider 1, Leaks")
        eventually(lambda: box.each("(box) => box.value") == [number])

    tab.goto(f"{home}tin-regatta/procedure/boat/")
    tab.find("[name=name]").fill("Duck")
    roll_faces(tab, BISCUIT_BOX, TORPEDO)
    tab.button("Save").click()
    tab.goto(f"{home}tin-regatta/procedure/flotilla/")
    roll_faces(tab, SARDINE_TIN, CORK_CANNON, SARDINE_TIN, PEA_SHOOTER)
    tab.link("Open the combat view").click()
    tab.button("Next turn").click()
    turn = tab.find(".rb-turn")
    turn.button("Hatpin Torpedo").click()
    turn.button("Raider 1 0").click()
    roll_faces(turn, 6, 6, 5, 5, 4, 3, 2, 1)
    leaks_are(tab, "3")
    tab.button("Next turn").click()
    tab.find(".rb-round").shows("Round 1: Raider 2")
    tab.reload()
    tab.find(".rb-past summary").click()
    tab.find(".rb-past").button("Undo").click()
    leaks_are(tab, "0")
    other = tab.another()
    other.goto(f"{home}saved/")
    leaks_are(other, "0")
