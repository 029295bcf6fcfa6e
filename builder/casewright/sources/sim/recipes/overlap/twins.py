"""Builds the twin group of a recipe whose views overlap.

Each view has one choice of its own, which changes only surfaces that face away from the other cameras. No robot and no
outline differs between twins, so neither a shadow nor a silhouette contradicts a shared picture.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from math import isqrt

import numpy as np
from pydantic import JsonValue

from casewright.sources.sim.actions import Action
from casewright.sources.sim.assets.meshes import Vector
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.motion import TICK, Motion, OutcomeJudge
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.recipes.overlap.rig import CameraPlace
from casewright.sources.sim.robot import Robot
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import Option, Still, Take
from casewright.sources.sim.world import Body, World

_CLEAR = TOP + 0.2  # the height at which a gripper crosses the table


@dataclass(frozen=True)
class OverlapEvent:
    """What happens in one twin. `candidates` has the body that stands for each outcome on offer."""

    motion: Motion
    judge: OutcomeJudge
    mover: Body
    candidates: Mapping[str, Body]


@dataclass(frozen=True)
class Problem:
    """What a group's twins share.

    `clues` has, for each view, the labels that it alone shows. Every view shows the `anchors`. `ending` is the camera
    of the hidden image, by default that of the last view.
    """

    room: World
    views: Sequence[CameraPlace]
    clues: Sequence[Sequence[str]]
    anchors: Sequence[str]
    layout: str
    setup: Mapping[str, JsonValue] = field(default_factory=dict)
    ending: Camera | None = None

    def twins(self, choices: int, play: Callable[..., OverlapEvent]) -> list[Take]:
        """Return a take for each combination of the views' choices, by calling `play(world, *combination)`."""
        roles = [f"view_{number}" for number in range(1, len(self.views) + 1)]
        clues = dict(zip(roles, self.clues, strict=True))
        shows = {role: [*own, *self.anchors] for role, own in clues.items()}
        withholds = {role: [label for other in roles if other != role for label in clues[other]] for role in roles}
        pictures: dict[tuple[str, int], Still] = {}
        takes = []
        for combination in product(range(choices), repeat=len(roles)):
            event = play(self.room.copy(), *combination)
            world, (outcome, decided_at) = event.motion.world, event.motion.outcome(event.judge)
            inputs = {
                role: pictures.setdefault((role, choice), _picture(world, view))
                for role, choice, view in zip(roles, combination, self.views, strict=True)
            }
            takes.append(
                Take(
                    motion=event.motion,
                    camera=self.views[0].camera,
                    inputs=inputs,
                    ending=Still(world, self.ending or self.views[-1].camera, event.motion.at()),
                    outcome=outcome or "nothing clear happens",
                    setup=self.setup,
                    result={"outcome": outcome},
                    target=event.mover.label,
                    anchors=tuple(self.anchors),
                    shows=shows,
                    withholds=withholds,
                    decided_at=decided_at,
                    judge=event.judge,
                    options={name: Option({"outcome": name}, body) for name, body in event.candidates.items()},
                    mover=event.mover,
                    layout=self.layout,
                )
            )
        return takes


def square_size(stage: Stage) -> int:
    """Return the number of outcomes of a two-view group, which is also the number of pictures for each view."""
    return isqrt(stage.level.cases)


def three_way_outcome(choices: Sequence[int], outcomes: int) -> int:
    """Return the outcome's index, of 2 or 4, for three choices of 0 or 1.

    Each single choice leaves all outcomes equally likely, and changing any one choice changes the outcome.
    """
    first, second, third = choices
    return first ^ second ^ third if outcomes == 2 else (first ^ second) + 2 * (second ^ third)


def perform(world: World, robot: Robot, actions: Sequence[Action] = ()) -> Motion:
    """Return the motion of a world of driven bodies, in which whatever the robot holds follows its hand."""
    motion = simulate(world, robot.time + 0.2, [*robot.actions, *actions])
    hand, poses = motion.poses[robot.hand.name], dict(motion.poses)
    for hold in robot.holds:
        first, last = (round(min(time / TICK, len(hand) - 1)) for time in (hold.start, hold.until))
        held = hand[np.arange(len(hand)).clip(first, last)]
        poses[hold.body.name] = held @ np.linalg.inv(hand[first]) @ hold.body.pose
    return replace(motion, poses=poses)


def grasp_all(robot: Robot, bodies: Sequence[Body], width: float) -> Robot:
    """Close the fingers to `width`, and carry all the bodies as one."""
    robot = robot.spread(width)
    for body in bodies:
        robot = robot.holding(body)
    return robot


def reach_down(robot: Robot, grip: Vector, yaw: float | None = None) -> Robot:
    """Move the gripper across the table at a safe height, and then down to `grip`."""
    turn = None if yaw is None else (0, 0, yaw)
    return robot.move((grip[0], grip[1], _CLEAR), 0.8, turn).move(grip, 0.4)


def rise(robot: Robot) -> Robot:
    """Move the gripper straight up to a safe height."""
    return robot.move((*robot.grip[:2], _CLEAR), 0.4)


def wrist_robot(view: CameraPlace) -> Robot:
    """Return the robot that carries a view's camera."""
    assert view.robot and view.housing, "this view is not from a wrist"
    return view.robot.holding(view.housing)


def _picture(world: World, view: CameraPlace) -> Still:
    return Still(world, view.camera, mount=view.housing)
