"""Synthesises sounds, and measures how far one sound is from another. Every sound starts at time 0."""
