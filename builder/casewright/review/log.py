"""The append-only review log. Each line holds the hash of the line before it.

Lines carry opaque reviewer ids and salted digests of what reviewers wrote, so the log can be published whole while
names and comments stay in the workspace.
"""

import json
import secrets
import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Annotated, Literal, get_args

from pydantic import Field, TypeAdapter

from casewright.core.case import Case, Record
from casewright.core.errors import InputError, Refused
from casewright.core.findings import Audit
from casewright.core.hashing import canonical, digest, sha256
from casewright.core.store import Store
from casewright.review.policy import Kind, Policy

GENESIS = "0" * 64
Decision = Literal["accept", "revise", "reject"]
DECISIONS: tuple[Decision, ...] = get_args(Decision)
CRITERIA = ("scene_complexity", "reasoning_richness", "condition_alignment", "prompt_implicitness")
_END = "log_end"


class Note(Record):
    """What a reviewer wrote beside a verdict."""

    comment: str = ""
    new_prompt: str = ""
    new_answer: str = ""
    new_steps: dict[str, str] = {}

    @property
    def edits(self) -> bool:
        return bool(self.new_prompt or self.new_answer or self.new_steps)


class Verdict(Record):
    type: Literal["verdict"] = "verdict"
    round: int
    case_id: str
    content_hash: str
    evidence_hash: str
    reviewer: str
    kind: Kind
    scores: dict[str, int]
    decision: Decision
    note: str | None = None


class Edit(Record):
    """A case took on new content."""

    type: Literal["edit"] = "edit"
    round: int
    case_id: str
    previous_hash: str
    content_hash: str
    evidence_hash: str
    cause: str


class Closing(Record):
    type: Literal["closing"] = "closing"
    round: int
    policy: Policy


Entry = Verdict | Edit | Closing
_ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="type")])


class Log:
    """Opening the log verifies it, so nothing is ever read from, or added to, a broken one. Write in a transaction."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._notes = store.notes()
        self.entries: list[Entry] = []
        self.lines: list[str] = []
        self.hashes: list[str] = []
        for seq, line, line_hash in store.log_lines():
            self._accept(self._verified(seq, line, line_hash), line, line_hash)
        if (store.fact(_END) or GENESIS) != self.head:
            raise self._broken(f"it does not end where it should, after entry {len(self.entries)}")

    @property
    def head(self) -> str:
        return self.hashes[-1] if self.hashes else GENESIS

    @property
    def closings(self) -> list[Closing]:
        return [entry for entry in self.entries if isinstance(entry, Closing)]

    @property
    def open_round(self) -> int:
        return self.entries[-1].round + isinstance(self.entries[-1], Closing) if self.entries else 1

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
            self._store.add_audit(new.content_hash, audit)
            hashes = {
                "previous_hash": old.content_hash,
                "content_hash": new.content_hash,
                "evidence_hash": new.evidence_hash,
            }
            self.append(Edit.model_validate({"round": self.open_round, "case_id": new.id, "cause": cause, **hashes}))

    def keep_note(self, note: Note) -> str | None:
        if note == Note():
            return None
        record = canonical({"salt": secrets.token_hex(16), "note": note.essentials()})
        self._notes[digest(record)] = record
        self._store.add_note(digest(record), record)
        return digest(record)

    def note(self, verdict: Verdict) -> Note:
        return Note.model_validate(json.loads(self._notes[verdict.note])["note"]) if verdict.note else Note()

    def verdicts(self, round_number: int) -> Iterable[Verdict]:
        """A round's verdicts. A reviewer's later verdict on a case replaces their earlier one."""
        verdicts = (entry for entry in self.entries if isinstance(entry, Verdict) and entry.round == round_number)
        return {(verdict.case_id, verdict.reviewer, verdict.kind): verdict for verdict in verdicts}.values()

    def unanswered(self) -> Iterable[Verdict]:
        """The open round's verdicts, less those whose case has been edited since."""
        pending: dict[str, dict[tuple[str, Kind], Verdict]] = {}
        for entry in (entry for entry in self.entries if entry.round == self.open_round):
            if isinstance(entry, Verdict):
                pending.setdefault(entry.case_id, {})[entry.reviewer, entry.kind] = entry
            elif isinstance(entry, Edit):
                pending.pop(entry.case_id, None)
        return [verdict for verdicts in pending.values() for verdict in verdicts.values()]

    def _accept(self, entry: Entry, line: str, line_hash: str) -> None:
        self.entries.append(entry)
        self.lines.append(line)
        self.hashes.append(line_hash)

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
        if isinstance(entry, Verdict) and entry.note and digest(self._notes.get(entry.note)) != entry.note:
            raise self._broken(f"the comment of entry {seq} was altered")
        return entry

    def _broken(self, cause: str) -> Refused:
        return Refused(f"The review log of {self._store.root} is broken: {cause}. Restore the workspace from a copy.")


def reviewer_key(name: str) -> str:
    """One person is one reviewer, however their name is capitalised or spaced."""
    key = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    if not key or not key.isprintable() or not key[0].isalpha():
        raise InputError(f"{name!r} cannot be a reviewer's name. Start it with a letter.")
    return key


def enrol(store: Store, name: str) -> str:
    """The reviewer's opaque id."""
    key = reviewer_key(name)
    if key not in store.reviewers():
        store.add_reviewer(key, f"r-{secrets.token_hex(6)}")
    return store.reviewers()[key]
