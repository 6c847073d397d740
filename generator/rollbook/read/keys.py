"""The keys of the format: their shape and purpose, for the reader and for editors."""

from typing import Literal, NamedTuple


class Key(NamedTuple):
    shape: Literal["text", "flag", "whole", "list", "mapping", "any"]
    help: str


_ERRATA = Key("list", "Where it departs from the print")
_GM = Key("flag", "Keeps it out of the player edition")
_NOTES = Key("list", "Footnotes")
_SOURCE = Key("text", "Its label in print")
_INPUTS = Key("mapping", "What the reader gives")

BOOK = {
    "title": Key("text", "The book's name"),
    "summary": Key("text", "One line for the list of books"),
    "cover": Key("text", "An image file, relative to this file"),
    "text": Key("text", "The top of the book's home page"),
    "credits": Key("text", "Author, publisher and terms"),
    "kinds": Key("mapping", "The sorts of entry that the book has"),
    "chapters": Key("list", "The order of the book's pages in content/"),
    "markdown": Key("text", "How its chapters are read: python-markdown or commonmark"),
    "front-matter": Key("mapping", "What its pages have unless their front matter says otherwise"),
    "screen": Key("list", "What the ready-made game master's screen shows"),
    "extends": Key("text", "The id of a book whose kinds and names this one uses"),
    "language": Key("text", "How its data writes numbers and yes/no, such as de for 1.000 and ja"),
    "notation": Key("mapping", "How the book writes a roll, and the dice that it means"),
    "errata": _ERRATA,
    "gm": _GM,
    "format": Key("whole", "The version of the data format"),
}
KIND = {
    "name": Key("text", "What one entry is called"),
    "plural": Key("text", "What several are called"),
    "text": Key("text", "The top of the list page"),
    "fields": Key("mapping", "Field ids and their types"),
    "like": Key("text", "An earlier kind whose fields it has"),
    "columns": Key("list", "The fields on the list page"),
    "layout": Key("list", "The groups of fields in its stat block, from the top"),
    "source": _SOURCE,
    "notes": _NOTES,
    "errata": _ERRATA,
    "glossary": Key("flag", "These entries explain themselves wherever they are named"),
    "from": Key("list", "The folders or pages in which its entries are written, or statblocks"),
    "headings": Key("whole", "The level of the headings that are entries: 2 for ##"),
    "flags": Key("flag", "These entries are a story's flags, which readers tick"),
    "start": Key("text", "The first entry of a story"),
    "gm": _GM,
}
GROUP = {
    "title": Key("text", "The heading over it"),
    "fields": Key("list", "The ids of its fields, in order"),
    "as": Key("text", "subtitle, row, tiles, lines, paragraphs or table"),
}
FIELD = {
    "type": Key("any", "text, number, dice, yes/no, tags, link, changes, list, group, or choices"),
    "label": Key("text", "What readers see"),
    "unit": Key("text", "Shown after a number"),
    "fields": Key("mapping", "The fields of a group"),
    "is": Key("text", "The formula that works it out from the other fields"),
    "gm": _GM,
}
ERRATUM = {
    "printed": Key("text", "What the print says"),
    "used": Key("text", "What the data says"),
    "why": Key("text", "The reason"),
    "odds": Key("flag", "The ruling changes a table's odds"),
}
THING = {
    "name": Key("text", "Its name"),
    "id": Key("text", "Its id, if not the name in lower case with hyphens"),
    "source": _SOURCE,
    "aliases": Key("list", "Other names that links and search accept"),
    "formerly": Key("list", "Earlier ids, whose addresses keep working"),
    "text": Key("text", "Its description"),
    "notes": _NOTES,
    "errata": _ERRATA,
    "gm": _GM,
}
ENTRY = THING | {
    "variant-of": Key("text", "An entry whose fields it has unless it gives its own"),
    "also": Key("list", "Further kinds that it belongs to"),
    "picture": Key("text", "An image file, relative to this file"),
    "effects": Key("list", "Steps that change a character sheet"),
}
TABLE = THING | {
    "roll": Key("text", "The dice"),
    "lookup": Key("text", "The value that picks the row"),
    "rows": Key("any", "Ranges with results, a list of results, or `every <kind>`"),
    "columns": Key("list", "The labels of a row's cells"),
    "inputs": _INPUTS,
    "ranges-by": Key("text", "The input that picks a column of ranges"),
    "ranges-for": Key("list", "The choice that each column of ranges is for"),
    "column-by": Key("text", "The value that picks the result column"),
    "separate-columns": Key("flag", "Each column is rolled on its own"),
    "times": Key("text", "How often it is rolled"),
    "duplicates": Key("text", "What a repeated row does: allow, reroll or next"),
    "deck": Key("flag", "Rows stay drawn until reset"),
    "chance": Key("text", "The chance that it is rolled at all"),
    "otherwise": Key("text", "The result if that chance fails"),
    "plus": Key("text", "Added to every result"),
    "missing": Key("text", "Where to find a table that is not here"),
    "extends": Key("text", "A table that this one takes over from"),
}
ROW = {
    "weight": Key("text", "How likely it is beside the other rows"),
    "chance": Key("text", "Its own, independent chance"),
    "once": Key("flag", "It stays drawn until reset"),
}
PROCEDURE = THING | {
    "inputs": _INPUTS,
    "steps": Key("list", "What happens, in order"),
    "sheet": Key("mapping", "What is worked out again after each change, and the lists"),
    "card": Key("mapping", "Labels and their text"),
    "success": Key("text", "The yes/no step whose chance is shown"),
    "counters": Key("list", "Number steps that get minus and plus buttons"),
    "turn": Key("text", "The roll for its place in the combat view"),
    "down": Key("text", "The condition under which its card is out of the fight"),
    "combat": Key("text", "What the combat view offers it as: action or group"),
}
SHEET_VALUE = {
    "is": Key("text", "The formula that works it out"),
    "label": Key("text", "What readers see"),
    "min": Key("text", "The least that it can be"),
    "max": Key("text", "The most that it can be"),
    "list": Key("text", "The entries that can be added to it: every <kind>"),
    "one": Key("text", "The entries that it is one of: every <kind>"),
    "equip": Key("flag", "An item counts only while it is ticked as in use"),
}
QUESTION = {
    "type": Key("any", "number, text, yes/no, choices, one of <list> or swap two of <steps>"),
    "label": Key("text", "What readers are asked"),
    "default": Key("text", "The answer where none is given"),
    "min": Key("text", "The least number"),
    "max": Key("text", "The greatest number"),
}
INPUT = {
    "type": Key(
        "any", "number, text, yes/no, flag, list, choices, every <kind> or saved <procedure>"
    ),
    "label": Key("text", "What readers see"),
    "default": Key("text", "A value or an expression"),
    "min": Key("whole", "The least number"),
    "max": Key("whole", "The greatest number"),
    "optional": Key("flag", "It may be left without a value"),
    "keep": Key("flag", "Remembered, and shared within the book"),
    "buttons": Key("flag", "One button a choice"),
    "rare": Key("flag", "Folded away under Options"),
}
