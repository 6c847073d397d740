"""The MkDocs adapter. No other part of Rollbook imports MkDocs."""
