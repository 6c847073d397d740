"""The files of a new project: a small sample game, or the settings for an existing folder."""
