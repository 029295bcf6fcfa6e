"""The planner, for users' own environments."""

import os
from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from casewright.core.errors import InputError
from casewright.rules.llm import Reasoner, reasoner
from casewright.rules.planner import BeamSearchConfig, Environment, Planner
from casewright.rules.rulebook import load_rules
from casewright.rules.transitions import Json, plain, spelled
from casewright.workspace.workspace import PathLike


@dataclass(frozen=True)
class Played:
    """`rewards` and `done` have an entry for each episode. `learn_rules` takes the `transitions` as they are."""

    rewards: tuple[float, ...]
    done: tuple[bool, ...]
    transitions: tuple[dict[str, Json], ...]
    dropped: dict[str, str]


def plan_with_rules(
    environment: Environment,
    rules: PathLike | None = None,
    *,
    seeds: Sequence[int] = (0,),
    horizon: int = 8,
    width: int = 64,
    discount: float = 0.9,
    max_steps: int = 100,
    explore: float = 0,
    base_model: str | None = None,
    task: str = "",
) -> Played:
    """Play an episode from each seed, by model-predictive control."""
    if lacking := [name for name in ("reset", "actions", "step") if not callable(getattr(environment, name, None))]:
        raise InputError(
            f"The environment has no {lacking[0]}(). It needs reset(seed), actions(state) and step(action)."
        )
    if isinstance(environment, type):
        raise InputError(f"{environment.__name__} is a class. Pass {environment.__name__}().")
    if not isinstance(seeds, Iterable) or not isinstance(rules, str | os.PathLike | None):
        raise InputError("seeds must be a list, such as range(3), and rules a path, such as learn_rules(...).path.")
    if min(horizon, width, max_steps) < 1 or not (0 < discount <= 1 and 0 <= explore <= 1):
        raise InputError("horizon, width and max_steps must be 1 or more, and discount and explore from 0 to 1.")
    planner = Planner.of(load_rules(Path(rules)).active if rules else (), explore)
    with reasoner(None, base_model, task) as base:
        checked, outlook = _Checked(environment, base), BeamSearchConfig(horizon, width, discount, max_steps)
        episodes = [
            planner.run(checked, seed, outlook, None if hasattr(checked, "imagine") else base) for seed in seeds
        ]
    records = ({key: value for key, value in vars(each).items() if key != "label"} for each in planner.history)
    rewards, done = tuple(each.reward for each in episodes), tuple(each.done for each in episodes)
    return Played(rewards, done, tuple(records), planner.corrector.dropped)


class _Checked:
    """The planner gets JSON, and the environment gets copies of its own objects back. Pictures are parsed."""

    def __init__(self, environment: Any, parser: Reasoner | None) -> None:
        self._inner, self._parser, self._first = environment, parser, None
        self._own: dict[str, object] = {}
        if hasattr(environment, "imagine"):
            self.imagine = self._imagine
        if hasattr(environment, "propose"):
            self.propose = lambda state: [
                [self._taken(action, "propose") for action in each] for each in environment.propose(self._given(state))
            ]

    def reset(self, seed: int) -> Json:
        self._own.clear()
        return self._state(self._inner.reset(seed), "reset")

    def actions(self, state: Json) -> Sequence[Json]:
        return [self._taken(action, "actions") for action in self._inner.actions(self._given(state))]

    def step(self, action: Json) -> tuple[Json, bool, float, bool]:
        result = self._inner.step(self._given(action))
        state, success, reward, done = _parts(result, "step", "state, success, reward, done")
        if isinstance(done, dict):
            raise InputError("The environment's step() is Gym's. It must return (state, success, reward, done).")
        return self._state(state, "step"), bool(success), float(reward), bool(done)

    def _imagine(self, state: Json, action: Json) -> tuple[Json, float, bool]:
        result = self._inner.imagine(self._given(state), self._given(action))
        following, reward, done = _parts(result, "imagine", "state, reward, done")
        return self._taken(following, "imagine"), float(reward), bool(done)

    def _taken(self, value: object, method: str) -> Json:
        try:
            copy = plain(value)
        except ValueError as error:
            raise InputError(f"What the environment's {method}() gave cannot be used, since {error}.") from None
        if repr(copy) != repr(value):  # it has tuples, arrays or keys that are not text
            self._own[spelled(copy)] = deepcopy(value)
        return copy

    def _given(self, value: Json) -> object:
        return deepcopy(self._own.get(spelled(value), value))

    def _state(self, seen: object, method: str) -> Json:
        if not (isinstance(seen, np.ndarray) and seen.ndim == 3 and seen.shape[2] == 3 and seen.dtype == np.uint8):
            return self._taken(seen, method)
        if not self._parser:
            raise InputError(f"The environment's {method}() gave a picture. Name a vision model as base_model.")
        state = self._parser.parse(seen, self._parser.task, self._first)
        self._first = self._first or state
        return state


def _parts(result: object, method: str, names: str) -> tuple[Any, ...]:
    if not isinstance(result, tuple) or len(result) != len(names.split()):
        raise InputError(f"The environment's {method}() must return ({names}).")
    return result
