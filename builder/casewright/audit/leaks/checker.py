"""The default tier: scores a prompt and the words of its control chunks, with word lists, vectors and a combiner."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Self

from casewright.audit.leaks.combiner import Clue, LeakEvidence
from casewright.audit.leaks.languages import Languages
from casewright.audit.leaks.lexicon import Lexicon, load_weights
from casewright.audit.leaks.tagger import Tagger, Word
from casewright.audit.leaks.tokenizer import Tokenizer
from casewright.audit.leaks.with_alternatives import ELIMINATION, contrast
from casewright.audit.leaks.without_alternatives import FORECAST, outcome
from casewright.audit.leaks.word_relations import KINDS, PARAPHRASE, Links
from casewright.core.case import Case
from casewright.core.code_hash import code_hash
from casewright.core.hashing import digest
from casewright.models.encoder import load_encoder
from casewright.workspace.records.audit import DEFAULT_TIER, LANGUAGE, UNSURE, Audit, Finding, verdict_for

LITERAL = "literal"
WORD_CHECKS = (LITERAL, *KINDS, ELIMINATION, FORECAST)
_MOST_WORDS = 200  # that carry meaning, of an outcome; each is compared with every word of the text
_MOST_FINDINGS = 3  # for one text
_MOST_QUOTED = 80  # characters, of a text that cannot be read
_UNREAD = "does not look like English or simplified Chinese"


@dataclass(frozen=True, slots=True)
class PromptCase:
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

    @property
    def by_step(self) -> dict[str | None, str]:
        """What must not give the answer away, by step. The prompt's step is None."""
        texts: dict[str | None, str] = {None: self.prompt}
        texts.update(self.steps.items())
        return {step: text for step, text in texts.items() if text and self.hides_outcome}


class LeakChecker:
    """It travels to workers as its lists alone. Each process indexes those, and loads the encoder, on first use."""

    def __init__(self, root: Path, checks: Collection[str] = WORD_CHECKS) -> None:
        self._lists, self.weights = Lexicon.load(root), load_weights()
        self._checks = frozenset(checks).intersection(WORD_CHECKS)
        self.fingerprint = digest(code_hash(__name__), self._lists.fingerprint, self.weights.non_default_fields())[:16]

    def require(self) -> None:
        """Fail now if the encoder cannot be had, and not at whichever word first needs it."""
        if PARAPHRASE in self._checks:
            load_encoder()

    def audit(self, case: PromptCase) -> Audit:
        judged = [self.judge(case, text, step) for step, text in case.by_step.items() if self._checks]
        score = max((score for score, _ in judged), default=0.0)
        audit = Audit(
            id=case.id,
            verdict=verdict_for(score),
            score=score,
            findings=tuple(
                finding
                for each, findings in sorted(judged, key=lambda each: -each[0])
                if verdict_for(each) == verdict_for(score)
                for finding in findings
            ),
            complete=self._checks == set(WORD_CHECKS),
            fingerprint=self.fingerprint,
            tiers=(DEFAULT_TIER,) if self._checks else (),
        )
        unread = audit.verdict != "leak" and self._unread(case)
        return audit.with_findings(0, [unread]) if unread else audit

    def _unread(self, case: PromptCase) -> Finding | None:
        """Find a text that the checks cannot read, or an outcome that they cannot compare it with."""
        languages, texts = _languages(self._lists, PARAPHRASE in self._checks), case.by_step
        for step, text in texts.items():
            if found := languages.unread(text):
                reason = f"{_UNREAD}, so it was not checked"
                span = found[0][:_MOST_QUOTED]
                return Finding(check=LANGUAGE, span=span, reason=reason, step=step, start=found.start())
        if texts and (other := languages.unread_outcome([case.answer, *case.alternatives])):
            step, text = next(iter(texts.items()))
            reason = f"not checked, because the outcome '{other[:_MOST_QUOTED]}' {_UNREAD}"
            return Finding(check=LANGUAGE, span=text[:_MOST_QUOTED], reason=reason, step=step)
        return None

    def judge(self, case: PromptCase, text: str, step: str | None = None) -> tuple[float, list[Finding]]:
        """The score of one text, with findings unless it is clean."""
        evidence = self.evidence(case, text)
        clues = sorted(evidence.clues, key=lambda clue: -clue.strength)
        score = evidence.score(self.weights.contrast if case.alternatives else self.weights.outcome)
        if clues and clues[0].check == LITERAL:
            score, clues = 1, clues[:1]
        score = round(score if clues else min(score, UNSURE / 2), 3)  # what cannot be quoted is no leak
        findings: dict[str, Finding] = {}
        for clue in (clue for clue in clues[:_MOST_FINDINGS] if clue.strength >= clues[0].strength / 2):
            whole = clue.check in (ELIMINATION, FORECAST)  # their cues are in the clause, and not among the words
            start = min(word.clause if whole else word.start for word in clue.words)
            span = text[start : max(word.end for word in clue.words)]
            if score >= UNSURE and not any(span in other or other in span for other in findings):
                findings[span] = Finding(check=clue.check, span=span, reason=clue.reason, step=step, start=start)
        return score, list(findings.values())

    def evidence(self, case: PromptCase, text: str) -> LeakEvidence:
        reader, links = _indexed(self._lists)
        words = reader.read(text)
        outcomes = [reader.read(each)[:_MOST_WORDS] for each in (case.answer, *case.alternatives)]
        if case.alternatives:
            found = contrast(links, text, words, outcomes, self._checks)
        else:
            scene = {word.idea for name in case.scene for word in reader.read(name)}
            found = outcome(links, text, words, outcomes[0], scene, self._checks)
        if LITERAL in self._checks and (quoted := _repeated(words, outcomes)):
            return LeakEvidence(found.measures, [Clue(LITERAL, float("inf"), quoted, "repeats the answer")])
        return found


@cache
def _indexed(lists: Lexicon) -> tuple[Tagger, Links]:
    tokeniser = Tokenizer(lists)
    return Tagger(lists.grammar, tokeniser), Links(lists, tokeniser)


@cache
def _languages(lists: Lexicon, with_encoder: bool) -> Languages:
    return Languages(lists, with_encoder)


def _repeated(words: Sequence[Word], outcomes: Sequence[Sequence[Word]]) -> Sequence[Word]:
    """The answer, word for word. A list of all the outcomes is no leak, even if it shortens the others."""
    said = [(word.idea, word.denied) for word in words]
    answer, *others = ([(word.idea, word.denied) for word in each] for each in outcomes)

    def starts(ideas: list[tuple[str, bool]]) -> list[int]:
        return [at for at in range(len(said)) if said[at] == ideas[0] and said[at : at + len(ideas)] == ideas]

    if not answer or not (found := starts(answer)):
        return ()
    own = [set(other) - set(answer) for other in others]
    if others and all(2 * len(each.intersection(said)) >= len(each) for each in own):
        return ()
    return words[found[0] : found[0] + len(answer)]
