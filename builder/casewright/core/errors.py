"""The errors that the command line prints without a traceback, and helpers for wording their messages."""

import re
from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches

_SHOWN = 20
_SENTENCE_END = re.compile(r"(?<!\b\w)[.!?](?= [^a-z\d])|[。！？]")  # not the dot of "e.g."
_OMITTED = " [...]"


class CasewrightError(Exception):
    """A failure with a known cause. `problems` lists the places at fault, where there are several."""

    exit_code = 1

    def __init__(self, message: str, problems: Iterable[str] = ()) -> None:
        self.message = message
        self.problems = list(problems)
        super().__init__(message, self.problems)

    def __str__(self) -> str:
        lines = [self.message, *(f"  - {problem}" for problem in self.problems[:_SHOWN])]
        if len(self.problems) > _SHOWN:
            lines.append(f"  ... and {len(self.problems) - _SHOWN} more (--json lists them all)")
        return "\n".join(lines)


class InputError(CasewrightError):
    """A file, option or workspace is wrong. Nothing was changed."""

    exit_code = 2


class Refused(CasewrightError):
    """A check did not allow the action, as with a closed gate, an unfinished round or a broken log."""


class ServiceError(CasewrightError):
    """Something outside Casewright failed: the Hub, a model, a worker process or a system library."""


class Rejection(Exception):
    """A check rejected one candidate or file. That is recorded under the check's name, and the work goes on."""

    def __init__(self, check: str, reason: str) -> None:
        self.check, self.reason = check, reason
        super().__init__(check, reason)


def missing_extra(extra: str) -> str:
    """Return the end of a sentence that says that something needs an optional extra, and how to install it."""
    return f'needs the `{extra}` extra. Run pip install ".[{extra}]" in Casewright\'s folder, or "WHEEL[{extra}]".'


def one_line(error: Exception | str, most: int = 200) -> str:
    """Shorten another library's message to one line. A long one stops at a sentence's end, or else with "[...]"."""
    if len(text := " ".join(str(error).split())) <= most:
        return text
    end = max((found.end() for found in _SENTENCE_END.finditer(text, 0, most + 2) if found.end() <= most), default=0)
    if end >= most / 4:
        return text[:end]
    start = text[: most - len(_OMITTED) + 1]
    words = start.rpartition(" ")[0]
    return (words if len(words) >= most / 4 else start[:-1]) + _OMITTED


def sentence(clause: str) -> str:
    """Give a clause a capital and a full stop, so that it can stand alone in a report."""
    return f"{clause[:1].upper()}{clause[1:]}."


def suggest(word: str, known: Iterable[str]) -> str:
    """Return the remedy for a word that is not among `known`: the closest one, or else the whole list."""
    names = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold(), names, n=1)
    return f"Did you mean '{names[close[0]]}'?" if close else f"Choose from: {', '.join(names.values())}."


def name_some(ids: Sequence[str]) -> str:
    """Name the first three ids, and count the rest."""
    return ", ".join(ids[:3]) + (f" and {len(ids) - 3} more" if len(ids) > 3 else "")


def list_by_cause(
    faults: Iterable[tuple[str, Iterable[str]]], name: Callable[[Sequence[str]], str] = name_some
) -> list[str]:
    """Turn pairs of a case's id and its causes into one line for each cause, which names its cases."""
    cases_by_cause: dict[str, list[str]] = {}
    for case_id, causes in faults:
        for cause in causes:
            cases_by_cause.setdefault(cause, []).append(case_id)
    return [f"{cause}: {name(ids)}" for cause, ids in cases_by_cause.items()]
