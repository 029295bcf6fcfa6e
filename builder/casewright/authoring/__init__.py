"""Writes the prompts of cases, and checks that a twin group is valid."""
