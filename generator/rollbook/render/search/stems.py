"""Which words are forms of one another, by the Snowball stemmer of the site's language."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from Stemmer import Stemmer

from rollbook.render.search.tokens import as_typed, folded, pairs, runs, spellings


class Stems(dict[str, list[str]]):
    """The stems in each run of letters, worked out once. It notes the forms that it meets."""

    def __init__(self, language: str) -> None:
        self.forms: dict[str, set[str]] = defaultdict(set)
        try:
            self._stem = Stemmer(language, 0).stemWord
        except KeyError:
            # Snowball has none for this language.
            self._stem = str

    def of(self, text: str) -> Iterator[str]:
        return chain.from_iterable(map(self.__getitem__, runs(text)))

    def __missing__(self, run: str) -> list[str]:
        words = spellings(run) + pairs(run)
        if "-" in run.strip("-"):
            words += spellings(run.replace("-", ""))
        self[run] = []
        for word in words:
            if stem := folded(self._stem(word) or word):
                self.forms[stem] |= as_typed(word)
                self[run].append(stem)
        return self[run]
