"""Readers lose nothing that they keep, in any browser."""

import json
import shutil
import zipfile
from urllib.parse import urlencode

import pytest
from support import CONFIG, build, rollbook, serving, violations, write_project
from tabs.tab import eventually

BOOK = """
scene:
  - {name: Gate, text: "Go to the [[yard]]."}
  - {name: Yard, text: "Climb the [[tower]]."}
  - {name: Tower, text: The end.}
table:
  - name: Omens
    deck: true
    rows: [Crows, Smoke, Bells]
  - name: Weather
    rows: [Rain, Sun]
procedure:
  - name: Hero
    steps:
      - health: d1 + 19
      - might: 3d6
    card: {Health: "{health}", Might: "{might}", Job: Guard}
    counters: [health]
    turn: might
  - name: Gang
    steps:
      - members: hero(times = 2)
    card: {Members: "{members}"}
  - name: Climb
    inputs:
      climber: saved hero
      height: {type: number, default: 12}
    steps:
      - who: climber.health
    card: {Strength left: "{who}"}
  - name: Journey
    inputs:
      day: {type: number, default: 0, keep: true}
    steps:
      - add to day: 1
    card: {Today: "Day {day}"}
"""
FILES = {
    "data/b/book.yml": "title: B\nkinds:\n  scene: {start: gate}\n",
    "data/b/play.yml": BOOK,
    "mkdocs.yml": f"{CONFIG}use_directory_urls: false\n",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The site, its other edition, itself under a new name, and their bundles."""
    top = tmp_path_factory.mktemp("store")
    renamed = {"mkdocs.yml": FILES["mkdocs.yml"].replace("Test", "Renamed")}
    for name, files in (("first", FILES), ("renamed", FILES | renamed)):
        root = write_project(top / f"{name}-project", files)
        build(root, top / name)
        assert rollbook(root, "bundle", "-o", top / f"{name}.html").returncode == 0
    build(top / "first-project", top / "gm", "gm")
    assert rollbook(top / "first-project", "bundle", "-o", top / "first.zip").returncode == 0
    with zipfile.ZipFile(top / "first.zip") as archive:
        archive.extractall(top / "unzipped")
    return top


@pytest.fixture(scope="module")
def home(built):
    with serving(built) as address:
        yield f"{address}first/"


@pytest.fixture(scope="module")
def unzipped(built):
    return f"{(built / 'unzipped').as_uri()}/"


def save_hero(tab, home, name):
    tab.goto(f"{home}b/procedure/hero.html")
    tab.button("Roll").click()
    tab.button("Save").click()
    tab.find("input.rb-title").fill(name)


def saved(tab, home):
    tab.goto(f"{home}saved.html")
    tab.button("Export").shows()
    return tab.find(".rb-kept > details > summary").texts()


def holds(box, *values):
    eventually(lambda: box.each("(box) => box.value"), lambda found: found == list(values))


def health(tab, name):
    return tab.find("input", f"{name}, Health")


def pin(tab, home, table):
    tab.goto(f"{home}b/table/{table}.html")
    tab.button("Pin").click()
    tab.button("Pinned").shows()


def note(tab, table):
    return tab.find(f"[data-pin='b/table/{table}'] textarea")


def export(tab, path, button="Export"):
    path.write_text(tab.download(tab.button(button).click)[1], "utf-8")
    return path


def load(tab, path, words):
    tab.find("rb-backup [type=file]", hidden=True).upload(path)
    tab.find("rb-backup").shows(words)


def answer(tab, yes):
    tab.run("(yes) => { window.confirm = (words) => ((window.asked = words), yes) }", yes)


def test_a_new_name_keeps_the_cards_and_other_sites_have_none(tab, built, tmp_path):
    def deploy(site, folder):
        shutil.copytree(built / site, tmp_path / folder, dirs_exist_ok=True)
        return f"{address}{folder}/"

    with serving(tmp_path) as address:
        save_hero(tab, home := deploy("first", "a"), "Mara")
        assert saved(tab, deploy("renamed", "b")) == []
        tab.find(".rb-found").number_is(0)
        assert saved(tab, deploy("renamed", "a")) == ["Mara (Hero)"]
        tab.find(".rb-brand").shows("Renamed")

        # Only the reader can tell a site that has moved from its twin.
        moved = deploy("first", "c")
        assert saved(tab, moved) == []
        tab.button("Bring it here").click()
        tab.button("Undo").click()
        tab.find(".rb-kept").number_is(0)
        tab.button("Bring it here").click()
        tab.find(".rb-kept").shows("Mara (Hero)")
        tab.find("button", "Mara, Health: less").click()
        saved(tab, moved)
        tab.find(".rb-found").number_is(0)
        saved(tab, home)
        holds(health(tab, "Mara"), "20")


def test_players_get_the_game_masters_play_only_if_they_say_so(tab, built, tmp_path):
    with serving(tmp_path) as address:
        shutil.copytree(built / "gm", tmp_path / "a")
        save_hero(tab, f"{address}a/", "Traitor")
        file = export(tab, tmp_path / "gm.json", "Back up now")
        shutil.copytree(built / "first", tmp_path / "a", dirs_exist_ok=True)
        assert saved(tab, f"{address}a/") == []
        tab.find(".rb-found, .rb-edition").number_is(0)
        answer(tab, False)
        load(tab, file, "")
        assert "game master's edition" in tab.until("() => window.asked")
        assert saved(tab, f"{address}a/") == []


def test_a_bundle_keeps_its_cards_when_renamed_or_moved(tab, engine, built, tmp_path):
    def put(bundle, name):
        tab.goto("about:blank")
        return f"{shutil.copy(built / bundle, tmp_path / name).as_uri()}#/"

    save_hero(tab, put("first.html", "book.html"), "Mara")
    assert saved(tab, put("renamed.html", "book.html")) == ["Mara (Hero)"]
    tab.find(".rb-brand").shows("Renamed")
    # Firefox ties storage to a file's path, and no page can reach another's.
    expected = [] if engine == "firefox" else ["Mara (Hero)"]
    assert saved(tab, put("renamed.html", "moved.html")) == expected


def test_the_pages_of_a_zip_share_what_is_kept(tab, unzipped):
    save_hero(tab, unzipped, "Mara")
    pin(tab, unzipped, "omens")
    tab.goto(f"{unzipped}b/scene/gate.html")
    tab.link("Yard").click()
    tab.find("h1").shows("Yard")
    tab.button("Back").click()
    tab.find("h1").shows("Gate")
    tab.goto(f"{unzipped}screen.html")
    tab.find(".rb-panel").shows("Omens")
    tab.find("rb-log").shows("Hero")
    assert saved(tab, unzipped) == ["Mara (Hero)"]
    health(tab, "Mara").fill("7")
    tab.goto(f"{unzipped}b/procedure/climb.html")
    tab.until("() => document.querySelector('option')?.text == 'Mara'")
    tab.button("Roll").click()
    tab.find(".rb-played").shows("Strength left 7")


@pytest.mark.parametrize("engine", ["firefox"])
def test_firefox_gathers_what_format_1_left_in_each_page_of_a_zip(tab, unzipped):
    for table in ("omens", "weather"):
        tab.goto(f"{unzipped}b/table/{table}.html")
        screen = {"format": 1, "value": {"pins": [{"key": f"b/table/{table}"}], "notes": ""}}
        # The first eight digits of the SHA-256 of the site's name.
        stored = {"rollbook:532eaabd:player:screen": json.dumps(screen)}
        tab.run("(stored) => void Object.assign(localStorage, stored)", stored)
        tab.reload()
        tab.button("Pinned").shows()
    tab.button("Pinned").click()
    tab.reload()
    tab.button("Pin").shows()
    tab.goto(f"{unzipped}screen.html")
    tab.find(".rb-panel").shows("Omens")
    tab.find(".rb-panel").number_is(1)


@pytest.mark.parametrize("where", ["home", "unzipped"])
def test_two_tabs_keep_each_others_changes(tab, request, where):
    home, other = request.getfixturevalue(where), tab.another()
    saved(other, home)
    save_hero(tab, home, "Mara")
    other.find("button", "Mara, Health: less").click()
    holds(health(tab, "Mara"), "19")
    save_hero(tab, home, "Odo")
    holds(health(other, "Odo"), "20")
    holds(health(other, "Mara"), "19")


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


def test_pins_removed_in_a_row_all_come_back_with_their_notes(tab, home):
    for table in ("omens", "weather"):
        pin(tab, home, table)
    tab.goto(f"{home}screen.html")
    for table in ("omens", "weather"):
        note(tab, table).fill(f"About {table}")
    for left in (1, 0):
        tab.find("button", "Take off the screen").click()
        tab.find(".rb-panel").number_is(left)
    tab.button("Undo").click()
    tab.reload()
    tab.button("Undo").click()
    holds(tab.find(".rb-panel textarea"), "About omens", "About weather")
    tab.button("Undo").number_is(0)


def test_cards_deleted_in_a_row_all_come_back(tab, home):
    for name in ("Mara", "Odo"):
        save_hero(tab, home, name)
    party = saved(tab, home)
    for left in (1, 0):
        tab.find(".rb-kept summary").click()
        tab.button("Delete").click()
        tab.find(".rb-kept").number_is(left)
    for name in ("Odo", "Mara"):
        tab.find("rb-undo").shows(f"Deleted {name}.")
        tab.button("Undo").click()
    assert saved(tab, home) == party == ["Mara (Hero)", "Odo (Hero)"]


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


def survives(tab, box, text):
    box.fill(text)
    tab.reload()
    holds(box, text)


@pytest.mark.parametrize("where", ["home", "unzipped"])
def test_what_is_typed_on_a_card_survives_a_reload(tab, request, where):
    home = request.getfixturevalue(where)
    save_hero(tab, home, "M")
    survives(tab, tab.find("input.rb-title"), "Mara")
    survives(tab, health(tab, "Mara"), "12")
    tab.button("Edit").click()
    tab.find(".rb-played textarea").fill("Owes Odo")
    tab.reload()
    tab.find(".rb-played").shows("Note Owes Odo")
    saved(tab, home)
    survives(tab, tab.find("input", "Mara: turn"), "14")


def test_what_is_typed_elsewhere_survives_a_reload(tab, home):
    tab.goto(f"{home}b/procedure/journey.html")
    survives(tab, tab.find("[name=day]"), "40")
    tab.button("Roll").click()
    tab.find(".rb-played").shows("Day 41")
    tab.reload()
    holds(tab.find("[name=day]"), "41")

    tab.goto(f"{home}b/procedure/hero.html")
    tab.button("Roll").click()
    tab.find("summary", "Steps: see, lock or choose").click()
    tab.find("input", "Choose Might").fill("40")
    tab.reload()
    tab.find("summary", "Steps: see, lock or choose").click()
    tab.button("Roll the rest").click()
    tab.find(".rb-played").shows("Might 40")

    tab.goto(f"{home}b/procedure/hero.html?shared#seed=1")
    survives(tab, health(tab, "Hero"), "3")
    tab.button("Save").click()
    survives(tab, tab.find("input.rb-title"), "Guest")

    tab.goto(f"{home}b/table/weather.html")
    tab.find("summary", "Options").click()
    survives(tab, tab.find("[name=times]"), "3")
    tab.goto(f"{home}b/procedure/climb.html#set.height=15")
    survives(tab, tab.find("[name=height]"), "20")
    tab.goto(f"{home}b/scene/index.html")
    tab.find("rb-list [name=q]").fill("gat")
    # A list writes its address a frame after it has drawn its rows.
    tab.until("() => location.hash.includes('gat')")
    tab.reload()
    holds(tab.find("rb-list [name=q]"), "gat")
    tab.goto(f"{home}screen.html")
    survives(tab, tab.find("textarea", "Notes"), "Session 4")

    tab.find("header [data-rb-search]").click()
    tab.find("input", "Search").fill("ome")
    tab.reload()
    tab.find("header [data-rb-search]").click()
    holds(tab.find("input", "Search"), "ome")

    # A later visit starts clean.
    tab.goto(f"{home}b/procedure/climb.html")
    holds(tab.find("[name=height]"), "")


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
def test_the_backup_tools_are_accessible_and_fit_a_phone(new_page, home, built, tmp_path, scheme):
    page = new_page(color_scheme=scheme, reduced_motion="reduce")

    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    def check(words):
        page.get_by_text(words).wait_for()
        assert violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 360

    shutil.copytree(built / "first", built / "twin", dirs_exist_ok=True)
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
