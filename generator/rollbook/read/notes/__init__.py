"""Entries that an author wrote as Markdown: a note each, a heading each, or a fenced block."""
