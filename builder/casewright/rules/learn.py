"""Learns a pruned set of rules from a history of transitions, and a base model's predictions of it."""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from casewright.rules import search
from casewright.rules.corrector import Corrector
from casewright.rules.prune import DroppedRule, prune
from casewright.rules.rulebook import Rule
from casewright.rules.transitions import Transition

logger = logging.getLogger(__name__)
Inducer = Callable[[Sequence[Transition], Sequence[bool]], Iterable[Rule]]  # also told which were predicted wrongly


@dataclass(frozen=True)
class LearningResult:
    """The `rules` that were learned, and the `candidates` from before pruning.

    Both counts are of wrong predictions on the history itself.
    """

    rules: list[Rule]
    candidates: list[Rule]
    dropped: list[DroppedRule]
    wrong_before: int
    wrong_after: int


def learn(
    history: Sequence[Transition],
    base: Sequence[bool] | None = None,
    *,
    induce: Inducer = search.induce,
    earlier: Iterable[Rule] = (),
    touched: Sequence[Rule] = (),
    most: int | None = None,
) -> LearningResult:
    """Induce rules from the wrong predictions, and prune them.

    With no `base`, every action is expected to succeed. `earlier` rules compete with the new ones. Those that a user
    has edited (`touched`) stand as they are, and are not learned again in their first form.
    """
    base = [True] * len(history) if base is None else base
    queries, fixed = [(each.state, each.action) for each in history], [rule for rule in touched if rule.enabled]

    def wrong(rules: Iterable[Rule]) -> list[bool]:
        predicted = Corrector(rules).correct(queries, base)
        return [guess.success != each.success for guess, each in zip(predicted, history, strict=True)]

    # What a rule that is switched off explains is left unexplained, or the same rule would return in other words.
    unexplained = [one and other for one, other in zip(wrong(fixed), wrong(touched), strict=True)]
    edited_ids = {name for rule in touched for name in (rule.id, rule.signature)}
    found = {rule.id: rule for rule in (*earlier, *induce(history, unexplained))}
    candidates = [rule for name, rule in found.items() if name not in edited_ids]
    # If an edited rule does not run, prune with its original. Otherwise a poorer rule would replace it for good.
    (trial := Corrector(fixed)).correct(queries, base)
    originals = [found[name] for name in trial.dropped if name in found]
    rules, dropped = prune(candidates, history, base, most, [*fixed, *originals])
    logger.info("Kept %d of %d candidate rules, from %d transitions", len(rules), len(candidates), len(history))
    return LearningResult(
        rules=rules,
        candidates=candidates,
        dropped=dropped,
        wrong_before=sum(wrong(())),
        wrong_after=sum(wrong([*fixed, *rules])),
    )
