"""What the writers of other formats share."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, Protocol

from casewright.core.case import Case, Suite
from casewright.dataset.manifest import ANSWERS
from casewright.dataset.reader import ReleaseReader
from casewright.definition.skills import PLAN
from casewright.formats.private_fields import without_private
from casewright.workspace.records.evaluation import Routed
from casewright.workspace.store import Store

Json = dict[str, Any]


class ExportWording(Protocol):
    """The release's own prompts/."""

    def steps(self, keys: Sequence[str]) -> str: ...
    def anchors_only(self, anchors: Sequence[str]) -> str: ...
    def heard(self, case: Case) -> str: ...


class Exporter(ABC):
    """Media comes from the workspace's store by its hash, so that references are exported as files too."""

    suites: tuple[Suite, ...]

    def __init__(self, release: ReleaseReader, store: Store, wording: ExportWording) -> None:
        self.release, self.wording, self._store = release, wording, store
        self.title = release.manifest.dataset.title or release.manifest.version
        self.skipped: dict[str, str] = {}
        self.warnings: list[str] = []
        self.private_fields: set[str] = set()

    @abstractmethod
    def files(self, cases: Sequence[Case]) -> Iterator[tuple[str, bytes]]:
        """Each file's path and content."""

    def media(self, case: Case, role: str) -> bytes:
        return self._store.media.read(case, case.inputs.media[role])

    def public(self, imported: Json) -> Json:
        """Return a copy of an imported record without its notes about people and its local paths."""
        record: Json = without_private(imported, self.private_fields)
        return record

    @cached_property
    def plans(self) -> dict[str, list[Routed]]:
        return {row["id"]: PLAN.validate_json(row["plan"]) for row in self.release.rows(ANSWERS, ["id", "plan"])}


def as_imported(case: Case) -> tuple[int, tuple[int, str]]:
    """Sorts imported cases in their source's order, and then the others in the release's."""
    at = case.provenance.beside.get("position")
    return at if isinstance(at, int) else 2**63, case.sort_key


def common_origin(cases: Sequence[Case], name: str) -> Json | None:
    """The header of the dataset that they were all imported from, if there is one."""
    headers = [case.provenance.beside.get(name) for case in cases]
    return headers[0] if headers and isinstance(headers[0], dict) and headers.count(headers[0]) == len(cases) else None


def as_json(document: object) -> bytes:
    return f"{json.dumps(document, indent=2)}\n".encode()
