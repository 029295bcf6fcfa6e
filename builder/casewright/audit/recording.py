"""Stores an audit's results in its workspace, for the review gate and the dataset card."""

from collections.abc import Collection

from casewright.audit.checks.base import AuditContext, CheckStage
from casewright.audit.report import WHOLE_SET, AuditReport, WholeSetSummary
from casewright.audit.selection import built_in_checks
from casewright.workspace.records.audit import ANSWER_KEY, LANGUAGE, Audit
from casewright.workspace.store import Store


def record_audits(store: Store, report: AuditReport, context: AuditContext) -> AuditReport:
    """Store each audit that changes the gate, and return the report.

    After a complete run, the report also has the stored findings that still stand, from tiers that the run lacked.
    """
    custom = {name for name, check in context.checks.items() if check.stage is CheckStage.CUSTOM}
    audits = []
    with store.transaction():
        for content_hash, audit in zip(context.benchmark.hashes, report.audits, strict=True):
            earlier = store.audit(content_hash)
            stored = _next_in_force(earlier, audit, custom)
            if stored and stored != earlier:
                store.add_audit(content_hash, stored)
            audits.append(stored if stored and stored.findings and audit.complete else audit)
    known = {*context.checks, *built_in_checks(), LANGUAGE}
    others = sorted({finding.check for audit in audits for finding in audit.findings} - known)
    notes = (
        f"Findings of '{name}' are kept from an earlier audit. Add --check {name} to run it again." for name in others
    )
    return report.replace(audits=tuple(audits)).with_notes(*notes)


def record_whole_set(store: Store, report: AuditReport, context: AuditContext) -> None:
    """Store the summary for the dataset card, if every check that it sums up has run."""
    needed = [name for name, check in built_in_checks().items() if check.default and not check.stage.is_stored]
    if all(name in context.checks for name in needed if name != ANSWER_KEY):
        store.set_metadata(WHOLE_SET, WholeSetSummary.of(report, context.benchmark.hashes).model_dump_json())


def _next_in_force(earlier: Audit | None, audit: Audit, custom: Collection[str]) -> Audit | None:
    """Return the audit that is in force after this one.

    If the earlier one stands, it still gains the new findings of `custom` checks, so that one plug-in's finding does
    not hide another's.
    """
    if audit.replaces(earlier):
        return audit
    if earlier is None:
        return None
    new = [finding for finding in audit.findings if finding not in earlier.findings]
    if not any(finding.check in custom for finding in new):
        return earlier
    tiers = tuple(dict.fromkeys((*earlier.tiers, *audit.tiers)))
    merged = earlier.with_findings(audit.score, new).replace(tiers=tiers)
    return merged if merged.replaces(earlier) else earlier
