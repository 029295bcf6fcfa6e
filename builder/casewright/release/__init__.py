"""Packs a release, writes its card, verifies it and publishes it."""
