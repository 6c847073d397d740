"""Text as a reader is to see it, worded once for every writer."""
