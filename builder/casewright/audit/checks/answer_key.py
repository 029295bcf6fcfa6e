"""Finds faults in a table's answer key. They are no leaks, so they change no score and no verdict."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from casewright.audit.benchmark import AuditCase
from casewright.audit.checks import CHECKS
from casewright.audit.checks.base import AuditCheck, CheckStage
from casewright.audit.readers.answer_keys import plain_text
from casewright.audit.report import AuditReport
from casewright.workspace.records.audit import ANSWER_KEY, Finding


@CHECKS.register(ANSWER_KEY)
class AnswerKeyCheck(AuditCheck):
    """Reports the faults that were seen while each row was read, and questions that have two answers."""

    stage = CheckStage.ANSWER_KEY
    default = True

    def run(self, report: AuditReport) -> AuditReport:
        cases = self.context.benchmark.cases
        conflicts = dict(_conflicts(cases))
        audits = list(report.audits)
        for at, case in enumerate(cases):
            reasons = [*case.key_faults, conflicts[at]] if at in conflicts else case.key_faults
            findings = (Finding(check=ANSWER_KEY, span="", reason=reason) for reason in reasons)
            audits[at] = audits[at].replace(findings=(*audits[at].findings, *findings))
        return report.replace(audits=tuple(audits))


def _conflicts(cases: Sequence[AuditCase]) -> Iterator[tuple[int, str]]:
    """Yield the index of each case that asks another's question about the same media, but has another answer.

    Two rows with options conflict only if one's answer is wrong in the other. Otherwise both answers may be true.
    """
    asked: dict[Hashable, list[int]] = defaultdict(list)
    for at, case in enumerate(cases):
        if case.media_id and case.text.answer:
            asked[plain_text(case.text.prompt), case.media_id, case.media_part].append(at)
    for group in asked.values():
        right: dict[str, AuditCase] = {}
        wrong: dict[str, AuditCase] = {}
        for case in (cases[at] for at in group):
            right.setdefault(plain_text(case.text.answer), case)
            wrong |= dict.fromkeys(map(plain_text, case.text.alternatives), case)
        for at in group:
            answer, options = plain_text(cases[at].text.answer), list(map(plain_text, cases[at].text.alternatives))
            others = (right[each] for each in (options or right) if each in right and each != answer)
            if other := wrong.get(answer) or next(others, None):
                yield at, f"{other.text.id} asks the same about the same media, and its answer is '{other.text.answer}'"
