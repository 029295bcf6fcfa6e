"""A workspace's append-only review log.

Lines carry opaque reviewer ids and salted digests of what reviewers wrote, so the log can be published whole while
names and comments stay in the workspace.
"""

import json
import secrets
from datetime import UTC, datetime
from itertools import takewhile

from casewright.core.case import Case
from casewright.core.hashing import canonical, digest, sha256
from casewright.definition.review_policy import ReviewerKind
from casewright.review.entries import (
    Advice,
    CaseLogEntry,
    Closing,
    Edit,
    Entry,
    Note,
    ReopenRequest,
    Undo,
    Verdict,
    entry_fields,
)
from casewright.review.hash_chain import HEAD_KEY, HashChain
from casewright.workspace.records.audit import Audit
from casewright.workspace.store import Store


def parse_note(record: str | None) -> Note:
    """Parse a stored note. With no record, the note is empty."""
    return Note.model_validate(json.loads(record)["note"]) if record else Note()


class Log(HashChain):
    """A workspace's review log, held in memory.

    Each line is verified as it is read, so nothing is ever read from, or added to, a broken log. Use it in a
    transaction, and discard it if a transaction that wrote to it is rolled back.
    """

    def __init__(self, store: Store) -> None:
        super().__init__(store.root, store.note)
        self._store = store
        self.entries: list[Entry] = []
        self._by_case: dict[str, list[CaseLogEntry]] = {}
        self._given: dict[tuple[int, str, ReviewerKind], dict[str, Verdict]] = {}
        self.catch_up()

    def catch_up(self) -> None:
        """Read what other processes have added."""
        for line in self._store.log_lines(after=self.length):
            self.follow(*line)
        self.require_end(self._store.metadata(HEAD_KEY))

    def case_ids(self) -> list[str]:
        return list(self._by_case)

    def about(self, case_id: str) -> list[CaseLogEntry]:
        """List a case's entries, in order."""
        return self._by_case.get(case_id, [])

    def given(self, round_number: int, reviewer: str, kind: ReviewerKind) -> dict[str, Verdict]:
        """Return a reviewer's current verdicts of a round by case, the latest last."""
        return self._given.get((round_number, reviewer, kind), {})

    def verdicts(self, round_number: int) -> list[Verdict]:
        """List everyone's current verdicts of a round."""
        return [v for (number, *_), given in self._given.items() if number == round_number for v in given.values()]

    def turns(self, case_id: str, reviewer: str) -> list[Verdict | Undo]:
        """List a reviewer's verdicts and undos on a case, in every round. A screen states how many it knows of."""
        return [e for e in self.about(case_id) if isinstance(e, Verdict | Undo) and e.reviewer == reviewer]

    def is_current(self, verdict: Verdict) -> bool:
        """Say whether a verdict has been neither replaced nor taken back."""
        return self.given(verdict.round, verdict.reviewer, verdict.kind).get(verdict.case_id) is verdict

    def reopened_since(self, verdict: Verdict) -> bool:
        """Say whether `review reopen` has sent a verdict's case back since the verdict was given."""
        later = takewhile(lambda entry: entry is not verdict, reversed(self.about(verdict.case_id)))
        return any(isinstance(entry, ReopenRequest) for entry in later)

    def append(self, entry: Entry) -> None:
        """Store an entry as the next line, with the time and the hash of the line before."""
        time = datetime.now(UTC).isoformat(timespec="seconds")
        line = canonical({"previous": self.head, "time": time, "entry": entry.model_dump(mode="json")})
        self._advance(entry, line, sha256(line.encode()))
        self._store.append_log_line(self.length, line, self.head)
        self._store.set_metadata(HEAD_KEY, self.head)

    def edit(self, old: Case, new: Case, audit: Audit, cause: str) -> None:
        """Change a stored case, store its new audit and log the edit. This is the only way to change a stored case."""
        self._store.replace_case(new)
        if new.content_hash != old.content_hash:
            self._store.keep_version(old)
            self._store.add_audit(new.content_hash, audit)
            self.append(Edit(**entry_fields(new, self.open_round), previous_hash=old.content_hash, cause=cause))

    def keep_note(self, note: Note) -> str | None:
        """Store a note with a salt, and return its digest. An empty note gives None."""
        if note == Note():
            return None
        record = canonical({"salt": secrets.token_hex(16), "note": note.non_default_fields()})
        self._store.add_note(digest(record), record)
        return digest(record)

    def note(self, entry: Verdict | Advice | ReopenRequest) -> Note:
        """Return the note that an entry refers to."""
        return parse_note(entry.note and self._store.note(entry.note))

    def _advance(self, entry: Entry, line: str, line_hash: str) -> None:
        super()._advance(entry, line, line_hash)
        self.entries.append(entry)
        if isinstance(entry, Closing):
            return
        self._by_case.setdefault(entry.case_id, []).append(entry)
        if isinstance(entry, Verdict | Undo):
            given = self._given.setdefault((entry.round, entry.reviewer, entry.kind), {})
            given.pop(entry.case_id, None)
            if isinstance(entry, Verdict):
                given[entry.case_id] = entry
