"""The parts of benchmarks/train_leaks.py."""
