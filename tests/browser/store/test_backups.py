"""Play goes out and comes in, by file or by link, and nothing is lost or doubled."""

from urllib.parse import urlencode

import pytest
from browser.store.playing import answer, export, health, holds, load, note, pin, save_hero, saved
from support import violations
from tabs.tab import eventually


def test_one_file_takes_all_play_to_another_browser(new_tab, home, unzipped, tmp_path):
    tab, other = new_tab(), new_tab()
    tab.goto(f"{home}b/scene/gate.html")
    for scene in ("Yard", "Tower"):
        tab.find("article p").link(scene).click()
        tab.find("h1").shows(scene)
        tab.button("Way so far").shows()
    save_hero(tab, home, "Mara")
    for page, words in (("procedure/gang", "Members"), ("procedure/journey", "Day 1")):
        tab.goto(f"{home}b/{page}.html")
        tab.button("Roll").click()
        tab.find(".rb-played").shows(words)
    pin(tab, home, "omens")
    tab.button("Roll").click()
    tab.find(".rb-decks").shows("1 drawn")
    tab.goto(f"{home}screen.html")
    note(tab, "omens").fill("Soon")
    saved(tab, home)
    tab.button("Roll turn order").click()
    tab.find(".rb-combat > [aria-current]").shows()
    tab.button("Next turn").click()
    health(tab, "Hero").fill("3")
    rows = "(row) => [row.ariaCurrent, ...[...row.querySelectorAll('input')].map((b) => b.value)]"
    fight = tab.find(".rb-combat > li").each(rows)
    assert [row[0] for row in fight] == [None, "true", None]
    file = export(tab, tmp_path / "play.json")

    saved(other, unzipped)
    load(other, file, "Cards added: 1.")
    eventually(lambda: other.find(".rb-combat > li").each(rows), lambda found: found == fight)
    other.goto(f"{unzipped}b/scene/index.html")
    other.link("Continue: Tower").shows()
    other.button("Way so far").click()
    other.find(".rb-way").shows("Tower Yard Gate")
    other.goto(f"{unzipped}b/procedure/journey.html")
    other.find(".rb-played").shows("Day 1")
    holds(other.find("[name=day]"), "1")
    other.goto(f"{unzipped}screen.html")
    holds(note(other, "omens"), "Soon")
    other.find(".rb-decks").shows("1 drawn")
    assert other.find("rb-log a").texts() == ["Omens", "Journey", "Gang", "Hero"]
    assert other.find("rb-log a").get("(a) => a.href").startswith(f"{unzipped}b/table/omens.html#")


def test_importing_again_doubles_nobody_and_takes_nothing_back_unasked(tab, home, tmp_path):
    for name in ("Mara", "Odo"):
        save_hero(tab, home, name)
    saved(tab, home)
    file = export(tab, tmp_path / "party.json")
    tab.find("button", "Mara, Health: less").click()
    load(tab, file, "yours were kept")
    assert tab.find(".rb-differing li span").texts() == ["Mara"]
    assert tab.find(".rb-kept summary").texts() == ["Mara (Hero)", "Odo (Hero)"]
    holds(health(tab, "Mara"), "19")
    tab.find("button", "Use the imported one: Mara").click()
    holds(health(tab, "Mara"), "20")
    tab.reload()
    tab.button("Undo").click()
    holds(health(tab, "Mara"), "19")


def test_a_sent_card_is_saved_once(new_tab, home):
    tab, other = new_tab(), new_tab()

    def send():
        tab.run("""() => {
            navigator.clipboard.write = async ([item]) =>
                (window.sent = await (await item.getType("text/plain")).text());
        }""")
        tab.run("() => { window.sent = null }")
        tab.button("Send by link").click()
        return tab.until("() => window.sent")

    def save(link, replace):
        other.goto(link)
        other.find(".rb-notice").shows("sent to you")
        answer(other, replace)
        other.button("Save").click()
        other.find("input.rb-title").shows()
        asked = other.run("() => Boolean(window.asked)")
        assert saved(other, home) == ["Mara (Hero)"]
        return asked, health(other, "Mara").get("(box) => box.value")

    save_hero(tab, home, "Mara")
    first = send()
    assert save(first, False) == save(first, False) == (False, "20")
    other.find("button", "Mara, Health: less").click()
    assert save(first, False) == (True, "19")
    health(tab, "Mara").fill("5")
    assert save(send(), True) == (True, "5")


def test_a_shared_screen_adds_each_line_of_a_note_once(tab, home):
    pin(tab, home, "omens")
    tab.goto(f"{home}screen.html")
    note(tab, "omens").fill("not dead")
    for shared in ("dead", "not dead\nangry", "dead"):
        fragment = urlencode({"pin": "b/table/omens", "note.b/table/omens": shared})
        tab.goto(f"{home}screen.html#{fragment}")
        tab.button("Add to my screen").click()
        tab.button("Find something to pin").shows()
    holds(note(tab, "omens"), "not dead\ndead\nangry")


def test_the_first_save_asks_for_persistence_and_offers_a_backup(tab, home, tmp_path):
    tab.goto(f"{home}b/procedure/hero.html")
    tab.run("""() => {
      window.asks = 0;
      const storage = { persist: async () => ++window.asks };
      Object.defineProperty(navigator, "storage", { value: storage });
    }""")
    tab.button("Roll").click()
    tab.button("Save").shows()
    offer = tab.button("Back up now")
    assert (tab.run("() => asks"), offer.texts()) == (0, [])
    tab.button("Save").click()
    tab.find("input.rb-title").fill("Mara")
    offer.shows()
    assert tab.run("() => asks") == 1
    saved(tab, home)
    assert "Mara" in export(tab, tmp_path / "backup.json", "Back up now").read_text("utf-8")
    offer.number_is(0)
    saved(tab, home)
    offer.number_is(0)
    tab.find("button", "Mara, Health: less").click()
    offer.shows()


def test_a_note_that_cannot_be_stored_is_told_of_and_exported(tab, home, tmp_path):
    tab.goto(f"{home}screen.html")
    tab.find("textarea", "Notes").shows()
    tab.run("""() => {
      for (let size = 2 ** 22, key = 0; size >= 1; key++)
        try { localStorage.setItem(key, "x".repeat(size)) } catch { size /= 2 }
    }""")
    tab.find("textarea", "Notes").fill("Session 4")
    warning = tab.find(".rb-unsaved")
    warning.shows("full or blocked")
    assert "Session 4" in tab.download(warning.button("Export").click)[1]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_backup_tools_are_accessible_and_fit_a_phone(new_page, home, scheme):
    page = new_page(color_scheme=scheme, reduced_motion="reduce")

    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    def check(words):
        page.get_by_text(words).wait_for()
        assert violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 360

    for site in (home.replace("first", "twin"), home):
        page.goto(f"{site}b/procedure/hero.html")
        press("Roll")
        press("Save")
    check("in no backup")
    page.goto(f"{home}saved.html")
    check("also holds play")
    press("Bring it here")
    check("yours were kept")
    page.evaluate("Storage.prototype.setItem = () => { throw new Error('full') }; null")
    press("Next turn")
    press("Roll turn order")
    check("full or blocked")
