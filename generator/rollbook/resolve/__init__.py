"""Finds what every name means, and gives a project in which all references are keys."""
