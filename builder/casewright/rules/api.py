"""The planner, for users' own environments."""

import os
from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from casewright.core.errors import InputError
from casewright.rules.llm import Reasoner, open_reasoner
from casewright.rules.planner import BeamSearchConfig, Environment, Planner
from casewright.rules.rulebook import load_rules
from casewright.rules.transitions import Json, canonical_json, to_json_value
from casewright.workspace.workspace import PathLike


@dataclass(frozen=True)
class PlanningReport:
    """The result of `plan_with_rules`.

    `rewards` and `done` have an entry for each episode. `learn_rules` takes the `transitions` as they are.
    """

    rewards: tuple[float, ...]
    done: tuple[bool, ...]
    transitions: tuple[dict[str, Json], ...]
    dropped: dict[str, str]


@dataclass(frozen=True, kw_only=True)
class _PlanningOptions:
    """The arguments of `plan_with_rules`, checked."""

    rules: PathLike | None
    seeds: Sequence[int]
    search: BeamSearchConfig
    explore: float
    base_model: str | None
    task: str

    def __post_init__(self) -> None:
        if not isinstance(self.seeds, Iterable) or not isinstance(self.rules, str | os.PathLike | None):
            raise InputError("seeds must be a list, such as range(3), and rules a path, such as learn_rules(...).path.")
        search = self.search
        shares_valid = 0 < search.discount <= 1 and 0 <= self.explore <= 1
        if min(search.horizon, search.width, search.max_steps) < 1 or not shares_valid:
            raise InputError("horizon, width and max_steps must be 1 or more, and discount and explore from 0 to 1.")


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
) -> PlanningReport:
    """Play an episode from each seed, by model-predictive control."""
    _check_environment(environment)
    options = _PlanningOptions(
        rules=rules,
        seeds=seeds,
        search=BeamSearchConfig(horizon=horizon, width=width, discount=discount, max_steps=max_steps),
        explore=explore,
        base_model=base_model,
        task=task,
    )
    return _play(environment, options)


def _check_environment(environment: object) -> None:
    if lacking := [name for name in ("reset", "actions", "step") if not callable(getattr(environment, name, None))]:
        raise InputError(
            f"The environment has no {lacking[0]}(). It needs reset(seed), actions(state) and step(action)."
        )
    if isinstance(environment, type):
        raise InputError(f"{environment.__name__} is a class. Pass {environment.__name__}().")


def _play(environment: Environment, options: _PlanningOptions) -> PlanningReport:
    planner = Planner.of(load_rules(Path(options.rules)).active if options.rules else (), options.explore)
    with open_reasoner(None, options.base_model, options.task) as model:
        adapter = _EnvironmentAdapter(environment, model)
        base = None if hasattr(adapter, "imagine") else model
        episodes = [planner.run(adapter, seed, options.search, base) for seed in options.seeds]
    records = ({key: value for key, value in vars(each).items() if key != "label"} for each in planner.history)
    rewards, done = tuple(each.reward for each in episodes), tuple(each.done for each in episodes)
    return PlanningReport(rewards, done, tuple(records), planner.corrector.dropped)


class _EnvironmentAdapter:
    """A user's environment, with what it returns checked.

    The planner gets JSON, and the environment gets copies of its own objects back. Pictures are parsed.
    """

    def __init__(self, environment: Any, parser: Reasoner | None) -> None:
        self._inner, self._parser, self._first_state = environment, parser, None
        self._originals: dict[str, object] = {}
        if hasattr(environment, "imagine"):
            self.imagine = self._imagine
        if hasattr(environment, "propose"):
            self.propose = lambda state: [
                [self._to_json(action, "propose") for action in each]
                for each in environment.propose(self._from_json(state))
            ]

    def reset(self, seed: int) -> Json:
        self._originals.clear()
        return self._state(self._inner.reset(seed), "reset")

    def actions(self, state: Json) -> Sequence[Json]:
        return [self._to_json(action, "actions") for action in self._inner.actions(self._from_json(state))]

    def step(self, action: Json) -> tuple[Json, bool, float, bool]:
        result = self._inner.step(self._from_json(action))
        state, success, reward, done = _unpack(result, "step", "state, success, reward, done")
        if isinstance(done, dict):
            raise InputError("The environment's step() is Gym's. It must return (state, success, reward, done).")
        return self._state(state, "step"), bool(success), float(reward), bool(done)

    def _imagine(self, state: Json, action: Json) -> tuple[Json, float, bool]:
        result = self._inner.imagine(self._from_json(state), self._from_json(action))
        next_state, reward, done = _unpack(result, "imagine", "state, reward, done")
        return self._to_json(next_state, "imagine"), float(reward), bool(done)

    def _to_json(self, value: object, method: str) -> Json:
        try:
            copy = to_json_value(value)
        except ValueError as error:
            raise InputError(f"What the environment's {method}() gave cannot be used, since {error}.") from None
        if repr(copy) != repr(value):  # it has tuples, arrays or keys that are not text
            self._originals[canonical_json(copy)] = deepcopy(value)
        return copy

    def _from_json(self, value: Json) -> object:
        return deepcopy(self._originals.get(canonical_json(value), value))

    def _state(self, observation: object, method: str) -> Json:
        if not (
            isinstance(observation, np.ndarray)
            and observation.ndim == 3
            and observation.shape[2] == 3
            and observation.dtype == np.uint8
        ):
            return self._to_json(observation, method)
        if not self._parser:
            raise InputError(f"The environment's {method}() gave a picture. Name a vision model as base_model.")
        state = self._parser.parse(observation, self._parser.task, self._first_state)
        self._first_state = self._first_state or state
        return state


def _unpack(result: object, method: str, names: str) -> tuple[Any, ...]:
    if not isinstance(result, tuple) or len(result) != len(names.split()):
        raise InputError(f"The environment's {method}() must return ({names}).")
    return result
