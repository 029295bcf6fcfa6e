"""Reads a packed release, from a folder or from the Hub."""
