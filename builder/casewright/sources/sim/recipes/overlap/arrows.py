"""Navigation from three views: each camera sees arrows that the others cannot, and all must be added on one board."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import pose
from casewright.sources.sim.camera import heading
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.proofs.visibility import EveryViewNeeded, Overlap
from casewright.sources.sim.props import Rng, matching, signs
from casewright.sources.sim.recipe_media import THREE_VIEWS
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.overlap.rig import (
    THREE_YAWS,
    Rig,
    attach,
    cylinder_points,
    hexagon_sites,
    ring_of,
    site_position,
)
from casewright.sources.sim.recipes.overlap.twins import (
    OverlapEvent,
    Problem,
    perform,
    reach_down,
    rise,
    three_way_outcome,
)
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Prop, State, World

Site = tuple[int, int]
Arrows = NDArray[np.int64]  # a direction from 0 to 5, by view, by that view's choice and by bay
_STEPS = np.array([(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)])  # toward 0, 60, ... 300 degrees
_BOARD_RADIUS, _BOARD = 0.165, 0.008  # to the middle of the outermost spaces, and its thickness
_BOOTH, _BAY, _WALL = 0.27, 0.086, 0.095  # a booth's distance from the middle, and a bay's width and height
_BOOTHS = (m.PINE, m.WHITE, m.Material((0.12, 0.125, 0.135)))
_CLUES = [f"arrows in view {number}" for number in (1, 2, 3)]
_CHOICES = list(product((0, 1), repeat=3))


@recipe(
    levels=Ladder(
        easy=level(8, 3, rings=3, straight=True, arrows=1, colours=2),
        medium=level(8, 3, rings=2, straight=False, arrows=1, colours=2),
        hard=level(8, 6, rings=3, straight=False, arrows=2, colours=4),
    ),
    claims=(Overlap, EveryViewNeeded),
    foregrounds=("peg",),
    media=THREE_VIEWS,
)
def arrow_steps(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Each view shows the arrows in the booth across from it. A pawn takes one step for each arrow."""
    rng, rig, colours = stage.rng, Rig.for_three(stage), m.paints(stage.rng, stage.level["colours"])
    rings, bays, yaws = stage.level["rings"], stage.level["arrows"], [int(yaw) for yaw in rng.permutation(THREE_YAWS)]
    directions = [0, 3] if stage.level["straight"] else [*range(6)]
    sites = [site for site in hexagon_sites(rings) if site[1] == 0 or not stage.level["straight"]]
    arrows, ends = _sample_arrows(rng, directions, bays, sites, len(colours))
    painted = dict(zip(sites, rng.permutation(np.arange(len(sites)) % len(colours)), strict=True)) | ends
    spacing = _BOARD_RADIUS / rings
    board = rig.put(_board(sites, spacing))
    spaces = {}
    for index, colour in enumerate(colours):
        spots = [site_position(site, spacing)[:2] for site in sites if painted[site] == index]
        prop = signs.dots(f"{colour} space", spots, 0.4 * spacing, m.Material(m.PAINTS[colour]))
        spaces[prop.name] = attach(rig.room, prop, board, pose((0, 0, _BOARD), (-90, 0, 0)))
    booths = [
        rig.put(matching.booth(bays, _BAY, _WALL, _BOOTHS[look]), _BOOTH * heading(yaw), yaw - 90)
        for yaw, look in zip(yaws, rng.permutation(3), strict=True)
    ]
    pawn = rig.room.place(matching.pawn(), rig.pose((0, 0, _BOARD)), moves="driven")
    robot, arrow, grip = rig.robot(width=0.04), signs.arrow(0.068), pawn.pose[:3, 3] + (0, 0, 0.045)

    def play(world: World, *choices: int) -> OverlapEvent:
        shown = arrows[range(3), choices]
        for (view, bay), direction in np.ndenumerate(shown):
            at = booths[view].pose @ pose((_BAY * (bay - (bays - 1) / 2), 0, 0.0045))
            world.place(arrow, pose(at[:3, 3], (-90, 0, 60 * int(direction) - 90)), part_of=_CLUES[view])
        moves = reach_down(robot, grip).grasp(pawn, 0.024).shift((0, 0, 0.012), 0.15)
        for direction in shown.ravel():
            moves = moves.shift(spacing * heading(60 * int(direction)), 0.35)
        moves = rise(moves.shift((0, 0, -0.012), 0.15).release())

        def landed(state: State) -> str | None:
            foot = state[pawn.name][:3, 3] - pawn.pose[:3, 3]
            site = min(sites, key=lambda each: np.linalg.norm(site_position(each, spacing) - foot))
            return f"{colours[painted[site]]} space" if foot[2] < 0.001 and any(site) else None

        return OverlapEvent(perform(world, moves), landed, pawn, spaces)

    framed = np.concatenate([cylinder_points(_BOARD_RADIUS + 0.05, 0), [(_BOOTH + 0.05) * heading(y, 9) for y in yaws]])
    return Problem(
        room=rig.room,
        views=rig.fixed_views(framed, yaws, -42),
        clues=[[label] for label in _CLUES],
        anchors=[*spaces, *(each.label for each in booths)],
        layout=f"{3 * bays} arrows on {len(sites)} spaces, ending {sorted(map(ring_of, ends))} steps from the start",
    ).twins(2, play)


def _sample_arrows(
    rng: Rng, directions: Sequence[int], bays: int, sites: Sequence[Site], outcomes: int
) -> tuple[Arrows, dict[Site, int]]:
    """Return arrows that keep the pawn on the board, and the outcome that each space where it can end must have.

    The pawn stays on the board if the views are taken in order, whichever of a booth's arrows comes first.
    """
    while True:
        arrows, ends = rng.choice(directions, (3, 2, bays)), dict[Site, int]()
        for choices in _CHOICES:
            steps, outcome = _STEPS[arrows[range(3), choices]], three_way_outcome(choices, outcomes)
            visited = [(q, r) for way in (steps, steps[:, ::-1]) for q, r in way.reshape(-1, 2).cumsum(0).tolist()]
            if not {*visited} <= {*sites} or visited[-1] == (0, 0) or ends.setdefault(visited[-1], outcome) != outcome:
                break
        else:
            return arrows, ends


def _board(sites: Sequence[Site], spacing: float) -> Prop:
    """A dark board, with a line between each two neighbouring spaces."""
    p = Prop("board", passable=True)
    for site in sites:
        at = site_position(site, spacing)
        p.rod(at, at + (0, 0, _BOARD - 0.001), 0.62 * spacing, m.PLASTIC)
        for direction, step in enumerate(_STEPS[:3].tolist()):
            if (site[0] + step[0], site[1] + step[1]) in sites:
                middle = at + spacing / 2 * heading(60 * direction) + (0, 0, _BOARD - 0.001)
                p.box((spacing, 0.005, 0.001), middle, signs.CARD, (0, 0, 60 * direction), 0.0002)
    return p
