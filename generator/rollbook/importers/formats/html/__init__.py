"""HTML, as Word files, Foundry and some JSON have it."""
