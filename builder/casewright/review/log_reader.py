"""Reads a review log without holding it in memory."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Self

from casewright.definition.suites import Suites
from casewright.review.entries import CaseLogEntry, Closing, Entry
from casewright.review.gate import Gate
from casewright.review.hash_chain import HashChain, parse_entry
from casewright.review.rubric import load_round_rules


class LogReader(HashChain):
    """A read-only review log, kept in a temporary file. Use it as a context manager, and `read` the lines into it."""

    def __init__(self, owner: object, notes: Callable[[str], str | None] | None = None) -> None:
        super().__init__(owner, notes)
        self._db = sqlite3.connect("")
        self._db.execute("CREATE TABLE log (seq INTEGER PRIMARY KEY, line TEXT, hash TEXT, case_id TEXT)")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._db.close()

    def read(self, lines: Iterable[tuple[int, str, str]], head: str | None) -> None:
        """Verify and keep all the lines. The last must have the hash `head`."""
        for line in lines:
            self.follow(*line)
        self.require_end(head)
        self._db.execute("CREATE INDEX by_case ON log (case_id)")

    def gate(self, definition: Path) -> Gate:
        """Return the gate for this log, with the open round's policy read from the `definition` folder."""
        policies = {each.round: each.policy for each in self.closings}
        return Gate(policies, load_round_rules(definition, self.open_round), Suites.load(definition))

    def lines(self) -> Iterator[tuple[int, str, str]]:
        """Yield each line's number, text and hash, in order."""
        yield from self._db.execute("SELECT seq, line, hash FROM log ORDER BY seq")

    def case_ids(self) -> list[str]:
        return [name for (name,) in self._db.execute("SELECT DISTINCT case_id FROM log WHERE case_id IS NOT NULL")]

    def about(self, case_id: str) -> list[CaseLogEntry]:
        """List a case's entries, in order."""
        rows = self._db.execute("SELECT line FROM log WHERE case_id = ? ORDER BY seq", (case_id,))
        return [entry for (line,) in rows if not isinstance(entry := parse_entry(line), Closing)]

    def _advance(self, entry: Entry, line: str, line_hash: str) -> None:
        super()._advance(entry, line, line_hash)
        case_id = None if isinstance(entry, Closing) else entry.case_id
        self._db.execute("INSERT INTO log VALUES (?, ?, ?, ?)", (self.length, line, line_hash, case_id))
