"""Turns a compiled project into pages, widget data and a search index."""
