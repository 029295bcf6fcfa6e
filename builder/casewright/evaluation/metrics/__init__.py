"""Metrics: measurements of a video that need no model."""
