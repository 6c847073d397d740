"""What stands above the place that a Markdown page has been read to."""

import re

from msgspec import Struct, field
from msgspec.structs import replace

from rollbook.grids.context import Context, is_caption, is_title
from rollbook.grids.dice import split_title

_SET_OFF = re.compile(r"(\*{1,3}|_{1,3})[^*_]+\1[:.]?")


class Above(Struct, frozen=True):
    # Each with its level, the outermost first.
    headings: tuple[tuple[int, str], ...] = ()
    context: Context = field(default_factory=Context)

    @property
    def section(self) -> "Above":
        """The headings alone: what was said of one table does not hold for the next."""
        titles = [title for _, title in reversed(self.headings)] or [""]
        is_at_top = [level for level, _ in self.headings] == [1]
        return replace(self, context=Context(titles[0], tuple(titles[1:]), is_at_top=is_at_top))

    def headed(self, level: int, title: str) -> "Above":
        outer = (heading for heading in self.headings if heading[0] < level)
        return Above((*outer, (level, title))).section

    def captioned(self, caption: str) -> "Above":
        return replace(self, context=self._uncaptioned.captioned(caption))

    def led(self, paragraph: str) -> "Above":
        """A caption holds for two paragraphs."""
        context = self._uncaptioned if "\n" in self.context.lead else self.context
        return replace(self, context=context.led(paragraph))

    @property
    def _uncaptioned(self) -> Context:
        return replace(self.section.context, lead=self.context.lead)


def names_a_table(markdown: str, words: str) -> bool:
    """Whether a line is a caption: in bold or italics, `Table: Gems`, or `d6 Gems`."""
    is_set_off = bool(_SET_OFF.fullmatch(markdown)) or starts_with_dice(words)
    return is_caption(words) or (is_set_off and is_title(words))


def starts_with_dice(words: str) -> bool:
    """`d6 Rumours`, but not `d6 damage, 2 charges.`"""
    name, dice = split_title(words) if re.match(r"\w{1,3}[\d%F]", words) else (words, "")
    starts = bool(dice) and name != words and not words.startswith(name)
    return starts and (not words.endswith(".") or words.endswith("...")) and "," not in words
