"""A roll table that a chapter prints."""

from dataclasses import dataclass

from rollbook.model.things import Table


@dataclass(frozen=True, kw_only=True, eq=False)
class PrintedTable(Table):
    """The chapter's text keeps its Markdown, with a `Roller` before it."""

    # The key of that chapter.
    chapter: str

    @property
    def anchor(self) -> str:
        """Where it stands on the chapter's page."""
        return f"table-{self.id}"
