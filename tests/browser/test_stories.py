"""A story remembers where the party is, and options that are in force are in sight."""

import pytest
from playwright.sync_api import expect
from support import build, serving, violations, write_project

FILES = {
    "data/b/book.yml": "title: B\nkinds:\n  scene: {start: gate}\n  flag: {flags: true}\n",
    "content/b/keep.md": "# The Keep\n\nStart at [[gate|##]]. It ends in the [[tower]].\n",
    "data/b/keep.yml": """
        scene:
          - name: Gate
            source: K-1
            text: Set [[alerted]], then go to the [[yard]] or the [[well]], below the [[~tower]].
          - name: Yard
            text: "![[door]]\\n\\n![[finds]]\\n\\nClimb the [[tower]]."
          - {name: Well, text: "Climb the [[tower]]."}
          - {name: Tower, text: "Fall into the [[well]]."}
        flag:
          - {name: Alerted, text: Guards wait.}
        table:
          - {name: Finds, deck: true, rows: [Key, Coin]}
          - {name: Omens, deck: true, rows: [Rain, Crows]}
          - {name: Depth, roll: d4, rows: {1-3: Shallow, 4: Deep}}
        procedure:
          - name: Door
            inputs: {dents: {type: number, keep: true}}
            steps: [{add to dents: 5}]
            card: {Dents: "{dents}"}
        """,
}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    root = write_project(tmp_path_factory.mktemp("story"), FILES)
    with serving(build(root, root / "site")) as address:
        yield address


@pytest.fixture
def phone(new_page, home):
    """At the story's first entry, by the first link of its chapter."""
    page = new_page(has_touch=True)
    page.on("dialog", lambda question: question.accept())
    page.goto(f"{home}b/keep/")
    expect(page.get_by_role("link", name="Start the story")).to_be_visible()
    follow(page, "K-1, Gate")
    expect(button(page, "Way so far")).to_be_visible()
    return page


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def follow(page, name):
    page.locator("article p").get_by_role("link", name=name, exact=True).tap()
    expect(page.locator("h1")).to_contain_text(name.split()[-1])
    expect(page.locator("rb-story .rb-button").first).to_be_visible()


def assert_way(page, *names):
    button(page, "Way so far").tap()
    expect(page.locator(".rb-way li")).to_have_text(names[::-1])
    page.keyboard.press("Escape")


def test_the_chapter_the_book_and_the_home_page_offer_to_continue(phone, home):
    follow(phone, "Yard")
    for path in ("b/keep/", "b/", ""):
        phone.goto(home + path)
        expect(phone.get_by_role("link", name="Continue: Yard")).to_be_in_viewport()
    assert violations(phone) == []


def test_reading_ahead_does_not_move_the_party(phone, home):
    phone.get_by_role("link", name="Tower").first.tap()
    expect(phone.get_by_role("dialog")).to_contain_text("Fall into")
    phone.goto(f"{home}b/scene/tower/")
    follow(phone, "Well")
    phone.get_by_role("link", name="Continue: K-1 Gate").tap()
    assert_way(phone, "K-1 Gate")
    phone.goto(f"{home}b/scene/tower/")
    button(phone, "Move the party here").tap()
    assert_way(phone, "K-1 Gate", "Tower")


def test_another_choice_after_the_browsers_back_replaces_the_first(phone):
    follow(phone, "Yard")
    phone.go_back()
    expect(button(phone, "Move the party here")).to_be_visible()
    follow(phone, "Well")
    assert_way(phone, "K-1 Gate", "Well")


def test_starting_again_resets_what_the_story_uses_and_nothing_else(phone, home):
    phone.get_by_role("link", name="Alerted").tap()
    phone.get_by_role("checkbox", name="Alerted").check()
    phone.keyboard.press("Escape")
    follow(phone, "Yard")
    for roller in ("rb-procedure", "rb-table"):
        button(phone.locator(roller), "Roll").tap()
    expect(phone.get_by_label("Dents")).to_have_value("5")
    expect(phone.locator(".rb-decks").last).to_contain_text("1 drawn")
    phone.goto(f"{home}b/table/omens/")
    button(phone, "Roll").tap()
    expect(phone.locator(".rb-decks")).to_contain_text("1 drawn")

    phone.goto(f"{home}b/keep/")
    button(phone, "Start again").tap()
    expect(phone.locator("h1")).to_have_text("Gate")
    button(phone, "Flags").tap()
    expect(phone.get_by_role("checkbox", name="Alerted")).not_to_be_checked()
    phone.keyboard.press("Escape")
    follow(phone, "Yard")
    expect(button(phone, "Undo")).to_be_disabled()
    expect(phone.get_by_label("Dents")).to_have_value("")
    expect(phone.locator("rb-table .rb-decks")).to_be_empty()
    phone.goto(f"{home}b/table/omens/")
    expect(phone.locator(".rb-decks")).to_contain_text("1 drawn")


def test_a_modifier_is_in_sight_and_a_shared_result_leaves_none(page, home):
    page.goto(f"{home}b/table/depth/#seed=1&set.modifier=4&set.times=2")
    expect(page.locator(".rb-result li")).to_have_text(["Deep", "Deep"])
    expect(page.locator(".rb-result .rb-with")).to_have_text("Modifier: +4, Times: 2")
    button(page, "Roll").click()
    expect(page.locator(".rb-with, .rb-in-force .rb-chip")).to_have_count(0)
    page.get_by_text("Options").click()
    page.get_by_label("Modifier").fill("4")
    page.get_by_text("Options").click()
    button(page, "Roll").click()
    expect(page.locator(".rb-result")).to_contain_text("DeepModifier: +4")
    button(page, "Clear Modifier: +4").click()
    button(page, "Roll").click()
    expect(page.locator(".rb-with, .rb-in-force .rb-chip")).to_have_count(0)
