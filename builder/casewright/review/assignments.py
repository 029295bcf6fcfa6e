"""Who is working on what: the case on each reviewer's screen, and the sheets that have not come back."""

import time
from datetime import UTC, datetime

from casewright.core.case import Case
from casewright.core.record import StoredRecord
from casewright.workspace.store import Store

LEASE_SECONDS = 60  # the page renews a lease for as long as the case is on screen


class CaseLease(StoredRecord):
    """A reviewer's short claim on the case that is on their screen.

    It keeps the queue from giving the case's group to others. No verdict depends on it.
    """

    KIND = "Hold"

    reviewer: str
    case_id: str
    group: str
    renewed: float


class OpenSheet(StoredRecord):
    """A reviewer's latest sheet, until they submit one for its round."""

    KIND = "SheetOut"

    reviewer: str
    round: int
    cases: int
    written: str


def renew_lease(store: Store, reviewer: str, case: Case) -> None:
    """Start or renew a reviewer's lease on a case. It replaces their lease on any other."""
    record = CaseLease(reviewer=reviewer, case_id=case.id, group=case.group, renewed=time.time())
    store.put_reviewer_record(reviewer, "", record)


def release_lease(store: Store, reviewer: str, case_id: str | None = None) -> None:
    """End a reviewer's lease. With a `case_id`, only if it is on that case, since another tab may have moved it."""
    lease = store.reviewer_record(CaseLease, reviewer, "")
    if lease and case_id in (None, lease.case_id):
        store.drop_reviewer_record(CaseLease, reviewer, "")


def active_leases(store: Store) -> list[CaseLease]:
    """List the leases that have not expired."""
    return [each for each in store.reviewer_records(CaseLease) if 0 <= time.time() - each.renewed < LEASE_SECONDS]


def send_sheet(store: Store, reviewer: str, round_number: int, cases: int) -> None:
    """Record that a reviewer was given a sheet."""
    written = datetime.now(UTC).strftime("%Y-%m-%d %H:%M UTC")
    store.put_reviewer_record(
        reviewer, "", OpenSheet(reviewer=reviewer, round=round_number, cases=cases, written=written)
    )


def end_sheet(store: Store, reviewer: str) -> None:
    """Stop waiting for a reviewer's sheet."""
    store.drop_reviewer_record(OpenSheet, reviewer, "")


def sheets_out(store: Store, round_number: int) -> list[OpenSheet]:
    """List a round's sheets that have cases and have not come back."""
    return [each for each in store.reviewer_records(OpenSheet) if each.round == round_number and each.cases]
