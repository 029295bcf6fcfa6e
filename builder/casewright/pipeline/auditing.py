"""The audit of a workspace or a table."""

from collections.abc import Sequence
from pathlib import Path

from casewright.audit.checker import Checker
from casewright.audit.table import read_subjects
from casewright.core.findings import Audit
from casewright.core.workspace import DEFAULTS, PathLike, Workspace
from casewright.pipeline.definition import load_auditor


def audit_prompts(target: PathLike, *, only: Sequence[str] = ()) -> list[Audit]:
    """Audit each row of a table, or each case of a workspace, which also records the results."""
    only = (only,) if isinstance(only, str) else tuple(only)
    if not Path(target).is_dir():
        return list(map(Checker(DEFAULTS, only).audit, read_subjects(Path(target))))
    with Workspace(target) as ws, ws.store.transaction():
        auditor, cases, recorded = load_auditor(ws.root, only), ws.store.cases(), ws.store.audits()
        audits = list(map(auditor.audit, cases))
        for case, audit in zip(cases, audits, strict=True):
            if audit != recorded.get(case.content_hash):
                ws.store.add_audit(case.content_hash, audit)
        return audits
