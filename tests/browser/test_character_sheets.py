"""The Mutant Epoch's sheets at a phone's width. The figures are from QSR-4, 10, 24 and 26."""

import json

import pytest
from playwright.sync_api import expect
from sheet_taps import add, line, tap
from support import ROOT

FROZEN = ROOT / "tests/format1"
# A trait of 10 to 34 changes nothing.
ORDINARY = {"Strength": "30", "Agility": "30", "Accuracy": "30", "Endurance": "30"}


def edit(page, numbers):
    for label, number in numbers.items():
        page.get_by_label(label, exact=True).fill(number)


@pytest.mark.parametrize("seed", ["1", "2", "3"])
def test_a_character_is_made_equipped_and_edited(page, site, seed):
    page.goto(f"{site}mutant-epoch/procedure/character/#seed={seed}")
    tap(page, "Save")
    tap(page, "Edit")
    for label in ("Skills", "Mutations", "Implants", "Armor", "Weapons", "Expert with"):
        items = page.get_by_role("group", name=label).locator(".rb-clear")
        while items.count():
            items.first.click()
    add(page, "Armor", "Heavy Leather")
    add(page, "Armor", "Junk Shield")
    add(page, "Weapons", "Saber")
    add(page, "Skills", "Dodge")
    edit(page, ORDINARY)
    tap(page, "Done")
    expect(line(page, "DV")).to_have_text(str(-14 - 6 - 5))
    expect(line(page, "Movement (m)")).to_have_text("5")
    tap(page, "Edit")
    edit(page, {"Strength": "80", "Agility": "50", "Endurance": "60"})
    add(page, "Skills", "Dodge")
    add(page, "Mutations", "Ballistic Hide")
    tap(page, "Done")
    page.goto(f"{site}saved/")
    page.locator(".rb-kept summary").first.click()
    expect(line(page, "DV")).to_have_text(str(-4 - 14 - 6 - 8 - 4))
    expect(line(page, "Healing a day")).to_have_text("6")
    expect(line(page, "Attacks")).to_contain_text("Saber: SV 01-50, d20+2+10")
    tap(page, "DV -36")
    terms = ["Agility -4", "Heavy Leather -14", "Junk Shield -6", "Dodge points -8"]
    expect(page.locator(".rb-sum li")).to_have_text([*terms, "Ballistic Hide -4"])
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_format_1_character_has_its_numbers_and_then_follows_the_rules(page, site, tmp_path):
    played = json.loads((FROZEN / "export.json").read_text("utf-8"))
    played["cards"] = [sheet for sheet in played["cards"] if sheet["card"]["name"] == "Rusk"]
    (tmp_path / "rusk.json").write_text(json.dumps(played))
    page.goto(f"{site}saved/")
    page.locator("rb-saved [type=file]").set_input_files(tmp_path / "rusk.json")
    expect(page.locator(".rb-kept")).to_have_count(1)
    for _ in range(2):
        page.reload()
        page.locator(".rb-kept summary").first.click()
        for label, shown in json.loads((FROZEN / "shown.json").read_text("utf-8"))["cards"]["Rusk"]:
            expect(line(page, label)).to_have_text(shown)
        expect(page.locator(".rb-news")).to_have_count(0)
    tap(page, "Edit")
    edit(page, {"Strength": "80", "Agility": "50"})
    tap(page, "Done")
    # His implants are in the -40 and the 2d10 already.
    expect(line(page, "DV")).to_have_text(str(-40 - 4))
    expect(line(page, "Endurance")).to_have_text("71")
    expect(line(page, "Attacks")).to_contain_text("Punch: SV 01-67, 2d10+11")
    expect(line(page, "Attacks")).to_contain_text("Saber: SV 01-64, d20+2+10")


def test_ten_attacks_between_characters_are_undone_after_a_reload(page, site):
    for seed in "12":
        page.goto(f"{site}saved/")
        page.goto(f"{site}mutant-epoch/procedure/character/#seed={seed}")
        tap(page, "Save")
    page.goto(f"{site}mutant-epoch/procedure/attack/")
    page.locator("[name=target]").select_option(index=2)
    page.get_by_text("Options").click()
    changes, seen = page.locator(".rb-changes"), [""]
    for _ in range(10):
        # A roll of 2 always hits, and is no critical strike.
        page.get_by_label("Faces of real dice").fill("2")
        tap(page, "Roll")
        expect(changes).not_to_have_text(seen[-1])
        seen.append(changes.text_content())
    page.reload()
    for change in seen[:0:-1]:
        expect(changes).to_have_text(change)
        tap(page, "Undo")
    expect(page.get_by_role("button", name="Undo", exact=True)).to_be_disabled()
