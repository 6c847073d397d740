"""Secrets in every marked form, planted at random among common plugins, are in no output."""

import random
from itertools import count

import pytest
from planting import FORMATS, secrets_in

# Each `@` becomes a word of its own.
IN_ANY_TEXT = [
    "Open {gm: @} words.",
    "::: gm\n@\n\n- @\n:::",
    '!!! gm "@"\n    @',
    "???+ secret\n    @",
    "> [!gm]\n> @",
    "> [!secret]- @\n> @",
    "> [!note] Open\n> > [!gm]\n> > @",
    "Open %%@%% words.",
    "%%\n@\n%%",
]
IN_PAGES = [
    *IN_ANY_TEXT,
    "Open <!-- @ --> words.",
    "<!--\n@\n-->",
    "[//]: # (@)",
    "::: gm\n## @\n\n| d2 | @ |\n|---|---|\n| 1 | @ |\n| 2 | @ |\n:::",
]
FRONT_MATTER = [
    "gm: true",
    "gm: true # secret",
    "publish: false",
    "published: false",
    "draft: true",
]
PICTURES = [("@ (1).svg", "@%20(1).svg"), ("@.svg", "@.svg 'Lair'"), ("@.svg", "@.SVG")]
PLUGINS = ["search", "blog", "tags", "meta", "macros", "awesome-nav", "offline"]


def planted(dice):
    """The files of a project, and its settings."""
    numbers = count()

    def word():
        return "hush" + "".join("abcdefghij"[int(digit)] for digit in f"{next(numbers):03}")

    def fill(text):
        return "".join(part + word() for part in text.split("@")[:-1]) + text.split("@")[-1]

    def mixed(forms):
        return "\n\nOpen words.\n\n".join(dice.sample(forms, len(forms)))

    dated = "---\ndate: 2024-01-01\ntags: [Open]\n---\n"
    indented = mixed(IN_ANY_TEXT).replace("\n", "\n      ")
    files = {
        "content/a.md": f"# A\n\n{mixed(IN_PAGES)}",
        "content/b/rules.md": f"# Rules\n\n{mixed(IN_PAGES)}",
        "content/blog/posts/one.md": f"{dated}# One\n\n{mixed(IN_PAGES)}",
        "content/included.md": '--8<-- "a.md"\n\n{% include "b/rules.md" %}\n\n--8<-- "plot.md"',
        "content/tags.md": "<!-- material/tags -->",
        "content/b/gm/@.md": "@",
        "content/b/gm/@.txt": "@",
        "content/@.svg": "<svg>@</svg>",
        "content/wip.md": "# @",
        "data/b/book.yml": "title: B\nkinds:\n"
        "  gun: {fields: {ammo: link, curse: {type: text, gm: true}}}",
        "data/b/guns.yml": "gun:\n  - name: Rifle\n    curse: '@'\n    ammo: Hushammo\n"
        f"    text: |\n      {indented}\n  - {{name: Hushammo, gm: true, text: '@'}}\n"
        "table: [{name: Loot, rows: ['[[rifle]]', 'Dust {gm: @}']}]",
        "data/b/file.yml": "gm: true\ntable: [{name: '@', rows: ['@', '@']}]",
        "data/b/gm/more.yml": "gun: [name: '@']",
        "data/hushbook/book.yml": "title: '@'\ngm: true",
        "content/hushbook/page.md": "@",
    }
    files |= {"content/hushplots/.meta.yml": "gm: true", "content/hushplots/x.md": "# @"}
    nav = ["'@': plot.md", "'@': [hushplots/x.md]"]
    for line in FRONT_MATTER:
        path = f"{dice.choice(['', 'b/', 'blog/posts/'])}{word()}"
        name, address = (form.replace("@", f"{path}x") for form in dice.choice(PICTURES))
        matter = dice.choice(["", "\n"]) + f"---\n{line}\ndate: 2024-01-01\ntags: ['@']\n---\n"
        files[f"content/{path}.md"] = f"{matter}# @\n\n@ ![m]({address.rpartition('/')[2]})"
        files[f"content/{name}"] = "<svg>@</svg>"
        nav.append(f"'@': {path}.md")
    files["content/.nav.yml"] = f"nav: [{', '.join(nav)}, '*']"
    settings = (
        "markdown_extensions: [admonition, pymdownx.snippets: {base_path: content}]\n"
        f"{dice.choice(['exclude_docs', 'draft_docs'])}: wip.md\nnav: [index.md, {', '.join(nav)}]"
    )
    return {fill(path): fill(text) + "\n" for path, text in files.items()}, fill(settings)


@pytest.mark.parametrize("seed", range(4))
def test_no_output_holds_one(project, tmp_path, seed):
    dice, out = random.Random(seed), tmp_path / "out"
    files, settings = planted(dice)
    plugins = dice.sample(PLUGINS, [len(PLUGINS), 4, 2, 0][seed])
    project.write(files, settings, ", ".join(plugins), ["theme", "rollbook"][seed % 2])
    # Unlike the others, this keeps an empty line before the front matter.
    for path, text in files.items():
        (project.root / path).write_text(text, "utf-8")
    assert len(secrets_in(project.root)) > 100
    project.made("build", "-d", out / "site")
    project.mkdocs()
    project.site.rename(out / "mkdocs")
    for name in ("book.zip", "book.html"):
        project.made("bundle", "-o", out / name)
    for form in FORMATS:
        project.made("export", form, "-o", out / form)
    (out / "embed.html").write_text(project.made("embed", "loot").stdout, "utf-8")
    assert secrets_in(out) == set()
    assert (
        out / "site/a/index.html" if "offline" not in plugins else out / "site/a.html"
    ).read_text("utf-8").count("Open words.") >= len(IN_PAGES) - 1
