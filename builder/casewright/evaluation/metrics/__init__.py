"""Measurements of a video that need no model."""
