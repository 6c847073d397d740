"""Cells in, tables out: the one reader of printed tables, for chapters and every import format.

`layout.find` cuts lines of cells into blocks and straightens them, `text.find` and `markdown.Page`
do so for lines of text and for Markdown, and `reader.read` makes a block a table or says why not.
"""
