"""Jinja templates from a workspace. They are users' files, so they run sandboxed."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from jinja2 import StrictUndefined, Template, TemplateError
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
def _compiled(template: str, filters: tuple[tuple[str, Callable[..., str]], ...]) -> Template:
    """Compiling costs more than the request that the text goes into."""
    environment = ImmutableSandboxedEnvironment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters.update({"listed": listed, **dict(filters)})
    return environment.from_string(template)
