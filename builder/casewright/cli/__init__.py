"""The command line. Each command is a thin call of the public API, which loads only when it is called."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from casewright.cli import audit, build, cases, evaluate, library, logs, maintenance, output, releases, review, rules
from casewright.core.errors import CasewrightError, InputError, ServiceError


class _Commands(TyperGroup):
    """The top-level group. It gives every command --verbose, and keeps Typer from printing `<bool>` beside flags."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        _prepare(self, logs.verbose_option())


def _prepare(command: Any, verbose: Any) -> None:
    """Add --verbose to a command and those below it, and clear their flags' value names."""
    command.params.append(verbose)
    for option in command.get_params(typer.Context(command)):
        if getattr(option, "is_flag", False):
            option.metavar = ""
    for below in getattr(command, "commands", {}).values():
        _prepare(below, verbose)


app = typer.Typer(
    cls=_Commands,
    help="Build, audit, review and publish benchmarks for video and world models.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.add_typer(build.app)
app.add_typer(cases.app)
app.add_typer(audit.app)
app.add_typer(releases.app)
app.add_typer(evaluate.app)
app.add_typer(maintenance.app)
app.add_typer(library.app, name="library")
app.add_typer(review.app, name="review")
app.add_typer(rules.app, name="rules")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"casewright {version('casewright')}")
        raise typer.Exit()


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Print the version.")] = False,
) -> None:
    pass


def main() -> None:
    """Run the command line. A known error is printed without a traceback, and sets the exit code."""
    # Imports make many objects that live to the end. Garbage collection over them costs up to a second.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows, or a C locale, cannot take every letter
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="casewright")
    except CasewrightError as error:
        _fail(error)
    except (FileExistsError, IsADirectoryError, NotADirectoryError, PermissionError) as error:
        _fail(InputError(f"{error.filename}: {error.strerror}. Check the path and its permissions."))
    except OSError as error:
        _fail(ServiceError(f"{error}. Finished work is kept: fix that, and run the command again."))


def _fail(error: CasewrightError) -> None:
    logs.log_origin(error)
    if "--json" in sys.argv:
        output.print_json({"error": error.message, "problems": error.problems})
    output.print_stderr(f"error: {error}")
    sys.exit(error.exit_code)
