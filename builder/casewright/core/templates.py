"""Jinja templates from a workspace. They are users' files, so they run sandboxed."""

from collections.abc import Callable, Iterable, Mapping

from jinja2 import StrictUndefined, TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from casewright.core.errors import InputError


def listed(items: Iterable[object], word: str = "and") -> str:
    """'a, b and c'."""
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {word} {last}" if most else last


def render(
    template: str, values: Mapping[str, object], origin: object, filters: Mapping[str, Callable[..., str]] | None = None
) -> str:
    environment = ImmutableSandboxedEnvironment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters.update({"listed": listed, **(filters or {})})
    try:
        return environment.from_string(template).render(values)
    except (TemplateError, TypeError, ValueError, ArithmeticError) as error:
        raise InputError(f"{origin}: the template fails ({error}). It can use: {', '.join(values)}.") from None
