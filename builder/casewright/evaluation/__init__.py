"""Running models on a release, and judging and scoring what they make."""
