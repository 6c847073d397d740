# Every word of the interface. To translate or change some, put a words.yml beside mkdocs.yml with
# the same keys. {name} is filled in, and {count|card|cards} takes the form that suits {count}.
# A new key also goes into each file of translations/.

# Pages
books: Books
chapters: Chapters
lists: Lists
in-this-part: In this part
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
on-chance: "{chance} chance"
on-condition: if {test}
times: "{times} times"
with-once: once
with-roll: on {value}
with-modifier: modifier {value}
with-duplicates: "duplicates: {value}"
with-column: "{value} only"
with-input: "{name}: {value}"
roll-dice: Roll {dice}
look-up: Look up {value}
each-row: Each row has its own chance
even-odds: Each row has a chance of {chance}.
gate: Rolled only on {chance}
otherwise-result: Otherwise
plus: With every result
duplicates-reroll: reroll duplicates
duplicates-next: a duplicate takes the next row
each-member: once for each of the party
separate-columns: once for each column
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
moved-to: Go on to this page's new address
# For what a table in a chapter leaves unnamed.
label-column: Column
label-choice: Choice
label-season: Season
label-modifier: Modifier

# The typeset book
pdf-contents: Contents
pdf-introduction: Introduction
pdf-index: Index
pdf-page: p. {page}
pdf-gm-edition: Game master's edition

# Steps in words
step-set: Change {name} to {value}.
step-add: Add {value} to {name}.
step-take: Take {value} from {name}.
step-say: "Note: {text}"
step-stop: "Stop here: {text}"
step-if: "If {test}:"
step-else-if: "Otherwise, if {test}:"
step-else: "Otherwise:"
step-repeat: "Do this {times} {times|time|times}:"
step-until: "Do this until {test}:"
step-until-most: "Do this until {test}, at most {times} times:"
step-for-each: "For each {name} in {items}:"
step-apply: Apply the effects of {entries}.
step-impose: "Give {name} the condition {entries}. Rounds: {rounds}."
step-every-row: "And for all of these:"
step-ask: "Decide: {text}"
step-choose: "Decide: {text} ({among})"
step-swap: You may swap two of {among}.
step-sheet: "Work these out, and again after each change:"
step-as-it-is: as it stands
step-least: ", at least {value}"
step-most: ", at most {value}"
# Parts of a formula. {a}, {b} and {c} are the values that it works on.
phrase-words: "“{a}”"
phrase-nothing: none
phrase-it: it
phrase-its: its {b}
phrase-own: "{a}’s {b}"
phrase-part: "{b} from {a}"
phrase-named: value for {a}
phrase-values: the values for {a}
phrase-roll: a roll on {a}
phrase-lookup: "{a}"
phrase-result: the result of {a}
phrase-dice: "{a} {a|roll|rolls} of {b}"
phrase-dice-with: "{a} dice with {b} sides"
phrase-if: "{b} if {a}, or else {c}"
phrase-and: "{a} and {b}"
phrase-or: "{a} or {b}"
phrase-not: not {a}
phrase-is: "{a} is {b}"
phrase-is-not: "{a} is not {b}"
phrase-less: "{a} is less than {b}"
phrase-at-most: "{a} is at most {b}"
phrase-more: "{a} is more than {b}"
phrase-at-least: "{a} is at least {b}"
phrase-among: "{a} is among {b}"
phrase-not-among: "{a} is not among {b}"
phrase-known: "{a} is given"
phrase-not-known: "{a} is not given"
phrase-in: a chance of {a} in {b} comes up
phrase-percent: a chance of {a}% comes up
phrase-min: the lowest of {a}
phrase-max: the highest of {a}
phrase-sum: the sum of {a}
phrase-floor: "{a}, rounded down"
phrase-ceil: "{a}, rounded up"
phrase-round: "{a}, rounded"
phrase-abs: "{a} without its sign"
phrase-signed: "{a} with its sign"
phrase-count: the number of {a}
phrase-count-true: how many of {a}
phrase-item: item {b} of {a}
phrase-faces: the faces of {a}
phrase-highest: the most that {a} can give
phrase-average: the average of {a}
phrase-pick: a random pick from {a}
phrase-pick-several: "{b} different random picks from {a}"
phrase-first: the first of {a}
phrase-first-several: the first {b} of {a}
phrase-distinct: "{a} without repeats"
phrase-numbers: the numbers from 1 to {a}
phrase-every: every {a}
phrase-where: "{a} where {b}"
phrase-sorted: "{a}, from the lowest by {b}"
phrase-descending: "{a}, from the highest by {b}"
phrase-for-each: "{b}, for each {name} in {a}"

# Layout
skip: Skip to the content
menu: Menu
full-size: The picture at full size
edit-page: Edit this page
outside-links: Elsewhere
close-menu: Close the menu
open-search: Search
open-screen: Screen
open-saved: Saved
home: Home
breadcrumbs: You are here
contents: On this page
more-pages: More
all-pages: All {count}
turn: Previous and next
previous-page: Previous
next-page: Next
gm-edition: Game master's edition
colours-system: "Colours: as the device"
colours-light: "Colours: light"
colours-dark: "Colours: dark"
languages: Language
not-found: Page not found
not-found-help: Nothing is at this address. Search for it, or start from a book.

# Rollers
# The letter that dice are shown with.
roll-die: d
roll-again: Roll again
roll-look-up: Look up
roll-options: Options
roll-modifier: Modifier
roll-times: Times
roll-total: Total of real dice
roll-faces: Faces of real dice
roll-faces-wrong: Type the faces as whole numbers, such as 4 6 1
roll-unused: "Not needed: {faces}"
roll-row: Pick a row
roll-yes: "Yes"
roll-no: "No"
roll-how: How it came about
roll-copy: Copy
roll-link: Copy link
roll-copied: Copied
roll-close: Close
roll-nothing: Nothing
roll-impossible: These dice cannot be rolled.
roll-empty: "Empty: every row is drawn"
roll-party-size: Or how many
roll-short: "No row is left in {name}."
roll-past-end: past the end, so the end row
roll-duplicate: a duplicate, rolled again
roll-next-row: a duplicate, so the next row
roll-missing: not in this book
roll-chosen: chosen
roll-in: "{ways} in {of}"
roll-drawn: "{name}: {count} drawn"
roll-reset: Reset
roll-clear: "Clear {name}"
roll-gone: This roller is no longer in the book.
roll-offline: This could not be loaded. Check the connection.
roll-retry: Try again
roll-shared: A shared result. Your own decks and trackers are untouched.
roll-changed: The data has changed since this link was made, so its result cannot be shown.
roll-bad-link: This link is damaged, or was made by a later version.
roll-chart: "From {least} to {most}, average {mean}"
roll-unsaved: This browser's storage is full or blocked. Your results last until you leave this page, so export them.
play-success: Chance of success
play-undo: Undo
play-save: Save
play-saved: Saved
play-edit: Edit
play-done: Done
play-cancel: Cancel
play-send: Send by link
play-print: Print
play-delete: Delete
play-deleted: Deleted {name}.
play-lock: Lock {name}
play-choose: Choose {name}
play-or-choose: Choose…
play-rest: Roll the rest
play-less: "{name}: less"
play-more: "{name}: more"
play-fresh: Roll a new one
play-received: This card was sent to you. Save it to keep it.
play-older: The data has changed since this card was made. It is shown as it was sent.
play-party: In the party
play-nobody: Nobody is saved yet.
play-no-party: Nobody is saved yet, so one will be rolled.
play-needs-card: needs a saved card
play-undone: Undone
play-changed-since: "This was changed again after the result. Taking the result back would give:"
play-undo-anyway: Take it back
play-leave-it: Leave it
play-go-on: Go on
play-assuming: "Assuming: {answers}"
play-question-gone: The data has changed since this was asked. Please roll again.
play-steps: "Steps: see, lock or choose"
play-no-steps: The data has changed since this card was made, so its steps cannot be shown.
play-to-combat: Open the combat view
play-keep-group: Keep the group of {name} too
play-replace-card: You have {name} already, and yours differs from this one. Replace yours with this one?
play-fighting: In combat
play-combat: Combat
play-no-combat: Nobody is in combat. Save a card that has counters, or roll a group of them.
play-turns: Roll turn order
play-turn: "{name}: turn"
play-next: Next turn
play-leave: "{name}: leave combat"
fight-round: "Round {round}: {name}"
fight-action: Action
fight-act: Act now
fight-down: Down
fight-lasts: "{label} (rounds: {rounds})"
fight-ran-out: "{name}: {label} is over."
fight-add: "Add to the fight: {name}"
fight-last: "Last result: {name}"
fight-end: End the fight
fight-ended: The fight is over. Groups that were not saved are gone.
play-cards: Cards
play-no-cards: Nothing is saved yet. Run a procedure and tap Save.
sheet-term-stored: rolled
sheet-term-rule: base
sheet-term-changed: changed
sheet-term-adjusted: adjusted
sheet-term-limit: limit
sheet-term-fixed: fixed
sheet-clear: Remove {name}
sheet-amount: Number
sheet-why: Why
sheet-rounds: Rounds
sheet-adjust: Adjust by it
sheet-fix: Fix the total
sheet-no-number: Type a number, such as 12 or -3.
sheet-fixed: "{name} fixed at {total}"
sheet-lasting: "{what} (rounds left: {rounds})"
sheet-in-use: "{name}: in use"
sheet-add: Add to {name}…
sheet-change: Change {name}…
sheet-own: "{name}: your own item"
sheet-own-hint: or your own
sheet-put: Add
sheet-take: Change
sheet-gone: No longer in the book. The sheet's copy counts.
sheet-counted: Already in this card's numbers, and stays there if removed.
sheet-news: The book has changed, and this sheet with it.
sheet-seen: OK
play-export: Export
play-import: Import
play-imported: "Cards added: {count}."
play-bad-file: This is not a file that Export wrote, or it is damaged, or it was made by a later version. Nothing was changed.
play-no-script: Saved cards are kept in this browser, and need JavaScript.

# Backup
backup: Backup
backup-about: One file holds your cards, trackers, decks, fight, stories, screen and log. Import it to go on in another browser.
backup-needed: Some of your play is in no backup, and browsers can clear what they keep.
backup-now: Back up now
import-done: Imported {name}.
import-others: "Other things added: {count}."
import-updated: "Brought up to date: {names}."
import-kept: "These are older or different in what you imported, so yours were kept:"
import-take: Use the imported one
import-take-all: Use all the imported ones
import-gm: This file is from the game master's edition, and may hold secrets. Import it here all the same?
import-foreign: This file is from another site, {name}. Import it here all the same?
found: "This browser also holds play from a site with the same books, perhaps this one under another name or address: {names}"
found-bring: Bring it here
found-leave: Not this site's
found-done: Brought the play here.
item-results: "{name} (latest result)"
item-acting: Whose turn it is
item-round: The round of the fight
item-drawn: "{name} (deck)"
item-kept: "{name} (tracker)"
item-pin: "{name} (pin)"
item-notes: Notes on the screen
item-story: "{name} (way so far)"
item-log: Roll log

# Search
search: Search
search-rules: Search the rules
search-placeholder: Name, words or dice
search-close: Close
search-loading: Searching…
search-failed: Part of search could not be loaded. Type again to retry.
search-none: Nothing found
search-no-field: No field is called {name}, so this searches the text.
search-no-numbers: "{name} holds no numbers to compare."
search-one: 1 result
search-count: "{count} results"
search-more: More results
search-preview: Preview
search-hints: Filters
search-book: Book
search-list: List
search-page: Page
search-help-names: Type a name, a printed label or any words of a rule.
search-help-fields: "Narrow it by fields, as in kind:weapon damage>6. The buttons above offer what can come next."
search-help-dice: Type dice, such as 3d6+2, to roll them.
search-help-keys: ↑ and ↓ choose, Enter opens, Shift+Enter rolls or previews, and Esc closes.

# Reading
card-loading: Loading…
card-gone: This is not in this edition of the book.
not-loaded: This could not be loaded.
load-again: Try again
open-page: Open page
pin: Pin
pinned: Pinned
unpin-noted: Take it off the screen, and delete its note?
card-keys: ↓ goes into this card, and Esc closes it.
drawer-close: Close
back: Back
print-page: Print
list-meaning: Meaning
list-find: Find in this list
list-no-amount: "{typed} cannot be read as a number or dice."
list-filters: Filters
list-min: From
list-max: To
list-has: Contains
list-count: "{shown} of {all}"
list-clear: Show all
list-more: Show more
list-pages: Pages of this list
list-page: "{name}, page {number}"
list-compare: Compare
list-choose: Tick two or more
list-chosen: Compare these {count}
list-random: Random
list-another: Pick another
list-csv: CSV
story-start: Start the story
story-continue: "Continue: {name}"
story-again: Start again
story-move: Move the party here
story-forget: Start again? This forgets the way so far, the flags, the story's trackers and drawn rows, and the fight. Saved cards stay.
story-way: Way so far
story-flags: Flags
volume: The whole book on one page
book-contents: Contents
book-save: Print or save as PDF

# Screen
screen: Game master's screen
screen-show: Showing
screen-mine: My screen
screen-shared: A shared screen
screen-empty: Nothing is pinned yet. Press Pin on any entry, table or procedure, or on its card.
screen-ready: "Or start from a book's own screen:"
screen-add: Find something to pin
screen-keep: Add to my screen
screen-note: Note
screen-notes: Notes
screen-up: Move up
screen-down: Move down
screen-remove: Take off the screen
screen-removed: "{name} is off the screen."
screen-undo: Undo
screen-share: Share
screen-link: Link to this screen
screen-with-notes: Include the notes
screen-copy: Copy link
screen-copied: Copied
log: Roll log
log-empty: What you roll on any page appears here.
log-clear: Clear the log
log-forget: Delete every roll in the log?

# Offline
offline: Use offline
offline-about: Save the whole site in this browser, and every page, roller and search works without a network. The copy updates itself when you are online.
offline-save: Save for offline use
offline-remove: Remove the saved copy
offline-unable: This browser cannot save the site. That needs scripts, an https address and a window that is not private.
offline-checking: Checking…
offline-unsaved: Not saved on this device.
offline-saving: Saving… Keep this page open.
offline-saved: Saved. This site now works without a network.
offline-incomplete: The saved copy is no longer whole, so parts of the site need a network. Save it again.
offline-failed: The site could not be saved. Check the connection and the free space, then try again.
offline-wrong-answer: "The site could not be saved, because its host did not send {path}. If the site or the Wi-Fi asks you to sign in, do that, then try again."
offline-install: "For an icon on your phone, choose Install or Add to Home Screen in the browser's menu. On an iPhone, do that first, then save from the new icon."
offline-copy: This copy already works without a network.
downloads: Downloads
download-pdf: The book as a PDF
download-pdf-about: Typeset, with contents and an index. To read or to print.
download-html: The whole book in one file
download-html-about: To mail, or to keep on a laptop. Open it in a browser.
download-zip: The site as a zip
download-zip-about: Unzip it and open index.html.
single-needs-scripts: This one-file book needs scripts. Turn them on, or open it in a browser rather than a preview.
single-damaged: This file is damaged. Part of it is missing or was changed, so download or copy it again.
single-broken: This browser cannot open the book. Try a newer one.
lock-passphrase: Passphrase
lock-open: Open
lock-wrong: That is not the passphrase.
lock-insecure: A locked book opens only from an https address or from a file on this device.

# Embeds
embed: Embed
embed-title: Embed {name}
embed-preview: Preview
embed-script: Script
embed-script-about: For a page that allows scripts. It always shows the published version.
embed-frame: Iframe
embed-frame-about: For a host that strips scripts.
embed-address: Address
embed-address-about: For a tool that embeds by address.
embed-static: Plain HTML
embed-static-about: For a host that strips both scripts and iframes.
embed-snippet: Self-contained
embed-snippet-about: It needs no server, and stays as it is now.
embed-roll: Roll {name}
embed-no-address: This copy has no public address, so only the forms that need none are offered.
embed-local: This address works only on this computer. To embed elsewhere, use the published site.
embed-gm: This is the game master's edition. What you copy here can hold secrets.
embed-no-script: The roller needs JavaScript.

# Refused rolls
refused-yes-no: '{a} takes yes or no, not "{b}"'
refused-choice: '{a} takes one of {c}, not "{b}"'
refused-saved: '{a} takes a saved result, not "{b}"'
refused-number: '{a} takes a number, not "{b}"'
refused-least: '{a} takes at least {c}, not "{b}"'
refused-most: '{a} takes at most {c}, not "{b}"'
refused-face: a d{a} cannot show {b}
refused-no-number: '"{a}" is not a number'
refused-no-name: nothing here is called "{a}"
refused-no-part: "{a} is {b}, which has no {c}"
refused-no-such-row: '{a} has no row "{b}"'
refused-no-row: "{a} has no row for {b}"
refused-no-ranges: "{a} has no ranges for {b}"
refused-no-column: "{a} has no column for {b}"
refused-no-roll: "{a} cannot be rolled"
refused-not-here: "{a} cannot be rolled here"
refused-here: this cannot be rolled here
refused-gone: "{a} is no longer in the book"
refused-unknown: this version does not know "{a}"
refused-enclosed: "{a} is inside another card; to change it, take it as an input of its own"
refused-circle: "{a} depends on itself"
refused-by-zero: nothing can be divided by zero
refused-no-sides: a die needs at least one side
refused-sides: a die can have at most {a} sides
refused-dice: at most {a} dice can be rolled at once
refused-rerolls: a die is rerolled too often
refused-repeats: at most {a} repeats are allowed
refused-endless: a repeat came to no end in {a} tries
refused-no-sheet: "{a} has no sheet to hold a condition"
refused-large: "a number has grown too large: over 2^53"
refused-long: a result can have at most {a} characters
refused-deep: tables can call each other at most {a} deep
refused-work: "this roll is too large: over {a} dice, rows and steps"
