"""Secrets, drafts and comments as people write them."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook.lang.lines import Numbered
from rollbook.lang.scanner import prepare, secret_lines
from rollbook.model.things import Chapter, Entry
from rollbook.problems import NOWHERE, Problems
from rollbook.resolve.edition import for_players, has_secrets
from rollbook.resolve.sources import page_source, typed

PAGE = "content/salvage/page.md"
FOREIGN = {"data/salvage/book.yml": "title: Salvage\nmarkdown: commonmark"}


def public(made):
    """All the words of the player edition."""
    things = made.compiled.edition("player")[0].project.things.values()
    return "".join(
        thing.name + (page_source(thing) if isinstance(thing, Chapter) else typed(thing.text))
        for thing in things
    )


def errors(made):
    return [(p.code, p.place.line + 1) for p in made.compiled.problems if p.level == "error"]


def entry(text):
    return "weapon:\n  - name: Cup\n    text: |\n" + "".join(
        f"      {line}\n" for line in text.split("\n")
    )


BOXES = [
    "!!! gm\n    SECRET",
    '!!! gm "SECRET title"\n\n    SECRET\n\n    - SECRET',
    "??? GM\n\tSECRET",
    "???+ secret\n  SECRET",
    "!!! warning gm-only\n    SECRET",
    "!!! note\n    Open\n\n    !!! gm\n        SECRET",
    "> [!gm]\n> SECRET",
    "> [!secret]\n> SECRET",
    ">[!GM]- SECRET title\n>SECRET\n>\n> SECRET",
    "> [!DM notes]\n> SECRET\nSECRET goes on",
    "> [!note] Open\n> > [!gm]\n> > SECRET\n>\n> Open",
    "> [!gm]\n> > [!gm]\n> > SECRET\n>\n> SECRET",
    "> [!gm]\n> ::: aloud\n> SECRET\n> :::\n> SECRET",
    "- Open\n\t> [!gm]\n\t> SECRET",
    "::: gm\n> [!gm]\n> SECRET\n:::",
    '!!! note "GM only"\n    SECRET',
    "> [!warning]- SECRET (DM only)\n> SECRET",
]
COMMENTS = [
    "%%SECRET%%",
    "Open %%SECRET%% open",
    "%%\nSECRET\n\n{gm: SECRET\n```\n%%",
    "{some %%SECRET%% words}",
    "[[page|it %%SECRET%%]]",
    "- ```\n  code\n\n  more\n  ```\n\n%%SECRET%%\n\n```\ncode\n```",
    "```\nnever closed\n\n%%SECRET%%",
]
HTML_COMMENTS = [
    "<!-- SECRET -->",
    "<!--\nSECRET\n\n<pre>\n-->",
    "<!-- more SECRET -->",
    "Write `<pre>`. <!-- SECRET -->",
    "<pre>a <!-- SECRET --></pre>",
    "- an item that\nwraps\n\n    <!-- SECRET -->",
    "[//]: # (SECRET)",
]


@pytest.mark.parametrize("book", [{}, FOREIGN], ids=["mkdocs", "commonmark"])
@pytest.mark.parametrize("text", BOXES + COMMENTS + HTML_COMMENTS)
def test_it_hides_on_a_page(game, text, book):
    made = game(**book, **{PAGE: f"# Page\n\nBefore\n\n{text}\n\nAfter\n"})
    said = public(made)
    assert "SECRET" not in said
    assert "Before" in said and "After" in said and said.count("Open") == text.count("Open")
    assert has_secrets(made.facts.project) == bool(made.compiled.secrets) == (text in BOXES)


@pytest.mark.parametrize("text", [text for text in BOXES + COMMENTS if "{some" not in text])
def test_it_hides_in_data(game, text):
    said = public(game(entry(f"Before\n\n{text}\n\nAfter"), **{PAGE: "# Page"}))
    assert "SECRET" not in said and "After" in said


@pytest.mark.parametrize("text", BOXES)
def test_the_game_master_reads_all_of_a_box(game, text):
    page = game(**{PAGE: f"# Page\n\n{text}"}).facts.project.things["salvage/page/page"]
    assert page_source(page).count("SECRET") == text.count("SECRET")
    assert not re.search(r"^(\t|    ).*SECRET", page_source(page), re.M), "it would be code"


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("- a\n%%x%%\n- b\n", "- a\n- b\n"),
        ("|a|\n|-|\n<!-- |x| -->\n|b|\n", "|a|\n|-|\n|b|\n"),
        ("> a\n> %%x%%\n> b\n", "> a\n> b\n"),
        ("a %%x%% b %%y%%.\n", "a b.\n"),
        ("a\n\n%%x%% b\n", "a\n\n b\n"),
    ],
)
def test_a_comment_leaves_no_gap(text, left):
    assert prepare(text, NOWHERE, Problems(), "mkdocs").text == left


@pytest.mark.parametrize(
    "text",
    [
        "(GM: roll twice)",
        "Ask (GM: use your judgement).",
        "Intro\n\n<!-- more -->\n\nRest",
        "<!-- material/tags { scope: true } -->",
        "`%%a%%` and `<!-- b -->`",
        "```\n!!! gm\n    a\n> [!gm]\n%%b%%\n<!-- c -->\n```",
        "Code:\n\n    <!-- a -->",
        "\\%%a\\%%",
        '!!! note "For the GM"\n    Words',
        "> [!gmail]\n> Words",
        "> [!tip] The GM only rolls damage\n> Words",
        '<div class="gm">Advice</div>',
        "<script>a = '<!--'</script>",
    ],
)
def test_it_stays(game, text):
    assert text in public(game(**{PAGE: f"# Page\n\n{text}\n"}))


@pytest.mark.parametrize(
    "header",
    [
        "---\ntags: [town, gm-only]\n---",
        "---\nvisibility: gm\n---",
        "---\ndraft: 1\n---",
        "+++\n" + "".join(f"key{n} = 1\n" for n in range(9)) + "draft = true\n+++",
    ],
)
def test_other_words_for_it_hide_a_page(game, header):
    assert "SECRET" not in public(game(**{PAGE: f"{header}\nSECRET\n"}))


def test_plugins_are_shown_the_keys_that_hold_no_secret(game):
    header = "---\nhidden: true\nreferee: Ann\n"
    said = public(game(**{PAGE: f"{header}notesForGM: SECRET\n---\nWords\n"}))
    assert f"{header}---\nWords" in said


@pytest.mark.parametrize("text", ['<p class="box gm-only">SECRET</p>', "SECRET\n{: .dm-only }"])
def test_a_class_hides_nothing(game, text):
    assert [code for code, _ in errors(game(**{PAGE: f"# Page\n\n{text}\n"}))] == ["bad-secret"]


def test_html_in_data_stays(game):
    assert "<!-- shown -->" in public(game(entry("A <!-- shown --> comment")))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("{gmonly: SECRET}", "bad-secret"),
        ("{gm_only: SECRET}", "bad-secret"),
        ("{GM note: SECRET}", "bad-secret"),
        ("!!! gm\nSECRET", "bad-secret"),
        ("!! gm\n    SECRET", "bad-secret"),
        ("!!! mg\n    SECRET", "bad-secret"),
        ("!!! gm: SECRET in a line", "bad-secret"),
        ("> !!! gm\n>     SECRET", "bad-secret"),
        ("[!gm]\nSECRET", "bad-secret"),
        ("> [!secret\n> SECRET", "bad-secret"),
        ("> [!gmm]\n> SECRET", "bad-secret"),
        ("/// gm\nSECRET\n///", "bad-secret"),
        ("%%SECRET", "bad-comment"),
        ("<!-- SECRET ->", "bad-comment"),
    ],
)
def test_a_malformed_marker_is_an_error_at_its_line(game, text, code):
    assert errors(game(**{PAGE: "# Page\n" + "\nWords\n" * 4 + f"\n{text}\n"})) == [(code, 11)]


@pytest.mark.parametrize("line", ["gm: true # A secret", "gm: yes  #x", "gm: on"])
def test_a_mark_that_is_indented_into_a_text_is_an_error(game, line):
    assert ("stray-secret", 5) in errors(game(entry(f"SECRET\n{line}")))


def test_a_comment_in_a_name_is_an_error(game):
    assert errors(game("weapon: [name: Cup %%of poison%%]")) == [("bad-secret", 1)]


def with_page(game, text):
    """As it is, without losing the empty lines at its start."""
    made = game(**{PAGE: ""})
    (made.compiled.root / PAGE).write_text(text)
    return type(made)(made.compiled.root)


@pytest.mark.parametrize("lead", ["", "\n", " \n\n", "\ufeff"])
@pytest.mark.parametrize(
    "line",
    ["gm: true # secret", "publish: false", "published: No", "draft: true", "Draft: 'true' # soon"],
)
def test_front_matter_holds_a_page_back(game, lead, line):
    made = with_page(game, f"{lead}---\n{line}\n---\nSECRET")
    assert "SECRET" not in public(made)
    assert has_secrets(made.facts.project) == bool(made.compiled.secrets) == line.startswith("gm")


@pytest.mark.parametrize(
    "line", ["publish: true", "draft: false", "published: 2024-05-01", "dm: Alice", "# draft: true"]
)
def test_other_front_matter_does_not(game, line):
    assert "Words" in public(game(**{PAGE: f"---\n{line}\n---\nWords"}))


@pytest.mark.parametrize(
    "page",
    [
        "---\npublish: flase\n---\n",
        "---\npublish:false\n---\n",
        "---\n- a\ndraft: true\n---\n",
        "draft: true\n\n# Plot",
        "---\npublished: false # not yet\n\n# Plot",
        "---\ngm: true\ngm: false\n---\n",
        "---\nsecret: true\n---\n",
    ],
)
def test_malformed_front_matter_is_an_error(game, page):
    assert errors(game(**{PAGE: page}))


@pytest.mark.parametrize("line", ["gm: true", "draft: true"])
def test_a_folders_front_matter_holds_its_pages_back(game, line):
    pages = {"content/plots/deep/b.md": "SECRET", "content/plots.md": "Words"}
    said = public(game(**pages, **{"content/plots/.meta.yml": f"tags: [a]\n{line}"}))
    assert "SECRET" not in said and "Words" in said


def test_a_fault_elsewhere_in_front_matter_leaves_a_draft_a_draft(game):
    assert "SECRET" not in public(game(**{PAGE: "---\ntags: [a\ndraft: true\n---\nSECRET"}))


def test_a_rule_below_an_empty_line_is_no_front_matter(game):
    assert "Words" in public(with_page(game, "\n---\nWords\n\n---\nMore"))


def test_a_draft_with_a_secret_in_it_counts_as_a_secret(game):
    assert has_secrets(game(**{PAGE: "---\ndraft: true\n---\n{gm: a}"}).facts.project)


def test_a_pages_source_keeps_what_is_public(game):
    body = "[[cup|it]] {d6} {50%: a | b} {d4 times: c} 2d6 {x}\n\n![[cup]]\n::: aloud\nA\n:::\n"
    page = f"---\ntags: [a] # SECRET\n---\n{body}{{gm: SECRET}}[b](SECRET.md)\n"
    made = game(
        "weapon: [name: Cup]", **{PAGE: page, "content/salvage/SECRET.md": "---\ngm: true\n---\n"}
    )
    kept = for_players(made.facts.project)[0].things["salvage/page/page"]
    assert page_source(kept) == f"---\ntags: [a]\n---\n{body}b\n"


def test_a_link_field_that_names_a_secret_is_left_empty(game):
    book = "title: S\nkinds: {npc: {fields: {boss: link, friends: list of links}}}"
    rules = (
        "npc: [{name: Ann, boss: Hush, friends: [Hush, Bob]}, name: Bob, {name: Hush, gm: true}]"
    )
    made = game(rules, **{"data/salvage/book.yml": book})
    ann = made.compiled.edition("player")[0].project.the("salvage/npc/ann", Entry)
    assert not ann.values["boss"]
    assert [cell.typed for cell in ann.values["friends"]] == ["Bob"]


def test_secret_lines_keep_their_numbers():
    source = "a\n%%\nb\n%%\n> [!gm] Title\n> c\n\nd {gm: e\nf\ng} h\n!!! gm\n    i\nj"
    page = prepare(source, NOWHERE, Problems(), "mkdocs")
    secret, lines = secret_lines(page, NOWHERE, Problems()), page.text.split("\n")
    words = [(line.strip(), page.numbers[n], n in secret) for n, line in enumerate(lines)]
    assert [word for word in words if len(word[0]) == 1] == [
        ("a", 0, False),
        ("c", 5, True),
        ("f", 8, True),
        ("i", 11, True),
        ("j", 12, False),
    ]


@settings(max_examples=200)
@given(st.lists(st.tuples(st.booleans(), st.sampled_from(["", "new\n", "new\nnew\n"])), max_size=8))
def test_lines_that_no_edit_touches_keep_their_numbers(changes):
    page = Numbered.of("".join(f"{n}\n" for n in range(9)), "mkdocs")
    page = page.edited((2 * n, 2 * n + 2 * cut, new) for n, (cut, new) in enumerate(changes))
    lines = zip(page.text.split("\n"), page.numbers, strict=True)
    assert all(int(line) == number for line, number in lines if line.isdigit())
