"""What a format's writer is given, and helpers that writers share."""

import json
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from casewright.core.case import Case, Credit
from casewright.core.errors import InputError
from casewright.dataset.manifest import ANSWERS
from casewright.dataset.reader import ReleaseReader
from casewright.definition.case_templates import CaseTemplates
from casewright.definition.skills import PLAN_ADAPTER
from casewright.formats.private_fields import without_private
from casewright.release.allow_list import public_record
from casewright.release.license_check import credited_works
from casewright.workspace.records.evaluation import PlannedSkill
from casewright.workspace.store import Store

Json = dict[str, Any]


class ExportRequest:
    """The cases to export, their media, and the writer's report of what it skipped.

    `cases` hold only the fields that a release may hold: imported ones in their source's order, then the others in the
    release's. Their original records are available only without private fields. `wording` is the release's prompts/.
    """

    def __init__(self, release: ReleaseReader, store: Store, cases: Sequence[Case]) -> None:
        self._release, self._store, manifest = release, store, release.manifest
        self.title = manifest.dataset.title or manifest.version
        self.version, self.license, self.canary = manifest.version, manifest.dataset.license, manifest.canary
        self.definition, self.wording = release.definition, CaseTemplates(release.definition)
        self.suites = release.definitions
        whole = sorted((_with_original(case, store) for case in cases), key=self.suites.sort_key)
        whole.sort(key=_import_order)
        referenced = {case_id for case_id, _ in release.references}
        self._provenance = {case.id: case.provenance for case in whole}
        records = (public_record(case, case.id in referenced, case.provenance.attributes) for case in whole)
        self.cases = tuple(map(Case.model_validate_json, records))
        self.skipped: dict[str, str] = {}
        self.left_out: dict[str, str] = {}  # why a case is of no use in this format, by id. That is no fault.
        self.warnings: list[str] = []
        self.private_fields: set[str] = set()

    def media(self, case: Case, role: str) -> bytes:
        """Return one of a case's input files, from the workspace, even if the release has only a reference to it."""
        return self._store.media.read(case, case.inputs.media[role])

    def is_local_only(self, case: Case) -> bool:
        """Return whether a case's media must not go to an outside service, even if it was marked since packing."""
        return case.local_only or self._store.case(case.id).local_only

    def credits(self, case: Case) -> tuple[Credit, ...]:
        """Return the credits of other people's material in a case. Without any, the release's `license` applies."""
        return credited_works(case)

    def skip(self, case: Case, reason: str) -> None:
        """Report that a case is left out, and why."""
        if case.id not in self._provenance:
            raise ValueError(f"it skipped {case.id}, which it was not given")
        self.skipped[case.id] = str(reason)

    def warn(self, warning: str) -> None:
        """Add a warning to the command's report."""
        self.warnings.append(str(warning))

    def original(self, case: Case) -> Json:
        """Return a copy of the record that a case was imported from. It is empty for any other case."""
        return self._public(self._provenance[case.id].original)

    def attachment(self, case: Case, name: str) -> Json:
        """Return a copy of a record that was imported with a case, such as its skill plan, or an empty one."""
        return self._public(self._provenance[case.id].beside.get(name))

    def shared_attachment(self, cases: Sequence[Case], name: str) -> Json:
        """Return the attachment that all the cases have, such as their dataset's header, or an empty one."""
        found = [self._provenance[case.id].beside.get(name) for case in cases]
        return self._public(found[0]) if found and found.count(found[0]) == len(found) else {}

    @cached_property
    def plans(self) -> dict[str, list[PlannedSkill]]:
        """Each case's skill plan in the release, by id."""
        return {
            row["id"]: PLAN_ADAPTER.validate_json(row["plan"]) for row in self._release.rows(ANSWERS, ["id", "plan"])
        }

    def _public(self, imported: object) -> Json:
        """Copy an imported record without its notes about people and its local paths."""
        record: Json = without_private(imported, self.private_fields) if isinstance(imported, dict) else {}
        return record


def as_json(document: object) -> bytes:
    """Encode a document as an indented JSON file."""
    return f"{json.dumps(document, indent=2)}\n".encode()


def _with_original(case: Case, store: Store) -> Case:
    """Give a released case back the records that it was imported with, which stay in the workspace."""
    if not store.has_case(case.id):
        raise InputError(f"{store.root} has no case {case.id}. Export the release from the workspace that packed it.")
    now = store.case(case.id)
    stored = (now if now.content_hash == case.content_hash else store.version(case.content_hash) or now).provenance
    return case.replace(provenance=case.provenance.replace(original=stored.original, beside=stored.beside))


def _import_order(case: Case) -> int:
    position = case.provenance.beside.get("position")
    return position if isinstance(position, int) else 2**63
