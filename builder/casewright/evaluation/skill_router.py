"""Has a model choose the skills that judge each case, in place of the rules. Later releases ship those plans."""

from collections import deque
from dataclasses import dataclass
from functools import partial

from casewright.core.case import Case
from casewright.core.errors import InputError, Rejection
from casewright.core.progress import Progress
from casewright.dataset.model_inputs import interfaces
from casewright.definition.case_templates import CaseTemplates
from casewright.definition.skills import PLAN_ADAPTER, ROUTED_PLAN_KEY, Skills
from casewright.executors.threads import run_in_threads
from casewright.media import Blob
from casewright.models.chat import Picture, RepairableError, Reply, Text
from casewright.models.models import Models
from casewright.models.pictures import pictures
from casewright.models.roles import models_for_role
from casewright.workspace.records.evaluation import PlannedSkill
from casewright.workspace.workspace import PathLike, Workspace


class Line(Reply):
    skill: str
    reason: Text
    used: bool


class RoutingReply(Reply, title="Routing"):
    skills: list[Line]


@dataclass(frozen=True)
class RoutingReport:
    """The result of `route_skills`.

    The rules would choose other skills for those that `differ`. The `failed` keep the plan that they had.
    """

    model: str | None
    routed: tuple[str, ...]
    differ: tuple[str, ...]
    failed: dict[str, str]


@dataclass(frozen=True)
class _CaseRouting:
    """A model's `plan` for one case, or else the `failure` that left it with none."""

    plan: list[PlannedSkill] | None = None
    failure: str = ""


def route_skills(
    workspace: PathLike,
    *,
    judge: str | None = None,
    by_rule: bool = False,
    progress: Progress | None = None,
) -> RoutingReport:
    """Have a model choose each case's skills, in the suites that are scored so. `by_rule` forgets its plans."""
    with Workspace(workspace) as ws, ws.exclusive():
        skills = Skills.load(ws.root)
        cases = [case for case in ws.store.cases() if skills.suites.of(case).scoring == "skills"]
        if by_rule:
            with ws.store.transaction():
                for case in cases:
                    ws.store.set_metadata(ROUTED_PLAN_KEY.format(case.content_hash), "")
            return RoutingReport(None, tuple(case.id for case in cases), (), {})
        saved = ws.config.models.judge
        if not (models := models_for_role(ws, "judge", judge or (saved.model if saved else None), None)):
            raise InputError("Name a vision model with --judge, or under models.judge in casewright.yaml.")
        routed, differ, failed, ask = [], [], {}, partial(_route_case, ws, models, skills, CaseTemplates(ws.root))
        with models.opened():
            for case, routing in run_in_threads(ask, deque(cases), models.threads(["judge"])):
                if (plan := routing.plan) is None:
                    failed[case.id] = routing.failure
                else:
                    ws.store.set_metadata(
                        ROUTED_PLAN_KEY.format(case.content_hash), PLAN_ADAPTER.dump_json(plan).decode()
                    )
                    routed.append(case.id)
                    if [line.used for line in plan] != [line.used for line in skills.plan(case)]:
                        differ.append(case.id)
                if progress:
                    progress(len(routed) + len(failed), len(cases), "cases")
        return RoutingReport(models.names(["judge"])["judge"], tuple(sorted(routed)), tuple(sorted(differ)), failed)


def _route_case(ws: Workspace, models: Models, skills: Skills, templates: CaseTemplates, case: Case) -> _CaseRouting:
    offered = skills.of(case)

    def verify(reply: RoutingReply) -> None:
        if sorted(line.skill for line in reply.skills) != sorted(offered):
            raise RepairableError("reply_format", f"it must list each of these once: {', '.join(offered)}")
        if not {"core", "observation"} <= {offered[line.skill].role for line in reply.skills if line.used}:
            raise RepairableError("reply_format", "it must use a core skill and an observation skill")

    if not models.may_see("judge", case.provenance.credits):
        return _CaseRouting(failure="it is marked local_only")
    shown = pictures({role: Blob(file, ws.store.media.read(case, file)) for role, file in case.inputs.media.items()})
    if len(shown) == 1:
        shown = [Picture("The first frame:", shown[0].pixels)]
    text = models.prompts.fill(
        "route",
        task=interfaces(case.id, case.category, case.inputs, (1, 1), templates.steps).text.instruction,
        family=case.category,
        answer=case.hidden.answer,
        skills={
            name: {"role": s.role, "about": skills.fill_template(name, s.used, case)} for name, s in offered.items()
        },
    )
    try:
        reply = models.ask("judge", text, RoutingReply, shown, verify, variant="", local_only=case.local_only)
    except Rejection as why:
        return _CaseRouting(failure=why.reason)
    lines, by = {line.skill: line for line in reply.skills}, models.names(["judge"])["judge"]
    return _CaseRouting(
        [PlannedSkill(**lines[name].model_dump(), role=skill.role, by=by) for name, skill in offered.items()]
    )
