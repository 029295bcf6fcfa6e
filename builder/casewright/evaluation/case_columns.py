"""The columns that `--by` and `--where` name: a case's attributes, scene axes, source, suite and category."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from casewright.core.case import AXES, Case
from casewright.core.config import DIFFICULTIES
from casewright.core.errors import InputError, suggest
from casewright.core.unicode_names import name_key
from casewright.io.tables import plain_name
from casewright.workspace.store import Store

NO_VALUE = "(none)"
Where = Mapping[str, str | Sequence[str]]  # the values that are wanted in each column
_NUMBER = re.compile(r"[-+]?\d{1,15}(\.\d+)?")


@dataclass
class CaseColumns:
    """Each column's values, by case id. `faults` says why a column of a table cannot be used."""

    values: dict[str, dict[str, str]] = field(default_factory=dict)
    faults: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, cases: Iterable[Case], store: Store | None) -> Self:
        """Collect the columns of released cases. A workspace's `store` has the attributes that were not published."""
        columns = cls({name: {} for name in ("suite", "category", "source", *AXES)})
        for case in cases:
            attributes = (store.case(case.id) if store and store.has_case(case.id) else case).provenance.attributes
            fixed = {"suite": case.suite, "category": case.category, "source": case.provenance.source}
            columns.add(case.id, fixed | case.scene.model_dump(exclude_none=True) | attributes)
        return columns

    def add(self, case_id: str, cells: Mapping[str, str]) -> None:
        """Add a case's values. A column in which it has another value already is no property of the case."""
        for column, value in cells.items():
            known = self.values.setdefault(column, {})
            if value and _key(earlier := known.setdefault(case_id, value)) != _key(value):
                self.faults.setdefault(column, f"{case_id} has both '{earlier[:60]}' and '{value[:60]}' in it")

    def find(self, name: str, option: str) -> str:
        """Return the column that a user typed after an `option`, or raise `InputError`."""
        columns = dict.fromkeys(("family", "subcategory"), "category") | {_key(each): each for each in self.values}
        if (column := columns.get(_key(name), "")) not in self.values:
            raise InputError(f"{option}: the cases have no column '{name}'. {suggest(name, self.values)}")
        if fault := self.faults.get(column):
            raise InputError(f"{option}: '{column}' must have one value for each case, and {fault}. Make them agree.")
        return column

    def varies(self, column: str) -> bool:
        """Return whether a column can be used, and has more than one value."""
        return column not in self.faults and len(set(map(_key, self.values.get(column, {}).values()))) > 1

    def split(self, column: str, ids: Iterable[str]) -> dict[str, list[str]]:
        """Group cases by their value, whatever its letter case. Those that have none come last, as `NO_VALUE`."""
        own = self.values[column]
        spellings = {_key(value): value for value in sorted(own.values())}
        groups: dict[str, list[str]] = {}
        for case_id in ids:
            groups.setdefault(spellings[_key(own[case_id])] if case_id in own else NO_VALUE, []).append(case_id)
        return {value: groups[value] for value in sorted(groups, key=_order)}

    def select(self, where: Where, ids: Iterable[str]) -> set[str]:
        """Return the cases that have one of the wanted values in every named column, or raise `InputError`."""
        everything, by_column = list(ids), dict[str, set[str]]()
        for name, wanted in where.items():
            groups = self.split(column := self.find(name, "--where"), everything)
            keyed, chosen = {_key(value): each for value, each in groups.items()}, by_column.setdefault(column, set())
            for value in _listed(wanted):
                if _key(value) not in keyed:
                    raise InputError(f"--where: no case has the {column} '{value}'. {suggest(value, groups)}")
                chosen.update(keyed[_key(value)])
        if not (found := set(everything).intersection(*by_column.values())) and where:
            raise InputError(f"--where: no case has {describe_where(where)}. Give fewer conditions.")
        return found


def describe_where(where: Where) -> str:
    """Put conditions into words."""
    return " and ".join(f"{name} {' or '.join(_listed(wanted))}" for name, wanted in where.items())


def _listed(wanted: str | Sequence[str]) -> list[str]:
    return [str(each).strip() or NO_VALUE for each in (wanted if isinstance(wanted, list | tuple) else [wanted])]


def _key(text: str) -> str:
    """Return the form that all spellings share. A hyphen before a digit is kept, since -1 is not 1."""
    return "-".join(map(plain_name, re.split(r"-(?=\d)", name_key(text))))


def _order(value: str) -> tuple[int, float, str]:
    if _NUMBER.fullmatch(value):
        return 0, float(value), value
    if _key(value) in DIFFICULTIES:
        return 1, DIFFICULTIES.index(_key(value)), value
    return 3 if value == NO_VALUE else 2, 0, re.sub(r"\d+", lambda digits: digits[0].zfill(12), _key(value))
