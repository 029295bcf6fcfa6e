"""Loads taxonomy/skills.yaml, and plans which skills judge a case."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, TypeAdapter, model_validator

from casewright.core.case import Case
from casewright.core.config import SuiteName
from casewright.core.controls import STAY
from casewright.core.errors import InputError, suggest
from casewright.core.record import Record
from casewright.definition.loader import definition_path
from casewright.definition.taxonomy import Taxonomy
from casewright.io.documents import load_yaml
from casewright.io.templates import formula_variables, render
from casewright.workspace.records.evaluation import Failure, PlannedSkill, Role

ANNOTATES = "annotates"  # in an expression, whether the task is to circle something
ROUTED_PLAN_KEY = "plan/{}"  # the metadata key that holds a model's plan for a content hash
PLAN_ADAPTER = TypeAdapter(list[PlannedSkill])
_Name = Annotated[str, Field(pattern=r"^[A-Za-z]\w*$")]


class Conflict(Record):
    """A condition under which a skill's evidence cannot all be true, with the reason to report."""

    condition: str = Field(alias="if")
    because: str


class FixedScore(Conflict):
    """A condition on measurements that fails a rollout outright, so that no judge is asked."""

    failure: Failure = "incomplete_event"


class Skill(Record):
    """One way to judge a rollout. The first lines of taxonomy/skills.yaml explain the fields."""

    role: Role
    suites: tuple[SuiteName, ...] = ("agentic",)
    families: tuple[str, ...] | None = None
    camera: Literal["moves"] | None = None
    used: str
    skipped: str = "The case does not meet its conditions."
    measurements: tuple[_Name, ...] = ()
    stands_in_for: str = ""
    questions: dict[_Name, str] = {}
    fails_if: FixedScore | None = None
    conflicts: tuple[Conflict, ...] = ()
    score: Annotated[str, Field(coerce_numbers_to_str=True)] | None = None
    failures: dict[Failure, str] = {}

    @property
    def formulas(self) -> list[str]:
        """The expressions that decide its score."""
        first = [self.fails_if.condition] if self.fails_if else []
        return [*first, *([self.score] if self.score else self.failures.values())]

    @model_validator(mode="after")
    def _check_consistent(self) -> Self:
        is_verdict = self.role == "verdict"
        if bool(self.failures) != is_verdict or (self.score is None) != is_verdict:
            raise ValueError("Give `failures` if its role is verdict, and otherwise `score`")
        known = {*self.measurements, *self.questions, ANNOTATES}
        for formula in (*self.formulas, *(each.condition for each in self.conflicts)):
            if unknown := formula_variables(formula) - known:
                raise ValueError(f"'{min(unknown)}' is not among its measurements or questions. Add it there")
        if self.fails_if and formula_variables(self.fails_if.condition) - {*self.measurements, ANNOTATES}:
            raise ValueError("`fails_if` comes before the questions, so it can use only its measurements")
        return self


@dataclass(frozen=True)
class Skills:
    """The skills of a definition, by name. A plan depends on the case alone, and never on a model under test."""

    skills: dict[str, Skill]
    origin: Path

    @classmethod
    def load(cls, root: Path) -> "Skills":
        path = definition_path(root, "taxonomy/skills.yaml")
        return cls(load_yaml(path, dict[_Name, Skill]), path)

    def require_known(self, taxonomy: Taxonomy) -> None:
        """Check that each family that a skill names exists. A misspelt one would silently leave its skill unused."""
        for name, skill in self.skills.items():
            known = [family for suite in skill.suites for family in taxonomy.categories.get(suite, {})]
            for family in set(skill.families or ()).difference(known):
                raise InputError(f"{self.origin}, {name}: its suites have no '{family}'. {suggest(family, known)}")

    def of(self, case: Case) -> dict[str, Skill]:
        """Return the skills for a case's suite."""
        return {name: skill for name, skill in self.skills.items() if case.suite in skill.suites}

    def plan(self, case: Case, routed: str | None = None) -> list[PlannedSkill]:
        """Return which skills judge a case: a model's `routed` plan if it has these same skills, or else one by rule.

        The questions are rendered here to find faults early, since they cannot be corrected once they are in a release.
        """
        skills, plan = self.of(case), PLAN_ADAPTER.validate_json(routed or "[]")
        if [(line.skill, line.role) for line in plan] != [(name, skill.role) for name, skill in skills.items()]:
            plan = self._by_rule(case)
        for name in (line.skill for line in plan if line.used):
            for question in skills[name].questions.values():
                self.fill_template(name, question, case)
        return plan

    def _by_rule(self, case: Case) -> list[PlannedSkill]:
        """Plan from each skill's conditions.

        A chunk with words but no keys counts as moving the camera: a fixed camera has no chunks, or only `stay`.
        """
        moves, plan = any(set(chunk.keys) != {STAY} for chunk in case.inputs.controls), []
        for name, skill in self.of(case).items():
            used = (skill.families is None or case.category in skill.families) and (moves or not skill.camera)
            reason = self.fill_template(name, skill.used if used else skill.skipped, case)
            plan.append(PlannedSkill(skill=name, role=skill.role, used=used, reason=reason))
        return plan

    def fill_template(self, skill: str, template: str, case: Case) -> str:
        """Fill in one of a skill's questions or reasons for a case."""
        values: Mapping[str, object] = {
            "family": case.category,
            "target": case.hidden.target,
            "anchors": case.hidden.anchors,
        }
        return " ".join(render(template, values, f"{self.origin}, {skill}").split())
