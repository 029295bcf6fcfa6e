"""A dry run: lists what a build would try to make, and what its model calls would cost."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from casewright.core.case import Scene
from casewright.core.model_config import Role
from casewright.models.costs import Call, missing_price
from casewright.pipeline.build_plan import BuildPlan, load_plan
from casewright.pipeline.coverage import SampledGroup, measure_build_coverage
from casewright.pipeline.options import BuildOptions, SavedState
from casewright.pipeline.plan_warnings import fallback_warnings, plan_warnings
from casewright.pipeline.reports import Shortfall
from casewright.pipeline.rewrite import revision_requests
from casewright.pipeline.worklist import Worklist
from casewright.review.rounds import Review
from casewright.sampling.coverage_report import Coverage
from casewright.sampling.slots import Slot
from casewright.sampling.theme import Where
from casewright.workspace.workspace import PathLike, Workspace


@dataclass(frozen=True)
class PlannedCase:
    """A case that a build would try first for its slot: the first candidate that no rule skips.

    A slot that is filled already has its stored scene and source.
    `source` is None where no configured source can serve it, and `difficulty` where the source has no levels.
    """

    suite: str
    category: str
    scene: Scene
    source: str | None
    difficulty: str | None = None


@dataclass(frozen=True)
class RoleEstimate:
    """The calls that a build would make to the model in one role, and their cost.

    `cost` is None for a service with no price. A model that runs in this process costs nothing.
    """

    role: str
    model: str
    calls: int
    cost: float | None


@dataclass(frozen=True)
class BuildEstimate:
    """What a build would make and cost, if every first candidate passes.

    The calls are for the slots that are still empty, and for the rewrites. `spent` is the workspace's total so far.
    `coverage` is of the planned cases that have a source, within the theme `where`.
    """

    roles: tuple[RoleEstimate, ...]
    cost: float | None
    spent: float
    budget: float | None
    obstacles: tuple[str, ...]
    planned: tuple[PlannedCase, ...]
    unserved: tuple[Shortfall, ...]
    coverage: Coverage | None
    warnings: tuple[str, ...]
    where: dict[str, tuple[str, ...]]


def plan_build(
    workspace: PathLike,
    *,
    preset: str | None = None,
    suites: Sequence[str] = (),
    count: int | None = None,
    seed: int | None = None,
    sources: Sequence[str] = (),
    speech: bool | None = None,
    where: Where | None = None,
    difficulty: Sequence[str] = (),
) -> list[PlannedCase]:
    """List the cases that `build` would try to make. Nothing is created or changed."""
    saved = SavedState.read(Path(workspace))
    options = BuildOptions(
        preset=preset,
        suites=suites,
        count=count,
        seed=seed,
        sources=sources,
        speech=speech,
        where=where,
        difficulty=difficulty,
    )
    _, plan = load_plan(saved, options)
    return _cases(_plan_cases(plan, Worklist(plan, saved.cases, suites)))


def estimate_build(
    workspace: PathLike,
    *,
    preset: str | None = None,
    suites: Sequence[str] = (),
    count: int | None = None,
    seed: int | None = None,
    sources: Sequence[str] = (),
    speech: bool | None = None,
    where: Where | None = None,
    difficulty: Sequence[str] = (),
    budget: float | None = None,
) -> BuildEstimate:
    """Estimate a build's cases, their coverage, and its model calls at the prices in casewright.yaml.

    No model is loaded or contacted.
    """
    saved = SavedState.read(Path(workspace))
    options = BuildOptions(
        preset=preset,
        suites=suites,
        count=count,
        seed=seed,
        sources=sources,
        speech=speech,
        where=where,
        difficulty=difficulty,
        budget=budget,
    )
    config, plan = load_plan(saved, options, dry_run=True)
    worklist, writer = Worklist(plan, saved.cases, suites), plan.writer
    revisions = []
    if saved.cases:
        with Workspace(workspace) as ws:
            revisions = list(revision_requests(Review.read(ws)))
    jobs = [
        *worklist.start_empty_slots(),
        *worklist.retake_jobs({each.group[0].group for each in revisions if each.new_media}),
    ]
    calls = [call for job in jobs for call in job.task.calls]
    calls += [Call("writer", 1) for each in revisions if writer and not each.new_media and writer.may_see(each.group)]
    models, used = plan.models, list(dict.fromkeys(call.role for call in calls))

    def cost(role: Role) -> float | None:
        unpriced = (service := config.models.of(role)) and models.is_metered(role) and missing_price(role, service)
        return None if unpriced else models.usual_cost(call for call in calls if call.role == role)

    names = models.names(used)
    roles = tuple(RoleEstimate(role, names[role], sum(c.role == role for c in calls), cost(role)) for role in used)
    total = None if any(each.cost is None for each in roles) else sum(each.cost or 0 for each in roles)
    planned = _plan_cases(plan, worklist)
    lacking = Counter((s.suite, s.category) for s, case in planned.items() if not case.source for _ in range(s.size))
    sampled = (
        SampledGroup(slot.suite, slot.category, case.source, case.scene)
        for slot, case in planned.items()
        if case.source and isinstance(slot.name, int)
    )
    return BuildEstimate(
        roles=roles,
        cost=total,
        spent=saved.spent,
        budget=config.run.budget,
        obstacles=tuple(models.obstacles(used)),
        planned=tuple(_cases(planned)),
        unserved=tuple(Shortfall(*place, cases, plan.why_unserved(*place)) for place, cases in lacking.items()),
        coverage=measure_build_coverage(plan, sampled),
        warnings=(*saved.warnings, *plan_warnings(plan, worklist), *fallback_warnings(plan, worklist)),
        where=dict(plan.theme.values),
    )


def _plan_cases(plan: BuildPlan, worklist: Worklist) -> dict[Slot, PlannedCase]:
    def planned(slot: Slot) -> PlannedCase:
        if stored := worklist.filled.get(slot.key):
            case = stored[0].case
            return PlannedCase(slot.suite, slot.category, case.scene, case.provenance.source, slot.difficulty)
        job = worklist.job(slot, 0) if worklist.rule_filter.has_rules else None
        scene = job.request.scene if job else plan.scene(slot, 0)
        return PlannedCase(slot.suite, slot.category, scene, plan.source(slot), slot.difficulty)

    return {slot: planned(slot) for slot in worklist.slots}


def _cases(planned: Mapping[Slot, PlannedCase]) -> list[PlannedCase]:
    return [case for slot, case in planned.items() for _ in range(slot.size)]
