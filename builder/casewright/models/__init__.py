"""Calls to models, by role: cached, and within the rate limits and the budget."""
