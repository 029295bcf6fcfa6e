"""Robots that carry driven bodies. Without physics, clips can end in exactly the same state."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from casewright.sources.sim.actions import Action, Drive, Hold, PosePath
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.robot import Robot
from casewright.sources.sim.world import Body


def carrying(robot: Robot, starts: Mapping[Body, Array]) -> list[Action]:
    """Return a robot's actions, in which driven bodies begin at the poses of `starts` and follow the hand when held."""
    drives = [action for action in robot.actions if isinstance(action, Drive)]
    hand = next(drive.path for drive in drives if drive.body is robot.hand)
    holds = {body: [hold for hold in robot.holds if hold.body is body] for body in starts}
    return [*drives, *(Drive(body, _carried(start, holds[body], hand)) for body, start in starts.items())]


def fingers_moving(robot: Robot, width: float) -> Robot:
    """Let go of everything, and open or close the fingers to `width` during the robot's next move."""
    return replace(robot.release(width), time=robot.time, keys=robot.keys)


def _carried(start: Array, holds: list[Hold], hand: PosePath) -> PosePath:
    def path(times: Array) -> Array:
        poses, resting = np.tile(start, (len(times), 1, 1)), start
        for hold in holds:
            taken, left = hand(np.array([hold.start, min(hold.until, times[-1])]))
            in_hand = np.linalg.inv(taken) @ resting
            during, resting = (hold.start <= times) & (times < hold.until), left @ in_hand
            poses[times >= hold.start] = resting
            poses[during] = hand(times[during]) @ in_hand
        return poses

    return path
