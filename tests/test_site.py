"""The built site, alone and inside somebody's own MkDocs site."""

import subprocess
import sys

import pytest
from bench.books import write_book
from support import ROOT, build, rollbook, write_project

BOOK = {
    "data/b/book.yml": "title: B\nkinds: {gun: {fields: {price: number}}}\n",
    "data/b/guns.yml": """
        gun:
          - {name: Rifle, price: 1, formerly: [musket], picture: rifle.svg}
        table:
          - {name: Loot, rows: ['[[rifle]]', Dust]}
        """,
    "data/b/rifle.svg": "<svg xmlns='http://www.w3.org/2000/svg'/>",
}
EXISTING = """
    site_name: Mine
    docs_dir: content
    theme: {name: material, custom_dir: own, font: false}
    markdown_extensions: [admonition, attr_list, footnotes]
    nav: [index.md, Guide: guide.md]
    """
GUIDE = """
    # Guide {#top}

    !!! note
        Use `[[code]]` and {braces}, [a link](index.md){ .md-button } and a footnote.[^1]

    [^1]: Here.

    And code:

        [[nothing]] {d6}
    """


def mkdocs(root, *arguments):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", *map(str, arguments)]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def pages(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.html")}


def article(path):
    return path.read_text("utf-8").partition("<article")[2].partition("</article>")[0].strip()


def test_mkdocs_builds_the_five_books_strictly_and_the_same(tmp_path):
    mkdocs(ROOT, "-d", tmp_path / "plain")
    assert pages(tmp_path / "plain") == pages(build(ROOT, tmp_path / "ours"))


@pytest.mark.parametrize("layout", ["rollbook", "theme"])
@pytest.mark.parametrize("urls", ["true", "false"])
def test_filled_frames_equal_pages_that_mkdocs_renders_one_by_one(tmp_path, layout, urls):
    root = tmp_path / "project"
    write_book(root, 40)
    odd = "creature:\n- name: A <b>'é'</b> & Ж\n- name: Index\n- name: Last\n- name: Very Last\n"
    (root / "data/generated/z.yml").write_text(odd, "utf-8")
    config = (root / "mkdocs.yml").read_text().replace("layout: rollbook", f"layout: {layout}")
    (root / "mkdocs.yml").write_text(config := f"{config}use_directory_urls: {urls}\n")
    direct = build(root, tmp_path / "direct")
    (root / "hook.py").write_text("def on_post_page(output, **_): pass")
    (root / "mkdocs.yml").write_text(f"{config}hooks: [hook.py]\n")
    slow = build(root, tmp_path / "slow")
    expected, found = pages(slow), pages(direct)
    assert [path for path in expected | found if found.get(path) != expected.get(path)] == []
    sitemaps = [sorted((site / "sitemap.xml").read_text().split()) for site in (direct, slow)]
    assert sitemaps[0] == sitemaps[1]


def test_an_existing_site_is_not_disturbed(tmp_path):
    own = {
        "content/guide.md": GUIDE,
        "own/main.html": '{% extends "base.html" %}{% block announce %}Hello{% endblock %}',
    }
    root = write_project(tmp_path, own | BOOK | {"mkdocs.yml": EXISTING + "plugins: [search]"})
    mkdocs(root, "-d", "before")
    write_project(root, {"mkdocs.yml": EXISTING + "plugins: [search, rollbook]"})
    mkdocs(root, "-d", "after")
    assert article(root / "after/guide/index.html") == article(root / "before/guide/index.html")
    rifle = (root / "after/b/gun/rifle/index.html").read_text("utf-8")
    assert "Hello" in rifle
    assert rifle.index("guide/") < rifle.rindex("Guns")
    assert "b/gun/rifle/" in (root / "after/search/search_index.json").read_text("utf-8")


def test_chapters_mean_the_same_as_data(tmp_path):
    chapter = """
        # Rules

        | A | B |
        |---|---|
        | [[rifle|a gun]] | 2d6*10 and 1d4*10 |

        Ends with {3d6}

        See [the rifle](gun/rifle.md), `d6` and \\{loot}.

        ![[loot]]
        """
    config = EXISTING.replace("custom_dir: own, ", "").replace("nav:", "#") + "plugins: [rollbook]"
    mkdocs(write_project(tmp_path, BOOK | {"content/b/rules.md": chapter, "mkdocs.yml": config}))
    html = article(tmp_path / "site/b/rules/index.html")
    assert html.count("<rb-roll") == 3
    assert ">a gun</a></td>" in html
    assert '<a href="../gun/rifle/">the rifle</a>, <code>d6</code> and {loot}.' in html
    assert '<rb-table data-key="b/table/loot"' in html


def test_pictures_and_former_addresses(tmp_path):
    site = build(write_project(tmp_path, BOOK), tmp_path / "site")
    assert 'src="../../../b/gun/rifle.svg"' in article(site / "b/gun/rifle/index.html")
    assert (site / "b/gun/rifle.svg").read_text() == BOOK["data/b/rifle.svg"]
    assert "url=../../../b/gun/rifle/" in (site / "b/gun/musket/index.html").read_text()


def test_a_book_can_replace_the_template_of_a_kind(tmp_path):
    template = "# The {{ w.plain(entry.name) }}\n\n{{ w.stat_block(entry) }}"
    root = write_project(tmp_path, BOOK | {"data/b/templates/gun.md": template})
    assert "<h1>The Rifle</h1>" in article(build(root, root / "site") / "b/gun/rifle/index.html")


@pytest.mark.parametrize("folder", [".", "data", "content/out", "notes"])
def test_a_build_never_empties_the_authors_folders(tmp_path, folder):
    root = write_project(tmp_path, BOOK | {"notes/mine.txt": "Keep"})
    assert rollbook(root, "build", "-d", folder).returncode == 1
    assert (root / "notes/mine.txt").exists()
    assert (root / "data/b/guns.yml").exists()
