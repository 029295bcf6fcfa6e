"""Drafts: what a reviewer has entered for a case and not yet sent. They stay in the workspace and are never published.

Each screen writes a draft of its own and names the one that it started from, so two tabs cannot overwrite each other.
"""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from casewright.core.errors import InputError
from casewright.core.record import StoredRecord
from casewright.definition.review_policy import Score
from casewright.review.entries import Decision, Note
from casewright.workspace.store import Store

MOST_DRAFTS = 50  # for one reviewer and one case
CaseId = Annotated[str, Field(max_length=200)]


class DraftVersion(StoredRecord):
    """A reference to a draft as it was after `edits` changes."""

    KIND = "DraftVersion"

    id: str = Field(pattern=r"^[0-9a-z]{1,64}$")
    edits: int = Field(default=0, ge=0)


class VerdictDraft(DraftVersion):
    """A reviewer's unsent scores and words. `turn` counts their verdicts and undos on the case when it was written."""

    KIND = "Draft"

    case_id: CaseId
    content_hash: str = Field(max_length=64)
    round: int
    turn: int
    scores: dict[str, Score] = {}
    note: Note = Note()
    origin: Literal["app", "undo", "sheet"] = "app"


class CarriedVerdict(StoredRecord):
    """The decision on a sheet that came after its `round` had closed. The rest of its row is the draft `draft_id`."""

    KIND = "CarriedVerdict"

    round: int
    decision: Decision
    draft_id: str


class Drafts:
    """One reviewer's drafts and carried verdicts. Use it in a transaction."""

    def __init__(self, store: Store, reviewer: str) -> None:
        self._store, self._reviewer = store, reviewer

    def all(self) -> list[VerdictDraft]:
        """List the reviewer's drafts, the latest last."""
        return self._store.reviewer_records(VerdictDraft, self._reviewer)

    def on(self, case_id: str) -> list[VerdictDraft]:
        """List the reviewer's drafts of one case, the latest last."""
        found = self._store.reviewer_records(VerdictDraft, self._reviewer, f"{case_id}/")
        return [draft for draft in found if draft.case_id == case_id]

    def save(self, draft: VerdictDraft, replaces: Iterable[DraftVersion] = ()) -> bool:
        """Keep a draft, unless the same or a later version was already saved, sent or removed. Returns whether kept."""
        self.remove(draft.case_id, replaces)
        if self.has_had(draft.case_id, draft):
            return False
        if sum(each.id != draft.id for each in self.on(draft.case_id)) >= MOST_DRAFTS:
            raise InputError(f"A case can have {MOST_DRAFTS} of your drafts. Discard some.")
        self._store.put_reviewer_record(self._reviewer, f"{draft.case_id}/{draft.id}", draft)
        return True

    def has_had(self, case_id: str, version: DraftVersion) -> bool:
        """Say whether this version of a draft, or a later one, was ever saved or removed."""
        key = f"{case_id}/{version.id}"
        known = (self._store.reviewer_record(kind, self._reviewer, key) for kind in (VerdictDraft, DraftVersion))
        return any(each and each.edits >= version.edits for each in known)

    def remove(self, case_id: str, versions: Iterable[DraftVersion]) -> None:
        """Remove drafts that have not been edited since. The versions are kept, so a delayed save cannot undo this."""
        for version in versions:
            key = f"{case_id}/{version.id}"
            draft = self._store.reviewer_record(VerdictDraft, self._reviewer, key)
            if draft and draft.edits <= version.edits:
                self._store.drop_reviewer_record(VerdictDraft, self._reviewer, key)
            removed = self._store.reviewer_record(DraftVersion, self._reviewer, key)
            if not removed or removed.edits < version.edits:
                self._store.put_reviewer_record(self._reviewer, key, DraftVersion(id=version.id, edits=version.edits))

    def carried_ids(self) -> set[str]:
        """Name the cases on which a late sheet's verdict waits for confirmation."""
        return self._store.reviewer_keys(CarriedVerdict, self._reviewer)

    def carried(self, case_id: str) -> CarriedVerdict | None:
        """Return the late sheet's verdict that waits for confirmation on a case, if there is one."""
        return self._store.reviewer_record(CarriedVerdict, self._reviewer, case_id)

    def carry(self, case_id: str, verdict: CarriedVerdict) -> None:
        """Keep a late sheet's verdict until the reviewer confirms it."""
        self._store.put_reviewer_record(self._reviewer, case_id, verdict)

    def stop_carrying(self, case_id: str) -> None:
        """End the wait for a confirmation, since the reviewer has judged the case or discarded their drafts of it."""
        self._store.drop_reviewer_record(CarriedVerdict, self._reviewer, case_id)
