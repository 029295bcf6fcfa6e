"""The default tier: scores a prompt and the words of its control chunks, with word lists, vectors and a combiner."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Self

from casewright.audit.leaks.combiner import Clue, LeakEvidence
from casewright.audit.leaks.languages import LanguageDetector
from casewright.audit.leaks.lexicon import Lexicon, load_weights
from casewright.audit.leaks.tagger import Tagger, Word
from casewright.audit.leaks.tokenizer import Tokenizer
from casewright.audit.leaks.with_alternatives import ELIMINATION, weigh_against_alternatives
from casewright.audit.leaks.without_alternatives import FORECAST, weigh_stated_outcome
from casewright.audit.leaks.word_relations import KINDS, PARAPHRASE, WordRelations
from casewright.core.case import Case
from casewright.core.code_hash import code_hash
from casewright.core.hashing import digest
from casewright.models.encoder import load_encoder
from casewright.workspace.records.audit import DEFAULT_TIER, LANGUAGE, UNSURE, Audit, Finding, verdict_for

LITERAL = "literal"
WORD_CHECKS = (LITERAL, *KINDS, ELIMINATION, FORECAST)
_MAX_WORDS = 200  # that carry meaning, of an outcome; each is compared with every word of the text
_MAX_FINDINGS = 3  # for one text
_MAX_QUOTED = 80  # characters, of a text that cannot be read
_UNREADABLE = "does not look like English or simplified Chinese"


@dataclass(frozen=True, slots=True)
class PromptCase:
    """The text of one case: its prompt and control steps, its answer and the alternatives.

    `steps` is by step id. `scene` names things that a prompt is free to name.
    """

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
        return cls(
            id=case.id,
            prompt=case.inputs.prompt,
            answer=hidden.answer,
            alternatives=hidden.alternatives,
            steps=steps,
            scene=scene,
            hides_outcome=hides_outcome,
        )

    @property
    def by_step(self) -> dict[str | None, str]:
        """The texts that must not give the answer away, by step id. The prompt's key is None."""
        texts: dict[str | None, str] = {None: self.prompt}
        texts.update(self.steps.items())
        return {step: text for step, text in texts.items() if text and self.hides_outcome}


class LeakChecker:
    """Scores how much a case's texts give away of its answer, with the chosen word checks.

    Only its word lists and weights are sent to workers. Each process indexes the lists, and loads the encoder, on first
    use.
    """

    def __init__(self, root: Path, checks: Collection[str] = WORD_CHECKS) -> None:
        self._lexicon, self.weights = Lexicon.load(root), load_weights()
        self._checks = frozenset(checks).intersection(WORD_CHECKS)
        self.fingerprint = digest(code_hash(__name__), self._lexicon.fingerprint, self.weights.non_default_fields())[
            :16
        ]

    def require(self) -> None:
        """Load the encoder now, so that a failure comes early and not at whichever word first needs it."""
        if PARAPHRASE in self._checks:
            load_encoder()

    def audit(self, case: PromptCase) -> Audit:
        """Audit a case. The highest score of its texts decides the verdict."""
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
        unreadable = audit.verdict != "leak" and self._language_finding(case)
        return audit.with_findings(0, [unreadable]) if unreadable else audit

    def _language_finding(self, case: PromptCase) -> Finding | None:
        """Find a text that the checks cannot read, or an outcome that they cannot compare it with."""
        detector, texts = _language_detector(self._lexicon, PARAPHRASE in self._checks), case.by_step
        for step, text in texts.items():
            if found := detector.find_unreadable(text):
                reason = f"{_UNREADABLE}, so it was not checked"
                span = found[0][:_MAX_QUOTED]
                return Finding(check=LANGUAGE, span=span, reason=reason, step=step, start=found.start())
        if texts and (other := detector.find_unreadable_outcome([case.answer, *case.alternatives])):
            step, text = next(iter(texts.items()))
            reason = f"not checked, because the outcome '{other[:_MAX_QUOTED]}' {_UNREADABLE}"
            return Finding(check=LANGUAGE, span=text[:_MAX_QUOTED], reason=reason, step=step)
        return None

    def judge(self, case: PromptCase, text: str, step: str | None = None) -> tuple[float, list[Finding]]:
        """Return the score of one text, with findings unless it is clean."""
        evidence = self.evidence(case, text)
        clues = sorted(evidence.clues, key=lambda clue: -clue.strength)
        score = evidence.score(self.weights.contrast if case.alternatives else self.weights.outcome)
        if clues and clues[0].check == LITERAL:
            score, clues = 1, clues[:1]
        score = round(score if clues else min(score, UNSURE / 2), 3)  # a leak needs words to quote
        findings: dict[str, Finding] = {}
        for clue in (clue for clue in clues[:_MAX_FINDINGS] if clue.strength >= clues[0].strength / 2):
            whole = clue.check in (ELIMINATION, FORECAST)  # their cues are in the clause, and not among the words
            start = min(word.clause if whole else word.start for word in clue.words)
            span = text[start : max(word.end for word in clue.words)]
            if score >= UNSURE and not any(span in other or other in span for other in findings):
                findings[span] = Finding(check=clue.check, span=span, reason=clue.reason, step=step, start=start)
        return score, list(findings.values())

    def evidence(self, case: PromptCase, text: str) -> LeakEvidence:
        """Return the measures and clues for one text, before they are combined into a score."""
        tagger, relations = _build_indexes(self._lexicon)
        words = tagger.tag(text)
        outcomes = [tagger.tag(each)[:_MAX_WORDS] for each in (case.answer, *case.alternatives)]
        if case.alternatives:
            found = weigh_against_alternatives(relations, text, words, outcomes, self._checks)
        else:
            scene = {word.stem for name in case.scene for word in tagger.tag(name)}
            found = weigh_stated_outcome(relations, text, words, outcomes[0], scene, self._checks)
        if LITERAL in self._checks and (quoted := _find_literal_answer(words, outcomes)):
            return LeakEvidence(found.measures, [Clue(LITERAL, float("inf"), quoted, "repeats the answer")])
        return found


@cache
def _build_indexes(lexicon: Lexicon) -> tuple[Tagger, WordRelations]:
    tokenizer = Tokenizer(lexicon)
    return Tagger(lexicon.grammar, tokenizer), WordRelations(lexicon, tokenizer)


@cache
def _language_detector(lexicon: Lexicon, with_encoder: bool) -> LanguageDetector:
    return LanguageDetector(lexicon, with_encoder)


def _find_literal_answer(words: Sequence[Word], outcomes: Sequence[Sequence[Word]]) -> Sequence[Word]:
    """Return the words that repeat the answer word for word, if any.

    A list of all the outcomes is no leak, even if it shortens the others.
    """
    said = [(word.stem, word.denied) for word in words]
    answer, *others = ([(word.stem, word.denied) for word in each] for each in outcomes)

    def starts(stems: list[tuple[str, bool]]) -> list[int]:
        return [at for at in range(len(said)) if said[at] == stems[0] and said[at : at + len(stems)] == stems]

    if not answer or not (found := starts(answer)):
        return ()
    own = [set(other) - set(answer) for other in others]
    if others and all(2 * len(each.intersection(said)) >= len(each) for each in own):
        return ()
    return words[found[0] : found[0] + len(answer)]
