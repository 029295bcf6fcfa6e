"""A workspace on disk: its configuration, its store, its media files and its budget."""
