"""New prompts for the built groups that reviewers or the audit sent back."""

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
class SentBack:
    group: Sequence[Case]
    comments: Sequence[str]
    new_media: bool


def sent_back(review: Review) -> Iterator[SentBack]:
    """A group is left alone while its reviewers disagree, or while an objection to it waits for the round's close."""
    for group in review.groups.values():
        if not group[0].case.provenance.recipe or any(each.dispute for each in group) or review.held(group):
            continue
        objections = [verdict for each in group for verdict in review.objections(each)]
        if objections or any(each.leaks for each in group):
            earlier = (v for each in group for v in each.verdicts if v.decision != "accept" and v.round < review.round)
            comments = dict.fromkeys(review.log.note(verdict).comment for verdict in (*earlier, *objections))
            new_media = any(review.log.note(verdict).new_media for verdict in objections)
            yield SentBack([each.case for each in group], list(filter(None, comments)), new_media)


def rewrite(ws: Workspace, definition: BuildPlan) -> int:
    """The cases that got a new prompt. No transaction is open while a model writes, so reviews can go on."""
    review, models = Review.read(ws), definition.models
    tried = {entry.content_hash for entry in review.log.entries if not isinstance(entry, Closing)}
    queue = deque(each for each in sent_back(review) if not each.new_media)
    tried.update(case.content_hash for each in queue for case in each.group)
    roles: list[Role] = ["writer"] if queue and definition.writer else []
    models.require(roles)
    done: list[tuple[Sequence[Case], Sequence[Case]]] = []
    try:
        results = run_in_threads(lambda each: _reworded(ws, definition, each, tried), queue, models.threads(roles))
        done.extend((old.group, new) for old, new in results if new)
    finally:  # what was written before a service failed is kept
        rewritten = _store(review, definition, done) if done else 0
    return rewritten


def _store(review: Review, definition: BuildPlan, groups: Sequence[tuple[Sequence[Case], Sequence[Case]]]) -> int:
    """A group that a reviewer has changed, or objected to, meanwhile is left as it is."""
    with review.store.transaction():
        review.refresh()
        waiting = {each.group[0].group: each.group for each in sent_back(review)}
        untouched = [(old, new) for old, new in groups if waiting.get(old[0].group) == old]
        edits = [pair for old, new in untouched for pair in zip(old, new, strict=True)]
        for before, after in edits:
            review.log.edit(before, after, definition.auditor.audit(after), "rewritten")
    return len(edits)


def _reworded(ws: Workspace, definition: BuildPlan, sent: SentBack, tried: Collection[str]) -> list[Case] | None:
    """The model's rewrite, or else the first of the recipe's prompts that the group has not had and that passes."""

    def read(file: MediaFile) -> Blob:
        return Blob(file, ws.store.media.path(file).read_bytes())

    if definition.writer and definition.writer.may_see(sent.group):
        with suppress(Rejection):
            written = definition.writer.write(sent.group, read, sent.comments, tried)
            tools = definition.models.names(["writer"])
            return [
                case.replace(provenance=case.provenance.replace(tools=case.provenance.tools | tools))
                for case in written
            ]
    for option in phrasings(sent.group, definition.wording):
        if all(case.content_hash not in tried for case in option) and definition.auditor.check(option).passed:
            return option
    return None
