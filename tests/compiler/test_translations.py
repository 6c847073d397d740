"""The words of the interface in each language."""

import re

import pytest
import yaml
from support import ROOT

from rollbook.render.words import load_words

PACKAGE = ROOT / "generator/rollbook"
ENGLISH = yaml.load((PACKAGE / "words.yml").read_bytes(), yaml.CBaseLoader)


def gaps(text):
    return set(re.findall(r"\{(\w+)[|}]", text))


@pytest.mark.parametrize("language", ["fr", "de", "es", "pt"])
def test_a_translation_has_every_key_with_the_same_gaps(language):
    file = PACKAGE / f"translations/{language}.yml"
    words = yaml.load(file.read_bytes(), yaml.CBaseLoader)
    assert words.keys() == ENGLISH.keys()
    assert [key for key, text in words.items() if gaps(text) != gaps(ENGLISH[key])] == []


def test_every_refusal_of_the_engine_has_words():
    engine = "".join(p.read_text("utf-8") for p in (ROOT / "generator/web/engine").glob("*.ts"))
    reasons = set(re.findall(r"\b(?:refuse|wants)\(\s*[\"`]([^\"`]+)", engine))
    assert {f"refused-{why}" for why in reasons} == {k for k in ENGLISH if k.startswith("refused-")}


@pytest.mark.parametrize(
    ("language", "word"),
    [
        ("pt-BR", "Livros"),
        ("de_CH", "Bücher"),
        ("FR", "Livres"),
        ("ru", "Books"),
        ("custom", "Books"),
    ],
)
def test_a_language_falls_back_to_its_base_and_then_to_english(tmp_path, language, word):
    assert load_words(tmp_path, language)("books") == word


def test_the_projects_own_words_win(tmp_path):
    (tmp_path / "words.yml").write_text("books: Grimoires\n", "utf-8")
    words = load_words(tmp_path, "fr")
    assert (words("books"), words("chapters")) == ("Grimoires", "Chapitres")


@pytest.mark.parametrize(
    ("language", "counts", "forms"),
    [
        ("en", (0, 1, 2, "d4"), "cacc"),
        ("fr", (0, 1, 2), "aac"),
        ("de", (0, 1, 21), "cac"),
        ("ru", (1, 2, 5, 11, 21, 22), "abccab"),
    ],
)
def test_plurals_follow_the_language(tmp_path, language, counts, forms):
    (tmp_path / "words.yml").write_text('times: "{times|a|b|c}"\n', "utf-8")
    words = load_words(tmp_path, language)
    assert "".join(words("times", times=count) for count in counts) == forms
