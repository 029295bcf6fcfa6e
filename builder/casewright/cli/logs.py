"""Sends the package's log to the terminal with --verbose, and a build's log to a file in its workspace."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from casewright.cli import output
from casewright.core.errors import CasewrightError

BUILD_LOG = "build.log"
_FILE_BYTES, _OLDER_FILES = 10 * 2**20, 2
_FORMAT = "%(asctime)s %(levelname)s %(name)s: %(message)s"
_package_log = logging.getLogger("casewright")
logger = logging.getLogger(__name__)


class _OneLine(logging.Formatter):
    """A formatter that keeps each message on one line, so that users' and models' text cannot forge an entry."""

    def formatMessage(self, record: logging.LogRecord) -> str:
        return " ".join(output.printable(super().formatMessage(record)).splitlines())


class _StandardError(logging.Handler):
    """A handler that writes to the current standard error, which a progress bar replaces while it is shown."""

    def emit(self, record: logging.LogRecord) -> None:
        output.print_stderr(self.format(record))


def verbose_option() -> Any:
    """Make the --verbose option, which any command can take without a parameter for it."""
    holder = typer.Typer(add_completion=False)
    option = typer.Option(
        "--verbose", "-v", callback=_log_to_terminal, expose_value=False, help="Print a detailed log on standard error."
    )

    @holder.command()
    def _(verbose: Annotated[bool, option] = False) -> None:
        pass

    return typer.main.get_command(holder).params[0]


def _log_to_terminal(asked: bool) -> None:
    """Print the package's log on standard error. Other libraries' logs stay off, since they can hold keys."""
    if asked and not any(isinstance(each, _StandardError) for each in _package_log.handlers):
        _attach(_StandardError())


@contextmanager
def build_log(root: Path) -> Iterator[None]:
    """Append the package's log to the workspace's build.log, with the error that ends the build, if any."""
    from logging.handlers import RotatingFileHandler

    from casewright.workspace.workspace import is_workspace

    handler = RotatingFileHandler(
        root / BUILD_LOG, "a", _FILE_BYTES, _OLDER_FILES, encoding="utf-8", delay=True, errors="backslashreplace"
    )
    handler.addFilter(lambda _: is_workspace(root))  # a build that is refused leaves nothing in another folder
    level, propagate = _package_log.level, _package_log.propagate
    _attach(handler)
    try:
        yield
    except KeyboardInterrupt:
        logger.warning("Interrupted")
        raise
    except (CasewrightError, OSError) as error:
        logger.error("Stopped: %s", error)
        raise
    except Exception:
        logger.exception("Stopped by an unexpected error")
        raise
    finally:
        _package_log.removeHandler(handler)
        _package_log.setLevel(level)
        _package_log.propagate = propagate
        with suppress(OSError):
            handler.close()


def log_origin(error: BaseException) -> None:
    """Log the calls that led to an error's first cause, such as a plug-in's line. Its message could hold a key."""
    while error.__context__:
        error = error.__context__
    if not isinstance(error, CasewrightError):
        for frame in traceback.extract_tb(error.__traceback__):
            logger.debug("%s came through %s, line %s, in %s", type(error).__name__, *frame[:3])


def _attach(handler: logging.Handler) -> None:
    logging.raiseExceptions = False  # a log that cannot be written must not stop the work
    handler.setFormatter(_OneLine(_FORMAT))
    _package_log.addHandler(handler)
    _package_log.setLevel(logging.DEBUG)
    _package_log.propagate = False  # some libraries give the root logger a handler of their own
