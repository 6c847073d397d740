"""`<rollbook-embed>` on a foreign page."""

import os
import re
import shutil
import time
from base64 import b64encode
from hashlib import sha256

from browser.embeds.posting import (
    LOCKER,
    SCAVENGER,
    in_terminal,
    outcome,
    printed,
    roll,
    rolls,
    style,
    tag,
)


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
