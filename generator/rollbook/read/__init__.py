"""Reads a project's files into the model, keeping where each value stood."""
