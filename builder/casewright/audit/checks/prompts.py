"""The default checks of each prompt: the word checks and the sentence model. They share one pass and one score."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from casewright.audit.checks import CHECKS
from casewright.audit.checks.base import AuditCheck, CheckStage
from casewright.audit.leaks.checker import DEFAULT_CHECKS, LeakChecker, PromptCase
from casewright.audit.leaks.stated_options import find_stated_options
from casewright.audit.leaks.word_checks import LITERAL
from casewright.audit.leaks.word_relations import PARAPHRASE
from casewright.audit.options import AuditOptions
from casewright.audit.report import AuditReport, Control, Tier
from casewright.models.encoder import ENCODER
from casewright.models.entailment import SENTENCE_MODELS, unload_entailers
from casewright.workspace.records.audit import ENTAILMENT, WORDS_TIER, Audit

BATCH_SIZE = 32  # prompts in one job
CONTROL_CASES = 2000  # a sample of this size measures a rate of 1% to within half a point
_LARGE_SET = 3000  # cases; from here on, the checks of the whole set need the memory that the models hold

_Job = tuple[PromptCase, PromptCase | None]  # a case, and its control
_Result = tuple[Audit, Audit | None]


class PromptChecks(AuditCheck):
    """Scores each prompt with the `LeakChecker`. As a control, it scores them again with a wrong answer."""

    stage = CheckStage.PROMPTS
    default = True

    @classmethod
    def tiers(cls, names: Sequence[str], options: AuditOptions) -> Iterator[Tier]:
        words = bool(set(names) - {ENTAILMENT})
        uses = f"word lists and {ENCODER}" if PARAPHRASE in names else "word lists"
        yield Tier(name=WORDS_TIER, ran=words, detail=uses if words else "none of its checks was chosen")
        models = " or ".join(f"{model.repo} for {model.language}" for model in SENTENCE_MODELS)
        ran = ENTAILMENT in names
        yield Tier(name=ENTAILMENT, ran=ran, detail=f"fine-tuned {models}" if ran else "add --entailment")

    def prepare(self) -> None:
        self._texts = [case.text for case in self.context.benchmark.cases]
        self._checker = LeakChecker(self.context.root, self.names)
        self._checker.require(self._texts)

    def run(self, report: AuditReport) -> AuditReport:
        jobs, done = list(zip(self._texts, _controls(self._texts), strict=True)), dict[int, list[_Result]]()
        batches = ((start, jobs[start : start + BATCH_SIZE]) for start in range(0, len(jobs), BATCH_SIZE))
        for (start, _), batch in self.context.executor.calls(partial(_audit_batch, self._checker), batches):
            done[start] = batch
            self.context.progress(min(len(done) * BATCH_SIZE, len(jobs)), len(jobs), "prompts")
        if len(jobs) >= _LARGE_SET:
            unload_entailers()
        results = [result for start in sorted(done) for result in done[start]]
        audits, indexes = [audit for audit, _ in results], [case.answer_index for case in self.context.benchmark.cases]
        if LITERAL in self.names:
            for at, finding in find_stated_options([text.prompt for text in self._texts], indexes).items():
                audits[at] = audits[at].with_findings(1, [finding])
        return report.replace(audits=tuple(audits), control=_count_control(results))


for _name in DEFAULT_CHECKS:
    CHECKS.register(_name)(PromptChecks)


def _controls(cases: Sequence[PromptCase]) -> Iterator[PromptCase | None]:
    """Yield each case with a wrong option as its answer, or None for one that has none or is not in the sample."""
    rng = random.Random(0)
    wrong = {
        at: others
        for at, case in enumerate(cases)
        if case.answer and case.by_step and (others := sorted(set(case.alternatives) - {case.answer, ""}))
    }
    sample = set(rng.sample(list(wrong), min(len(wrong), CONTROL_CASES)))
    for at, case in enumerate(cases):
        if at in sample:
            answer = rng.choice(wrong[at])
            yield replace(case, answer=answer, alternatives=[each for each in case.outcomes if each != answer])
        else:
            yield None


def _audit_batch(checker: LeakChecker, batch: tuple[int, Sequence[_Job]]) -> list[_Result]:
    return [(checker.audit(case), checker.audit(control) if control else None) for case, control in batch[1]]


def _count_control(results: Sequence[_Result]) -> Control | None:
    """Count the verdicts of the cases that have a control, and could be read."""
    pairs = [(audit.verdict, control.verdict) for audit, control in results if control]
    if not (pairs := [pair for pair in pairs if "unchecked" not in pair]):
        return None
    true, wrong = zip(*pairs, strict=True)
    return Control(
        cases=len(pairs),
        leaks=wrong.count("leak"),
        unsure=wrong.count("unsure"),
        true_leaks=true.count("leak"),
        true_unsure=true.count("unsure"),
    )
