"""Applies a table that holds only ids and credits, without touching any media or wording."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from casewright.core.credits import StatedCredit
from casewright.core.errors import InputError
from casewright.formats.reimport import ReimportRules
from casewright.io import table_cells
from casewright.io.tables import TABLE_SUFFIXES, MissingColumns, Row, read_table
from casewright.sources.library.sync import sync_cases
from casewright.workspace.store import StoredCase
from casewright.workspace.workspace import Workspace

_COLUMNS = ("id", *table_cells.CREDIT_COLUMNS)


@dataclass(frozen=True)
class CreditChanges:
    """The ids of imported cases and library items, by whether their credit changed."""

    updated: tuple[str, ...]
    unchanged: tuple[str, ...]
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class CreditTable:
    """A table with only ids and credit columns.

    An id can be an imported case's, a library item's, or that of a case which was built from an item.
    """

    path: Path
    rows: Sequence[Row]
    default: StatedCredit

    @classmethod
    def read(cls, path: Path, default: StatedCredit, encoding: str | None) -> "CreditTable | None":
        """Read a credit table, or return None for any other kind of file."""
        if path.suffix.lower() not in TABLE_SUFFIXES:
            return None
        try:
            rows = read_table(path, ["id"], table_cells.CREDIT_ALIASES, encoding)
        except MissingColumns:
            return None
        only_credits = rows and all(name in _COLUMNS for row in rows for name in row.cells)
        return cls(path, rows, default) if only_credits else None

    def apply(self, ws: Workspace, replace: bool) -> CreditChanges:
        """Store the credits in one transaction, and pass items' new credits on to the cases built from them."""
        store, changed = ws.store, dict[str, bool]()
        with store.transaction():
            cases, items = (
                {each.case.id: each for each in store.stored_cases()},
                {item.id: item for item in store.items()},
            )
            rules = ReimportRules(ws, self.path, replace)
            for name, stated in self._credits(cases, items).items():
                if item := items.get(name):
                    store.put_item(item.replace(credit=(credit := rules.credit(name, item.credit, stated))))
                    changed[name] = credit != item.credit
                else:
                    store.replace_case(case := rules.with_credit(cases[name].case, cases[name].case, stated))
                    changed[name] = case != cases[name].case
            sync_cases(store, items)
        updated, unchanged = (tuple(name for name in changed if changed[name] == each) for each in (True, False))
        return CreditChanges(updated, unchanged, tuple(rules.warnings))

    def _credits(self, cases: Mapping[str, StoredCase], items: Collection[str]) -> dict[str, StatedCredit]:
        """Return the stated credit of each imported case or library item that the rows refer to."""

        def read(row: Row) -> tuple[int, list[str], StatedCredit]:
            written = table_cells.parse_text(row, "id", required=True)
            if stored := cases.get(written):
                credits = stored.case.provenance.credits
                names = [each.item for each in credits if each.item in items] if stored.slot else [written]
            else:
                names = [each for each in (written, f"episode/{written}") if each in items]
            if not names:
                raise ValueError(
                    f"'{written}' is no imported case, no library item, and no case that was made from one. "
                    "`casewright cases` and `casewright library list` give the ids."
                )
            if len(names) > 1:
                raise ValueError(f"'{written}' is made from {' and '.join(names)}. Give each a row with its own id.")
            return row.number, names, table_cells.parse_credit(row, self.default)

        found: dict[str, tuple[int, StatedCredit]] = {}
        for number, names, credit in table_cells.parse_rows(self.path, self.rows, _COLUMNS, read):
            for name in names:
                if (first := found.setdefault(name, (number, credit)))[1] != credit:
                    raise InputError(f"{self.path}: rows {first[0]} and {number} are both about {name}. Keep one.")
        return {name: credit for name, (_, credit) in found.items()}
