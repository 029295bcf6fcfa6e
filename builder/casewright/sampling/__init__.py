"""Turns quotas into slots, chooses a scene for each slot, and measures how well the scenes cover the taxonomy."""
