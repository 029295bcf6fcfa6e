"""Loads taxonomy/skills.yaml, and plans which skills judge a case."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, TypeAdapter, model_validator

from casewright.core.case import Case, Suite
from casewright.core.controls import STAY
from casewright.core.errors import InputError, suggest
from casewright.core.record import Record
from casewright.definition.loader import definition_path
from casewright.definition.probes import Family, default_families, default_taxonomy, find_probes
from casewright.definition.suites import Suites
from casewright.definition.taxonomy import Taxonomy
from casewright.io.documents import load_yaml
from casewright.io.templates import formula_variables, join_words, render
from casewright.workspace.defaults import DEFAULTS
from casewright.workspace.records.evaluation import Failure, PlannedSkill, Role

FILE = "taxonomy/skills.yaml"
GENERAL_VERDICT = "task_success"  # the skill of each suite that is scored by outcome, and that no verdict skill names
ANNOTATES = "annotates"  # in an expression, whether the task is to circle something
ROUTED_PLAN_KEY = "plan/{}"  # the metadata key that holds a model's plan for a content hash
PLAN_ADAPTER = TypeAdapter(list[PlannedSkill])
_MOVING_CAMERA = {"own_camera", "route", "long_route"}  # a category with any of these needs moves the camera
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
    suites: tuple[str, ...] | None = None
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

    def applies(self, families: Iterable[str | None], camera_moves: bool) -> bool:
        """Return whether a case of its suites meets its conditions. `families` are the case's own, and its probe's."""
        is_named = self.families is None or not set(self.families).isdisjoint(families)
        return is_named and (camera_moves or not self.camera)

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
    root: Path
    suites: Suites

    @classmethod
    def load(cls, root: Path) -> "Skills":
        """Load the skills of a workspace, or of a release's definition folder, each with the suites that it is for."""
        path, suites = definition_path(root, FILE), Suites.load(root)
        written = load_yaml(path, dict[_Name, Skill])
        skills = {name: _with_suites(skill, suites, f"{path}, {name}.suites") for name, skill in written.items()}
        verdicts = (skills[name] for name, skill in written.items() if skill.role == "verdict" and skill.suites)
        named = {suite for skill in verdicts for suite in skill.suites or ()}
        if others := [name for name, suite in suites.items() if suite.scoring == "outcome" and name not in named]:
            if GENERAL_VERDICT not in skills:
                default = load_yaml(DEFAULTS / FILE, dict[_Name, Skill])[GENERAL_VERDICT]
                skills[GENERAL_VERDICT] = default.replace(suites=())
            general = skills[GENERAL_VERDICT]
            skills[GENERAL_VERDICT] = general.replace(suites=tuple(dict.fromkeys((*(general.suites or ()), *others))))
        return cls(skills, path, root, suites)

    def require_known(self, taxonomy: Taxonomy) -> None:
        """Check the families that skills and `probe` keys name. A misspelt one would silently leave a skill unused.

        A default category that has been taken out of categories.yaml is allowed, so that this file needs no change.
        """
        defaults = {name for categories in default_taxonomy().categories.values() for name in categories}
        for name, skill in self.skills.items():
            known = [family for suite in skill.suites or () for family in taxonomy.categories.get(suite, {})]
            for family in sorted(set(skill.families or ()).difference(known, defaults)):
                raise InputError(f"{self.origin}, {name}: its suites have no '{family}'. {suggest(family, known)}")
        self.probes(taxonomy)

    def probes(self, taxonomy: Taxonomy) -> dict[Family, str]:
        """Map each family that takes another's skills to that family."""
        named = [family for skill in self.skills.values() if skill.role == "core" for family in skill.families or ()]
        return find_probes(taxonomy, named)

    @cached_property
    def _probes(self) -> dict[Family, str]:
        return self.probes(Taxonomy.load(self.root))

    def unscored(self, taxonomy: Taxonomy) -> list[Family]:
        """List the suite and name of each category that no core or verdict skill could score.

        A skill for a moving camera counts only if the `needs` of the category, or of its probe, say that it moves.
        """
        probes, defaults, found = self.probes(taxonomy), default_families(), []
        for suite, categories in taxonomy.categories.items():
            for name, category in categories.items():
                probe = probes.get((suite, name), name)
                like = (category, categories.get(probe), defaults.get(probe))
                needs = {need for each in like if each for need in each.needs}
                moves = taxonomy.suites[suite].controls and not needs.isdisjoint(_MOVING_CAMERA)
                roles = (skill.role for skill in self._of(suite).values() if skill.applies((name, probe), moves))
                if not self.can_score(suite, roles):
                    found.append((suite, name))
        return found

    def can_score(self, suite: Suite, roles: Iterable[Role]) -> bool:
        """Return whether skills with these roles give a case of a suite a score."""
        needed = {"core", "observation"} if self.suites[suite].scoring == "skills" else {"verdict"}
        return needed <= set(roles)

    def explain_unscored(self, categories: Sequence[Family]) -> str:
        """Name categories that no skill could score, and say what to do about them."""
        names, one = join_words(f"{suite}/{name}" for suite, name in categories), len(categories) == 1
        scorings, it = {self.suites[suite].scoring for suite, _ in categories}, "it" if one else "each"
        text = f"No skill could score {names}, so models would get no score on {'its' if one else 'their'} cases."
        if "skills" in scorings:
            text += (
                f" In taxonomy/categories.yaml, give {it} a `probe`: the family whose skills it takes, which is one of "
                f"{join_words(default_families(), 'or')}. Or add a core skill for {it} to {FILE}."
            )
            if any(not self.can_score(s, ["core", *(e.role for e in self._of(s).values())]) for s, _ in categories):
                text += " A suite also needs an observation skill."
        if "outcome" in scorings:
            text += f" In {FILE}, add {it} to the `families` of a verdict skill of its suite."
        return text

    def of(self, case: Case) -> dict[str, Skill]:
        """Return the skills for a case's suite."""
        return self._of(case.suite)

    def _of(self, suite: Suite) -> dict[str, Skill]:
        return {name: skill for name, skill in self.skills.items() if suite in (skill.suites or ())}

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
        families = {case.category, self._probes.get((case.suite, case.category))}
        for name, skill in self.of(case).items():
            used = skill.applies(families, moves)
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


def _with_suites(skill: Skill, suites: Suites, place: str) -> Skill:
    """Spell out a skill's suites. One that names none is for every suite that is scored by skills of its role."""
    if skill.suites is not None:
        return skill.replace(suites=tuple(suites.keyed(dict.fromkeys(skill.suites), place)))
    scoring = "outcome" if skill.role == "verdict" else "skills"
    return skill.replace(suites=tuple(name for name, suite in suites.items() if suite.scoring == scoring))
