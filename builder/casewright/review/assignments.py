"""Who is at work on what: the case on each reviewer's screen, and the sheets that are out."""

import time
from datetime import UTC, datetime

from casewright.core.case import Case
from casewright.core.record import StoredRecord
from casewright.workspace.store import Store

HOLD_SECONDS = 60  # the page renews a hold for as long as the case is on screen


class CaseLease(StoredRecord):
    """A case on a reviewer's screen. It keeps the queue from giving its group to others. No verdict depends on it."""

    KIND = "Hold"

    reviewer: str
    case_id: str
    group: str
    renewed: float


class SheetOut(StoredRecord):
    """A reviewer's latest sheet, until they submit one for its round."""

    KIND = "SheetOut"

    reviewer: str
    round: int
    cases: int
    written: str


def hold(store: Store, reviewer: str, case: Case) -> None:
    record = CaseLease(reviewer=reviewer, case_id=case.id, group=case.group, renewed=time.time())
    store.put_reviewer_record(reviewer, "", record)


def release(store: Store, reviewer: str, case_id: str | None = None) -> None:
    """End a reviewer's hold. With a `case_id`, only if it is on that case, since another tab may have moved it."""
    held = store.reviewer_record(CaseLease, reviewer, "")
    if held and case_id in (None, held.case_id):
        store.drop_reviewer_record(CaseLease, reviewer, "")


def holds(store: Store) -> list[CaseLease]:
    return [each for each in store.reviewer_records(CaseLease) if 0 <= time.time() - each.renewed < HOLD_SECONDS]


def send_sheet(store: Store, reviewer: str, round_number: int, cases: int) -> None:
    written = datetime.now(UTC).strftime("%Y-%m-%d %H:%M UTC")
    store.put_reviewer_record(
        reviewer, "", SheetOut(reviewer=reviewer, round=round_number, cases=cases, written=written)
    )


def end_sheet(store: Store, reviewer: str) -> None:
    store.drop_reviewer_record(SheetOut, reviewer, "")


def sheets_out(store: Store, round_number: int) -> list[SheetOut]:
    return [each for each in store.reviewer_records(SheetOut) if each.round == round_number and each.cases]
