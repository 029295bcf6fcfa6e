"""The base class for a check that looks at one case at a time, as most plug-ins do."""

from collections.abc import Iterable, Sequence
from inspect import cleandoc

from pydantic import Field

from casewright.audit.benchmark import AuditCase
from casewright.audit.checks.base import AuditCheck, naming_failures
from casewright.audit.options import AuditOptions
from casewright.audit.report import AuditReport, Tier
from casewright.core.record import Record
from casewright.workspace.records.audit import Audit, Finding


class Flag(Record):
    """Something that a `CaseCheck` found in a case. A `score` of 0.8 or more makes it a leak, and 0.5 `unsure`.

    `span` quotes the words at fault, from the prompt or from the control `step` with that id. `start` counts the
    characters before them. Without it, their first occurrence is meant.
    """

    reason: str = Field(min_length=1)
    score: float = Field(default=1, ge=0, le=1)
    span: str = ""
    step: str | None = None
    start: int | None = Field(default=None, ge=0)


class CaseCheck(AuditCheck):
    """A check that flags single cases. Reports describe it with the first line of its docstring.

    Each such check is a tier of its own, so only a later audit that runs it can take back its stored findings.
    """

    @property
    def cases(self) -> Sequence[AuditCase]:
        """All the cases of the benchmark, for a check that compares them."""
        return self.context.benchmark.cases

    def check(self, case: AuditCase) -> Iterable[Flag]:
        """Yield what is wrong with a case. This is not called for a case whose category hides no outcome."""
        raise NotImplementedError("it defines no `check`")

    @classmethod
    def tiers(cls, names: Sequence[str], options: AuditOptions) -> Iterable[Tier]:
        summary = cleandoc(cls.__doc__ or "").partition("\n")[0].rstrip(".")
        return [Tier(name=name, ran=True, detail=summary or f"from {cls.__module__}") for name in names[:1]]

    def run(self, report: AuditReport) -> AuditReport:
        audits = []
        for case, audit in zip(self.cases, report.audits, strict=True):
            with naming_failures(self.names[0], f"on case {case.text.id}"):
                audits.append(self._with_flags(case, audit))
            self.context.progress(len(audits), len(self.cases), self.names[0])
        return report.replace(audits=tuple(audits))

    def _with_flags(self, case: AuditCase, audit: Audit) -> Audit:
        result = self.check(case) if case.text.hides_outcome else ()
        if isinstance(result, Flag) or not isinstance(result, Iterable):
            raise TypeError(f"`check` must yield Flags or return a list of them, but it returned {result!r}")
        flags = list(result)
        findings = [self._finding(case, flag) for flag in flags]
        return audit.with_findings(max((flag.score for flag in flags), default=0), findings, self.names[0])

    def _finding(self, case: AuditCase, flag: Flag) -> Finding:
        """Turn a flag into a finding, after checking that the words which it quotes are there."""
        if not isinstance(flag, Flag):
            raise TypeError(f"`check` must yield Flags, but it gave {flag!r}")
        if flag.step is not None and flag.step not in case.text.steps:
            raise ValueError(f"the case has no step '{flag.step}'")
        text = case.text.prompt if flag.step is None else case.text.steps[flag.step]
        start = text.find(flag.span) if flag.start is None else flag.start
        if start < 0 or not text.startswith(flag.span, start):
            place = "the prompt" if flag.step is None else f"step {flag.step}"
            raise ValueError(f"'{flag.span}' is not in {place}" + ("" if flag.start is None else f" at {start}"))
        return Finding(
            check=self.names[0], span=flag.span, reason=flag.reason, step=flag.step, start=start if flag.span else None
        )
