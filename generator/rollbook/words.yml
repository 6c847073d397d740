# Every word of the interface. To translate or change some, put a words.yml beside mkdocs.yml with
# the same keys. {name} is filled in.

# Pages
books: Books
chapters: Chapters
lists: Lists
tables: Tables
table: Table
procedures: Procedures
procedure: Procedure
credits: Credits
errata: Errata
printed: Printed
used: We use
why: Why
where: Where
name: Name
source: Label
roll: Roll
result: Result
chance: Chance
odds: Odds
when: When
found-on: Found on
found-on-note: The chance of at least one in one roll, through every sub-table.
linked-from: Linked from
variant-of: Variant of
variants: Variants
extends: Extends
extended-by: Extended by
use-in: Use in
otherwise: otherwise
times: "{times} times"
roll-dice: Roll {dice}
look-up: Look up {value}
each-row: Each row has its own chance
gate: Rolled only on {chance}
otherwise-result: Otherwise
plus: With every result
duplicates-reroll: reroll duplicates
duplicates-next: a duplicate takes the next row
deck: rows stay drawn until reset
once: once only
missing: This table is in a book that is not here
ruled: These odds rest on a ruling
estimated: Odds marked ≈ are estimated by rolling.
gm: Game master only
aloud: Read aloud
note: Note
inputs: Inputs
steps: Steps
moved: This page has moved

# Layout

# Rollers

# Search

# Reading
card-loading: Loading…
card-gone: This is not in this edition of the book.
not-loaded: This could not be loaded.
load-again: Try again
open-page: Open page
pin: Pin
pinned: Pinned
unpin-noted: Take it off the screen, and delete its note?

# Screen

# Offline

# Embeds
