"""The inducer that needs no model: sequential covering of the wrong predictions, with short conjunctions."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log2

import numpy as np
from numpy.typing import NDArray
from scipy.special import entr

from casewright.rules.conditions import Condition, Mask, conditions_on
from casewright.rules.rulebook import Rule, make_learned_rule
from casewright.rules.terms import INCIDENTAL_BITS, terms_of
from casewright.rules.transitions import Transition, action_name

BY = "search"
_MAX_CONDITIONS, _BEAM_WIDTH, _SAMPLE_SIZE, _MAX_RULES = 3, 6, 2000, 25
_BREAK_COST = 3  # wrong predictions that a rule must correct for each right one that it breaks
_NEARLY_EXACT = 20  # corrections for each break, for a rule to count as nearly exact
_BIT_COST = 0.2  # corrections that one bit of a rule's description length costs
_SIMPLE_BITS = (2, 5)  # the greatest lengths of the simplest conditions, and of the simple ones
_GENERAL_BITS = 7  # a length that allows a threshold, and not one name out of many
_RULE_GAIN, _CONDITION_GAIN = 0.5, 0.8  # information gain needed for each bit of a rule, and of a further condition
# If rules cover less than this share of the wrong predictions, each needs a whole bit of gain for each of its bits.
_MIN_EXPLAINED = 2 / 3


def induce(history: Sequence[Transition], wrong: Sequence[bool]) -> Iterator[Rule]:
    """Yield candidate rules for each kind of action, and then rules of one general condition for all kinds together."""
    groups: dict[str | None, list[int]] = defaultdict(list)
    for at, each in enumerate(history):
        groups[action_name(each.action) or None].append(at)
    if len(groups) > 1:
        groups[None] = list(range(len(history)))
    for name, rows in groups.items():
        rows = _sample(rows, wrong)
        mistaken, outcomes = np.array([wrong[at] for at in rows]), np.array([history[at].success for at in rows])
        if mistaken.any():
            terms = terms_of([(history[at].state, history[at].action) for at in rows])
            if name or len(groups) == 1:
                search = _CoveringSearch(conditions_on(terms, outcomes), len(rows), _MAX_CONDITIONS)
            else:
                general = conditions_on([term for term in terms if term.bits < INCIDENTAL_BITS], outcomes)
                search = _CoveringSearch([each for each in general if each.bits <= _GENERAL_BITS], len(rows), 1)
            for success in (False, True):
                for conjunction in search.cover(mistaken & (outcomes == success), outcomes != success):
                    yield _write_rule(name, conjunction, success)


def _sample(rows: list[int], wrong: Sequence[bool]) -> list[int]:
    """Sample the rows to search. Whichever of right and wrong predictions is the rarer is kept whole, if it fits."""
    rare, common = sorted(([at for at in rows if wrong[at] == side] for side in (True, False)), key=len)
    kept = random.Random(0).sample(rare, min(len(rare), _SAMPLE_SIZE // 2))
    return sorted(kept + random.Random(0).sample(common, min(len(common), _SAMPLE_SIZE - len(kept))))


@dataclass(frozen=True)
class _Conjunction:
    """A candidate rule: the indexes of its conditions, where it holds, and its description length in `bits`.

    It is `supported` if it is accurate enough, and its information gain pays for its length.
    """

    parts: tuple[int, ...]
    holds: Mask
    bits: float = 0
    utility: float = 0
    supported: bool = False


class _CoveringSearch:
    def __init__(self, conditions: Sequence[Condition], rows: int, max_conditions: int) -> None:
        self._conditions, self._max_conditions = conditions, max_conditions
        self._holds = np.array([each.holds for each in conditions], np.float32).reshape(len(conditions), rows)
        self._base_bits = own = np.array([each.bits for each in conditions])
        # A condition costs more bits the more there are that are as simple, since each is another try at a chance fit.
        self._bits = own + np.log2(np.searchsorted(np.sort(own), own, side="right"))

    def cover(self, positives: Mask, negatives: Mask) -> Iterator[list[Condition]]:
        """Yield conjunctions that hold for the `positives`, and seldom for the `negatives`.

        Simple rules go first, since enough details can single out the episodes that went badly, and so cover more. One
        exact relation is tried apart, since simple rules could each take a piece of it.
        """
        if positives.sum() > 1 and not negatives.any():
            yield []
            return
        simple, anything = [self._base_bits <= bits for bits in _SIMPLE_BITS], np.ones(len(self._base_bits), bool)
        exact, nearly, inexact = (
            [(own, min_ratio) for own in simple] for min_ratio in (len(positives), _NEARLY_EXACT, _BREAK_COST)
        )
        covers = [(tiers, self._max_conditions) for tiers in (exact, inexact, [*nearly, (anything, _BREAK_COST)])]
        covers.append(([(np.array([each.relates_arguments for each in self._conditions], bool), len(positives))], 1))
        found = {rule.parts: rule for each in covers for rule in self._cover(positives, negatives, *each)}.values()
        # Where most outcomes stay unexplained, the data is noisy, and a rule that fits a few may fit only noise.
        well_explained = (
            positives & np.any([rule.holds for rule in found], 0)
        ).sum() > _MIN_EXPLAINED * positives.sum()
        for rule in found:
            if well_explained or self._net_gain(rule, positives, negatives) > (1 - _RULE_GAIN) * rule.bits:
                yield [self._conditions[at] for at in self._without_redundant(rule)]

    def _without_redundant(self, rule: _Conjunction) -> list[int]:
        """Drop each condition that the others make redundant, as a lower threshold does to a higher one."""
        parts = list(rule.parts)
        for part in rule.parts:
            rest = [at for at in parts if at != part]
            parts = rest if np.array_equal(self._holds[rest].all(0), rule.holds) else parts
        return parts

    def _cover(
        self, positives: Mask, negatives: Mask, tiers: Sequence[tuple[Mask, int]], max_conditions: int
    ) -> Iterator[_Conjunction]:
        """Take the best rule, remove the positives that it covers, and repeat.

        Each of the `tiers` gives the conditions allowed, and the corrections needed for each break. The first to give a
        rule is used.
        """
        for _ in range(_MAX_RULES):
            found = (
                self._best_rule(positives, negatives, allowed, min_ratio, max_conditions)
                for allowed, min_ratio in tiers
            )
            if not (positives.any() and (best := next(filter(None, found), None))):
                return
            yield best
            positives = positives & ~best.holds

    def _best_rule(
        self, positives: Mask, negatives: Mask, allowed: Mask, min_ratio: int, max_conditions: int
    ) -> _Conjunction | None:
        """Find the best supported rule by beam search. Each round adds one condition to the last round's rules."""
        beam, best = [_Conjunction(parts=(), holds=np.ones(len(positives), bool))], None
        for _ in range(max_conditions):
            refined = [
                each for rule in beam for each in self._refinements(rule, positives, negatives, allowed, min_ratio)
            ]
            for each in refined:
                best = each if each.supported and each.utility > (best.utility if best else 0) else best
            impure = [each for each in refined if (each.holds & negatives).any()]
            distinct = {(each.holds & (positives | negatives)).tobytes(): each for each in reversed(impure)}
            beam = sorted(distinct.values(), key=lambda each: -self._net_gain(each, positives, negatives))[
                : 2 * _BEAM_WIDTH
            ]
        return best

    def _net_gain(self, rule: _Conjunction, positives: Mask, negatives: Mask) -> float:
        """Return a rule's information gain, minus the cost of its length."""
        hits, misses = (np.array([(rule.holds & side).sum()]) for side in (positives, negatives))
        return float(_information_gain(hits, misses, positives.sum(), negatives.sum())[0]) - _RULE_GAIN * rule.bits

    def _refinements(
        self, rule: _Conjunction, positives: Mask, negatives: Mask, allowed: Mask, min_ratio: int
    ) -> Iterator[_Conjunction]:
        """Add one condition to a rule: yield the best result, and those that one more is likeliest to improve."""
        hits, misses = (self._holds @ np.column_stack([positives & rule.holds, negatives & rule.holds]).astype("f4")).T
        bits = rule.bits + self._bits
        margin = _information_gain(hits, misses, positives.sum(), negatives.sum()) - _RULE_GAIN * bits
        utility = hits - _BREAK_COST * misses - _BIT_COST * (bits - log2(8))
        before = (positives & rule.holds).sum(), (negatives & rule.holds).sum()
        useful = allowed & (misses < before[1]) & (hits > 0)
        if rule.parts:  # otherwise a few stray outcomes would each get a condition
            useful &= _information_gain(hits, misses, *before) > _CONDITION_GAIN * self._bits
        supported = useful & (margin > 0) & (hits > min_ratio * misses)
        ready = np.argsort(np.where(supported, -utility, np.inf), kind="stable")[:1]
        promising = np.argsort(np.where(useful & (misses > 0), -margin, np.inf), kind="stable")[:_BEAM_WIDTH]
        for at in dict.fromkeys(int(at) for at in (*ready, *promising) if useful[at]):
            holds = rule.holds & self._conditions[at].holds
            yield _Conjunction(
                parts=(*rule.parts, at), holds=holds, bits=bits[at], utility=utility[at], supported=supported[at]
            )


def _information_gain(
    hits: NDArray[np.float32], misses: NDArray[np.float32], positives: int, negatives: int
) -> NDArray[np.float64]:
    """Return the bits that a rule tells about the outcomes: negative if it holds more often for negatives."""

    def bits(one: NDArray[np.float64] | int, other: NDArray[np.float64] | int) -> NDArray[np.float64]:
        return np.asarray((entr(one) + entr(other) - entr(one + other)) / np.log(2))

    one, other = hits.astype(float), misses.astype(float)
    gain = bits(positives, negatives) - bits(one, other) - bits(positives - one, negatives - other)
    return np.asarray(gain * np.sign(one * negatives - other * positives))


def _write_rule(name: str | None, conjunction: Sequence[Condition], success: bool) -> Rule:
    """Write a conjunction as a rule, in words and in code."""
    subject, verb = f"`{name}`" if name else "An action", "succeeds" if success else "fails"
    if not conjunction:
        words = f"{subject} {verb}: it has never done otherwise."
        return make_learned_rule(name, words, f"def rule(state, action):\n    return {(words, success, '')!r}", BY)
    words = f"{subject} {verb} when {' and '.join(each.words[0] for each in conjunction)}."
    advice = "" if success else f"Try it when {' or '.join(each.words[1] for each in conjunction)}."
    test = " and ".join(each.code[0] for each in conjunction)
    result = "".join(f"            {part!r},\n" for part in (words, success, advice))
    return make_learned_rule(
        name, words, f"def rule(state, action):\n    if {test}:\n        return (\n{result}        )", BY
    )
