"""What stands above a table: its title, and the sentences that say how it is rolled."""

import re
from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from rollbook.grids.dice import dice_in, found_in, split_title
from rollbook.lang.foreign_dice import from_heading

ROLLS = re.compile(
    r"\b(?:roll(?:s|ed|ing)?|throw|würf\w+|wirf|lance[rz]|jetez?|jogue|tira[rd]?|lanza|rol[ae]r?"
    r"|rzuć|брос\w+)\b",
    re.I,
)
_CAPTION = re.compile(r"^tab(?:le|elle|leau|la|ela)(?: [\d.]*\d)? ?[-–—:.] *(?=\S)", re.I)
_SENTENCE_END = re.compile(r"(?<=[.!?:])\s+(?=[^a-z])|\n")
_REMARK = re.compile(r"\d{4}-\d\d|\d+/\d+/\d+|https?:|^\W*Source:")
_LONGEST_TITLE = 80
# Only the end of a long text is about the table below it.
_LONGEST_LEAD = 1200


class Context(Struct, frozen=True, dict=True):
    # Its caption, or else its heading.
    title: str = ""
    # The headings further out, the nearest first.
    outer: tuple[str, ...] = ()
    # The text between that heading and the table, a paragraph a line.
    lead: str = ""
    is_captioned: bool = False
    # Its title is that of the whole page.
    is_at_top: bool = False
    # What the author has settled: the dice, or that it is rolled and how its columns are.
    roll: str = ""
    is_rolled: bool = False
    each_column: bool | None = None

    def captioned(self, caption: str) -> "Context":
        outer = (self.title, *self.outer) if self.title else self.outer
        title = _CAPTION.sub("", caption.strip("# "))
        return replace(self, title=title, outer=outer, is_captioned=True, is_at_top=False)

    def led(self, text: str) -> "Context":
        return replace(self, lead=f"{self.lead}\n{text}".strip()[-_LONGEST_LEAD:])

    def under(self, titles: Iterable[str]) -> "Context":
        """With the lines that stand directly above a table in a sheet or a text."""
        context, title = self, ""
        for text in titles:
            if title or not is_title(text):
                context = context.led(text)
            else:
                title = text
        return context.captioned(title) if title else context

    @cached_property
    def name(self) -> str:
        """The title, less its dice."""
        name = split_title(self.title)[0] if self.title else ""
        if found := next(iter(found_in(name)), None):
            # `What went wrong? Roll 1d6:` and `Mood (roll 2d6 + Charm)`.
            before = re.fullmatch(
                rf"(.+?)[ (\[]+(?i:{ROLLS.pattern}(?: an?)? )", name[: found.start]
            )
            name = before[1] if before else name
        # A title that is a query or a template is known only to the tool that it was written for.
        name = "" if from_heading(name) or name.startswith(("=", "{{")) else name.strip("#:,. …")
        return name[:1].upper() + name[1:]

    @property
    def last(self) -> "Context":
        """Only the paragraph that stands directly above."""
        return Context(lead=self.lead.rpartition("\n")[2])

    @cached_property
    def sentences(self) -> list[str]:
        return [part for part in _SENTENCE_END.split(self.lead) if part]


def is_title(text: str) -> bool:
    """Tells a name from a remark, and from a sentence on how to roll."""
    if len(text) > _LONGEST_TITLE or _REMARK.search(text):
        return False
    is_sentence = ROLLS.match(text) or (ROLLS.search(text) and text.endswith("."))
    return not (is_sentence and (dice_in(text) or text.endswith((".", ":"))))


def is_caption(text: str) -> bool:
    """`Table 3: Gems`."""
    return bool(_CAPTION.match(text)) and len(text) <= _LONGEST_TITLE
