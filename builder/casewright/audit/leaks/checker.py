"""The default tier: scores a prompt and the words of its control chunks, with word checks and a sentence model."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Self

from casewright.audit.leaks.combiner import LeakEvidence, probability, weighted_sum
from casewright.audit.leaks.entailment import REASONS, Reading, SentenceCheck, is_one_sentence, is_question, model_for
from casewright.audit.leaks.languages import LanguageDetector, load_identifier
from casewright.audit.leaks.lexicon import Lexicon, load_weights
from casewright.audit.leaks.tagger import Word
from casewright.audit.leaks.word_checks import LITERAL, WORD_CHECKS, tagged_words, word_evidence, word_findings
from casewright.audit.leaks.word_relations import PARAPHRASE
from casewright.core.case import Case
from casewright.core.code_hash import code_hash
from casewright.core.hashing import digest, file_hash
from casewright.models import encoder
from casewright.models.encoder import load_encoder
from casewright.models.entailment import ENGLISH, SENTENCE_MODELS, SentenceModel, load_entailer
from casewright.workspace.defaults import DEFAULTS
from casewright.workspace.records.audit import (
    ENTAILMENT,
    LANGUAGE,
    LEAK,
    UNSURE,
    WORDS_TIER,
    Audit,
    Finding,
    verdict_for,
)

DEFAULT_CHECKS = (*WORD_CHECKS, ENTAILMENT)
_CERTAIN = 0.95  # a score of the word checks
_NO_WORDS = -1.5  # stands in for the logit of the word checks, where none of them runs
_MAX_QUOTED = 80  # characters, of a text that cannot be read
_UNREADABLE = "does not look like English or Chinese"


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
    def outcomes(self) -> tuple[str, ...]:
        """The answer, and then the alternatives."""
        return (self.answer, *self.alternatives)

    @property
    def by_step(self) -> dict[str | None, str]:
        """The texts that must not give the answer away, by step id. The prompt's key is None."""
        texts: dict[str | None, str] = {None: self.prompt}
        texts.update(self.steps.items())
        return {step: text for step, text in texts.items() if text and self.hides_outcome}


class LeakChecker:
    """Scores how much a case's texts give away of its answer, with the chosen checks.

    Only its word lists and weights are sent to workers. Each process indexes the lists, and loads the models, on first
    use.
    """

    def __init__(self, root: Path, checks: Collection[str] = DEFAULT_CHECKS) -> None:
        self._lexicon, self._built_in, self._weights = Lexicon.load(root), Lexicon.load(DEFAULTS), load_weights()
        self._word_checks, self._reads_sentences = frozenset(checks).intersection(WORD_CHECKS), ENTAILMENT in checks
        self.fingerprint = digest(_method_hash(), self._lexicon.fingerprint, self._weights.non_default_fields())[:16]

    def require(self, cases: Iterable[PromptCase] | None = None) -> None:
        """Load the models now, so that a failure comes early. Without `cases`, English is expected."""
        if PARAPHRASE in self._word_checks:
            load_encoder()
        if self._reads_sentences:
            for model in [ENGLISH] if cases is None else _models_for(cases):
                load_entailer(model)

    def preload(self, cases: Iterable[PromptCase]) -> None:
        """Load what audits of these cases need, so that the first is as quick as any. It downloads nothing."""
        self.evidence(PromptCase("", "", ""), "")
        _language_detector(self._lexicon, with_encoder=True)
        load_identifier()
        if encoder.FILES.cached():
            load_encoder()
        for model in _models_for(cases):
            if model.files.cached():
                load_entailer(model)

    def audit(self, case: PromptCase) -> Audit:
        """Audit a case. The highest score of its texts decides the verdict."""
        unreadable = self._unreadable_finding(case)
        sentences = self._reads_sentences and not unreadable
        judged = [self._judge(case, text, step, sentences) for step, text in case.by_step.items() if case.answer]
        score = max((score for score, _ in judged), default=0.0)
        ran = {WORDS_TIER: bool(self._word_checks), ENTAILMENT: self._reads_sentences}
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
            complete=self._reads_sentences and self._word_checks == set(WORD_CHECKS),
            fingerprint=self.fingerprint,
            tiers=tuple(tier for tier in ran if ran[tier]),
        )
        return audit.with_findings(0, [unreadable]) if unreadable and audit.verdict != "leak" else audit

    def judge(self, case: PromptCase, text: str, step: str | None = None) -> tuple[float, list[Finding]]:
        """Return the score of one text, with findings unless it is clean."""
        return self._judge(case, text, step, self._reads_sentences)

    def evidence(self, case: PromptCase, text: str) -> LeakEvidence:
        """Return what the word checks find in one text, before it is combined into a score."""
        return word_evidence(self._lexicon, self._word_checks, text, case.outcomes, case.scene)

    def _judge(self, case: PromptCase, text: str, step: str | None, sentences: bool) -> tuple[float, list[Finding]]:
        evidence = self.evidence(case, text)
        logit = self._word_logit(case, evidence)
        repeated = [word for clue in evidence.clues if clue.check == LITERAL for word in clue.words]
        if len(repeated) > 1 or (repeated and (logit > 0 or not sentences or self._presupposes(text, repeated[0]))):
            return 1, word_findings(evidence, text, step)
        lowest = UNSURE if repeated else 0  # a single word can have another sense
        score = probability(logit) if evidence.clues else min(probability(logit), UNSURE / 2)  # a leak needs a quote
        findings = word_findings(evidence, text, step) if max(score, lowest) >= UNSURE else []
        if not sentences:
            return score, findings
        if findings and self._words_stand(case, text, evidence, score):
            lowest = max(lowest, score)
        check, reading = self._read_sentences(case, text, evidence, logit)
        if (combined := probability(reading.logit)) < max(lowest, UNSURE):
            return (lowest, findings) if lowest else (combined, [])
        if score < LEAK and not repeated:
            reading = check.narrow(reading)
            span, reason = text[reading.start : reading.end], REASONS[reading.kind]
            findings.append(Finding(check=ENTAILMENT, span=span, reason=reason, step=step, start=reading.start))
        return combined, findings

    def _presupposes(self, text: str, word: Word) -> bool:
        """Return whether a question says this word of a thing, as in "What colour is the red car?"."""
        words = tagged_words(self._lexicon, text) if word.attribute and is_question(text) else []
        return any(other.start == word.end + 1 for other in words)

    def _read_sentences(
        self, case: PromptCase, text: str, evidence: LeakEvidence, word_logit: float
    ) -> tuple[SentenceCheck, Reading]:
        """Read a text with the model, and lower the result where the model is known to overrate it."""
        words = {**evidence.measures, "words": word_logit if self._word_checks else _NO_WORDS}
        reading = (check := SentenceCheck(self._weights, text, case.outcomes, words)).read()
        if _only_lists_the_outcomes(text, evidence):
            reading = replace(reading, logit=min(reading.logit, word_logit))
        if reading.logit >= 0 and case.alternatives and is_question(text) and (rest := self._new_part(case, text)):
            without_actors = SentenceCheck(self._weights, text, (rest, *case.alternatives), {}).read()
            reading = replace(reading, logit=min(reading.logit, without_actors.logit))
        return check, reading

    def _new_part(self, case: PromptCase, question: str) -> str:
        """Return the answer without the words that it shares with a question, or nothing if it shares none or all.

        A question may name the actors, so it leaks only if it gives this part away too.
        """
        named = {word.stem for word in tagged_words(self._lexicon, question)}
        words = tagged_words(self._lexicon, case.answer)
        shared = {at for word in words if word.stem in named for at in range(word.start, word.end)}
        if not shared or all(word.stem in named for word in words):
            return ""
        return " ".join("".join(letter for at, letter in enumerate(case.answer) if at not in shared).split())

    def _word_logit(self, case: PromptCase, evidence: LeakEvidence) -> float:
        return weighted_sum(evidence.measures, self._weights.contrast if case.alternatives else self._weights.outcome)

    def _words_stand(self, case: PromptCase, text: str, evidence: LeakEvidence, score: float) -> bool:
        """Return whether the model may not lower the words' score.

        It may not where they are nearly certain about an instruction, or where one does little but name the answer, as
        in "Show the kettle", which the model takes for scenery. Nor where the score rests on the workspace's own words,
        which the model cannot know.
        """
        is_plain = score >= _CERTAIN or (score >= LEAK and case.alternatives and evidence.says_little_else)
        if is_plain and not is_question(text):
            return True
        if self._lexicon == self._built_in:
            return False
        without = word_evidence(self._built_in, self._word_checks, text, case.outcomes, case.scene)
        return verdict_for(probability(self._word_logit(case, without))) != verdict_for(score)

    def _unreadable_finding(self, case: PromptCase) -> Finding | None:
        """Find a text that the checks cannot read, or an outcome that they cannot compare it with."""
        detector, texts = _language_detector(self._lexicon, with_encoder=PARAPHRASE in self._word_checks), case.by_step
        if texts and not case.answer:
            return Finding(check=LANGUAGE, span="", reason="not checked, because it has no usable answer")
        for step, text in texts.items():
            if found := detector.find_unreadable(text):
                reason = f"{_UNREADABLE}, so it was not checked"
                span = found[0][:_MAX_QUOTED]
                return Finding(check=LANGUAGE, span=span, reason=reason, step=step, start=found.start())
        if texts and (other := detector.find_unreadable_outcome(case.outcomes)):
            step, text = next(iter(texts.items()))
            reason = f"not checked, because the outcome '{other[:_MAX_QUOTED]}' {_UNREADABLE}"
            return Finding(check=LANGUAGE, span=text[:_MAX_QUOTED], reason=reason, step=step)
        return None


def _only_lists_the_outcomes(text: str, evidence: LeakEvidence) -> bool:
    """Return whether a text is one sentence that offers every outcome. The model would favour the first."""
    return evidence.measures.get("even") == evidence.measures.get("open") == 1 and is_one_sentence(text)


def _models_for(cases: Iterable[PromptCase]) -> list[SentenceModel]:
    used = {model_for(text, *case.outcomes) for case in cases if case.answer for text in case.by_step.values()}
    return [model for model in SENTENCE_MODELS if model in used]


@cache
def _method_hash() -> str:
    return digest(code_hash(__name__), [file_hash(model.update) for model in SENTENCE_MODELS])


@cache
def _language_detector(lexicon: Lexicon, *, with_encoder: bool) -> LanguageDetector:
    return LanguageDetector(lexicon, with_encoder)
