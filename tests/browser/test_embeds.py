"""Rollers on a foreign page, which is served from another port than the site."""

import json
import os
import re
import shutil
import time
from base64 import b64encode
from functools import cache
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler
from itertools import count

import pytest
from support import CONFIG, build, rollbook, serving, violations, write_project
from tabs import chromium
from tabs.tab import Tab, eventually

HOSTILE = '</script><!--<script><img src=x onerror="hacked=1">'
TABLES = f"""
table:
  - name: Locker
    formerly: [chest]
    roll: d6
    rows:
      1-2: "{{3d100}} coins in {{weather}}"
      3-6: "{{5d100}} rounds in {{weather}}"
  - {{name: Weather, rows: [ash, rain, hail]}}
  - {{name: Trap, rows: ["A pit for 2d6. See [[locker]]."]}}
  - {{name: Omens, deck: true, rows: [Crow]}}
  - name: 'Odd {HOSTILE}'
    id: odd
    rows: ['Row {HOSTILE}']
procedure:
  - name: Scavenger
    steps:
      - luck: 3d100
      - find: locker
    card:
      Luck: "{{luck}}"
      Find: "{{find}}"
"""
FILES = {
    "data/salvage/book.yml": "title: Salvage\ncredits: Written by *Ada*.\n",
    "data/salvage/tables.yml": TABLES,
}
LOCKER, SCAVENGER = "salvage/table/locker", "salvage/procedure/scavenger"
LISTEN = """
window.rolls = [];
addEventListener("rollbook-roll", ({ detail }) => rolls.push(detail));
addEventListener("message", ({ data }) => data.type === "rollbook-roll" && rolls.push(data));
"""


@pytest.fixture(scope="module")
def top(tmp_path_factory):
    return tmp_path_factory.mktemp("embeds")


@pytest.fixture(scope="module")
def project(top):
    return write_project(top / "project", FILES)


@pytest.fixture(scope="module")
def requests():
    return []


@pytest.fixture
def asked(requests):
    """The paths that the sites' host is asked for during the test."""
    requests.clear()
    return requests


@pytest.fixture(scope="module")
def server(top, requests):
    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path.partition("?")[0])
            super().do_GET()

    (top / "www").mkdir()
    with serving(top / "www", Handler) as address:
        yield address


@pytest.fixture(scope="module")
def rules(top, project, server):
    build(project, top / "www/rules")
    return f"{server}rules/"


@pytest.fixture(scope="module")
def other(top, server):
    """Another site, with the same keys and its own address."""
    files = {
        "mkdocs.yml": f"{CONFIG}site_url: {server}other/\n",
        "data/salvage/book.yml": "title: Second\n",
        "data/salvage/tables.yml": "table: [{name: Locker, rows: [Moths]}]",
    }
    build(write_project(top / "other", files), top / "www/other")
    return f"{server}other/"


@pytest.fixture(scope="module")
def blog(top):
    """Opens HTML as a post on another origin."""
    (top / "blog").mkdir()
    numbers = count()

    def post(tab, body, head=""):
        name = f"{next(numbers)}.html"
        start = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title>'
        icon = '<link rel="icon" href="data:,">'
        page = f"{start}{icon}<script>{LISTEN}</script>{head}<body>{body}"
        (top / "blog" / name).write_text(page, "utf-8")
        tab.goto(address + name)

    with serving(top / "blog") as address:
        yield post


def tag(root, key, more=""):
    element = (
        f'<rollbook-embed data-site="{root}" data-key="{key}" {more}><a href="{root}">Link</a>'
    )
    return f'{element}</rollbook-embed><script async src="{root}assets/rollbook/embed.js"></script>'


def offered(tab, url=None):
    """The forms in the Embed dialog, by name."""
    if url:
        tab.goto(url)
    tab.button("Embed").click()
    tab.find("[data-form=snippet]").shows()
    return dict(
        tab.find("[data-form]").each(
            "(it) => [it.dataset.form, it.querySelector('textarea').value]"
        )
    )


def roll(scope):
    scope.button("Roll").click()


def rolls(tab, number=1):
    return eventually(lambda: tab.run("() => rolls"), lambda found: len(found) >= number)


def outcome(scope, text):
    scope.find(".rb-outcome", text).shows()


def style(elements, name):
    return elements.get(f"(it) => getComputedStyle(it).getPropertyValue('{name}')")


@cache
def printed(project, *arguments):
    done = rollbook(project, *arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


def in_terminal(project, name, seed):
    return json.loads(printed(project, "roll", name, "--seed", seed, "--json"))["text"]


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


def test_it_links_back_credits_the_book_and_tells_the_page(tab, blog, rules, project, asked):
    blog(tab, tag(rules, LOCKER))
    roll(tab)
    [rolled] = rolls(tab)
    text = in_terminal(project, "locker", rolled.pop("seed"))
    assert rolled == {"key": LOCKER, "name": "Locker", "text": text, "url": f"{rules}{LOCKER}/"}
    outcome(tab, text)
    assert tab.link("Locker").get("(it) => it.href") == rolled["url"]
    tab.find("small", "Salvage · Written by Ada.").shows()
    loaded = [path.removeprefix("/rules/assets/rollbook/") for path in asked]
    assert loaded == ["embed.js", "embed-site.js", "rollers/0.js"]
    assert tab.run("() => localStorage.length") == 0


def test_a_modifier_shows_beside_the_button_and_in_the_result(tab, blog, rules, project):
    for form in (tag(rules, LOCKER), printed(project, "embed", LOCKER)):
        blog(tab, form)
        tab.find("summary").click()
        tab.find("[name=modifier]").type("2")
        tab.find(".rb-in-force").shows("Modifier: +2")
        roll(tab)
        tab.find(".rb-result").shows("Modifier: +2")
        tab.find(".rb-in-force button").click()
        assert tab.find("[name=modifier]").get("(box) => [box.value]") == [""]


def test_styles_stay_apart_and_variables_theme_it(tab, blog, rules):
    head = """<style>* { color: red !important; letter-spacing: 9px; font-size: 40px }
        .rb-primary { display: none } rollbook-embed { --rb-accent: rgb(1, 2, 3) }</style>"""
    blog(tab, f'<p id="own" class="rb-roller">Mine</p>{tag(rules, LOCKER)}', head)
    assert style(tab.find("button.rb-primary"), "background-color") == "rgb(1, 2, 3)"
    for name, value in {"letter-spacing": "normal", "font-size": "16px"}.items():
        assert style(tab.find("article"), name) == value
    assert style(tab.find("article"), "color") != "rgb(255, 0, 0)"
    assert style(tab.find("#own"), "padding") == "0px"


def test_two_sites_share_a_page(tab, blog, rules, other):
    blog(tab, tag(rules, LOCKER) + tag(other, LOCKER) + tag(rules, SCAVENGER))
    tab.button("Roll").number_is(3)
    for number in range(3):
        roll(tab.find("rollbook-embed", nth=number))
        rolls(tab, number + 1)
    urls = [f"{rules}{LOCKER}/", f"{other}{LOCKER}/", f"{rules}{SCAVENGER}/"]
    assert [each["url"] for each in rolls(tab)] == urls
    assert rolls(tab)[1]["text"] == "Moths"


def test_markup_alone_loads_nothing_from_another_site(tab, blog, rules, other, asked):
    blog(tab, tag(other, LOCKER).partition("<script")[0] + tag(rules, LOCKER))
    roll(tab)
    rolls(tab)
    assert {path.split("/")[1] for path in asked} == {"rules"}


def test_under_a_strict_content_security_policy(tab, blog, rules, server, project):
    snippet = printed(project, "embed", "locker")
    code = re.search("<script>(.*)</script>", snippet, re.S)[1]
    digest = b64encode(sha256(code.encode()).digest()).decode()
    policy = f"default-src 'none'; img-src data:; script-src {server} 'sha256-{digest}'"
    head = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    blog(tab, snippet + tag(rules, SCAVENGER) + tag(rules, "salvage/table/trap"), head)
    tab.button("Roll").number_is(3)
    for number in range(3):
        embed = tab.find("rollbook-embed", nth=number)
        roll(embed)
        rolls(tab, number + 1)
        assert style(embed.find("article"), "padding") == "12px"
    tab.button("2d6").click()
    assert 2 <= int(rolls(tab, 4)[3]["text"]) <= 12
    assert style(tab.find(".rb-tray"), "position") == "fixed"


def test_added_after_the_page_has_loaded(tab, blog, rules):
    blog(tab, "")
    add = "(html) => document.body.append(document.createRange().createContextualFragment(html))"
    tab.run(add, tag(rules, LOCKER))
    roll(tab)
    rolls(tab)
    tab.run("(html) => { document.body.innerHTML = html; }", tag(rules, "salvage/table/omens"))
    roll(tab)
    outcome(tab, "Crow")
    roll(tab)
    outcome(tab, "Empty: every row is drawn")
    tab.button("Reset").click()
    roll(tab)
    outcome(tab, "Crow")


def test_a_renamed_table_lives_on_and_a_deleted_one_says_so(tab, blog, rules):
    blog(tab, tag(rules, "salvage/table/chest") + tag(rules, "salvage/table/lost"))
    roll(tab)
    assert rolls(tab)[0]["url"] == f"{rules}{LOCKER}/"
    tab.find("[role=alert]", "This roller is no longer in the book.").shows()
    tab.goto(f"{rules}assets/rollbook/embed.html?key=salvage/table/chest")
    tab.link("Locker").shows()


def test_a_cached_script_follows_a_new_deployment(tab, engine, blog, rules, other, top, server):
    folder, root = top / "www" / engine, f"{server}{engine}/"
    shutil.copytree(top / "www/rules", folder)
    script = folder / "assets/rollbook/embed.js"
    old = re.sub(r'version="\w+"', 'version="old"', script.read_text("utf-8"), count=1)
    script.write_text(old.replace("rb-outcome", "rb-old"), "utf-8")
    # A browser keeps a file for a tenth of its age, unless the host says otherwise.
    for path in folder.rglob("*.js"):
        os.utime(path, (time.time() - 1e7,) * 2)
    blog(tab, tag(root, LOCKER))
    roll(tab)
    rolls(tab)
    shutil.rmtree(folder)
    shutil.copytree(top / "www/other", folder, ignore=shutil.ignore_patterns("embed.js"))
    blog(tab, tag(root, LOCKER))
    roll(tab)
    outcome(tab, "Moths")


def test_the_link_stays_while_the_site_is_down(new_tab, engine, blog, rules, top, server):
    tab, name = new_tab(allow_errors=True), f"down-{engine}"
    ignore = shutil.ignore_patterns("embed-site.js")
    shutil.copytree(top / "www/rules", top / "www" / name, ignore=ignore)
    head = "<script>console.error = (error) => (window.said = error.message)</script>"
    blog(tab, tag(f"{server}{name}/", LOCKER), head)
    assert "cannot load" in tab.until("() => window.said")
    tab.link("Link").shows()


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


def frame_of(rules, key, more="", height=400):
    address = f"{rules}assets/rollbook/embed.html#key={key}{more}"
    return f'<iframe src="{address}" title="Roller" width="300" height="{height}"></iframe>'


@pytest.mark.parametrize("engine", ["chromium", "firefox"])
def test_an_iframe_follows_a_dark_page(tab, engine, blog, rules):
    if engine == "chromium":
        tab.window.page.emulate_media(color_scheme="null")
    for scheme, more, dark in ("dark", "", 1), ("light", "", 0), ("dark", "&colours=light", 0):
        blog(tab, frame_of(rules, LOCKER, more), f"<style>:root {{color-scheme: {scheme}}}</style>")
        background = tab.frame().find("article").get("(a) => getComputedStyle(a).backgroundColor")
        assert (int(re.findall(r"\d+", background)[0]) < 64) == dark


@pytest.mark.parametrize("key", [LOCKER, SCAVENGER])
def test_a_low_iframe_keeps_its_result_in_view(tab, blog, rules, key):
    seen = """(result) => {
        const { top, height } = result.getBoundingClientRect();
        return height > 20 && top > -2 && top + Math.min(height, 100) < innerHeight + 2;
    }"""
    blog(tab, frame_of(rules, key, height=120))
    roll(frame := tab.frame())
    eventually(lambda: frame.find(".rb-result, .rb-latest").get(seen))


def test_an_iframe_that_rolls_by_itself_leaves_the_page_where_it_is(tab, blog, rules):
    blog(tab, '<p style="height: 2000px"></p>' + frame_of(rules, LOCKER, "&seed=1", 120))
    rolls(tab)
    assert tab.run("() => scrollY") == 0
