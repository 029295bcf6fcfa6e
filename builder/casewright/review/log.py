"""The append-only review log. Each line holds the hash of the line before it.

Lines carry opaque reviewer ids and salted digests of what reviewers wrote, so the log can be published whole while
names and comments stay in the workspace.
"""

import json
import secrets
from datetime import UTC, datetime
from typing import Annotated

from pydantic import Field, TypeAdapter

from casewright.core.case import Case
from casewright.core.errors import Refused
from casewright.core.findings import Audit
from casewright.core.hashing import canonical, digest, sha256
from casewright.core.store import Store
from casewright.review.entries import About, Advice, Closing, Edit, Entry, Note, Undo, Verdict, about
from casewright.review.policy import Kind

GENESIS = "0" * 64
_END = "log_end"
_ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="type")])


class Log:
    """Each line is verified as it is read, so nothing is ever read from, or added to, a broken log.

    Use it in a transaction, and drop it if one in which it was written is undone.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self.entries: list[Entry] = []
        self.lines: list[str] = []
        self.hashes: list[str] = []
        self.closings: list[Closing] = []
        self._by_case: dict[str, list[About]] = {}
        self._given: dict[tuple[int, str, Kind], dict[str, Verdict]] = {}
        self.catch_up()

    def catch_up(self) -> None:
        """Read what other processes have added."""
        for seq, line, line_hash in self._store.log_lines(after=len(self.entries)):
            self._accept(self._verified(seq, line, line_hash), line, line_hash)
        if (self._store.fact(_END) or GENESIS) != self.head:
            raise self._broken(f"it does not end where it should, after entry {len(self.entries)}")

    @property
    def head(self) -> str:
        return self.hashes[-1] if self.hashes else GENESIS

    @property
    def open_round(self) -> int:
        return len(self.closings) + 1

    def about(self, case_id: str) -> list[About]:
        return self._by_case.get(case_id, [])

    def given(self, round_number: int, reviewer: str, kind: Kind) -> dict[str, Verdict]:
        """A reviewer's verdicts of a round by case, the latest last, less those that they replaced or took back."""
        return self._given.get((round_number, reviewer, kind), {})

    def verdicts(self, round_number: int) -> list[Verdict]:
        """Everyone's that stand."""
        return [v for (number, *_), given in self._given.items() if number == round_number for v in given.values()]

    def stands(self, verdict: Verdict) -> bool:
        return self.given(verdict.round, verdict.reviewer, verdict.kind).get(verdict.case_id) is verdict

    def append(self, entry: Entry) -> None:
        time = datetime.now(UTC).isoformat(timespec="seconds")
        line = canonical({"previous": self.head, "time": time, "entry": entry.model_dump(mode="json")})
        self._accept(entry, line, sha256(line.encode()))
        self._store.append_log_line(len(self.entries), line, self.head)
        self._store.set_fact(_END, self.head)

    def edit(self, old: Case, new: Case, audit: Audit, cause: str) -> None:
        """The one way to change a stored case: with its new audit, and on the record."""
        self._store.replace_case(new)
        if new.content_hash != old.content_hash:
            self._store.keep_version(old)
            self._store.add_audit(new.content_hash, audit)
            self.append(Edit(**about(new, self.open_round), previous_hash=old.content_hash, cause=cause))

    def keep_note(self, note: Note) -> str | None:
        if note == Note():
            return None
        record = canonical({"salt": secrets.token_hex(16), "note": note.essentials()})
        self._store.add_note(digest(record), record)
        return digest(record)

    def note(self, entry: Verdict | Advice) -> Note:
        record = entry.note and self._store.note(entry.note)
        return Note.model_validate(json.loads(record)["note"]) if record else Note()

    def _accept(self, entry: Entry, line: str, line_hash: str) -> None:
        self.entries.append(entry)
        self.lines.append(line)
        self.hashes.append(line_hash)
        if isinstance(entry, Closing):
            self.closings.append(entry)
            return
        self._by_case.setdefault(entry.case_id, []).append(entry)
        if isinstance(entry, Verdict | Undo):
            given = self._given.setdefault((entry.round, entry.reviewer, entry.kind), {})
            given.pop(entry.case_id, None)
            if isinstance(entry, Verdict):
                given[entry.case_id] = entry

    def _verified(self, seq: int, line: str, line_hash: str) -> Entry:
        if seq != len(self.entries) + 1:
            raise self._broken(f"entry {len(self.entries) + 1} is missing")
        try:
            fields = json.loads(line)
            entry, previous = _ENTRY.validate_python(fields["entry"]), fields["previous"]
        except (ValueError, LookupError, TypeError):
            raise self._broken(f"entry {seq} was altered") from None
        if sha256(line.encode()) != line_hash:
            raise self._broken(f"entry {seq} was altered")
        if previous != self.head:
            raise self._broken(f"entry {seq} does not follow from the one before, so one of them was altered")
        if entry.round != self.open_round:
            raise self._broken(f"entry {seq} is of round {entry.round}, while round {self.open_round} was open")
        if isinstance(entry, Verdict | Advice) and entry.note and digest(self._store.note(entry.note)) != entry.note:
            raise self._broken(f"the comment of entry {seq} was altered")
        return entry

    def _broken(self, cause: str) -> Refused:
        return Refused(f"The review log of {self._store.root} is broken: {cause}. Restore the workspace from a copy.")
