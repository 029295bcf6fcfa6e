"""Runs steps in threads, in worker processes or on Ray. Workers never see the store."""
