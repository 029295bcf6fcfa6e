"""The registry through which every extension point finds its built-in entries and plug-ins by name."""

from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from pkgutil import walk_packages
from typing import Generic, TypeVar

from casewright.core.errors import InputError, one_line, suggest

T = TypeVar("T")
ENTRY_POINTS = "casewright"


class Registry(Generic[T]):
    """Named things of one kind. The modules or packages that provide them are imported on first use.

    Installed plug-ins are imported only when a name is not found without them. A broken one stops nothing else: it is
    reported only if the name is still not found.
    """

    def __init__(self, kind: str, *providers: str) -> None:
        self._kind = kind
        self._providers = providers
        self._entries: dict[str, T] = {}

    def register(self, name: str) -> Callable[[T], T]:
        """Return a decorator that adds an entry under this name. A second entry with the name is refused."""

        def add(entry: T) -> T:
            if self._entries.setdefault(name, entry) is not entry:
                raise InputError(f"There are two {self._kind}s named '{name}'. Rename the newer one.")
            return entry

        return add

    def __iter__(self) -> Iterator[str]:
        for provider in self._providers:
            _import_whole(provider)
        return iter(list(self._entries))

    def __contains__(self, name: object) -> bool:
        if name not in list(self):
            import_plugins()
        return name in self._entries

    def get(self, name: str, origin: object = None) -> T:
        """Return the entry with this name, or raise `InputError`. `origin` says where the user wrote the name."""
        if name not in self:
            start = f"{origin}: unknown" if origin else "Unknown"
            message = f"{start} {self._kind} '{name}'. {suggest(name, self)} If a plug-in has it, install that."
            raise InputError(message, import_plugins())
        return self._entries[name]


@cache
def _import_whole(name: str) -> None:
    """Import a module, or a package with all of its modules."""
    for module in walk_packages(getattr(import_module(name), "__path__", []), f"{name}."):
        import_module(module.name)


@cache
def import_plugins() -> tuple[str, ...]:
    """Import every installed plug-in, so that it registers its entries. Return a message for each that fails."""
    failures = []
    for point in entry_points(group=ENTRY_POINTS):
        try:
            point.load()
        except Exception as error:  # a plug-in can raise anything
            failures.append(
                f"The plug-in '{point.name}' ({point.value}) does not load: {one_line(error)}. Fix or uninstall it."
            )
    return tuple(failures)
