"""Sends cases back to review after models were evaluated on them. This is logged, so the dataset card discloses it."""

from collections.abc import Sequence

from casewright.review.entries import Reopening, entry_fields
from casewright.review.rounds import Review
from casewright.workspace.workspace import Workspace


def reopen(ws: Workspace, ids: Sequence[str], version: str) -> tuple[str, ...]:
    """Send cases back to review, and return their ids. Skips those rejected, or sent back on this version before."""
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
