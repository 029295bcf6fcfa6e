"""Recipes whose cases have a clip and a sound."""
