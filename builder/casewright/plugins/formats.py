"""The imports for a plug-in that adds a format to `casewright import` or `casewright export`.

Call `register_format` with a `Format`. Its `read` returns `read_rows(...)`, and its `write` yields files.
"""

from casewright.core.case import Case
from casewright.core.errors import InputError
from casewright.formats.base import Format, register_format
from casewright.formats.reading import CaseReader, ImportRequest
from casewright.formats.table import read_rows
from casewright.formats.writing import ExportRequest
from casewright.io.tables import read_json_lines

__all__ = [
    "Case",
    "CaseReader",
    "ExportRequest",
    "Format",
    "ImportRequest",
    "InputError",
    "read_json_lines",
    "read_rows",
    "register_format",
]
