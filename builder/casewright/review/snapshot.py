"""A workspace's review, read one group at a time, so that memory does not grow with its cases or its log."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from casewright.review.entries import CaseLogEntry
from casewright.review.hash_chain import HEAD_KEY
from casewright.review.log_reader import LogReader
from casewright.review.requirements import JudgedCase, round_requirements
from casewright.workspace.store import Store
from casewright.workspace.workspace import Workspace


class ReviewSnapshot:
    """A read-only view of the review, whose log has been verified. Open it with `of` or `of_copy`."""

    def __init__(self, root: Path, store: Store, log: LogReader) -> None:
        log.read(store.log_lines(after=0), store.metadata(HEAD_KEY))
        self.store, self._log, self._groups = store, log, store.group_ids()
        self.gate, self.round = log.gate(root), log.open_round

    @classmethod
    @contextmanager
    def of(cls, ws: Workspace) -> Iterator[Self]:
        """Read the workspace's own records. Writers wait until the context is left."""
        with ws.store.transaction(), LogReader(ws.root, ws.store.note) as log:
            yield cls(ws.root, ws.store, log)

    @classmethod
    @contextmanager
    def of_copy(cls, ws: Workspace) -> Iterator[Self]:
        """Read a temporary copy of the records, so that reviewers wait only while that is made."""
        with (
            TemporaryDirectory() as folder,
            closing(ws.store.snapshot(Path(folder))) as store,
            LogReader(ws.root, store.note) as log,
        ):
            yield cls(ws.root, store, log)

    def judged(self) -> Iterator[JudgedCase]:
        """Yield each case that is not rejected, with its status, requirements and entries."""
        for ids in self._groups:
            entries = {case_id: self._log.about(case_id) for case_id in ids}
            cases = list(map(self.store.case, ids))
            group = self.gate.judge(zip(cases, entries.values(), strict=True), self.store.audits(cases))
            required = round_requirements(group, entries.__getitem__, self.gate)
            yield from map(JudgedCase, group, required, entries.values())

    def rejected_entries(self) -> Iterator[Sequence[CaseLogEntry]]:
        """Yield the entries of each case that has been rejected."""
        live = {case_id for ids in self._groups for case_id in ids}
        return (self._log.about(case_id) for case_id in self._log.case_ids() if case_id not in live)
