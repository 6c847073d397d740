"""A folder of Markdown that was written for another tool, read where it lies."""
