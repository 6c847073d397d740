"""The words of the interface."""

from collections.abc import Mapping
from pathlib import Path

import yaml

from rollbook.lang.languages import die_of, marks_of, tag_of
from rollbook.problems import Refusal, suggest
from rollbook.translation import built_in, filled

FILE = "words.yml"
# A translation that was made for an earlier release still has these.
_RETIRED = ("offline-newer", "play-replace")


class Words(dict[str, str]):
    def __init__(self, words: Mapping[str, str], language: str = "en") -> None:
        super().__init__(words)
        self.language = language

    def __call__(self, key: str, **parts: object) -> str:
        return filled(self[key], parts, self.language)

    @property
    def writing(self) -> dict[str, str]:
        """`Writing` in `generator/web/site/files.ts`."""
        language = self.language
        return {
            "language": tag_of(language),
            "point": marks_of(language)[0],
            "die": die_of(language),
        }


def load_words(root: Path, language: str = "en") -> Words:
    """The package's words, with those of the project's own file in their place."""
    known = built_in(language)
    try:
        own = (
            yaml.load((root / FILE).read_bytes(), yaml.CBaseLoader)
            if (root / FILE).is_file()
            else {}
        )
    except yaml.YAMLError as error:
        raise Refusal(f"{FILE} cannot be read: {error}") from None
    if not isinstance(own or {}, dict):
        raise Refusal(f"{FILE} must be keys with their words")
    for key, text in (own or {}).items():
        if key in _RETIRED:
            continue
        if key not in known or not isinstance(text, str):
            raise Refusal(f'{FILE}: "{key}" is no key with text; {suggest(key, known, "check it")}')
    return Words({**known, **(own or {})}, language)
