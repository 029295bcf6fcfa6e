"""Gives a group the outcomes that reviewers named. An impossible change raises `ValueError`, with the remedy."""

import unicodedata
from collections.abc import Mapping, Sequence

from casewright.authoring.paraphrase import same_words
from casewright.authoring.twin_checks import outcomes_balanced
from casewright.core.case import Case
from casewright.definition.suites import SuiteDefinition
from casewright.review.stale_fields import without_old_outcome


def plain_answer(text: str) -> str:
    """Normalise an answer for comparison, ignoring letter case, spacing and the punctuation at its ends."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split()).strip(" .。!\"'“”‘’") or text


def named_answer(group: Sequence[Case], text: str) -> str:
    """Find the answer or the alternative that a reviewer's text names. Any other text is a new answer."""
    known = {plain_answer(other): other for case in group for other in case.hidden.alternatives}
    known |= {plain_answer(case.hidden.outcome): case.hidden.answer for case in group}
    known |= {plain_answer(case.hidden.answer): case.hidden.answer for case in group}
    alike = {answer for answer in known.values() if same_words(answer, text)}
    return known.get(plain_answer(text), alike.pop() if len(alike) == 1 else text)


def with_outcomes(group: Sequence[Case], texts: Mapping[str, str], suite: SuiteDefinition) -> list[Case]:
    """Give each outcome in `texts` its new answer. A twin whose answer is taken gets the one that is left over."""
    answers = {case.hidden.outcome: case.hidden.answer for case in group}
    twins = {case.hidden.answer: case.hidden for case in group}
    taker = {twins[text].outcome: outcome for outcome, text in texts.items() if text in twins}
    becomes = dict(texts)
    for outcome in taker.keys() - texts.keys():
        left_over = taker[outcome]
        while left_over in taker:
            left_over = taker[left_over]
        becomes[outcome] = answers[left_over]
    now = {case.hidden.answer: becomes.get(case.hidden.outcome, case.hidden.answer) for case in group}
    changed = []
    for case in group:
        old, answer = case.hidden, now[case.hidden.answer]
        others = [now.get(text, text) for text in old.alternatives]
        others = [old.answer if text == answer else text for text in others]
        new = old.replace(answer=answer, alternatives=tuple(dict.fromkeys(others)))
        if answer == old.answer:
            changed.append(case.replace(hidden=new))
        else:
            twin = twins.get(answer)
            new = new.replace(
                outcome=twin.outcome if twin else answer,
                target=twin.target if twin else _lasting_target(case, group, suite),
            )
            changed.append(without_old_outcome(case.replace(hidden=new)))
    return _rebalanced(changed) if len(group) > 1 else changed


def _rebalanced(group: Sequence[Case]) -> list[Case]:
    """Check the balance again, and bring that check up to date in the twins that still have it."""
    if not (balance := outcomes_balanced(group)).passed:
        raise ValueError("twins would have the same answer, or one answer more often. Correct the other twin too.")
    checks = (tuple(balance if each.name == balance.name else each for each in case.hidden.checks) for case in group)
    return [case.replace(hidden=case.hidden.replace(checks=own)) for case, own in zip(group, checks, strict=True)]


def _lasting_target(case: Case, group: Sequence[Case], suite: SuiteDefinition) -> str | None:
    """Keep a target that does not depend on the outcome: that of an action, or one that all the twins share."""
    shared = len(group) > 1 and len({twin.hidden.target for twin in group}) == 1
    return case.hidden.target if shared or suite.controls else None
