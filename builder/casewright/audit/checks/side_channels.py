"""Finds answers that stand in plain words outside the prompt: in ids, file names, category labels and media tags.

Codes that only correlate with the answer, and the order of the rows, are left to the shortcuts check.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from casewright.audit.benchmark import AuditCase
from casewright.audit.checks import CHECKS
from casewright.audit.checks.base import AuditCheck, CheckStage
from casewright.audit.leaks.checker import LITERAL, LeakChecker, PromptCase
from casewright.audit.leaks.word_relations import MENTION, POINTER, SOUND, SYNONYM
from casewright.audit.report import AuditReport
from casewright.core.case import TEXT_LIMIT
from casewright.workspace.records.audit import LEAK, Finding

SIDE_CHANNELS = "side_channels"
_CODE = re.compile(r"(?<![a-z])(?=[a-f]*\d)[a-f\d]{6,}(?![a-z])|\d+|[_./\\-]", re.IGNORECASE)
_CAMEL_CASE_BOUNDARY = re.compile(r"(?<=[a-z])(?=[A-Z])")
_MAX_CHARACTERS = TEXT_LIMIT // 10  # of a tag


@CHECKS.register(SIDE_CHANNELS)
class SideChannelCheck(AuditCheck):
    """Adds what the side channels give away to each case's audit. It is not stored, since no new prompt fixes it."""

    stage = CheckStage.SIDE_CHANNELS
    default = True

    def run(self, report: AuditReport) -> AuditReport:
        cases = self.context.benchmark.cases
        found = SideChannelChecker(self.context.root).find(cases, list(map(self.context.media.tags, cases)))
        audits = (
            audit.with_findings(max((score for score, _ in own), default=0), (finding for _, finding in own))
            for audit, own in zip(report.audits, found, strict=True)
        )
        return report.replace(audits=tuple(audits))


class SideChannelChecker:
    """A leak checker for the texts that come with a case, other than its prompt."""

    def __init__(self, root: Path) -> None:
        self._checker = LeakChecker(root, (LITERAL, MENTION, SYNONYM, SOUND, POINTER))

    def find(
        self, cases: Sequence[AuditCase], tags: Sequence[Mapping[str, str]]
    ) -> Iterator[list[tuple[float, Finding]]]:
        """Yield each case's findings, with their scores. A text that twins with different answers share is no leak."""
        channels = [dict(_channels(case, own)) for case, own in zip(cases, tags, strict=True)]
        answers: dict[tuple[str, str], set[str]] = defaultdict(set)
        for case, texts in zip(cases, channels, strict=True):
            for text in texts.values() if case.twin_group else ():
                answers[case.twin_group, text].add(case.text.answer)
        for case, texts in zip(cases, channels, strict=True):
            own = {name: text for name, text in texts.items() if len(answers.get((case.twin_group, text), ())) < 2}
            yield [found for name, text in own.items() if (found := self.find_leak(case.text, name, text))]

    def find_leak(self, case: PromptCase, channel: str, text: str) -> tuple[float, Finding] | None:
        """Return the score and the finding if the text of this channel leaks the answer, or else None."""
        words = (
            _CODE.sub(" ", _CAMEL_CASE_BOUNDARY.sub(" ", text)) if " tag " not in channel else text.replace("_", " ")
        )
        if not case.hides_outcome or not any(map(str.isalpha, words)):
            return None
        score, findings = self._checker.judge(case, words)
        if score < LEAK:
            return None
        return score, Finding(check=SIDE_CHANNELS, span=text, reason=findings[0].reason, channel=channel)


def _channels(case: AuditCase, tags: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Yield each channel's name and text. File names go together, so left.png beside right.png favours neither side."""
    yield "id", case.text.id
    yield "file name", "; ".join(file.name for file in case.media.values() if file.name)
    yield "category", "; ".join(case.labels)
    yield from ((name, text[:_MAX_CHARACTERS]) for name, text in tags.items())
