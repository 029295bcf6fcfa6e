"""Scores with their intervals, from tables or from a workspace."""
