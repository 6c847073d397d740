"""The index in four parts, each worked out when it is first wanted. They only read the site."""

from collections import defaultdict
from functools import cached_property
from typing import Any

from rollbook.model.things import Kind
from rollbook.render.search.documents import Document, Group, documents, shown_fields, text_of
from rollbook.render.search.fields import field_values
from rollbook.render.search.namesakes import places
from rollbook.render.search.words import WordIndex
from rollbook.render.site import Site

_PAGES_A_FILE = {"names": 1600, "words": 30, "texts": 12, "fields": 200}


class SearchIndex:
    """Documents are known by their place in one list."""

    def __init__(self, site: Site) -> None:
        self.site = site

    def size(self, part: str) -> int:
        return len(self.site.pages) // _PAGES_A_FILE[part] + 1

    @cached_property
    def _documents(self) -> list[Document]:
        return list(documents(self.site))

    @cached_property
    def _shown(self) -> list[tuple[Document, dict[str, str]]]:
        return [(document, shown_fields(document, self.site)) for document in self._documents]

    @cached_property
    def _places(self) -> dict[int, list[str]]:
        return places(self._documents, self.site)

    @cached_property
    def names(self) -> dict[str, Any]:
        """A chunk of documents for each file: `NameChunk` in `web/search/name-chunks.ts`."""
        count = self.size("names")
        length = len(self._documents) // count + 1
        return {str(n): self._chunk(n * length, length) for n in range(count)}

    def _chunk(self, first: int, length: int) -> dict[str, Any]:
        groups: dict[Group, int] = {}
        rows = []
        for number, document in enumerate(self._documents[first : first + length], first):
            own = document.group
            if place := self._places.get(number):
                own = own._replace(label=" · ".join((own.label, *place)))
            name, group = document.name, groups.setdefault(own, len(groups))
            usual = name.isascii() and document.id == name.lower().replace(" ", "-")
            row = [name, group, 0 if usual else document.id, document.source, *document.aliases]
            rows.append(row[:2] if row[2:] == [0, ""] else row)
        return {"first": first, "groups": list(groups), "rows": rows}

    @cached_property
    def texts(self) -> dict[str, str]:
        return {
            str(number): text_of(document, fields, self.site)
            for number, (document, fields) in enumerate(self._shown)
        }

    @cached_property
    def words(self) -> dict[str, Any]:
        return WordIndex(self.site, self._documents, list(self.texts.values())).by_head()

    @cached_property
    def fields(self) -> dict[str, Any]:
        """The empty key lists the fields: `Field` in `web/search/filters.ts`."""
        by_field = field_values(self._shown, self.site.wording)
        found = {id: list(values.values()) for id, values in by_field.items()}
        owners = defaultdict(list)
        for kind in self.site.project.every(Kind):
            for field in kind.fields:
                for id in (field.id, *(inner.id for inner in field.fields)):
                    owners[id].append(kind.id)
        listed = [
            (
                id,
                sum(v.number is not None or not v.shown for v in values) * 2 > len(values),
                owners[id],
            )
            for id, values in found.items()
        ]
        return {"": listed, **found}
