"""Transitions, which record what an environment did when an action was tried in a state, and files of them."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from casewright.core.errors import InputError
from casewright.io.files import resolve_listed_file
from casewright.io.tables import Row, plain_name, read_json_lines

Json = Any
Query = tuple[Json, Json]  # a state and an action
MAX_TRANSITIONS, MAX_DEPTH, MAX_BYTES = 200_000, 30, 200_000
_NAME_KEYS = ("name", "type", "action", "verb", "op", "command", "kind")
_TRUTH = {"true": True, "1": True, "1.0": True, "yes": True, "false": False, "0": False, "0.0": False, "no": False}


@dataclass(frozen=True)
class Transition:
    """One action that was tried in a state. `label` says where it came from. A planner's also has what followed."""

    state: Json
    action: Json
    success: bool
    label: str = ""
    next_state: Json = None
    reward: float = 0
    done: bool = False


@dataclass(frozen=True)
class ImageObservation:
    """A state that is still a picture, with the task's text."""

    picture: Path
    task: str


def action_name(action: Json) -> str:
    """Return the kind of an action: a record's name, or the first word. It is '' if nothing says."""
    if isinstance(action, dict):
        return next((action[key] for key in _NAME_KEYS if isinstance(action.get(key), str)), "")
    if isinstance(action, list):
        return action[0] if action and isinstance(action[0], str) else ""
    return next(iter(str(action).split()), "")


def canonical_json(value: Json) -> str:
    """Return JSON text with sorted keys, which can stand for the value as a key."""
    return json.dumps(value, sort_keys=True, ensure_ascii=False, allow_nan=False)


def to_json_value(value: object) -> Json:
    """Return a copy in JSON's types. Raises `ValueError` for what has none, or is past the limits."""
    try:
        if (
            len((text := json.dumps(value, ensure_ascii=False, allow_nan=False, default=_numpy_to_list)).encode())
            > MAX_BYTES
        ):
            raise ValueError(f"it is longer than the limit of {MAX_BYTES:,} bytes")
        copy = json.loads(text, parse_int=lambda digits: int(digits) if len(digits) < 19 else float(digits[:300]))
    except (TypeError, RecursionError, UnicodeError) as error:
        raise ValueError(f"it cannot be written as JSON ({error})") from None
    level = [copy]
    for _ in range(MAX_DEPTH):
        if not (level := [item for each in level for item in _items(each)]):
            return copy
    raise ValueError(f"it is nested more than {MAX_DEPTH} deep")


def _numpy_to_list(value: Any) -> object:
    if not hasattr(value, "tolist"):  # as numpy's arrays and numbers have
        raise TypeError(f"it holds a {type(value).__name__}")
    return value.tolist()


def _items(value: Json) -> Iterable[Json]:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()


def read_transitions(source: Path | Iterable[Mapping[str, object]], outcomes: bool = True) -> list[Transition]:
    """Read a JSONL file, or records with the same keys. Without `outcomes`, `success` is not looked at."""
    path = source if isinstance(source, Path) else None
    rows = read_json_lines(source) if isinstance(source, Path) else (Row(at, each) for at, each in enumerate(source, 1))
    found: list[Transition] = []
    for row in rows:
        label = f"{'line' if path else 'transition'} {row.number}"
        if len(found) == MAX_TRANSITIONS:
            raise InputError(f"{path or 'The source'} has over {MAX_TRANSITIONS:,} transitions. Use a sample of them.")
        try:
            found.append(_transition(row.cells, label, path, outcomes))
        except ValueError as error:
            raise InputError(f"{path}, {label}: {error}." if path else f"In {label}, {error}.") from None
    return found


def _transition(record: object, label: str, path: Path | None, outcomes: bool) -> Transition:
    if not isinstance(record, Mapping):
        raise ValueError("a record with `state`, `action` and `success` is needed")
    cells = {plain_name(str(key)): value for key, value in record.items()}
    if path and "state" not in cells and isinstance(cells.get("image"), str):
        state = ImageObservation(resolve_listed_file(path, cells["image"]), str(cells.get("task") or ""))
    else:
        state = _field(cells, "state")
    success = _TRUTH.get(written := str(_field(cells, "success")).strip().lower()) if outcomes else True
    if success is None:
        raise ValueError(f"`success` is '{written[:60]}'. Write true or false")
    return Transition(state, _field(cells, "action"), success, label)


def _field(cells: Mapping[str, object], name: str) -> Json:
    if cells.get(name) is None:
        raise ValueError(f"it has no `{name}`. Add it")
    try:
        return to_json_value(cells[name])
    except ValueError as error:
        raise ValueError(f"`{name}` cannot be used, since {error}. Change it") from None
