"""Gives cases their words, and checks that a group's twins hold together."""
