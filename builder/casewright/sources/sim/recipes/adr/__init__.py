"""Recipes whose cases have a picture and a sound."""
