"""A link to a heading leads to the id that Python-Markdown gives it."""

import re

from markdown import markdown
from support import compiled, write_project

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
