"""Answers that stand in plain words outside the prompt: in ids, file names, category labels and media tags.

Codes that only go with the answer, and the order of the rows, show in the whole set: see `features`.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from casewright.audit.benchmark import AuditCase
from casewright.audit.leaks.checker import LITERAL, LeakChecker, PromptCase
from casewright.audit.leaks.word_relations import MENTION, POINTER, SOUND, SYNONYM
from casewright.audit.tiers import SIDE_CHANNELS
from casewright.core.case import TEXT_LIMIT
from casewright.workspace.records.audit import LEAK, Finding

_CODE = re.compile(r"(?<![a-z])(?=[a-f]*\d)[a-f\d]{6,}(?![a-z])|\d+|[_./\\-]", re.IGNORECASE)
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_MOST_CHARACTERS = TEXT_LIMIT // 10  # of a tag


class SideChannels:
    def __init__(self, root: Path) -> None:
        self._checker = LeakChecker(root, (LITERAL, MENTION, SYNONYM, SOUND, POINTER))

    def find(
        self, members: Sequence[AuditCase], tags: Sequence[Mapping[str, str]]
    ) -> Iterator[list[tuple[float, Finding]]]:
        """Each member's findings. What twins with different answers share gives neither away."""
        channels = [dict(_channels(member, own)) for member, own in zip(members, tags, strict=True)]
        answers: dict[tuple[str, str], set[str]] = defaultdict(set)
        for member, texts in zip(members, channels, strict=True):
            for text in texts.values() if member.twin_group else ():
                answers[member.twin_group, text].add(member.subject.answer)
        for member, texts in zip(members, channels, strict=True):
            own = {name: text for name, text in texts.items() if len(answers.get((member.twin_group, text), ())) < 2}
            yield [found for name, text in own.items() if (found := self.read(member.subject, name, text))]

    def read(self, subject: PromptCase, channel: str, text: str) -> tuple[float, Finding] | None:
        words = _CODE.sub(" ", _HUMP.sub(" ", text)) if " tag " not in channel else text.replace("_", " ")
        if not subject.hides_outcome or not any(map(str.isalpha, words)):
            return None
        score, findings = self._checker.judge(subject, words)
        if score < LEAK:
            return None
        return score, Finding(check=SIDE_CHANNELS, span=text, reason=findings[0].reason, channel=channel)


def _channels(member: AuditCase, tags: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """File names are read together, so that left.png beside right.png favours neither side."""
    yield "id", member.subject.id
    yield "file name", "; ".join(file.name for file in member.media.values() if file.name)
    yield "category", "; ".join(member.labels)
    yield from ((name, text[:_MOST_CHARACTERS]) for name, text in tags.items())
