"""Recipes for ADR, audio-based disambiguation reasoning. A case has a picture and a sound."""
