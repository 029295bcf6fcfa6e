"""Blind-first review: at their first sight of a group, a reviewer guesses the outcome of one of its cases."""

from dataclasses import dataclass

from casewright.core.hashing import digest
from casewright.definition.taxonomy import Taxonomy
from casewright.review.entries import STAGES, Guess, Stage, Verdict, about
from casewright.review.gate import CaseStatus
from casewright.review.reviewers import Reviewer
from casewright.review.rounds import Group, Review


@dataclass(frozen=True)
class BlindQuestion:
    """The order of the `options` is the same whichever of them is right."""

    standing: CaseStatus
    stage: Stage
    options: list[str]

    def guess(self, member: Reviewer, round_number: int, choice: int | None) -> Guess:
        case = self.standing.case
        return Guess(
            **about(case, round_number),
            reviewer=member.id,
            kind=member.kind,
            stage=self.stage,
            options=len(self.options),
            right=None if choice is None else self.options[choice] == case.hidden.answer,
        )


def riddle(
    review: Review, taxonomy: Taxonomy, member: Reviewer, group: Group, shown: CaseStatus | None = None
) -> BlindQuestion | None:
    """The guess that must come before this reviewer may see the group's answers, if there is one.

    A case that was `shown` to them stays theirs to guess, though others may have judged it since.
    """
    name = group[0].case.group
    if not review.policy.blind_first or any(reviewer == member.id for reviewer, _ in review.store.views(name)):
        return None
    entries = (entry for each in group for entry in review.log.about(each.case.id))
    own = [entry for entry in entries if isinstance(entry, Guess | Verdict) and entry.reviewer == member.id]
    begun = [each for each in group if own and each.case.id == own[0].case_id]
    due = [shown] if shown else [each for each in group if review.owing[each.case.id].due(member.id, member.kind)]
    standing = min(begun or due or group, key=lambda each: digest(member.id, each.case.id))
    case = standing.case
    if not case.hidden.alternatives or not taxonomy.hides_outcome(case.suite, case.category):
        return None
    if len(own) >= len(STAGES) or any(isinstance(entry, Verdict) for entry in own):
        return None
    options = sorted({case.hidden.answer, *case.hidden.alternatives}, key=lambda text: digest(member.id, name, text))
    return BlindQuestion(standing, STAGES[len(own)], options)
