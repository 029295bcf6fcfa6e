"""Formats commands for the user to paste into a shell."""

import shlex


def command(*words: object) -> str:
    """Return a Casewright command line, with quotes wherever the shell needs them."""
    return shlex.join(["casewright", *map(str, words)])
