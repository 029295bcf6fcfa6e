"""Random rules. A rule is a permutation: `rule[n]` is what the nth door, shape or place leads to."""

from collections.abc import Callable, Iterable
from itertools import accumulate

import numpy as np

Rule = list[int]


def changing(rng: np.random.Generator, count: int, least: int) -> Rule:
    """Return a random rule for `count` things that changes at least `least` of them."""
    while True:
        if ((rule := rng.permutation(count)) != np.arange(count)).sum() >= least:
            return [int(each) for each in rule]


def cycle(rng: np.random.Generator, count: int) -> Rule:
    """Return a random rule that leads through all the things before it comes back to the first."""
    order = rng.permutation(count)
    return [int(each) for each in np.roll(order, -1)[order.argsort()]]


def path(start: int, rules: Iterable[Rule]) -> list[int]:
    """Return `start`, and what it has become after each of the rules in turn."""
    return list(accumulate(rules, lambda at, rule: rule[at], initial=start))


def one_for_each_end(draw: Callable[[], list[Rule]], end: Callable[[list[Rule]], int], count: int) -> list[list[Rule]]:
    """Draw sets of rules until they have led to `count` different ends, and return the first set for each."""
    found: dict[int, list[Rule]] = {}
    while len(found) < count:
        rules = draw()
        found.setdefault(end(rules), rules)
    return list(found.values())
