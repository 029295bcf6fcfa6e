"""Turns a failure in a plug-in's recipe, prop, claim or check into an error that names it."""

from collections.abc import Iterator
from contextlib import contextmanager
from traceback import walk_tb

from casewright.core.errors import CasewrightError, InputError, Rejection, one_line


@contextmanager
def plugin_errors(kind: str, name: str, entry: object) -> Iterator[None]:
    """Report an exception in this block as an `InputError` that names the entry, its module and the failing line.

    If Casewright itself defines `entry`, the exception is a bug in Casewright, so it keeps its traceback.
    """
    try:
        yield
    except (CasewrightError, Rejection):
        raise
    except Exception as error:  # a plug-in can raise anything
        module = getattr(entry, "__module__", None) or type(entry).__module__
        if module.startswith("casewright."):
            raise
        lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_globals.get("__name__") == module]
        where = f"{module}, line {lines[-1]}" if lines else module
        raise InputError(
            f"The plug-in {kind} '{name}' ({where}) failed: {type(error).__name__}: {one_line(error).rstrip('.')}. "
            "Fix the plug-in, and run the command again."
        ) from error
