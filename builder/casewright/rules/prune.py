"""Greedy maximum coverage: the fewest rules that correct the most wrong predictions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from casewright.core.errors import Rejection
from casewright.rules.conditions import Flags
from casewright.rules.corrector import firings
from casewright.rules.rulebook import Rule
from casewright.rules.transitions import Transition, spelled

_EXAMPLES, _LONGEST_EXAMPLE = 12, 160


@dataclass(frozen=True)
class Dropped:
    """`faulty` rules could not run. The others were not needed."""

    rule: str
    words: str
    reason: str
    faulty: bool = False


@dataclass(frozen=True)
class _Said:
    """Where some rules say that an action fails, and where that it succeeds."""

    fails: Flags
    succeeds: Flags

    def __or__(self, other: "_Said") -> "_Said":
        return _Said(self.fails | other.fails, self.succeeds | other.succeeds)


def prune(
    candidates: Iterable[Rule],
    history: Sequence[Transition],
    base: Sequence[bool],
    most: int | None = None,
    fixed: Iterable[Rule] = (),
) -> tuple[list[Rule], list[Dropped]]:
    """A right prediction that a rule breaks counts against it. The `fixed` rules apply first, and are not returned."""
    truth, hoped = np.array([each.success for each in history], bool), np.array(base, bool)
    queries, dropped = [(each.state, each.action) for each in history], []

    def tried(rules: Iterable[Rule]) -> dict[Rule, _Said]:
        found = {}
        for rule in {rule.signature: rule for rule in rules}.values():
            try:
                fired = firings(rule, queries)
            except Rejection as why:
                dropped.append(Dropped(rule.name, rule.words, why.reason, faulty=True))
                continue
            said = np.full(len(truth), -1)
            said[list(fired)] = [each.success for each in fired.values()]
            found[rule] = _Said(said == 0, said == 1)
        return found

    def right(said: _Said) -> Flags:
        return np.asarray(((hoped | said.succeeds) & ~said.fails) == truth)

    so_far, was_right, kept = _Said(*np.zeros((2, len(truth)), bool)), hoped == truth, list[Rule]()
    for said in tried(fixed).values():
        so_far |= said
    left, exact = tried(candidates), so_far
    for said in (said for said in left.values() if (right(said) >= was_right).all()):
        exact |= said
    # A rule with exceptions can cover the most, and yet forbid the one step that a task needs.
    rough = [rule for rule, said in left.items() if (right(exact | said) < right(exact)).any()]
    unused = {rule: left.pop(rule) for rule in rough if right(exact | left[rule]).sum() <= right(exact).sum()}
    while left and len(kept) != most:
        best = max(left, key=lambda rule: (right(so_far | left[rule]).sum(), rule.action is not None, -len(rule.code)))
        if right(so_far | left[best]).sum() <= right(so_far).sum():
            break
        so_far |= (said := left.pop(best))
        kept.append(_credited(best, history, right(said) & ~was_right, was_right & ~right(said)))
    for rule, said in (left | unused).items():
        corrects, breaks = (right(said) & ~was_right).sum(), (was_right & ~right(said)).sum()
        if rule in left and right(so_far | said).sum() > right(so_far).sum():
            reason = f"it is past the cap of {most}"
        elif breaks >= max(corrects, 1):
            reason = f"it breaks {breaks} right predictions, and corrects {corrects}"
        else:
            reason = "other rules correct what it does" if corrects else "it corrects nothing"
        dropped.append(Dropped(rule.name, rule.words, reason))
    return kept, dropped


def _credited(rule: Rule, history: Sequence[Transition], corrects: Flags, breaks: Flags) -> Rule:
    examples = (history[at] for at in np.flatnonzero(corrects).tolist())
    lines = (f"{each.label}: {spelled(each.action)}".lstrip(": ")[:_LONGEST_EXAMPLE] for each in examples)
    explains = tuple(dict.fromkeys(lines))[:_EXAMPLES]
    return rule.replace(corrects=int(corrects.sum()), breaks=int(breaks.sum()), explains=explains)
