"""Recipes whose cases have two views of one moment."""
