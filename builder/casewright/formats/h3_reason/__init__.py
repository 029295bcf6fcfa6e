"""MiniMax-H3-Reason's dataset layout."""
