"""Greedy maximum coverage: the fewest rules that correct the most wrong predictions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from casewright.core.errors import Rejection
from casewright.rules.conditions import Mask
from casewright.rules.corrector import find_firings
from casewright.rules.rulebook import Rule
from casewright.rules.transitions import Transition, canonical_json

_MAX_EXAMPLES, _MAX_EXAMPLE_LENGTH = 12, 160


@dataclass(frozen=True)
class DroppedRule:
    """A rule that was left out, and why. `faulty` rules could not run, and the others were not needed."""

    rule: str
    words: str
    reason: str
    faulty: bool = False


@dataclass(frozen=True)
class _Coverage:
    """The transitions for which some rules predict a failure, and those for which they predict a success."""

    fails: Mask
    succeeds: Mask

    def __or__(self, other: "_Coverage") -> "_Coverage":
        return _Coverage(self.fails | other.fails, self.succeeds | other.succeeds)


def prune(
    candidates: Iterable[Rule],
    history: Sequence[Transition],
    base: Sequence[bool],
    most: int | None = None,
    fixed: Iterable[Rule] = (),
) -> tuple[list[Rule], list[DroppedRule]]:
    """Choose at most `most` rules that correct the most `base` predictions, and return them and the dropped ones.

    A right prediction that a rule breaks counts against it. The `fixed` rules apply first, and are not returned.
    """
    truth, base_predictions = np.array([each.success for each in history], bool), np.array(base, bool)
    queries, dropped = [(each.state, each.action) for each in history], []

    def coverage_of(rules: Iterable[Rule]) -> dict[Rule, _Coverage]:
        found = {}
        for rule in {rule.signature: rule for rule in rules}.values():
            try:
                fired = find_firings(rule, queries)
            except Rejection as why:
                dropped.append(DroppedRule(rule.name, rule.words, why.reason, faulty=True))
                continue
            outcomes = np.full(len(truth), -1)  # -1 where it does not fire
            outcomes[list(fired)] = [each.success for each in fired.values()]
            found[rule] = _Coverage(outcomes == 0, outcomes == 1)
        return found

    def is_correct(coverage: _Coverage) -> Mask:
        return np.asarray(((base_predictions | coverage.succeeds) & ~coverage.fails) == truth)

    chosen, base_correct, kept = _Coverage(*np.zeros((2, len(truth)), bool)), base_predictions == truth, list[Rule]()
    for coverage in coverage_of(fixed).values():
        chosen |= coverage
    remaining, exact = coverage_of(candidates), chosen
    for coverage in (coverage for coverage in remaining.values() if (is_correct(coverage) >= base_correct).all()):
        exact |= coverage
    # A rule with exceptions can cover the most, and yet forbid the one step that a task needs.
    inexact = [rule for rule, coverage in remaining.items() if (is_correct(exact | coverage) < is_correct(exact)).any()]
    unused = {
        rule: remaining.pop(rule)
        for rule in inexact
        if is_correct(exact | remaining[rule]).sum() <= is_correct(exact).sum()
    }
    while remaining and len(kept) != most:
        best = max(
            remaining,
            key=lambda rule: (is_correct(chosen | remaining[rule]).sum(), rule.action is not None, -len(rule.code)),
        )
        if is_correct(chosen | remaining[best]).sum() <= is_correct(chosen).sum():
            break
        chosen |= (coverage := remaining.pop(best))
        kept.append(
            _with_statistics(best, history, is_correct(coverage) & ~base_correct, base_correct & ~is_correct(coverage))
        )
    for rule, coverage in (remaining | unused).items():
        corrects, breaks = (is_correct(coverage) & ~base_correct).sum(), (base_correct & ~is_correct(coverage)).sum()
        if rule in remaining and is_correct(chosen | coverage).sum() > is_correct(chosen).sum():
            reason = f"it is past the cap of {most}"
        elif breaks >= max(corrects, 1):
            reason = f"it breaks {breaks} right predictions, and corrects {corrects}"
        else:
            reason = "other rules correct what it does" if corrects else "it corrects nothing"
        dropped.append(DroppedRule(rule.name, rule.words, reason))
    return kept, dropped


def _with_statistics(rule: Rule, history: Sequence[Transition], corrects: Mask, breaks: Mask) -> Rule:
    examples = (history[at] for at in np.flatnonzero(corrects).tolist())
    lines = (f"{each.label}: {canonical_json(each.action)}".lstrip(": ")[:_MAX_EXAMPLE_LENGTH] for each in examples)
    explains = tuple(dict.fromkeys(lines))[:_MAX_EXAMPLES]
    return rule.replace(corrects=int(corrects.sum()), breaks=int(breaks.sum()), explains=explains)
