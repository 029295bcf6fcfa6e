"""review/rubric.yaml: what the scores and the decisions mean."""

from pathlib import Path
from typing import Self

from pydantic import model_validator

from casewright.core.record import Record
from casewright.definition.loader import load_definition
from casewright.definition.review_policy import CRITERIA, Criterion, Score
from casewright.review.entries import DECISIONS, Decision


class Scale(Record):
    """One criterion's title, and the `anchors` that describe some of its scores."""

    name: str
    anchors: dict[Score, str]


class Rubric(Record):
    """The guide for reviewers, with a description of every criterion and decision."""

    guide: str
    criteria: dict[Criterion, Scale]
    decisions: dict[Decision, str]

    @model_validator(mode="after")
    def _require_complete(self) -> Self:
        if missing := [name for name in (*CRITERIA, *DECISIONS) if name not in (*self.criteria, *self.decisions)]:
            raise ValueError(f"Describe {' and '.join(missing)} too")
        return self


def load_rubric(root: Path) -> Rubric:
    """Read and check the rubric of the definition in `root`."""
    return load_definition(root, "review/rubric.yaml", Rubric)
