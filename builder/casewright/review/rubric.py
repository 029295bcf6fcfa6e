"""review/rubric.yaml: the criteria that reviewers score, and what the scores and the decisions mean."""

import re
from math import inf
from pathlib import Path
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from casewright.core.errors import InputError, suggest
from casewright.core.record import Record
from casewright.definition.loader import load_definition
from casewright.definition.review_policy import RoundPolicy, RoundRules, Score, load_policy, policy_path
from casewright.io.documents import yaml_place
from casewright.io.tables import plain_name
from casewright.review.entries import DECISIONS, Decision
from casewright.review.sheet_columns import columns

FILE = "review/rubric.yaml"
MAX_CRITERIA = 50
_NAME = re.compile(r"[^\W\d_]([\w -]{0,58}\w)?")
_OrEmpty = BeforeValidator(lambda section: {} if section is None else section)


class Scale(Record):
    """One criterion's title, and the `anchors` that describe some of its scores."""

    name: str = ""
    anchors: Annotated[dict[Score, str], _OrEmpty] = {}


class Rubric(Record):
    """The guide for reviewers, with a description of every criterion and decision."""

    guide: str
    criteria: Annotated[dict[str, Annotated[Scale, _OrEmpty]], _OrEmpty] = Field(max_length=MAX_CRITERIA)
    decisions: dict[Decision, str]

    @field_validator("criteria")
    @classmethod
    def _name_criteria(cls, criteria: dict[str, Scale]) -> dict[str, Scale]:
        """Check that each criterion can be a column of a sheet, and give a title to any that has none."""
        taken = dict.fromkeys(columns(()), "another column of a review sheet")
        for name in criteria:
            if not _NAME.fullmatch(name):
                remedy = "Start with a letter, and use up to 60 letters, digits and _. Put other words in `name`"
                raise ValueError(f"'{name[:80]}' cannot name a criterion. {remedy}")
            if other := taken.get(plain_name(name)):
                raise ValueError(f"'{name}' would have the same heading as {other}. Rename it")
            taken[plain_name(name)] = f"the criterion '{name}'"
        return {
            name: scale.replace(name=scale.name or name.replace("_", " ").capitalize())
            for name, scale in criteria.items()
        }

    @model_validator(mode="after")
    def _require_complete(self) -> Self:
        if missing := [name for name in DECISIONS if name not in self.decisions]:
            raise ValueError(f"Describe {' and '.join(missing)} too")
        return self


def load_rubric(root: Path) -> Rubric:
    """Read and check the rubric of the definition in `root`."""
    return load_definition(root, FILE, Rubric)


def load_round_rules(root: Path, open_round: int | None = None) -> RoundRules:
    """Return the open round's policy and criteria. With no round, return those that hold unless `by_round` differs.

    The pass marks of closed rounds may name criteria that are gone.
    """
    policy, criteria = load_policy(root), load_rubric(root).criteria
    in_force: dict[tuple[str | int, ...], RoundPolicy] = {(): policy}
    in_force |= {("by_round", at): each for at, each in policy.by_round.items() if at >= (open_round or inf)}
    for keys, each in in_force.items():
        for name in (name for name in each.pass_marks if name not in criteria):
            place = yaml_place(policy_path(root), (*keys, "pass_marks", name))
            raise InputError(
                f"{place}: {FILE} has no such criterion. {suggest(name, criteria) if criteria else 'Remove it.'}"
            )
    return policy.for_round(open_round or 0, criteria)
