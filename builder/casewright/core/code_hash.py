"""Hashes source code, so that a stored result is known to be out of date once the code behind it changes."""

import ast
import sys
from collections.abc import Iterator
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

from casewright.core.hashing import digest

_PACKAGE = __name__.partition(".")[0]


@cache
def code_hash(*modules: str) -> str:
    """Hash these imported modules, and all that they import from their own packages and Casewright, at any depth.

    Imports inside functions count. Comments, docstrings and formatting do not.
    """
    packages = {_PACKAGE, *(name.partition(".")[0] for name in modules)}
    hashes: dict[str, str] = {}
    pending = list(modules)
    while pending:
        name = pending.pop()
        if name not in hashes and name.partition(".")[0] in packages and (path := _source_path(name)):
            hashes[name], imports = _read_module(name, path)
            pending += imports
    return digest(hashes)


def _source_path(name: str) -> Path | None:
    """Find a module's file without importing it. A name that is no module gives None."""
    top, *below = name.split(".")
    package = sys.modules.get(top)
    if package is None or not hasattr(package, "__path__"):
        file = getattr(package, "__file__", None) or ""
        return Path(file) if not below and file.endswith(".py") else None
    places = (Path(folder, *below) for folder in package.__path__)
    files = (file for place in places for file in (place / "__init__.py", place.with_suffix(".py")))
    return next((file for file in files if file.is_file()), None)


@cache
def _read_module(name: str, path: Path) -> tuple[str, tuple[str, ...]]:
    """Return a module's hash, and the names that it imports."""
    if name == _PACKAGE:  # it lists the whole public API, and computes nothing
        return "", ()
    tree = ast.parse(path.read_bytes())
    imports = tuple(_imports(tree, name if path.name == "__init__.py" else name.rpartition(".")[0]))
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node, clean=False):
            del node.body[0]
    return digest(ast.unparse(tree)), imports


def _imports(tree: ast.Module, package: str) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield (module := resolve_name("." * node.level + (node.module or ""), package))
            yield from (f"{module}.{alias.name}" for alias in node.names)
