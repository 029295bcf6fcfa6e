"""Orders the options of multiple-choice questions, so that no position is right more often than another."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from math import lcm
from string import ascii_uppercase

from casewright.core.hashing import digest

MAX_OPTIONS = len(ascii_uppercase)
_UNIT = lcm(*range(1, MAX_OPTIONS + 1))  # one question, so that every share of it is a whole number


@dataclass(frozen=True, kw_only=True)
class OptionSet:
    """The options that a twin group shares, and the right one of each twin. `secret` is not known to the public."""

    suite: str
    secret: str
    options: Sequence[str]
    answers: Sequence[str]


def balanced_orders(sets: Sequence[OptionSet]) -> list[list[str]]:
    """Return each set's options in the order to show them.

    A set starts in the order that its secret alone gives it. Options then change places only where that evens out the
    right positions, and sets are tried in the order of their secrets. So adding or removing a set moves few others.
    """
    orders = [sorted(each.options, key=lambda text: digest("option", each.secret, text)) for each in sets]
    turns = sorted(range(len(sets)), key=lambda at: digest("turn", sets[at].secret))
    tallies = _Tallies()
    for each, order in zip(sets, orders, strict=True):
        tallies.add(each, order)
    moved = True
    while moved:
        moved = False
        for at in turns:
            moved |= tallies.improve(sets[at], orders[at])
    return orders


class _Tallies:
    """How much more often each position is right than chance would have it, in each scope that is balanced."""

    def __init__(self) -> None:
        self._excess: dict[Hashable, list[int]] = defaultdict(lambda: [0] * MAX_OPTIONS)

    def add(self, each: OptionSet, order: Sequence[str]) -> None:
        expected = len(each.answers) * _UNIT // len(order)
        for excess in self._scopes(each):
            for position, text in enumerate(order):
                excess[position] += each.answers.count(text) * _UNIT - expected

    def improve(self, each: OptionSet, order: list[str]) -> bool:
        """Make the first swap in `order` that lowers the sum of squared excesses, and return whether there was one."""
        right, scopes = Counter(each.answers), self._scopes(each)
        for source in (at for at, text in enumerate(order) if right[text]):
            for target in range(len(order)):
                shift = (right[order[source]] - right[order[target]]) * _UNIT
                gains = [excess[source] - excess[target] - shift for excess in scopes]
                if shift > 0 and next(filter(None, gains), 0) > 0:
                    order[source], order[target] = order[target], order[source]
                    for excess in scopes:
                        excess[source] -= shift
                        excess[target] += shift
                    return True
        return False

    def _scopes(self, each: OptionSet) -> list[list[int]]:
        """Return the tallies that a set counts in. A later one only decides where the earlier ones do not care."""
        size = len(each.options)
        return [self._excess[scope] for scope in ((each.suite, size), (each.suite, None), (None, size), (None, None))]
