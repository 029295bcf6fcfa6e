"""Model-predictive control: roll sequences out in the corrected world model, take the best one's first step, repeat."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple, Protocol

from casewright.rules.corrector import Corrector
from casewright.rules.rulebook import Rule
from casewright.rules.transitions import Json, Query, Transition, spelled

Effect = tuple[Json, float, bool]  # the next state, the reward, and whether the episode is over
_CURIOSITY = 1.0


class Environment(Protocol):
    """It may also have `imagine(state, action)`, which gives the `Effect` that a success would have, and
    `propose(state)`, which gives the sequences of actions that are worth rolling out.
    """

    def reset(self, seed: int) -> Json: ...

    def actions(self, state: Json) -> Sequence[Json]:
        """All that can be attempted, whether or not it would succeed."""

    def step(self, action: Json) -> tuple[Json, bool, float, bool]:
        """The next state, whether the action succeeded, the reward, and whether the episode is over."""


class Base(Protocol):
    """A world model before its rules. It is asked for an effect only where the corrected prediction is a success."""

    def succeeds(self, queries: Sequence[Query]) -> Sequence[bool]: ...

    def effects(self, queries: Sequence[Query]) -> Sequence[Effect]: ...


class OptimisticModel:
    """Expects every action to succeed, as the environment imagines it, or else as it last did in that very state.

    What it has never seen is worth a try, so it explores, and rules spare it the tries that would fail.
    """

    def __init__(self, environment: Environment, history: Sequence[Transition]) -> None:
        self._imagine, self._history, self._read = getattr(environment, "imagine", None), history, 0
        self._known: dict[str, Effect] = {}

    def succeeds(self, queries: Sequence[Query]) -> Sequence[bool]:
        return [True] * len(queries)

    def effects(self, queries: Sequence[Query]) -> Sequence[Effect]:
        if self._imagine:
            return [self._imagine(*query) for query in queries]
        for each in (each for each in self._history[self._read :] if each.success):
            self._known[spelled([each.state, each.action])] = each.next_state, each.reward, each.done
        self._read = len(self._history)
        return [self._known.get(spelled(query), (query, _CURIOSITY, True)) for query in queries]


@dataclass(frozen=True)
class BeamSearchConfig:
    """`width` sequences are kept at each of `horizon` steps. One that `gives_up` stops if none reaches the end."""

    horizon: int = 8
    width: int = 64
    discount: float = 0.9
    most_steps: int = 100
    gives_up: bool = False


@dataclass(frozen=True)
class Episode:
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
    """`history` gathers every real step. A share of them, `explore`, is chosen without a plan, to learn from."""

    corrector: Corrector
    explore: float = 0
    history: list[Transition] = field(default_factory=list)
    _tries: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of(cls, rules: Iterable[Rule], explore: float = 0) -> "Planner":
        return cls(Corrector(rules), explore)

    def run(self, environment: Environment, seed: int, outlook: BeamSearchConfig, base: Base | None = None) -> Episode:
        """What has really failed in a state is not tried there again in that episode, whatever the model says."""
        rng, base, first = random.Random(seed), base or OptimisticModel(environment, self.history), len(self.history)
        state, done, failed, foreseen = environment.reset(seed), False, set[str](), dict[str, bool]()
        while not done and len(self.history) - first < outlook.most_steps:
            exploring = rng.random() < self.explore
            best = None if exploring else self._best(environment, base, state, outlook, foreseen, rng)
            left = [each for each in environment.actions(state) if spelled([state, each]) not in failed]
            if not left or (outlook.gives_up and not exploring and not (best and best.done)):
                break
            action = best.path[0] if best and best.value else self._freshest(state, left, exploring, rng)
            following, success, reward, done = environment.step(action)
            self.history.append(Transition(state, action, success, "", following, reward, done))
            self._tries[key := spelled([state, action])] += 1
            if not success:
                failed.add(key)
                foreseen[key] = False
            state = following
        steps = self.history[first:]
        return Episode(steps, sum(each.reward for each in steps), done)

    def _freshest(self, state: Json, actions: Sequence[Json], exploring: bool, rng: random.Random) -> Json:
        """With no reward in sight, the least tried. In time that is one which a rule forbids, and so tests it."""
        allowed = self.corrector.correct([(state, each) for each in actions], [True] * len(actions))
        ranks = [
            (self._tries[spelled([state, each])], not (exploring or guess.success), rng.random())
            for each, guess in zip(actions, allowed, strict=True)
        ]
        return actions[ranks.index(min(ranks))]

    def _best(
        self,
        environment: Environment,
        base: Base,
        start: Json,
        outlook: BeamSearchConfig,
        foreseen: dict[str, bool],
        rng: random.Random,
    ) -> _Node | None:
        """Sequences grow a step at a time, so that rules run in batches. One ends at a step that would fail.

        `foreseen` keeps the episode's predictions, since each plan goes over much of the last one.
        """
        propose = getattr(environment, "propose", None)
        proposed = [tuple(each) for each in propose(start)] if propose else None

        def options(node: _Node) -> Iterable[Json]:
            if proposed is None:
                return environment.actions(node.state)
            at = len(node.path)
            return {spelled(each[at]): each[at] for each in proposed if each[at:] and each[:at] == node.path}.values()

        frontier, best, seen = [_Node(0, (), start)], None, {spelled(start): 0.0}
        for depth in range(outlook.horizon):
            tries = [(node, action) for node in frontier for action in options(node)]
            rng.shuffle(tries)
            keys = [spelled([node.state, action]) for node, action in tries]
            new = {key: (node.state, a) for key, (node, a) in zip(keys, tries, strict=True) if key not in foreseen}
            predicted = self.corrector.correct(queries := list(new.values()), base.succeeds(queries))
            foreseen.update(zip(new, (guess.success for guess in predicted), strict=True))
            if not (tries := [each for each, key in zip(tries, keys, strict=True) if foreseen[key]]):
                break
            effects, frontier = base.effects([(node.state, action) for node, action in tries]), []
            for (node, action), (state, reward, done) in zip(tries, effects, strict=True):
                child = _Node(node.value + outlook.discount**depth * reward, (*node.path, action), state, done)
                best = child if best is None or child.value > best.value else best
                if not done and (proposed or child.value > seen.get(key := spelled(state), -inf)):
                    seen |= {} if proposed else {key: child.value}
                    frontier.append(child)
            frontier = sorted(frontier, key=lambda node: -node.value)[: outlook.width]
        return best
