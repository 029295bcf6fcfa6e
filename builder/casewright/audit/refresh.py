"""Runs the default checks again on cases whose stored audit is by another version of the checker."""

import logging
from pathlib import Path

from casewright.audit.leaks.checker import DEFAULT_CHECKS, LeakChecker, PromptCase
from casewright.definition.taxonomy import Taxonomy
from casewright.workspace.records.audit import LANGUAGE, Audit
from casewright.workspace.store import Store

logger = logging.getLogger(__name__)


def refresh_audits(root: Path, store: Store) -> None:
    """Store a new audit of each case whose complete audit has another fingerprint than this checker's."""
    checker, taxonomy = LeakChecker(root), Taxonomy.load(root)
    for case in (store.case(case_id) for ids in store.group_ids() for case_id in ids):
        earlier = store.audit(case.content_hash)
        if earlier and earlier.complete and earlier.fingerprint != checker.fingerprint:
            logger.info("Auditing %s again, since the leak checker has changed", case.id)
            audit = checker.audit(PromptCase.of(case, taxonomy.hides_outcome(case.suite, case.category)))
            with store.transaction():
                store.add_audit(case.content_hash, _with_other_tiers(audit, earlier))


def _with_other_tiers(audit: Audit, earlier: Audit) -> Audit:
    """Keep what a model or a plug-in's check found, since the content is the same."""
    kept = [finding for finding in earlier.findings if finding.check not in (*DEFAULT_CHECKS, LANGUAGE)]
    tiers = tuple(dict.fromkeys((*audit.tiers, *earlier.tiers)))
    return audit.with_findings(earlier.score if kept else 0, kept).replace(tiers=tiers, sufficient=earlier.sufficient)
