"""Shared options and printing for commands. Results go to standard output, and everything else to standard error."""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from casewright.core.errors import InputError, name_some
from casewright.core.progress import Progress as ProgressCallback

Json = Annotated[bool, typer.Option("--json", help="Print only JSON, with one object on each line.")]
Consent = Annotated[
    str | None, typer.Option(help="yes, no or 'no people': whether those in it agreed, for rows that do not say.")
]
Replace = Annotated[
    bool, typer.Option("--replace", help="Accept losing rounds, reviewers' edits, marks or another table's content.")
]
Encoding = Annotated[
    str | None, typer.Option(metavar="NAME", help="The text encoding of a file that is not Unicode, such as gb18030.")
]
Workers = Annotated[int | None, typer.Option(help="Jobs at once. Left out, enough for every core.")]
Executor = Annotated[str, typer.Option(help="Where the work runs: local, or ray, which needs the `ray` extra.")]
Address = Annotated[str | None, typer.Option(help="A Ray cluster's HOST:PORT. Left out, Ray starts on this machine.")]
WorkspacePath = Annotated[Path, typer.Argument(metavar="WS", help="The workspace folder.", show_default=False)]


def print_json(*results: object) -> None:
    """Print each result as one line of JSON."""
    from pydantic_core import to_jsonable_python

    for result in results:
        print(json.dumps(to_jsonable_python(result)))


def report(result: object, as_json: bool, *lines: str) -> None:
    """Print a result as JSON, or else the lines about it that are not empty."""
    if as_json:
        print_json(result)
    else:
        print_lines(*lines)


def print_lines(*lines: str) -> None:
    """Print the lines that are not empty on standard output."""
    for line in filter(None, lines):
        print(printable(line))


def print_stderr(line: str) -> None:
    """Print a line on standard error."""
    print(printable(line), file=sys.stderr)


def parse_where(conditions: list[str] | None) -> dict[str, list[str]]:
    """Collect the values of each name in the --where options that choose among cases."""
    wanted: dict[str, list[str]] = {}
    for text in conditions or ():
        name, sign, value = text.partition("=")
        if not (name.strip() and sign):
            raise InputError(f"--where: write NAME=VALUE, such as difficulty=hard, and not '{text}'.")
        wanted.setdefault(name.strip(), []).append(value)
    return wanted


def by_cause(verb: str, causes: dict[str, str]) -> list[str]:
    """Count some cases by their cause, with a line for each, such as 'Left out 2 cases (no alternatives): a, b.'."""
    ids: dict[str, list[str]] = {}
    for case_id, cause in causes.items():
        ids.setdefault(cause, []).append(case_id)
    return [f"{verb} {counted(len(own), 'case')} ({cause}): {name_some(own)}." for cause, own in ids.items()]


def money(amount: float) -> str:
    """Format an amount with two decimals, or four if it is small."""
    return f"{amount:.{2 if amount >= 0.1 or not amount else 4}f}"


def counted(number: int, noun: str) -> str:
    """Return a number with its noun, such as "1 case" or "2 cases"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print plain aligned columns. Nothing is cut short, so ids can be copied."""
    cells = [list(columns), *([" ".join(str(cell).split()) for cell in row] for row in rows)]
    widths = [max(len(row[index]) for row in cells) for index in range(len(columns) - 1)]
    print_lines(*("  ".join([*map(str.ljust, row, widths), row[-1]]).rstrip() for row in cells))


@contextmanager
def progress_bar(unit: str) -> Iterator[ProgressCallback]:
    """Yield a progress callback that prints each line that it gets, and shows a bar on a terminal."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    console = Console(stderr=True)
    columns = (SpinnerColumn(), BarColumn(), MofNCompleteColumn(), TextColumn(unit), TimeElapsedColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=None)

        def advance(done: int, total: int, line: str) -> None:
            bar.update(task, completed=done, total=total)
            if line:
                console.out(printable(f"[{done}/{total}] {line}" if total else line), highlight=False)

        try:
            yield advance
        except KeyboardInterrupt:
            console.out("Stopped. The same command resumes, and finished groups are kept.")
            raise


@contextmanager
def stage_progress_bar() -> Iterator[ProgressCallback | None]:
    """Yield a progress callback that shows a bar for each stage in turn, or None if there is no terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = (BarColumn(), MofNCompleteColumn(), "{task.description}", TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total, what: bar.update(task, completed=done, total=total, description=what)


def printable(text: str) -> str:
    """Replace control characters, so that users' text cannot drive the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", text)
