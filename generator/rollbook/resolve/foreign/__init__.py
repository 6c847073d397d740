"""Links, embeds and braces in other tools' Markdown, turned into Rollbook's own."""
