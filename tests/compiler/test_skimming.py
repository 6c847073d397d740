"""Skipping ahead finds all that trying every place finds."""

from random import Random

import pytest

from rollbook.lang import prose_signs, scanner

PARTS = [
    *"\n\n\n  \t\\`~<>#![]{}|:-*+_&()1hpх",
    "```",
    "::: gm",
    "http://a",
    "[a]: b",
    "1. ",
    "plus",
]
PARTS += ["&times;", "2 ", " 3", "d6", "**", "times", "minus", "<b>", "[[a]]"]


@pytest.mark.parametrize("skimming", [scanner._TOKENS, prose_signs._DISGUISES])
def test_random_text(skimming):
    random, matches = Random(1), 0
    for _ in range(3000):
        text = "".join(random.choices(PARTS, k=20))
        expected = [found.span() for found in skimming.pattern.finditer(text)]
        assert [found.span() for found in skimming.finditer(text)] == expected, text
        matches += len(expected)
    assert matches > 500
