"""Says where rows are in their file, and gives them ids."""

from collections import Counter
from collections.abc import Sequence

from casewright.io.nested_rows import Keys, NestedRow
from casewright.io.tables import Row

_LONGEST_KEY = 100  # characters. A longer one is a text, and no name.
_MOST_ON_ONE_VIDEO = 100  # questions. A larger group is a split or a category.


class RowPlaces:
    """The places of one table's rows. In a keyed or nested document, a place is the keys that lead to the row.

    `pattern` shows those keys, such as `*.questions[*]`. `nested` says whether the rows are in groups, such as the
    questions of each video.
    """

    def __init__(self, rows: Sequence[Row]) -> None:
        paths = list(map(_keys, rows))
        keys = [{path[depth] for path in paths if depth < len(path)} for depth in range(max(map(len, paths)))]
        self._fixed = [len(each) == 1 and all(isinstance(key, str) for key in each) and len(rows) > 1 for each in keys]
        self._lists = [all(isinstance(key, int) for key in each) for each in keys]
        self._is_flat = all(len(path) <= 1 for path in paths) and all(self._lists)
        self.nested = any(len(self._varying(row)) > 1 for row in rows)
        self._largest_group = max(Counter(self._varying(row)[:1] for row in rows).values())
        self.pattern = (
            ""
            if self._is_flat
            else "".join(
                "[*]" if is_list else f".{min(each)}" if fixed else ".*"
                for each, fixed, is_list in zip(keys, self._fixed, self._lists, strict=True)
            ).removeprefix(".")
        )

    def describe(self, row: Row) -> str:
        """Return a row's place, for an error message."""
        if self._is_flat or not _keys(row):
            return f"row {row.number}"
        return "at " + "".join(f"[{key!r}]"[:60] for key in _keys(row))

    def default_id(self, row: Row, position: int) -> str:
        """Return the id of a row that states none: its keys, if they are names, or else its position from 1."""
        keys = self._varying(row)
        if not keys or (len(keys) == 1 and isinstance(keys[0], int)) or not all(map(_is_name, keys)):
            return str(position)
        return "/".join(map(str, keys))

    def group_keys(self, row: Row) -> dict[str, str]:
        """Return the names of the groups that a row is in, such as its video and its kind of question."""
        names = [key for key in self._varying(row)[:-1] if isinstance(key, str)]
        return {f"key_{depth}": key for depth, key in enumerate(names, start=1)}

    def group(self, row: Row) -> str:
        """Return the key of a row's outermost group, if that is small enough to be the questions about one video."""
        keys = self._varying(row)
        return str(keys[0]) if len(keys) > 1 and self._largest_group <= _MOST_ON_ONE_VIDEO else ""

    def _varying(self, row: Row) -> Keys:
        return tuple(key for key, fixed in zip(_keys(row), self._fixed, strict=False) if not fixed)


def numbered_repeats(ids: Sequence[str]) -> list[str]:
    """Make ids unique. The second row with the id `q7` gets `q7#2`."""
    taken, seen, unique = set(ids), Counter[str](), []
    for name in ids:
        seen[name] += 1
        while seen[name] > 1 and f"{name}#{seen[name]}" in taken:
            seen[name] += 1
        unique.append(name if seen[name] == 1 else f"{name}#{seen[name]}")
    return unique


def _keys(row: Row) -> Keys:
    return row.keys if isinstance(row, NestedRow) else ()


def _is_name(key: str | int) -> bool:
    return isinstance(key, int) or (0 < len(key) <= _LONGEST_KEY and key.count(" ") < 3)
