"""Runs a rule's code in Monty, an interpreter in a process of its own that has no files and no network."""

import ast
import atexit
import os
import warnings
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from casewright.core.errors import Rejection, one_line
from casewright.rules.transitions import Query

if TYPE_CHECKING:
    from pydantic_monty import Monty

SECONDS, MEGABYTES, MAX_CODE_LENGTH = 2, 256, 10_000
_BATCH_SIZE, _MAX_TEXT_LENGTH = 200, 500
_FORBIDDEN = {"open": "it tries to open a file"} | dict.fromkeys(("eval", "exec"), "it tries to run other code")


class Firing(NamedTuple):
    """What a rule returns where it applies."""

    feedback: str
    success: bool
    suggestion: str


def run_rule(code: str, queries: Sequence[Query]) -> list[Firing | None]:
    """Run a rule's code on each query. Raises `Rejection` if the rule must be dropped.

    Each batch gets a new interpreter, so no rule can affect another.
    """
    from pydantic_monty import MontyError

    _inspect(code)
    found: list[Firing | None] = []
    for start in range(0, len(queries), _BATCH_SIZE):
        batch = {"_batch": list(queries[start : start + _BATCH_SIZE])}
        try:
            limits = {"max_feed_duration_secs": SECONDS, "max_memory": MEGABYTES * 2**20}
            with _pool(os.getpid()).checkout(limits=limits) as session:  # type: ignore[arg-type]
                program = f"{code}\n[rule(_state, _action) for _state, _action in _batch]"
                session.feed_run(_builtins_source())
                found += map(_parse_result, session.feed_run(program, inputs=batch, print_callback=lambda *_: None))
        except MontyError as error:
            raise Rejection("sandbox", _describe_error(error)) from None
    return found


@cache
def _pool(process: int) -> "Monty":
    """Return this process's pool of interpreters. A fork cannot share its parent's."""
    from pydantic_monty import Monty

    pool = Monty(request_timeout=10 * SECONDS).__enter__()
    atexit.register(pool.__exit__, None, None, None)
    return pool


@cache
def _builtins_source() -> str:
    return Path(__file__).with_name("builtins.py").read_text("utf-8")


@lru_cache(maxsize=256)
def _inspect(code: str) -> None:
    """Refuse code that is too long, imports, opens a file or runs other code.

    Monty has modules of its own, with clocks and random numbers. It refuses files too, but a rule could catch that
    error.
    """
    if len(code) > MAX_CODE_LENGTH:
        raise Rejection("sandbox", f"its code is longer than {MAX_CODE_LENGTH:,} characters")
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = list(ast.walk(ast.parse(code)))
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise Rejection("sandbox", f"its code is not Python: {one_line(error)}") from None
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            raise Rejection("sandbox", "it imports a module")
        if isinstance(node, ast.Name) and node.id in _FORBIDDEN and isinstance(node.ctx, ast.Load):
            raise Rejection("sandbox", _FORBIDDEN[node.id])


def _describe_error(error: Exception) -> str:
    if (text := one_line(error)).startswith("TimeoutError"):
        return f"it runs for more than {SECONDS} seconds"
    return f"it needs more than {MEGABYTES} MB" if text.startswith("MemoryError") else f"it raises {text}"


def _parse_result(result: object) -> Firing | None:
    match result:
        case None:
            return None
        case (str() | None as feedback, bool() as success, str() | None as suggestion):
            return Firing((feedback or "")[:_MAX_TEXT_LENGTH], success, (suggestion or "")[:_MAX_TEXT_LENGTH])
    raise Rejection("sandbox", "it gives neither (feedback, success, suggestion) nor None")
