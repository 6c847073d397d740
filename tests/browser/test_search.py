import gzip
import re
from pathlib import Path
from random import Random
from string import ascii_lowercase

import pytest
from bench.books import write_book
from playwright.sync_api import expect
from support import build, serving, violations, write_project

from rollbook.model.things import Entry, Procedure, Table
from rollbook.render.search.tokens import tokens

NAMES = [
    "Will", "Might", "The", "Bio-Morphic Solvent", "Épée Brûlée", "Straße", "Ёжик в тумане",
    "放射能の剣", "돌연변이", "तलवार", "Οδυσσεύς", "Warning:Acid", "<b>Bold</b> & Co",
]  # fmt: skip
FILES = {
    "data/salvage/book.yml": """
        title: Salvage
        kinds:
          oddity: {}
          weapon:
            fields: {damage: dice, price: number, traits: tags}
    """,
    "data/salvage/odd.yml": "oddity:\n"
    + "".join(f"  - {{name: '{name}', text: Holds x{name}}}\n" for name in NAMES),
    "data/salvage/gear.yml": """
        weapon:
          - {name: Pipe Rifle, damage: 1d10+2, price: 140, traits: [loud, long]}
          - {name: Shiv, damage: 1d4, price: 1/2, traits: [quiet]}
          - {name: Maul, damage: 2d6, price: 30, traits: [loud]}
          - name: Sling
            damage: 1d6
            text: "A **sun-bleached** strap, façade of кожа and 古代文明. {gm: Hides a zeppelin.}"
        table:
          - {name: Locker, source: SR-4, roll: d6, rows: {1-3: Cobwebs, 4-6: A cracked maul}}
          - {name: Vault Code, gm: true, rows: [Xylophone, Quagmire]}
    """,
    "content/salvage/rules.md": """
        # Rules
        <!-- unwritten -->
        ## Maul care
        Oil it.
        ```
        ## Fenced
        ```
        ## Maul care
        Wax it with [tallow](https://example.org/hidden).
        ## Привал
        Rest.
    """,
}
FIND = """async (queries) => {
  const { find } = await rollbookSite.file("search.js"), found = [];
  for (const query of queries) {
    const answer = await find(query);
    const hits = await answer.complete();
    found.push(hits.slice(0, 12).map(({ doc }) => [doc.name, doc.book, doc.key, doc.url]));
  }
  return found;
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = write_project(tmp_path_factory.mktemp("search"), FILES)
    return build(root, root / "site")


@pytest.fixture(scope="module")
def small(folder):
    with serving(folder.parent) as address:
        yield f"{address}site/"


@pytest.fixture(scope="module")
def things(books):
    project = books.compiled.edition("player")[0].project
    return [t for t in project.things.values() if isinstance(t, Entry | Table | Procedure)]


def search(page, address, text):
    page.goto(address)
    page.keyboard.press("Control+k")
    page.keyboard.type(text)


def names(page, *queries):
    return [[hit[0] for hit in hits] for hits in page.evaluate(FIND, queries)]


def with_typo(name, random):
    at = random.choice([at for at, char in enumerate(name) if char.isalpha()])
    letter = random.choice(ascii_lowercase.replace(name[at].lower(), ""))
    head, char, tail = name[:at], name[at], name[at + 1 :]
    slips = [letter + tail, tail, char + letter + tail, tail[:1] + char + tail[1:]]
    return head + random.choice([slip for slip in slips if head + slip != name])


def test_realistic_queries(page, site):
    lines = Path(__file__).with_name("search_queries.txt").read_text("utf-8").splitlines()
    wanted = dict(line.split(" = ") for line in lines if line and not line.startswith("#"))
    assert len(wanted) >= 100
    page.goto(site)
    missed = {}
    for query, hits in zip(wanted, page.evaluate(FIND, list(wanted)), strict=True):
        first = {label for name, book, *_ in hits[:3] for label in (name, f"{book}: {name}")}
        if not first & set(wanted[query].split(" | ")):
            missed[query] = [hit[0] for hit in hits[:3]]
    assert not missed


def test_every_exact_name_comes_first(page, site, things):
    """Only a page of the very same name can stand before it."""
    page.goto(site)
    for thing, hits in zip(things, page.evaluate(FIND, [t.name for t in things]), strict=True):
        place = [hit[2] for hit in hits].index(thing.key)
        assert {hit[0].lower() for hit in hits[: place + 1]} == {thing.name.lower()}


def test_names_with_one_typo(page, site, things):
    random = Random(1)
    typed = [(thing, with_typo(thing.name, random)) for thing in things for _ in range(3)]
    page.goto(site)
    answers = page.evaluate(FIND, [text for _, text in typed])
    found = sum(
        thing.key in [hit[2] for hit in hits[:3]]
        for (thing, _), hits in zip(typed, answers, strict=True)
    )
    print(f"{found} of {len(typed)} typos in {len(things)} names are in the first three")
    assert found >= 0.95 * len(typed)


def test_thousands_of_pages(page, tmp_path):
    wanted = write_book(tmp_path, 3000)[::150]
    with serving(build(tmp_path, tmp_path / "site")) as address:
        page.goto(address)
        replies = []
        page.on("response", lambda reply: replies.append(reply))
        page.keyboard.press("/")
        expect(page.locator(".rb-search-hints button")).to_have_count(2)
        # Half of what Pagefind fetches for its first result.
        assert sum(len(gzip.compress(reply.body())) for reply in replies) < 85_000
        assert [found[0] for found in names(page, *wanted)] == wanted
        page.keyboard.type("kind:table ")
        expect(page.locator(".rb-search-status")).to_have_text("600 results")
        expect(page.locator(".rb-search-link")).to_have_count(12)
        page.get_by_role("button", name="More results").click()
        expect(page.locator(".rb-search-link").nth(12)).to_be_focused()


def test_the_book_being_read_wins_a_tie(page, site):
    for book in ("mutant-epoch", "mutant-future"):
        page.goto(f"{site}{book}/")
        assert page.evaluate(FIND, ["Studded Leather"])[0][0][1] == book


def test_any_name_in_any_script(page, small):
    page.goto(small)
    wanted = {name: name for name in NAMES}
    wanted |= dict.fromkeys(["bio-morphic", "biomorphic", "bio morphic", "morphic"], NAMES[3])
    wanted |= {"epee": "Épée Brûlée", "strasse": "Straße", "ежик": "Ёжик в тумане"}
    wanted |= {"тумнае": "Ёжик в тумане", "剣": "放射能の剣", "돌연": "돌연변이", "sr4": "Locker"}
    assert [found[0] for found in names(page, *wanted)] == list(wanted.values())


def test_the_index_and_the_browser_agree_on_words(page, small):
    page.goto(small)
    assert tokens("Épée—Straße’s 古代") == ["epee", "strasses", "古", "代"]
    assert [found[0] for found in names(page, *(f"holds x{name}" for name in NAMES))] == NAMES
    queries = ["facade", "КОЖА", "文明", "sunbleached", "bleach", "straps", "bleachde"]
    assert {found[0] for found in names(page, *queries)} == {"Sling"}


def test_names_then_headings_then_text(page, small):
    search(page, small, "maul")
    expect(page.locator(".rb-search-link b")).to_have_text(
        ["Maul", "Maul care", "Maul care", "Locker"]
    )
    expect(page.locator(".rb-search-text")).to_have_text("4-6: A cracked maul")
    expect(page.locator(".rb-search-text mark")).to_have_text("maul")
    expect(page.locator(".rb-search-status")).to_have_text("4 results")


def test_a_section_leads_to_its_heading(page, small):
    page.goto(small)
    assert names(page, "unwritten", "hidden", "fenced") == [[], [], ["Maul care"]]
    for query, words in (("tallow", "Wax it"), ("привал", "Rest.")):
        page.goto(page.evaluate(FIND, [query])[0][0][3])
        expect(page.locator("h2:target + p")).to_contain_text(words)


def test_results_of_one_name_say_where_they_are(page, tmp_path):
    def table(first):
        return f"\n| d2 | Loot |\n|---|---|\n| 1 | {first} |\n| 2 | Dust |\n"

    rules = "# Rules\n## Caves\n### Light\n## Woods\n### Light\n### Light\n"
    files = {
        "data/b/book.yml": "title: B",
        "content/b/old/index.md": "# Old edition",
        "content/b/old/rules.md": "# Rules\n## Light\n## Loot\n" + table("Gold"),
        "content/b/new/index.md": "# New edition",
        "content/b/new/rules.md": rules
        + "## Hoard\n"
        + table("Gems")
        + "## Hoard\n"
        + table("Furs"),
    }
    with serving(build(write_project(tmp_path, files), tmp_path / "site")) as address:
        for text, label, places in (
            ("light", "Rules", ["Caves", "Woods · 1/2", "Woods · 2/2"]),
            ("loot", "Table", ["Furs…", "Gems…"]),
        ):
            search(page, address, text)
            lines = page.locator(".rb-search-link small", has_text=label)
            expect(lines).to_have_count(len(places) + 1)
            new = [f"{label} · New edition · {place}" for place in places]
            assert sorted(lines.all_inner_texts()) == [*new, f"{label} · Old edition"]


def test_no_secret_is_in_the_index(folder):
    index = "".join(p.read_text("utf-8") for p in folder.glob("assets/rollbook/search/*/*.js"))
    assert "Cobwebs" in index
    assert not re.search("zeppelin|vault|xylophone", index, re.I)


def test_field_queries(page, small):
    page.goto(small)
    wanted = {
        "kind:weapon damage>6": {"Pipe Rifle", "Maul"},
        "kind:weapons damage > 7": {"Pipe Rifle"},
        "damage>=7 price<100": {"Maul"},
        "price<1": {"Shiv", "Sling"},
        "price<1 price>0": {"Shiv"},
        "price=1/2": {"Shiv"},
        "damage:2d6": {"Maul"},
        "traits:loud pipe": {"Pipe Rifle"},
        "book:salv kind:table": {"Locker"},
        "kind:table maul": {"Locker"},
        "price>lots": set(),
    }
    assert list(map(set, names(page, *wanted))) == list(wanted.values())


def test_hints_build_a_query(page, small):
    search(page, small, "")
    for hint in ("kind:", "kind:weapon", "damage>"):
        page.get_by_role("button", name=hint, exact=True).click()
    page.keyboard.type("7")
    expect(page.locator(".rb-search-link")).to_have_text(["Pipe RifleWeapon · damage 1d10+2"])


def test_nothing_loads_until_it_is_wanted(page, small):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(small)
    assert not [url for url in asked if re.search(r"/search[./]", url)]
    page.locator("[data-rb-search]").click()
    expect(page.get_by_role("searchbox")).to_be_focused()
    assert page.locator("dialog.rb-search").bounding_box() == {"x": 0, "y": 0} | page.viewport_size
    expect(page.locator(".rb-search-help")).to_be_visible()
    assert not [url for url in asked if re.search("/search(-text|/words|/texts)", url)]


def test_keys(page, small):
    page.goto(small)
    page.keyboard.type("/maul")
    expect(page.locator(".rb-search-link")).to_have_count(4)
    page.keyboard.press("Escape")
    expect(page.locator("dialog.rb-search")).to_be_hidden()
    page.keyboard.press("/")
    expect(page.locator(".rb-search-link")).to_have_count(4)
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page).to_have_url(f"{small}salvage/rules/#maul-care")


def test_enter_waits_for_a_slow_network(page, small):
    held = []
    page.route("**/search.js*", lambda route: held.append(route))
    search(page, small, "shiv\n")
    held[0].continue_()
    expect(page).to_have_url(f"{small}salvage/weapon/shiv/")


@pytest.mark.parametrize("lost", ["**/search.js*", "**/search/names/*"])
def test_it_recovers_from_a_lost_file(new_page, small, lost):
    page = new_page(allow_errors=True)
    page.route(lost, lambda route: route.abort())
    search(page, small, "shi")
    expect(page.locator(".rb-search-status")).to_contain_text("could not be loaded")
    page.unroute(lost)
    page.keyboard.type("v")
    expect(page.locator(".rb-search-link b")).to_have_text(["Shiv"])


def test_a_name_stays_text(page, small):
    search(page, small, "<b>bold")
    expect(page.locator(".rb-search-link b").first).to_have_text("<b>Bold</b> & Co")


def test_previews_and_rolls(page, small):
    page.add_init_script("rolls = []; addEventListener('rollbook-roll', e => rolls.push(e.detail))")
    search(page, small, "pipe")
    page.get_by_role("button", name="Preview: Pipe Rifle").click()
    expect(page.locator(".rb-search rb-card")).to_contain_text("1d10+2")
    page.get_by_role("searchbox").fill("SR-4")
    page.get_by_role("button", name="Roll: Locker").click()
    assert re.search("Cobwebs|cracked", page.wait_for_function("rolls[0]?.text").json_value())
    page.get_by_role("searchbox").fill("3d1 + 2")
    assert "5" in page.wait_for_function("rolls[1]?.text").json_value()
    page.keyboard.press("Enter")
    page.wait_for_function("rolls.length === 3")


def test_a_roller_reached_by_search_works(page, small):
    search(page, small, "locker\n")
    page.wait_for_url(f"{small}salvage/table/locker/")
    page.evaluate("addEventListener('rollbook-roll', e => window.rolled = e.detail.key)")
    page.locator("rb-table .rb-primary").first.click()
    assert page.wait_for_function("window.rolled").json_value() == "salvage/table/locker"


def test_beside_materials_search_and_from_a_file(new_page, tmp_path):
    config = """
        site_name: Test
        docs_dir: content
        use_directory_urls: false
        theme: {name: material, font: false}
        plugins: [search, rollbook]
    """
    folder = build(write_project(tmp_path, FILES | {"mkdocs.yml": config}), tmp_path / "site")
    page = new_page(viewport={"width": 1280, "height": 800}, allow_errors=True)
    with serving(folder) as address:
        page.goto(address)
        page.keyboard.press("/")
        expect(page.locator(".md-search__input")).to_be_focused()
        expect(page.locator("dialog.rb-search")).to_have_count(0)
        page.keyboard.press("Control+k")
        page.keyboard.type("sling\n")
        expect(page).to_have_url(f"{address}salvage/weapon/sling.html")
    page.goto((folder / "index.html").as_uri())
    page.get_by_role("button", name="Search the rules").click()
    page.keyboard.type("cobwebs\n")
    expect(page).to_have_url((folder / "salvage/table/locker.html").as_uri())


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1280)])
def test_accessible(new_page, small, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 740})
    search(page, small, "kind:table maul")
    expect(page.locator(".rb-search-text mark")).to_be_visible()
    assert violations(page, "dialog.rb-search") == []
