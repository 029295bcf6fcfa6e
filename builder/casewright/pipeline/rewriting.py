"""New prompts for the built groups that reviewers or the audit sent back."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from casewright.authoring.writer import phrasings
from casewright.core.case import Case, MediaFile, by_group
from casewright.core.errors import Rejection
from casewright.core.services import Role
from casewright.core.store import media_path
from casewright.core.workspace import Workspace
from casewright.executors.threads import run_in_threads
from casewright.media import Blob
from casewright.pipeline.definition import Definition
from casewright.review.log import Closing, Log
from casewright.review.rounds import Review


@dataclass(frozen=True)
class SentBack:
    group: Sequence[Case]
    comments: Sequence[str]


def sent_back(review: Review) -> Iterator[SentBack]:
    for group in by_group(each.case for each in review.standings.values()).values():
        standings = [review.standings[case.id] for case in group]
        if group[0].provenance.recipe and any(each.needs_revision for each in standings):
            objections = (verdict for each in standings for verdict in each.verdicts if verdict.decision != "accept")
            comments = dict.fromkeys(review.log.note(verdict).comment for verdict in objections)
            yield SentBack(group, list(filter(None, comments)))


def rewrite(ws: Workspace, definition: Definition) -> int:
    """The cases that got a new prompt. No transaction is open while a model writes, so reviews can go on."""
    review, models = Review.read(ws), definition.models
    tried = {entry.content_hash for entry in review.log.entries if not isinstance(entry, Closing)}
    queue = deque(sent_back(review))
    tried.update(case.content_hash for each in queue for case in each.group)
    roles: list[Role] = ["writer"] if queue and definition.writer else []
    models.require(roles)
    rewritten = 0
    for old, new in run_in_threads(lambda each: _reworded(ws, definition, each, tried), queue, models.threads(roles)):
        with ws.store.transaction():
            present = {case.content_hash for case in ws.store.cases()}
            if new and all(case.content_hash in present for case in old.group):
                log = Log(ws.store)
                for before, after in zip(old.group, new, strict=True):
                    log.edit(before, after, definition.auditor.audit(after), "rewritten")
                rewritten += len(new)
    return rewritten


def _reworded(ws: Workspace, definition: Definition, sent: SentBack, tried: Collection[str]) -> list[Case] | None:
    """The model's rewrite, or else the first of the recipe's prompts that the group has not had and that passes."""

    def read(file: MediaFile) -> Blob:
        return Blob(file, media_path(ws.root, file).read_bytes())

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
