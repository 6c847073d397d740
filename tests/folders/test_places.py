"""Where pages stand: in the menu, and among the site's addresses."""

import re

from support import CONFIG, build, write_project

PRETTY = {"_config.yml": "permalink: pretty\nbaseurl: /game"}


def page(title, **matter):
    lines = "".join(f"{key}: {value}\n" for key, value in matter.items())
    return f"---\ntitle: {title}\n{lines}---\nAbout {title}.\n"


def leads_to(html):
    return re.search(r'http-equiv="refresh" content="0; url=([^"]*)"', html)[1]


def test_folders_nest_and_numbers_sort_as_numbers(adopt):
    names = ["rules/magic/runes", "rules/10 End", "rules/2 Start", "lore/lore", "lore/gods", "maps"]
    game = adopt({f"{name}.md": "Text." for name in [*names, "maps/north"]})
    assert game.menu("rules/magic/runes") == [
        *("Lore", "Maps", "Rules"),
        *("  2 Start", "  10 End", "  Magic", "    Runes"),
    ]
    assert game.menu("lore/gods") == ["Lore", "  Gods", "Maps", "Rules"]
    assert game.menu("maps") == ["Lore", "Maps", "  North", "Rules"]
    assert 'href="../../rules/magic/runes/"' in game.page("rules/magic").partition("<article")[2]
    assert re.search(r'rel="next" href="../10%20End/"', game.page("rules/2 Start"))


def test_parents_and_their_order(adopt):
    game = adopt(
        PRETTY
        | {
            "a.md": page("Setting", nav_order=2),
            "b.md": page("Rules", nav_order=1),
            "c.md": page("Tools", parent="Rules", nav_order=2),
            "d.md": page("Tools", parent="Setting"),
            "e.md": page("Dice", parent="Tools", grand_parent="Rules"),
            "f.md": page("Basics", parent="Rules", nav_order=1),
            "g.md": page("Hidden", parent="Rules", nav_exclude="true"),
            "h.md": page("Hen", parent="Egg"),
            "i.md": page("Egg", parent="Hen"),
        }
    )
    assert game.menu("e") == ["Rules", "  Basics", "  Tools", "    Dice", "Setting", "Egg"]
    assert "About Hidden" in game.page("g")
    assert game.menu("h")[-2:] == ["Egg", "  Hen"]


NAV = "nav: [{Rules: [%sz.md, {Magic: [{Old runes: %sa.md}]}]}, %sm.md, {Web: https://example.org}]"
NESTED = ["Rules", "  Zones", "  Magic", "    Old runes", "Maps"]
PAGES = {"a.md": "# Runes", "m.md": "# Maps", "z.md": "# Zones"}


def test_a_sites_own_nav(adopt):
    files = {f"docs/{path}": text for path, text in PAGES.items()}
    game = adopt(files | {"mkdocs.yml": "site_name: Game\n" + NAV.replace("%s", "")})
    assert game.menu("a") == NESTED


def test_a_summary(adopt):
    lines = ["# Summary", "- [Rules]()", "  - [Zones](z.md)", "  - [Magic](./g%20h.md)"]
    lines += ["\t- [Old runes](a.md)", "- [Maps](m.md)"]
    game = adopt(PAGES | {"SUMMARY.md": "\n".join(lines), "g h.md": "# Sorcery"})
    assert game.menu("a") == NESTED


def test_the_projects_nav_nests_its_chapters(adopt):
    game = adopt({"index.md": "# Home"})
    files = {f"content/game/{path}": text for path, text in PAGES.items()}
    write_project(game.root, files | {"mkdocs.yml": CONFIG + NAV.replace("%s", "game/")})
    assert game.menu("game/a") == NESTED


def test_a_heading_over_secret_pages_only_is_not_shown(tmp_path):
    files = {"data/b/book.yml": "title: B", "content/b/open.md": "# Open"}
    root = write_project(tmp_path, files | {"content/b/traitors/ann.md": "---\ngm: true\n---\n"})
    site = build(root, tmp_path / "site")
    assert "raitors" not in (site / "b/open/index.html").read_text()
    assert not (site / "b/traitors").exists()


def test_permalinks_and_redirects(adopt):
    game = adopt(
        PRETTY
        | {
            "README.md": page("Home", permalink="/"),
            "intro.md": page(
                "Intro", permalink="/start/", redirect_from="[/old/, /a/b.html, /faq]"
            ),
            "faq.md": page("FAQ", permalink="/../../out"),
            "help.md": page("Help", permalink="/faq/"),
            "shop.md": page("Shop", redirect_to="https://example.org/shop?a=1&b=2"),
            "begin.md": page("Begin", redirect_to="/game/start/"),
            "bad.md": page("Bad", redirect_to="javascript:alert(1)"),
        }
    )
    assert "About Home" in game.page("")
    assert "About Intro" in game.page("start")
    assert not (game.site / "intro").exists()
    assert leads_to(game.page("old")) == leads_to(game.page("begin")) == "../start/"
    assert leads_to((game.site / "a/b.html").read_text()) == "../start/"
    assert "About Help" in game.page("faq")
    assert "About FAQ" in game.page("out")
    assert leads_to(game.page("shop")) == "https://example.org/shop?a=1&amp;b=2"
    assert "alert(1)" not in game.page("bad")


def test_jekylls_own_addresses(adopt):
    settings = "collections: {spells: {output: true, permalink: '/magic/:name/'}}"
    files = {"rules/rest.md": page("Rest"), "_spells/Fire Bolt.md": page("Bolt"), "map.pdf": "map"}
    game = adopt(files | {"_config.yml": settings, "_posts/2026-03-09-news.md": page("News")})
    assert "About Rest" in (game.site / "rules/rest.html").read_text()
    assert "About Bolt" in game.page("magic/fire-bolt")
    assert "About News" in (game.site / "2026/03/09/news.html").read_text()
    assert (game.site / "map.pdf").read_text() == "map"


def test_pages_that_would_share_an_address_both_stay(adopt):
    game = adopt({"index.md": "Front", "README.md": "Inside", "a.md": "One", "a/index.md": "Two"})
    assert ("Front" in game.page(""), "Inside" in game.page("README")) == (True, True)
    assert [level for level, _, _ in game.problems()] == ["warning"]
    assert {"One", "Two"} <= set(re.findall(r"<p>(\w+)</p>", game.published()))
