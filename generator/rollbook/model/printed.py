"""A roll table that a chapter prints."""

from rollbook.model.things import Table, Thing
from rollbook.model.written import is_hosted


class PrintedTable(Table, frozen=True, kw_only=True):
    """The chapter's text keeps its Markdown, with a `Roller` before it."""

    # The key of that chapter.
    chapter: str

    @property
    def anchor(self) -> str:
        """Where it stands on the chapter's page."""
        return f"table-{self.id}"


def is_in_chapter(thing: Thing | None) -> bool:
    """Whether a link to it leads into a chapter's own text."""
    return isinstance(thing, PrintedTable) or is_hosted(thing)
