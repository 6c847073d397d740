"""Rollers on a foreign page, which is served from another port than the site."""

import json
import os
import re
import shutil
import time
from base64 import b64encode
from hashlib import sha256
from itertools import count

import pytest
from playwright.sync_api import expect
from support import CONFIG, build, rollbook, serving, violations, write_project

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
def server(top):
    (top / "www").mkdir()
    with serving(top / "www") as address:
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

    def post(page, body, head=""):
        name = f"{next(numbers)}.html"
        start = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title>'
        icon = '<link rel="icon" href="data:,">'
        (top / "blog" / name).write_text(f"{start}{icon}{head}<body>{body}", "utf-8")
        page.add_init_script(LISTEN)
        page.goto(address + name)

    with serving(top / "blog") as address:
        yield post


def tag(root, key, more=""):
    element = (
        f'<rollbook-embed data-site="{root}" data-key="{key}" {more}><a href="{root}">Link</a>'
    )
    return f'{element}</rollbook-embed><script async src="{root}assets/rollbook/embed.js"></script>'


def offered(page, url=None):
    """The forms in the Embed dialog, by name."""
    if url:
        page.goto(url)
    page.get_by_role("button", name="Embed").click()
    page.wait_for_selector("[data-form=snippet]")
    return {
        form.get_attribute("data-form"): form.locator("textarea").input_value()
        for form in page.locator("[data-form]").all()
    }


def roll(scope):
    scope.get_by_role("button", name="Roll", exact=True).click()


def rolls(page, number=1):
    for _ in range(300):
        if len(found := page.evaluate("rolls")) >= number:
            return found
        page.wait_for_timeout(50)
    raise AssertionError(f"only {found}")


def in_terminal(project, name, seed):
    return json.loads(rollbook(project, "roll", name, "--seed", seed, "--json").stdout)["text"]


@pytest.mark.parametrize("key", [LOCKER, SCAVENGER])
def test_one_seed_gives_one_result_in_every_form(page, blog, rules, project, key):
    forms = offered(page, rules + key)
    printed = rollbook(project, "embed", key).stdout
    elements = (forms["script"], forms["snippet"], printed)
    seeded = [form.replace("<rollbook-embed", '<rollbook-embed data-seed="7"') for form in elements]
    blog(page, forms["frame"].replace(key, f"{key}&seed=7") + "".join(seeded))
    assert [each["text"] for each in rolls(page, 4)] == [in_terminal(project, key, "7")] * 4


def test_plain_dice_roll_as_in_the_terminal(page, blog, project):
    blog(page, rollbook(project, "embed", "9d100+2").stdout)
    roll(page)
    [rolled] = rolls(page)
    assert rolled["text"] == in_terminal(project, "9d100+2", rolled["seed"])


def test_it_links_back_credits_the_book_and_tells_the_page(page, blog, rules, project):
    scripts = []
    page.on("request", lambda request: scripts.extend(re.findall(r"[\w/-]+\.js", request.url)))
    blog(page, tag(rules, LOCKER))
    roll(page)
    [rolled] = rolls(page)
    text = in_terminal(project, "locker", rolled.pop("seed"))
    assert rolled == {"key": LOCKER, "name": "Locker", "text": text, "url": f"{rules}{LOCKER}/"}
    expect(page.locator(".rb-outcome")).to_have_text(text)
    expect(page.get_by_role("link", name="Locker")).to_have_attribute("href", rolled["url"])
    expect(page.get_by_text("Salvage · Written by Ada.")).to_be_visible()
    loaded = [script.partition("assets/rollbook/")[2] for script in scripts]
    assert loaded == ["embed.js", "embed-site.js", "rollers/0.js"]
    assert page.evaluate("localStorage.length") == 0


def test_styles_stay_apart_and_variables_theme_it(page, blog, rules):
    head = """<style>* { color: red !important; letter-spacing: 9px; font-size: 40px }
        .rb-primary { display: none } rollbook-embed { --rb-accent: rgb(1, 2, 3) }</style>"""
    blog(page, f'<p id="own" class="rb-roller">Mine</p>{tag(rules, LOCKER)}', head)
    expect(page.locator("button.rb-primary")).to_have_css("background-color", "rgb(1, 2, 3)")
    for name, value in {"letter-spacing": "normal", "font-size": "16px"}.items():
        expect(page.locator("article")).to_have_css(name, value)
    expect(page.locator("article")).not_to_have_css("color", "rgb(255, 0, 0)")
    expect(page.locator("#own")).to_have_css("padding", "0px")


def test_two_sites_share_a_page(page, blog, rules, other):
    blog(page, tag(rules, LOCKER) + tag(other, LOCKER) + tag(rules, SCAVENGER))
    for number, embed in enumerate(page.locator("rollbook-embed").all()):
        roll(embed)
        rolls(page, number + 1)
    urls = [f"{rules}{LOCKER}/", f"{other}{LOCKER}/", f"{rules}{SCAVENGER}/"]
    assert [each["url"] for each in rolls(page)] == urls
    assert rolls(page)[1]["text"] == "Moths"


def test_markup_alone_loads_nothing_from_another_site(page, blog, rules, other):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    blog(page, tag(other, LOCKER).partition("<script")[0] + tag(rules, LOCKER))
    roll(page)
    assert not [url for url in asked if url.startswith(other)]


def test_under_a_strict_content_security_policy(page, blog, rules, server, project):
    snippet = rollbook(project, "embed", "locker").stdout
    code = re.search("<script>(.*)</script>", snippet, re.S)[1]
    digest = b64encode(sha256(code.encode()).digest()).decode()
    policy = f"default-src 'none'; img-src data:; script-src {server} 'sha256-{digest}'"
    head = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    blog(page, snippet + tag(rules, SCAVENGER) + tag(rules, "salvage/table/trap"), head)
    for embed in page.locator("rollbook-embed").all():
        roll(embed)
        expect(embed.locator("article")).to_have_css("padding", "12px")
    page.get_by_role("button", name="2d6").click()
    assert 2 <= int(rolls(page, 4)[3]["text"]) <= 12
    expect(page.locator(".rb-tray")).to_have_css("position", "fixed")


def test_added_after_the_page_has_loaded(page, blog, rules):
    blog(page, "")
    add = "html => document.body.append(document.createRange().createContextualFragment(html))"
    page.evaluate(add, tag(rules, LOCKER))
    roll(page)
    page.evaluate("html => document.body.innerHTML = html", tag(rules, "salvage/table/omens"))
    roll(page)
    roll(page)
    expect(page.locator(".rb-outcome")).to_have_text("Empty: every row is drawn")
    page.get_by_role("button", name="Reset").click()
    roll(page)
    expect(page.locator(".rb-outcome")).to_have_text("Crow")


def test_a_renamed_table_lives_on_and_a_deleted_one_says_so(page, blog, rules):
    blog(page, tag(rules, "salvage/table/chest") + tag(rules, "salvage/table/lost"))
    roll(page)
    assert rolls(page)[0]["url"] == f"{rules}{LOCKER}/"
    expect(page.get_by_text("This roller is no longer in the book.")).to_be_visible()
    page.goto(f"{rules}assets/rollbook/embed.html?key=salvage/table/chest")
    expect(page.get_by_role("link", name="Locker")).to_be_visible()


def test_a_cached_script_follows_a_new_deployment(page, blog, rules, other, top, server):
    folder, root = top / "www/moving", f"{server}moving/"
    shutil.copytree(top / "www/rules", folder)
    script = folder / "assets/rollbook/embed.js"
    old = re.sub(r'version="\w+"', 'version="old"', script.read_text("utf-8"), count=1)
    script.write_text(old.replace("rb-outcome", "rb-old"), "utf-8")
    # A browser keeps a file for a tenth of its age, unless the host says otherwise.
    for path in folder.rglob("*.js"):
        os.utime(path, (time.time() - 1e7,) * 2)
    blog(page, tag(root, LOCKER))
    roll(page)
    rolls(page)
    shutil.rmtree(folder)
    shutil.copytree(top / "www/other", folder, ignore=shutil.ignore_patterns("embed.js"))
    blog(page, tag(root, LOCKER))
    roll(page)
    expect(page.locator(".rb-outcome")).to_have_text("Moths")


def test_the_link_stays_while_the_site_is_down(new_page, blog, rules):
    page = new_page(allow_errors=True)
    page.route("**/embed-site.js*", lambda route: route.abort())
    with page.expect_console_message(lambda line: "cannot load" in line.text):
        blog(page, tag(rules, LOCKER))
    expect(page.get_by_role("link", name="Link")).to_be_visible()


def test_names_and_rows_stay_text(page, blog, rules, project):
    forms = offered(page, f"{rules}salvage/table/odd/")
    del forms["address"]
    blog(page, "".join(forms.values()) + rollbook(project, "embed", "odd").stdout)
    for scope in (*page.locator("rollbook-embed").all(), page.frame_locator("iframe")):
        roll(scope)
        expect(scope.locator(".rb-outcome")).to_have_text(f"Row {HOSTILE}")
        expect(scope.locator("article > a")).to_have_text(f"Odd {HOSTILE}")
    expect(page.locator("td")).to_have_text(f"Row {HOSTILE}")
    assert page.locator("img").count() == 0
    assert page.evaluate("window.hacked") is None


def test_the_static_table_has_the_rows_and_a_link(page, blog, rules):
    blog(page, offered(page, rules + LOCKER)["static"])
    expect(page.locator("tr > :first-child")).to_have_text(
        ["d6", re.compile("1.2"), re.compile("3.6")]
    )
    expect(page.get_by_text("Written by Ada.")).to_be_visible()
    page.get_by_role("link", name="Roll Locker").click()
    expect(page).to_have_url(f"{rules}{LOCKER}/")


def test_the_dialog_loads_on_first_use_previews_and_copies(new_page, rules):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(rules + LOCKER)
    assert not [url for url in asked if "/embed" in url]
    forms = offered(page)
    roll(page.get_by_role("group", name="Preview"))
    expect(page.locator("dialog .rb-outcome")).to_contain_text(re.compile("coins|rounds"))
    page.locator("[data-form=script] button").click()
    assert page.evaluate("navigator.clipboard.readText()") == forms["script"]
    for colours in ("light", "dark"):
        page.emulate_media(color_scheme=colours)
        assert violations(page, "dialog", tags=None) == []


def test_the_dialog_and_the_command_write_the_same_snippet(page, other, top):
    printed = rollbook(top / "other", "embed", "locker").stdout
    assert offered(page, other + LOCKER)["snippet"] == printed.strip()


def test_a_bundle_with_no_address_offers_only_what_can_work(page, blog, project, top, server):
    assert rollbook(project, "bundle", "-o", top / "www/one.html").returncode == 0
    for file in ((top / "www/one.html").as_uri(), f"{server}one.html"):
        forms = offered(page, f"{file}#/salvage/table/trap.html")
        assert list(forms) == ["static", "snippet"]
    blog(page, forms["static"] + forms["snippet"])
    roll(page)
    expect(page.locator(".rb-outcome")).to_contain_text("See Locker")
    expect(page.locator("a[href]")).to_have_count(0)


def test_a_bundle_links_to_the_published_site(page, other, top):
    assert rollbook(top / "other", "bundle", "-o", top / "other.html").returncode == 0
    forms = offered(page, f"{(top / 'other.html').as_uri()}#/{LOCKER}.html")
    assert f'src="{other}assets/rollbook/embed.js"' in forms["script"]
    assert f'href="{other}{LOCKER}/"' in forms["static"]
