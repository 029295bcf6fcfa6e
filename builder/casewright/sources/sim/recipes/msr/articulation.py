"""Control and articulation: the near gripper works a button or a rod, and something moves on the far side."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from casewright.sources.sim.actions import Motor
from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Array, Vector, pose, tube
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.motion import OutcomeJudge, shifted, turned
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import cell_machines as machines
from casewright.sources.sim.props.cell_machines import PUSHED_AT, Mechanism
from casewright.sources.sim.recipe_media import TWO_VIEWS
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.msr.cell import FAR, NEAR, CellEvent, RobotCell, labels
from casewright.sources.sim.recipes.msr.overhead import FROM_BEHIND, framing, idle_robot, robot_behind, table_area
from casewright.sources.sim.recipes.msr.weave import Routing, Weave, WeaveSize
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, Joint, Prop, State, World

_CABLES = (Material((0.015, 0.015, 0.017), 0.4), Material((0.75, 0.75, 0.72), 0.4))
_CABLE = 0.0055  # its radius
_ROD_LAYER = 0.015  # the height between rods that cross


@recipe(
    levels=Ladder(
        easy=level(4, 1, lanes=2, near_crossings=0, far_crossings=1, row=0.16, spacing=0.18),
        medium=level(4, 2, lanes=2, near_crossings=2, far_crossings=3, row=0.1, spacing=0.12),
        hard=level(9, 3, lanes=3, near_crossings=5, far_crossings=5, row=0.07, spacing=0.09),
    ),
    foregrounds=("push_button",),
    media=TWO_VIEWS,
)
def button_press(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows which button is about to be pressed, and where its cable goes. View 2 shows how the cables go on."""
    rng, routing, spacing = stage.rng, Routing.of(stage), stage.level["spacing"]
    cell, sheath = RobotCell.of(stage, lanes=len(routing.far), spacing=spacing), _CABLES[rng.integers(2)]
    size = WeaveSize(lead=0.04, row=stage.level["row"], fan=0.06, tail=0.08, inner=spacing, woven=spacing, outer=0.18)
    starts, ends = _ends(routing.near, NEAR, size), _ends(routing.far[0], FAR, size)
    colours = materials.paints(rng, len(cell.lanes))
    kinds = [machines.DEVICES[pick](colour) for pick, colour in zip(rng.permutation(3), colours, strict=False)]
    buttons = [_mounted(cell, cell.room, machines.push_button(), at, "buttons") for at in starts]
    devices = [_mounted(cell, cell.room, kind, at) for kind, at in zip(kinds, ends, strict=True)]
    cell.put(cell.room, _cables("leads", routing.near.draped(NEAR, size, _CABLE), sheath))
    cables = [_cables("cables", weave.draped(FAR, size, _CABLE), sheath) for weave in routing.far]
    _add_bushes(cell, [0.012] * len(cell.lanes))
    idle_robot(cell)

    def play(world: World, lane: int, state: int) -> CellEvent:
        cell.put(world, cables[cell.index(state)])
        grip = cell.pose(starts[cell.index(lane)] + (-0.008, 0, 0.105), FROM_BEHIND)
        robot = robot_behind(cell, world, grip, width=0.001, pushes=True)
        robot = robot.shift((0, 0, -0.032), 0.5).wait(0.2).shift((0, 0, 0.032), 0.4)
        motors = [
            Motor(devices[end], kinds[end].travel, kinds[end].travel, switch=buttons[start])
            for start, end in zip(routing.near.exits, routing.far[cell.index(state)].exits, strict=True)
        ]
        return CellEvent(
            motion=simulate(world, 1.8, [*robot.actions, *motors], coarse=True),
            judge=_only_mover(devices),
            target="buttons",
            near=["buttons", "leads"],
            far=["cables", *labels(devices)],
            candidates=devices,
            mover=buttons[cell.index(lane)],
        )

    near, far = table_area(starts[0, 0] - 0.07), np.vstack([table_area(ends[0, 0] + 0.06, 0.33), ends + (0, 0, 0.23)])
    return cell.twins(framing(cell, near, far), play, routing.layout)


@recipe(
    levels=Ladder(
        easy=level(4, 1, lanes=2, near_crossings=0, far_crossings=0, spacing=0.18),
        medium=level(4, 2, lanes=2, near_crossings=2, far_crossings=2, spacing=0.11),
        hard=level(9, 3, lanes=3, near_crossings=4, far_crossings=4, spacing=0.1),
    ),
    foregrounds=("push_rod",),
    media=TWO_VIEWS,
)
def rod_push(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows which rod is gripped, and how it bends. View 2 shows the door, flap or drawer that each reaches."""
    rng, routing, spacing = stage.rng, Routing.of(stage), stage.level["spacing"]
    cell = RobotCell.of(stage, lanes=len(routing.far), spacing=spacing)
    near_size = WeaveSize(lead=0.1, row=0.085, fan=0.02, tail=0.03, inner=spacing, woven=spacing, outer=spacing)
    far_size = replace(near_size, lead=0.05, row=0.1, fan=0.05, tail=0.12, outer=0.18)
    inlets, ends = routing.near.corners(NEAR, near_size)[:, ::-1], _ends(routing.far[0], FAR, far_size)
    heights = PUSHED_AT + _ROD_LAYER * (np.array(routing.near.layers) - 1)
    wood = (materials.WALNUT, materials.PINE, materials.WHITE)[rng.integers(3)]
    colours, slide = materials.paints(rng, len(cell.lanes)), Joint("slide", (1, 0, 0), damping=1)
    kinds = [machines.OPENINGS[pick](colour, wood) for pick, colour in zip(rng.permutation(3), colours, strict=False)]
    _add_bushes(cell, heights.tolist())
    idle_robot(cell)

    def play(world: World, lane: int, state: int) -> CellEvent:
        weave, rods = routing.far[cell.index(state)], []
        order = kinds if weave.swaps else cell.rotated(kinds, state)
        fronts = [_mounted(cell, world, kind, at) for kind, at in zip(order, ends, strict=True)]
        for inlet, outlet, height in zip(inlets, weave.corners(FAR, far_size), heights, strict=True):
            knob = inlet[0]
            bent = machines.push_rod(ends[0, 0] + 0.045 - knob[0], np.vstack([inlet[1:], outlet[1:]]) - knob)
            rods.append(cell.put(world, bent, (*knob, height), moves=slide, part_of="push rods"))
        rod = rods[routing.near.exits.index(cell.index(lane))]
        robot = robot_behind(cell, world, rod.pose @ pose(turn=FROM_BEHIND), width=0.034).holding(rod)
        return CellEvent(
            motion=simulate(world, 1.4, robot.shift(cell.pose()[:3, 0] * 0.08, 1).actions, coarse=True),
            judge=_only_mover(fronts),
            target=rod.label,
            near=[rod.label],
            far=[rod.label, *labels(fronts)],
            candidates=fronts,
            mover=robot.hand,  # a bent rod has no one place, and this is where it is pushed
        )

    near, far = table_area(inlets[0, 0, 0] - 0.08, above=0.14), table_area(ends[0, 0] + 0.13, 0.33, above=0.14)
    return cell.twins(framing(cell, near, far, (-68, -66)), play, routing.layout)


def _ends(weave: Weave, half: int, size: WeaveSize) -> Array:
    """Return the point on the table at which each lane of a weave ends."""
    return np.asarray(np.insert(weave.corners(half, size)[np.argsort(weave.exits), -1], 2, 0, axis=1))


def _cables(name: str, lines: Array, sheath: Material) -> Prop:
    """Return cables on a mat whose shade is the opposite of theirs."""
    p, end = Prop(name, passable=True), lines[0, -1, 0]
    for line in lines:
        p.add(tube(line, _CABLE), sheath)
    shade = 0.05 if sheath.colour[0] > 0.5 else 0.45
    p.box((abs(end) + 0.05, 0.5, 0.001), ((end + np.sign(end) * 0.05) / 2, 0, 0), Material((shade,) * 3), bevel=0.0002)
    return p


def _add_bushes(cell: RobotCell, heights: Sequence[float]) -> None:
    """Add a brass bush through the partition in each lane."""
    bushes = Prop("bushes", passable=True)
    for lane, z in zip(cell.lanes, heights, strict=True):
        bushes.rod((-0.02, lane * cell.apart, z), (0.02, lane * cell.apart, z), 0.016, materials.BRASS)
    cell.put(cell.room, bushes)


def _mounted(cell: RobotCell, world: World, mechanism: Mechanism, at: Vector, label: str | None = None) -> Body:
    label = label or mechanism.part.name
    cell.put(world, replace(mechanism.frame, name=f"{label} frame"), at, part_of=label)
    return cell.put(world, mechanism.part, np.add(at, mechanism.at), moves=mechanism.joint, part_of=label)


def _only_mover(parts: Sequence[Body]) -> OutcomeJudge:
    def judge(state: State) -> str | None:
        movers = [part for part in parts if np.linalg.norm(shifted(state, part)) > 0.04 or turned(state, part) > 30]
        return movers[0].label if len(movers) == 1 else None

    return judge
