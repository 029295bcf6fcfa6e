"""Threading: a needle draws a simulated cord through an eyelet of the partition, and through a hoop beyond it."""

import numpy as np

from casewright.sources.sim import rope
from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.materials import PAINTS
from casewright.sources.sim.assets.meshes import pose
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import cell_parts as parts
from casewright.sources.sim.recipe_media import TWO_VIEWS
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.msr.cell import FAR, NEAR, CellEvent, RobotCell, labels
from casewright.sources.sim.recipes.msr.overhead import EDGE, framing, robot_at, table_area
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import State, World

_HOOPS = {"ring": 24, "square frame": 4, "hexagon": 6, "triangle": 3}
_BEYOND, _NEEDLE = 0.13, 0.29  # the x of the hoops, and the needle's length


@recipe(
    levels=Ladder(
        easy=level(4, 1, lanes=2, spacing=0.22, slanted=False),
        medium=level(4, 2, lanes=2, spacing=0.115, slanted=True),
        hard=level(9, 3, lanes=3, spacing=0.115, slanted=True),
    ),
    foregrounds=("needle",),
    media=TWO_VIEWS,
)
def needle_thread(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows which eyelet a needle points at, and at what angle. View 2 shows which hoop stands on that line."""
    rng, high, spacing = stage.rng, stage.rng.uniform(0.09, 0.11), stage.level["spacing"]
    cell, fibre = RobotCell.of(stage, lanes=stage.level["lanes"], spacing=spacing), rope.random_fibre(rng)
    hoops = [
        parts.hoop(
            f"{colour} {kind}", _HOOPS[kind], 0.05 if _HOOPS[kind] < 5 else 0.04, high, materials.gloss(PAINTS[colour])
        )
        for colour, kind in zip(
            materials.paints(rng, len(cell.lanes)), map(str, rng.permutation(list(_HOOPS))), strict=False
        )
    ]
    slants = _slants(cell) if stage.level["slanted"] else [0] * len(cell.lanes)
    _add_eyelets(cell, high)

    def play(world: World, lane: int, order: int) -> CellEvent:
        stands = [
            cell.put(world, hoop, (_BEYOND, each * cell.apart, 0))
            for hoop, each in zip(cell.rotated(hoops, order), cell.lanes, strict=True)
        ]
        aside = slants[cell.index(lane)] * spacing
        line = cell.pose((0, lane * cell.apart - aside, high), (0, 0, np.degrees(np.arctan2(aside, _BEYOND))))
        needle = world.place(parts.needle(_NEEDLE), line @ pose((-_NEEDLE - 0.03, 0, 0)), moves="free")
        eye, ahead, clear = cell.local(needle.pose[:3, 3]), line[:3, 0], np.hypot(aside, _BEYOND) + 0.035
        side = np.sign(round(eye[1], 3)) or cell.side
        trail = eye + [
            (0, 0, 0),
            (-0.03, 0, -0.03),
            (-0.04, -side * 0.02, 0.005 - high),
            (-0.04, -side * 0.19, 0.005 - high),
        ]
        cord = rope.lay(world, "cord", cell.at(rope.spaced(trail, 0.024)), 0.004, fibre, needle)
        grip = needle.pose @ pose((0.045, 0, 0), (0, -55, 0))
        near = robot_at(cell, world, (-0.5, side * EDGE, 0), grip, width=0.011, reach=0.62).holding(needle)
        near = near.shift(ahead * (clear + 0.05), 0.8)
        waiting, tip = cell.pose((0.16, cell.side * 0.27, high + 0.08)), line @ pose((clear, 0, 0))
        far = robot_at(cell, world, (0.55, cell.side * EDGE, 0), waiting, width=0.03, reach=0.72).wait(0.3)
        far = far.move(pose((0, 0, 0.08)) @ tip, 0.5).move(tip, 0.25).grasp(needle, 0.011)
        near = near.until(far.time).release()
        far = far.wait(0.15).shift(ahead * (_NEEDLE + 0.01), 1.0)

        def threaded(state: State) -> str | None:
            knots = cell.local(rope.knots(state, cord))
            if not knots[:, 0].min() < _BEYOND < knots[0, 0]:
                return None
            at = cell.at(knots[(knots[:, 0] < _BEYOND).argmax()]) - (0, 0, high)
            return next((each.label for each in stands if np.linalg.norm(at - each.pose[:3, 3]) < 0.055), None)

        return CellEvent(
            motion=simulate(world, far.time + 0.3, [*near.actions, *far.actions], coarse=True),
            judge=threaded,
            target=needle.label,
            near=[needle.label, "cord", "eyelets"],
            far=[*labels(stands), "eyelets"],
            candidates=stands,
            mover=needle,
        )

    near_area, far_area = table_area(-0.38, 0.36, high), table_area(0.3, 0.38, above=high + 0.08)
    aims = min(slants, [-slant for slant in reversed(slants)])
    return cell.twins(framing(cell, near_area, far_area, (-70, -64)), play, f"needles slanted by {aims} lanes")


def _slants(cell: RobotCell) -> list[int]:
    """Return how many lanes the needle moves across on its way to each hoop.

    It goes straight to exactly one of them, so the hoop that is nearest to it is right only by chance.
    """
    straight = cell.rng.choice(cell.lanes)
    return [0 if lane == straight else lane or int(cell.rng.choice([-1, 1])) for lane in cell.lanes]


def _add_eyelets(cell: RobotCell, high: float) -> None:
    eyelet = parts.hoop("eyelets", 24, 0.024, 0, materials.BRASS, stand=False)
    eyelet.rod((-0.001, 0, 0), (0.001, 0, 0), 0.022, materials.PLASTIC)
    for lane in cell.lanes:
        for half in (NEAR, FAR):
            cell.put(cell.room, eyelet, (half * 0.01, lane * cell.apart, high), part_of="eyelets")
