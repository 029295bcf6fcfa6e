"""Commands that check, prepare, clean and upgrade a workspace."""
