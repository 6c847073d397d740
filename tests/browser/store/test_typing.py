"""What a reader types survives a reload."""

import pytest
from browser.store.playing import health, holds, save_hero, saved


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
