"""Questions, other languages, filters, and the way to a sentence and back."""

import pytest
from playwright.sync_api import expect
from support import build, serving, write_project

FIND = """async (queries) => {
  const { find } = await rollbookSite.file("search.js"), found = [];
  for (const query of queries)
    found.push((await (await find(query)).complete()).map(({ doc }) => doc.name));
  return found;
}"""
FILLER = "Nothing to see here.\n\n" * 60
FILES = {
    "data/wild/book.yml": """
        title: Wild
        kinds:
          monster:
            fields:
              speed: {type: group, fields: {walk: number, fly: number}}
              habits: text
          term: {glossary: true}
    """,
    "data/wild/all.yml": f"""
        monster:
          - {{name: Roc, speed: {{walk: 20, fly: 120}}, habits: Proud}}
          - {{name: Owl, speed: {{walk: 5, fly: 60}}, text: {FILLER + "It moults. Yearly."!r}}}
          - {{name: Will, speed: {{walk: 70}}}}
        term:
          - {{name: Grit, aliases: [GRT], text: Nerve.}}
    """.replace("'", '"'),
    "content/wild/rules.md": f"# Rules\n\n## Camp\n\n{FILLER}Sleep well. Stew restores grit.\n\n"
    f"{FILLER}## Skies\n\n| d2 | Omen |\n|---|---|\n| 1 | Comet |\n| 2 | Eclipse |\n\n[[Roc]]\n",
}


@pytest.fixture(scope="module")
def wild(tmp_path_factory):
    root = write_project(tmp_path_factory.mktemp("answers"), FILES)
    with serving(build(root, root / "site")) as address:
        yield address


def search(page, address, text):
    page.goto(address)
    page.keyboard.press("Control+k")
    page.keyboard.type(text)


def test_questions(page, gm_site):
    wanted = {
        "who goes first": {"Initiative"},
        "how does initiative work": {"Initiative"},
        "falling damage": {"Climbing"},
        "how long is a round": {"Rounds and turns"},
        "how far can I move": {"Movement"},
        "how do I make a character": {"Character Generation", "The steps"},
        "what happens at 0 hp": {"At zero endurance"},
        "when do I die": {"At zero endurance", "Injury and Death"},
        "how do I heal": {"Healing"},
        "skulok": {"Skullock"},
        "aligater": {"Mutant Alligator"},
    }
    page.goto(f"{gm_site}mutant-epoch/")
    found = dict(zip(wanted, page.evaluate(FIND, list(wanted)), strict=True))
    assert not {q: names[:3] for q, names in found.items() if not wanted[q] & set(names[:3])}


@pytest.mark.parametrize(
    ("language", "entries"),
    [
        ("fr", {"Cyclope: Il garde l’épée et le cœur d'acier.": ["épée", "acier", "coeur"]}),
        (
            "de",
            {
                "Übermüdung: Schlaf.": ["uebermuedung"],
                "Langschwert: Für Könige.": ["schwert", "koenig"],
                "Straße: Aus Stein.": ["strasse"],
            },
        ),
        (
            "ru",
            {
                "Кольчуга: Тяжёлая броня.": ["кольчугой", "тяжелая"],
                "Огненный шар: Наносит урон драконам.": ["огненного шара", "драконы"],
            },
        ),
        ("ja", {"レッドドラゴン: 洞窟に住む。": ["どらごん", "ﾄﾞﾗｺﾞﾝ"]}),
        (
            "zh",
            {"甲: 法师在魔鬼的塔里。": [], "乙: 这是一件很古老的魔法物品，藏在塔里。": ["魔法"]},
        ),
    ],
)
def test_other_languages(page, tmp_path, language, entries):
    rows = (entry.split(": ") for entry in entries)
    files = {
        "mkdocs.yml": "site_name: Test\ndocs_dir: content\nplugins: [rollbook]\n"
        f"theme: {{name: material, font: false, language: {language}}}\n",
        "data/b/book.yml": "title: B\nkinds: {thing: {}}\n",
        "data/b/all.yml": "thing:\n" + "".join(f'- {{name: {n}, text: "{t}"}}\n' for n, t in rows),
    }
    with serving(build(write_project(tmp_path, files), tmp_path / "site")) as address:
        page.goto(address)
        for entry, queries in entries.items():
            first = [names[:1] for names in page.evaluate(FIND, queries)]
            assert first == [entry.split(": ")[:1]] * len(queries)


def test_a_name_is_no_stop_word_and_an_alias_is_a_synonym(page, wild):
    page.goto(wild)
    name, alias = page.evaluate(FIND, ["what does will walk at", "grt"])
    assert name[0] == "Will"
    assert "Camp" in alias


def test_the_current_rules_come_before_all_that_repeats_them(page, tmp_path):
    rule = "# {}\n\n## Drowning\n\nYou can hold your breath for a minute.\n"
    pages = {
        "adventures/lake": rule.format("Lake"),
        "first-edition/rules": rule.format("Rules"),
        "monsters/otter": "# Otter\n\nIt can hold its breath. It can hold its breath for long.",
        "second-edition/adventuring": rule.format("Adventuring"),
        "second-edition/fights": "# Fights\n\n## Mounted\n\n### Speed\n\nAs the beast's.\n\n"
        "## On foot\n\n### Speed\n\nTen paces.",
    }
    files = {f"content/b/{path}.md": text for path, text in pages.items()}
    root = write_project(tmp_path, files | {"data/b/book.yml": "title: B"})
    with serving(build(root, tmp_path / "site")) as address:
        page.goto(address)
        asked = ["how long can I hold my breath", "how fast on foot"]
        breath, speed = page.evaluate(FIND.replace("doc.name", "doc.url"), asked)
    assert breath[0] == f"{address}b/second-edition/adventuring/#drowning"
    assert speed.index(f"{address}b/second-edition/fights/#speed_1") < 2


def test_a_field_inside_a_group(page, wild):
    page.goto(wild)
    found = page.evaluate(FIND, ["fly>60", "speed.fly>=60", "walk<5,5"])
    assert list(map(set, found)) == [{"Roc"}, {"Owl", "Roc"}, {"Owl"}]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("swim>60", "No field is called swim"),
        ("fly>lots", "lots cannot be read"),
        ("habits>1", "habits holds no numbers"),
    ],
)
def test_a_filter_that_cannot_work_says_so(page, wild, typed, message):
    search(page, wild, typed)
    expect(page.locator(".rb-search-faults")).to_contain_text(message)


def test_the_weapon_list(page, gm_site):
    def shown(query):
        page.goto("about:blank")
        page.goto(f"{gm_site}mutant-epoch/weapon/#{query}")
        expect(page.locator(".rb-list-count")).to_be_visible()
        return page.locator(".rb-row > th").all_inner_texts()

    assert len(shown("min.damage=d12")) == 32
    expect(page.locator("[name='min.damage']")).to_be_visible()
    assert "Knife" in shown("max.strength=20")
    light = shown("max.weight=0,5")
    assert "Knife" in light
    assert light == shown("max.weight=0.5") != shown("max.weight=5")
    assert "Auto Pistol" in shown("q=Automatic")
    shown("max.weight=lots")
    expect(page.locator(".rb-list-count")).to_contain_text("lots cannot be read")
    comma, point = page.evaluate(FIND, ["kind:weapon weight<0,5", "kind:weapon weight<0.5"])
    assert "Knife" in comma
    assert comma == point


@pytest.mark.parametrize(
    ("typed", "sentence", "path"),
    [
        ("what does stew do", "Stew restores grit.", "wild/rules/#camp"),
        ("moulting", "It moults.", "wild/monster/owl/"),
    ],
)
def test_to_the_sentence_and_back(page, wild, typed, sentence, path):
    search(page, wild, typed)
    expect(page.locator(".rb-search-text").first).to_have_text(sentence)
    page.keyboard.press("Enter")
    expect(page).to_have_url(wild + path)
    expect(page.locator("article p", has_text=sentence)).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value(typed)
    expect(page.locator(".rb-search-text").first).to_have_text(sentence)
    page.go_back()
    expect(page.locator("dialog.rb-search")).to_be_hidden()
    expect(page).to_have_url(wild)


def test_a_printed_table_opens_in_its_chapter(page, wild):
    search(page, wild, "kind:table comet\n")
    page.wait_for_url(f"{wild}wild/rules/#table-*")
    expect(page.get_by_role("cell", name="Comet")).to_be_in_viewport()


def test_back_closes_a_card_and_skips_one_that_is_closed(new_page, wild):
    page = new_page(has_touch=True)
    page.goto(wild)
    page.goto(f"{wild}wild/rules/")
    link = page.locator("article a", has_text="Roc")
    link.tap()
    expect(page.locator(".rb-drawer")).to_be_visible()
    page.go_back()
    expect(page.locator(".rb-drawer")).to_have_count(0)
    expect(page).to_have_url(f"{wild}wild/rules/")
    link.tap()
    page.locator(".rb-drawer-close").tap()
    page.evaluate("history.back()")
    expect(page).to_have_url(wild)
