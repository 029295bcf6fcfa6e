"""Recipes whose cases have a clip to continue."""
