"""Works a draft into a book.

`claims` gives the ids, `composer` makes names into links and rolls, `merger` changes the book's
files in memory, and `staging` checks them before it saves. `plan` runs these in turn.
"""
