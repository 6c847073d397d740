"""Word files, which mammoth turns into HTML."""
