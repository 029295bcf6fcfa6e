"""Finds answers that stand in plain words outside the prompt: in ids, file names, category labels, hints and tags.

Codes that only correlate with the answer, and the order of the rows, are left to the shortcuts check.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from casewright.audit.benchmark import AuditCase
from casewright.audit.checks import CHECKS
from casewright.audit.checks.base import AuditCheck, CheckStage
from casewright.audit.leaks.checker import LeakChecker, PromptCase
from casewright.audit.leaks.word_checks import LITERAL
from casewright.audit.leaks.word_relations import MENTION, POINTER, SOUND, SYNONYM
from casewright.audit.report import AuditReport
from casewright.core.case import TEXT_LIMIT
from casewright.workspace.records.audit import LEAK, Finding

SIDE_CHANNELS = "side_channels"
_FILE_NAME = "file name"
_UUID = re.compile(r"[a-f\d]{8}(?:-[a-f\d]{4}){3}-[a-f\d]{12}", re.IGNORECASE)
_ENDING = re.compile(r"\.\w{2,4}(?=;|$)")
_ALPHANUMERIC, _WORD = re.compile(r"[A-Za-z\d]+"), re.compile(r"[^\W\d_]+")
_PIECE, _LONG_WORD = re.compile(r"\d+|[A-Z]?[a-z]+|[A-Z]+(?![a-z])"), re.compile(r"[A-Z]?[a-z]{5,}")
_NOT_A_WORD = re.compile(r"(?<![a-z])(?:(?=[a-f]*\d)[a-f\d]{6,}|[a-z])(?![a-z])|\d+|[_./\\-]", re.IGNORECASE | re.ASCII)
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

    def find(self, cases: Sequence[AuditCase], tags: Sequence[Mapping[str, str]]) -> list[list[tuple[float, Finding]]]:
        """Return each case's findings, with their scores. A text that twins with different answers share is no leak."""
        channels = [dict(_channels(case, own)) for case, own in zip(cases, tags, strict=True)]
        answers: dict[tuple[str, str], set[str]] = defaultdict(set)
        for case, texts in zip(cases, channels, strict=True):
            for text in texts.values() if case.twin_group else ():
                answers[case.twin_group, text].add(case.text.answer)
        by_channel: dict[str, dict[int, str]] = defaultdict(dict)
        for at, case in enumerate(cases):
            for name, text in channels[at].items() if case.text.answer else ():
                if len(answers.get((case.twin_group, text), ())) < 2:
                    by_channel[name][at] = text
        found: list[list[tuple[float, Finding]]] = [[] for _ in cases]
        for name, own in by_channel.items():
            for at, leak in self._find_in_channel(cases, name, own):
                found[at].append(leak)
        return found

    def find_leak(
        self, case: PromptCase, channel: str, text: str, without: Collection[str] = ()
    ) -> tuple[float, Finding] | None:
        """Return the score and the finding if this channel's text leaks the answer `without` some of its words."""
        words = _WORD.sub(lambda word: "" if word[0].casefold() in without else word[0], _readable(channel, text))
        if not (case.hides_outcome and case.answer and any(map(str.isalpha, words))):
            return None
        score, findings = self._checker.judge(case, words)
        if score < LEAK:
            return None
        return score, Finding(check=SIDE_CHANNELS, span=text, reason=findings[0].reason, channel=channel)

    def _find_in_channel(
        self, cases: Sequence[AuditCase], channel: str, texts: Mapping[int, str]
    ) -> Iterator[tuple[int, tuple[float, Finding]]]:
        """Yield the leaks of one channel, by the index of their case.

        A word that many rows share, such as a folder's or a category's name, fits a few answers by chance. So a word
        counts only if most of the texts that have it leak. A file counts once, however many questions it has.
        """
        suspects = [at for at, text in texts.items() if self.find_leak(cases[at].text, channel, text)]
        units = {at: text if channel == _FILE_NAME else at for at, text in texts.items()}
        words = {units[at]: set(_WORD.findall(_readable(channel, text).casefold())) for at, text in texts.items()}
        having = Counter(word for own in words.values() for word in own)
        leaking = Counter(word for unit in {units[at] for at in suspects} for word in words[unit])
        idle = {word for word, count in having.items() if 2 * leaking[word] <= count}
        if len({cases[at].text.answer for at in texts}) > 1 and len(words) > 1:
            idle |= {word for word, count in having.items() if count == len(words)}
        for at in suspects:
            if leak := self.find_leak(cases[at].text, channel, texts[at], idle):
                yield at, leak


def _readable(channel: str, text: str) -> str:
    """Return the words of a channel's text. A name loses its endings, numbers, random codes and single letters."""
    if " tag " in channel:
        return text.replace("_", " ")
    text = _ENDING.sub("", text) if channel == _FILE_NAME else text
    text = _ALPHANUMERIC.sub(lambda run: "" if _is_code(run[0]) else run[0], _UUID.sub(" ", text))
    return _NOT_A_WORD.sub(" ", _CAMEL_CASE_BOUNDARY.sub(" ", text))


def _is_code(run: str) -> bool:
    """Return whether letters and digits change too often to be words, as in a hash or a YouTube id."""
    pieces = _PIECE.findall(run)
    return len(pieces) > 3 and len(run) < 3 * len(pieces) and not any(map(_LONG_WORD.fullmatch, pieces))


def _channels(case: AuditCase, tags: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Yield each channel's name and text. File names go together, so left.png beside right.png favours neither side."""
    yield "id", case.text.id
    yield _FILE_NAME, "; ".join(file.name for file in case.media.values() if file.name)
    yield "category", "; ".join(case.labels)
    yield "hint", case.hint[:_MAX_CHARACTERS]
    yield from ((name, text[:_MAX_CHARACTERS]) for name, text in tags.items())
