"""Writes an edition in other tools' formats. Each module is one format."""
