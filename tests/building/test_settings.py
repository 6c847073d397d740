"""The settings are read as MkDocs reads them, and stop any builder that would skip Rollbook."""

import subprocess
import sys

import pytest
from mkdocs.exceptions import Abort
from support import ROOT

from rollbook.site.preview import Preview
from rollbook.site.settings import load_settings

PLAIN = "site_name: Test\ntheme: {name: material, font: false}\nplugins: [rollbook]\n"
OTHER_BUILDER = "import yaml; yaml.load(open('mkdocs.yml'), yaml.Loader)"


def pages_in_docs(project, files):
    project.write(files)
    (project.root / "content").rename(project.root / "docs")
    return project


@pytest.mark.parametrize("name", ["properdocs.yml", "properdocs.yaml", "mkdocs.yaml"])
def test_any_name_of_the_settings(project, name):
    pages_in_docs(project, {name: PLAIN + "docs_dir: docs", "content/a.md": "Hi"})
    (project.root / "mkdocs.yml").unlink()
    assert "pages: 1" in project.refused("check", "--no-secrets")
    project.made("build")
    assert "Hi" in project.page("a")


@pytest.mark.parametrize("line", ["INHERIT: more/base.yml", "docs_dir: !ENV [PAGES, nowhere]"])
def test_inherited_and_from_the_environment(project, monkeypatch, line):
    monkeypatch.setenv("PAGES", "content")
    link = {"data/b/more.yml": "gun: [{name: Pistol, text: 'See [[a]].'}]"}
    project.write(link | {"more/base.yml": "docs_dir: content", "mkdocs.yml": PLAIN + line})
    assert "No problems" in project.made("check").stderr
    project.refused("check", "--no-secrets")
    settings = load_settings(project.root)
    inherits = line.startswith("INHERIT")
    assert [file.name for file in settings.files] == ["mkdocs.yml", "base.yml"][: 1 + inherits]
    assert ("PAGES" in settings.variables) != inherits


@pytest.mark.parametrize("theme", ["{name: material, language: de}", "{name: mkdocs, locale: de}"])
def test_the_language(project, theme):
    assert load_settings(project.write(settings=f"theme: {theme}").root).language == "de"


def test_pages_that_are_not_found_are_not_declared_free_of_secrets(project):
    project.write(settings="docs_dir: !ENV [NOT_SET, nowhere]")
    assert "no page was checked" in project.refused("check", "--no-secrets")


def test_a_check_runs_no_code_from_the_settings(project):
    project.write(settings="extra: {a: !!python/object/apply:os.mkdir [made], b: !relative ''}")
    project.made("check")
    assert not (project.root / "made").exists()


@pytest.mark.parametrize(
    "text", ["a: [", "- a", "docs_dir: [a]", "plugins: 3", "INHERIT: no.yml", "INHERIT: mkdocs.yml"]
)
def test_settings_that_cannot_be_read(project, text):
    assert ".yml" in project.write({"mkdocs.yml": text}).refused("check")


def test_another_builder_cannot_load_the_settings(project):
    project.made("new", ".")
    for root in (ROOT, project.root):
        command = [sys.executable, "-c", OTHER_BUILDER]
        done = subprocess.run(command, cwd=root, capture_output=True, text=True)
        assert done.returncode == 1 and "Run `rollbook build`" in done.stderr
    assert "zensical" not in project.made("build").stderr


def test_zensical_writes_nothing(project):
    pytest.importorskip("zensical", reason="zensical comes with the extra `bench`")
    project.made("new", ".")
    assert subprocess.run([sys.executable, "-m", "zensical", "build"]).returncode == 1
    assert not project.site.exists()


def test_nor_does_mkdocs_without_the_plugin(project):
    project.made("new", ".")
    with (project.root / "mkdocs.yml").open("a") as settings:
        settings.write("plugins: [search]\n")
    with pytest.raises(Abort, match="without the plugin"):
        project.mkdocs()
    assert not project.site.exists()


def test_an_older_project_with_secrets_is_told_what_to_add(project):
    said = project.write(settings="strict: true").made("build").stderr
    advice = said[said.index("hooks:") : said.index("Built")]
    assert "hooks:" not in project.write(settings=advice).made("build").stderr
    project.write({"content/plot.md": "---\ndraft: true\n---\n", "content/a.md": "<!-- Hi -->"})
    assert "hooks:" not in project.made("build").stderr


def test_a_build_shows_ten_warnings_and_counts_the_rest(project):
    links = "".join(f"[Gone](gone-{n}.md)\n\n" for n in range(13))
    book = {"data/old/book.yml": "title: Old\nmarkdown: commonmark", "content/old/a.md": links}
    said = project.write(book).made("build").stderr
    assert said.count("warning[") == 10
    assert "And 3 more" in said


def test_a_damaged_picture_is_named_among_many_warnings(project):
    page = "".join(f"[Gone](gone-{n}.md)\n\n" for n in range(13)) + "![Map](map.png)"
    book = {"data/old/book.yml": "title: Old\nmarkdown: commonmark", "content/old/a.md": page}
    said = project.write(book | {"content/old/map.png": "No picture"}).made("build").stderr
    assert "map.png" in said
    assert "And 3 more" in said


def test_a_strict_build_fails_on_a_warning(project):
    project.write({"content/a.md": "[Gone](gone.md)"}, "strict: true")
    assert "strict mode" in project.refused("build")
    assert not project.site.exists()


def test_the_preview_follows_inherited_settings(project):
    settings = {"mkdocs.yml": PLAIN + "INHERIT: base.yml", "base.yml": "docs_dir: content"}
    preview = Preview(project.write(settings | {"other/new.md": "Moved"}).root, "player")
    preview.refresh()
    before = preview.stamps()
    (project.root / "base.yml").write_text("docs_dir: other")
    assert preview.stamps() != before
    preview.refresh()
    assert b"Moved" in preview.files["new/index.html"]() and "a/index.html" not in preview.files
