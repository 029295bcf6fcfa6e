"""Puts a release's cases to a vision-language model as multiple-choice questions, and scores its replies."""
