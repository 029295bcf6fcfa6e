"""A model's pre-review, which orders the app's queue and suggests comments. It gives no verdict."""

import logging
from collections import deque
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from pydantic import Field, create_model

from casewright.core.case import Case
from casewright.core.errors import InputError, Rejection, ServiceError
from casewright.core.progress import Progress
from casewright.definition.review_policy import TOP_SCORE
from casewright.executors.threads import run_in_threads
from casewright.media import Blob
from casewright.models.chat import RepairableError, Reply, quotable
from casewright.models.models import Models
from casewright.models.pictures import pictures
from casewright.models.roles import models_for_role
from casewright.review.entries import Advice, Note, entry_fields
from casewright.review.rounds import Review
from casewright.review.rubric import Rubric
from casewright.workspace.workspace import PathLike, Workspace

logger = logging.getLogger(__name__)


# The model's comment and scores. A docstring would be sent with the schema, and so change the cache key.
class PreReviewReply(Reply):
    comment: str

    @property
    def scores(self) -> dict[str, int]:
        return self.model_dump(by_alias=True, exclude={"comment"})


@cache
def reply_class(criteria: tuple[str, ...]) -> type[PreReviewReply]:
    """Return the reply that scores these criteria. They are aliases, since not every name can be an attribute."""
    fields: dict[str, Any] = {f"score_{at}": (int, Field(alias=name)) for at, name in enumerate(criteria)}
    return create_model("Opinion", __base__=PreReviewReply, **fields)


@dataclass(frozen=True)
class PreReview:
    """What a pre-review did, by case id.

    `failed` gives the cause for each, and `local_only` holds those that the model may not see.
    """

    model: str
    advised: tuple[str, ...]
    unchanged: tuple[str, ...]
    local_only: tuple[str, ...]
    failed: dict[str, str]
    spent: float


def prereview(
    workspace: PathLike, *, model: str | None = None, concurrency: int | None = None, progress: Progress | None = None
) -> PreReview:
    """Ask the `auditor` model about each unfinished case whose present content and criteria it has not seen."""
    with Workspace(workspace) as ws, ws.exclusive():
        saved = ws.config.models.auditor
        if not (models := models_for_role(ws, "auditor", model or (saved.model if saved else None), concurrency)):
            raise InputError("Name a vision model with --model, or under models.auditor in casewright.yaml.")
        review, name = Review.read(ws), models.names(["auditor"])["auditor"]
        cases = [each.case for each in review.unfinished]
        seen = [
            case.id
            for case in cases
            if (last := review.requirements[case.id].advice)
            and last.model == name
            and not review.policy.unscored_criteria(last.scores)
        ]
        private = [case.id for case in cases if not models.may_see("auditor", case.provenance.credits)]
        passed_over = {*seen, *private}
        queue = deque(case for case in cases if case.id not in passed_over)
        ws.store.media.require(queue)
        ask, total = partial(_ask, ws, models, review.rubric), len(queue)
        logger.info("Pre-reviewing %d cases with %s", total, name)
        advised, failed = [], {}
        with models.opened() as ledger:
            for case, reply in run_in_threads(ask, queue, models.threads(["auditor"])):
                if isinstance(reply, Rejection):
                    failed[case.id] = reply.reason
                else:
                    _record(review, case, reply, name)
                    advised.append(case.id)
                if progress:
                    progress(len(advised) + len(failed), total, "cases")
        if failed and not advised and not seen:
            causes = (f"{case_id}: {cause}" for case_id, cause in failed.items())
            raise ServiceError("The model gives no usable answers. Choose another, or check its settings:", causes)
        return PreReview(
            model=name,
            advised=tuple(sorted(advised)),
            unchanged=tuple(seen),
            local_only=tuple(private),
            failed=failed,
            spent=ledger.spent,
        )


def _ask(ws: Workspace, models: Models, rubric: Rubric, case: Case) -> PreReviewReply | Rejection:
    def verify(reply: PreReviewReply) -> None:
        if not all(1 <= score <= TOP_SCORE for score in reply.scores.values()):
            raise RepairableError("reply_format", f"every score must be from 1 to {TOP_SCORE}")

    media = {role: Blob(file, ws.store.media.path(file).read_bytes()) for role, file in case.inputs.media.items()}
    text = models.prompts.fill(
        "prereview",
        rubric=rubric,
        prompt="\n".join([case.inputs.prompt, *(chunk.text for chunk in case.inputs.controls if chunk.text)]),
        answer=case.hidden.answer,
        alternatives=case.hidden.alternatives,
        has_pictures=any(blob.file.kind != "audio" for blob in media.values()),
        has_sound=any(blob.file.kind == "audio" for blob in media.values()),
    )
    try:
        with models.stage("pre-review"):
            shown, form = pictures(media), reply_class(tuple(rubric.criteria))
            return models.ask("auditor", text, form, shown, verify, variant="", local_only=case.local_only)
    except Rejection as why:
        return why


def _record(review: Review, case: Case, reply: PreReviewReply, model: str) -> None:
    with review.store.transaction():
        review.log.catch_up()
        note = review.log.keep_note(Note(comment=quotable(reply.comment)))
        review.log.append(
            Advice(**entry_fields(case, review.log.open_round), model=model, scores=reply.scores, note=note)
        )
