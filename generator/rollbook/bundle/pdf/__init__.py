"""The typeset book. `book.py` has the way from a site to its PDF."""
