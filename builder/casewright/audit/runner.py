"""Runs the chosen checks over a benchmark, tier by tier. Each heavy import waits until its check is chosen."""

from collections import deque
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from casewright.audit.benchmark import AuditCase, Benchmark
from casewright.audit.checks import llm
from casewright.audit.checks.side_channels import SideChannels
from casewright.audit.leaks.checker import WORD_CHECKS, LeakChecker, PromptCase
from casewright.audit.media_scan import Inspection
from casewright.audit.report import AuditReport
from casewright.audit.tiers import BLIND, DUPLICATES, ENTAILMENT, SHORTCUTS, SIDE_CHANNELS, SUFFICIENCY
from casewright.core.errors import InputError, Rejection, ServiceError
from casewright.core.progress import Progress
from casewright.definition.loader import load_definition
from casewright.executors.base import Executor
from casewright.executors.threads import run_in_threads
from casewright.models.entailment import Entailer
from casewright.models.models import Models
from casewright.workspace.records.audit import UNSURE, Audit, Finding, Verdict

_AT_ONCE = 256  # prompts in one job
_MOST_FAILURES = 12  # in a row


@dataclass(frozen=True)
class Steps:
    """`root` holds the definition, and `tell` gets the items done, the items in all, and what is being done."""

    benchmark: Benchmark
    checks: Collection[str]
    root: Path
    executor: Executor
    tell: Progress

    def read_prompts(self) -> tuple[list[Audit], list[str]]:
        """The tiers that run on this machine, and notes on what they could not read."""
        members = self.benchmark.members
        if {*WORD_CHECKS, ENTAILMENT}.isdisjoint(self.checks):
            verdict: Verdict = "clean" if SIDE_CHANNELS in self.checks else "unchecked"
            blank = Audit(id="", verdict=verdict, score=0, findings=(), complete=False, fingerprint="", tiers=())
            return [blank.replace(id=member.subject.id) for member in members], []
        checker = LeakChecker(self.root, self.checks)
        entailer = Entailer() if ENTAILMENT in self.checks else None
        checker.require()
        subjects, parts = [member.subject for member in members], dict[int, list[Audit]]()
        batches = ((start, subjects[start : start + _AT_ONCE]) for start in range(0, len(subjects), _AT_ONCE))
        for (start, _), part in self.executor.calls(partial(_audited, checker), batches):
            parts[start] = part
            self.tell(min(len(parts) * _AT_ONCE, len(members)), len(members), "prompts")
        audits = [audit for _, part in sorted(parts.items()) for audit in part]
        if not entailer:
            return audits, []
        from casewright.audit.checks.entailment import entailed, readable

        english = [at for at, each in enumerate(subjects) if readable(each) and audits[at].verdict != "unchecked"]
        places = [at for at in english if members[at].subject.texts]
        for start in range(0, len(places), _AT_ONCE):
            self.tell(start, len(places), "entailments")
            some = places[start : start + _AT_ONCE]
            found = entailed(entailer, checker.weights, [(members[at].subject, audits[at]) for at in some])
            for at, audit in zip(some, found, strict=True):
                audits[at] = audit
        if not english:
            raise InputError("The entailment model reads English alone, and no case is all in English. Use --model.")
        left = len(members) - len(english)
        note = f"Entailment reads English alone, so it passed over {left} cases with Chinese or another language."
        return audits, [note] if left else []

    def ask(self, models: Models, audits: Sequence[Audit]) -> tuple[list[Audit], list[str]]:
        """A case that the model declines or garbles is `unsure`. If that goes on, the tier cannot run."""
        members, audits = self.benchmark.members, list(audits)
        shown = self._to_show(models) if SUFFICIENCY in self.checks else set()

        def ask(at: int) -> tuple[Audit, str | None]:
            audit, failure = audits[at], None
            for check, question in ((BLIND, llm.blind), (SUFFICIENCY, llm.sufficiency)):
                try:
                    due = check in self.checks and (check == BLIND or at in shown)
                    audit = question(models, members[at], audit) if due else audit
                except Rejection as why:
                    failure = why.reason
                    audit = audit.joined(UNSURE, [Finding(check=check, span="", reason=f"not judged: {failure}")])
            return audit, failure

        failures, in_a_row, queue = [], 0, deque(range(len(members)))
        for done, (at, (audit, failure)) in enumerate(run_in_threads(ask, queue, models.threads(["auditor"])), start=1):
            audits[at], in_a_row = audit, in_a_row + 1 if failure else 0
            failures += [f"{audit.id}: {failure}"] if failure else []
            if in_a_row >= min(_MOST_FAILURES, len(members)):
                raise ServiceError(
                    "The model gives no usable answers. Choose another, or check its settings:", failures
                )
            self.tell(done, len(members), "questions")
        left = len(members) - len(shown) if SUFFICIENCY in self.checks else 0
        notes = {
            f"The model did not judge {len(failures)} of the cases, so none of those is called clean.": failures,
            f"Sufficiency passed over {left} cases that have no media or hide nothing.": left,
        }
        return audits, [note for note, due in notes.items() if due]

    def look_around(self, report: AuditReport, deciding: Collection[str]) -> AuditReport:
        """Side channels, and then the whole set."""
        members, whole = self.benchmark.members, SHORTCUTS in self.checks or DUPLICATES in self.checks
        if not whole and SIDE_CHANNELS not in self.checks:
            return report
        inspection = Inspection(members, whole, self.executor, self.tell)
        report = report.replace(notes=(*report.notes, *inspection.notes))
        if SIDE_CHANNELS in self.checks:
            found = SideChannels(self.root).find(members, list(map(inspection.tags, members)))
            audits = (
                audit.joined(max(score for score, _ in own), (finding for _, finding in own)) if own else audit
                for audit, own in zip(report.audits, found, strict=True)
            )
            report = report.replace(audits=tuple(audits))
        if not whole:
            return report
        from casewright.audit.checks.dataset_level import with_whole_set
        from casewright.audit.checks.shortcut_features import Deciding

        self.tell(0, 1, "whole set")
        suites = load_definition(self.root, "taxonomy/evidence.yaml", dict[str, Deciding])
        return with_whole_set(report, members, inspection, suites, deciding)

    def _to_show(self, models: Models) -> set[int]:
        """The cases whose media goes to the model. What cannot go is refused before anything is sent."""

        def faults(member: AuditCase) -> list[str]:
            lost = [f"its {role}, {file.name}, was not found" for role, file in member.media.items() if not file.path]
            kept = member.local_only and not models.is_local("auditor")
            return lost + ["it is marked local_only, and models.auditor is not marked `local: true`"] * kept

        shown = {
            at: each for at, each in enumerate(self.benchmark.members) if each.media and each.subject.hides_outcome
        }
        if problems := [f"{member.subject.id}: {fault}" for member in shown.values() for fault in faults(member)]:
            raise InputError("The sufficiency check cannot send these. Mend that, or add --skip sufficiency:", problems)
        return set(shown)


def _audited(checker: LeakChecker, batch: tuple[int, Sequence[PromptCase]]) -> list[Audit]:
    return list(map(checker.audit, batch[1]))
