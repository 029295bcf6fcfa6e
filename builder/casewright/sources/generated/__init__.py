"""Cases whose media a model makes."""
