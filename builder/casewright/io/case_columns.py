"""The vocabulary of columns that `import` and `library add` share, and the attributes in a table's other columns."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from casewright.io.table_cells import CREDIT_ALIASES, CREDIT_COLUMNS, parse_text
from casewright.io.tables import Row

FIRST_INPUT = "file"  # stands for the first role of a row's suite
SHARED_COLUMNS = (
    *("id", "suite", "category", "twin_group", "prompt", "answer", "alternatives", "controls", FIRST_INPUT),
    *CREDIT_COLUMNS,
)
ANSWER_ALIASES = {"outcome": "answer"}
MAX_ATTRIBUTES, _LONGEST_NAME = 100, 80
_ALIASES = CREDIT_ALIASES | ANSWER_ALIASES | dict.fromkeys(("filename", "file_name", "path"), FIRST_INPUT)
_ROW_NUMBERS = re.compile(r"unnamed:_\d+|__index_level_\d+__|_index_level_\d+_")  # the index that pandas saves


def with_shared_names(rows: Sequence[Row], roles: Iterable[str]) -> list[Row]:
    """Rename the columns that have another spelling, such as `outcome` or `view1`, unless the table has both."""
    roles = set(roles)
    aliases = _ALIASES | {role.replace("_", ""): role for role in sorted(roles)}
    taken, names = {name for row in rows for name in row.cells}, {}
    for name in sorted(taken - roles):
        if aliases.get(name, name) not in taken:
            names[name] = aliases[name]
            taken.add(aliases[name])
    return [Row(row.number, {names.get(name, name): cell for name, cell in row.cells.items()}) for row in rows]


def parse_attributes(row: Row, known: Collection[str]) -> dict[str, str]:
    """Return the cells of a row's other columns. An empty one is included, since it removes a stored value."""
    names = _attribute_names(row.cells, known)
    if len(names) > MAX_ATTRIBUTES:
        raise ValueError(f"it has over {MAX_ATTRIBUTES} columns of its own. Remove those that you do not need.")
    if long := next((name for name in names if len(name) > _LONGEST_NAME), None):
        raise ValueError(f"the name of the column '{long[:40]}...' is over {_LONGEST_NAME} characters. Shorten it.")
    return {name: parse_text(row, name) for name in names}


def merged_attributes(stored: Mapping[str, str], given: Mapping[str, str]) -> dict[str, str]:
    """Return the attributes to store. Those whose column the table lacks stay as they were."""
    return {name: value for name, value in sorted({**stored, **given}.items()) if value}


def attribute_notes(rows: Sequence[Row], known: Collection[str]) -> list[str]:
    """Say which columns are kept as attributes, so that a misspelt or undeclared input is noticed."""
    names = sorted(_attribute_names({name for row in rows for name in row.cells if row.text(name)}, known))
    return [f"These columns are kept as attributes, which no model is given: {', '.join(names)}."] if names else []


def _attribute_names(columns: Iterable[str], known: Collection[str]) -> list[str]:
    return [name for name in columns if name and name not in known and not _ROW_NUMBERS.fullmatch(name)]
