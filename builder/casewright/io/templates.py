"""Jinja templates and formulas from a workspace. They are users' files, so they run sandboxed."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

from jinja2 import Template, TemplateError, meta

from casewright.core.errors import InputError, one_line
from casewright.io.template_sandbox import Sandbox, limited

_FAILURES = (
    TemplateError,
    TypeError,
    ValueError,
    ArithmeticError,
    LookupError,
    AttributeError,
    RecursionError,
    MemoryError,
)


def listed(items: Iterable[object], word: str = "and") -> str:
    """'a, b and c'."""
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {word} {last}" if most else last


def render(
    template: str, values: Mapping[str, object], origin: object, filters: Mapping[str, Callable[..., str]] | None = None
) -> str:
    try:
        with limited():
            return _compiled(template, tuple((filters or {}).items())).render(values)
    except OverflowError as error:
        raise InputError(f"{origin}: the template is too large ({one_line(error)}). Make it do less.") from None
    except _FAILURES as error:
        cause = one_line(error, 400)
        raise InputError(f"{origin}: the template fails ({cause}). It can use: {', '.join(values)}.") from None


@lru_cache(maxsize=256)
def names_in(formula: str) -> frozenset[str]:
    """Raises `ValueError` if it is not one expression."""
    try:
        _expression(formula)
        return frozenset(meta.find_undeclared_variables(Sandbox().parse(f"{{{{ {_zeroed(formula)} }}}}")))
    except _FAILURES as error:
        raise ValueError(f"'{formula}' is not a formula ({error}). Correct it") from None


def evaluated(formula: str, values: Mapping[str, object], origin: object) -> float:
    try:
        with limited():
            return float(_expression(formula)(**values))
    except _FAILURES as error:
        raise InputError(f"{origin}: '{formula}' fails ({error}). Correct it.") from None


def _zeroed(formula: str) -> str:
    """Jinja does not read .5 as a number."""
    return re.sub(r"(?<![\w.])\.(?=\d)", "0.", formula)


@lru_cache(maxsize=256)
def _expression(formula: str) -> Callable[..., Any]:
    return Sandbox().compile_expression(_zeroed(formula))


@lru_cache(maxsize=256)
def _compiled(template: str, filters: tuple[tuple[str, Callable[..., str]], ...]) -> Template:
    """Compiling costs more than the request that the text goes into."""
    return Sandbox({"listed": listed, **dict(filters)}).from_string(template)
