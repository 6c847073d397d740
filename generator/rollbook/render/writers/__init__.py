"""Text and things as HTML, Markdown and plain words."""
