"""The entailment tier: whether a prompt entails the answer, and contradicts its alternatives."""

from collections.abc import Sequence

from casewright.audit.checks import CHECKS
from casewright.audit.checks.base import AuditCheck, CheckStage
from casewright.audit.checks.words import BATCH_SIZE, WordChecks, audit_in_batches
from casewright.audit.leaks.checker import LeakChecker
from casewright.audit.options import ENTAILMENT, AuditOptions
from casewright.audit.report import AuditReport, Tier
from casewright.core.errors import InputError
from casewright.models.entailment import ENTAILER, Entailer, installed


@CHECKS.register(ENTAILMENT)
class EntailmentCheck(AuditCheck):
    """Scores each English prompt again, with an entailment model."""

    stage = CheckStage.ENTAILMENT

    @classmethod
    def tier(cls, names: Sequence[str], options: AuditOptions) -> Tier:
        if names:
            return Tier(name=ENTAILMENT, ran=True, detail=ENTAILER)
        how = "add --entailment" if installed() else "install the `local` extra, and add --entailment"
        return Tier(name=ENTAILMENT, ran=False, detail=how)

    def prepare(self) -> None:
        self._entailer = Entailer()

    def run(self, report: AuditReport) -> AuditReport:
        from casewright.audit.leaks.entailment import is_readable, rescore

        checker, texts = LeakChecker(self.context.root, ()), [case.text for case in self.context.benchmark.cases]
        # Without the words tier, a checker with no checks still finds the texts that are in other languages.
        words_ran = WordChecks in self.context.checks.values()
        audits = list(report.audits if words_ran else audit_in_batches(checker, self.context))
        english = [at for at, text in enumerate(texts) if is_readable(text) and audits[at].verdict != "unchecked"]
        if not english:
            raise InputError("The entailment model reads English alone, and no case is all in English. Use --model.")
        indices = [at for at in english if texts[at].by_step]
        for start in range(0, len(indices), BATCH_SIZE):
            self.context.progress(start, len(indices), "entailments")
            batch = indices[start : start + BATCH_SIZE]
            rescored = rescore(self._entailer, checker.weights, [(texts[at], audits[at]) for at in batch])
            for at, audit in zip(batch, rescored, strict=True):
                audits[at] = audit
        if left := len(texts) - len(english):
            report = report.with_notes(
                f"Entailment reads English alone, so it skipped {left} cases with Chinese or another language."
            )
        return report.replace(audits=tuple(audits))
