"""Rollbook compiles tabletop rules: read, resolve, analyse, render, then site or export."""
