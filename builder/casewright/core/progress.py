"""The callback through which long work reports its progress."""

from collections.abc import Callable

Progress = Callable[[int, int, str], None]  # the items done, the items in all, and a line about them


def silent(done: int, total: int, line: str) -> None:
    """Ignore a progress report."""
