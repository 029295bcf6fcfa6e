"""Jinja templates and formulas from a workspace. They are users' files, so they run sandboxed."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sized
from contextvars import ContextVar
from functools import lru_cache
from itertools import count
from math import prod
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateError, meta, nodes, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from casewright.core.errors import InputError

MOST_STEPS, LONGEST = 100_000, 1_000_000  # turns of loops and calls; and characters
_FAILURES = (TemplateError, TypeError, ValueError, ArithmeticError, LookupError, RecursionError, MemoryError)
_steps: ContextVar[Iterator[int]] = ContextVar("steps")


class _Sandbox(ImmutableSandboxedEnvironment):
    """Jinja's own keeps a template from Python's insides. This also stops one that runs on or grows too large."""

    intercepted_binops = frozenset({"*", "**"})

    def __init__(self) -> None:
        super().__init__(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)

    def call(self, context: Context, function: Any, /, *arguments: Any, **named: Any) -> Any:
        return super().call(context, _step(function), *arguments, **named)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**":
            return float(left) ** right
        most = LONGEST if isinstance(left, Sized) or isinstance(right, Sized) else sys.maxsize
        if prod(len(each) if isinstance(each, Sized) else abs(each) for each in (left, right)) > most:
            raise OverflowError(f"a product is over {most:,}")
        return left * right


def _step(value: Any) -> Any:
    if next(_steps.get()) > MOST_STEPS:
        raise OverflowError(f"it takes over {MOST_STEPS:,} steps")
    return value


def listed(items: Iterable[object], word: str = "and") -> str:
    """'a, b and c'."""
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {word} {last}" if most else last


def render(
    template: str, values: Mapping[str, object], origin: object, filters: Mapping[str, Callable[..., str]] | None = None
) -> str:
    _steps.set(count())
    try:
        text = ""
        for part in _compiled(template, tuple((filters or {}).items())).generate(values):
            if len(text := text + part) > LONGEST:
                raise OverflowError(f"it gives over {LONGEST:,} characters")
        return text
    except _FAILURES as error:
        raise InputError(f"{origin}: the template fails ({error}). It can use: {', '.join(values)}.") from None


@lru_cache(maxsize=256)
def names_in(formula: str) -> frozenset[str]:
    """Raises `ValueError` if it is not one expression."""
    try:
        _expression(formula)
        return frozenset(meta.find_undeclared_variables(_Sandbox().parse(f"{{{{ {_zeroed(formula)} }}}}")))
    except _FAILURES as error:
        raise ValueError(f"'{formula}' is not a formula ({error}). Correct it") from None


def evaluated(formula: str, values: Mapping[str, object], origin: object) -> float:
    _steps.set(count())
    try:
        return float(_expression(formula)(**values))
    except _FAILURES as error:
        raise InputError(f"{origin}: '{formula}' fails ({error}). Correct it.") from None


def _zeroed(formula: str) -> str:
    """Jinja does not read .5 as a number."""
    return re.sub(r"(?<![\w.])\.(?=\d)", "0.", formula)


@lru_cache(maxsize=256)
def _expression(formula: str) -> Callable[..., Any]:
    return _Sandbox().compile_expression(_zeroed(formula))


@lru_cache(maxsize=256)
def _compiled(template: str, filters: tuple[tuple[str, Callable[..., str]], ...]) -> Template:
    """Compiling costs more than the request that the text goes into."""
    environment = _Sandbox()
    counted = pass_context(lambda _, items: map(_step, items))  # with a context, it is not worked out in advance
    environment.filters.update({"listed": listed, "counted": counted, **dict(filters)})
    tree = environment.parse(template)
    for loop in list(tree.find_all(nodes.For)):
        loop.iter = nodes.Filter(loop.iter, "counted", [], [], None, None, lineno=loop.lineno, environment=environment)
    return environment.from_string(tree)
