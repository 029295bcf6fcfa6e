"""The interface of a format, and the registry in which `import` and `export` find formats by name."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from casewright.core.case import Suite
from casewright.core.errors import CasewrightError, InputError, one_line
from casewright.core.registry import Registry, import_plugins
from casewright.formats.reading import CaseReader, ImportRequest
from casewright.formats.writing import ExportRequest

DEFAULT_FORMAT = "table"  # reads a file that no format recognises, or says why it cannot


@dataclass(frozen=True, kw_only=True)
class Format:
    """A layout of cases in files, which can be read, written or both.

    `recognize` says whether a path is in this format, for `import` without --format. If several formats recognise a
    path, the highest `priority` wins. `write` yields each file's relative path and content. It is given the cases of
    `suites`, or every case if that is empty.
    """

    name: str
    recognize: Callable[[Path], bool] | None = None
    read: Callable[[ImportRequest], CaseReader] | None = None
    write: Callable[[ExportRequest], Iterable[tuple[str, bytes]]] | None = None
    suites: tuple[Suite, ...] = ()
    priority: int = 0

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z0-9]+([.-][a-z0-9]+)*", self.name):
            raise InputError(f"'{self.name}' cannot name a format. Use lower-case letters and digits, joined by -")
        if not self.read and (self.recognize or not self.write):
            raise InputError(f"The format '{self.name}' needs `read`, or else `write` without `recognize`")
        if isinstance(self.suites, str) or not all(isinstance(suite, str) for suite in self.suites):
            raise InputError(f"The format '{self.name}' needs `suites` as a tuple of names, such as ('my_suite',)")

    def takes(self, suite: Suite) -> bool:
        """Return whether it writes the cases of a suite. The letter case of the name does not matter."""
        return not self.suites or suite.casefold() in map(str.casefold, self.suites)


FORMATS = Registry[Format]("format", "casewright.formats")


def register_format(format: Format) -> None:
    """Make a format available to `import` and `export`."""
    FORMATS.register(format.name)(format)


def get_format(name: str) -> Format:
    """Return the format that a user named, in any letter case and with _ for -."""
    format = FORMATS.get(name.casefold().replace("_", "-"))
    if not isinstance(format, Format):
        raise InputError(f"The format '{name}' is not a `Format`. Fix or uninstall its plug-in.")
    return format


def detect_format(path: Path) -> Format:
    """Return the format of a file or folder. Plug-ins are loaded only if no other format recognises it."""
    if not (found := _recognizing(path)):
        import_plugins()
        found = _recognizing(path)
    if len(found) > 1:
        names = ", ".join(sorted(format.name for format in found))
        raise InputError(f"{path} fits several formats: {names}. Choose one with --format.")
    if not found and path.is_dir():
        raise InputError(
            f"{path} has no manifest.json and no data/cases.jsonl, and no other format recognises it. Name the folder "
            "that has one, or a table, or give --format."
        )
    return found[0] if found else get_format(DEFAULT_FORMAT)


@contextmanager
def format_errors(format: Format, action: str) -> Iterator[None]:
    """Turn an unexpected exception in a format's code into an error that names the format."""
    try:
        yield
    except CasewrightError:
        raise
    except Exception as error:  # a plug-in can raise anything
        raise InputError(
            f"The format '{format.name}' failed to {action} ({type(error).__name__}: {one_line(error)}). "
            "Nothing was changed. Check the files, or fix the format's code."
        ) from error


def _recognizing(path: Path) -> list[Format]:
    """Return the loaded formats that recognise a path, less those that one of higher priority outranks."""
    found = []
    for format in map(get_format, FORMATS):
        with format_errors(format, f"recognise {path}"):
            if format.recognize and format.recognize(path):
                found.append(format)
    highest = max((format.priority for format in found), default=0)
    return [format for format in found if format.priority == highest]
