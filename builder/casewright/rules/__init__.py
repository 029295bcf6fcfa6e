"""WALL-EVE: rules that are learned from wrong predictions, and a planner whose world model obeys them.

Nothing here knows any one environment.
"""
