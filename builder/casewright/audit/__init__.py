"""Finds prompts that give their answer away."""
