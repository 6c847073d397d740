"""Packs a built site for use without a network: as a zip, or as one HTML file."""
