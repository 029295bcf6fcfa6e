"""The one way in which sources, executors, simulator recipes and props are found by name."""

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Generic, TypeVar

from casewright.core.errors import InputError, suggest

T = TypeVar("T")


class Registry(Generic[T]):
    """Named things of one kind. The modules that provide them are imported on first use."""

    def __init__(self, kind: str, *providers: str) -> None:
        self._kind = kind
        self._providers = providers
        self._entries: dict[str, T] = {}

    def register(self, name: str) -> Callable[[T], T]:
        def add(entry: T) -> T:
            self._entries[name] = entry
            return entry

        return add

    def __iter__(self) -> Iterator[str]:
        for module in self._providers:
            import_module(module)
        return iter(self._entries)

    def get(self, name: str, origin: object = None) -> T:
        if name not in list(self):
            raise InputError(f"{f'{origin}: u' if origin else 'U'}nknown {self._kind} '{name}'. {suggest(name, self)}")
        return self._entries[name]
