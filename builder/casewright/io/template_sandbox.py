"""A Jinja sandbox that also stops a template that runs too long or grows too large.

Jinja's own sandbox only keeps a template from Python's internals. Here, every value that a template makes counts
against one limit. An operation whose result can be far larger than its input is estimated first, so that it is refused
before the memory is taken.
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
    MAX_TOTAL_SIZE,
    METHOD_LENGTHS,
    estimate_size,
    lipsum_length,
    percent_length,
)

MAX_STEPS = 100_000  # loop iterations and calls
MAX_LENGTH = 1_000_000  # characters of one text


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
    """A Jinja environment with limits on steps and sizes. Compile and render its templates within `limited`."""

    intercepted_binops = frozenset({"+", "*", "**", "%"})

    def __init__(self, filters: Mapping[str, Callable[..., Any]] | None = None) -> None:
        super().__init__(
            undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, optimized=False, finalize=_count_output
        )
        every = {**self.filters, **(filters or {})}
        self.filters = {name: _guarded(each, FILTER_LENGTHS.get(name)) for name, each in every.items()}
        # Jinja does not evaluate a filter at compile time if it takes a context.
        self.filters["_count_steps"] = pass_context(lambda _, items: map(_count_step, items))
        self.filters["_count_size"] = _count_output
        self.tests["divisibleby"] = _guarded(tests.test_divisibleby, _modulo_length)
        self.tests |= {
            "odd": _guarded(tests.test_odd, _modulo_length),
            "even": _guarded(tests.test_even, _modulo_length),
        }
        self.globals |= {
            "lipsum": _guarded(generate_lorem_ipsum, lipsum_length),
            "namespace": _Namespace,
            "range": _range,
        }

    def compile(self, source: str | nodes.Template, *arguments: Any, **named: Any) -> Any:
        tree = _CountingTransformer().visit(self.parse(source) if isinstance(source, str) else source)
        return super().compile(tree.set_environment(self), *arguments, **named)

    def concat(self, parts: Iterable[str]) -> str:
        """Join the output of a template, a macro or a block."""
        kept, length = [], 0
        for part in parts:
            length += len(part)
            _require_length(length)
            if part:
                kept.append(part)
        return str(_count_size("".join(kept)))

    def call(self, context: Context, function: Any, /, *arguments: Any, **named: Any) -> Any:
        _count_step(function)
        owner, name = getattr(function, "__self__", None), getattr(function, "__name__", "")
        if name in METHOD_LENGTHS and (isinstance(owner, str | bytes | int) or name == "model_dump_json"):
            arguments = tuple(map(_reusable, arguments))
            own = {key: value for key, value in named.items() if key not in ("_loop_vars", "_block_vars")}  # Jinja's
            _require_length(METHOD_LENGTHS[name](owner, *arguments, **own))
        return _count_size(super().call(context, function, *arguments, **named))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**":
            return float(left) ** right
        if operator == "%":
            _require_length(_modulo_length(left, right))
        if operator == "*":
            limit = MAX_LENGTH if isinstance(left, Sized) or isinstance(right, Sized) else sys.maxsize
            if prod(len(each) if isinstance(each, Sized) else abs(each) for each in (left, right)) > limit:
                raise OverflowError(f"a product is over the limit of {limit:,}")
        return _count_size(super().call_binop(context, operator, left, right))

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        if not (method := super().wrap_str_format(value)):
            return None

        def measured(*arguments: Any, **named: Any) -> str:
            given = (arguments, named) if value.__name__ == "format" else ((), arguments[0] if arguments else {})
            _MeasuringFormatter(self).vformat(value.__self__, *given)
            return method(*arguments, **named)

        return measured


class _CountingTransformer(NodeTransformer):
    """A rewrite that sends loops, `~`, slices and literal lists through the counting filters.

    Jinja would otherwise run them as plain Python, where nothing is counted.
    """

    def generic_visit(self, node: nodes.Node, *_: Any, **__: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _with_filter(node.iter, "_count_steps")
        if isinstance(node, nodes.Concat):
            return _with_filter(_with_filter(nodes.List(node.nodes, lineno=node.lineno), "_count_size"), "join")
        sliced = isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice)
        if (
            sliced
            or isinstance(node, nodes.List | nodes.Dict)
            or (isinstance(node, nodes.Tuple) and node.ctx == "load")
        ):
            return _with_filter(node, "_count_size")
        return node


class _MeasuringFormatter(SandboxedFormatter):
    """A trial run of `str.format` that checks the length one field at a time."""

    _length = 0

    def format_field(self, value: Any, format_spec: str) -> Any:
        _require_length(max(map(int, re.findall(r"\d+", format_spec)), default=0))
        text = super().format_field(value, format_spec)
        self._length += len(text)
        _require_length(self._length)
        return text


class _Namespace(Namespace):
    """A Jinja namespace that does not print its content, since that can grow after it was counted."""

    def __repr__(self) -> str:
        return "<Namespace>"


def _require_length(characters: int) -> None:
    if characters > MAX_LENGTH:
        raise OverflowError(f"it would make a text or a list over the limit of {MAX_LENGTH:,} characters")


def _with_filter(node: nodes.Node, name: str) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)


def _guarded(function: Callable[..., Any], length: Callable[..., int] | None) -> Callable[..., Any]:
    """Wrap a function so that its result is counted, and first estimated by `length` if that is given."""
    skipped = int(hasattr(function, "jinja_pass_arg"))  # Jinja gives some filters its context first

    @wraps(function)
    def guarded(*arguments: Any, **named: Any) -> Any:
        if length:
            arguments = (*arguments[:skipped], *map(_reusable, arguments[skipped:]))
            _require_length(length(*arguments[skipped:], **named))
        return _count_size(function(*arguments, **named))

    return guarded


def _reusable(value: Any) -> Any:
    """Turn an iterator into a list, so that it can be read twice."""
    return list(value) if isinstance(value, Iterator) else value


def _count_step(value: Any) -> Any:
    usage = _usage.get()
    usage.steps += 1
    if usage.steps > MAX_STEPS:
        raise OverflowError(f"it takes over the limit of {MAX_STEPS:,} steps")
    return value


def _range(*arguments: int) -> range:
    if (numbers := range(*arguments))[MAX_STEPS:]:
        raise OverflowError(f"a range is over the limit of {MAX_STEPS:,} steps")
    return numbers


def _count_size(value: Any) -> Any:
    """Count a value against the size limit, and return it. A generator's items are counted as they come."""
    if isinstance(value, GeneratorType):
        return (_count_size(item) for item in value)
    if isinstance(value, str | bytes):
        _require_length(len(value))
    usage = _usage.get()
    usage.characters += estimate_size(value, MAX_TOTAL_SIZE - usage.characters)
    if usage.characters > MAX_TOTAL_SIZE:
        raise OverflowError(f"the values that it makes are over the limit of {MAX_TOTAL_SIZE:,} characters in all")
    return value


@pass_context
def _count_output(_: Context, value: Any) -> Any:
    return _count_size(value)


def _modulo_length(value: object, num: object = 2) -> int:
    """Estimate the length of `value % num`, which formats if `value` is a text.

    The tests `odd`, `even` and `divisibleby` use `%` too.
    """
    return percent_length(value, num)
