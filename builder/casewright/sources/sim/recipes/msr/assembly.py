"""Assembly and arrangement: a part is passed over the partition, and the far gripper puts it where it belongs."""

import numpy as np

from casewright.sources.sim.assets import materials
from casewright.sources.sim.motion import tilt
from casewright.sources.sim.props import cell_parts as parts
from casewright.sources.sim.props.cell_parts import SHAPES, SOCKET_FLOOR, SOCKET_TOP
from casewright.sources.sim.recipe_media import TWO_VIEWS
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.msr.cell import LANES, CellEvent, RobotCell, labels
from casewright.sources.sim.recipes.msr.handover import Destination, Handover
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, Prop, State, World

_LEDGE = 0.36
_SIZES = ("shortest", "tallest")
_TIMBERS = (materials.PINE, materials.WHITE, materials.satin((0.75, 0.3, 0.03)))


@recipe(cases=4, foregrounds=("peg",), media=TWO_VIEWS)
def peg_fit(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows the shape of a peg. View 2 shows which of two sockets has that shape."""
    rng, cell = stage.rng, RobotCell.of(stage, _LEDGE)
    shapes, colours = [str(name) for name in rng.permutation(list(SHAPES))[:2]], materials.paints(rng, 2)
    spots = [(rng.uniform(0.17, 0.3), lane * cell.apart * 0.8) for lane in LANES]
    timber, tall = _TIMBERS[rng.integers(len(_TIMBERS))], rng.uniform(0.06, 0.075)

    def play(world: World, pick: int, order: int) -> CellEvent:
        sockets = [
            cell.put(world, parts.socket(shape, colour), (*spot, 0))
            for shape, colour, spot in zip(shapes[::order], colours, spots, strict=True)
        ]
        shape = shapes[::pick][0]
        peg, stand = _on_stand(cell, world, parts.peg(shape, tall, timber))

        def seated(state: State) -> str | None:
            foot = state[peg.name][:3, 3]
            gaps = {np.linalg.norm(foot - each.pose[:3, 3] - (0, 0, SOCKET_FLOOR)): each.label for each in sockets}
            return gaps[min(gaps)] if min(gaps) < 0.005 else None

        ends = [
            Destination((*spot, SOCKET_TOP + 0.003), made_for)
            for spot, made_for in zip(spots, shapes[::order], strict=True)
        ]
        motion = Handover(cell, world, peg, kind=shape, ends=ends, judge=seated).plan(stage.planner)
        return CellEvent(
            motion=motion, judge=seated, target=peg.label, near=[peg.label, stand.label], far=labels(sockets)
        )

    return cell.twins(cell.cameras((-0.2, 0.1, 0.62, -42), (0.2, 0.08, 0.66, -44)), play)


@recipe(cases=4, foregrounds=("wooden_block",), media=TWO_VIEWS)
def row_sort(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows whether a block is the shortest or the tallest. View 2 shows which way the row of them rises."""
    rng, cell = stage.rng, RobotCell.of(stage, _LEDGE)
    count, round_, width = int(rng.integers(3, 5)), bool(rng.integers(2)), rng.uniform(0.036, 0.044)
    timber, colours = _TIMBERS[rng.integers(len(_TIMBERS))], materials.paints(rng, 2)
    heights = np.linspace(0.028, rng.uniform(0.15, 0.17), count + 2)
    x, ys = rng.uniform(0.2, 0.3), (np.arange(count + 2) - (count + 1) / 2) * (width + 0.028)
    ends = [(x, ys[0] - 0.01, 0.002), (x, ys[-1] + 0.01, 0.002)]
    mats = [
        cell.put(cell.room, parts.mat("mat", c, 0.08, 0.075), (*at[:2], 0)) for c, at in zip(colours, ends, strict=True)
    ]

    def play(world: World, pick: int, rising: int) -> CellEvent:
        row = [
            cell.put(world, parts.column("block", width, tall, round_, timber), (x, y, 0), part_of="row of blocks")
            for tall, y in zip(heights[1:-1][::rising], ys[1:-1], strict=True)
        ]
        block, stand = _on_stand(cell, world, parts.column("loose block", width, heights[::pick][0], round_, timber))

        def in_order(state: State) -> str | None:
            foot = state[block.name][:3, 3]
            line = sorted([*row, block], key=lambda each: cell.local(state.get(each.name, each.pose)[:3, 3])[1])
            steps = np.sign(np.diff([each.prop.size[2] for each in line]))
            under = [each.label for each in mats if np.linalg.norm(foot - each.pose[:3, 3]) < 0.02]
            return under[0] if under and len(set(steps)) == 1 and tilt(state, block) < 5 else None

        places = [Destination(at, size) for at, size in zip(ends, _SIZES[::rising], strict=True)]
        handover = Handover(cell, world, block, kind=_SIZES[::pick][0], ends=places, judge=in_order)
        motion = handover.plan(stage.planner)
        far = ["row of blocks", *labels(mats)]
        return CellEvent(motion=motion, judge=in_order, target=block.label, near=[block.label, stand.label], far=far)

    return cell.twins(cell.cameras((-0.2, 0.15, 0.72, -20), (x, 0.1, 0.72, -22)), play)


def _on_stand(cell: RobotCell, world: World, part: Prop) -> tuple[Body, Body]:
    """Place the part on a stand in the middle of the near side, and return both bodies."""
    stand = Prop("stand")
    stand.box((0.11, 0.11, 0.02), (0, 0, 0.01), materials.PLASTIC, solid=True)
    return cell.put(world, part, (-0.22, 0, 0.02), moves="free"), cell.put(world, stand, (-0.22, 0, 0))
