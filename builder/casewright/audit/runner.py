"""Runs the chosen checks over a benchmark, stage by stage."""

import logging
from contextlib import AbstractContextManager, nullcontext

from casewright.audit.checks.base import AuditCheck, AuditContext, Selection, naming_failures
from casewright.audit.recording import record_audits, record_whole_set
from casewright.audit.report import AuditReport, Tier
from casewright.audit.selection import built_in_checks
from casewright.workspace.records.audit import Audit
from casewright.workspace.store import Store

logger = logging.getLogger(__name__)


def run_checks(context: AuditContext, store: Store | None) -> AuditReport:
    """Run every chosen check, and return the report. With the target's `store`, record the results in it."""
    checks = [_prepare(kind, context) for kind in dict.fromkeys(context.checks.values())]
    report = _blank_report(context)
    for check in checks:
        if check.stage.is_stored:
            report = _run(check, report)
    if store:
        report = record_audits(store, report, context)
    if unstored := [check for check in checks if not check.stage.is_stored]:
        report = report.with_notes(*context.media.notes)
    for check in unstored:
        report = _run(check, report)
    if store:
        record_whole_set(store, report, context)
    return report


def _prepare(kind: type[AuditCheck], context: AuditContext) -> AuditCheck:
    names = _names_of(kind, context.checks)
    with _guard(kind, names[0], "to start"):
        check = kind(context, names)
        check.prepare()
    return check


def _run(check: AuditCheck, report: AuditReport) -> AuditReport:
    logger.info("Checking %d cases: %s", len(report.audits), ", ".join(check.names))
    with _guard(type(check), check.names[0], "while it ran"):
        result = check.run(report)
        if not isinstance(result, AuditReport) or len(result.audits) != len(report.audits):
            raise TypeError("`run` must return the report, with one audit for each case")
    return result


def _guard(kind: type[AuditCheck], name: str, when: str) -> AbstractContextManager[None]:
    """Name a plug-in's check in any error that it raises. Built-in checks word their own errors."""
    return nullcontext() if kind.is_built_in() else naming_failures(name, when)


def _names_of(kind: type[AuditCheck], checks: Selection) -> list[str]:
    return [name for name, check in checks.items() if check is kind]


def _blank_report(context: AuditContext) -> AuditReport:
    """Return a report in which every case is still unchecked."""
    blank = Audit(id="", verdict="unchecked", score=0, findings=(), complete=False, fingerprint="", tiers=())
    return AuditReport(
        target=context.benchmark.name,
        tiers=_tiers(context),
        checks=tuple(context.checks),
        audits=tuple(blank.replace(id=case.text.id) for case in context.benchmark.cases),
        notes=tuple(context.benchmark.notes),
        reading=context.benchmark.reading,
    )


def _tiers(context: AuditContext) -> tuple[Tier, ...]:
    """List the built-in tiers, whether they run or not, and then those of the chosen plug-ins."""
    kinds = dict.fromkeys([*built_in_checks().values(), *context.checks.values()])
    return tuple(tier for kind in kinds for tier in kind.tiers(_names_of(kind, context.checks), context.options))
