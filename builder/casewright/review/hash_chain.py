"""The hash chain of a review log: each line holds the hash of the line before it."""

import json
from collections.abc import Callable
from typing import Annotated

from pydantic import Field, TypeAdapter

from casewright.core.errors import Refused
from casewright.core.hashing import digest, sha256
from casewright.review.entries import Advice, Closing, Entry, ReopenRequest, Verdict

GENESIS = "0" * 64
HEAD_KEY = "log_end"  # the metadata key for the last line's hash, so that a log cut short is noticed
_ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="type")])


def parse_entry(line: str) -> Entry:
    """Parse the entry in one line of the log."""
    return _ENTRY.validate_python(json.loads(line)["entry"])


class HashChain:
    """A reader that checks a log line by line, and raises `Refused` where it is broken.

    `owner` names the log in errors, and `notes` finds a comment by its digest.
    """

    def __init__(self, owner: object, notes: Callable[[str], str | None] | None) -> None:
        self._owner, self._notes = owner, notes
        self.length, self.head = 0, GENESIS
        self.closings: list[Closing] = []

    @property
    def open_round(self) -> int:
        return len(self.closings) + 1

    def follow(self, seq: int, line: str, line_hash: str) -> Entry:
        """Check the next line, and return its entry."""
        if seq != self.length + 1:
            raise self._broken(f"entry {self.length + 1} is missing")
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
        note = entry.note if isinstance(entry, Verdict | Advice | ReopenRequest) else None
        if note and self._notes and digest(self._notes(note)) != note:
            raise self._broken(f"the comment of entry {seq} was altered")
        self._advance(entry, line, line_hash)
        return entry

    def require_end(self, head: str | None) -> None:
        """Raise `Refused` unless the last line that was read has the hash `head`."""
        if (head or GENESIS) != self.head:
            raise self._broken(f"it does not end where it should, after entry {self.length}")

    def _advance(self, entry: Entry, line: str, line_hash: str) -> None:
        self.length, self.head = self.length + 1, line_hash
        if isinstance(entry, Closing):
            self.closings.append(entry)

    def _broken(self, cause: str) -> Refused:
        return Refused(f"The review log of {self._owner} is broken: {cause}. Restore it from a copy.")
