"""The validator: a call of its own for each case, which sees what a model under test would, and no planning."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from casewright.core.errors import Rejection
from casewright.core.hashing import digest
from casewright.media import Blob
from casewright.models.chat import Reply, quotable
from casewright.models.pictures import pictures
from casewright.sources.vision.context import CandidateContext

_PASSES = {
    "tags_true": "the media shows its category and its scene",
    "target_visible": "the target is visible",
    "action_feasible": "what is asked can be done",
    "outcome_specific": "the outcome can be judged from a video",
    "evidence_sufficient": "the media is enough to infer the outcome, and does not show it already",
}


class ValidatorReply(Reply, title="Verdict"):
    notes: str
    tags_true: bool
    target_visible: bool
    action_feasible: bool
    outcome_specific: bool
    evidence_sufficient: bool
    choice: int


@dataclass(frozen=True)
class ValidationItem:
    """That this media, with this task, leads to `outcome`. With `others`, the validator is not told which is true.

    `heard` stands for the sound, which a vision model cannot take.
    """

    media: Mapping[str, Blob]
    target: str
    task: Mapping[str, object]
    outcome: str
    others: Sequence[str] = ()
    heard: str = ""


def validate(desk: CandidateContext, claims: Sequence[ValidationItem]) -> None:
    with desk.models.stage("validator"):
        for claim in claims:
            desk.exhibits = claim.media
            options = sorted((claim.outcome, *claim.others), key=lambda text: digest(desk.order.seed, text))
            text = desk.fill("validator", target=claim.target, task=claim.task, options=options, heard=claim.heard)
            verdict = desk.ask("validator", text, ValidatorReply, pictures(claim.media))
            notes = quotable(verdict.notes)
            for name, statement in _PASSES.items():
                if not getattr(verdict, name):
                    raise Rejection(name, f"the validator denies that {statement}. {notes}".strip())
            if claim.others and verdict.choice != options.index(claim.outcome) + 1:
                raise Rejection("outcome_inferred", f"the validator did not pick the planned outcome. {notes}".strip())
    for name, statement in _PASSES.items():
        desk.passed(name, f"the validator, a model, finds that {statement}")
    if claims[0].others:
        desk.passed("outcome_inferred", "the validator picked each case's outcome without being told it")
