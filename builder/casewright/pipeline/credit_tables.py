"""Reads a table that holds only ids and credits, to correct those without touching any media or wording."""

from collections.abc import Collection, Mapping
from pathlib import Path

from casewright.core import cells
from casewright.core.credits import StatedCredit
from casewright.core.errors import InputError
from casewright.core.tables import TABLE_SUFFIXES, MissingColumns, Row, read_table

_COLUMNS = ("id", *cells.CREDIT_COLUMNS)


class CreditTable:
    def __init__(self, path: Path, rows: list[Row], default: StatedCredit) -> None:
        self._path, self._rows, self._default = path, rows, default

    @classmethod
    def read(cls, path: Path, default: StatedCredit, encoding: str | None) -> "CreditTable | None":
        """Return None for any other kind of file."""
        if path.suffix.lower() not in TABLE_SUFFIXES:
            return None
        try:
            rows = read_table(path, ["id"], cells.CREDIT_ALIASES, encoding)
        except MissingColumns:
            return None
        only_credits = rows and all(name in _COLUMNS for row in rows for name in row.cells)
        return cls(path, rows, default) if only_credits else None

    def credits(self, known: Collection[str], command: str) -> Mapping[str, StatedCredit]:
        """Return each row's credit by id. `command` is the one that lists the `known` ids."""

        def read(row: Row) -> tuple[int, str, StatedCredit]:
            written = cells.words(row, "id", required=True)
            if not (name := next((each for each in (written, f"episode/{written}") if each in known), None)):
                raise ValueError(f"nothing that this command added has the id '{written}'. See `{command}`.")
            return row.number, name, cells.credit(row, self._default)

        found = cells.each_row(self._path, self._rows, _COLUMNS, read)
        if repeats := cells.repeated((number, name) for number, name, _ in found):
            raise InputError(f"{self._path} needs correcting:", repeats)
        return {name: credit for _, name, credit in found}
