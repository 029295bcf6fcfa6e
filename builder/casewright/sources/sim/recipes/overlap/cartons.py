"""Transport: look-alike cartons must be matched between two oblique views by their arrangement."""

from itertools import combinations

import numpy as np
from scipy.spatial import ConvexHull

from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Array, pose
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.proofs.visibility import Overlap
from casewright.sources.sim.props import Rng, signs
from casewright.sources.sim.props.cell_parts import mat
from casewright.sources.sim.recipe_media import TWO_VIEWS
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.overlap.rig import Rig, attach, box_corners
from casewright.sources.sim.recipes.overlap.twins import (
    OverlapEvent,
    Problem,
    grasp_all,
    perform,
    reach_down,
    rise,
    square_size,
)
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Prop, State, World

_SIDE, _LABEL = 0.066, 0.052
_APART = 0.145  # between cartons' middles, so that none hides another's label
_MATS = 0.3  # from the middle of the rig


@recipe(
    levels=Ladder(
        easy=level(4, 2, cartons=[2, 3], turn=110, area=[0.1, 0.14]),
        medium=level(4, 2, cartons=[4, 5], turn=135, area=[0.17, 0.17]),
        hard=level(9, 3, cartons=[12, 13, 14], turn=150, area=[0.2, 0.27]),
    ),
    claims=(Overlap,),
    foregrounds=("parcel",),
    media=TWO_VIEWS,
)
def carton_match(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows which carton has a cross. View 2 shows the coloured label on the back of each."""
    rng, rig, size = stage.rng, Rig.for_two(stage), square_size(stage)
    count = int(rng.choice(stage.level["cartons"]))
    colours, spots, yaws = (
        materials.paints(rng, size),
        _scatter(rng, count, stage.level["area"]),
        rng.uniform(-8, 8, count),
    )
    mats = [
        rig.put(mat("mat", colour, 0.1, 0.1), (rig.front * _MATS, 0.13 * (place - (size - 1) / 2), 0))
        for colour, place in zip(colours, rng.permutation(size), strict=True)
    ]
    labels = [f"label {number}" for number in range(1, count + 1)]
    carton, robot = _carton(), rig.robot(0.1, width=0.085)

    def play(world: World, crossed: int, shift: int) -> OverlapEvent:
        for index, (spot, yaw) in enumerate(zip(spots, yaws, strict=True)):
            body = world.place(carton, rig.pose((*spot, 0)), yaw, moves="driven" if index == crossed else None)
            colour = colours[(index + shift) % size]
            back = pose((0, _SIDE / 2, _SIDE / 2), (0, 0, 180))
            label = attach(world, signs.colour_card(colour, _LABEL, _LABEL), body, back, labels[index])
            if index == crossed:
                cross = attach(world, signs.cross_card(_LABEL, _LABEL), body, pose((0, -_SIDE / 2, _SIDE / 2)))
                load, goal = (body, label, cross), mats[colours.index(colour)]
        grip = np.array([0, 0, _SIDE - 0.015])
        moves = reach_down(robot, load[0].pose[:3, 3] + grip, load[0].back)
        moves = reach_down(rise(grasp_all(moves, load, _SIDE)), goal.pose[:3, 3] + grip + (0, 0, 0.002))

        def delivered(state: State) -> str | None:
            foot = state[load[0].name][:3, 3]
            return next((each.label for each in mats if np.linalg.norm(foot - each.pose[:3, 3]) < 0.01), None)

        motion = perform(world, rise(moves.release()))
        return OverlapEvent(motion, delivered, load[0], {each.label: each for each in mats})

    framed = [box_corners((x - 0.05, y - 0.05, 0), (x + 0.05, y + 0.05, _SIDE)) for x, y in spots]
    framed += [box_corners((rig.front * 0.25, -0.065 * size, 0), (rig.front * 0.35, 0.065 * size, 0))]
    inside = count - len(ConvexHull(spots).vertices) if count > 3 else 0
    return Problem(
        room=rig.room,
        views=rig.fixed_views(np.concatenate([*framed, rig.back_points]), rig.two_yaws(stage.level["turn"]), -37),
        clues=(["cross"], labels),
        anchors=[*rig.landmarks, *(each.label for each in mats)],
        layout=f"{count} cartons, {inside} of them surrounded",
    ).twins(size, play)


def _scatter(rng: Rng, count: int, area: list[float]) -> Array:
    """Return well separated points in random order, within these half-widths of the middle."""
    spots = rng.uniform(-1, 1, (count, 2)) * area
    while close := [(i, j) for i, j in combinations(range(count), 2) if np.hypot(*spots[i] - spots[j]) < _APART]:
        for one, other in close:
            push = 0.15 * (spots[one] - spots[other]) + rng.normal(0, 0.004, 2)
            spots[one], spots[other] = spots[one] + push, spots[other] - push
        spots = spots.clip(np.negative(area), area)
    return spots


def _carton() -> Prop:
    p = Prop("carton", passable=True)
    p.box((_SIDE,) * 3, (0, 0, _SIDE / 2), Material((0.45, 0.28, 0.13)), bevel=0.002)
    p.box((_SIDE + 0.0006, 0.016, 0.024), (0, 0, _SIDE - 0.0117), materials.satin((0.62, 0.48, 0.26)), bevel=0.002)
    return p
