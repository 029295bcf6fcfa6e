"""Applies rules to a base model's predictions of success."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from casewright.core.errors import Rejection
from casewright.rules.rulebook import Rule
from casewright.rules.sandbox import Firing, run_rule
from casewright.rules.transitions import Query, action_name


@dataclass(frozen=True)
class Prediction:
    """Whether an action is expected to succeed. `rule` names the one that overrode the base model, if any did."""

    success: bool
    feedback: str = ""
    suggestion: str = ""
    rule: str | None = None


def find_firings(rule: Rule, queries: Sequence[Query]) -> dict[int, Firing]:
    """Run a rule, and return its results by the index of each query that it fires on.

    Raises `Rejection` if the rule must be dropped.
    """
    own = [at for at, (_, action) in enumerate(queries) if rule.action in (None, action_name(action))]
    results = run_rule(rule.code, [queries[at] for at in own])
    return {at: result for at, result in zip(own, results, strict=True) if result}


class Corrector:
    """A set of rules that overrides a base model. One that fails is `dropped`, with its reason; the others go on."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._rules = tuple(rules)
        self.dropped: dict[str, str] = {}

    def correct(self, queries: Sequence[Query], base: Sequence[bool]) -> list[Prediction]:
        """Apply the rules to the `base` predictions.

        Where rules contradict one another the failure stands, since one unmet precondition is enough.
        """
        fired: dict[int, tuple[Firing, Rule]] = {}
        for rule in (rule for rule in self._rules if rule.name not in self.dropped):
            try:
                for at, firing in find_firings(rule, queries).items():
                    if at not in fired or firing.success < fired[at][0].success:
                        fired[at] = firing, rule
            except Rejection as why:
                self.dropped[rule.name] = why.reason
        found = list(map(Prediction, base))
        for at, (firing, rule) in fired.items():
            if firing.success != base[at]:
                found[at] = Prediction(firing.success, firing.feedback, firing.suggestion, rule.name)
        return found
