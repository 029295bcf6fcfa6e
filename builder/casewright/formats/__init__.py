"""Imports cases from other formats, and exports releases to them. A module or package here calls `register_format`."""
