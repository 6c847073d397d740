"""Turns other people's formats into a book's YAML.

`formats` picks a reader, which fills a `Draft`. `composer` makes the draft's names into ids, links
and rolls, `merger` works it into the book's files, and `staging` checks them before it saves.
"""
