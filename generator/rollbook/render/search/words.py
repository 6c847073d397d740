"""Which documents have each word, and how much it says of them. `web/search/terms.ts` reads it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from rollbook.lang.languages import base_of
from rollbook.model.things import Entry, Kind
from rollbook.render.search.documents import Document
from rollbook.render.search.standing import Shelves
from rollbook.render.search.stems import Stems
from rollbook.render.search.vocabulary import glossary_meanings, vocabulary
from rollbook.render.site import Site

# Words are filed by their first letters, so that one file answers a prefix.
_HEAD = 3
# A posting is a document's number times this, plus the word's weight in it.
_LEVELS = 32
# BM25's k1 and b: how soon repeating a word stops counting, and how much length counts against it.
_SATURATION, _LENGTH = 1.0, 0.4
# How many times a word counts in a name, in a title above it, and where it is stressed.
_IN_NAME, _ABOVE, _STRESSED = 4.0, 1.0, 1.5


class WordIndex:
    def __init__(self, site: Site, documents: Sequence[Document], texts: Sequence[str]) -> None:
        language = base_of(site.settings.language)
        self._documents, self._texts = documents, texts
        self._stems, self._vocabulary = Stems(language), vocabulary(language)
        self._shelves = Shelves(site.pages.values(), self._vocabulary)
        self._glossaries = {kind.key for kind in site.project.every(Kind) if kind.glossary}

    def by_head(self) -> dict[str, Any]:
        """Each stem with its forms and postings. The empty key has the vocabulary."""
        postings = self._postings()
        heads: dict[str, Any] = defaultdict(list)
        heads[""] = {
            "weightless": self._weightless(),
            "light": self._vocabulary.light,
            "meanings": self._meanings(postings),
        }
        for stem, forms in self._stems.forms.items():
            family = (stem, sorted(forms), postings.get(stem, ()))
            for head in sorted({word[:_HEAD] for word in (stem, *forms)}):
                heads[head].append(family)
        return heads

    def _postings(self) -> dict[str, list[int]]:
        """BM25F, but for a word's rarity, which the length of its list gives."""
        postings, stems = defaultdict(list), self._stems.of
        usual = sum(map(len, self._texts)) / len(self._texts) or 1
        for number, (document, text) in enumerate(zip(self._documents, self._texts, strict=True)):
            half = _SATURATION * (1 - _LENGTH + _LENGTH * len(text) / usual)
            standing, counts = self._shelves.standing(document), Counter(stems(text))
            first, top = number * _LEVELS + 1, _LEVELS - 1
            for stem, (times, is_name) in self._titled(document).items():
                count = times + counts.pop(stem, 0) * _SATURATION / half
                worth = standing.name if is_name else standing.text
                postings[stem].append(first + int(top * worth * count / (count + _SATURATION)))
            # Shared, so that the postings of a large book hold few distinct objects.
            by_count = {
                count: first + int(top * standing.text * count / (count + half))
                for count in set(counts.values())
            }
            for stem, count in counts.items():
                postings[stem].append(by_count[count])
        return postings

    def _titled(self, document: Document) -> dict[str, tuple[float, bool]]:
        """How many times each word of its titles counts, and whether it is of its own name."""
        section, found = document.section, dict[str, tuple[float, bool]]()
        titles = [(" ".join([document.name, *document.aliases]), _IN_NAME)]
        if section:
            chapter = document.group.label if document.group.type == "heading" else ""
            titles += [(" ".join((chapter, *section.above)), _ABOVE), (section.stressed, _STRESSED)]
        for place, (title, times) in enumerate(titles):
            for stem in dict.fromkeys(self._stems.of(title)):
                before, is_name = found.get(stem, (0, not place))
                found[stem] = before + times, is_name
        return found

    def _weightless(self) -> list[str]:
        """An entry's name always counts, even if it is Will or Might."""
        named = (document for document in self._documents if document.group.type == "entry")
        names = {name.lower() for each in named for name in (each.name, *each.aliases)}
        return [word for word in self._vocabulary.weightless if word not in names]

    def _meanings(self, postings: dict[str, list[int]]) -> list[list[list[list[str]]]]:
        """As phrases of stems. What no document says cannot be meant."""

        def phrases(texts: list[str]) -> list[list[str]]:
            found = (tuple(self._stems.of(text.replace("-", " "))) for text in texts)
            return [list(phrase) for phrase in dict.fromkeys(found) if phrase]

        things = (document.page.thing for document in self._documents)
        terms = (t for t in things if isinstance(t, Entry) and t.kinds[0] in self._glossaries)
        found = []
        for meaning in (*self._vocabulary.meanings, *glossary_meanings(terms)):
            said = [each for each in phrases(meaning.meant) if all(s in postings for s in each)]
            if said:
                found.append([phrases(meaning.typed), said])
        return found
