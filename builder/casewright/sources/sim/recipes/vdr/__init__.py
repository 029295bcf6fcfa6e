"""VDR recipes. A clip to continue."""
