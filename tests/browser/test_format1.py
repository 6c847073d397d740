"""What a reader stored, exported and shared with format 1 opens whole."""

import json
import shutil

import pytest
from playwright.sync_api import expect
from support import ROOT, build, serving
from tabs.tab import eventually

FROZEN = ROOT / "tests/format1"
STORED, SHOWN, LINKS = (
    json.loads((FROZEN / f"{name}.json").read_text("utf-8"))
    for name in ("storage", "shown", "links")
)
SAVED = ["Mara (Scavenger)", "Odo (Scavenger)", "Rusk (Character)"]
LINES = """card => [...card.querySelectorAll('.rb-lines dt')].map(
  label => [label.textContent, label.nextElementSibling.textContent])"""
FIGHT = """rows => rows.map(row => ({
  name: row.querySelector('summary').textContent,
  acting: row.ariaCurrent == 'true',
  turn: row.querySelector('.rb-place input').value,
  counters: [...row.querySelectorAll('.rb-counter input')].map(box => box.value)}))"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    top = tmp_path_factory.mktemp("format1")
    build(FROZEN / "project", top / "rules")
    (top / "empty.html").write_text("<link rel=icon href=data:,>")
    with serving(top) as address:
        yield f"{address}rules/"


@pytest.fixture
def played(page, home):
    """A browser with the storage of format 1, that has not yet seen a page of this release."""
    page.goto(f"{home}../empty.html")
    stored = json.dumps(STORED["localStorage"]).replace(STORED["address"], home)
    page.evaluate("stored => Object.assign(localStorage, JSON.parse(stored))", stored)
    return page


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def lines(card):
    expect(card.locator(".rb-lines dt").first).to_be_visible()
    return card.evaluate(LINES)


def assert_cards_are_saved(page):
    for label in SAVED:
        kept = page.get_by_role("group", name=label)
        kept.locator("summary").first.click()
        assert lines(kept) == SHOWN["cards"][label.split()[0]]
    party = [page.get_by_role("group", name=label).get_by_label("In the party") for label in SAVED]
    assert [box.is_checked() for box in party] == [True, False, True]


def assert_trackers_are_kept(page, home):
    page.goto(f"{home}salvage/procedure/torches/")
    expect(page.get_by_label("Left")).to_have_value("3")
    expect(page.get_by_label("Alerted")).to_be_checked()
    page.goto(f"{home}salvage/table/omens/")
    expect(page.locator("rb-table")).to_contain_text("4 drawn")


def assert_the_screen_is_shown(page):
    expect(page.locator(".rb-panel > details > summary")).to_have_text(SHOWN["pins"])
    expect(page.locator("rb-screen")).to_contain_text("Jams on a 1\nOdo has it")
    expect(page.locator("rb-screen")).to_contain_text("Session 4: the tower")


def test_saved_cards_and_the_fight(played, home):
    played.goto(f"{home}saved/")
    assert_cards_are_saved(played)
    assert played.locator(".rb-combat > li").evaluate_all(FIGHT) == SHOWN["fight"]


def test_saved_cards_still_feed_procedures(played, home):
    played.goto(f"{home}salvage/procedure/heave/")
    played.get_by_text("Options").click()
    played.get_by_label("Faces of real dice").fill("4")
    tap(played, "Roll")
    # Mara's edited looks and the die, since Odo is out of the party.
    assert lines(played.locator(".rb-played")) == [["Force", "21"]]


def test_trackers_decks_and_their_undo(played, home):
    assert_trackers_are_kept(played, home)
    played.goto(f"{home}salvage/procedure/journey/")
    assert lines(played.locator(".rb-played")) == SHOWN["journey"]
    tap(played, "Undo")
    expect(played.get_by_label("Day")).to_have_value("1")


def test_the_story_the_screen_the_log_and_the_colours(played, home):
    played.goto(f"{home}salvage/scene/")
    played.get_by_role("link", name="Continue: Tower").click()
    tap(played, "Way so far")
    expect(played.locator(".rb-way li")).to_have_text(["Tower", "Yard", "Gate"])
    played.goto(f"{home}screen/")
    assert_the_screen_is_shown(played)
    expect(played.locator("html")).to_have_attribute("data-colours", "dark")
    log = next(value for key, value in STORED["localStorage"].items() if key.endswith(":log"))
    names = [roll["name"] for roll in json.loads(log)["value"]]
    expect(played.locator("rb-log li > :is(a, b)")).to_have_text(names)


@pytest.fixture(scope="module")
def renamed(tmp_path_factory):
    """The project's next deployment, which is both an upgrade and a change of its name."""
    top = tmp_path_factory.mktemp("renamed")
    config = shutil.copytree(FROZEN / "project", top / "project") / "mkdocs.yml"
    config.write_text(config.read_text("utf-8").replace("site_name: ", "site_name: New "), "utf-8")
    build(config.parent, top / "rules")
    (top / "empty.html").write_text("<link rel=icon href=data:,>")
    with serving(top) as address:
        yield f"{address}rules/"


def assert_all_play_is_there(tab, home):
    tab.goto(f"{home}saved/")
    eventually(tab.find(".rb-kept summary").texts, lambda names: set(SAVED) <= set(names))
    fight = f"() => ({FIGHT})([...document.querySelectorAll('.rb-combat > li')])"
    assert tab.run(fight) == SHOWN["fight"]
    tab.goto(f"{home}salvage/procedure/journey/")
    assert tab.find(".rb-played").get(LINES) == SHOWN["journey"]
    tab.goto(f"{home}salvage/table/omens/")
    tab.find("rb-table").shows("4 drawn")
    tab.goto(f"{home}salvage/scene/")
    tab.link("Continue: Tower").shows()
    tab.goto(f"{home}screen/")
    eventually(tab.find(".rb-panel > details > summary").texts, SHOWN["pins"].__eq__)
    assert "Jams on a 1\nOdo has it" in tab.find("textarea").each("(box) => box.value")


@pytest.mark.parametrize("deployed", ["home", "renamed"])
def test_the_storage_opens_in_each_browser_and_exports_whole(new_tab, request, deployed, tmp_path):
    tab, other, home = new_tab(), new_tab(), request.getfixturevalue(deployed)
    tab.goto(f"{home}../empty.html")
    stored = json.dumps(STORED["localStorage"]).replace(STORED["address"], home)
    tab.run("(stored) => void Object.assign(localStorage, JSON.parse(stored))", stored)
    assert_all_play_is_there(tab, home)

    file = tmp_path / "play.json"
    file.write_text(tab.download(tab.button("Export").click)[1], "utf-8")
    other.goto(f"{home}saved/")
    # The old file's cards are the same ones.
    for given, words in ((file, "Cards added: 3."), (FROZEN / "export.json", "Cards added: 0.")):
        other.find("rb-backup [type=file]", hidden=True).upload(given)
        other.find("rb-backup").shows(words)
    assert_all_play_is_there(other, home)


def test_a_linked_card_that_is_saved_already_is_not_doubled(played, home):
    for sent in LINKS["cards"]:
        played.goto(home + sent["link"])
        expect(played.locator("rb-procedure .rb-notice")).to_contain_text("sent to you")
        tap(played, "Save")
        played.goto(f"{home}saved/")
        expect(played.locator(".rb-kept summary", has_text=sent["name"])).to_have_count(1)


def test_the_exported_file(page, home):
    page.goto(f"{home}saved/")
    page.locator("rb-saved [type=file]").set_input_files(FROZEN / "export.json")
    assert_cards_are_saved(page)
    assert_trackers_are_kept(page, home)


def test_links_to_results(page, home):
    for shared in LINKS["results"]:
        page.goto(home + shared["link"])
        expect(page.locator("rb-table .rb-notice")).to_contain_text("A shared result")
        page.evaluate("navigator.clipboard.writeText = () => Promise.reject(); null")
        tap(page, "Copy")
        expect(page.get_by_role("textbox", name="Copy")).to_have_value(shared["text"])
        page.goto("about:blank")


def test_links_to_cards_and_a_screen(page, home):
    for sent in LINKS["cards"]:
        page.goto(home + sent["link"])
        assert lines(page.locator(".rb-played")) == SHOWN["cards"][sent["name"]]
        expect(page.locator("rb-procedure .rb-notice")).not_to_contain_text("changed")
        page.goto("about:blank")
    page.goto(home + LINKS["screen"])
    assert_the_screen_is_shown(page)
