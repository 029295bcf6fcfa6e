"""Blind-first review: at their first sight of a group, a reviewer guesses the outcome of one of its cases."""

from dataclasses import dataclass

from casewright.core.hashing import digest
from casewright.definition.suites import TEXT
from casewright.definition.taxonomy import Taxonomy
from casewright.review.entries import STAGES, Guess, Stage, Verdict, entry_fields
from casewright.review.gate import CaseStatus
from casewright.review.reviewers import Reviewer
from casewright.review.rounds import Group, Review


@dataclass(frozen=True)
class BlindQuestion:
    """A choice among a case's possible outcomes. The order of the `options` does not depend on which is right.

    The case has `stages` of guessing in all. With `text_decides`, its text alone is meant to be enough.
    """

    case_status: CaseStatus
    stage: Stage
    options: list[str]
    stages: int
    text_decides: bool

    def guess(self, reviewer: Reviewer, round_number: int, choice: int | None) -> Guess:
        """Return the log entry for a reviewer's choice. None means that they could not tell."""
        case = self.case_status.case
        return Guess(
            **entry_fields(case, round_number),
            reviewer=reviewer.id,
            kind=reviewer.kind,
            stage=self.stage,
            options=len(self.options),
            right=None if choice is None else self.options[choice] == case.hidden.answer,
        )


def blind_question(
    review: Review, taxonomy: Taxonomy, reviewer: Reviewer, group: Group, shown: CaseStatus | None = None
) -> BlindQuestion | None:
    """Return the question that this reviewer must answer before they may see the group's answers, if there is one.

    If a case was already `shown` to them, the question stays on that case, though others may have judged it since.
    """
    name = group[0].case.group
    if not review.policy.blind_first or any(viewer == reviewer.id for viewer, _ in review.store.views(name)):
        return None
    entries = (entry for each in group for entry in review.log.about(each.case.id))
    own = [entry for entry in entries if isinstance(entry, Guess | Verdict) and entry.reviewer == reviewer.id]
    begun = [each for each in group if own and each.case.id == own[0].case_id]
    if shown:
        due = [shown]
    else:
        due = [each for each in group if review.requirements[each.case.id].urgent_need_for(reviewer.id, reviewer.kind)]
    case_status = min(begun or due or group, key=lambda each: digest(reviewer.id, each.case.id))
    case = case_status.case
    if not case.hidden.alternatives or not taxonomy.hides_outcome(case.suite, case.category):
        return None
    stages = STAGES if case.inputs.media or case.inputs.camera_path else STAGES[:1]
    if len(own) >= len(stages) or any(isinstance(entry, Verdict) for entry in own):
        return None
    options = sorted({case.hidden.answer, *case.hidden.alternatives}, key=lambda text: digest(reviewer.id, name, text))
    text_decides = taxonomy.suites.of(case).decides == (TEXT,)
    return BlindQuestion(case_status, stages[len(own)], options, stages=len(stages), text_decides=text_decides)
