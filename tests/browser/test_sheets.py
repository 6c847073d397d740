"""Sheets that follow their rules, in a browser. The sums are worked out beside each check."""

import pytest
from playwright.sync_api import expect
from sheet_taps import add, line, tap
from support import build, rollbook, serving, violations, write_project

BOOK = """
title: B
kinds:
  calling:
    fields: {gains: changes}
  charm: {}
  armor:
    fields: {guard: number}
  weapon:
    fields: {damage: dice}
"""
RULES = """
calling:
  - {name: Miner, gains: "+4 might, -1 guard"}
  - {name: Scout, gains: +2 guard}
charm:
  - name: Horns
    effects:
      - let horns: d1000
      - add to luck: horns
      - add to guard: 2
armor:
  - {name: Mail, guard: 4}
  - {name: Shield, guard: 1}
weapon:
  - {name: Pick, damage: d8}
table:
  - name: Might Bonus
    inputs: {score: number}
    lookup: score
    rows: {1-9: 0, 10-19: 1, 20-99: 5}
procedure:
  - name: Delver
    steps:
      - might: 8
      - luck: 0
      - calling: calling/miner
      - worn: [armor/mail]
      - weapons: [weapon/pick]
    sheet:
      calling: {one: every calling}
      charms: {list: every charm}
      worn: {list: every armor, equip: yes}
      weapons: {list: every weapon}
      might: {min: 1}
      guard: 10 + might-bonus(might) + sum(worn.guard)
      health: {is: 2 x might, max: 2 x might}
      attacks:
        for each weapon in weapons:
          to-hit: might-bonus(might) + 2
          damage: weapon.damage + might-bonus(might)
          line: {text: "{weapon} {signed(to-hit)}, {damage}"}
    card:
      Calling: "{calling}"
      Might: "{might}"
      Luck: "{luck}"
      Guard: "{guard}"
      Attacks: "{attacks}"
      Armor: "{worn}"
      Charms: "{charms}"
    counters: [health]
    turn: d10
"""


def publish(top, rules):
    files = {"data/b/book.yml": BOOK, "data/b/rules.yml": rules}
    build(write_project(top / "project", files), top / "site")


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    top = tmp_path_factory.mktemp("sheets")
    publish(top, RULES)
    with serving(top / "site") as address:
        yield address


def delver(page, home):
    """Might 8 + 4 = 12, so guard is 10 + 1 + 4 - 1 = 14 and health 24."""
    page.goto(f"{home}b/procedure/delver/")
    page.locator("rb-procedure .rb-primary").click()
    tap(page, "Save")
    expect(line(page, "Guard")).to_have_text("14")


def test_an_edit_reaches_all_that_follows_and_damage_stays_taken(page, home):
    delver(page, home)
    health = page.get_by_label("Delver, Health", exact=True)
    health.fill("17")
    for _ in range(2):
        tap(page, "Edit")
        page.get_by_label("Might", exact=True).press_sequentially("0")
        page.get_by_label("Might", exact=True).fill("20")
        tap(page, "Done")
        page.reload()
        expect(line(page, "Guard")).to_have_text(str(10 + 5 + 4 - 1))
        expect(line(page, "Attacks")).to_have_text("Pick +7, d8+5")
        expect(health).to_have_value(str(40 - 7))
    health.fill("99")
    health.blur()
    expect(health).to_have_value("40")


def test_editing_refuses_what_is_no_number_and_cancel_puts_all_back(page, home):
    delver(page, home)
    tap(page, "Edit")
    page.get_by_label("Might", exact=True).fill("3o")
    tap(page, "Done")
    expect(page.get_by_label("Might", exact=True)).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Might", exact=True).fill("30")
    add(page, "Armor", "Shield")
    page.get_by_label("Note").fill("Owes money")
    tap(page, "Cancel")
    page.reload()
    expect(line(page, "Might")).to_have_text("12")
    expect(line(page, "Armor")).to_have_text("Mail")
    expect(line(page, "Note")).to_have_count(0)


def test_lists_are_added_to_equipped_and_removed_from(page, home):
    delver(page, home)
    tap(page, "Edit")
    add(page, "Armor", "Shield")
    add(page, "Charms", "Horns")
    luck = page.get_by_label("Luck").input_value()
    add(page, "Calling", "Scout")
    tap(page, "Done")
    # Might is 8 again.
    expect(line(page, "Guard")).to_have_text(str(10 + 0 + 4 + 1 + 2 + 2))
    tap(page, "Armor")
    page.get_by_label("Mail: in use").uncheck()
    expect(line(page, "Armor")).to_have_text("(Mail), Shield")
    page.reload()
    expect(line(page, "Guard")).to_have_text("15")
    assert int(luck) > 0
    expect(line(page, "Luck")).to_have_text(luck)
    tap(page, "Charms")
    tap(page, "Remove Horns")
    expect(line(page, "Guard")).to_have_text("13")
    expect(line(page, "Luck")).to_have_text("0")


def test_a_number_explains_itself_and_the_game_master_has_the_last_word(page, home):
    delver(page, home)
    tap(page, "Guard 14")
    expect(page.locator(".rb-sum li")).to_have_text(["base 10", "Might +1", "Mail +4", "Miner -1"])
    links = page.locator(".rb-sum a").evaluate_all("all => all.map(a => a.pathname)")
    assert links == ["/b/table/might-bonus/", "/b/armor/mail/", "/b/calling/miner/"]
    page.get_by_label("Number").fill("much")
    tap(page, "Adjust by it")
    expect(line(page, "Guard")).to_have_text("14")
    page.get_by_label("Number").fill("-3")
    page.get_by_label("Why").fill("Rust")
    tap(page, "Adjust by it")
    expect(line(page, "Guard")).to_have_text("11")
    page.get_by_label("Number").fill("30")
    tap(page, "Fix the total")
    assert violations(page, ".rb-played") == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    tap(page, "Edit")
    add(page, "Armor", "Shield")
    tap(page, "Done")
    page.reload()
    expect(line(page, "Guard")).to_have_text("30")
    tap(page, "Remove Guard fixed at 30")
    expect(line(page, "Guard")).to_have_text(str(14 + 1 - 3))
    tap(page, "Attacks")
    expect(page.locator(".rb-sum li")).to_have_text(["Might 1", "base +2"])


def test_a_condition_runs_out_in_a_fight(page, home):
    delver(page, home)
    tap(page, "Guard 14")
    page.get_by_label("Number").fill("5")
    page.get_by_label("Rounds").fill("2")
    tap(page, "Adjust by it")
    page.goto(f"{home}saved/")
    page.locator(".rb-kept summary").click()
    guard = line(page, "Guard").last
    tap(page, "Roll turn order")
    for total in ("19", "14"):
        tap(page, "Next turn")
        expect(guard).to_have_text(total)


def test_a_sent_sheet_goes_on_following_its_rules(page, new_page, home):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    delver(page, home)
    tap(page, "Edit")
    add(page, "Charms", "Horns")
    tap(page, "Done")
    luck = line(page, "Luck").inner_text()
    tap(page, "Send by link")
    page.wait_for_function("navigator.clipboard.readText().then(text => text.includes('card='))")
    other = new_page()
    other.goto(page.evaluate("navigator.clipboard.readText()"))
    tap(other, "Edit")
    add(other, "Armor", "Shield")
    tap(other, "Done")
    expect(line(other, "Guard")).to_have_text(str(14 + 2 + 1))
    expect(line(other, "Luck")).to_have_text(luck)


def test_a_sheet_survives_its_book_and_says_what_changed(page, tmp_path):
    publish(tmp_path, RULES)
    with serving(tmp_path / "site") as home:
        # Without the cache, a new build shows at the next load.
        page.route("**/*", lambda route: route.continue_())
        delver(page, home)
        tap(page, "Edit")
        add(page, "Armor", "Shield")
        add(page, "Charms", "Horns")
        tap(page, "Done")
        luck = line(page, "Luck").inner_text()
        rules = RULES.replace("name: Horns", "name: Antlers\n    formerly: [horns]")
        rules = rules.replace("Mail, guard: 4", "Mail, guard: 6").replace("Shield, guard: 1", "Cap")
        publish(tmp_path, rules)
        for _ in range(2):
            page.reload()
            news = ["Guard: 17 → 19", "Charms: Horns → Antlers"]
            expect(page.locator(".rb-news li")).to_have_text(news)
        expect(line(page, "Luck")).to_have_text(luck)
        tap(page, "OK")
        tap(page, "Armor")
        expect(page.locator(".rb-held li").last).to_contain_text("No longer in the book")
        page.reload()
        expect(line(page, "Guard")).to_have_text("19")
        expect(page.locator(".rb-news")).to_have_count(0)


def test_a_sheet_lives_in_an_embed_and_in_a_bundle(page, tmp_path):
    root = write_project(tmp_path, {"data/b/book.yml": BOOK, "data/b/rules.yml": RULES})
    snippet = rollbook(root, "embed", "delver").stdout
    (root / "post.html").write_text(f"<meta charset=utf-8>{snippet}", "utf-8")
    assert rollbook(root, "bundle", "-o", "book.html").returncode == 0
    for address in ("post.html", "book.html#/b/procedure/delver.html"):
        page.goto(f"{root.as_uri()}/{address}")
        page.locator(".rb-actions .rb-primary").click()
        tap(page, "Edit")
        add(page, "Armor", "Shield")
        tap(page, "Done")
        tap(page, "Guard 15")
        expect(page.locator(".rb-sum li").first).to_have_text("base 10")
