"""Chooses prompts that pass the audit, and applies reviewers' edits."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from casewright.audit.leaks.checker import LeakChecker, PromptCase
from casewright.audit.leaks.tagger import clauses_between
from casewright.core.case import Case, Check
from casewright.definition.case_templates import CaseTemplates
from casewright.definition.taxonomy import Taxonomy
from casewright.workspace.records.audit import Audit


@dataclass(frozen=True)
class Auditor:
    """The leak checker for a workspace's cases. The taxonomy says which categories hide their outcome."""

    checker: LeakChecker
    taxonomy: Taxonomy

    @classmethod
    def load(cls, root: Path) -> Self:
        return cls(LeakChecker(root), Taxonomy.load(root))

    def prompt_case(self, case: Case) -> PromptCase:
        """Return the text of a case that an audit reads."""
        return PromptCase.of(case, self.taxonomy.hides_outcome(case.suite, case.category))

    def audit(self, case: Case) -> Audit:
        return self.checker.audit(self.prompt_case(case))

    def check(self, group: Sequence[Case]) -> Check:
        """Check that no case of the group leaks its answer."""
        for audit in map(self.audit, group):
            if audit.verdict == "leak":
                return Check(name="leak", passed=False, reason="; ".join(map(str, audit.findings)))
        return Check(name="leak", passed=True, reason="the audit finds no leak")


def phrasings(group: Sequence[Case], templates: CaseTemplates) -> Iterator[list[Case]]:
    """Yield the group with each of its recipe's prompts in turn."""
    candidates = [templates.prompts(str(case.provenance.recipe), setup_of(case)) for case in group]
    for prompts in zip(*candidates, strict=True):
        yield [with_prompt(case, prompt) for case, prompt in zip(group, prompts, strict=True)]


def setup_of(case: Case) -> Mapping[str, object]:
    """Return the facts about a built case that its prompt may use."""
    setup = case.hidden.proof["setup"]
    assert isinstance(setup, dict)
    return setup


def with_prompt(case: Case, prompt: str) -> Case:
    """Return a copy of a case with another prompt."""
    return case.replace(inputs=case.inputs.replace(prompt=prompt))


def with_steps(case: Case, texts: Mapping[str, str]) -> Case:
    """Return the case with new texts for the control steps that `texts` names by id."""
    controls = tuple(chunk.replace(text=texts.get(chunk.id, chunk.text)) for chunk in case.inputs.controls)
    return case.replace(inputs=case.inputs.replace(controls=controls))


def with_answers(group: Sequence[Case], answers: Mapping[str, str]) -> list[Case]:
    """Reword each outcome as given, both where it is the answer and where it is a twin's alternative."""
    reworded = {case.hidden.answer: answers[case.hidden.outcome] for case in group if case.hidden.outcome in answers}
    return [
        case.replace(
            hidden=case.hidden.replace(
                answer=reworded.get(case.hidden.answer, case.hidden.answer),
                alternatives=tuple(reworded.get(text, text) for text in case.hidden.alternatives),
            )
        )
        for case in group
    ]


def without_leaking_clauses(case: Case, audit: Audit) -> Case:
    """Cut the clauses that leak from the control steps' texts, unless that would leave a step empty."""
    whole = {chunk.id: chunk.text for chunk in case.inputs.controls}
    texts = dict(whole)
    for finding in audit.findings if audit.verdict == "leak" else ():
        if finding.step and finding.start is not None:
            for clause in clauses_between(whole[finding.step], finding.start, finding.start + len(finding.span)):
                rest = re.sub(rf"[\s,;:]*{re.escape(clause)}", "", texts[finding.step]).lstrip(" ,;:.")
                texts[finding.step] = rest or texts[finding.step]
    return with_steps(case, texts)
