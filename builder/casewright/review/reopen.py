"""Sends cases back to review, for a stated reason or on models' results. Both are logged, and the card says so."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from casewright.core.case import TEXT_LIMIT
from casewright.core.config import TOGETHER
from casewright.core.errors import InputError
from casewright.review.entries import Note, Reopening, ReopenRequest, entry_fields
from casewright.review.rounds import Review
from casewright.workspace.workspace import PathLike, Workspace


@dataclass(frozen=True)
class Reopened:
    """What `reopen_cases` did in the open `round`.

    `reopened` holds the ids sent back, of which `twins` were not named. Those in `already` were still in review for the
    same reason. Each needs `acceptances` new ones. With `reason_on_card`, the next dataset card prints the reason.
    """

    round: int
    reopened: tuple[str, ...]
    twins: tuple[str, ...]
    already: tuple[str, ...]
    acceptances: int
    reason_on_card: bool


def reopen_cases(workspace: PathLike, ids: Iterable[str], *, reason: str) -> Reopened:
    """Send cases back to review with their twins, and log the reason. One unknown id refuses them all.

    They keep their rounds, but no acceptance given so far counts. Other cases and earlier releases stay as they are.
    """
    named, reason = dict.fromkeys([ids] if isinstance(ids, str) else ids), reason.strip()
    if not named:
        raise InputError("Name at least one case to reopen. `casewright cases` lists their ids.")
    if not 0 < len(reason) <= TEXT_LIMIT:
        raise InputError(f"Give a reason of 1 to {TEXT_LIMIT:,} characters, which says what reviewers should look at.")
    with Workspace(workspace) as ws, ws.store.transaction():
        review = Review(ws)
        if problems := list(_unknown(review, named)):
            raise InputError("Nothing was reopened:", problems)
        groups = {review.statuses[case_id].case.group for case_id in named}
        members = sorted(each.case.id for name in groups for each in review.groups[name])
        already = [case_id for case_id in members if _waits_for(review, case_id, reason)]
        sent = sorted(set(members).difference(already))
        if note := review.log.keep_note(Note(comment=reason)) if sent else None:
            for case_id in sent:
                fields = entry_fields(review.statuses[case_id].case, review.round)
                review.log.append(ReopenRequest(**fields, note=note, for_twin=case_id not in named))
        return Reopened(
            round=review.round,
            reopened=tuple(sent),
            twins=tuple(case_id for case_id in sent if case_id not in named),
            already=tuple(already),
            acceptances=review.policy.accepting_reviewers,
            reason_on_card=ws.config.release.answers == TOGETHER,
        )


def reasons_shown(review: Review, case_id: str) -> list[str]:
    """Say why an unfinished case was reopened, the latest reason first. A reason may reveal the answer."""
    return [
        f"Round {each.round}{', about a twin' if each.for_twin else ''}: {review.log.note(each).comment}"
        for each in reversed(_requests(review, case_id))
    ]


def _requests(review: Review, case_id: str) -> list[ReopenRequest]:
    entries = () if review.statuses[case_id].finished else review.log.about(case_id)
    return [entry for entry in entries if isinstance(entry, ReopenRequest)]


def _waits_for(review: Review, case_id: str, reason: str) -> bool:
    """Say whether a case was reopened for this reason in the open round, so that doing it again would add nothing."""
    requests = _requests(review, case_id)
    return any(each.round == review.round and review.log.note(each).comment == reason for each in requests)


def _unknown(review: Review, ids: Iterable[str]) -> Iterator[str]:
    for case_id in (each for each in ids if each not in review.statuses):
        if review.store.has_case(case_id):
            yield f"{case_id} was rejected, which is final."
        else:
            close = get_close_matches(case_id, review.statuses, 1)
            remedy = f"Did you mean '{close[0]}'?" if close else "`casewright cases` lists their ids."
            yield f"there is no case '{case_id}'. {remedy}"


def reopen(ws: Workspace, ids: Sequence[str], version: str) -> tuple[str, ...]:
    """Send back cases that tell no models apart, and return their ids.

    Skips those rejected, or sent back on this version before.
    """
    with ws.store.transaction():
        review, sent = Review(ws), []
        for case_id in (each for each in ids if each in review.statuses):
            earlier = (entry for entry in review.log.about(case_id) if isinstance(entry, Reopening))
            if not any(entry.version == version for entry in earlier):
                review.log.append(
                    Reopening(**entry_fields(review.statuses[case_id].case, review.round), version=version)
                )
                sent.append(case_id)
    return tuple(sent)
