"""Foundry VTT: roll tables, and the packs and source folders that hold them."""
