"""Writes new prompts for the built groups that reviewers or the audit sent back."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from casewright.authoring.template_writer import phrasings
from casewright.core.case import Case, MediaFile
from casewright.core.errors import Rejection
from casewright.core.model_config import Role
from casewright.executors.threads import run_in_threads
from casewright.media import Blob
from casewright.pipeline.build_plan import BuildPlan
from casewright.review.entries import Closing
from casewright.review.rounds import Review
from casewright.workspace.workspace import Workspace


@dataclass(frozen=True)
class RevisionRequest:
    """A group that was sent back, with its reviewers' comments. With `new_media`, a new prompt is not enough."""

    group: Sequence[Case]
    comments: Sequence[str]
    new_media: bool


def revision_requests(review: Review) -> Iterator[RevisionRequest]:
    """Yield the built groups that leak or have an objection.

    A group is left alone while its reviewers disagree, or while an objection to it waits for the round's close.
    """
    for group in review.groups.values():
        if not group[0].case.provenance.recipe or any(each.dispute for each in group) or review.is_held(group):
            continue
        objections = [verdict for each in group for verdict in review.objections(each)]
        if objections or any(each.leaks for each in group):
            earlier = (v for each in group for v in each.verdicts if v.decision != "accept" and v.round < review.round)
            comments = dict.fromkeys(review.log.note(verdict).comment for verdict in (*earlier, *objections))
            new_media = any(review.log.note(verdict).new_media for verdict in objections)
            yield RevisionRequest([each.case for each in group], list(filter(None, comments)), new_media)


def rewrite_prompts(ws: Workspace, plan: BuildPlan) -> int:
    """Give new prompts to the groups that were sent back, and return how many cases got one.

    No transaction is open while a model writes, so reviews can go on.
    """
    review, models = Review.read(ws), plan.models
    tried = {entry.content_hash for entry in review.log.entries if not isinstance(entry, Closing)}
    queue = deque(each for each in revision_requests(review) if not each.new_media)
    tried.update(case.content_hash for each in queue for case in each.group)
    roles: list[Role] = ["writer"] if queue and plan.writer else []
    models.require(roles)
    done: list[tuple[Sequence[Case], Sequence[Case]]] = []
    try:
        results = run_in_threads(lambda each: _rewrite_group(ws, plan, each, tried), queue, models.threads(roles))
        done.extend((old.group, new) for old, new in results if new)
    finally:  # what was written before a service failed is kept
        rewritten = _store_rewrites(review, plan, done) if done else 0
    return rewritten


def _store_rewrites(review: Review, plan: BuildPlan, groups: Sequence[tuple[Sequence[Case], Sequence[Case]]]) -> int:
    """Store the new prompts, except for groups that a reviewer has changed or objected to meanwhile."""
    with review.store.transaction():
        review.refresh()
        waiting = {each.group[0].group: each.group for each in revision_requests(review)}
        untouched = [(old, new) for old, new in groups if waiting.get(old[0].group) == old]
        edits = [pair for old, new in untouched for pair in zip(old, new, strict=True)]
        for before, after in edits:
            review.log.edit(before, after, plan.auditor.audit(after), "rewritten")
    return len(edits)


def _rewrite_group(
    ws: Workspace, plan: BuildPlan, request: RevisionRequest, tried: Collection[str]
) -> list[Case] | None:
    """Return the model's rewrite, or else the first unused prompt of the recipe that passes the audit."""

    def read(file: MediaFile) -> Blob:
        return Blob(file, ws.store.media.path(file).read_bytes())

    if plan.writer and plan.writer.may_see(request.group):
        with suppress(Rejection):
            written = plan.writer.write(request.group, read, request.comments, tried)
            tools = plan.models.names(["writer"])
            return [
                case.replace(provenance=case.provenance.replace(tools=case.provenance.tools | tools))
                for case in written
            ]
    for option in phrasings(request.group, plan.templates):
        if all(case.content_hash not in tried for case in option) and plan.auditor.check(option).passed:
            return option
    return None
