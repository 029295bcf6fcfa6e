"""Deformation: one of several slack ropes is pulled straight."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from casewright.sources.sim import rope
from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.motion import OutcomeJudge
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import cell_parts as parts
from casewright.sources.sim.recipe_media import TWO_VIEWS
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.msr.cell import FAR, LANES, NEAR, CellEvent, RobotCell, labels
from casewright.sources.sim.recipes.msr.overhead import FROM_BEHIND, framing, idle_robot, robot_behind, table_area
from casewright.sources.sim.recipes.msr.weave import Routing, WeaveSize
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, Prop, State, World

_STRAIGHT = 0.97  # of a rope's length, between its ends
_HATCH = (0.044, 0.004, 0.04)
_RADIUS, _LINK, _PULL_SECONDS = 0.006, 0.02, 1.5


@recipe(
    levels=Ladder(
        easy=level(4, 1, lanes=2, near_crossings=0),
        medium=level(4, 2, lanes=2, near_crossings=2, far_crossings=3),
        hard=level(9, 3, lanes=3, near_crossings=4, far_crossings=5),
    ),
    foregrounds=("rope",),
    media=TWO_VIEWS,
)
def rope_pull(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows which rope is gripped, and where it goes. View 2 shows which post each slack rope is tied to.

    Ropes that cross are too slow to simulate, so the pulled one is straightened by rule, and keeps its length.
    """
    if not stage.level["near_crossings"]:
        return _slack_ropes(stage)
    routing, fibre = Routing.of(stage), rope.random_fibre(stage.rng)
    near_size = WeaveSize(lead=0.04, row=0.085, fan=0.03, tail=0.03, inner=0.09, woven=0.09, outer=0.09)
    far_size = replace(near_size, row=0.08, fan=0.06, tail=0.04, outer=0.14)
    cell = RobotCell.of(stage, hatch=_HATCH, lanes=len(routing.far), spacing=near_size.inner)
    tails = [rope.spaced(line, _LINK) for line in routing.near.draped(NEAR, near_size, _RADIUS)]
    heads = [[rope.spaced(line[::-1], _LINK) for line in each.draped(FAR, far_size, _RADIUS)] for each in routing.far]
    spots = sorted(tuple(line[0, :2]) for line in heads[0])
    colours = materials.paints(stage.rng, len(spots))
    posts = [cell.put(cell.room, parts.post(colour), (*at, 0)) for colour, at in zip(colours, spots, strict=True)]
    idle_robot(cell)

    def play(world: World, lane: int, state: int) -> CellEvent:
        pulled, own = routing.near.exits.index(cell.index(lane)), heads[cell.index(state)]
        ropes = [
            rope.lay_scripted(world, "ropes", cell.at(np.vstack([head, tail[1:]])), _RADIUS, fibre, strand == pulled)
            for strand, (head, tail) in enumerate(zip(own, tails, strict=True))
        ]
        shapes = cell.at(_straightening(own[pulled], tails[pulled]))
        grip = cell.pose(tails[pulled][-1] + (0.005, 0, 0.008), FROM_BEHIND)
        robot = robot_behind(cell, world, grip, width=2 * _RADIUS)
        for step in np.diff(shapes[:, -1], axis=0):
            robot = robot.shift(step, _PULL_SECONDS / (len(shapes) - 1))
        actions = [*robot.actions, *rope.follow(ropes[pulled], shapes, _PULL_SECONDS)]
        return CellEvent(
            motion=simulate(world, _PULL_SECONDS + 0.2, actions, coarse=True),
            judge=_straightened(cell, posts, [ropes[pulled]]),
            target="ropes",
            near=["ropes"],
            far=["ropes", *labels(posts)],
            candidates=posts,
            mover=ropes[pulled][-1],
        )

    cameras = framing(cell, table_area(tails[0][-1, 0] - 0.07), table_area(spots[0][0] + 0.08, 0.33))
    return cell.twins(cameras, play, routing.layout)


def _straightening(head: Array, tail: Array) -> Array:
    """Return a rope's points at each step while it is pulled straight on both sides of its hatch.

    `head` runs from the post to the hatch, and `tail` on to the free end, which is drawn away along -x.
    """
    along, shapes = _lengths(np.vstack([head, tail[1:]])), []
    for part in (1 - np.cos(np.linspace(0, np.pi, 37))) / 2:
        halves = [line + part * (np.linspace(line[0], line[-1], len(line)) - line) for line in (head, tail)]
        line = np.vstack([halves[0], halves[1][1:], tail[-1] - (1, 0, 0)])
        shapes.append(np.stack([np.interp(along, _lengths(line), axis) for axis in line.T], -1))
    return np.array(shapes)


def _lengths(line: Array) -> Array:
    """Return the distance along a line to each of its points."""
    return np.asarray(np.r_[0, np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1))])


def _straightened(cell: RobotCell, posts: Sequence[Body], ropes: Sequence[list[Body]]) -> OutcomeJudge:
    """Return a judge function whose outcome is the post from which a rope runs straight to the partition."""

    def judge(state: State) -> str | None:
        for whole in (rope.knots(state, links) for links in ropes):
            knots = whole[cell.local(whole)[:, 0] > 0]
            if np.linalg.norm(knots[-1] - knots[0]) > _STRAIGHT * _lengths(knots)[-1]:
                return min(posts, key=lambda post: float(np.linalg.norm(post.pose[:3, 3] - knots[0]))).label
        return None

    return judge


def _slack_ropes(stage: Stage) -> list[Take]:
    """View 1 shows which of two rope ends is gripped. View 2 shows which post each slack rope is tied to."""
    rng, thick = stage.rng, _RADIUS
    cell, fibre = RobotCell.of(stage, hatch=_HATCH), rope.random_fibre(rng)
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

        motion = simulate(world, 1.4, robot.actions, coarse=True)
        return CellEvent(
            motion=motion,
            judge=_straightened(cell, posts, ropes),
            target="ropes",
            near=["ropes"],
            far=["ropes", *labels(posts)],
            candidates=posts,
            mover=tail,
        )

    return cell.twins(cell.cameras((-0.1, 0.04, 0.7, -46), (0.2, 0.03, 0.8, -42)), play, "2 ropes side by side")
