"""Runs the leak checks over a prompt and the words of its control chunks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from casewright.audit.checks import CHECKS, LEAK, UNSURE, Reading
from casewright.audit.words import Lexicon, WordLists, sentences
from casewright.core.case import Case
from casewright.core.documents import load_yaml
from casewright.core.findings import Audit, Finding
from casewright.core.hashing import digest

_METHOD = "words-1"  # change it with any change to the checks, so that fingerprints tell checkers apart


@dataclass(frozen=True)
class Subject:
    """What an audit reads. `scene` names things that a prompt is free to name."""

    id: str
    prompt: str
    answer: str
    alternatives: Sequence[str] = ()
    steps: Mapping[str, str] = field(default_factory=dict)
    scene: Sequence[str] = ()
    hides_outcome: bool = True

    @classmethod
    def of(cls, case: Case, hides_outcome: bool) -> Self:
        hidden, steps = case.hidden, {chunk.id: chunk.text for chunk in case.inputs.controls if chunk.text}
        scene = (hidden.target or "", *hidden.anchors)
        return cls(case.id, case.inputs.prompt, hidden.answer, hidden.alternatives, steps, scene, hides_outcome)


class Checker:
    def __init__(self, root: Path, only: Sequence[str] = ()) -> None:
        lists = load_yaml(root / "prompts" / "leak" / "words.yaml", WordLists)
        self._lexicon = Lexicon(lists)
        self._checks = {name: CHECKS.get(name) for name in only or CHECKS}
        self._fingerprint = digest(_METHOD, lists.essentials())[:16]

    def audit(self, subject: Subject) -> Audit:
        texts: dict[str | None, str] = {None: subject.prompt}
        texts.update(subject.steps.items())
        scored = [
            each for step, text in texts.items() if subject.hides_outcome for each in self._read(subject, step, text)
        ]
        score = round(max((score for score, _ in scored), default=0.0), 3)
        verdict, worth_showing = ("leak", LEAK) if score >= LEAK else ("unsure" if score >= UNSURE else "clean", UNSURE)
        strongest_first = sorted(scored, key=lambda each: -each[0])
        findings: dict[tuple[str | None, str], Finding] = {}
        for finding in (finding for each, finding in strongest_first if round(each, 3) >= worth_showing):
            findings.setdefault((finding.step, finding.span), finding)
        complete = set(self._checks) == set(CHECKS)
        return Audit.model_validate(
            {"id": subject.id, "verdict": verdict, "score": score, "findings": list(findings.values())}
            | {"complete": complete, "fingerprint": self._fingerprint}
        )

    def _read(self, subject: Subject, step: str | None, text: str) -> list[tuple[float, Finding]]:
        lexicon = self._lexicon
        reading = Reading(
            lexicon.read(text),
            [word.idea for word in lexicon.read(subject.answer)],
            [lexicon.ideas([sentence]) for sentence in sentences(subject.answer)],
            [[word.idea for word in lexicon.read(alternative)] for alternative in subject.alternatives],
            lexicon.ideas(subject.scene),
        )
        return [
            (hit.score, Finding(check=name, span=span.strip(), reason=hit.reason, step=step))
            for name, check in self._checks.items()
            for hit in check(reading)
            for span in [text[min(word.clause[0] for word in hit.words) : max(word.clause[1] for word in hit.words)]]
        ]
