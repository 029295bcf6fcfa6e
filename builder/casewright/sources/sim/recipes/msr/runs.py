"""The far side of the harder transport recipes: pipes or chutes that cross on their way down to the receivers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from pydantic import JsonValue

from casewright.sources.sim import rope
from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.motion import Motion
from casewright.sources.sim.props import cell_runs as parts
from casewright.sources.sim.props import cell_vessels as vessels
from casewright.sources.sim.props.cell_runs import BORE, PITCH
from casewright.sources.sim.recipes.msr.cell import FAR, CellEvent, RobotCell, labels, receiver_judge
from casewright.sources.sim.recipes.msr.overhead import framing, idle_robot
from casewright.sources.sim.recipes.msr.weave import Weave, WeaveSize
from casewright.sources.sim.room import Stage
from casewright.sources.sim.world import Body, Prop, Solid, World

FAR_SIZE = WeaveSize(lead=0.09, row=0.14, fan=0.1, tail=0.01, inner=2 * PITCH, woven=2 * PITCH, outer=0.18)
_SLOPE = 0.17
_LAYER = 2 * BORE + 0.002  # the height between runs that cross
_BEND = 0.036  # the radius of an elbow
_OUTLET = 0.1  # the height at which a run ends
_CAGE_STEP = 0.028


def sloping(weave: Weave, half: int, size: WeaveSize) -> Array:
    """Return a weave's lines with heights that fall along +x, from 0 at the partition. Each layer has its own."""
    lines = weave.lines(half, size)
    gone = np.r_[0, np.cumsum(np.linalg.norm(np.diff(lines, axis=1), axis=2).max(0))]
    parted = np.clip(np.abs(lines[0, :, 0]) / (size.lead + 0.3 * size.row), 0, 1)
    return np.dstack(
        [lines, -half * (_SLOPE * gone + _LAYER * np.outer(weave.layers, (1 - np.cos(np.pi * parted)) / 2))]
    )


def elbow(start: Array, half: int) -> Array:
    """Return the points that bend a run's outer end up on the near side, or down on the far side."""
    angles = np.linspace(0.4, np.pi / 2, 6)
    return np.asarray(start + half * _BEND * np.stack([np.sin(angles) - 0.17, 0 * angles, np.cos(angles) - 1], -1))


@dataclass(frozen=True)
class Runs:
    """A cell with pipes or chutes from the partition to its receivers. They cross otherwise in each state of view 2.

    `level` is the height of their middles at the partition. `lines` and `props` have each run, by state and lane.
    `spare_colour` is one that no receiver has.
    """

    cell: RobotCell
    label: str
    material: Material
    level: float
    lines: Sequence[Sequence[Array]]
    props: Sequence[Sequence[Prop]]
    receivers: Sequence[Body]
    spare_colour: str

    @classmethod
    def of(cls, stage: Stage, weaves: Sequence[Weave], closed: bool = False) -> Self:
        """Build the cell and its receivers, with pipes if the runs are `closed`, and otherwise with chutes."""
        slopes = np.array([sloping(weave, FAR, FAR_SIZE) for weave in weaves])
        level = _OUTLET + _BEND + 0.015 - float(slopes[..., 2].min())
        slopes[..., 2] += level
        hatch = None if closed else (0.07, level - BORE - 0.004, level + 0.045)
        cell = RobotCell.of(stage, level + 0.36, hatch, len(weaves), FAR_SIZE.inner)
        idle_robot(cell)
        spare, *colours = materials.paints(stage.rng, len(weaves) + 1)
        x = elbow(slopes[0, 0, -1], FAR)[-1, 0]
        receivers = [
            cell.put(cell.room, kind, (x + 0.015, y, 0))
            for kind, y in zip(vessels.receivers(stage.rng, colours), np.sort(slopes[0, :, -1, 1]), strict=True)
        ]
        material = (parts.PIPES if closed else parts.CHUTES)[stage.rng.integers(3)]
        return cls(
            cell=cell,
            label="pipes" if closed else "chutes",
            material=material,
            level=level,
            lines=[[np.vstack([line, _spout(line)[1:]]) for line in each] for each in slopes],
            props=[[_run(line, material, closed) for line in each] for each in slopes],
            receivers=receivers,
            spare_colour=spare,
        )

    def place(self, world: World, state: int, entered: int, before: Array | None = None) -> None:
        """Add the runs of a state of view 2. To save time, only the one that is `entered` collides.

        `before` is the line that leads to it on the near side. Without one, the load drops in at the hatch.
        """
        index = self.cell.index(state)
        for lane, prop in enumerate(self.props[index]):
            solid = (
                replace(prop, passable=False, solids=self._cage(self.lines[index][lane], before))
                if lane == entered
                else prop
            )
            self.cell.put(world, solid, part_of=self.label)

    def cameras(self, near: Array) -> tuple[Camera, Camera]:
        """Return cameras that show these points of the near side, and all the runs and receivers."""
        corners = [self.cell.local(each.corners()).clip(max=self.lines[0][0][-1, 0] + 0.1) for each in self.receivers]
        return framing(self.cell, near, np.vstack([*corners, (0, 0, self.level + 0.08)]), (-72, -58))

    def event(self, motion: Motion, loads: Sequence[Body], near: Sequence[str], **setup: JsonValue) -> CellEvent:
        """Return the event in which loads reach a receiver. View 1 shows them and `near`, and prompts get `setup`."""
        return CellEvent(
            motion=motion,
            judge=receiver_judge(self.receivers, loads),
            target=loads[0].label,
            near=[loads[0].label, *near],
            far=[self.label, *labels(self.receivers)],
            setup={"load": loads[0].label, **setup},
            candidates=self.receivers,
            mover=loads[0],
        )

    def _cage(self, line: Array, before: Array | None) -> list[Solid]:
        if before is None:
            return parts.cage(rope.spaced(np.vstack([line[0] - (0.02, 0, -0.004), line]), _CAGE_STEP), flare=0.017)
        return parts.cage(
            rope.spaced(np.vstack([before[:-1], line]), _CAGE_STEP), open_for=3 * (self.label == "chutes")
        )


def _spout(line: Array) -> Array:
    """Return the line from the end of a run down to its outlet."""
    bend = elbow(line[-1], FAR)
    drop = np.linspace(bend[-1], (*bend[-1, :2], _OUTLET), 2 + int((bend[-1, 2] - _OUTLET) / 0.008))
    return np.vstack([line[-1], bend, drop[1:]])


def _run(line: Array, material: Material, closed: bool) -> Prop:
    if closed:
        prop = parts.pipe(np.vstack([line, _spout(line)[1:]]), material)
    else:
        prop = parts.chute(line, material)
        prop.include(parts.pipe(_spout(line), material), (0, 0, 0))
    parts.add_post(prop, line[-10])
    return prop
