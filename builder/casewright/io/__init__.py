"""Reads and writes files: tables, YAML, JSON, templates and Hub datasets."""
