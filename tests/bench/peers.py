"""Sets each peer up at its fastest, on the Markdown that Rollbook exports."""

import shutil
from pathlib import Path

from timing import seconds

# Entries stay out of the navigation, as they do in Rollbook.
MKDOCS = """\
site_name: Generated
theme: {name: material, font: false}
nav: [index.md]
validation: {nav: {omitted_files: ignore}}
"""
HUGO_LAYOUT = "<!doctype html><title>{{ .Title }}</title>{{ .Content }}"


def prepare(project, folder):
    """Gives the folders of Material, Zensical and Hugo."""
    material, zensical, hugo = (folder / name for name in ("material", "zensical", "hugo"))
    seconds(project, "rollbook", "export", "markdown", "-o", folder / "markdown", runs=1)
    # Zensical refuses two pages with one address, which other tools allow.
    for page in list((folder / "markdown").rglob("README.md")):
        if Path(f"{page.parent}.md").exists() or page.with_name("index.md").exists():
            page.rename(page.with_name("read-me.md"))
    for peer in (material, zensical):
        shutil.copytree(folder / "markdown", peer / "docs")
        (peer / "mkdocs.yml").write_text(MKDOCS)
    shutil.copytree(folder / "markdown", hugo / "content")
    for index in list(hugo.rglob("index.md")):
        index.rename(index.with_name("_index.md"))
    (hugo / "layouts/_default").mkdir(parents=True)
    (hugo / "hugo.toml").write_text('disableKinds = ["taxonomy", "term", "RSS"]\n')
    for name in ("single", "list"):
        (hugo / f"layouts/_default/{name}.html").write_text(HUGO_LAYOUT)
    return material, zensical, hugo


def with_tags(material):
    shutil.copytree(material / "docs", (folder := material.with_name("material-tags")) / "docs")
    (folder / "mkdocs.yml").write_text(MKDOCS + "plugins: [search, tags]\n")
    return folder
