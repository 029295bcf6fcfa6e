"""A workspace's SQLite database. Every change to its records goes through here."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from casewright.core.case import Case, Check
from casewright.core.errors import InputError, ServiceError, one_line
from casewright.core.record import Record, StoredRecord
from casewright.workspace.media_store import MediaStore
from casewright.workspace.records.audit import Audit
from casewright.workspace.records.library import LibraryItem

R = TypeVar("R", bound=Record)
S = TypeVar("S", bound=StoredRecord)
FORMAT = 1
DATABASE = "casewright.sqlite"
# `facts` holds metadata, `sights` who viewed which group, and `evaluations` every kind of `StoredRecord`.
_SCHEMA = (
    "CREATE TABLE facts (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "CREATE TABLE cases (id TEXT PRIMARY KEY, slot TEXT, attempt INTEGER, rejection TEXT, record TEXT NOT NULL)",
    "CREATE TABLE audits (seq INTEGER PRIMARY KEY, content_hash TEXT NOT NULL, record TEXT NOT NULL)",
    "CREATE TABLE log (seq INTEGER PRIMARY KEY, line TEXT NOT NULL, hash TEXT NOT NULL)",
    "CREATE TABLE notes (digest TEXT PRIMARY KEY, record TEXT NOT NULL)",
    "CREATE TABLE reviewers (name TEXT PRIMARY KEY, id TEXT NOT NULL UNIQUE)",
    "CREATE TABLE library (id TEXT PRIMARY KEY, record TEXT NOT NULL)",
    "CREATE TABLE spending (seq INTEGER PRIMARY KEY, role TEXT NOT NULL, billionths INTEGER NOT NULL)",
    "CREATE TABLE changes (seq INTEGER PRIMARY KEY, case_id TEXT NOT NULL)",
    "CREATE TABLE versions (content_hash TEXT PRIMARY KEY, record TEXT NOT NULL)",
    "CREATE TABLE sights (subject TEXT, reviewer TEXT, round INTEGER, PRIMARY KEY (subject, reviewer, round))",
    "CREATE TABLE links (reviewer TEXT PRIMARY KEY, digest TEXT UNIQUE, record TEXT NOT NULL)",
    "CREATE TABLE evaluations (kind TEXT, key TEXT, record TEXT NOT NULL, PRIMARY KEY (kind, key))",
    "CREATE TABLE reviewer_records"
    " (kind TEXT, reviewer TEXT, key TEXT, record TEXT NOT NULL, PRIMARY KEY (kind, reviewer, key))",
    "CREATE INDEX audits_by_hash ON audits (content_hash)",
)
_OF_REVIEWER = "FROM reviewer_records WHERE kind = ? AND reviewer = ?"


@dataclass(frozen=True)
class StoredCase:
    """A case with its place in the build. Imported cases have no slot."""

    case: Case
    slot: str | None = None
    attempt: int = 0
    rejection: Check | None = None


class Store:
    """A connection to a workspace's database, with its media files as `media`.

    With `any_thread`, any thread may use it, and the caller must see that only one does at a time.
    """

    def __init__(self, root: Path, any_thread: bool = False) -> None:
        self.root, self.media = root, MediaStore(root)
        self._db = sqlite3.connect(root / DATABASE, isolation_level=None, timeout=60, check_same_thread=not any_thread)
        if self._format() > FORMAT:
            raise InputError(f"{root} has format {self._format()}, from a newer Casewright. Upgrade Casewright.")
        if self._missing_tables():
            with self.transaction():
                for statement in (*self._missing_tables(), f"PRAGMA user_version = {FORMAT}"):
                    self._run(statement)

    def close(self) -> None:
        self._db.close()

    def snapshot(self, folder: Path) -> "Store":
        """Copy the records into `folder`, for a long read while reviewers go on writing. The copy has no media."""
        self._run("VACUUM INTO ?", str(folder / DATABASE))
        return Store(folder)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Commit all of the writes inside, or none. Other writers wait."""
        self._run("BEGIN IMMEDIATE")
        try:
            yield
            self._run("COMMIT")
        except BaseException:
            self._db.rollback()
            raise

    def _run(self, statement: str, *values: object) -> list[Any]:
        try:
            return self._db.execute(statement, values).fetchall()
        except sqlite3.OperationalError as error:
            raise ServiceError(f"{self.root / DATABASE}: {error}. Check disk space and permissions.") from None
        except sqlite3.DatabaseError as error:
            raise self._damaged(error) from None

    def _parse(self, kind: type[R], record: str) -> R:
        try:
            return kind.model_validate_json(record)
        except ValidationError:
            raise self._damaged(f"a stored {kind.__name__.lower()} cannot be read") from None

    def _damaged(self, cause: object) -> InputError:
        return InputError(f"{self.root / DATABASE} is damaged ({cause}). Restore it from a copy.")

    def _format(self) -> int:
        return int(self._run("PRAGMA user_version")[0][0])

    def _missing_tables(self) -> list[str]:
        present = {name for (name,) in self._run("SELECT name FROM sqlite_master")}
        return [statement for statement in _SCHEMA if statement.split()[2] not in present]

    def check(self) -> None:
        """Raise `InputError` if SQLite finds its own file damaged."""
        if (result := self._run("PRAGMA integrity_check(1)")[0][0]) != "ok":
            raise self._damaged(one_line(result))

    def referenced_hashes(self) -> set[str]:
        """Return every hash that any record mentions, which includes those of all the media that is in use."""
        found: set[str] = set()
        for table in (each.split()[2] for each in _SCHEMA if " record TEXT" in each):
            statement, last = f"SELECT rowid, record FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 200", 0
            while page := self._run(statement, last):
                found.update(name for _, record in page for name in re.findall("[0-9a-f]{64}", record))
                last = page[-1][0]
        return found

    def metadata(self, key: str) -> str | None:
        return next((value for (value,) in self._run("SELECT value FROM facts WHERE key = ?", key)), None)

    def metadata_names(self, prefix: str) -> list[str]:
        """Return the rest of each key that starts with `prefix`. The one that was set last is last."""
        rows = self._run("SELECT key FROM facts WHERE substr(key, 1, ?) = ? ORDER BY rowid", len(prefix), prefix)
        return [key.removeprefix(prefix) for (key,) in rows]

    def set_metadata(self, key: str, value: str) -> None:
        self._run("INSERT OR REPLACE INTO facts VALUES (?, ?)", key, value)

    def stored_cases(self) -> Iterator[StoredCase]:
        """Yield every case in order of id, including rejected ones. They are read a page at a time."""
        statement = "SELECT id, record, slot, attempt, rejection FROM cases WHERE id > ? ORDER BY id LIMIT 200"
        last = ""
        while page := self._run(statement, last):
            for _, record, slot, attempt, why in page:
                yield StoredCase(self._parse(Case, record), slot, attempt, why and self._parse(Check, why))
            last = page[-1][0]

    def cases(self) -> Iterator[Case]:
        """Yield the cases that are not rejected, in order of id."""
        return (item.case for item in self.stored_cases() if not item.rejection)

    def count(self) -> int:
        """Count the cases that are not rejected."""
        return int(self._run("SELECT COUNT(*) FROM cases WHERE rejection IS NULL")[0][0])

    def case(self, case_id: str) -> Case:
        return self._parse(Case, self._run("SELECT record FROM cases WHERE id = ?", case_id)[0][0])

    def has_case(self, case_id: str) -> bool:
        return bool(self._run("SELECT 1 FROM cases WHERE id = ?", case_id))

    def is_live(self, case_id: str) -> bool:
        """Return whether a case exists and is not rejected."""
        return bool(self._run("SELECT 1 FROM cases WHERE id = ? AND rejection IS NULL", case_id))

    def group_ids(self) -> list[list[str]]:
        """Return the ids in each group that is not rejected, in order."""
        statement = "SELECT id, json_extract(record, '$.twin_group') FROM cases WHERE rejection IS NULL ORDER BY id"
        groups: dict[str, list[str]] = {}
        for case_id, twin_group in self._run(statement):
            groups.setdefault(twin_group or case_id, []).append(case_id)
        return list(groups.values())

    def rejection(self, case_id: str) -> Check | None:
        """Return the check that rejected a case, if one did."""
        rows = self._run("SELECT rejection FROM cases WHERE id = ? AND rejection IS NOT NULL", case_id)
        return self._parse(Check, rows[0][0]) if rows else None

    def rejections(self) -> dict[str, int]:
        """Count the cases that each check rejected, the largest count first."""
        statement = "SELECT json_extract(rejection, '$.name'), COUNT(*) FROM cases WHERE rejection IS NOT NULL"
        return dict(self._run(f"{statement} GROUP BY 1 ORDER BY 2 DESC, 1"))

    def rejected_by(self, check: str) -> list[Case]:
        """Return the cases that this check rejected."""
        rows = self._run("SELECT record FROM cases WHERE json_extract(rejection, '$.name') = ?", check)
        return [self._parse(Case, record) for (record,) in rows]

    def is_sampled(self, case_id: str) -> bool:
        """Return whether a case was built for a numbered slot, and so not imported or made from a library item."""
        slots = self._run("SELECT slot FROM cases WHERE id = ?", case_id)
        return any(slot and slot.rpartition("/")[2].isdigit() for (slot,) in slots)

    def last_change(self) -> int:
        """Return the number of the latest change to any case, for use with `changed_after`."""
        return self._run("SELECT MAX(seq) FROM changes")[0][0] or 0

    def changed_after(self, change: int) -> dict[str, Case | None]:
        """Return the cases added or changed after a numbered change, by id. A rejected one is None."""
        statement = "SELECT id, record, rejection FROM cases WHERE id IN (SELECT case_id FROM changes WHERE seq > ?)"
        return {name: None if why else self._parse(Case, record) for name, record, why in self._run(statement, change)}

    def add_case(self, item: StoredCase) -> None:
        why = item.rejection and item.rejection.model_dump_json()
        record = item.case.model_dump_json()
        self._run("INSERT INTO cases VALUES (?, ?, ?, ?, ?)", item.case.id, item.slot, item.attempt, why, record)
        self._changed(item.case.id)

    def replace_case(self, case: Case) -> None:
        self._run("UPDATE cases SET record = ? WHERE id = ?", case.model_dump_json(), case.id)
        self._changed(case.id)

    def reject_case(self, case_id: str, why: Check) -> None:
        self._run("UPDATE cases SET rejection = ? WHERE id = ?", why.model_dump_json(), case_id)
        self._changed(case_id)

    def _changed(self, case_id: str) -> None:
        self._run("INSERT INTO changes (case_id) VALUES (?)", case_id)

    def keep_version(self, case: Case) -> None:
        """Keep a copy of a case that is about to be edited."""
        self._run("INSERT OR IGNORE INTO versions VALUES (?, ?)", case.content_hash, case.model_dump_json())

    def version(self, content_hash: str) -> Case | None:
        """Return a case as it was before an edit."""
        rows = self._run("SELECT record FROM versions WHERE content_hash = ?", content_hash)
        return self._parse(Case, rows[0][0]) if rows else None

    def add_audit(self, content_hash: str, audit: Audit) -> None:
        self._run("INSERT INTO audits (content_hash, record) VALUES (?, ?)", content_hash, audit.model_dump_json())

    def audit(self, content_hash: str) -> Audit | None:
        """Return the audit that is in force for a case's content, if there is one."""
        current = None
        for (record,) in self._run("SELECT record FROM audits WHERE content_hash = ? ORDER BY seq", content_hash):
            audit = self._parse(Audit, record)
            if audit.replaces(current):
                current = audit
        return current

    def audits(self, cases: Iterable[Case]) -> dict[str, Audit]:
        """Return the audits in force for these cases, by content hash."""
        return {name: audit for name in (case.content_hash for case in cases) if (audit := self.audit(name))}

    def last_audit(self) -> int:
        """Return the number of the latest audit, for use with `audits_after`."""
        return self._run("SELECT MAX(seq) FROM audits")[0][0] or 0

    def audits_after(self, seq: int) -> list[tuple[int, str, Audit]]:
        """Return each later audit with its number and its case's content hash, in order."""
        rows = self._run("SELECT seq, content_hash, record FROM audits WHERE seq > ? ORDER BY seq", seq)
        return [(number, content_hash, self._parse(Audit, record)) for number, content_hash, record in rows]

    def log_lines(self, after: int) -> Iterator[tuple[int, str, str]]:
        """Yield the number, text and hash of each line of the review log after a numbered one."""
        while page := self._run("SELECT seq, line, hash FROM log WHERE seq > ? ORDER BY seq LIMIT 1000", after):
            yield from page
            after = page[-1][0]

    def append_log_line(self, seq: int, line: str, line_hash: str) -> None:
        self._run("INSERT INTO log VALUES (?, ?, ?)", seq, line, line_hash)

    def note(self, note_digest: str) -> str | None:
        """Return the JSON of a note that the review log refers to by its digest."""
        return next((record for (record,) in self._run("SELECT record FROM notes WHERE digest = ?", note_digest)), None)

    def add_note(self, note_digest: str, record: str) -> None:
        self._run("INSERT OR IGNORE INTO notes VALUES (?, ?)", note_digest, record)

    def reviewers(self) -> dict[str, str]:
        """Return the reviewers' opaque ids, by name."""
        return dict(self._run("SELECT name, id FROM reviewers"))

    def add_reviewer(self, name: str, reviewer_id: str) -> None:
        self._run("INSERT INTO reviewers VALUES (?, ?)", name, reviewer_id)

    def put_link(self, reviewer: str, link_digest: str | None, link: Record) -> None:
        """Store a reviewer's one link, in place of any earlier one. With no digest, it is revoked."""
        self._run("INSERT OR REPLACE INTO links VALUES (?, ?, ?)", reviewer, link_digest, link.model_dump_json())

    def links(self, kind: type[R], link_digest: str | None = None) -> list[R]:
        """Return the link with this digest, or all links if no digest is given."""
        where, values = ("WHERE digest = ?", [link_digest]) if link_digest else ("", [])
        return [self._parse(kind, record) for (record,) in self._run(f"SELECT record FROM links {where}", *values)]

    def add_view(self, group: str, reviewer: str, round_number: int) -> None:
        """Record that a reviewer was shown a group with its answers."""
        self._run("INSERT OR IGNORE INTO sights VALUES (?, ?, ?)", group, reviewer, round_number)

    def views(self, group: str) -> list[tuple[str, int]]:
        """Return who was shown a group with its answers, and in which round."""
        return self._run("SELECT reviewer, round FROM sights WHERE subject = ?", group)

    def put_reviewer_record(self, reviewer: str, key: str, record: StoredRecord) -> None:
        """Store a reviewer's record that is not part of the log, such as a draft."""
        row = (record.KIND, reviewer, key, record.model_dump_json())
        self._run("REPLACE INTO reviewer_records VALUES (?, ?, ?, ?)", *row)

    def drop_reviewer_record(self, kind: type[StoredRecord], reviewer: str, key: str) -> None:
        self._run(f"DELETE {_OF_REVIEWER} AND key = ?", kind.KIND, reviewer, key)

    def reviewer_record(self, kind: type[S], reviewer: str, key: str) -> S | None:
        rows = self._run(f"SELECT record {_OF_REVIEWER} AND key = ?", kind.KIND, reviewer, key)
        return self._parse(kind, rows[0][0]) if rows else None

    def reviewer_records(self, kind: type[S], reviewer: str | None = None, prefix: str = "") -> list[S]:
        """List one reviewer's records whose keys start with `prefix`, or else everyone's. The latest is last."""
        if reviewer is None:
            rows = self._run("SELECT record FROM reviewer_records WHERE kind = ? ORDER BY rowid", kind.KIND)
        else:
            statement = f"SELECT record {_OF_REVIEWER} AND key BETWEEN ? AND ? ORDER BY rowid"
            rows = self._run(statement, kind.KIND, reviewer, prefix, f"{prefix}\U0010ffff")
        return [self._parse(kind, record) for (record,) in rows]

    def reviewer_keys(self, kind: type[StoredRecord], reviewer: str) -> set[str]:
        return {key for (key,) in self._run(f"SELECT key {_OF_REVIEWER}", kind.KIND, reviewer)}

    def items(self) -> list[LibraryItem]:
        """List the library's items, in the order in which they were added."""
        return [
            self._parse(LibraryItem, record) for (record,) in self._run("SELECT record FROM library ORDER BY rowid")
        ]

    def put_item(self, item: LibraryItem) -> None:
        statement = "INSERT INTO library VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET record = excluded.record"
        self._run(statement, item.id, item.model_dump_json())

    def remove_item(self, item_id: str) -> None:
        self._run("DELETE FROM library WHERE id = ?", item_id)

    def put_record(self, key: str, record: StoredRecord) -> None:
        """Store a record under its kind and this key, in place of any earlier one."""
        self._run("REPLACE INTO evaluations VALUES (?, ?, ?)", record.KIND, key, record.model_dump_json())

    def delete_record(self, kind: type[StoredRecord], key: str) -> None:
        self._run("DELETE FROM evaluations WHERE kind = ? AND key = ?", kind.KIND, key)

    def list_records(self, kind: type[S], prefix: str = "") -> list[S]:
        """List the records of a kind whose keys start with `prefix`. The latest is last."""
        statement = "SELECT record FROM evaluations WHERE kind = ? AND substr(key, 1, ?) = ? ORDER BY rowid"
        return [self._parse(kind, record) for (record,) in self._run(statement, kind.KIND, len(prefix), prefix)]

    def last_record(self, kinds: Iterable[type[S]], prefix: str) -> S | None:
        """Return the latest record of any of these kinds whose key starts with `prefix`."""
        statement = "SELECT rowid, record FROM evaluations WHERE kind = ? AND key BETWEEN ? AND ?"
        statement += " ORDER BY rowid DESC LIMIT 1"
        ends = (prefix, f"{prefix}\U0010ffff")
        found = {row: (kind, record) for kind in kinds for row, record in self._run(statement, kind.KIND, *ends)}
        return self._parse(*found[max(found)]) if found else None

    def records_revision(self, kind: type[StoredRecord]) -> int:
        """Return a number that grows whenever a record of this kind is stored, provided that none is removed."""
        return self._run("SELECT MAX(rowid) FROM evaluations WHERE kind = ?", kind.KIND)[0][0] or 0

    def evaluated_ids(self) -> set[str]:
        """Return the ids of the cases on which some model's output was evaluated."""
        statement = "SELECT DISTINCT json_extract(record, '$.case_id') FROM evaluations"
        statement += " WHERE json_extract(record, '$.status') = 'evaluated'"
        return {case_id for (case_id,) in self._run(statement)}

    def spending(self) -> tuple[int, int]:
        """Return the sum spent in billionths, and the last request's number."""
        total, last = self._run("SELECT SUM(billionths), MAX(seq) FROM spending")[0]
        return total or 0, last or 0

    def set_spending(self, seq: int, role: str, billionths: int) -> None:
        self._run("INSERT OR REPLACE INTO spending VALUES (?, ?, ?)", seq, role, billionths)
