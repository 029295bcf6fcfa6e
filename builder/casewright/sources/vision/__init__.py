"""The vision model's steps for the generated and library sources: list what a picture shows, plan, and validate."""
