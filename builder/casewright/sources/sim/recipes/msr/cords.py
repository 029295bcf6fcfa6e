"""Threading and deformation, with simulated rope."""

import numpy as np

from casewright.sources.sim import rope
from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import cell_parts as parts
from casewright.sources.sim.recipe_media import TWO_VIEWS
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.msr.cell import FAR, LANES, NEAR, CellEvent, RobotCell, labels
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Prop, State, World

_FIBRES = (Material((0.72, 0.68, 0.56)), Material((0.02, 0.36, 0.42)), Material((0.3, 0.08, 0.45)))
_HOOPS = {"ring": 24, "square frame": 4, "hexagon": 6, "triangle": 3}
_STRAIGHT = 0.97  # of a rope's length, between its ends


@recipe(cases=4, foregrounds=("needle",), media=TWO_VIEWS)
def needle_thread(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows which eyelet a needle points at. View 2 shows which hoop stands behind each."""
    rng, high, beyond, long = stage.rng, stage.rng.uniform(0.1, 0.14), 0.09, 0.23
    cell, fibre = RobotCell.of(stage), _FIBRES[rng.integers(len(_FIBRES))]
    hoops = [
        parts.hoop(
            f"{colour} {kind}", _HOOPS[kind], 0.05 if _HOOPS[kind] < 5 else 0.04, high, materials.gloss(PAINTS[colour])
        )
        for colour, kind in zip(materials.paints(rng, 2), map(str, rng.permutation(list(_HOOPS))), strict=False)
    ]
    eyelet = parts.hoop("eyelets", 24, 0.02, 0, materials.BRASS, stand=False)
    eyelet.rod((-0.001, 0, 0), (0.001, 0, 0), 0.018, materials.PLASTIC)
    for lane in LANES:
        for half in (NEAR, FAR):
            cell.put(cell.room, eyelet, (half * 0.01, lane * cell.apart, high), part_of="eyelets")

    def play(world: World, lane: int, order: int) -> CellEvent:
        stands = [cell.put(world, h, (beyond, y * cell.apart, 0)) for h, y in zip(hoops[::order], LANES, strict=True)]
        eye = np.array([-long - 0.035, lane * cell.apart, high])
        needle = cell.put(world, parts.needle(long), eye, moves="free")
        trail = eye + [
            (0, 0, 0),
            (-0.03, 0, -0.03),
            (-0.03, -lane * 0.02, 0.005 - high),
            (0, -lane * 0.19, 0.005 - high),
        ]
        cord = rope.lay(world, "cord", cell.at(rope.spaced(trail, 0.022)), 0.004, fibre, needle)
        ahead = cell.pose()[:3, 0]
        near = cell.robot(world, NEAR, lane, cell.pose(eye + (0.045, 0, 0), (-70 * lane, 0, 0)), 0.011).holding(needle)
        near = near.shift(ahead * 0.18, 0.8)
        far = cell.robot(world, FAR, cell.side, cell.pose((0.2, cell.side * 0.24, high + 0.08)), 0.03).wait(0.3)
        tip = cell.at((0.125, lane * cell.apart, high))
        far = far.move(tip + (0, 0, 0.08), 0.5).move(tip, 0.25).grasp(needle, 0.011)
        near = near.until(far.time).release()
        far = far.wait(0.15).shift(ahead * 0.27, 1.0)

        def threaded(state: State) -> str | None:
            line = cell.local(rope.knots(state, cord))
            if not line[:, 0].min() < beyond < line[0, 0]:
                return None
            at = cell.at(line[np.abs(line[:, 0] - beyond).argmin()]) - (0, 0, high)
            return next((each.label for each in stands if np.linalg.norm(at - each.pose[:3, 3]) < 0.04), None)

        motion = simulate(world, far.time + 0.4, [*near.actions, *far.actions], coarse=True)
        return CellEvent(
            motion=motion,
            judge=threaded,
            target=needle.label,
            near=[needle.label, "cord", "eyelets"],
            far=[*labels(stands), "eyelets"],
        )

    return cell.twins(cell.cameras((-0.13, high, 0.8, -34), (0.14, high, 0.8, -26), aside=16), play)


@recipe(cases=4, foregrounds=("rope",), media=TWO_VIEWS)
def rope_pull(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows which of two rope ends is gripped. View 2 shows which post each slack rope is tied to."""
    rng, thick = stage.rng, 0.006
    cell, fibre = RobotCell.of(stage, hatch=(0.044, 0.004, 0.04)), _FIBRES[rng.integers(len(_FIBRES))]
    colours, lines = materials.paints(rng, 2), []
    guides = Prop("rope guides", friction=0.05)
    for lane in LANES:
        y, end, swing = lane * cell.apart, rng.uniform(0.3, 0.36), rng.choice(LANES) * rng.uniform(0.11, 0.135)
        bends = [(end, y), (0.8 * end, y + swing), (0.45 * end, y - swing), (0.16 * end, y), (0, y), (-0.12, y)]
        lines.append(rope.spaced(np.insert(bends, 2, thick, axis=1), 0.03))
        for side in LANES:
            guides.rod(foot := (0, y + side * 0.024, 0), top := (0, y + side * 0.024, 0.04), 0.008, materials.STEEL)
            guides.solid_rod(foot, top, 0.008)
    cell.put(cell.room, guides)
    cell.robot(cell.room, FAR, cell.side, cell.pose((0.16, cell.side * 0.27, 0.15)), 0.04)

    def play(world: World, lane: int, order: int) -> CellEvent:
        posts = [
            cell.put(world, parts.post(c), (*line[0, :2], 0)) for c, line in zip(colours[::order], lines, strict=True)
        ]
        ropes = [rope.lay(world, "ropes", cell.at(line), thick, fibre) for line in lines]
        line, tail = lines[lane > 0], ropes[lane > 0][-1]
        slack = np.linalg.norm(np.diff(line, axis=0), axis=1).sum() - np.linalg.norm(line[-1] - line[0])
        grip = cell.pose(line[-1] + (0.012, 0, 0.008), (0, -55, 0))
        robot = cell.robot(world, NEAR, lane, grip, 2 * thick).holding(tail)
        robot = robot.shift(cell.pose()[:3, 0] * -(slack - 0.002), 1.1)

        def straightened(state: State) -> str | None:
            for post, links in zip(posts, ropes, strict=True):
                knots = rope.knots(state, links)
                if (
                    np.linalg.norm(knots[-1] - knots[0])
                    > _STRAIGHT * np.linalg.norm(np.diff(knots, axis=0), axis=1).sum()
                ):
                    return post.label
            return None

        motion = simulate(world, 1.4, robot.actions, coarse=True)
        return CellEvent(
            motion=motion, judge=straightened, target="ropes", near=["ropes"], far=["ropes", *labels(posts)]
        )

    return cell.twins(cell.cameras((-0.1, 0.04, 0.7, -46), (0.2, 0.03, 0.8, -42)), play)
