"""Reads YAML and JSON files into typed records, with errors that name the line and the remedy."""

import io
import json
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.constructor import DuplicateKeyError
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import CollectionNode, MappingNode, Node

from casewright.core.errors import InputError, suggest
from casewright.io.files import read_data, read_text
from casewright.io.yaml_comments import JoinedComment, joined_comments

T = TypeVar("T")
YAML_LIMIT_MB = 1
JSON_LIMIT_MB = 200
YAML_DEPTH, YAML_VALUES = 50, 500_000  # an alias counts as all that it stands for
_Parsed = tuple[Any, list[JoinedComment]]


def load_yaml(path: Path, kind: type[T]) -> T:
    """Read a YAML file as a `kind`. A `#` that may have cut a text short is refused."""
    document, joined = _parse_yaml(path, _parse_cached)
    if cut := [each for each in joined if each.value or _takes_text(kind, each.keys)]:
        raise InputError(f"{path} needs correcting:", map(_explain_comment, cut))
    return validate(document or {}, kind, path)


def yaml_place(path: Path, keys: Sequence[str | int]) -> str:
    """Name a place in a YAML file by its line and its keys, for an error that is found after loading."""
    return f"{path}, {_line(_parse_yaml(path, _parse_cached)[0], keys)}{'.'.join(map(str, keys))}"


def parse_json(path: Path, encoding: str | None = None) -> Any:
    """Read a JSON file, within the size limit."""
    return parse_json_text(read_data(path, JSON_LIMIT_MB, encoding), path)


def parse_json_text(text: str, path: Path, keyed: bool = False) -> Any:
    """Parse JSON text. `path` is for the error messages. In a `keyed` table, a repeated key would lose a row."""

    def without_lost_rows(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        kept = dict(pairs)
        for key, value in pairs if len(kept) < len(pairs) else ():
            if isinstance(value, dict | list) and value != kept[key]:
                raise InputError(f"{path}: the key '{key[:60]}' is twice in one object. Rename one, or merge them.")
        return kept

    try:
        return json.loads(text, object_pairs_hook=without_lost_rows if keyed else None)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: not valid JSON ({error.msg}). Correct that line.") from None
    except RecursionError:
        raise InputError(f"{path}: nested too deeply. Flatten it.") from None


def edited_yaml(path: Path, section: str, values: Mapping[str, object]) -> bytes:
    """Return a YAML file's bytes with some keys of one section set, and its comments kept."""
    document, _ = _parse_yaml(path, _parse_text)
    # A value that is read from JSON is written on one line, which leaves the comments around it in their places.
    document.setdefault(section, {}).update(YAML().load(json.dumps(values)))
    out, yaml = io.BytesIO(), YAML()
    yaml.width = 10_000
    yaml.dump(document, out)
    return out.getvalue()


def validate(document: Any, kind: type[T], path: Path | str) -> T:
    """Convert a parsed document to a `kind`, or raise an `InputError` that lists every problem."""
    adapter = TypeAdapter(kind)
    try:
        return adapter.validate_python(document)
    except ValidationError as error:
        schema = adapter.json_schema()
        problems = [_explain(document, schema, fault) for fault in error.errors() if not _is_secondary(fault)]
        raise InputError(f"{path} needs correcting:", problems) from None


@lru_cache(maxsize=512)  # well above the files of a definition, which are read in a cycle
def _parse_cached(text: str) -> _Parsed:
    """Parse YAML through a cache, since one command reads the definition several times.

    The result must not be changed.
    """
    return _parse_text(text)


def _parse_text(text: str) -> _Parsed:
    """Parse YAML, after checking its depth and its size with aliases written out."""
    yaml, sizes = YAML(), dict[int, int]()

    def size(node: Node, depth: int) -> int:
        if depth > YAML_DEPTH:
            raise RecursionError
        if id(node) not in sizes and isinstance(node, CollectionNode):
            parts = chain.from_iterable(node.value) if isinstance(node, MappingNode) else node.value
            sizes[id(node)] = 1 + sum(size(part, depth + 1) for part in parts)
        return sizes.get(id(node), 1 + len(node.value) // 100)

    if (top := yaml.compose(text)) and size(top, 0) > YAML_VALUES:
        raise OverflowError
    joined = list(joined_comments(text, top)) if top else []
    return top and yaml.constructor.construct_document(top), joined


def _parse_yaml(path: Path, parse: Callable[[str], _Parsed]) -> _Parsed:
    try:
        return parse(read_text(path, YAML_LIMIT_MB))
    except DuplicateKeyError as error:  # its message holds both values, and one could be a key
        line = error.problem_mark.line + 1
        raise InputError(f"{path}, line {line}: not valid YAML, since this key is there twice. Merge them.") from None
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f", line {mark.line + 1}" if mark else ""
        cause = getattr(error, "problem", None) or error
        raise InputError(f"{path}{place}: not valid YAML ({cause}). Check the indentation and quotes.") from None
    except RecursionError:
        raise InputError(f"{path}: nested too deeply. Flatten it to at most {YAML_DEPTH} levels.") from None
    except OverflowError:
        raise InputError(f"{path}: over {YAML_VALUES:,} values, with its aliases written out. Use fewer.") from None
    except (ValueError, TypeError, LookupError, AssertionError, AttributeError) as error:  # ruamel passes these on
        raise InputError(
            f"{path}: a value cannot be read ({type(error).__name__}). Check its dates and tags."
        ) from None


def _is_secondary(fault: Mapping[str, Any]) -> bool:
    """Return whether an error only results from others: pydantic calls a list too short if its items failed."""
    return fault["type"] == "too_short" and bool(fault["input"])


def _explain(document: Any, schema: dict[str, Any], fault: Mapping[str, Any]) -> str:
    """Describe one of pydantic's errors, with its place and its remedy."""
    keys = [key for key in fault["loc"] if key != "[key]"]
    place = _line(document, keys) + (".".join(map(str, keys)) or "the whole file")
    if fault["type"] == "extra_forbidden":
        return f"{place}: unknown key. {suggest(str(keys[-1]), _schema_at(schema, keys[:-1]).get('properties', ()))}"
    if fault["type"] == "missing":
        return f"{place}: this key is required. Add it."
    found = fault["input"]
    if fault["type"] in ("tuple_type", "list_type"):
        return f"{place}: write a list in square brackets{f', such as [{found}]' if isinstance(found, str) else ''}."
    may_be_a_key = bool(keys) and keys[-1] in ("api_key_env", "base_url")
    shown = "" if may_be_a_key or isinstance(found, Mapping | list) or len(str(found)) > 200 else f" (found {found!r})"
    return f"{place}: {fault['msg'].removeprefix('Value error, ')}{shown}"


def _line(node: Any, keys: Sequence[str | int]) -> str:
    """Return "line N, " for the deepest of these keys that the document has."""
    line = ""
    for key in keys:
        try:
            line = f"line {node.lc.data[key][0] + 1}, "
            node = node[key]
        except (AttributeError, LookupError, TypeError):
            break
    return line


def _explain_comment(joined: JoinedComment) -> str:
    """Describe a comment that may have been meant as text."""
    whole = json.dumps(f"{joined.value} {joined.comment}".strip()[:200], ensure_ascii=False)
    return (
        f"line {joined.line}: YAML would drop '{joined.comment[:60]}' as a comment. If it belongs to the text, use "
        f"quotes: {whole}. If it is a comment, put a space after the #."
    )


def _takes_text(kind: type[Any], keys: Sequence[str | int]) -> bool:
    """Return whether the value at `keys` is free text."""
    place = _schema_at(TypeAdapter(kind).json_schema(), keys)
    return place.get("type") == "string" and not place.keys() & {"enum", "format"}


def _schema_at(schema: dict[str, Any], keys: Sequence[str | int]) -> dict[str, Any]:
    """Return the part of the schema that describes a place in the document."""

    def resolved(node: dict[str, Any]) -> dict[str, Any]:
        node = node.get("anyOf", [node])[0] if isinstance(node, dict) else {}
        return dict(schema["$defs"][node["$ref"].rpartition("/")[2]]) if "$ref" in node else node

    node = resolved(schema)
    for key in keys:
        node = resolved(
            node.get("properties", {}).get(key) or node.get("additionalProperties") or node.get("items", {})
        )
    return node
