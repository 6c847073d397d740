"""A project that is laid out for `mkdocs-static-i18n`."""

import subprocess
import sys

import pytest
from support import build, write_project

CONFIG = """
site_name: Rules
site_url: https://example.org/game/
docs_dir: content
repo_url: https://example.org/repo
edit_uri: edit/main/content/
theme: {name: material, font: false}
hooks: [sources.py]
plugins:
  - rollbook: {layout: %s}
  - i18n:
      docs_structure: %s
      languages:
        - {locale: en, name: English, default: true}
        - {locale: fr, name: Français, site_name: Les règles}
"""
# Publishes every page's source, as some plugins do.
HOOK = """
from pathlib import Path

def on_post_build(config):
    texts = [page.read_text("utf-8") for page in Path(config.docs_dir).glob("*/**/*.md")]
    Path(config.site_dir, "sources.txt").write_text("".join(texts), "utf-8")
"""
PAGES = {
    ("en", "index"): "# Home",
    ("en", "core/combat"): "# Combat\n\nStrike with a [[Knife]]. {gm: Hushword one}",
    ("fr", "core/combat"): "# Le combat\n\nFrappez avec un [[Knife]]. {gm: Hushword deux}",
    ("en", "core/travel"): "# Travel\n\nWalk to [the fight](combat.md).",
    ("en", "core/plot"): "---\ngm: true\n---\n# Plot\n\nHushword three",
    ("fr", "core/plot"): "# Intrigue\n\nHushword quatre",
}


@pytest.mark.parametrize(("layout", "structure"), [("rollbook", "suffix"), ("theme", "folder")])
def test_each_language_is_a_whole_site_with_no_secret(tmp_path, layout, structure):
    form = "content/{0}/{1}.md" if structure == "folder" else "content/{1}.{0}.md"
    files = {
        "mkdocs.yml": CONFIG % (layout, structure),
        "sources.py": HOOK,
        "data/core/book.yml": "title: Core\nkinds: {weapon: {fields: {weight: number}}}",
        "data/core/gear.yml": "weapon: [{name: Knife, weight: 0.5}]",
        **{form.format(*place): text for place, text in PAGES.items()},
    }
    root, site = write_project(tmp_path / "project", files), tmp_path / "site"
    (root / "content/index.md").unlink()
    if layout == "theme":
        command = [sys.executable, "-m", "mkdocs", "build", "-d", site]
        done = subprocess.run(command, cwd=root, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
    else:
        build(root, site)

    def page(path):
        return (site / path / "index.html").read_text("utf-8")

    assert "Strike with" in page("core/combat") and "Frappez" not in page("core/combat")
    assert all(part in page("fr/core/combat") for part in ("Frappez", "Les règles", 'lang="fr"'))
    assert "https://example.org/game/fr/core/combat/" in page("fr/core/combat")
    assert 'href="../combat/"' in page("fr/core/travel")
    assert all(part in page("fr/core/weapon/knife") for part in ("0,5", "Cité dans"))
    assert 'href="/game/fr/"' in page("core/weapon/knife") and 'href="/game/"' in page("fr")
    if layout == "rollbook":
        assert "edit/main/content/core/combat.fr.md" in page("fr/core/combat")
        assert "edit/main/content/core/travel.en.md" in page("fr/core/travel")
    assert "Frappez" in (site / "fr/sources.txt").read_text("utf-8")
    built = [file for file in site.rglob("*") if file.is_file()]
    assert [file for file in built if b"Hushword" in file.read_bytes()] == []
    assert [file for file in built if {"plot", "combat.fr"} & set(file.parts)] == []
