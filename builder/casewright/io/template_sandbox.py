"""Jinja's sandbox keeps a template from Python's insides. This one also stops a template that runs on or grows large.

Whatever a template makes is counted against one allowance. An operation that can give far more than it takes is
estimated first, so that it is refused before the memory is taken.
"""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import wraps
from math import prod
from types import GeneratorType
from typing import Any

from jinja2 import StrictUndefined, nodes, pass_context, tests
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment, SandboxedFormatter
from jinja2.utils import Namespace, generate_lorem_ipsum
from jinja2.visitor import NodeTransformer

from casewright.io.template_sizes import (
    FILTER_LENGTHS,
    METHOD_LENGTHS,
    MOST_IN_ALL,
    lipsum_length,
    percent_length,
    size,
)

MOST_STEPS = 100_000  # turns of loops, and calls
LONGEST = 1_000_000  # characters of one text


@dataclass
class _Usage:
    steps: int = 0
    characters: int = 0


_usage: ContextVar[_Usage] = ContextVar("usage")


@contextmanager
def limited() -> Iterator[None]:
    """Start the counts for one template. A template that is filled by one of its filters shares them."""
    token = _usage.set(_usage.get(_Usage()))
    try:
        yield
    finally:
        _usage.reset(token)


class Sandbox(ImmutableSandboxedEnvironment):
    """Compile and fill its templates within `limited`."""

    intercepted_binops = frozenset({"+", "*", "**", "%"})

    def __init__(self, filters: Mapping[str, Callable[..., Any]] | None = None) -> None:
        super().__init__(
            undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, optimized=False, finalize=_printed
        )
        every = {**self.filters, **(filters or {})}
        self.filters = {name: _guarded(each, FILTER_LENGTHS.get(name)) for name, each in every.items()}
        # With a context, a filter is not worked out in advance.
        self.filters["_counted"] = pass_context(lambda _, items: map(_step, items))
        self.filters["_made"] = _printed
        self.tests["divisibleby"] = _guarded(tests.test_divisibleby, _remainder)
        self.tests |= {"odd": _guarded(tests.test_odd, _remainder), "even": _guarded(tests.test_even, _remainder)}
        self.globals |= {
            "lipsum": _guarded(generate_lorem_ipsum, lipsum_length),
            "namespace": _Namespace,
            "range": _range,
        }

    def compile(self, source: str | nodes.Template, *arguments: Any, **named: Any) -> Any:
        tree = _Counting().visit(self.parse(source) if isinstance(source, str) else source)
        return super().compile(tree.set_environment(self), *arguments, **named)

    def concat(self, parts: Iterable[str]) -> str:
        """Join the output of a template, a macro or a block."""
        kept, length = [], 0
        for part in parts:
            _require_length(length := length + len(part))
            kept += [part] if part else []
        return str(_made("".join(kept)))

    def call(self, context: Context, function: Any, /, *arguments: Any, **named: Any) -> Any:
        owner, name = getattr(_step(function), "__self__", None), getattr(function, "__name__", "")
        if name in METHOD_LENGTHS and (isinstance(owner, str | bytes | int) or name == "model_dump_json"):
            arguments = tuple(map(_listed_out, arguments))
            own = {key: value for key, value in named.items() if key not in ("_loop_vars", "_block_vars")}  # Jinja's
            _require_length(METHOD_LENGTHS[name](owner, *arguments, **own))
        return _made(super().call(context, function, *arguments, **named))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**":
            return float(left) ** right
        if operator == "%":
            _require_length(_remainder(left, right))
        if operator == "*":
            most = LONGEST if isinstance(left, Sized) or isinstance(right, Sized) else sys.maxsize
            if prod(len(each) if isinstance(each, Sized) else abs(each) for each in (left, right)) > most:
                raise OverflowError(f"a product is over the limit of {most:,}")
        return _made(super().call_binop(context, operator, left, right))

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        if not (method := super().wrap_str_format(value)):
            return None

        def measured(*arguments: Any, **named: Any) -> str:
            given = (arguments, named) if value.__name__ == "format" else ((), arguments[0] if arguments else {})
            _MeasuringFormatter(self).vformat(value.__self__, *given)
            return method(*arguments, **named)

        return measured


class _Counting(NodeTransformer):
    """Routes through a filter what Jinja would do in plain Python: loops, `~`, slices and literal lists."""

    def generic_visit(self, node: nodes.Node, *_: Any, **__: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _through(node.iter, "_counted")
        if isinstance(node, nodes.Concat):
            return _through(_through(nodes.List(node.nodes, lineno=node.lineno), "_made"), "join")
        sliced = isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice)
        if (
            sliced
            or isinstance(node, nodes.List | nodes.Dict)
            or (isinstance(node, nodes.Tuple) and node.ctx == "load")
        ):
            return _through(node, "_made")
        return node


class _MeasuringFormatter(SandboxedFormatter):
    """Tries `str.format` one field at a time."""

    _length = 0

    def format_field(self, value: Any, format_spec: str) -> Any:
        _require_length(max(map(int, re.findall(r"\d+", format_spec)), default=0))
        text = super().format_field(value, format_spec)
        self._length += len(text)
        _require_length(self._length)
        return text


class _Namespace(Namespace):
    """It can change after it was counted, so it does not print what it holds."""

    def __repr__(self) -> str:
        return "<Namespace>"


def _require_length(characters: int) -> None:
    if characters > LONGEST:
        raise OverflowError(f"it would make a text or a list over the limit of {LONGEST:,} characters")


def _through(node: nodes.Node, name: str) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)


def _guarded(function: Callable[..., Any], length: Callable[..., int] | None) -> Callable[..., Any]:
    skipped = int(hasattr(function, "jinja_pass_arg"))  # Jinja gives some filters its context first

    @wraps(function)
    def guarded(*arguments: Any, **named: Any) -> Any:
        if length:
            arguments = (*arguments[:skipped], *map(_listed_out, arguments[skipped:]))
            _require_length(length(*arguments[skipped:], **named))
        return _made(function(*arguments, **named))

    return guarded


def _listed_out(value: Any) -> Any:
    """An iterator could not be read twice."""
    return list(value) if isinstance(value, Iterator) else value


def _step(value: Any) -> Any:
    (usage := _usage.get()).steps += 1
    if usage.steps > MOST_STEPS:
        raise OverflowError(f"it takes over the limit of {MOST_STEPS:,} steps")
    return value


def _range(*arguments: int) -> range:
    if (numbers := range(*arguments))[MOST_STEPS:]:
        raise OverflowError(f"a range is over the limit of {MOST_STEPS:,} steps")
    return numbers


def _made(value: Any) -> Any:
    """Count a value against the allowance. A generator's items are counted as they come."""
    if isinstance(value, GeneratorType):
        return (_made(item) for item in value)
    if isinstance(value, str | bytes):
        _require_length(len(value))
    usage = _usage.get()
    usage.characters += size(value, MOST_IN_ALL - usage.characters)
    if usage.characters > MOST_IN_ALL:
        raise OverflowError(f"the values that it makes are over the limit of {MOST_IN_ALL:,} characters in all")
    return value


@pass_context
def _printed(_: Context, value: Any) -> Any:
    return _made(value)


def _remainder(value: object, num: object = 2) -> int:
    """With a text on its left, `%` formats. The tests `odd`, `even` and `divisibleby` use it too."""
    return percent_length(value, num)
