"""Which documents have each word, and how much it says of them. `web/search/terms.ts` reads it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from rollbook.model.printed import PrintedTable
from rollbook.model.things import Entry, Kind
from rollbook.render.search.documents import Document
from rollbook.render.search.stems import Stems
from rollbook.render.search.vocabulary import glossary_meanings, vocabulary
from rollbook.render.site import Site

# Words are filed by their first letters, so that one file answers a prefix.
_HEAD = 3
# A posting is a document's number times this, plus the word's weight in it.
_LEVELS = 32
# BM25's k1 and b: how soon repeating a word stops counting, and how much length counts against it.
_SATURATION, _LENGTH = 1.2, 0.5
# How many times a word counts in a name, and in the title of a section's chapter.
_IN_NAME, _IN_CHAPTER = 4, 0.7
# How likely each is to hold a rule, beside a chapter's own words.
_NOT_PROSE, _NOT_RULES, _ASIDE = 0.85, 0.85, 0.55


class WordIndex:
    def __init__(self, site: Site, documents: Sequence[Document], texts: Sequence[str]) -> None:
        language = site.settings.language.replace("_", "-").partition("-")[0].lower()
        self._documents, self._texts = documents, texts
        self._stems, self._vocabulary = Stems(language), vocabulary(language)
        self._rules = set(self._stems.of(self._vocabulary.rules))
        self._asides = set(self._stems.of(self._vocabulary.asides))
        self._glossaries = {kind.key for kind in site.project.every(Kind) if kind.glossary}

    def by_head(self) -> dict[str, Any]:
        """Each stem with its forms and postings. The empty key has the vocabulary."""
        postings = self._postings()
        heads: dict[str, Any] = defaultdict(list)
        heads[""] = {"weightless": self._weightless(), "meanings": self._meanings(postings)}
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
            length = 1 - _LENGTH + _LENGTH * len(text) / usual
            counts: dict[str, float] = dict(Counter(stems(text)))
            chapter = document.group.label if document.group.type == "heading" else ""
            names = " ".join([document.name, *document.aliases])
            for title, times in ((names, _IN_NAME), (chapter, _IN_CHAPTER)):
                for stem in dict.fromkeys(stems(title)):
                    counts[stem] = counts.get(stem, 0) + times * length
            top, half = self._standing(document) * (_LEVELS - 1), _SATURATION * length
            # Shared, so that the postings of a large book hold few distinct objects.
            by_count = {
                count: number * _LEVELS + 1 + int(top * count / (count + half))
                for count in set(counts.values())
            }
            for stem, count in counts.items():
                postings[stem].append(by_count[count])
        return postings

    def _standing(self, document: Document) -> float:
        """Rules come before entries, and both before adventures and the like."""
        page = document.page
        titles = " ".join(each.title for each in (*page.trail[1:], page) if each.is_text)
        shelf = set(self._stems.of(f"{titles} {page.path.rpartition('/')[0]}"))
        # A printed table's words are found in its section too, which has the rule around them.
        repeated = isinstance(page.thing, PrintedTable)
        if repeated or (page.thing and page.thing.gm) or shelf & self._asides:
            return _ASIDE * (_NOT_PROSE if document.group.prefix else 1)
        if document.group.prefix:
            return _NOT_PROSE
        return 1 if shelf & self._rules else _NOT_RULES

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
