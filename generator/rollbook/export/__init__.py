"""Other tools' formats. Each is a module whose `export` turns a job into files."""

FORMATS = (
    "json",
    "markdown",
    "foundry",
    "roll20",
    "obsidian",
    "datasworn",
    "csv",
)
