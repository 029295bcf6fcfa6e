"""The record, the workspace and its store, and the readers of users' files."""
