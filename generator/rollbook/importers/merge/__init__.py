"""Works what was read into a book's YAML."""
