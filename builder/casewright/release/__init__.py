"""Packs a release, writes its card, publishes it, and reads other benchmarks' formats."""
