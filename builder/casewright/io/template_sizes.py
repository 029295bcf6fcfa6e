"""Estimates how much a template's values hold, and how long a text an operation would make, before it runs."""

import re
from collections.abc import Callable, Collection, Mapping
from types import MethodType
from typing import Any

from pydantic import BaseModel

MAX_TOTAL_SIZE = 50_000_000  # characters, of all the values that a template makes while it runs
_ITEM = 16  # characters that an item of a list counts as, in addition to its content
_PLACEHOLDER = r"[-+ #0]*(\d+|\*)?(?:\.(\d+|\*))?"


def estimate_size(value: object, limit: int = MAX_TOTAL_SIZE, indent: int = 0) -> int:
    """Estimate the length of a value when written out, with `indent` for each level. Counting stops past `limit`.

    What a list holds twice counts twice: such a list is small in memory, but not once it is text.
    """
    pending: list[tuple[Collection[object], int]] = [([value], 0)]
    total = 0
    while pending:
        items, depth = pending.pop()
        total += len(items) * (_ITEM + depth * indent)
        for item in items:
            if total > limit:
                return total
            if isinstance(item, str | bytes):
                total += len(item)
            elif isinstance(item, int):
                total += item.bit_length() // 3
            elif parts := _parts(item):
                pending.append((parts, depth + 1))
    return total


def _parts(value: object) -> Collection[object]:
    if isinstance(value, Mapping):
        return [*value, *value.values()]
    if isinstance(value, BaseModel):
        return vars(value).values()
    if isinstance(value, Collection) and not isinstance(value, range):
        return value
    return [value.__self__] if isinstance(value, MethodType) else ()  # it prints its object


def percent_length(text: object, values: object) -> int:
    """Estimate how many characters the formatting in `text % values` can add."""
    if isinstance(text, bytes):
        text = text.decode("latin-1")
    if not isinstance(text, str):
        return 0
    fields = re.findall(("[%)]" if "%(" in text else "%") + _PLACEHOLDER, text)
    widths = [width for field in fields for width in field if width]
    given = values if isinstance(values, tuple) else ()
    starred = sum(abs(each) for each in given if isinstance(each, int)) if "*" in widths else 0
    repeated = max((estimate_size(each) for each in values.values()), default=0) if isinstance(values, Mapping) else 0
    return sum(int(width) for width in widths if width != "*") + starred + text.count("%(") * repeated


def _width(width: object) -> int:
    return len(width) if isinstance(width, str | bytes) else width if isinstance(width, int) else 0


def _padded_length(_: object, /, width: object = 0, *__: object) -> int:
    return _width(width)


def _joined_length(separator: Any, items: Collection[object]) -> int:
    return len(separator) * (len(items) - 1) + sum(len(each) for each in items if isinstance(each, str | bytes))


def _replaced_length(text: Any, old: Any, new: Any, count: int | None = -1) -> int:
    times = text.count(old) if count is None or count < 0 else min(text.count(old), count)
    return int(len(text) + times * (len(new) - len(old)))


def _translated_length(text: Any, table: Any = None, *_: object, **__: object) -> int:
    targets = table.values() if isinstance(table, Mapping) else table or ()
    return len(text) * max((len(each) for each in targets if isinstance(each, str)), default=1)


def _wrapped_length(
    s: str, width: int = 79, break_long_words: bool = True, wrapstring: str | None = None, *_: object, **__: object
) -> int:
    """Estimate the length of wrapped text. Any two lines in a row hold more than `width`."""
    breaks = 2 * len(s) // max(width, 1) + len(s.splitlines())
    return len(s) + breaks * len(wrapstring or "\n")


def _indent_length(value: object, indent: object) -> int:
    """Estimate the length of the indentation alone, for a value written as JSON."""
    if not (width := _width(indent)):
        return 0
    return max(width, estimate_size(value, 2 * MAX_TOTAL_SIZE, width) - estimate_size(value))


def _link_length(value: object, *arguments: object, **named: object) -> int:
    return len(str(value).split()) * sum(len(each) for each in (*arguments, *named.values()) if isinstance(each, str))


def lipsum_length(n: int = 5, html: bool = True, min: int = 20, max: int = 100) -> int:
    """Estimate the length of the text from Jinja's `lipsum`, whose parameters these are."""
    return n * (1 + abs(max)) * 10


# By the name of a method of texts, bytes, numbers or records. Each takes the object, and then the method's arguments.
METHOD_LENGTHS: dict[str, Callable[..., int]] = {
    **dict.fromkeys(("center", "ljust", "rjust", "zfill"), _padded_length),
    "expandtabs": lambda text, tabsize=8: text.count("\t" if isinstance(text, str) else b"\t") * tabsize,
    "join": _joined_length,
    "model_dump_json": lambda record, indent=None, **_: _indent_length(record, indent),
    "replace": _replaced_length,
    "to_bytes": lambda _, length=1, *__, **___: length,
    "translate": _translated_length,
}
# By the name of each of Jinja's filters whose result can be far larger than its input. Each takes its parameters.
FILTER_LENGTHS: dict[str, Callable[..., int]] = {
    "batch": lambda value, linecount, fill_with=None: 0 if fill_with is None else linecount,
    "center": lambda value, width=80: _width(width),
    "format": lambda value, *values, **named: percent_length(str(value), named or values),
    "indent": lambda s, width=4, *_, **__: _width(width) * (len(str(s).splitlines()) + 1),
    "join": lambda value, d="", attribute=None: _joined_length(str(d), value),
    "pprint": lambda value: estimate_size(value) ** 2 // 1000,  # it indents by the length of a key
    "replace": lambda s, old, new, count=None: _replaced_length(str(s), str(old), str(new), count),
    "round": lambda value, precision=0, method="common": abs(precision) * 1000,  # it works out 10 ** precision
    "slice": lambda value, slices, fill_with=None: slices,
    "tojson": lambda value, indent=None: _indent_length(value, indent),
    "urlize": _link_length,
    "wordwrap": _wrapped_length,
}
