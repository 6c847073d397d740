"""What an author says of a table in a comment above it: `<!-- name: Gems; roll: 2d6 -->`."""

import re

from msgspec import Struct
from msgspec.structs import replace

from rollbook.grids.context import Context
from rollbook.grids.table import Fault, quoted
from rollbook.lang.foreign_dice import from_heading
from rollbook.lang.names import slug

COMMENT = re.compile(r"<!--\s*((?:roll|name|id|columns)\s*:.*?)\s*-->", re.I)
_YES, _NO = ("yes", "true", "on"), ("no", "false", "off", "none")
_HINT = "write roll: no, roll: yes, roll: 2d6, name: …, id: …, columns: each or columns: together"


class Settings(Struct, frozen=True):
    name: str = ""
    id: str = ""
    # The dice, "yes" or "no".
    roll: str = ""
    each_column: bool | None = None

    def applied(self, context: Context) -> Context:
        dice = "" if self.roll in ("yes", "no") else self.roll
        return replace(context, roll=dice, is_rolled=bool(self.roll), each_column=self.each_column)


def read_settings(comment: str, place: str) -> Settings:
    settings = Settings()
    for part in filter(str.strip, comment.split(";")):
        key, _, value = (" ".join(words.split()) for words in part.partition(":"))
        match key.lower(), value.lower():
            case "name", _ if value:
                settings = replace(settings, name=value)
            case "id", _ if slug(value):
                settings = replace(settings, id=slug(value))
            case "roll", word if word in _YES + _NO:
                settings = replace(settings, roll="yes" if word in _YES else "no")
            case "roll", _ if from_heading(value):
                settings = replace(settings, roll=from_heading(value))
            case "columns", "each" | "together" as word:
                settings = replace(settings, each_column=word == "each")
            case _:
                raise Fault(place, f"{quoted(part)} is no setting of a table", _HINT)
    return settings
