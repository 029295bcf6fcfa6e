"""Courses of a ball that keeps its speed and rebounds perfectly, and the search for those that twins can take."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from casewright.sources.sim.actions import AIM_ERROR, SPEED_ERROR, Launch
from casewright.sources.sim.assets.meshes import Array, pose
from casewright.sources.sim.camera import ASPECT, Camera, heading
from casewright.sources.sim.motion import TICK, Motion
from casewright.sources.sim.physics import PLACE_ERROR, simulate
from casewright.sources.sim.props import Rng
from casewright.sources.sim.props.tabletop import BALL_RADIUS
from casewright.sources.sim.recipes.vdr.twins import Jitter, scripted_motion, ticks, track
from casewright.sources.sim.world import Body, World

_ABOUT_TO_HIT = 2 * BALL_RADIUS + 0.012  # between centres
_LONGEST = 9  # seconds of a course
_TIE = np.radians(0.6)  # by which two bearings must differ for one to be surely nearer to a heading
_STEP = 0.01  # metres between the points of a sampled path
_CANDIDATES = 700  # random courses in one round of a search
_SEEN_GAP, _UNSEEN_GAP = 0.072, 0.13  # from a path to a target that it misses, during the clip and after it
_FALL = 0.11  # metres beyond a target to where it falls
_FALL_GAP = 0.17  # from there to another target


def reflected(start: Array, yaw: float, distances: Array, half: Array) -> Array:
    """Return points along a line that is mirrored at the sides of a rectangle about the origin."""
    straight = start + np.outer(distances, heading(yaw)[:2])
    return np.asarray(np.abs((straight - half) % (4 * half) - 2 * half) - half)


def rebounds(path: Array) -> NDArray[np.intp]:
    """Return the indexes at which a path that `reflected` gave meets a side."""
    return np.flatnonzero(np.diff(np.sign(np.diff(path, axis=0)), axis=0).any(1)) + 1


def bearing(offset: Array) -> float:
    """Return the yaw of an (x, y) offset, in degrees."""
    return float(np.degrees(np.arctan2(offset[1], offset[0])))


@dataclass(frozen=True, eq=False)
class Course:
    """A ball's course at constant `speed`, which passes the (x, y) point `through` at `time`, toward `yaw`.

    `bounds` has the lowest and the highest corner of a rectangle at whose sides the ball's centre rebounds.
    """

    through: Array
    yaw: float
    speed: float
    time: float = 0
    bounds: Array | None = None

    def places(self, times: Array) -> Array:
        distances = (times - self.time) * self.speed
        if self.bounds is None:
            return np.asarray(self.through + np.outer(distances, heading(self.yaw)[:2]))
        middle = self.bounds.mean(0)
        return np.asarray(middle + reflected(self.through - middle, self.yaw, distances, self.bounds[1] - middle))

    @property
    def start(self) -> Array:
        return np.asarray(self.places(np.zeros(1))[0])

    def jittered(self, jitter: Jitter) -> Self:
        """Return the course with a rerun's errors in its place, aim and speed at time 0."""
        start = self.through - heading(self.yaw)[:2] * self.speed * self.time
        start = start + (jitter(PLACE_ERROR), jitter(PLACE_ERROR))
        yaw, speed = self.yaw + jitter(AIM_ERROR), self.speed * (1 + jitter(SPEED_ERROR))
        return replace(self, through=start, yaw=yaw, speed=speed, time=0)


def shot_motion(world: World, ball: Body, course: Course, after: float) -> Motion:
    """Return the motion of a ball that follows a course until it is about to hit another free body.

    Physics takes over from there, for `after` seconds.
    """
    others = [body for body in world.moving if body is not ball]

    def run(jitter: Jitter) -> dict[str, Array]:
        path = course.jittered(jitter).places(ticks(_LONGEST))
        state = {body.name: pose((jitter(PLACE_ERROR), jitter(PLACE_ERROR), 0)) @ body.pose for body in others}
        gaps = np.linalg.norm(path[:, None] - [each[:2, 3] for each in state.values()], axis=2).min(1)
        count = int(np.argmax(gaps <= max(gaps.min(), _ABOUT_TO_HIT)))
        rolling, step = track(path[: count + 1], ball.pose[2, 3]), path[count] - path[count - 1]
        launch = Launch(ball, float(np.linalg.norm(step)) / TICK, bearing(step), BALL_RADIUS)
        rest = simulate(world.posed(state | {ball.name: rolling[-1]}), after, [launch], coarse=True)
        before = {name: np.tile(each, (count, 1, 1)) for name, each in state.items()} | {ball.name: rolling[:-1]}
        return {name: np.concatenate([before[name], poses]) for name, poses in rest.poses.items()}

    return scripted_motion(world, run)


def aim_is_uninformative(camera: Camera, courses: Sequence[Course], height: float, targets: Array) -> bool:
    """Return whether exactly one course points at its own target in the frame, as would happen by chance.

    Each is taken at its `time`, with the ball's centre at `height`. `targets` has a point in space for each course.
    """
    right = 0
    for own, course in enumerate(courses):
        ball = np.array([*course.through, height])
        points = camera.project(np.array([ball, ball + heading(course.yaw) * _STEP, *targets])) @ (1, 1j / ASPECT)
        angles = np.abs(np.angle((points[2:] - points[0]) / (points[1] - points[0])))
        lead = np.delete(angles, own).min() - angles[own]
        if abs(lead) < _TIE:
            return False
        right += lead > 0
    return right == 1


def compatible_sets(compatible: NDArray[np.bool_], size: int) -> Iterator[list[int]]:
    """Yield each set of `size` indexes of which every two are compatible, by a symmetric matrix."""

    def extended(chosen: list[int], free: NDArray[np.intp]) -> Iterator[list[int]]:
        if len(chosen) == size:
            yield chosen
            return
        for at, index in enumerate(free):
            later = free[at + 1 :]
            yield from extended([*chosen, int(index)], later[compatible[index, later]])

    return extended([], np.arange(len(compatible)))


@dataclass(frozen=True, eq=False)
class BankShot:
    """A course, the target that it reaches, where that falls, and its path before and after the course's `time`."""

    course: Course
    target: Array
    fall: Array
    seen: Array
    unseen: Array

    @property
    def cushions(self) -> str:
        """The cushions that it meets after the course's `time`, such as "side then end"."""
        steps = np.diff(self.unseen, axis=0)
        reverses_x = (steps[at - 1, 0] * steps[at, 0] < 0 for at in rebounds(self.unseen))
        return " then ".join("end" if each else "side" for each in reverses_x)


def bank_shots(rng: Rng, like: Course, cushions: int, count: int) -> Iterator[list[BankShot]]:
    """Yield sets of shots that differ from `like` only in their yaw, and pass far from each other's targets.

    Each rebounds from this many `cushions` between its `time` and its target.
    """
    yaws = rng.uniform(22, 68, _CANDIDATES) + 90 * rng.integers(4, size=_CANDIDATES)
    lengths = rng.uniform(0.2 + 0.12 * cushions, 0.45 + 0.28 * cushions, _CANDIDATES)
    tried = (_bank_shot(replace(like, yaw=yaw), length, cushions) for yaw, length in zip(yaws, lengths, strict=True))
    if len(shots := [shot for shot in tried if shot]) < count:
        return
    targets = np.array([shot.target for shot in shots])
    clear = np.array(
        [
            (_gaps(shot.seen, targets) > _SEEN_GAP)
            & (_gaps(shot.unseen, targets) > _UNSEEN_GAP)
            & (_gaps(shot.fall[None], targets) > _FALL_GAP)
            for shot in shots
        ]
    )
    for chosen in compatible_sets(clear & clear.T, count):
        yield [shots[index] for index in chosen]


def _bank_shot(course: Course, length: float, cushions: int) -> BankShot | None:
    """Return the shot whose target is `length` on from `course.through`, unless it would be hard to read."""
    assert course.bounds is not None
    step, end = _STEP / course.speed, round(length / _STEP)
    unseen = course.places(course.time + step * np.arange(end + 1))
    turns, target = rebounds(unseen[:end]), unseen[end]
    if len(turns) != cushions or turns[0] * _STEP < 0.08 or (end - turns[-1]) * _STEP < 0.17:
        return None
    seen, earlier = course.places(np.arange(course.time, 0, -step)), unseen[: turns[-1] + 1]
    fits = np.abs(course.bounds - target).min() > 0.05 and not len(rebounds(seen[: round(0.2 / _STEP)]))
    missed = _gaps(seen, target[None])[0] > _SEEN_GAP and _gaps(earlier, target[None])[0] > _UNSEEN_GAP
    fall = target + (target - unseen[-2]) * _FALL / _STEP
    return BankShot(course, target, fall, seen, unseen) if fits and missed else None


def _gaps(path: Array, points: Array) -> Array:
    """Return the distance from each point to the nearest of a path's points."""
    return np.asarray(np.linalg.norm(path[:, None] - points, axis=2).min(0))
