"""Finds the rows of a table in a keyed or nested document, such as a list of videos that each hold questions."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from casewright.io.tables import Row, plain_name

Keys = tuple[str | int, ...]  # the way from the top of a document to one of its values
MAX_DEPTH = 12


@dataclass(frozen=True)
class NestedRow(Row):
    """An object of a document. Its cells include those of the objects around it, which are `inherited`."""

    keys: Keys
    inherited: frozenset[str]


def count_text_keys(node: Any, depth: int = 0) -> Counter[str]:
    """Count the objects of a document that have a text or a number under each key."""
    counts = Counter[str]()
    for key, value in _children(node) if depth < MAX_DEPTH else ():
        if isinstance(value, dict | list):
            counts.update(count_text_keys(value, depth + 1))
        elif isinstance(key, str):
            counts[plain_name(key)] += 1
    return counts


def find_rows(document: Any, column: str, numbers: Sequence[int] = ()) -> list[NestedRow]:
    """Return the outermost objects that have this column, and the other objects of the lists that hold them.

    `numbers` are the line numbers of the items of a document that is a list. Without them, rows count from 1.
    """
    rows = []
    for at, (keys, own, around) in enumerate(_find(document, column, ()), start=1):
        cells = {plain_name(key): value for key, value in own.items()}
        number = numbers[int(keys[0])] if numbers else at
        rows.append(NestedRow(number, around | cells, keys, frozenset(around.keys() - cells.keys())))
    return rows


def object_at(document: Any, keys: Keys) -> dict[str, Any]:
    """Return the object that a row was read from."""
    for key in keys:
        document = document[key]
    return document  # type: ignore[no-any-return]


def _find(node: Any, column: str, keys: Keys) -> list[tuple[Keys, Mapping[str, Any], dict[str, Any]]]:
    """Return the rows under a node, each with its keys, its object and the cells that it inherits."""
    if _is_row(node, column):
        return [(keys, node, {})]
    if len(keys) >= MAX_DEPTH:
        return []
    below = {key: _find(value, column, (*keys, key)) for key, value in _children(node) if _is_container(value)}
    if any(_is_row(node[key], column) for key in below):
        # An object that only lacks the column is a row too, so that it is not dropped in silence.
        columns = {name for key in below if _is_row(node[key], column) for name in node[key]}
        for key, rows in below.items():
            if not rows and isinstance(item := node[key], dict) and (isinstance(node, list) or set(item) <= columns):
                rows.append(((*keys, key), item, {}))
    found = [row for rows in below.values() for row in rows]
    if not (found and keys and isinstance(node, dict)):  # what the top of a document states is the same for all rows
        return found
    shared = dict(_shared_cells({key: value for key, value in node.items() if not below.get(key)}))
    return [(place, own, shared | around) for place, own, around in found]


def _shared_cells(values: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Yield what an object states about the rows in it. Lists of objects are other annotations, and are left out."""
    for key, value in values.items():
        if not (isinstance(value, list) and any(map(_is_container, value))):
            name = plain_name(key)
            yield "parent_id" if name == "id" else name, value


def _is_row(node: Any, column: str) -> bool:
    return isinstance(node, dict) and any(
        plain_name(key) == column and not _is_container(value) for key, value in node.items()
    )


def _is_container(value: Any) -> bool:
    return isinstance(value, dict | list)


def _children(node: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(node, dict):
        yield from node.items()
    elif isinstance(node, list):
        yield from enumerate(node)
