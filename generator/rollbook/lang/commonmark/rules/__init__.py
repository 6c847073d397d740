"""What markdown-it learns beyond CommonMark. Each module has one `rule`."""
