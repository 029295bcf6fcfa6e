"""Runs a workspace's Jinja templates and formulas. They are users' files, so they run sandboxed."""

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


def join_words(items: Iterable[object], word: str = "and") -> str:
    """Join items as in a sentence: 'a, b and c'."""
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {word} {last}" if most else last


def render(
    template: str, values: Mapping[str, object], origin: object, filters: Mapping[str, Callable[..., str]] | None = None
) -> str:
    """Render a template with these values. `origin` names its file in error messages."""
    try:
        with limited():
            return _compiled(template, tuple((filters or {}).items())).render(values)
    except OverflowError as error:
        raise InputError(f"{origin}: the template is too large ({one_line(error)}). Make it do less.") from None
    except _FAILURES as error:
        cause = one_line(error, 400)
        raise InputError(f"{origin}: the template fails ({cause}). It can use: {', '.join(values)}.") from None


@lru_cache(maxsize=256)
def formula_variables(formula: str) -> frozenset[str]:
    """Return the variables that a formula uses. Raises `ValueError` if it is not one expression."""
    try:
        _expression(formula)
        return frozenset(meta.find_undeclared_variables(Sandbox().parse(f"{{{{ {_with_leading_zeros(formula)} }}}}")))
    except _FAILURES as error:
        raise ValueError(f"'{formula}' is not a formula ({error}). Correct it") from None


def evaluate_formula(formula: str, values: Mapping[str, object], origin: object) -> float:
    """Compute a formula's value. `origin` names its file in error messages."""
    try:
        with limited():
            return float(_expression(formula)(**values))
    except _FAILURES as error:
        raise InputError(f"{origin}: '{formula}' fails ({error}). Correct it.") from None


def _with_leading_zeros(formula: str) -> str:
    """Write .5 as 0.5, since Jinja does not read it as a number otherwise."""
    return re.sub(r"(?<![\w.])\.(?=\d)", "0.", formula)


@lru_cache(maxsize=256)
def _expression(formula: str) -> Callable[..., Any]:
    return Sandbox().compile_expression(_with_leading_zeros(formula))


@lru_cache(maxsize=256)
def _compiled(template: str, filters: tuple[tuple[str, Callable[..., str]], ...]) -> Template:
    """Compile a template through a cache, since that costs more than the request that the text goes into."""
    return Sandbox({"listed": join_words, **dict(filters)}).from_string(template)
