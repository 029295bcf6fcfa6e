"""Model-predictive control: roll sequences out in the corrected world model, take the best one's first step, repeat."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple, Protocol

from casewright.rules.corrector import Corrector
from casewright.rules.rulebook import Rule
from casewright.rules.transitions import Json, Query, Transition, canonical_json

Effect = tuple[Json, float, bool]  # the next state, the reward, and whether the episode is over
_EXPLORATION_BONUS = 1.0


class Environment(Protocol):
    """What the planner acts in.

    It may also have `imagine(state, action)`, which gives the `Effect` that a success would have, and `propose(state)`,
    which gives the sequences of actions that are worth rolling out.
    """

    def reset(self, seed: int) -> Json: ...

    def actions(self, state: Json) -> Sequence[Json]:
        """List all that can be attempted, whether or not it would succeed."""

    def step(self, action: Json) -> tuple[Json, bool, float, bool]:
        """Act, and return the next state, whether the action succeeded, the reward, and whether the episode is over."""


class BaseWorldModel(Protocol):
    """A world model before its rules. It is asked for an effect only where the corrected prediction is a success."""

    def succeeds(self, queries: Sequence[Query]) -> Sequence[bool]: ...

    def effects(self, queries: Sequence[Query]) -> Sequence[Effect]: ...


class OptimisticModel:
    """The default base model, which expects every action to succeed.

    The effect is what the environment imagines, or else what the action last did in that very state. What it has never
    seen gets a bonus, so it explores, and rules spare it the tries that would fail.
    """

    def __init__(self, environment: Environment, history: Sequence[Transition]) -> None:
        self._imagine, self._history, self._read = getattr(environment, "imagine", None), history, 0
        self._observed: dict[str, Effect] = {}

    def succeeds(self, queries: Sequence[Query]) -> Sequence[bool]:
        return [True] * len(queries)

    def effects(self, queries: Sequence[Query]) -> Sequence[Effect]:
        if self._imagine:
            return [self._imagine(*query) for query in queries]
        for each in (each for each in self._history[self._read :] if each.success):
            self._observed[canonical_json([each.state, each.action])] = each.next_state, each.reward, each.done
        self._read = len(self._history)
        return [self._observed.get(canonical_json(query), (query, _EXPLORATION_BONUS, True)) for query in queries]


@dataclass(frozen=True)
class BeamSearchConfig:
    """The planner's limits. `width` sequences are kept at each of `horizon` steps.

    With `stop_without_plan`, an episode ends as soon as no sequence reaches the end.
    """

    horizon: int = 8
    width: int = 64
    discount: float = 0.9
    max_steps: int = 100
    stop_without_plan: bool = False


@dataclass(frozen=True)
class Episode:
    """The real steps of one run of the planner, and their total reward."""

    transitions: list[Transition]
    reward: float
    done: bool


class _Node(NamedTuple):
    value: float
    path: tuple[Json, ...]
    state: Json
    done: bool = False


@dataclass
class Planner:
    """A model-predictive controller whose world model obeys rules.

    `history` gathers every real step. A share of them, `explore`, is chosen without a plan, to learn from.
    """

    corrector: Corrector
    explore: float = 0
    history: list[Transition] = field(default_factory=list)
    _tries: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of(cls, rules: Iterable[Rule], explore: float = 0) -> "Planner":
        return cls(Corrector(rules), explore)

    def run(
        self, environment: Environment, seed: int, config: BeamSearchConfig, base: BaseWorldModel | None = None
    ) -> Episode:
        """Play one episode. An action that has really failed in a state is not tried there again in that episode."""
        rng, base, first = random.Random(seed), base or OptimisticModel(environment, self.history), len(self.history)
        state, done, failed, predictions = environment.reset(seed), False, set[str](), dict[str, bool]()
        while not done and len(self.history) - first < config.max_steps:
            exploring = rng.random() < self.explore
            best = None if exploring else self._beam_search(environment, base, state, config, predictions, rng)
            left = [each for each in environment.actions(state) if canonical_json([state, each]) not in failed]
            if not left or (config.stop_without_plan and not exploring and not (best and best.done)):
                break
            action = best.path[0] if best and best.value else self._least_tried(state, left, exploring, rng)
            next_state, success, reward, done = environment.step(action)
            self.history.append(Transition(state, action, success, next_state=next_state, reward=reward, done=done))
            self._tries[key := canonical_json([state, action])] += 1
            if not success:
                failed.add(key)
                predictions[key] = False
            state = next_state
        steps = self.history[first:]
        return Episode(steps, sum(each.reward for each in steps), done)

    def _least_tried(self, state: Json, actions: Sequence[Json], exploring: bool, rng: random.Random) -> Json:
        """Choose the least tried action, for when no plan has a reward.

        In time that is one which a rule forbids, and so the rule is tested.
        """
        allowed = self.corrector.correct([(state, each) for each in actions], [True] * len(actions))
        ranks = [
            (self._tries[canonical_json([state, each])], not (exploring or prediction.success), rng.random())
            for each, prediction in zip(actions, allowed, strict=True)
        ]
        return actions[ranks.index(min(ranks))]

    def _beam_search(
        self,
        environment: Environment,
        base: BaseWorldModel,
        start: Json,
        config: BeamSearchConfig,
        predictions: dict[str, bool],
        rng: random.Random,
    ) -> _Node | None:
        """Return the sequence with the highest discounted reward. One ends at a step that is predicted to fail.

        Sequences grow a step at a time, so that rules run in batches. `predictions` is a cache for the episode, since
        each plan goes over much of the last one.
        """
        propose = getattr(environment, "propose", None)
        proposed = [tuple(each) for each in propose(start)] if propose else None

        def options(node: _Node) -> Iterable[Json]:
            if proposed is None:
                return environment.actions(node.state)
            at = len(node.path)
            return {
                canonical_json(each[at]): each[at] for each in proposed if each[at:] and each[:at] == node.path
            }.values()

        frontier, best, seen = [_Node(0, (), start)], None, {canonical_json(start): 0.0}
        for depth in range(config.horizon):
            tries = [(node, action) for node in frontier for action in options(node)]
            rng.shuffle(tries)
            keys = [canonical_json([node.state, action]) for node, action in tries]
            new = {key: (node.state, a) for key, (node, a) in zip(keys, tries, strict=True) if key not in predictions}
            predicted = self.corrector.correct(queries := list(new.values()), base.succeeds(queries))
            predictions.update(zip(new, (prediction.success for prediction in predicted), strict=True))
            if not (tries := [each for each, key in zip(tries, keys, strict=True) if predictions[key]]):
                break
            effects, frontier = base.effects([(node.state, action) for node, action in tries]), []
            for (node, action), (state, reward, done) in zip(tries, effects, strict=True):
                child = _Node(node.value + config.discount**depth * reward, (*node.path, action), state, done)
                best = child if best is None or child.value > best.value else best
                if not done and (proposed or child.value > seen.get(key := canonical_json(state), -inf)):
                    if not proposed:
                        seen[key] = child.value
                    frontier.append(child)
            frontier = sorted(frontier, key=lambda node: -node.value)[: config.width]
        return best
