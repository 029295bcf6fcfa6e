"""The default tier: the checks that compare a prompt's words with the answer's. They share one pass and one score."""

from collections.abc import Sequence
from functools import partial

from casewright.audit.checks import CHECKS
from casewright.audit.checks.base import AuditCheck, AuditContext, CheckStage
from casewright.audit.leaks.checker import WORD_CHECKS, LeakChecker, PromptCase
from casewright.audit.leaks.word_relations import PARAPHRASE
from casewright.audit.options import AuditOptions
from casewright.audit.report import AuditReport, Tier
from casewright.models.encoder import ENCODER
from casewright.workspace.records.audit import DEFAULT_TIER, Audit

BATCH_SIZE = 256  # prompts in one job


class WordChecks(AuditCheck):
    """Scores each prompt with the `LeakChecker`."""

    stage = CheckStage.WORDS
    default = True

    @classmethod
    def tier(cls, names: Sequence[str], options: AuditOptions) -> Tier:
        uses = f"word lists and {ENCODER}" if PARAPHRASE in names else "word lists"
        return Tier(name=DEFAULT_TIER, ran=bool(names), detail=uses if names else "none of its checks was chosen")

    def prepare(self) -> None:
        self._checker = LeakChecker(self.context.root, self.names)
        self._checker.require()

    def run(self, report: AuditReport) -> AuditReport:
        return report.replace(audits=audit_in_batches(self._checker, self.context))


for _name in WORD_CHECKS:
    CHECKS.register(_name)(WordChecks)


def audit_in_batches(checker: LeakChecker, context: AuditContext) -> tuple[Audit, ...]:
    """Audit every case on the executor, and return the audits in the cases' order."""
    texts, done = [case.text for case in context.benchmark.cases], dict[int, list[Audit]]()
    batches = ((start, texts[start : start + BATCH_SIZE]) for start in range(0, len(texts), BATCH_SIZE))
    for (start, _), audits in context.executor.calls(partial(_audit_batch, checker), batches):
        done[start] = audits
        context.progress(min(len(done) * BATCH_SIZE, len(texts)), len(texts), "prompts")
    return tuple(audit for start in sorted(done) for audit in done[start])


def _audit_batch(checker: LeakChecker, batch: tuple[int, Sequence[PromptCase]]) -> list[Audit]:
    return list(map(checker.audit, batch[1]))
