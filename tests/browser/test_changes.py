"""Procedures that change cards and pools, and that ask midway, in a browser."""

import shutil

import pytest
from playwright.sync_api import expect
from support import ROOT, build, rollbook, serving, violations, write_project

BOOK = "title: B\nkinds:\n  armor:\n    fields: {guard: number}\n"
RULES = """
armor:
  - {name: Shield, guard: 2}
  - {name: Mail, guard: 5}
procedure:
  - name: Hero
    steps:
      - health: 20
      - scars: []
      - worn: "[shield, mail]"
    card: {Health: "{health}", Scars: "{scars}", Worn: "{worn}"}
    counters: [health]
  - name: Gang
    steps: [members: hero(times = 2)]
    card: {Members: "{members}"}
  - name: Hit
    inputs:
      target: saved hero
      luck: {type: number, default: 3, min: 0, keep: true}
    steps:
      - damage: d1000
      - say: "A blow of {damage}."
      - ask spent: {label: "Spend how much of {luck}?", min: 0, max: luck}
      - take from luck: spent
      - ask piece: {type: one of target.worn, label: "Which piece takes it?"}
      - take from piece.guard: 1
      - take from target.health: damage - spent
      - add to target.scars: {text: Cut}
      - stands: target.health > 0
    success: stands
    card: {Guards: "{target.worn.guard}"}
  - name: Pray
    inputs:
      luck: {type: number, default: 3, min: 0, keep: true}
    steps: [add to luck: 10]
    card: {Luck now: "{luck}"}
  - name: Dare
    steps: [rolled: d6, say: "You rolled {rolled}.", chosen: choose]
  - name: Choose
    steps: [say: Now choose., ask way: [Fight, Flee]]
  - name: Cut
    inputs: {target: saved hero}
    steps: [take from target.health: 3]
    card: {Left: "{target.health}"}
table:
  - name: Trap
    inputs: {target: saved hero}
    rows: ["A blade. {cut(target = target)} {pray}"]
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    files = {"data/b/book.yml": BOOK, "data/b/rules.yml": RULES}
    return write_project(tmp_path_factory.mktemp("changes"), files)


@pytest.fixture(scope="module")
def home(project):
    with serving(build(project, project / "site")) as address:
        yield f"{address}b/procedure/"


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def line(page, label):
    return page.locator(f".rb-lines dt:text-is('{label}') + dd")


def changes(page):
    return page.locator(".rb-changes li")


def health(page, home):
    page.goto(f"{home}hero/")
    return page.get_by_label("Jo, Health", exact=True)


def strike(page, home, damage):
    page.goto(f"{home}hit/")
    expect(page.get_by_label("Target")).not_to_have_value("")
    page.get_by_text("Options").click()
    page.get_by_label("Faces of real dice").fill(str(damage))
    tap(page, "Roll")


@pytest.fixture
def page(page, home):
    """With the hero Jo saved."""
    page.goto(f"{home}hero/")
    tap(page, "Roll", "Save")
    page.keyboard.type("Jo")
    return page


def test_a_result_shows_its_changes_and_one_undo_takes_them_back_after_a_reload(page, home):
    strike(page, home, 7)
    tap(page, "2", "Shield")
    told = [
        "Jo, Shield, Guard 2 → 1",
        "Jo, Health 20 → 15",
        "Jo, Scars 0 → 1 (+ Cut)",
        "Luck 3 → 1",
    ]
    expect(changes(page)).to_have_text(told)
    assert not violations(page, "rb-procedure")
    expect(health(page, home)).to_have_value("15")
    expect(line(page, "Scars")).to_have_text("Cut")
    strike(page, home, 1)
    tap(page, "0", "Mail")
    expect(line(page, "Guards")).to_have_text("1, 4")
    page.reload()
    tap(page, "Undo")
    expect(changes(page)).to_have_text(told)
    tap(page, "Undo")
    expect(page.get_by_label("Luck")).to_have_value("3")
    expect(health(page, home)).to_have_value("20")
    expect(line(page, "Scars")).to_have_count(0)


def test_a_question_outlives_a_reload_with_nothing_rerolled_or_changed(page, home):
    page.goto(f"{home}hit/")
    expect(page.locator(".rb-chance")).to_contain_text("Assuming: Spend how much of 3? 0;")
    tap(page, "Roll")
    said = page.locator(".rb-said").inner_text()
    assert not violations(page, "rb-procedure")
    tap(page, "1")
    expect(health(page, home)).to_have_value("20")
    page.goto(f"{home}hit/")
    expect(page.get_by_label("Luck")).to_have_value("3")
    tap(page, "Mail")
    expect(page.locator(".rb-played .rb-said")).to_have_text(said)
    damage = int(said.split()[-1].rstrip("."))
    expect(health(page, home)).to_have_value(str(21 - damage))


def test_undo_asks_before_it_touches_a_later_change(page, home):
    strike(page, home, 7)
    tap(page, "2", "Shield")
    health(page, home).fill("10")
    page.goto(f"{home}pray/")
    tap(page, "Roll")
    expect(changes(page)).to_have_text(["Luck 1 → 11"])
    page.goto(f"{home}hit/")
    tap(page, "Undo")
    expect(page.locator(".rb-overlaps li")).to_have_text(["Jo, Health 10 → 15", "Luck 11 → 13"])
    tap(page, "Leave it")
    expect(page.get_by_label("Luck")).to_have_value("11")
    tap(page, "Undo", "Take it back")
    expect(page.get_by_label("Luck")).to_have_value("13")
    expect(health(page, home)).to_have_value("15")


def test_undo_keeps_a_later_change_to_something_else(page, home):
    strike(page, home, 7)
    tap(page, "0", "Shield")
    health(page, home)
    page.get_by_label("Name", exact=True).fill("Joan")
    page.goto(f"{home}hit/")
    tap(page, "Undo")
    expect(changes(page)).to_have_count(0)
    strike(page, home, 1)
    tap(page, "0", "Shield")
    expect(changes(page)).to_contain_text(["Joan, Shield, Guard 2 → 1", "Joan, Health 20 → 19"])


def test_what_changed_while_a_question_waited_is_kept(page, home):
    strike(page, home, 7)
    tap(page, "2")
    health(page, home).fill("10")
    page.goto(f"{home}pray/")
    tap(page, "Roll")
    expect(changes(page)).to_have_count(1)
    page.goto(f"{home}hit/")
    tap(page, "Shield")
    expect(changes(page)).to_contain_text(["Jo, Health 10 → 5", "Luck 13 → 11"])
    expect(health(page, home)).to_have_value("5")


def test_rolling_the_rest_does_not_hit_twice(page, home):
    strike(page, home, 7)
    tap(page, "2", "Shield")
    page.get_by_text("Steps: see").click()
    page.get_by_label("Choose Damage").fill("3")
    tap(page, "Roll the rest", "1", "Mail")
    expect(changes(page)).to_contain_text(["Jo, Health 20 → 18", "Luck 3 → 2"])
    expect(line(page, "Guards")).to_have_text("2, 4")


def test_a_member_of_a_result_is_changed_alone(page, home):
    page.goto(f"{home}gang/")
    tap(page, "Roll")
    expect(page.locator(".rb-member")).to_have_count(2)
    page.goto(f"{home}hit/")
    page.get_by_label("Target").select_option(index=2)
    page.get_by_text("Options").click()
    page.get_by_label("Faces of real dice").fill("4")
    tap(page, "Roll", "0", "Mail")
    expect(changes(page)).to_have_count(3)
    page.goto(f"{home}gang/")
    boxes = page.locator(".rb-member .rb-counter input")
    expect(boxes.first).to_have_value("20")
    expect(boxes.last).to_have_value("16")


def test_a_link_carries_the_answers_and_changes_nothing(page, home):
    strike(page, home, 7)
    page.evaluate("addEventListener('rollbook-roll', ({detail}) => window.link = detail.url)")
    tap(page, "2", "Mail")
    expect(changes(page)).to_have_count(4)
    link = page.evaluate("link")
    tap(page, "Undo")
    expect(changes(page)).to_have_count(0)
    page.goto(link)
    answers = ["Spend how much of 3? 2", "Which piece takes it? Mail"]
    expect(page.locator(".rb-answer")).to_have_text(answers)
    expect(changes(page)).to_contain_text(["Jo, Health 20 → 15"])
    expect(page.get_by_label("Luck")).to_have_value("3")
    expect(health(page, home)).to_have_value("20")


def test_a_result_is_undone_in_the_browser_that_imports_it(page, new_page, home, tmp_path):
    strike(page, home, 7)
    tap(page, "2", "Mail")
    expect(changes(page)).to_have_count(4)
    saved = home.replace("b/procedure/", "saved/")
    page.goto(saved)
    with page.expect_download() as download:
        tap(page, "Export")
    download.value.save_as(tmp_path / "play.json")
    other = new_page()
    other.goto(saved)
    other.locator("input[type=file]").set_input_files(tmp_path / "play.json")
    expect(other.get_by_label("Jo, Health", exact=True).first).to_have_value("15")
    other.goto(f"{home}hit/")
    tap(other, "Undo")
    expect(other.get_by_label("Luck")).to_have_value("3")
    expect(health(other, home)).to_have_value("20")


def test_an_embed_asks_changes_and_undoes_but_stores_nothing(new_page, project, tmp_path):
    (tmp_path / "index.html").write_text(rollbook(project, "embed", "hit").stdout, "utf-8")
    with serving(tmp_path) as address:
        page = new_page(allow_errors=True)
        page.goto(address)
        tap(page, "Roll", "2", "Shield")
        expect(changes(page).last).to_have_text("Luck 3 → 1")
        tap(page, "Undo")
        expect(page.get_by_label("Luck")).to_have_value("3")
        assert page.evaluate("localStorage.length + sessionStorage.length") == 0


def test_a_bundle_goes_on_from_a_question_after_a_reload(new_page, project, tmp_path):
    assert rollbook(project, "bundle", "-o", tmp_path / "b.html").returncode == 0
    page = new_page()
    page.goto(f"{(tmp_path / 'b.html').as_uri()}#/b/procedure/hit/")
    tap(page, "Roll", "2")
    expect(page.get_by_text("Which piece takes it?", exact=True)).to_be_visible()
    page.reload()
    tap(page, "Shield")
    expect(changes(page).last).to_have_text("Luck 3 → 1")


@pytest.fixture(scope="module")
def mutagens(tmp_path_factory):
    root = write_project(tmp_path_factory.mktemp("mutagens"), {})
    for folder in ("data", "content"):
        shutil.copytree(ROOT / folder / "morphic-stability", root / folder / "morphic-stability")
    with serving(build(root, root / "site")) as address:
        yield f"{address}morphic-stability/procedure/"


def save_character(page, mutagens, race, stability):
    page.goto(f"{mutagens}starting-stability/#set.race={race}&set.stability={stability}")
    expect(page.get_by_label("MSTB, if known")).to_have_value(str(stability))
    tap(page, "Roll", "Save")
    page.keyboard.type(race)


def test_three_failed_saves_against_nanites_take_a_replicant_from_6_to_3(new_page, mutagens):
    page = new_page()
    save_character(page, mutagens, "cyborg", 7)
    page.goto("about:blank")
    save_character(page, mutagens, "replicant", 6)
    page.goto(f"{mutagens}expose-a-character/#set.mutagen=robotic-warfare-nanites&set.class=10")
    page.locator("select[name=character]").select_option(label="replicant")
    for lost in range(3):
        expect(page.locator("select[name=character] :checked")).to_have_text("replicant")
        tap(page, "Roll")
        told = [f"MSTB {6 - lost} → {5 - lost}", f"Mutations {lost} → {lost + 1}"]
        expect(changes(page)).to_have_text([f"replicant, {change}" for change in told])
        page.reload()
    tap(page, "Undo")
    expect(changes(page).first).to_contain_text("5 → 4")
    page.goto(f"{mutagens}starting-stability/")
    expect(line(page, "MSTB")).to_have_text("4")
    expect(line(page, "Mutations")).to_have_text("2")


def test_a_pure_human_who_fails_the_second_save_becomes_a_mutant(new_page, mutagens):
    page = new_page()
    save_character(page, mutagens, "pure-human", 8)
    page.goto(f"{mutagens}expose-a-character/#set.class=9")
    expect(page.locator(".rb-chance")).to_contain_text("mutation: Failed")
    tap(page, "Roll", "Failed")
    told = ["MSTB 8 → 7", "Mutations 0 → 1", "Race Pure Human → Mutant Human"]
    expect(changes(page)).to_contain_text(told)


def test_a_table_stores_what_its_procedure_changes_and_can_take_it_back(page, home):
    trap = f"{home}../table/trap/"
    page.goto(trap)
    expect(page.locator("[name=target]")).not_to_have_value("")
    tap(page, "Roll")
    expect(changes(page)).to_have_text(["Jo, Health 20 → 17", "Luck 3 → 13"])
    tap(page, "Roll")
    expect(page.locator(".rb-outcome")).to_contain_text("Left: 14")
    assert not violations(page, "rb-table")
    expect(health(page, home)).to_have_value("14")
    page.goto(f"{trap}#seed=1")
    expect(page.locator(".rb-outcome")).to_be_visible()
    expect(changes(page).first).to_be_hidden()
    page.goto(trap)
    expect(changes(page)).to_have_text(["Jo, Health 17 → 14", "Luck 13 → 23"])
    tap(page, "Undo")
    expect(page.locator(".rb-outcome")).to_contain_text("Left: 17")
    tap(page, "Undo")
    expect(page.locator(".rb-outcome")).to_have_count(0)
    expect(page.get_by_text("How it came about")).to_be_hidden()
    expect(health(page, home)).to_have_value("20")
    page.goto(f"{home}pray/")
    expect(page.get_by_label("Luck")).to_have_value("3")


def test_a_question_shows_what_its_callers_said_and_rolled(page, home):
    page.goto(f"{home}dare/")
    page.get_by_text("Options").click()
    page.get_by_label("Faces of real dice").fill("4")
    tap(page, "Roll")
    expect(page.locator(".rb-question .rb-said")).to_have_text(["You rolled 4.", "Now choose."])
    expect(page.locator(".rb-latest .rb-die")).to_have_text(["4"])


def test_two_cards_of_one_name_are_told_apart_when_picked(page, home):
    tap(page, "Roll", "Save")
    page.keyboard.type("Jo")
    page.goto(f"{home}cut/")
    expect(page.locator("[name=target] option")).to_have_text(["Jo", "Jo (2)", "Roll a new one"])
