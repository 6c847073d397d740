"""Chapters that were written for Jekyll, Obsidian, GitHub or Homebrewery read as they did there."""

import re
from functools import cached_property
from itertools import count

import pytest
from support import CONFIG, Game, build, compiled, write_project

from rollbook.compiler import Compiler
from rollbook.render.site import Settings, Site
from rollbook.render.text.prose import sections
from rollbook.resolve.sources import page_source
from rollbook.site.settings import load_settings

VAULT = {".obsidian/app.json": "{}"}
JEKYLL = {"_config.yml": "url: https://example.org\nbaseurl: /game\npermalink: pretty"}
COMBAT = "# Combat\n\nFight.\n\n## Fleeing\n\nRun. ^flee\n\n### Far\n\nOn.\n\n## Wounds\n\nBleed.\n"


class Folder:
    """A project that reads a folder of pages. The one under test is `page.md`."""

    def __init__(self, root, files):
        own = {
            "mkdocs.yml": CONFIG.replace("{layout", "{pages: {game: old}, layout"),
            "data/game/book.yml": "title: Game\nmarkdown: commonmark",
        }
        self.root = write_project(root, own | {f"old/{path}": t for path, t in files.items()})
        self.compiled = compiled(root)
        self.warnings = [(p.code, p.place.line + 1) for p in self.compiled.problems]

    def site(self, edition="player"):
        return Site(self.compiled.edition(edition)[0], Settings(self.root, edition))

    def rendered(self, path="page.md", edition="player"):
        page = (site := self.site(edition)).pages[path]
        return site.writer(page).commonmark(page.chapter.text, page.chapter)

    @cached_property
    def html(self):
        return re.sub(r"\s*\n\s*", "", self.rendered().html)

    @property
    def words(self):
        return " ".join(re.sub("<[^>]*>", " ", self.rendered().html).split())

    @property
    def links(self):
        return re.findall(r'(?:href|src)="([^"]*)"', self.html)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    base, numbers = tmp_path_factory.mktemp("folders"), count()
    return lambda page, *more: Folder(
        base / str(next(numbers)), {"page.md": page, **{k: v for m in more for k, v in m.items()}}
    )


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("Pack:\n- rope\n- salt", "<p>Pack:</p><ul><li>rope</li><li>salt</li></ul>"),
        ("Pack:\n    • rope\n    • salt", "<p>Pack:</p><ul><li>rope</li><li>salt</li></ul>"),
        (
            "Shop:\n|Item|Cost|\n|-|-|\n|Rope|2|\nAll.",
            "<p>Shop:</p><table><thead><tr><th>Item</th>",
        ),
        ("|Item|Cost|\n|-|-|\n|Rope|2|\nAll.", "<td>2</td></tr></tbody></table><p>All.</p>"),
        ("|Item|\n|-|-:|\n|Rope|two|", '<td>Rope</td><td style="text-align:right">two</td>'),
        ("| | |\n|-|-|\n|a|b|", "<table><tbody><tr><td>a</td><td>b</td></tr></tbody></table>"),
        ("|a|b|\n|c|d|", "<tr><td>a</td><td>b</td></tr><tr><td>c</td>"),
        ("this | that\nand | more", "<p>this | that"),
        ("A ==big *red*== dog == cat", "<p>A <mark>big <em>red</em></mark> dog == cat</p>"),
        ("**Armor:**1", "<strong>Armor:</strong>1"),
        ("\\*\\*a:\\*\\*b", "<p>**a:**b</p>"),
        ("- [x] done", 'checked="checked"'),
        ("A[^1]\n\n[^1]: Note", 'id="fn1"'),
        ("See https://example.com/a.", '<a href="https://example.com/a">'),
        ("<p></p>\n## Head", '<p></p><h2 id="head">'),
        ("<div>\n*raw*\n</div>\n*set*", "<div>*raw*</div><p><em>set</em></p>"),
        ('<div markdown="1">\n*set*\n</div>', "<div><p><em>set</em></p></div>"),
        (
            "<details>\n  <summary>\n**A**\n </summary>\n- b\n</details>",
            "<summary><strong>A</strong></summary><ul><li>b</li></ul></details>",
        ),
        (
            "> [!warning] Ice\n> It cracks.",
            '<div class="admonition warning">'
            '<p class="admonition-title">Ice</p><p>It cracks.</p></div>',
        ),
        (
            "> [!faq]-\n> - a",
            '<details class="admonition question"><summary class="admonition-title">Faq',
        ),
        (
            "> [!tip]\n> > quote\n\n> plain",
            "</blockquote></div><blockquote><p>plain</p></blockquote>",
        ),
        (
            "```ad-tip\ntitle: Ice\nCold.\n```",
            '<p class="admonition-title">Ice</p><p>Cold.</p></div>',
        ),
        (
            ":::tip[Ice]\nCold.\n:::",
            '<div class="admonition tip"><p class="admonition-title">Ice</p>',
        ),
        ("::: a\n::: b\nIn\n:::\nMid\n:::\nOut", "<p>In</p></div><p>Mid</p></div><p>Out</p>"),
        ("Beware.\n{: .note }", '<p class="note">Beware.</p>'),
        ("A\n\n{: .note #n }\nBeware.", '<p>A</p><p class="note" id="n">Beware.</p>'),
        (
            '[Go](https://a.b){: .btn title="x y"}',
            '<a href="https://a.b" class="btn" title="x y">Go</a></p>',
        ),
        ("## Cost {#price}", '<h2 id="price">Cost<'),
        ("Run. ^flee", '<p id="^flee">Run.</p>'),
        ("![](https://a.b/c.png)^map\n\n(a+b)^2", 'alt=""></p><p>(a+b)^2</p>'),
        ("\\page\n![](https://a.b/c.png) {top:0,width:50px}", 'alt="" width="50"></p>'),
        ("- a ^one\n- b", '<li id="^one">a</li>'),
        ("|Item|\n|-|\n|a|\n^shop", '<table id="^shop">'),
        ("`dice: 2d4`", "<rb-roll>2d4</rb-roll>"),
        ("`dice: 1d20+3|nodice`", "<rb-roll>1d20+3</rb-roll>"),
        ("{{note\nMind the step.\n}}", 'rb-box-note"><p>Mind the step.</p></div>'),
        ("{% highlight yaml %}\na: 1\n{% endhighlight %}", '<code class="language-yaml">a: 1'),
        ("## Page\n\nWords", '<h1 id="page">Page</h1>'),
    ],
)
def test_it_is_shown_as(folder, typed, html):
    made = folder(typed)
    assert html in made.html
    assert made.warnings == []


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("A {% comment %}old{% endcomment %}B {::comment}c{:/}", "A B"),
        ("{% raw %}{{ site.x }} {% if %}{% endraw %}", "{{ site.x }} {% if %}"),
        ("A\n\\page\nB\n\\column\n:\nC", "A B C"),
        (
            "{{monster,frame\n## Rat\n**HP** :: 2\n}}\n{{pageNumber,auto}}\n{{footnote I}}",
            "Rat HP 2",
        ),
        ("{{wide\n{{pen,color:red Ink}}\n}}\n{text-align:center}", "Ink"),
        ("```metadata\ntitle: A\n```\n\n```css\np {}\n```\nB", "B"),
        ("::: {.column width=50%}\nA\n:::\n:::", "A"),
        ("```css\np {}\n```\n\\page\n{{sans A {{fa,fa-x}} }} *b* {color:red}", "A b"),
        ("\\page\n<div class='pageNumber'>1</div>\n\nA", "A"),
        ("::: columns\nnever closed", "never closed"),
        ("*[HP]: Hit Protection\nLose HP.", "Lose HP."),
        *(
            (prose, prose)
            for prose in (
                "Dear {name}, {{your name}} or {{name}}",
                "{a: 1, b: 2} and {1/0} and {level 3: open",
                "{3 times: daily} } {",
                "[sic] [a][b] [[ x ] and [1](or so)",
                "x^2 and 50% or 60%",
            )
        ),
    ],
)
def test_it_reads_as(folder, typed, words):
    made = folder(typed)
    assert (made.words, made.warnings) == (words, [])


@pytest.mark.parametrize(
    "typed",
    [
        "{% include form.html %}",
        "{{ site.title }}",
        "{% if site.x %}{% if a %}b{% endif %}hidden{% endif %}",
        "```dataview\nLIST FROM #hidden\n```",
        "`= this.hidden`",
        "<% tp.file.title %>",
    ],
)
def test_what_is_not_understood_is_left_out_with_a_warning(folder, typed):
    made = folder(f"---\ntitle: T\n---\nA\n\n{typed}\n\nB")
    assert (made.words, made.warnings) == ("A B", [("not-understood", 6)])


def test_a_secret_key_of_front_matter_reaches_no_plugin(folder):
    made = folder("---\nsecret: he did it\ngm-notes:\n- twice\n\n- more\nage: 3\n---\nA")
    assert page_source(made.site().pages["page.md"].chapter) == "---\nage: 3\n---\nA\n"


def test_front_matter_for_another_tool_stops_nothing(folder):
    assert folder("---\ntitle: {a: [b]}\naliases:\n  - a: {b: c}\n  -\n---\nA").words == "A"


@pytest.mark.parametrize(
    ("tool", "breaks"),
    [(VAULT, 3), ({".obsidian/app.json": '{"strictLineBreaks": true}'}, 0), (JEKYLL, 0), ({}, 1)],
)
def test_line_breaks_are_those_of_the_tool(folder, tool, breaks):
    page = f"**AC** 12\n**HP** 3\n\nA line that\nwraps\n\n{'Long ' * 15}and\nI wrap"
    assert folder(page, tool).html.count("<br>") == breaks


def test_headings_keep_their_ids(folder):
    page = "# A\n## Name & Background (d20)\n## Scars\n## Scars\n"
    page += "## 100 Spells\n## Índice\n## [[page|B]]"
    ids = [anchor.id for anchor in folder(page).rendered().anchors]
    assert ids[:7] == ["a", "name--background-d20", "scars", "scars-1", "100-spells", "índice", "b"]
    assert "spells" in ids


def test_a_table_of_contents(folder):
    made = folder("# A\n{: .no_toc }\n\n1. TOC\n{:toc}\n\n## B\n### C\n## D", JEKYLL)
    inner = '<ol><li><a href="#c">C</a></li></ol>'
    assert f'<ol><li><a href="#b">B</a>{inner}</li><li><a href="#d">D</a></li></ol>' in made.html
    assert made.words == "A B C D B C D"


@pytest.mark.parametrize(
    ("typed", "href", "words"),
    [
        ("[[Combat]]", "../rules/Combat/", "Combat"),
        ("[[combat#Fleeing]]", "../rules/Combat/#fleeing", "combat &gt; Fleeing"),
        ("[[rules/Combat.md#Fleeing#Far|away]]", "../rules/Combat/#far", "away"),
        ("[[Combat#^flee]]", "../rules/Combat/#%5Eflee", "Combat"),
        ("[[#A & B]]\n## A & B", "../page/#a--b", "A &amp; B A &amp; B"),
        ("[[Brawl]]", "../rules/Combat/", "Brawl"),
        ("[[Rat]]", "../Rat/", "Rat"),
        ("[[alt/Rat]]", "../alt/Rat/", "Rat"),
        ("[[a map.pdf]]", "../files/a%20map.pdf", "a map.pdf"),
        ("![[a map.pdf]]", "../files/a%20map.pdf", "a map.pdf"),
        ("[x](Combat.md#Fleeing)", "../rules/Combat/#fleeing", "x"),
        ("[x](files/a map.pdf#page=2)", "../files/a%20map.pdf#page=2", "x"),
    ],
)
def test_links_in_a_vault(folder, typed, href, words):
    notes = {"rules/Combat.md": f"---\naliases: [Brawl]\n---\n{COMBAT}", "files/a map.pdf": ""}
    made = folder(typed, VAULT, notes, {"Rat.md": "", "alt/Rat.md": ""})
    assert (made.links, made.words, made.warnings) == ([href], words, [])


@pytest.mark.parametrize(
    ("address", "href"),
    [
        ("rules/magic.md", "../rules/magic/"),
        ("../rules/magic/", "../rules/magic/"),
        ("/rules/magic#cost", "../rules/magic/#cost"),
        ("/rules/Magic.html?a=1", "../rules/magic/?a=1"),
        ("/game/rules/magic/index.html", "../rules/magic/"),
        ("https://example.org/game/rules/magic/#cost", "../rules/magic/#cost"),
        ("https://example.org/blog/", "https://example.org/blog/"),
        ("/old/#cost", "../rules/magic/#cost"),
        ("/start", "../start/"),
        ("first.md", "../start/"),
        ("/", "../"),
        ("{{ site.baseurl }}/rules/magic/", "../rules/magic/"),
        ("{{site.url}}{{site.baseurl}}/map.png", "../map.png"),
        ("{{ '/rules/magic/' | relative_url }}", "../rules/magic/"),
        ("{% link rules/magic.md %}#cost", "../rules/magic/#cost"),
        ("{{ site.baseurl }}{% link first.md %}", "../start/"),
    ],
)
@pytest.mark.parametrize("form", ["[x]({})", "[x]\n\n[x]: {}", '<a href="{}">x</a>'])
def test_links_in_a_jekyll_site(folder, form, address, href):
    pages = {
        "rules/magic.md": "---\nredirect_from: /old/\n---\n## Cost",
        "first.md": "---\npermalink: /start/\n---\n",
        "map.png": "",
    }
    made = folder(form.format(address), JEKYLL, pages)
    assert (made.links, made.warnings) == ([href], [])


def test_each_dead_link_is_a_warning_at_its_line_and_is_shown_as_its_words(folder):
    lines = ["[a](/nowhere/else)", "[b](/nowhere)", "[c](#nowhere)", "[d](/nowhere)", "[[e]]"]
    lines += ["![f](f.png)", "![[g]]", "[h](Combat.md#no)", "[[Combat#no|i]]"]
    made = folder("\n\n".join(lines), {"Combat.md": COMBAT})
    assert made.warnings == [("dead-link", line) for line in range(1, 18, 2)]
    assert (made.words, made.links) == ("a b c d e f g h i", ["../Combat/"] * 2)


def test_code_holds_no_links(folder):
    made = folder("`[a](b)`\n\n<script>a[0](b)</script>\n\n```\n[[c]]\n```")
    assert made.warnings == [] and "a[0](b)" in made.html


@pytest.mark.parametrize(
    ("embed", "words"),
    [
        ("![[Combat]]", "Combat Fight. Fleeing Run. Far On. Wounds Bleed."),
        ("![[Combat#Fleeing]]", "Fleeing Run. Far On."),
        ("![[Combat#^flee]]", "Run."),
        ("![[Notes#^list]]", "a b"),
        ("![[Notes#^item]]", "d"),
        ("![[Notes#Cited]]", "Cited So. [1] Source ↩︎"),
    ],
)
def test_an_embedded_note_stands_in_place(folder, embed, words):
    notes = "Top\n\n- a\n- b\n\n^list\n\n* c\n* d ^item\n\n# Cited\nSo.[^1]\n# End\n[^1]: Source"
    made = folder(embed, VAULT, {"Combat.md": COMBAT, "Notes.md": notes})
    assert (made.words, made.warnings) == (words, [])


def test_an_embedded_note_keeps_its_links_and_leaves_the_pages_ids(folder):
    notes = {"a/Note.md": "## Gear\n![](map.png) [b](../b.md)", "a/map.png": "", "b.md": ""}
    made = folder("> [!tip]\n> ![[Note]]\n> After\n\n## Gear", VAULT, notes)
    assert made.links == ["../a/map.png", "../b/"]
    assert made.html.endswith('<p>After</p></div><h2 id="gear">Gear</h2>')


@pytest.mark.parametrize(
    "rows", ["|d2|Gem|\n|-|-|\n|1|Opal|\n|2|Jade|\n^gems", "- Opal\n- Jade\n\n^gems"]
)
@pytest.mark.parametrize("note", ["Loot", "1st Loot (old)"])
def test_a_dice_code_rolls_what_it_points_at(folder, note, rows):
    made = folder(f"`dice: [[{note}#^gems]]`", VAULT, {f"{note}.md": rows})
    [table] = made.compiled.facts.project.tables.values()
    assert made.warnings == [] and "<rb-roll data-text" in made.html and table.key in made.html
    rolled = Game(made.root).rolls(table.id, range(30))
    assert {result["text"] for result in rolled} == {"Opal", "Jade"}


def test_a_dice_code_that_points_at_nothing_is_a_warning(folder):
    made = folder("`dice: [[Combat#^flee]]`", VAULT, {"Combat.md": COMBAT})
    assert (made.words, made.warnings) == ("Combat", [("not-understood", 1)])


def test_a_table_directly_under_a_line_rolls_with_its_links(folder):
    page = "Today:\n|d2|Sky|\n|-|-|\n|1|[[Combat#^flee\\|Sun]]|\n|2|[*Fog*](/Combat) [[Hail]]|"
    made = folder(page, VAULT, {"Combat.md": COMBAT})
    assert made.html.startswith("<p>Today:</p>") and "<table>" in made.html
    assert made.warnings == [("dead-link", 5)]
    [table] = made.compiled.facts.project.tables.values()
    assert {r["text"] for r in Game(made.root).rolls(table.id, range(30))} == {"Sun", "Fog Hail"}
    site = made.site()
    assert 'Combat/#%5Eflee">Sun' in site.html(site.pages[f"{table.key}.md"]).html


def test_an_edit_reaches_the_pages_that_embed_or_link_to_it(folder):
    made = folder("![[Combat#Wounds]]\n\n[[Combat#Far]]", VAULT, {"Combat.md": COMBAT})
    compiler = Compiler(load_settings(made.root))
    assert compiler.compile().problems == []
    (made.root / "old/Combat.md").write_text("# Combat\n## Wounds\nLimp.")
    again = compiler.compile()
    assert [problem.code for problem in again.problems] == ["dead-link"]
    assert "Limp." in page_source(again.facts.project.things["game/page/page"])


def test_the_markdown_export_links_to_its_own_files(folder):
    notes = {"a/Note.md": "[x](/page) ![[Combat#^flee]]", "Combat.md": COMBAT}
    site = folder("", VAULT, notes).site()
    assert site.markdown(site.pages["a/Note.md"]).split() == ["[x](../page.md)", "Run.", "^flee"]


def test_search_finds_sections_at_their_ids_and_without_marks(folder):
    site = folder("# A\n## B & C\n> [!tip] ==Run==. ^x\n{: .note }\n## D {#e}\nF").site()
    found = sections(site.pages["page.md"].chapter, site.wording)
    assert [(s.anchor, s.text.strip("> ")) for s in found][1:] == [("b--c", "Run."), ("e", "F")]


def test_a_built_site_links_only_to_its_own_files(folder):
    page = "# A\n## B\n## C\n[a](/rules/Combat#far) ![](/map.png) [b](/nowhere) ![[Combat#Far]]"
    made = folder(page, {"rules/Combat.md": COMBAT, "map.png": "", "spare.png": ""})
    site = build(made.root, made.root / "site")
    html = (site / "page/index.html").read_text()
    assert 'href="../rules/Combat/#far"' in html and 'src="../map.png"' in html
    assert 'id="far"' in (site / "rules/Combat/index.html").read_text()
    assert not re.search(r'(href|src)="/', html) and 'href="#b"' in html
    assert (site / "map.png").is_file() and not (site / "spare.png").exists()


def test_a_sized_picture(folder):
    made = folder("![[map.png|200]] ![A map|20x10](map.png)", VAULT, {"img/map.png": ""})
    assert '<img src="../img/map.png" alt="" width="200">' in made.html
    assert 'alt="A map" width="20" height="10"' in made.html


def test_notes_that_embed_each_other_end(folder):
    made = folder("A ![[B]]", VAULT, {"B.md": "B ![[page]]"})
    assert made.words == "A B page"
    assert {code for code, _ in made.warnings} == {"endless-loop"}


def test_embeds_that_multiply_end(folder):
    notes = {f"n{n}.md": f"![[n{n + 1}]]\n\n" * 9 for n in range(5)} | {"n5.md": "End"}
    assert folder("![[n0]]", VAULT, notes).words.count("End") <= 500


@pytest.mark.parametrize(
    ("embed", "note"),
    [
        ("![[Note]]", "---\npublish: false\n---\nSECRET ![[map.png]]"),
        ("![[Note]]", "---\ngm: true\n---\nSECRET ![[map.png]]"),
        ("![[Note]]", "---\nsecret: true\n---\nSECRET"),
        ("![[Note]]", "---\nprivate: true\n---\nSECRET"),
        ("![[Note]]", "%%SECRET ![[map.png]]%%"),
        ("![[Note#Plot]]", "> [!gm]\n> ## Plot\n> SECRET ![[map.png]]"),
        ("![[Note#^a]]", "::: gm\n::: tip\nTip\n:::\n\nSECRET ![[map.png]] ^a\n:::"),
        ("![[Note]]", "![[Inner]]"),
        ("`dice: [[Note#^a]]`", "::: gm\n## SECRET\n- a\n- b\n\n^a\n:::"),
        ("`dice: [[Note#^a]]`", "---\ndraft: true\n---\n## SECRET\n- a\n- b\n\n^a"),
        ("![[Note]]", "{{gm\nSECRET\n}}\n\n```ad-secret\nSECRET\n```\n\n:::dm Plans\nSECRET\n:::"),
    ],
)
def test_what_is_private_stays_so_in_an_embed(folder, embed, note):
    inner = "---\ndraft: true\n---\nSECRET"
    made = folder(f"A\n\n{embed}\n\nB", VAULT, {"Note.md": note, "Inner.md": inner, "map.png": ""})
    assert (made.words, made.links) == ("A B", [])
