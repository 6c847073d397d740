"""The words of the interface, and how its language writes numbers and dice."""

import re
from collections.abc import Mapping
from pathlib import Path

from rollbook.lang.languages import letters_of, marks_of, percent_of, tag_of
from rollbook.lang.numerals import localised
from rollbook.translation import filled, words_of

_DIE = re.compile(r"(?<![^\W\dx])d(?=[\d%F\[(])")


class Words(dict[str, str]):
    def __init__(self, words: Mapping[str, str], language: str = "en") -> None:
        super().__init__(words)
        self.language, self.tag = language, tag_of(language)

    def __call__(self, key: str, **parts: object) -> str:
        return filled(self[key], parts, self.language)

    def dice(self, source: str) -> str:
        """`2d6` as `2W6`."""
        return _DIE.sub(lambda _: self["roll-die"], source)

    def figures(self, plain: str) -> str:
        """`d6×1.5` as `W6×1,5`."""
        return self.dice(localised(plain, self.language))

    @property
    def writing(self) -> dict[str, str]:
        """`Writing` in `generator/web/site/files.ts`."""
        return {
            "language": self.tag,
            "point": marks_of(self.language)[0],
            "percent": percent_of(self.language),
            "letters": letters_of(self.language) + self["roll-die"].lower(),
        }


def load_words(root: Path, language: str = "en") -> Words:
    return Words(words_of(root, language), language)
