"""Conditions on terms: equal, member, empty and threshold, each with where it holds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, permutations
from math import log2

import numpy as np
from numpy.typing import NDArray

from casewright.rules.builtins import below, covers, has, kind, number
from casewright.rules.terms import Term
from casewright.rules.transitions import Json

Mask = NDArray[np.bool_]
_MAX_CONSTANTS, _MAX_THRESHOLDS, _MAX_PAIRED = 60, 48, 70
_NO_ACTION_BITS = 2  # bits, for a relation in which the action has no part
_TRUTH_WORDS = {frozenset({bool}): ("true", "false"), frozenset({int}): ("not 0", "0")}
_VERBS = {"==": ("is", "!=", "is not"), "<": ("is below", ">=", "is at least")}


@dataclass(frozen=True, eq=False)
class Condition:
    """A test on a state and an action, with the transitions for which it `holds`.

    `code` and `words` have its own form first, and then its opposite's. `bits` is its description length: the more, the
    less likely it is to matter. It `relates_arguments` if it compares two terms that both depend on the action.
    """

    code: tuple[str, str]
    words: tuple[str, str]
    holds: Mask
    bits: float
    reversible: bool = True
    relates_arguments: bool = False

    def opposite(self) -> "Condition":
        return replace(self, code=self.code[::-1], words=self.words[::-1], holds=~self.holds)


def conditions_on(terms: Sequence[Term], outcomes: Mask) -> list[Condition]:
    """List the candidate conditions on these terms.

    Of those that hold for the same transitions only the simplest is kept, and none that holds always or never.
    """
    found = [each for term in terms if term.words != "state" for each in _unary_conditions(term, outcomes)]
    found += _relations(terms[:_MAX_PAIRED])
    distinct: dict[bytes, Condition] = {}
    for condition in sorted(found, key=lambda each: each.bits):
        if 0 < condition.holds.sum() < len(outcomes):
            for each in (condition, condition.opposite()) if condition.reversible else (condition,):
                distinct.setdefault(np.packbits(each.holds).tobytes(), each)
    return list(distinct.values())


def _comparison(left: tuple[str, str], sign: str, right: tuple[str, str], holds: Mask, bits: float) -> Condition:
    """Build the condition `left sign right`. Each side is its code and its words."""
    verb, other_sign, other_verb = _VERBS[sign]
    code = f"{left[0]} {sign} {right[0]}", f"{left[0]} {other_sign} {right[0]}"
    return Condition(code, (f"{left[1]} {verb} {right[1]}", f"{left[1]} {other_verb} {right[1]}"), holds, bits)


def _call(code: str, words: tuple[str, str], holds: Sequence[bool], bits: float) -> Condition:
    return Condition((code, f"not {code}"), words, np.array(holds, bool), bits)


def _membership(collection: Term, item: tuple[str, str], items: Sequence[Json], bits: float) -> Condition:
    words = f"{item[1]} is in {collection.words}", f"{item[1]} is not in {collection.words}"
    return _call(f"has({collection.code}, {item[0]})", words, list(map(has, collection.values, items)), bits)


def _amount(term: Term) -> tuple[str, str]:
    return f"number({term.code})", f"the size of {term.words}" if term.is_collection else term.words


def _amounts(term: Term) -> NDArray[np.float64]:
    return np.array(list(map(number, term.values)), float)


def _unary_conditions(term: Term, outcomes: Mask) -> Iterator[Condition]:
    values, bits = term.values, term.bits + 1
    full, empty = _TRUTH_WORDS.get(frozenset(term.types - {float} or {int}), ("not empty", "empty"))
    filled = _call(term.code, (f"{term.words} is {full}", f"{term.words} is {empty}"), list(map(bool, values)), bits)
    # A field that some states lack says how they were logged, and nothing about the environment.
    yield replace(filled, reversible=not term.sometimes_missing)
    sides = {(term.code, term.words): values}
    sides[f"kind({term.code})", f"the kind of {term.words}"] = list(map(kind, values))
    for extra, (side, own) in enumerate(sides.items()):
        for constant, choice in _recurring_constants([each] if isinstance(each, str | int) else [] for each in own):
            holds = np.array([each == constant for each in own])
            yield _comparison(
                side, "==", (repr(constant),) * 2, holds, bits + extra + choice + (constant != str(constant))
            )
    for constant, choice in _recurring_constants(each if isinstance(each, list) else [] for each in values):
        yield _membership(term, (repr(constant),) * 2, [constant] * len(values), bits + choice)
    if term.types & {int, float, list, dict}:
        amounts = _amounts(term)
        for threshold in (thresholds := _thresholds(amounts, outcomes)):
            cost = bits + (log2(len(thresholds) + 1) if threshold else 1) + 2 * term.is_collection  # 0 is cheap
            yield _comparison(_amount(term), "<", (repr(threshold),) * 2, amounts < threshold, cost)


def _recurring_constants(rows: Iterator[Sequence[Json]]) -> list[tuple[str | int, float]]:
    """Return the constants that recur, each with the bits that it takes to pick one."""
    counts = Counter(name for row in rows for name in dict.fromkeys(n for n in row if isinstance(n, str | int)))
    return [(name, log2(len(counts))) for name, count in counts.most_common(_MAX_CONSTANTS) if count > 1]


def _thresholds(amounts: NDArray[np.float64], outcomes: Mask) -> list[float]:
    """Return thresholds half way between neighbouring values: at the ends of each outcome's range, and between."""
    steps = np.unique(amounts)
    places = set(np.linspace(1, len(steps) - 1, _MAX_THRESHOLDS).round().astype(int))
    for own in filter(len, (amounts[outcomes], amounts[~outcomes])):
        places |= {np.searchsorted(steps, own.min()), np.searchsorted(steps, own.max()) + 1}
    return [_between(*steps[at - 1 : at + 1].tolist()) for at in sorted(places) if 0 < at < len(steps)]


def _between(low: float, high: float) -> float:
    """Return the shortest number that is near their middle, and above `low`."""
    if low.is_integer() and high.is_integer():
        return (int(low) + int(high) + 1) // 2
    rounded = (float(f"{low / 2 + high / 2:.{digits}g}") for digits in range(1, 17))
    return next((each for each in rounded if low < each <= high), high)


def _relations(terms: Sequence[Term]) -> Iterator[Condition]:
    """Yield the conditions that compare two terms: equality, order and membership."""
    # What never changes is a constant by another name, unless it is a plain field, such as a grid's size.
    terms = [each for each in terms if each.is_collection or len(each.keys) < 2 or len(set(each.value_keys)) > 1]
    value_keys = {term: set(term.value_keys) - {"None"} for term in terms}
    amounts = {term: _amounts(term) for term in terms if term.types <= {int, float} or term.types == {list}}

    def equal(one: Term, other: Term) -> Iterator[Condition]:
        if not value_keys[one].isdisjoint(value_keys[other]) and one.types != {bool}:
            holds = np.array([a == b for a, b in zip(one.value_keys, other.value_keys, strict=True)])
            bits = 4 * (one.types <= {int, float})
            yield _comparison((one.code, one.words), "==", (other.code, other.words), holds, bits)

    def ordered(one: Term, other: Term) -> Iterator[Condition]:
        sizes = one.is_collection + other.is_collection
        if one in amounts and other in amounts and sizes < 2:
            yield _comparison(_amount(one), "<", _amount(other), amounts[one] < amounts[other], 2 + 2 * sizes)
            if not sizes and None in one.values:  # as missing, and not as 0
                words = f"there is a {one.words} below {other.words}", f"there is no {one.words} below {other.words}"
                yield _call(f"below({one.code}, {other.code})", words, list(map(below, one.values, other.values)), 2)

    def within(one: Term, other: Term) -> Iterator[Condition]:
        if one.is_collection and one.is_part and (str in other.types or other.of_action) and dict not in other.types:
            yield _membership(one, (other.code, other.words), other.values, 0)
        if one.is_collection and one.is_part and other.is_collection and other.is_part and other.of_action:
            words = f"{one.words} has all of {other.words}", f"{one.words} lacks some of {other.words}"
            yield _call(f"covers({one.code}, {other.code})", words, list(map(covers, one.values, other.values)), 1)

    for relation, pairs in ((equal, combinations), (ordered, permutations), (within, permutations)):
        for one, other in pairs(terms, 2):
            bits = one.bits + other.bits + (0 if one.of_action or other.of_action else _NO_ACTION_BITS)
            for each in relation(one, other):
                yield replace(each, bits=each.bits + bits, relates_arguments=one.of_action and other.of_action)
