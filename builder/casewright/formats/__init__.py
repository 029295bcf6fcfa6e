"""Imports cases from other formats, and exports releases to them. A module or package here can register a format."""
