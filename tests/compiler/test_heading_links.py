"""A link to a heading leads to the id that Python-Markdown gives it."""

import re

import pytest
from markdown import markdown
from support import CONFIG, build, compiled, write_project

from rollbook.export.job import Job

HEADINGS = "# Бой\n\n## Раны\n\n## Лечение\n\n## Rest {#camp}\n\n## Épée\n\n## Épée\n"
LINKS = "[[combat#Лечение]] [[combat#Rest]] [[combat#camp]] [[combat#Épée]]"


def test_in_any_script_and_with_an_id_of_its_own(tmp_path):
    files = {
        "data/b/book.yml": f"title: B\ntext: '{LINKS}'",
        "content/b/combat.md": HEADINGS,
    }
    site = Job(compiled(write_project(tmp_path, files)), "player").site
    html = site.html(site.page_of(site.project.books["b"])).html
    ids = re.findall(r'id="(.*?)"', markdown(HEADINGS, extensions=["toc", "attr_list"]))
    assert re.findall(r'href="[^"]*combat[^"]*#(.*?)"', html) == [ids[n] for n in (2, 3, 3, 4)]


@pytest.mark.parametrize(
    "toc", ["separator: _", "slugify: !!python/name:markdown.extensions.toc.slugify_unicode ''"]
)
def test_also_where_the_site_makes_ids_in_its_own_way(tmp_path, toc):
    files = {
        "mkdocs.yml": f"{CONFIG}markdown_extensions: [toc: {{{toc}}}]",
        "data/b/book.yml": "title: B\ntext: '[[combat#Лечение]] [[combat#Épée de feu]]'",
        "content/b/combat.md": "# Бой\n\n## Раны\n\n## Лечение\n\n## Épée *de* feu\n",
    }
    site = build(write_project(tmp_path, files), tmp_path / "site")
    home, page = ((site / f"b/{at}index.html").read_text("utf-8") for at in ("", "combat/"))
    headings = re.findall("<h2.*?</h2>", page)
    ids = re.findall(r'href="[^"]*combat[^"]*#(.*?)"', home)
    reached = [re.sub("<.*?>", "", h) for id in ids for h in headings if f'id="{id}"' in h]
    assert reached == ["Лечение", "Épée de feu"]
