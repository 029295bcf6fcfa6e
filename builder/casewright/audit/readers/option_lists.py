"""Reads a row's options from wherever it keeps them, and can write them back in another order."""

import ast
import json
import math
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from casewright.audit.readers.option_labels import (
    Span,
    are_in_order,
    find_listed_options,
    label_name,
    leading_labels,
    starts_line,
)
from casewright.io import table_cells
from casewright.io.tables import Row

Order = Sequence[int]  # for each new position, the old position of its option
_Write = Callable[[Any], dict[str, Any]]
_TEXT_KEYS = ("text", "choice", "option", "content", "answer", "value", "caption")
_NAME_KEYS = ("label", "id", "key", "letter", "index", "choice_id", "option_id")
_LITERAL_ERRORS = (ValueError, SyntaxError, TypeError, RecursionError, MemoryError)


@dataclass(frozen=True)
class OptionList:
    """A row's options in their order, without their labels. An option that is missing is an empty text.

    `names` are the labels, keys or columns that an answer may give in place of an option, and `labelled` says whether
    they are written with the options. `reordered` returns the cells that hold the options in another order.
    `mislabelled` says that their labels are out of order, or that some are missing.
    """

    texts: Sequence[str] = ()
    style: str = ""
    names: Sequence[str] = ()
    labelled: bool = False
    reordered: Callable[[Order], dict[str, Any]] = lambda order: {}
    mislabelled: bool = False


def cell_text(value: Any) -> str:
    """Return a value as trimmed text. The NaN that stands for a missing number is empty."""
    return "" if isinstance(value, float) and math.isnan(value) else Row(0, {"": value}).text("")


def read_options(row: Row, columns: Sequence[str], separators: str | None = None) -> OptionList:
    """Read the options from one column, or from a column for each.

    `separators` are the characters between the options in a cell, if not the usual ones. With none, it holds one.
    """
    if len(columns) > 1:
        return _from_columns(row, columns)
    if not columns or not cell_text(value := row.cells.get(columns[0])):
        return OptionList()
    column = columns[0]
    if isinstance(value, list | Mapping):
        return _from_container(value, lambda new: {column: new})
    text = table_cells.parse_text(row, column)
    if text.startswith(("[", "{")) and (found := _from_literal(column, text)):
        return found
    if separators == "":
        return OptionList([text], "one text")
    return _from_text(column, text, separators or ("|｜\n" if "|" in text or "｜" in text else ";；\n"))


def read_inline_options(column: str, prompt: str) -> tuple[str, OptionList]:
    """Return a prompt with its list of options blanked out, so that its words keep their places, and those options.

    Numbers in running text count events more often than options, and are left alone.
    """
    labels, spans = find_listed_options(prompt)
    if not labels or (labels[0]["name"].isdecimal() and not (labels[0]["word"] or starts_line(prompt, labels[-1]))):
        return prompt, OptionList()
    start, end = labels[0].start(), spans[-1][1]
    options = _from_spans(column, prompt, spans, "inside the prompt", [each["name"] for each in labels])
    return (prompt[:start] + " " * (end - start) + prompt[end:]).rstrip(), options


def _from_text(column: str, text: str, marks: str) -> OptionList:
    """Read a cell whose options have labels, or else have one of the characters in `marks` between them."""
    pieces = [each.span() for each in re.finditer(rf"[^\s{marks}](?:[^{marks}]*[^\s{marks}])?|(?<=\|) *(?=\|)", text)]
    values = [text[start:end] for start, end in pieces]
    separated = _from_items(values, "separated in one cell", (), lambda new: {column: _replaced(text, pieces, new)})
    labels, spans = find_listed_options(text)
    if labels and labels[0].start() == 0:
        if separated.labelled and all(separated.names) and len(pieces) >= len(labels):
            return separated
        spans[-1] = (spans[-1][0], len(text))
        return _from_spans(column, text, spans, "labelled in one cell", [each["name"] for each in labels])
    if text.startswith(("[", "{")):
        raise ValueError(f'\'{column}\' is not a list. Write ["a", "b"], or a | b.')
    return separated


def _from_spans(column: str, text: str, spans: Sequence[Span], style: str, names: Sequence[str] = ()) -> OptionList:
    texts = [text[start:end] for start, end in spans]

    def reordered(order: Order) -> dict[str, Any]:
        return {column: _replaced(text, spans, [texts[old] for old in order])}

    return OptionList([each.strip() for each in texts], style, names, bool(names), reordered)


def _replaced(text: str, spans: Sequence[Span], pieces: Sequence[str]) -> str:
    after = [text[end:start] for (_, end), (start, _) in pairwise([*spans, (len(text), 0)])]
    return text[: spans[0][0]] + "".join(piece + rest for piece, rest in zip(pieces, after, strict=True))


def _from_items(values: Sequence[Any], style: str, names: Sequence[str], write: _Write) -> OptionList:
    """Read options that are one value each. `write` gives the cells for a new list of values. Labels stay in place."""
    texts = list(map(cell_text, values))
    if not (labels := leading_labels(texts)):
        return OptionList(texts, style, names, False, lambda order: write([values[old] for old in order]))
    written = list(map(label_name, labels))
    texts = [text[len(label) :] for text, label in zip(texts, labels, strict=True)]

    def reordered(order: Order) -> dict[str, Any]:
        return write([label + texts[old] for label, old in zip(labels, order, strict=True)])

    return OptionList(texts, style, names or written, True, reordered, not are_in_order(written))


def _from_columns(row: Row, columns: Sequence[str]) -> OptionList:
    """Read a column for each option. A row with fewer options leaves the last columns empty."""
    filled = [at for at, column in enumerate(columns, start=1) if cell_text(row.cells.get(column))]
    used = columns[: max(filled, default=0)]
    for column in used:
        table_cells.parse_text(row, column)
    values = [row.cells.get(column) for column in used]
    return _from_items(values, "in a column each", used, lambda new: dict(zip(used, new, strict=True)))


def _from_container(value: Any, write: _Write) -> OptionList:
    """Read a list of texts, a list of objects or a mapping. `write` gives the cells for a new such value."""
    if isinstance(value, Mapping):
        return _from_mapping(value, write)
    if any(isinstance(each, Mapping) for each in value):
        return _from_objects(value, write)
    return _from_items(value, "a list", (), write)


def _from_mapping(value: Mapping[Any, Any], write: _Write) -> OptionList:
    """Read a mapping from labels to texts, or one that holds a list of texts and a list of labels."""
    if key := next((key for key in _TEXT_KEYS if isinstance(value.get(key), list)), None):
        labels: list[Any] = next((value[each] for each in _NAME_KEYS if isinstance(value.get(each), list)), [])
        names = list(map(cell_text, labels)) if len(labels) == len(value[key]) else []
        return _from_items(value[key], "a list", names, lambda new: write({**value, key: new}))
    keys = sorted(value, key=lambda key: (len(str(key)), str(key)))
    while keys and not cell_text(value[keys[-1]]):  # a row with fewer options leaves the last keys empty
        keys.pop()
    values, names = [value[key] for key in keys], list(map(str, keys))
    return _from_items(values, "a mapping", names, lambda new: write({**value, **dict(zip(keys, new, strict=True))}))


def _from_objects(value: Sequence[Any], write: _Write) -> OptionList:
    """Read a list such as [{"label": "A", "text": "..."}]. An option takes all but its label along when it moves."""
    shared = (key for key in _TEXT_KEYS if all(isinstance(each, Mapping) and key in each for each in value))
    if not (key := next(shared, "")):
        raise ValueError("its options are objects with no 'text'. Give each that key, or list the texts alone.")
    fixed = [{name: each[name] for name in _NAME_KEYS if name in each} for each in value]
    names = [cell_text(next(iter(each.values()))) for each in fixed] if all(fixed) else []
    texts = _from_items([each[key] for each in value], "a list", names, lambda new: {key: new})

    def reordered(order: Order) -> dict[str, Any]:
        moved = zip(order, fixed, texts.reordered(order)[key], strict=True)
        return write([{**value[old], **own, key: text} for old, own, text in moved])

    return replace(texts, reordered=reordered)


def _from_literal(column: str, text: str) -> OptionList | None:
    """Read a cell that holds a list or a mapping as JSON, Python or NumPy writes it."""
    if not text[1:].lstrip().startswith("{") and (spans := table_cells.find_list_items(text)) is not None:
        return _from_list_items(column, text, spans)
    with suppress(*_LITERAL_ERRORS):
        return _from_container(json.loads(text), lambda new: {column: json.dumps(new, ensure_ascii=False)})
    with suppress(*_LITERAL_ERRORS):
        if isinstance(value := ast.literal_eval(text), list | dict):
            return _from_container(value, lambda new: {column: repr(new)})
    return None


def _from_list_items(column: str, text: str, spans: Sequence[Span]) -> OptionList | None:
    """Read a written list whose items are at `spans`. Those without quotation marks stay as typed."""
    written = _from_spans(column, text, spans, "a list")
    if (values := table_cells.parse_list_items(written.texts)) is None:
        return None
    options = _from_items(values, "a list", (), lambda new: {column: new})
    if not options.labelled:
        return replace(options, reordered=written.reordered)

    def reordered(order: Order) -> dict[str, Any]:
        new = options.reordered(order)[column]
        if "'" not in text[:3] and '"' not in text[:3]:
            return {column: f"[{', '.join(new)}]"}
        return {column: json.dumps(new, ensure_ascii=False) if '"' in text[:3] else repr(new)}

    return replace(options, reordered=reordered)
