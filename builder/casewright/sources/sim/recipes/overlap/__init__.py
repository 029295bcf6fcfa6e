"""Recipes whose views overlap, so that a viewer must match the same things across them."""
