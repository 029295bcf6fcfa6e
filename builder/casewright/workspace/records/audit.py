"""The result of a leak audit, as the store keeps it."""

from collections.abc import Iterable
from itertools import groupby
from typing import Literal, Self

from casewright.core.record import Record

Verdict = Literal["leak", "unsure", "unchecked", "clean"]
LEAK, UNSURE = 0.8, 0.5  # the lowest score for each verdict
WORDS_TIER, ENTAILMENT, MODEL_TIER = "words", "entailment", "model"
DEFAULT_TIERS = (WORDS_TIER, ENTAILMENT)
LANGUAGE = "language"  # the check whose finding says that a text could not be read
ANSWER_KEY = "answer_key"  # the check whose findings are faults of a table's options or answers, and no leaks


def verdict_for(score: float, findings: Iterable["Finding"] = ()) -> Verdict:
    """Return the verdict for a score. If a text could not be read, anything but a leak is `unchecked`."""
    if score < LEAK and any(finding.check == LANGUAGE for finding in findings):
        return "unchecked"
    return "leak" if score >= LEAK else "unsure" if score >= UNSURE else "clean"


class Finding(Record):
    """One thing that a check found.

    `span` quotes the words at fault. They are in the prompt, in a control `step`, or in a side `channel`. `start`
    counts the characters before them in the prompt or the step.
    """

    check: str
    span: str
    reason: str
    step: str | None = None
    channel: str | None = None
    start: int | None = None

    def __str__(self) -> str:
        place = f" (step {self.step})" if self.step else f" ({self.channel})" if self.channel else ""
        return f'"{self.span}"{place}: {self.reason}' if self.span else self.reason


class Audit(Record):
    """One prompt's audit. It is `complete` if every default check of a prompt ran, which `fingerprint` identifies.

    `tiers` names the tiers that checked it. `sufficient` is whether a model that got the media could answer, if one
    tried.
    """

    id: str
    verdict: Verdict
    score: float
    findings: tuple[Finding, ...]
    complete: bool
    fingerprint: str
    tiers: tuple[str, ...] = (WORDS_TIER,)
    sufficient: bool | None = None

    def with_findings(self, score: float, findings: Iterable[Finding], tier: str | None = None) -> Self:
        """Return this audit with another check's result added. The higher score stands."""
        score = max(self.score, round(score, 3))
        tiers = tuple(dict.fromkeys((*self.tiers, tier))) if tier else self.tiers
        findings = (*self.findings, *findings)
        return self.replace(score=score, verdict=verdict_for(score, findings), findings=findings, tiers=tiers)

    def replaces(self, earlier: "Audit | None") -> bool:
        """Return whether this audit takes the place of an earlier one of the same content.

        A partial run can find a leak, but clears nothing. Only the tier that made a finding can take it back.
        """
        if earlier is None or (self.verdict == "leak" and earlier.verdict != "leak"):
            return self.complete or self.verdict == "leak"
        if self.verdict == "leak" and not earlier.complete and set(earlier.findings) < set(self.findings):
            return True  # it only adds findings to the earlier audit
        lacking = set(earlier.tiers) - set(self.tiers)
        repeated = self.fingerprint == earlier.fingerprint and set(self.tiers) <= {*earlier.tiers} & {*DEFAULT_TIERS}
        if lacking and earlier.complete and repeated:
            return False  # it only repeats a part of the earlier audit
        return self.complete and not any(finding.check in lacking for finding in earlier.findings)


def split_by_findings(text: str, findings: Iterable[Finding], step: str | None = None) -> list[tuple[bool, str]]:
    """Split a text into pieces, each with whether a finding quotes it."""
    quoted = {
        at
        for each in findings
        if each.step == step and each.start is not None
        for at in range(each.start, each.start + len(each.span))
    }
    runs = groupby(enumerate(text), lambda each: each[0] in quoted)
    return [(inside, "".join(letter for _, letter in run)) for inside, run in runs]
