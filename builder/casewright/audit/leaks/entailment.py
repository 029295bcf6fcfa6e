"""Weighs an entailment model's judgement of a text together with the default tier's score."""

import re
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.special import logit

from casewright.audit.leaks.checker import PromptCase
from casewright.audit.leaks.combiner import LeakEvidence
from casewright.audit.leaks.lexicon import Weights
from casewright.audit.leaks.tokenizer import has_chinese
from casewright.audit.options import ENTAILMENT
from casewright.models.entailment import Entailer
from casewright.workspace.records.audit import LEAK, UNSURE, Audit, Finding

_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+")
_NO_WORDS = 0.25  # stands in for the default tier's score, where that did not run


def is_readable(case: PromptCase) -> bool:
    """Return whether a case has no Chinese in it. The model knows only English."""
    return not any(map(has_chinese, (*case.by_step.values(), case.answer, *case.alternatives)))


def measure_texts(entailer: Entailer, texts: Sequence[tuple[str, PromptCase]]) -> list[dict[str, float]]:
    """Return, for each text, how much more the model finds it to entail the answer than the alternatives."""
    outcomes = [(case.answer, *case.alternatives) for _, case in texts]
    judged = entailer.judge([(text, each) for (text, _), own in zip(texts, outcomes, strict=True) for each in own])
    return list(map(_compare_outcomes, np.split(judged, np.cumsum(list(map(len, outcomes))))[:-1]))


def with_word_score(found: Mapping[str, float], score: float) -> LeakEvidence:
    """Add the default tier's score to the entailment measures."""
    return LeakEvidence({**found, "words": float(logit(np.clip(score, 0.005, 0.995)))}, ())


def rescore(entailer: Entailer, weights: Weights, audited: Sequence[tuple[PromptCase, Audit]]) -> list[Audit]:
    """Return the audits with entailment weighed in. That can move a score either way, but a leak stays one."""
    texts = [("\n".join(case.by_step.values()), case) for case, _ in audited]
    audits = []
    for (case, audit), found in zip(audited, measure_texts(entailer, texts), strict=True):
        fitted = weights.contrast_entailed if case.alternatives else weights.outcome_entailed
        score = with_word_score(found, audit.score if audit.tiers else _NO_WORDS).score(fitted)
        score = max(score, audit.score) if audit.score >= LEAK else round(score, 3)
        kept = audit.findings if score >= UNSURE else ()
        added = [_finding(entailer, case)] if score >= UNSURE and (not kept or score >= LEAK > audit.score) else []
        audits.append(audit.replace(score=0, findings=kept).with_findings(score, added, ENTAILMENT))
    return audits


def _compare_outcomes(judged: NDArray[np.float64]) -> dict[str, float]:
    """Compare the first row, which is the answer's, with the rest. Without alternatives, use a neutral row."""
    rest = judged[1:] if len(judged) > 1 else np.full((1, 2), 0.01)
    (entails, contradicts), others = (logit(each.clip(0.001, 0.999)) / 5 for each in (judged[0], rest))
    return {
        "entailed": float(judged[0, 0] - rest[:, 0].max()),
        "favoured": float(entails - others[:, 0].mean()),
        "others_contradicted": float(others[:, 1].mean() - contradicts),
    }


def _finding(entailer: Entailer, case: PromptCase) -> Finding:
    """Return a finding that quotes the sentence which gives away the most by itself."""
    parts = [(step, part) for step, text in case.by_step.items() for part in _SENTENCE_END.split(text) if part]
    found = measure_texts(entailer, [(part, case) for _, part in parts])
    (step, span), best = max(zip(parts, found, strict=True), key=lambda each: sum(each[1].values()))
    ruled_out = case.alternatives and best["others_contradicted"] > best["favoured"]
    reason = "contradicts the alternatives more than the answer" if ruled_out else "implies the answer"
    return Finding(check=ENTAILMENT, span=span, reason=reason, step=step, start=case.by_step[step].index(span))
