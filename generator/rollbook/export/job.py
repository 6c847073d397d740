"""What every format is given, and what it gives back."""

import json
from collections import defaultdict
from collections.abc import Iterator

from rollbook.compiler import Compiled
from rollbook.export.flat import Secret
from rollbook.lang.markup import Piece, Text, escape, is_secret_passage, rewritten
from rollbook.lang.names import plural
from rollbook.model.project import Edition
from rollbook.model.things import Thing
from rollbook.render.site import Site
from rollbook.render.site_map import Settings

# By path inside the export's folder.
Files = dict[str, str | bytes]


class Job:
    """One edition of a project, and a list of what the target has no way to say."""

    def __init__(self, compiled: Compiled, edition: Edition) -> None:
        self.compiled, own = compiled, compiled.settings
        self.facts, self.left_out = compiled.edition(edition)
        self.project = self.facts.project
        settings = Settings(
            own.root, edition, own.name, own.url, own.directory_urls, language=own.language
        )
        self.site = Site(self.facts, settings)
        self._losses: dict[str, dict[str, None]] = defaultdict(dict)

    def marked(self, text: Text) -> str:
        """Its plain words. A secret passage keeps its mark, so that no import publishes it."""

        def mark(piece: Piece) -> Text:
            if not is_secret_passage(piece):
                return (piece,)
            return (escape(Secret(self.site.wording.plain(piece.body)).marked),)

        return self.site.wording.plain(rewritten(text, mark))

    def lose(self, what: str, thing: Thing) -> None:
        self._losses[what][self.project.short_id(thing)] = None

    def lose_all(self, *sorts: type[Thing]) -> None:
        """For sorts of thing that the target has no place for."""
        for sort in sorts:
            if count := len(self.project.every(sort)):
                self._losses[plural(sort.__name__.lower())][f"all {count}"] = None

    def losses(self) -> Iterator[str]:
        return (f"{what}: {', '.join(ids)}" for what, ids in self._losses.items())


def json_file(document: object) -> str:
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"
