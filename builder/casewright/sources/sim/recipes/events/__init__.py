"""Agentic cases in which something happens on the table."""
