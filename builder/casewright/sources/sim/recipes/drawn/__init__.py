"""Drawn recipes. Each clip first shows a rule by example, and each twin has a random rule of its own."""
