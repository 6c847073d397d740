"""Compiles a project for the one rolling engine, and runs that engine outside a browser."""
