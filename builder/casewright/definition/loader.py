"""Finds and loads the files of a benchmark definition.

There is one lookup rule: a workspace's own file is used if it exists, and the default of that name otherwise. `root` is
a workspace, which need not exist yet, or the `definition/` folder of a release. Names are relative, with `/`.
"""

from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter

from casewright.core.errors import InputError
from casewright.io.documents import load_yaml
from casewright.workspace.defaults import DEFAULTS

T = TypeVar("T")
_WORD_LISTS = Path(__file__).with_name("word_lists")


def definition_path(root: Path, name: str) -> Path:
    """Return the file that is in force. If there is no default either, return the place that it would have.

    A file that the user meant for this name, such as policy.yml, is an error: the default would silently replace it.
    """
    if (own := root / name).exists():
        return own
    for other in own.parent.iterdir() if own.parent.is_dir() else ():
        if other.name.casefold().removesuffix(".txt").replace(".yml", ".yaml") == own.name.casefold():
            raise InputError(f"{other} is not read under that name. Rename it to {own.name}.")
    return DEFAULTS / name if (DEFAULTS / name).exists() else own


def definition_paths(root: Path, pattern: str) -> dict[str, Path]:
    """Return the files in force whose names match a glob pattern, by stem."""
    names = (path.relative_to(top).as_posix() for top in (DEFAULTS, root) for path in sorted(top.glob(pattern)))
    return {Path(name).stem: definition_path(root, name) for name in names}


def load_definition(root: Path, name: str, kind: type[T]) -> T:
    """Load and validate a YAML file of the definition."""
    return load_yaml(definition_path(root, name), kind)


def built_in_word_lists(name: str) -> Path:
    """Return the built-in file that a definition file of word lists adds to. Other files have none."""
    return _WORD_LISTS / name.removeprefix("prompts/")


def load_word_lists(root: Path, name: str, kind: type[T]) -> T:
    """Load built-in word lists, extended by the definition's file of additions. `kind` maps list names to texts."""
    adapter = TypeAdapter(kind)
    lists: dict[str, str] = adapter.dump_python(load_yaml(built_in_word_lists(name), kind))
    additions: dict[str, str] = adapter.dump_python(load_definition(root, name, kind))
    for key, text in additions.items():
        known = set(lists.get(key, "").splitlines())
        if added := [line for line in text.splitlines() if line not in known]:
            lists[key] = "\n".join([*added, lists.get(key, "")])
    return adapter.validate_python(lists)
