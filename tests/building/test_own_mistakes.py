"""A wrong setting or template is named with its line."""

import pytest
from support import CONFIG, compiled, write_project

from rollbook.problems import Refusal
from rollbook.site.build import refusals
from rollbook.site.preview import Preview
from rollbook.site.proofs import all_problems

SETTINGS = """\
site_name: Test
docs_dir: content
theme:
  name: material
plugins:
  - rollbook:
      downloads: false
      layout: rollbook
markdown_extensions:
  - admonition
  - tables
"""
BOOK = {
    "data/b/book.yml": "title: B\nkinds: {beast: {fields: {legs: number}}}",
    "data/b/beasts.yml": "beast: [{name: Wolf, legs: 4}, {name: Snake}]",
}


@pytest.mark.parametrize(
    ("right", "wrong", "line", "key"),
    [
        ("layout: rollbook", "layout: rolbook", 8, "'layout'"),
        ("downloads: false", "downloads: maybe", 7, "'downloads'"),
        ("name: material", "name: materiel", 4, "`theme`"),
        ("- tables", "- tabels", 11, "`markdown_extensions`"),
        ("docs_dir: content", "docs_dir: [content]", 2, "`docs_dir`"),
        ("docs_dir: content", "docs_dir: content\nsite_url: example.org", 3, "`site_url`"),
        ("docs_dir: content", "docs_dir: content\nstrict: true\nsite_nme: A", 4, "`site_nme`"),
    ],
)
def test_the_preview_names_a_wrong_setting(tmp_path, right, wrong, line, key):
    preview = Preview(write_project(tmp_path, {"mkdocs.yml": SETTINGS}), "gm")
    (tmp_path / "mkdocs.yml").write_text(SETTINGS.replace(right, wrong))
    with pytest.raises(Refusal) as refusal, refusals():
        preview.refresh()
    assert f"mkdocs.yml:{line}:" in str(refusal.value) and key in str(refusal.value)


KIND, PAGE = "data/b/templates/beast.md", "overrides/main.html"


@pytest.mark.parametrize(
    ("file", "text", "level", "words"),
    [
        (KIND, "# A\n{% if %}", "error", "Expected an expression"),
        (KIND, "# A\n{{ entry.nme }}", "error", "nme"),
        (KIND, "# A\n{{ entry.values['legs'].typed }}", "error", '"Snake"'),
        (KIND, "# A\n{{ w.statblock(entry) }}", "error", "statblock"),
        (PAGE, "{% block a %}\n{% endblok %}", "error", "endblok"),
        (PAGE, "{# A #}\n{% extends 'rollbook/layuot.html' %}", "warning", "layuot"),
    ],
)
def test_check_finds_a_faulty_template(tmp_path, file, text, level, words):
    config = CONFIG.replace("font: false", "custom_dir: overrides")
    sound = {PAGE: "{% extends 'base.html' %}", KIND: "# {{ w.plain(entry.name) }}"}
    write_project(tmp_path, BOOK | sound | {"mkdocs.yml": config})
    assert all_problems(compiled(tmp_path)) == []
    (tmp_path / file).write_text(text)
    (found,) = (problem.as_json() for problem in all_problems(compiled(tmp_path)))
    assert (found["level"], found["file"], found["line"]) == (level, file, 2)
    assert words in found["message"]


def test_the_preview_names_a_failing_template_again_after_a_reload(project):
    settings = SETTINGS.replace("name: material", "name: material\n  custom_dir: overrides")
    files = {"mkdocs.yml": settings, PAGE: "{{ page.nothing.here }}", "content/index.md": "# Home"}
    write_project(project.root, files)
    (preview := Preview(project.root, "gm")).refresh()
    for _ in ("opened", "reloaded"):
        with pytest.raises(Refusal, match="a template failed"), refusals():
            preview.files["index.html"]()
