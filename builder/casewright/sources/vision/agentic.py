"""Agentic cases from a first frame, whoever made it."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from pydantic import JsonValue

from casewright.core.controls import NOMINAL, STAY, chunks, nominal_path
from casewright.media import Blob
from casewright.models.chat import RepairableError
from casewright.models.costs import Call
from casewright.models.pictures import pictures
from casewright.sources.base import CaseSpec, GroupDraft, Media
from casewright.sources.vision.briefs import Probe
from casewright.sources.vision.context import CandidateContext
from casewright.sources.vision.planner import plan
from casewright.sources.vision.plans import ActionPlan, Aimed, ControlPlan, Quantity, RoutePlan
from casewright.sources.vision.validator import ValidationItem, validate

_FORMS: dict[Probe, str] = {
    "short_route": "1 to 4 chunks that move or turn the camera, and do not end where they start",
    "long_route": "8 chunks or more that are not `stay`, and that end at least 1 m from the start",
    "round_trip": "a route that gets 1 m or 90 degrees away, and ends exactly where it starts, facing the same way",
    "look_away": "a turn of 90 degrees or more, at least one `stay`, and then a return to exactly the first view",
}


def group_size(probe: Probe) -> int:
    return 2 if probe == "control" else 1


def calls(probe: Probe) -> list[Call]:
    return [Call("validator", 1), Call("planner", 1), *[Call("validator", 1), Call("writer", 1)] * group_size(probe)]


def has_form(probe: Probe, keys: Sequence[str]) -> bool:
    path = nominal_path(keys)[1:]
    apart = [dist(pose.position, NOMINAL.position) for pose in path]
    turned = [abs((pose.yaw - NOMINAL.yaw + 180) % 360 - 180) for pose in path]
    moves, back = sum(key != STAY for key in keys), apart[-1] < 0.1 and turned[-1] == 0
    return {
        "short_route": len(keys) <= 4 and not back,
        "long_route": moves >= 8 and apart[-1] >= 1,
        "round_trip": back and (max(apart) >= 1 or max(turned) >= 90),
        "look_away": back and any(key == STAY and away >= 90 for key, away in zip(keys, turned, strict=True)),
    }[probe]


def from_frame(desk: CandidateContext, frame: Blob) -> GroupDraft:
    media = desk.exhibits = {"image": frame}
    probe, shown = desk.brief.probe, pictures(media)

    def shape(reply: RoutePlan) -> None:
        if not has_form(probe, reply.keys):
            raise RepairableError(
                "family_kept", f"its keys are not those of {desk.order.category}, which has {_FORMS[probe]}"
            )

    def sketch(reply: Aimed, keys: Sequence[str], outcome: str, **setup: JsonValue) -> CaseSpec:
        return CaseSpec(
            outcome,
            {"target": reply.target, "keys": list(keys), **setup},
            {"outcome": outcome},
            reply.target,
            tuple(reply.anchors),
            chunks(keys),
            nominal_path(keys),
            credits=desk.credits,
        )

    if probe == "control":
        trial = plan(desk, ControlPlan, shown)
        recipe, sketches = "planned_control", []
        for each in trial.trials:
            givens = [Quantity(name=trial.control, value=each.value, unit=trial.unit), *trial.constants]
            stated: JsonValue = [f"{given.name}: {given.value:g} {given.unit}".strip() for given in givens]
            made = sketch(trial, trial.keys, each.outcome, action=trial.action, givens=stated)
            sketches.append(replace(made, parameters={q.name: {"value": q.value, "unit": q.unit} for q in givens}))
    elif probe == "action":
        act = plan(desk, ActionPlan, shown)
        recipe, sketches = "planned_action", [sketch(act, act.keys, act.outcome, action=act.action)]
    else:
        route = plan(desk, RoutePlan, shown, shape)
        recipe, sketches = "planned_route", [sketch(route, route.keys, route.outcome)]
    validate(
        desk,
        [
            ValidationItem(
                media,
                str(each.target),
                each.setup,
                each.outcome,
                [other.outcome for other in sketches if other is not each],
            )
            for each in sketches
        ],
    )
    return desk.draft(recipe, sketches, [Media(media)] * len(sketches))
