"""The shortcuts around markdown-it give what markdown-it gives without them."""

from random import Random

import pytest
from markdown_it import MarkdownIt

from rollbook.lang import markdown
from rollbook.lang.commonmark import parser as chapters
from rollbook.lang.commonmark.rules import plain_text, tables
from rollbook.lang.simple_lines import simple_html

WORDS = ["*", "**", "_", "__", " ", " ", " ", "a", "é", "1", "\ue0001\ue001", *"\n.(:'\">+—\xa0"]
WORDS += [" **a** ", "*b c*", "_d_", "__e.__"]
BLOCKS = ["\n", "\n", "\n\n", "  ", "    ", "\t", "- ", "1. ", "> ", "# ", "---", "```", ": "]
BLOCKS += ["| a | *b* |\n", "|-|:-:|\n", "|", "!!! note", "::: tip", "[!tip]", "{: #i}", " ^b"]
BLOCKS += ["<p id=p>", "[x]: /y", "[x]", "[^1]", "[^1]: ", "www.a.org", "a@b.org", "==", "~~", "$"]


def sources(pieces, count, longest):
    random = Random(1)
    return ["".join(random.choices(pieces, k=random.randint(1, longest))) for _ in range(count)]


@pytest.mark.parametrize(
    ("source", "html"),
    [
        ("**Name**: a (_b_) > c", "<strong>Name</strong>: a (<em>b</em>) &gt; c"),
        ("**Name:** it's", "<strong>Name:</strong> it's"),
        ("snake_case_word", None),
        ("***both***", None),
        ("2 * 3 * 4", None),
    ],
)
def test_only_plain_emphasis_is_simple(source, html):
    assert simple_html(source) == html


def test_a_simple_line_reads_as_it_does_to_the_parser():
    plain = MarkdownIt("commonmark")
    simple = {s: html for s in sources(WORDS, 20_000, 7) if (html := simple_html(s))}
    assert sum("</" in html for html in simple.values()) > 1000
    assert simple == {source: plain.renderInline(source) for source in simple}


def test_simple_words_keep_their_emphasis(monkeypatch):
    texts = [(source,) for source in sources(WORDS, 3000, 5)]
    quick = [list(markdown.emphasised(text)) for text in texts]
    monkeypatch.setattr(markdown, "simple_parts", lambda source: None)
    assert quick == [list(markdown.emphasised(text)) for text in texts]


def test_a_chapter_is_the_same_without_shortcuts(monkeypatch):
    pages = [s.replace("\ue000", "") for s in sources(WORDS + BLOCKS * 2, 2000, 25)]
    quick = [chapters.render(page, str, None) for page in pages]
    anchors = [chapters.anchors_in(page, str) for page in pages]
    rules = tuple(rule for rule in chapters.RULES if rule is not plain_text.rule)
    monkeypatch.setattr(chapters, "RULES", rules)
    monkeypatch.setattr(chapters, "by_first_character", lambda parser: parser)
    monkeypatch.setattr(tables, "simple_html", lambda source: None)
    slow = chapters._parser.__wrapped__()
    monkeypatch.setattr(chapters, "_parser", lambda: slow)
    assert quick == [chapters.render(page, str, None) for page in pages]
    assert anchors == [chapters.anchors_in(page, str) for page in pages]
