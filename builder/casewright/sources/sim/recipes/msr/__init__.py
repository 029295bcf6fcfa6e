"""Recipes for MSR, multi-view spatial reasoning. A case has two views of one moment."""
