"""The search index. `generator/web/search/` queries it."""
