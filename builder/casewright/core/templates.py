"""Jinja templates and formulas from a workspace. They are users' files, so they run sandboxed."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateError, meta
from jinja2.sandbox import ImmutableSandboxedEnvironment

from casewright.core.errors import InputError


def listed(items: Iterable[object], word: str = "and") -> str:
    """'a, b and c'."""
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {word} {last}" if most else last


def render(
    template: str, values: Mapping[str, object], origin: object, filters: Mapping[str, Callable[..., str]] | None = None
) -> str:
    try:
        return _compiled(template, tuple((filters or {}).items())).render(values)
    except (TemplateError, TypeError, ValueError, ArithmeticError) as error:
        raise InputError(f"{origin}: the template fails ({error}). It can use: {', '.join(values)}.") from None


@lru_cache(maxsize=256)
def names_in(formula: str) -> frozenset[str]:
    """Raises `ValueError` if it is not one expression."""
    try:
        _expression(formula)
        return frozenset(
            meta.find_undeclared_variables(ImmutableSandboxedEnvironment().parse(f"{{{{ {_zeroed(formula)} }}}}"))
        )
    except TemplateError as error:
        raise ValueError(f"'{formula}' is not a formula ({error}). Correct it") from None


def evaluated(formula: str, values: Mapping[str, object], origin: object) -> float:
    try:
        return float(_expression(formula)(**values))
    except (TemplateError, TypeError, ValueError, ArithmeticError) as error:
        raise InputError(f"{origin}: '{formula}' fails ({error}). Correct it.") from None


def _zeroed(formula: str) -> str:
    """Jinja does not read .5 as a number."""
    return re.sub(r"(?<![\w.])\.(?=\d)", "0.", formula)


@lru_cache(maxsize=256)
def _expression(formula: str) -> Callable[..., Any]:
    return ImmutableSandboxedEnvironment(undefined=StrictUndefined).compile_expression(_zeroed(formula))


@lru_cache(maxsize=256)
def _compiled(template: str, filters: tuple[tuple[str, Callable[..., str]], ...]) -> Template:
    """Compiling costs more than the request that the text goes into."""
    environment = ImmutableSandboxedEnvironment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters.update({"listed": listed, **dict(filters)})
    return environment.from_string(template)
