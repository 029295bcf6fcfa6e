"""Renders simulated scenes with Mitsuba."""
