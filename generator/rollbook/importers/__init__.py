"""Turns other people's formats into a book's YAML and chapters.

`formats` reads files into a `Draft`, starting in `sources`. `merge` works the draft into the book,
starting in `plan`.
"""
