"""taxonomy/skills.yaml, and the plan that it gives for judging an agentic case."""

from dataclasses import dataclass
from typing import Literal

from casewright.core.case import Case, Record
from casewright.core.controls import STAY
from casewright.core.documents import load_yaml
from casewright.core.templates import render
from casewright.sampling.taxonomy import Taxonomy

Role = Literal["observation", "core", "diagnostic"]


class Skill(Record):
    role: Role
    families: tuple[str, ...] | None = None
    camera: Literal["moves"] | None = None
    used: str
    skipped: str = "The case does not meet its conditions."


class Routed(Record):
    """One line of a plan."""

    skill: str
    role: Role
    used: bool
    reason: str


@dataclass(frozen=True)
class Skills:
    """A plan depends on the case alone, and never on a model under test."""

    skills: dict[str, Skill]
    origin: object

    @classmethod
    def load(cls, taxonomy: Taxonomy) -> "Skills":
        path = taxonomy.file("taxonomy/skills.yaml")
        return cls(load_yaml(path, dict[str, Skill]), path)

    def plan(self, case: Case) -> list[Routed]:
        """A chunk in words alone is taken to move the camera: a fixed camera has no chunks, or only `stay`."""
        moves = any(set(chunk.keys) != {STAY} for chunk in case.inputs.controls)
        values = {"family": case.category, "target": case.hidden.target, "anchors": case.hidden.anchors}
        plan = []
        for name, skill in self.skills.items():
            used = (skill.families is None or case.category in skill.families) and (moves or not skill.camera)
            reason = render(skill.used if used else skill.skipped, values, f"{self.origin}, {name}")
            plan.append(Routed(skill=name, role=skill.role, used=used, reason=reason))
        return plan
