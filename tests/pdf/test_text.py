"""All of an author's text is printed, as text, or a warning says why not."""

import re

import pytest
from PIL import Image
from reading_back import Book
from support import CONFIG, ROOT, write_project

from rollbook.problems import Refusal

CODE = [
    '#panic("x")',
    "$a^2$",
    "@name",
    "<label>",
    "// slashes",
    "/* stars",
    "] #spot(1) [",
    "a~b--c",
]
EXTENSIONS = "markdown_extensions: [admonition, footnotes, def_list, md_in_html]\n"
# Every word that starts with "kept" must come out.
CHAPTER = """
# Odd Things

kept01[^a] and again[^a], *kept02* `kept03` <kbd>kept04</kbd> <font color=red>kept05</font>.

[^a]: kept06

!!! warning "kept07"
    kept08

::: aloud
kept09
:::

<details><summary>kept10</summary>kept11</details>

<table><caption>kept12</caption>
<tr><th colspan=2>kept13<th>kept14
<tr><td rowspan=2>kept15<td>kept16<td><ul><li>kept17</ul>
<tr><td>kept18<td>kept19<td>kept20
<tr><td><table><tr><td>kept21</table></table>

kept22
:   kept23

> kept24

3. kept25
    - kept26

```
kept27
```

<center><b><p>kept28</p></b></center>

<figure><img src="https://example.org/far.png" alt="kept29"><figcaption>kept30</figcaption></figure>

<iframe src="https://example.org/film" title="kept31"></iframe>

| d2 | kept32 |
|---|---|
| 1 | kept33 |
| 2 | kept34 |

###### kept35[^b]

[^b]: kept36

<table><tr><td>kept37<td rowspan=2>kept38<tr><td colspan=2>kept39</table>

<script>dropped</script><span hidden>dropped</span>
"""


def project(chapter, book="", **more):
    return {"data/b/book.yml": f"title: B\n{book}", "content/b/odd.md": chapter, **more}


@pytest.mark.parametrize("dialect", ["", "markdown: commonmark"])
def test_nothing_of_a_chapter_is_dropped(tmp_path, dialect):
    book = Book(tmp_path, project(CHAPTER, dialect, **{"mkdocs.yml": CONFIG + EXTENSIONS}))
    assert set(re.findall(r"kept\d\d", book.text.lower())) == set(re.findall(r"kept\d\d", CHAPTER))
    assert book.text.count("kept06") == book.text.count("kept36") == 1
    assert "dropped" not in book.text
    assert f"{3 if dialect else 1}. kept25" in book.text
    assert ["far.png" in w or "<iframe>" in w for w in book.warnings] == [True, True]


def test_text_is_never_code(tmp_path):
    typed = " ".join(CODE)
    data = f"""
        thing:
          - {{name: '#a $b @c', says: '{typed}', text: '{typed}'}}
        table:
          - {{name: Signs, roll: d2, rows: {{1: '{typed}', 2: other}}}}
    """
    kinds = f"summary: '{typed}'\nkinds: {{thing: {{fields: {{says: text}}}}}}"
    book = Book(tmp_path, project(f"# Odd\n\nSo {typed}\n", kinds, **{"data/b/x.yml": data}))
    assert book.text.replace(" ", "").count(typed.replace(" ", "")) == 5
    assert "#a $b @c" in book.bookmarks()


def test_a_character_that_no_font_has_is_reported(tmp_path):
    book = Book(tmp_path, project("# Odd\n\nRune \U0010fffd and ½ → Ж.\n"))
    assert "Rune [U+10FFFD] and ½ → Ж." in book.text
    assert [w for w in book.warnings if "b/odd.md" in w and "U+10FFFD" in w] == book.warnings != []


def test_a_kinds_own_template_is_followed(tmp_path):
    files = {
        "data/b/x.yml": "thing: [{name: Rope, text: Long.}]",
        "data/b/templates/thing.md": "# {{ entry.name }}\n\nMind this: {{ w.line(entry.text) }}",
    }
    assert (
        "Rope Mind this: Long." in Book(tmp_path, project("", "kinds: {thing: {}}", **files)).text
    )


def test_a_secret_picture_is_only_in_the_game_masters_edition(tmp_path):
    write_project(tmp_path, project("# Odd\n\n![](open.png)\n\n::: gm\n![](shut.png)\n:::\n"))
    for name, width in (("open", 60), ("shut", 70)):
        Image.new("RGB", (width, 50)).save(tmp_path / f"content/b/{name}.png")
    for edition, widths in (("player", [60]), ("gm", [60, 70])):
        pages = Book(tmp_path, edition=edition).pdf.pages
        assert sorted(each.image.width for page in pages for each in page.images) == widths


def test_a_secret_that_a_hook_adds_stops_it(tmp_path):
    secret = "The vicar keeps the stolen bell under the third pew."
    hook = f"def on_page_markdown(markdown, **_): return markdown + {secret[::-1]!r}[::-1]"
    files = project("# Odd\n\n", **{"mkdocs.yml": f"{CONFIG}hooks: [hook.py]", "hook.py": hook})
    assert secret in Book(tmp_path, files).text
    with pytest.raises(Refusal, match="game-master-only"):
        Book(tmp_path, files | {"content/b/gm/plot.md": secret})


def test_it_has_the_sites_colours_and_fonts(tmp_path):
    css = """
        @font-face { font-family: Mine; src: url(mine.woff2); }
        :root { --rb-font: Mine, serif; --rb-accent: light-dark(#f00, #0f0); }
    """
    files = {"mkdocs.yml": f"{CONFIG}extra_css: [own.css]", "content/own.css": css}
    write_project(tmp_path, project("# Odd\n\n## Part\n\nWords.", **files))
    font = ROOT / "overrides/assets/fonts/barlow-latin-400-normal.woff2"
    (tmp_path / "content/mine.woff2").write_bytes(font.read_bytes())
    book = Book(tmp_path)
    page = book.pdf.pages[book.page_of("Words") - 1]
    assert all(
        "Barlow" in f.get_object()["/BaseFont"] for f in page["/Resources"]["/Font"].values()
    )
    assert b"1 0 0 scn" in page.get_contents().get_data()


def test_a_project_replaces_parts_of_the_template(tmp_path):
    own = "#let cover(summary, picture) = page[A cover of our own]"
    book = Book(tmp_path, project("# Odd\n\nWords.", **{"pdf/book.typ": own}))
    assert book.pages[1].startswith("A cover of our own") and book.page_of("Words")


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ('\n#import "@preview/cetz:0.4.0": *', "pdf/book.typ:2: Typst would download"),
        ("\n\n#let cover(..all) = nothing", "pdf/book.typ:3"),
    ],
)
def test_a_faulty_template_is_named_with_its_line(tmp_path, template, message):
    write_project(tmp_path, project("# Odd", **{"pdf/book.typ": ""}))
    (tmp_path / "pdf/book.typ").write_text(template)
    with pytest.raises(Refusal, match=message):
        Book(tmp_path)
