"""The public import for the authors of simulator recipes."""
