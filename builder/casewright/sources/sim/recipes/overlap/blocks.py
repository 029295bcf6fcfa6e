"""Selection from three views: each camera sees one side of every three-sided block, and one block has three crosses."""

from itertools import product

from casewright.sources.sim.assets.materials import paints
from casewright.sources.sim.assets.meshes import pose
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.motion import shifted
from casewright.sources.sim.proofs.visibility import EveryViewNeeded, Overlap
from casewright.sources.sim.props import matching, signs
from casewright.sources.sim.props.matching import POST_HEIGHT, POST_INRADIUS, POST_SIDE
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
    grasp_all,
    perform,
    reach_down,
    rise,
    three_way_outcome,
)
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import State, World

_SPACING = 0.125
_CLUES = [f"crosses in view {number}" for number in (1, 2, 3)]


@recipe(
    levels=Ladder(
        easy=level(8, 3, colours=2, decoys=0, toppers=True),
        medium=level(8, 3, colours=2, decoys=0, toppers=False),
        hard=level(8, 4, colours=4, decoys=7, toppers=False),
    ),
    claims=(Overlap, EveryViewNeeded),
    foregrounds=("wooden_block",),
    media=THREE_VIEWS,
)
def three_crosses(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Each view shows which blocks have a cross on the side toward it. The robot lifts the block that has three."""
    rng, rig, colours = stage.rng, Rig.for_three(stage), paints(stage.rng, stage.level["colours"])
    yaws = [int(yaw) for yaw in rng.permutation(THREE_YAWS)]
    # A block's code has, for each view, the choice under which it shows a cross there. Under -1 it never does.
    codes = [*product((0, 1), repeat=3)]
    tops = [three_way_outcome(code, len(colours)) for code in codes]
    toppers = [tops[:index].count(top) if stage.level["toppers"] else None for index, top in enumerate(tops)]
    for decoy in range(stage.level["decoys"]):
        codes.append(tuple(-1 if view == decoy % 3 else int(rng.integers(2)) for view in range(3)))
        tops.append(decoy % len(colours))
        toppers.append(None)
    props = [matching.three_sided_block(colours[top], topper) for top, topper in zip(tops, toppers, strict=True)]
    sites = rng.permutation(hexagon_sites(2))[: len(codes)].tolist()
    spots = [site_position(site, _SPACING) + (*rng.uniform(-0.008, 0.008, 2), 0) for site in sites]
    sides = [pose(turn=(0, 0, yaw - 90)) @ pose((0, -POST_INRADIUS, POST_HEIGHT / 2)) for yaw in yaws]
    cross, robot = signs.cross_card(POST_SIDE - 0.016, POST_HEIGHT - 0.004), rig.robot()

    def play(world: World, *choices: int) -> OverlapEvent:
        blocks = []
        for code, prop, spot in zip(codes, props, spots, strict=True):
            block = world.place(prop, rig.pose(spot), moves="driven" if code == choices else None, part_of=prop.name)
            marked = [view for view in range(3) if code[view] == choices[view]]
            crosses = [attach(world, cross, block, sides[view], _CLUES[view]) for view in marked]
            blocks.append(block)
            if len(crosses) == 3:
                load = [block, *crosses]
        moves = reach_down(robot, load[0].pose[:3, 3] + (0, 0, POST_HEIGHT - 0.015), 90)
        moves = rise(grasp_all(moves, load, 0.06))

        def lifted(state: State) -> str | None:
            return load[0].label if shifted(state, load[0])[2] > 0.1 else None

        return OverlapEvent(perform(world, moves), lifted, robot.hand, {each.label: each for each in reversed(blocks)})

    rings = [sum(ring_of(site) == ring for site in sites) for ring in range(3)]
    return Problem(
        room=rig.room,
        views=rig.fixed_views(cylinder_points(2 * _SPACING + 0.04, 0.07), yaws, -38),
        clues=[[label] for label in _CLUES],
        anchors=[f"{colour} block" for colour in colours],
        layout=f"{len(codes)} blocks, {rings} in the rings from the middle outward",
        ending=rig.fixed_views(cylinder_points(2 * _SPACING + 0.04, 0.24), [90], -27)[0].camera,
    ).twins(2, play)
