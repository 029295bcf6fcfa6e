"""Recipes for VDR, video-based decision reasoning. A case has a clip to continue."""
