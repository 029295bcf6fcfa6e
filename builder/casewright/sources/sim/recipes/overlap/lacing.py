"""Threading: a cord is followed through a board by matching its eyelets, back and forth between two wrist cameras."""

from itertools import product

import numpy as np

from casewright.sources.sim.actions import Drive, glide
from casewright.sources.sim.assets.materials import paints
from casewright.sources.sim.assets.meshes import Array, Vector
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.motion import shifted
from casewright.sources.sim.proofs.visibility import Overlap
from casewright.sources.sim.props import matching
from casewright.sources.sim.props.matching import BOARD_THICK, CORD
from casewright.sources.sim.recipe_media import TWO_VIEWS
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.overlap.lacing_patterns import Hole, crossings, sample_lacing
from casewright.sources.sim.recipes.overlap.rig import Rig, box_corners
from casewright.sources.sim.recipes.overlap.twins import OverlapEvent, Problem, perform, square_size, wrist_robot
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, State, World

_PITCH, _MARGIN = 0.056, 0.026  # between eyelets, and round them
_WEIGHT, _PULL = 0.04, 0.045  # a weight's height, and how far it is lifted
_LOWEST = _WEIGHT + 2 * _PULL  # the height of the bottom row
_FACE = -BOARD_THICK / 2 - CORD  # the y of the cords on the front
_PIECES, _PULL_SECONDS = 3, 0.9


@recipe(
    levels=Ladder(
        easy=level(4, 2, grid=[3, 2], stitches=1, turn=135),
        medium=level(4, 3, grid=[5, 3], stitches=3, turn=140),
        hard=level(9, 5, grid=[8, 4], stitches=7, turn=145),
    ),
    claims=(Overlap,),
    foregrounds=("rope",),
    media=TWO_VIEWS,
)
def lace_pull(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows which cord has a ring, and the stitches on a board's front. View 2 shows those on its back."""
    rng, rig, size, grid = stage.rng, Rig.for_two(stage), square_size(stage), stage.level["grid"]
    lacing = sample_lacing(rng, grid, size, stage.level["stitches"])

    def spot(hole: Hole) -> Array:
        return np.array([_PITCH * (hole[0] - (grid[0] - 1) / 2), _LOWEST + _PITCH * hole[1]])

    board = rig.put(matching.lacing_board(np.array([*map(spot, product(range(grid[0]), range(grid[1])))]), _MARGIN))
    front = [(spot(one), spot(other)) for one, other in lacing.front()]
    rig.put(matching.cords("front cords", [*front, *((spot(end), spot(end) - (0, _PULL)) for end in lacing.ends)], -1))
    weights = [
        rig.room.place(matching.weight(colour, _WEIGHT, _PULL), rig.pose((spot(end)[0], _FACE, 0)), moves="driven")
        for colour, end in zip(paints(rng, size), lacing.ends, strict=True)
    ]
    half, top = _PITCH * grid[0] / 2 + 0.02, _LOWEST + _PITCH * (grid[1] - 1) + _MARGIN + 0.01
    framed = box_corners((-half, -0.03, -0.02), (half, 0.03, top))
    views = rig.wrist_views(framed, rig.two_yaws(stage.level["turn"]), -28, 0.86)
    pull = -_PULL * rig.pose()[:3, 1]

    def play(world: World, ringed: int, shift: int) -> OverlapEvent:
        back = [(spot(one), spot(other)) for one, other in lacing.back(shift)]
        world.place(matching.cords("back cords", back, 1), rig.pose())
        starts = [np.insert(spot(cord[0]), 1, _FACE - 0.001) for cord in lacing.cords]
        ring = world.place(matching.pull_ring(), rig.pose(at := starts.pop(ringed)), moves="driven")
        for start in starts:
            world.place(matching.knot(), rig.pose(start))
        piece = matching.cord_piece(_PULL / _PIECES + 0.002)
        slack = [world.place(piece, rig.pose(at), moves="driven", part_of=ring.label) for _ in range(_PIECES)]
        grip = ring.pose[:3, 3] + 0.15 * pull
        moves = wrist_robot(views[0]).move(grip + 2 * pull, 1).move(grip, 0.5).grasp(ring, 0.04)
        slides = [(each, pull * (index + 1) / _PIECES) for index, each in enumerate(slack)]
        slides.append((weights[(ringed + shift) % size], np.array([0, 0, _PULL])))
        motion = perform(world, moves.shift(pull, _PULL_SECONDS), [_slide(*each, moves.time) for each in slides])

        def lifted(state: State) -> str | None:
            return next((each.label for each in weights if shifted(state, each)[2] > 0.9 * _PULL), None)

        return OverlapEvent(motion, lifted, ring, {each.label: each for each in weights})

    crossed = max(len([*crossings(lacing.front()), *crossings(lacing.back(shift))]) for shift in range(size))
    return Problem(
        room=rig.room,
        views=views,
        clues=(["ring"], ["back cords"]),
        anchors=[board.label, *(each.label for each in weights)],
        layout=f"{size * stage.level['stitches']} stitches in {size} cords, with up to {crossed} crossings",
        ending=rig.fixed_views(framed * (1.2, 5, 1), [90 + 48 * rig.front], -18)[0].camera,
    ).twins(size, play)


def _slide(body: Body, offset: Vector, start: float) -> Drive:
    """Move a body by an offset, in step with the hand that pulls the ring."""
    here = body.pose[:3, 3]
    return Drive(body, glide(body.pose, [(start, here), (start + _PULL_SECONDS, here + offset)]))
