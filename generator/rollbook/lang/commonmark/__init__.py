"""Markdown that was written for another tool: Jekyll, Obsidian, GitHub, Homebrewery."""
