"""Which sites, editions, bundles and tabs share what a reader keeps."""

import json
import shutil

import pytest
from browser.store.playing import answer, export, health, holds, load, pin, save_hero, saved
from support import serving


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
