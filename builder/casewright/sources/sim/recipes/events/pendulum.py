"""The physical recipe in which a pendulum folds back the flags that it reaches."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from casewright.sources.sim.actions import GRAVITY, SPEED_ERROR, Action
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import pose
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.motion import turned
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import school
from casewright.sources.sim.recipes import SIDES
from casewright.sources.sim.recipes.events.families import endings, physical
from casewright.sources.sim.recipes.events.staging import Event, Values, counterweighted, fit_camera, options_in_turn
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.routes import hold
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, Joint, State

_ANGLE_ERROR = 1.0
_PULL_SECONDS = 1.0
_CONTACT = 7  # about the degrees by which the bob touches a flag before its middle is level with it
_LEVELS = Ladder(
    easy=level(2, 1, spacing=22, lowest=[10, 30], pushed=False),
    medium=level(3, 2, spacing=17, lowest=[12, 46], pushed=False),
    hard=level(3, 3, spacing=17, lowest=[30, 46], pushed=True),
)


@dataclass
class PullAndRelease(Action):
    """An action that draws a hinge back to `angle` degrees, and lets it go at `spin` radians a second."""

    body: Body
    angle: float
    spin: float = 0

    def apply(self, model: Any, data: Any) -> None:
        if data.time <= _PULL_SECONDS:
            joint = data.joint(self.body.name)
            joint.qpos = np.radians(self.angle) * np.sin(np.pi / 2 * data.time / _PULL_SECONDS) ** 2
            joint.qvel = -self.spin

    def nudged(self, rng: np.random.Generator) -> Self:
        further, faster = rng.uniform(-1, 1, 2) * (_ANGLE_ERROR, SPEED_ERROR)
        return replace(self, angle=self.angle + further, spin=self.spin * (1 + faster))


@physical(_LEVELS, "pendulum")
def pendulum_reach(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A pendulum is released from a stated angle, and folds back the hinged flags that it reaches up the far side.

    If it is also pushed, twins differ in the speed, and the length of its striped rod matters.
    """
    world, side, rng, pushed = stage.room(), stage.side(), stage.rng, stage.level["pushed"]
    length, spacing = float(rng.choice([0.3, 0.35, 0.4])), stage.level["spacing"]
    angles = rng.uniform(*stage.level["lowest"]) + spacing * np.arange(3)
    base = pose((rng.uniform(-0.3, 0.3), rng.uniform(-0.2, -0.08), TOP))
    stand, pivot = world.place(school.protractor_stand(length + 0.08, length), base), base @ pose((0, 0, length + 0.08))
    bob = world.place(school.pendulum(length, pushed), pivot, moves=Joint("hinge", (0, side, 0), damping=0.0003))
    hinge, rim = Joint("hinge", (0, side, 0), limits=(0, 90), damping=0.0001), pose((0, 0, -length - school.FLAG))
    flags = [
        world.place(school.flag(colour), pivot @ pose(turn=(0, -side * angle, 0)) @ rim, moves=hinge)
        for colour, angle in zip(m.paints(rng, 3), angles, strict=True)
    ]
    world.rigging += map(counterweighted, flags)

    def judge(state: State) -> str | None:
        folded = sorted(flag.label for flag in flags if turned(state, flag) > 45)
        return None if any(3 < turned(state, flag) <= 45 for flag in flags) else ", ".join(folded) or None

    route = hold(fit_camera(stage, [stand.corners()], -9, sway=4), 4)
    layout = f"first flag in stripe {angles[0] // 10 + 1:.0f}" + (f", a rod of {length} m" if pushed else "")
    event = Event(world, route, bob, judge, [stand, *flags], options_in_turn(flags), bob, layout)
    start, takes = int(rng.uniform(0.4, 0.8) * angles[0]), []
    for index in endings(stage, len(flags)):
        reach = float(angles[index]) + (spacing - _CONTACT) / 2
        released = start if pushed else round(reach)
        rise = length * (np.cos(np.radians(released)) - np.cos(np.radians(reach))) if pushed else 0
        speed = round(float(np.sqrt(2 * GRAVITY * rise)), 2)
        motion = simulate(world, route.seconds, [PullAndRelease(bob, released, speed / length)], coarse=True)
        setup: Values = {"angle": released, "side": SIDES[-side], **({"speed": speed} if pushed else {})}
        parameters: Values = {"release_degrees": released, **({"speed_m_per_s": speed} if pushed else {})}
        takes.append(event.take(motion, segmentation, setup, {}, parameters))
    return takes
