"""Ramps on which a ball rolls from stop to stop, and the barriers at which balls wait to be let through."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from scipy.spatial.transform import Rotation

from casewright.sources.sim.actions import GRAVITY, Drive, glide
from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.meshes import Array, Vector, moved, pose
from casewright.sources.sim.motion import Motion
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import Rng, apparatus, barriers, tabletop
from casewright.sources.sim.props.tabletop import BALL_RADIUS
from casewright.sources.sim.recipes.adr.picture import outline
from casewright.sources.sim.recipes.vdr.twins import ticks
from casewright.sources.sim.room import TOP
from casewright.sources.sim.world import Body, State, World

LANE_WIDTH = 0.13
_TOUCHING = BALL_RADIUS + 0.004  # from a ball's centre to that of the stop or barrier which holds it
_BARRIER = 0.05  # metres up the ramp
_BACK = 0.22  # the y of the top of a ramp that has a barrier
_REBOUND = 0.15  # the fraction of its speed with which a ball comes back from a stop
_SINKING = 0.06  # seconds


@dataclass(frozen=True)
class LaneCourse:
    """The way down a ramp: `hops` rolls of `hop` metres, which end `last` metres above its foot."""

    hops: int
    hop: float
    slope: float
    last: float

    @classmethod
    def draw(cls, rng: Rng, hops: int, last: float = _BARRIER + _TOUCHING + 0.001) -> Self:
        """Return one long, slow roll or several short, quick ones. By default they end at a barrier."""
        if hops == 1:
            return cls(hops, rng.uniform(0.17, 0.2), rng.uniform(4.5, 5.5), last)
        return cls(hops, rng.uniform(0.068, 0.074), rng.uniform(14.5, 16.5), last)

    @property
    def length(self) -> float:
        return self.last + self.hops * self.hop + 0.04

    @property
    def roll(self) -> float:
        """The seconds from a ball's release to its strike. A solid ball gains speed at 5/7 of a sliding one's rate."""
        return float(np.sqrt(2 * self.hop / (5 / 7 * GRAVITY * np.sin(np.radians(self.slope)))))

    @property
    def settled(self) -> float:
        """The seconds from a ball's release until it is at rest again."""
        return self.roll * (1 + 2 * _REBOUND)

    def rolled(self, since: Array) -> Array:
        """Return how far a ball has gone at these times since its release. It bounces once."""
        phase = since / self.roll
        bounce = (phase - 1).clip(0, 2 * _REBOUND)
        return np.asarray(self.hop * (phase.clip(0, 1) ** 2 - bounce * (2 * _REBOUND - bounce)))


@dataclass(frozen=True)
class Lane:
    """A ramp with a ball at its top, and a stop before each hop. `top` is the ball's place, with x downhill."""

    course: LaneCourse
    colour: str
    ramp: Body
    ball: Body
    stops: list[Body]
    top: Array

    @classmethod
    def build(cls, world: World, course: LaneCourse, foot: Vector, yaw: float, colour: str) -> Self:
        """Place a lane that runs down toward `yaw`."""
        ramp = world.place(apparatus.ramp(course.length, course.slope), foot, yaw)
        start = apparatus.on_ramp(course.last + course.hops * course.hop, course.slope)
        top = ramp.pose @ pose(start, (0, course.slope, 0))
        ball = world.place(replace(tabletop.striped_ball(colour), damping=1), top, moves="free")
        peg = replace(apparatus.stop_peg(), substance="steel", passable=True)
        places = (top @ pose((hop * course.hop + _TOUCHING, 0, -_TOUCHING)) for hop in range(course.hops))
        stops = [world.place(peg, at, moves="driven") for at in places]
        return cls(course=course, colour=colour, ramp=ramp, ball=ball, stops=stops, top=top)

    def poses(self, releases: Sequence[float], times: Array) -> dict[str, Array]:
        """Return the poses of the ball and the stops, if the stops sink one by one at the times of `releases`.

        They are computed, not simulated, so that the lane ends in exactly the same state whatever those times are.
        """
        gone = np.sum([self.course.rolled(times - release) for release in releases], axis=0)
        turning = np.tile(np.eye(4), (len(times), 1, 1))
        turning[:, :3, :3] = Rotation.from_rotvec(np.outer(gone / BALL_RADIUS, (0, 1, 0))).as_matrix()
        turning[:, 0, 3] = gone
        poses = {self.ball.name: self.top @ turning}
        for stop, release in zip(self.stops, releases, strict=True):
            keys = [(release - _SINKING / 2, stop.pose), (release + _SINKING / 2, stop.pose @ pose((0, 0, -0.033)))]
            poses[stop.name] = glide(stop.pose, keys)(times)
        return poses


def rolling(world: World, lanes: Sequence[Lane], releases: Sequence[Sequence[float]], seconds: float) -> Motion:
    """Return the motion in which each lane's stops sink at its own times, and every other body stands still."""
    times = ticks(seconds)
    poses = {body.name: np.broadcast_to(body.pose, (len(times), 4, 4)) for body in world.moving}
    for lane, own in zip(lanes, releases, strict=True):
        poses |= lane.poses(own, times)
    return Motion(world, poses)


@dataclass(frozen=True)
class Gates:
    """Lanes toward the viewer, each with a barrier across it and a buffer beyond. The left lane comes first.

    `points` outline all of it, and `front` is the y of the buffers.
    """

    lanes: list[Lane]
    booms: list[Body]
    points: Array
    front: float

    @classmethod
    def build(cls, world: World, rng: Rng, course: LaneCourse, places: Sequence[float]) -> Self:
        """Place a lane at each x of `places`."""
        before, foot, lanes, booms = set(world.bodies), _BACK - course.length, [], []
        for x, colour in zip(places, materials.paints(rng, len(places), but="red"), strict=True):
            lanes.append(Lane.build(world, course, (x, foot, TOP), -90, colour))
            hinge = moved(apparatus.on_ramp(_BARRIER, course.slope), lanes[-1].ramp.pose) + (0.064, 0, 0)
            world.place(barriers.boom_post(hinge[2] - TOP), (*hinge[:2], TOP))
            booms.append(world.place(barriers.boom(-1), hinge, moves="driven"))
            world.place(barriers.buffer(), (x, foot - 0.13, TOP))
        points = outline([body for name, body in world.bodies.items() if name not in before])
        return cls(lanes, booms, points, foot - 0.13)

    def openings(self, arrived: Motion) -> list[Motion]:
        """Simulate, for each lane, what follows a motion if its barrier rises. Only the balls and barriers move."""
        parts = {body.name for body in (*self.booms, *(lane.ball for lane in self.lanes))}
        world = arrived.world.posed(arrived.at())
        world.bodies = {name: body for name, body in world.bodies.items() if not body.moves or name in parts}
        lifts = (
            Drive(boom, glide(boom.pose, [(0.2, boom.pose), (0.5, boom.pose @ pose(turn=(0, 80, 0)))]))
            for boom in self.booms
        )
        return [simulate(world, 1.8, [lift], coarse=True) for lift in lifts]

    def through(self, state: State) -> str | None:
        """Return the label of the one ball that has passed its barrier."""
        line = self.booms[0].centre[1] - BALL_RADIUS
        past = [lane.ball.label for lane in self.lanes if state[lane.ball.name][1, 3] < line]
        return past[0] if len(past) == 1 else None
