"""The exact chances of rows, and of what a roll yields."""
