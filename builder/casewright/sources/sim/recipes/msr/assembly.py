"""Assembly and arrangement: a part is passed over the partition, and the far gripper puts it where it belongs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from casewright.sources.sim.assets import materials
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.motion import OutcomeJudge, tilt
from casewright.sources.sim.props import cell_parts as parts
from casewright.sources.sim.props import cell_shapes as polyominoes
from casewright.sources.sim.props.cell_parts import SHAPES, SOCKET_FLOOR, SOCKET_TOP
from casewright.sources.sim.recipe_media import TWO_VIEWS
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.msr.cell import CellEvent, RobotCell, labels
from casewright.sources.sim.recipes.msr.handover import Destination, Handover
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, Prop, State, World

_LEDGE = 0.36
_TIMBERS = (materials.PINE, materials.WHITE, materials.satin((0.75, 0.3, 0.03)))


@dataclass(frozen=True)
class _Fit:
    """A peg of one `kind`, its socket in each lane's colour, and the degrees by which that socket is turned."""

    kind: str
    peg: Prop
    sockets: Sequence[Prop]
    turn: float = 0


@recipe(
    levels=Ladder(
        easy=level(4, 1, lanes=2, squares=0),
        medium=level(4, 2, lanes=2, squares=5),
        hard=level(9, 3, lanes=3, squares=7),
    ),
    foregrounds=("peg",),
    media=TWO_VIEWS,
)
def peg_fit(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows the shape of a peg. View 2 shows which socket has that shape, once the peg is turned."""
    rng, squares = stage.rng, stage.level["squares"]
    cell = RobotCell.of(stage, _LEDGE, lanes=stage.level["lanes"], spacing=0.15)
    colours = materials.paints(rng, len(cell.lanes))
    fits, layout = _polyomino_fits(stage, colours) if squares else _plain_fits(stage, colours)
    spots = [(rng.uniform(0.19, 0.25), lane * cell.apart) for lane in cell.lanes]

    def play(world: World, pick: int, order: int) -> CellEvent:
        placed, chosen = list(zip(cell.rotated(fits, order), spots, strict=True)), fits[cell.index(pick)]
        sockets = [
            cell.put(world, fit.sockets[lane], (*at, 0), (0, 0, fit.turn)) for lane, (fit, at) in enumerate(placed)
        ]
        peg, stand = _on_stand(cell, world, chosen.peg)

        def seated(state: State) -> str | None:
            foot = state[peg.name][:3, 3]
            gaps = {np.linalg.norm(foot - each.pose[:3, 3] - (0, 0, SOCKET_FLOOR)): each.label for each in sockets}
            return gaps[min(gaps)] if min(gaps) < 0.005 else None

        ends = [Destination((*at, SOCKET_TOP + 0.003), fit.kind, fit.turn) for fit, at in placed]
        return CellEvent(
            motion=Handover(cell, world, peg, kind=chosen.kind, ends=ends, judge=seated).plan(stage.planner),
            judge=seated,
            target=peg.label,
            near=[peg.label, stand.label],
            far=labels(sockets),
            setup={"turned": bool(squares)},
            candidates=sockets,
            mover=peg,
        )

    pitch = -62 if squares else -44
    return cell.twins(cell.cameras((-0.18, 0.08, 0.66, pitch), (0.18, 0.07, 0.74, pitch)), play, layout)


def _plain_fits(stage: Stage, colours: Sequence[str]) -> tuple[list[_Fit], str]:
    """Return pegs of plainly different shapes, and their layout."""
    shapes = [str(name) for name in stage.rng.permutation(list(SHAPES))[: len(colours)]]
    timber, tall = _TIMBERS[stage.rng.integers(len(_TIMBERS))], stage.rng.uniform(0.06, 0.075)
    fits = [_Fit(each, parts.peg(each, tall, timber), [parts.socket(each, c) for c in colours]) for each in shapes]
    return fits, " or ".join(sorted(shapes))


def _polyomino_fits(stage: Stage, colours: Sequence[str]) -> tuple[list[_Fit], str]:
    """Return pegs that differ by one square or, if there are three, also as mirror images, and their layout."""
    shapes = polyominoes.similar_shapes(stage.rng, stage.level["squares"])[: len(colours)]
    fits = [
        _Fit(
            kind=f"shape {number}",
            peg=polyominoes.peg(shape),
            sockets=[polyominoes.socket(shape, colour) for colour in colours],
            turn=90 * int(stage.rng.integers(-1, 3)),
        )
        for number, shape in enumerate(shapes, start=1)
    ]
    outline = min(map(polyominoes.canonical, (shapes[0], polyominoes.mirrored(shapes[0]))))
    return fits, f"{len(fits)} pegs like the squares " + " ".join(f"{x}{y}" for x, y in outline)


@recipe(
    levels=Ladder(
        easy=level(4, 1, gaps=2, fewest_layers=0),
        medium=level(4, 2, gaps=2, fewest_layers=4, places=5),
        hard=level(9, 3, gaps=3, fewest_layers=8, places=7),
    ),
    foregrounds=("wooden_block",),
    media=TWO_VIEWS,
)
def row_sort(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows how tall a block is. View 2 shows a row of blocks in order of height, with mats in its gaps."""
    cell, layered = RobotCell.of(stage, _LEDGE, lanes=stage.level["gaps"]), bool(stage.level["fewest_layers"])
    blocks, gaps = _layered_row(stage) if layered else _plain_row(stage)
    x, ys = stage.rng.uniform(0.2, 0.3), (np.arange(len(blocks)) - (len(blocks) - 1) / 2) * 0.068 * stage.side()
    colours = materials.paints(stage.rng, len(gaps))

    def play(world: World, pick: int, order: int) -> CellEvent:
        row = [
            cell.put(world, block, (x, y, 0), part_of="row of blocks")
            for place, (block, y) in enumerate(zip(blocks, ys, strict=True))
            if place not in gaps
        ]
        mats = [
            cell.put(world, parts.mat("mat", colour, 0.09, 0.06), (x, ys[gap], 0))
            for colour, gap in zip(cell.rotated(colours, order), gaps, strict=True)
        ]
        missing = gaps[cell.index(pick)]
        block, stand = _on_stand(cell, world, replace(blocks[missing], name="loose block"))
        judge, ends = (
            _in_order(cell, row, block, mats),
            [Destination((x, ys[gap], 0.002), f"size {gap}") for gap in gaps],
        )
        return CellEvent(
            motion=Handover(cell, world, block, kind=f"size {missing}", ends=ends, judge=judge).plan(stage.planner),
            judge=judge,
            target=block.label,
            near=[block.label, stand.label],
            far=["row of blocks", *labels(mats)],
            setup={"layered": layered},
            candidates=mats,
            mover=block,
        )

    layout = f"a row of {len(blocks)} with gaps at {gaps}"
    return cell.twins(cell.cameras((-0.2, 0.13, 0.72, -20), (x, 0.1, 0.74, -22)), play, layout)


def _plain_row(stage: Stage) -> tuple[list[Prop], list[int]]:
    """Return blocks from short to tall, and the places of the missing ones: the shortest and the tallest."""
    rng = stage.rng
    count, round_, width = int(rng.integers(5, 7)), bool(rng.integers(2)), rng.uniform(0.036, 0.044)
    timber, heights = _TIMBERS[rng.integers(len(_TIMBERS))], np.linspace(0.028, rng.uniform(0.15, 0.17), count)
    return [parts.column("block", width, tall, round_, timber) for tall in heights], [0, count - 1]


def _layered_row(stage: Stage) -> tuple[list[Prop], list[int]]:
    """Return blocks that each have one more layer than the last, and the places of some that are close in height."""
    rng, places, count = stage.rng, stage.level["places"], stage.level["gaps"]
    fewest, round_ = stage.level["fewest_layers"] + int(rng.integers(2)), bool(rng.integers(2))
    gaps = rng.integers(places - count) + np.sort(rng.permutation(count + 1)[:count])
    return [parts.layered_block("block", 0.042, fewest + place, round_) for place in range(places)], gaps.tolist()


def _in_order(cell: RobotCell, row: Sequence[Body], block: Body, mats: Sequence[Body]) -> OutcomeJudge:
    """Return a judge function whose outcome is the mat on which the block stands, if the row then rises evenly."""
    slope, middle = np.polyfit([cell.local(each.centre)[1] for each in row], [each.prop.size[2] for each in row], 1)

    def judge(state: State) -> str | None:
        foot = state[block.name][:3, 3]
        under = [each.label for each in mats if np.linalg.norm(foot - each.pose[:3, 3]) < 0.02]
        if not under or tilt(state, block) >= 5:
            return None
        return under[0] if abs((block.prop.size[2] - middle) / slope - cell.local(foot)[1]) < 0.02 else None

    return judge


def _on_stand(cell: RobotCell, world: World, part: Prop) -> tuple[Body, Body]:
    """Place the part on a stand in the middle of the near side, and return both bodies."""
    stand = Prop("stand")
    stand.box((0.11, 0.11, 0.02), (0, 0, 0.01), materials.PLASTIC, solid=True)
    return cell.put(world, part, (-0.22, 0, 0.02), moves="free"), cell.put(world, stand, (-0.22, 0, 0))
