"""The small languages: expressions, dice, ranges, quantities and marked-up text."""
