"""The inducer that needs no model. It covers the wrong predictions with short conjunctions of conditions."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log2

import numpy as np
from numpy.typing import NDArray
from scipy.special import entr

from casewright.rules.conditions import Condition, Flags, conditions_on
from casewright.rules.rulebook import Rule, learned
from casewright.rules.terms import INCIDENTAL, terms_of
from casewright.rules.transitions import Transition, name_of

BY = "search"
_LONGEST, _BEAM, _SAMPLE, _MOST_RULES = 3, 6, 2000, 25
_BREAKING = 3  # wrong predictions that a rule must correct for each right one that it breaks
_BIT = 0.2  # corrections that a bit of a rule's length is worth
_PLAIN, _NEARLY = (2, 5), 20  # bits of the plainer conditions; and corrections for each break, to be nearly exact
_GENERAL = 7  # bits, which allow a threshold and not one name out of many
_LAWFUL = (
    2 / 3
)  # of the wrong predictions: if rules cover fewer, each needs a whole bit of evidence for each of its own
_PROOF, _REFINING = 0.5, 0.8  # bits of evidence that are needed for each bit of a rule, and of a further condition


def induce(history: Sequence[Transition], wrong: Sequence[bool]) -> Iterator[Rule]:
    """For each kind of action, and then, with one general condition, for all kinds together."""
    groups: dict[str | None, list[int]] = defaultdict(list)
    for at, each in enumerate(history):
        groups[name_of(each.action) or None].append(at)
    if len(groups) > 1:
        groups[None] = list(range(len(history)))
    for name, rows in groups.items():
        rows = _sample(rows, wrong)
        mistaken, outcomes = np.array([wrong[at] for at in rows]), np.array([history[at].success for at in rows])
        if mistaken.any():
            terms = terms_of([(history[at].state, history[at].action) for at in rows])
            if name or len(groups) == 1:
                search = _Search(conditions_on(terms, outcomes), len(rows), _LONGEST)
            else:
                general = conditions_on([term for term in terms if term.bits < INCIDENTAL], outcomes)
                search = _Search([each for each in general if each.bits <= _GENERAL], len(rows), 1)
            for success in (False, True):
                for conjunction in search.cover(mistaken & (outcomes == success), outcomes != success):
                    yield _written(name, conjunction, success)


def _sample(rows: list[int], wrong: Sequence[bool]) -> list[int]:
    """Whichever of right and wrong is the rarer is kept whole, if it fits."""
    rare, common = sorted(([at for at in rows if wrong[at] == side] for side in (True, False)), key=len)
    kept = random.Random(0).sample(rare, min(len(rare), _SAMPLE // 2))
    return sorted(kept + random.Random(0).sample(common, min(len(common), _SAMPLE - len(kept))))


@dataclass(frozen=True)
class _Found:
    parts: tuple[int, ...]
    holds: Flags
    bits: float
    worth: float
    proven: bool


class _Search:
    def __init__(self, conditions: Sequence[Condition], rows: int, longest: int) -> None:
        self._conditions, self._longest = conditions, longest
        self._holds = np.array([each.holds for each in conditions], np.float32).reshape(len(conditions), rows)
        self._own = own = np.array([each.bits for each in conditions])
        # Naming a condition takes longer the more there are that are as likely, and chance has as many tries.
        self._bits = own + np.log2(np.searchsorted(np.sort(own), own, side="right"))

    def cover(self, targets: Flags, against: Flags) -> Iterator[list[Condition]]:
        """Rules that hold for the `targets`, and seldom where history is `against` them.

        Plain rules go first. Enough particulars can single out the episodes that went badly, and so cover more.
        One exact relation is tried apart, since plain rules could each take a piece of it.
        """
        if targets.sum() > 1 and not against.any():
            yield []
            return
        plain, anything = [self._own <= bits for bits in _PLAIN], np.ones(len(self._own), bool)
        exact, nearly, rough = ([(own, odds) for own in plain] for odds in (len(targets), _NEARLY, _BREAKING))
        covers = [(tiers, self._longest) for tiers in (exact, rough, [*nearly, (anything, _BREAKING)])]
        covers.append(([(np.array([each.relates for each in self._conditions], bool), len(targets))], 1))
        found = {rule.parts: rule for each in covers for rule in self._cover(targets, against, *each)}.values()
        # Where most outcomes stay unexplained, much is chance, and a rule that fits a few of them may be chance too.
        lawful = (targets & np.any([rule.holds for rule in found], 0)).sum() > _LAWFUL * targets.sum()
        for rule in found:
            if lawful or self._promise(rule, targets, against) > (1 - _PROOF) * rule.bits:
                yield [self._conditions[at] for at in self._needed(rule)]

    def _needed(self, rule: _Found) -> list[int]:
        """A later condition can make an earlier one idle, as a lower threshold does."""
        parts = list(rule.parts)
        for part in rule.parts:
            rest = [at for at in parts if at != part]
            parts = rest if np.array_equal(self._holds[rest].all(0), rule.holds) else parts
        return parts

    def _cover(
        self, targets: Flags, against: Flags, tiers: Sequence[tuple[Flags, int]], longest: int
    ) -> Iterator[_Found]:
        for _ in range(_MOST_RULES):
            found = (self._best(targets, against, allowed, odds, longest) for allowed, odds in tiers)
            if not (targets.any() and (best := next(filter(None, found), None))):
                return
            yield best
            targets = targets & ~best.holds

    def _best(self, targets: Flags, against: Flags, allowed: Flags, odds: int, longest: int) -> _Found | None:
        """Each round refines the last one's rules by a further condition."""
        beam, best = [_Found((), np.ones(len(targets), bool), 0, 0, False)], None
        for _ in range(longest):
            refined = [each for rule in beam for each in self._refined(rule, targets, against, allowed, odds)]
            for each in refined:
                best = each if each.proven and each.worth > (best.worth if best else 0) else best
            impure = [each for each in refined if (each.holds & against).any()]
            distinct = {(each.holds & (targets | against)).tobytes(): each for each in reversed(impure)}
            beam = sorted(distinct.values(), key=lambda each: -self._promise(each, targets, against))[: 2 * _BEAM]
        return best

    def _promise(self, rule: _Found, targets: Flags, against: Flags) -> float:
        hits, misses = (np.array([(rule.holds & side).sum()]) for side in (targets, against))
        return float(_evidence(hits, misses, targets.sum(), against.sum())[0]) - _PROOF * rule.bits

    def _refined(self, rule: _Found, targets: Flags, against: Flags, allowed: Flags, odds: int) -> Iterator[_Found]:
        """The best as it stands, and those that a further condition is likeliest to make better."""
        hits, misses = (self._holds @ np.column_stack([targets & rule.holds, against & rule.holds]).astype("f4")).T
        bits = rule.bits + self._bits
        margin = _evidence(hits, misses, targets.sum(), against.sum()) - _PROOF * bits
        worth = hits - _BREAKING * misses - _BIT * (bits - log2(8))
        before = (targets & rule.holds).sum(), (against & rule.holds).sum()
        useful = allowed & (misses < before[1]) & (hits > 0)
        if rule.parts:  # or a few stray outcomes would each get a condition
            useful &= _evidence(hits, misses, *before) > _REFINING * self._bits
        proven = useful & (margin > 0) & (hits > odds * misses)
        ready = np.argsort(np.where(proven, -worth, np.inf), kind="stable")[:1]
        hopeful = np.argsort(np.where(useful & (misses > 0), -margin, np.inf), kind="stable")[:_BEAM]
        for at in dict.fromkeys(int(at) for at in (*ready, *hopeful) if useful[at]):
            holds = rule.holds & self._conditions[at].holds
            yield _Found((*rule.parts, at), holds, bits[at], worth[at], proven[at])


def _evidence(
    hits: NDArray[np.float32], misses: NDArray[np.float32], targets: int, against: int
) -> NDArray[np.float64]:
    """The bits that a rule tells of the outcomes. It is negative if it holds more often where it should not."""

    def bits(one: NDArray[np.float64] | int, other: NDArray[np.float64] | int) -> NDArray[np.float64]:
        return np.asarray((entr(one) + entr(other) - entr(one + other)) / np.log(2))

    one, other = hits.astype(float), misses.astype(float)
    told = bits(targets, against) - bits(one, other) - bits(targets - one, against - other)
    return np.asarray(told * np.sign(one * against - other * targets))


def _written(name: str | None, conjunction: Sequence[Condition], success: bool) -> Rule:
    subject, verb = f"`{name}`" if name else "An action", "succeeds" if success else "fails"
    if not conjunction:
        words = f"{subject} {verb}: it has never done otherwise."
        return learned(name, words, f"def rule(state, action):\n    return {(words, success, '')!r}", BY)
    words = f"{subject} {verb} when {' and '.join(each.words[0] for each in conjunction)}."
    advice = "" if success else f"Try it when {' or '.join(each.words[1] for each in conjunction)}."
    test = " and ".join(each.code[0] for each in conjunction)
    result = "".join(f"            {part!r},\n" for part in (words, success, advice))
    return learned(name, words, f"def rule(state, action):\n    if {test}:\n        return (\n{result}        )", BY)
