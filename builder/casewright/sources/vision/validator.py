"""Asks a vision model to validate each case. It sees what a model under test would see, and none of the planning."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from casewright.core.errors import Rejection
from casewright.core.hashing import digest
from casewright.media import Blob
from casewright.models.chat import Reply, quotable
from casewright.models.pictures import pictures
from casewright.sources.vision.context import CandidateContext

_CHECKS = {
    "tags_true": "the media shows its category and its scene",
    "target_visible": "the target is visible",
    "action_feasible": "what is asked can be done",
    "outcome_specific": "the outcome can be judged from a video",
    "evidence_sufficient": "the media is enough to infer the outcome, and does not show it already",
}


# The validator's findings. `choice` counts the options from 1. No docstring: it would change the cache key.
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
    """One case to validate: this `media`, with this `task`, should lead to `outcome`.

    With `others`, the validator must pick the outcome among them. `heard` describes the audio, which a vision model
    cannot take.
    """

    media: Mapping[str, Blob]
    target: str
    task: Mapping[str, object]
    outcome: str
    others: Sequence[str] = ()
    heard: str = ""


def validate(candidate: CandidateContext, items: Sequence[ValidationItem]) -> None:
    """Validate each case in a call of its own. Record the checks, or raise `Rejection` at the first that fails."""
    with candidate.models.stage("validator"):
        for item in items:
            candidate.media_if_rejected = item.media
            options = sorted((item.outcome, *item.others), key=lambda text: digest(candidate.request.seed, text))
            text = candidate.fill_prompt(
                "validator", target=item.target, task=item.task, options=options, heard=item.heard
            )
            reply = candidate.ask("validator", text, ValidatorReply, pictures(item.media))
            notes = quotable(reply.notes)
            for name, statement in _CHECKS.items():
                if not getattr(reply, name):
                    raise Rejection(name, f"the validator denies that {statement}. {notes}".strip())
            if item.others and reply.choice != options.index(item.outcome) + 1:
                raise Rejection("outcome_inferred", f"the validator did not pick the planned outcome. {notes}".strip())
    for name, statement in _CHECKS.items():
        candidate.record_pass(name, f"the validator, a model, finds that {statement}")
    if items[0].others:
        candidate.record_pass("outcome_inferred", "the validator picked each case's outcome without being told it")
