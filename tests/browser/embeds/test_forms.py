"""The forms that the Embed dialog and the command offer."""

import re

import pytest
from browser.embeds.posting import (
    HOSTILE,
    LOCKER,
    SCAVENGER,
    in_terminal,
    offered,
    outcome,
    printed,
    roll,
    rolls,
)
from support import violations
from tabs import chromium
from tabs.tab import Tab, eventually


@pytest.mark.parametrize("key", [LOCKER, SCAVENGER])
def test_one_seed_gives_one_result_in_every_form(tab, blog, rules, project, key):
    forms = offered(tab, f"{rules}{key}/")
    elements = (forms["script"], forms["snippet"], printed(project, "embed", key))
    seeded = [form.replace("<rollbook-embed", '<rollbook-embed data-seed="7"') for form in elements]
    blog(tab, forms["frame"].replace(key, f"{key}&seed=7") + "".join(seeded))
    assert [each["text"] for each in rolls(tab, 4)] == [in_terminal(project, key, "7")] * 4


def test_plain_dice_roll_as_in_the_terminal(tab, blog, project):
    blog(tab, printed(project, "embed", "9d100+2"))
    roll(tab)
    [rolled] = rolls(tab)
    assert rolled["text"] == in_terminal(project, "9d100+2", rolled["seed"])


def test_names_and_rows_stay_text(tab, blog, rules, project):
    forms = offered(tab, f"{rules}salvage/table/odd/")
    del forms["address"]
    blog(tab, forms.pop("frame") + "".join(forms.values()) + printed(project, "embed", "odd"))
    tab.button("Roll").number_is(3)
    for scope in (tab.frame(), *(tab.find("rollbook-embed", nth=at) for at in range(3))):
        roll(scope)
        outcome(scope, f"Row {HOSTILE}")
        assert scope.find("article > a").texts() == [f"Odd {HOSTILE}"]
    assert tab.find("td").texts() == [f"Row {HOSTILE}"]
    assert tab.find("img", hidden=True).texts() == []
    assert tab.run("() => window.hacked") is None


def test_the_static_table_has_the_rows_and_a_link(tab, blog, rules):
    blog(tab, offered(tab, f"{rules}{LOCKER}/")["static"])
    assert re.fullmatch("d6 1.2 3.6", " ".join(tab.find("tr > :first-child").texts()))
    tab.find("small").shows("Written by Ada.")
    tab.link("Roll Locker").click()
    eventually(lambda: tab.url == f"{rules}{LOCKER}/")


def test_the_dialog_loads_on_first_use_previews_and_copies(new_page, rules, asked):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    tab = Tab(chromium.Window(page))
    tab.goto(rules + LOCKER)
    assert asked and not [path for path in asked if "/embed" in path]
    forms = offered(tab)
    roll(tab.find("[role=group]", "Preview"))
    tab.find("dialog").find(".rb-outcome").shows(re.compile("coins|rounds"))
    tab.find("[data-form=script] button").click()
    assert tab.run("() => navigator.clipboard.readText()") == forms["script"]
    for colours in ("light", "dark"):
        page.emulate_media(color_scheme=colours)
        assert violations(page, "dialog", tags=None) == []


def test_the_dialog_and_the_command_write_the_same_snippet(tab, other, top):
    command = printed(top / "other", "embed", "locker")
    assert offered(tab, f"{other}{LOCKER}/")["snippet"] == command.strip()


def test_a_bundle_with_no_address_offers_only_what_can_work(tab, blog, project, top, server):
    printed(project, "bundle", "-o", top / "www/one.html")
    for file in ((top / "www/one.html").as_uri(), f"{server}one.html"):
        forms = offered(tab, f"{file}#/salvage/table/trap.html")
        assert list(forms) == ["static", "snippet"]
    blog(tab, forms["static"] + forms["snippet"])
    roll(tab)
    tab.find(".rb-outcome").shows("See Locker")
    tab.find("a[href]", hidden=True).number_is(0)


def test_a_bundle_links_to_the_published_site(tab, other, top):
    printed(top / "other", "bundle", "-o", top / "other.html")
    forms = offered(tab, f"{(top / 'other.html').as_uri()}#/{LOCKER}.html")
    assert f'src="{other}assets/rollbook/embed.js"' in forms["script"]
    assert f'href="{other}{LOCKER}/"' in forms["static"]
