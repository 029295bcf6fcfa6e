"""How long work tells its caller how far it has come."""

from collections.abc import Callable

Progress = Callable[[int, int, str], None]  # the items done, the items in all, and a line about them


def silent(done: int, total: int, line: str) -> None:
    pass
