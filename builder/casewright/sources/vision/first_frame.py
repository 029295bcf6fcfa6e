"""Drafts cases that act from a first frame, which can be generated or come from the library."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from pydantic import JsonValue

from casewright.core.controls import NOMINAL_POSE, STAY, chunks, nominal_path
from casewright.media import Blob
from casewright.models.chat import RepairableError
from casewright.models.costs import Call
from casewright.models.pictures import pictures
from casewright.sources.base import CaseSpec, GroupDraft, Media
from casewright.sources.vision.briefs import Probe
from casewright.sources.vision.context import CandidateContext
from casewright.sources.vision.planner import make_plan
from casewright.sources.vision.plans import ActionPlan, Aimed, ControlPlan, Quantity, RoutePlan
from casewright.sources.vision.validator import ValidationItem, validate

_FORMS: dict[Probe, str] = {
    "short_route": "1 to 4 chunks that move or turn the camera, and do not end where they start",
    "long_route": "8 chunks or more that are not `stay`, and that end at least 1 m from the start",
    "round_trip": "a route that gets 1 m or 90 degrees away, and ends exactly where it starts, facing the same way",
    "look_away": "a turn of 90 degrees or more, at least one `stay`, and then a return to exactly the first view",
}


def group_size(probe: Probe) -> int:
    """Return the cases in a group: a control is tried at two values, and other probes have no twin."""
    return 2 if probe == "control" else 1


def model_calls(probe: Probe) -> list[Call]:
    """Return the model calls that one group needs, once it has its first frame."""
    return [Call("validator", 1), Call("planner", 1), *[Call("validator", 1), Call("writer", 1)] * group_size(probe)]


def has_form(probe: Probe, keys: Sequence[str]) -> bool:
    """Return whether the route that these keys take has the form that a probe requires."""
    path = nominal_path(keys)[1:]
    apart = [dist(pose.position, NOMINAL_POSE.position) for pose in path]
    turned = [abs((pose.yaw - NOMINAL_POSE.yaw + 180) % 360 - 180) for pose in path]
    moves, back = sum(key != STAY for key in keys), apart[-1] < 0.1 and turned[-1] == 0
    return {
        "short_route": len(keys) <= 4 and not back,
        "long_route": moves >= 8 and apart[-1] >= 1,
        "round_trip": back and (max(apart) >= 1 or max(turned) >= 90),
        "look_away": back and any(key == STAY and away >= 90 for key, away in zip(keys, turned, strict=True)),
    }[probe]


def draft_from_frame(candidate: CandidateContext, frame: Blob) -> GroupDraft:
    """Plan and validate a group that starts from this frame."""
    media = candidate.media_if_rejected = {"image": frame}
    probe, shown = candidate.brief.probe, pictures(media)

    def check_form(reply: RoutePlan) -> None:
        if not has_form(probe, reply.keys):
            raise RepairableError(
                "family_kept", f"its keys are not those of {candidate.request.category}, which has {_FORMS[probe]}"
            )

    def make_spec(reply: Aimed, keys: Sequence[str], outcome: str, **setup: JsonValue) -> CaseSpec:
        return CaseSpec(
            outcome=outcome,
            setup={"target": reply.target, "keys": list(keys), **setup},
            result={"outcome": outcome},
            target=reply.target,
            anchors=tuple(reply.anchors),
            controls=chunks(keys) if candidate.suite.controls else (),
            camera_path=nominal_path(keys) if candidate.suite.controls else (),
            credits=candidate.credits,
        )

    if probe == "control":
        trial = make_plan(candidate, ControlPlan, shown)
        recipe, specs = "planned_control", []
        for each in trial.trials:
            givens = [Quantity(name=trial.control, value=each.value, unit=trial.unit), *trial.constants]
            stated: JsonValue = [f"{given.name}: {given.value:g} {given.unit}".strip() for given in givens]
            made = make_spec(trial, trial.keys, each.outcome, action=trial.action, givens=stated)
            specs.append(replace(made, parameters={q.name: {"value": q.value, "unit": q.unit} for q in givens}))
    elif probe == "action":
        act = make_plan(candidate, ActionPlan, shown)
        recipe, specs = "planned_action", [make_spec(act, act.keys, act.outcome, action=act.action)]
    else:
        route = make_plan(candidate, RoutePlan, shown, check_form)
        recipe, specs = "planned_route", [make_spec(route, route.keys, route.outcome)]
    validate(
        candidate,
        [
            ValidationItem(
                media=media,
                target=str(each.target),
                task=each.setup,
                outcome=each.outcome,
                others=[other.outcome for other in specs if other is not each],
            )
            for each in specs
        ],
    )
    return candidate.make_draft(recipe, specs, [Media(media)] * len(specs))
