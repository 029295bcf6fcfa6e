"""Shape changers. Robots show what each makes of the shapes that fall into it, and then one more shape comes."""

import itertools
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from casewright.sources.sim.drawing import objects
from casewright.sources.sim.drawing.animation import CAMERA, Actor, Animation, place_of
from casewright.sources.sim.drawing.characters import FUNNEL_HEIGHT, MOUTH_HEIGHT, ROBOT_KINDS, funnel_robot
from casewright.sources.sim.drawing.figure import Figure
from casewright.sources.sim.drawing.shapes import HEIGHT, Point
from casewright.sources.sim.drawing.stage import DrawnStage
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.proofs.memory import Remembered
from casewright.sources.sim.recipe_media import CLIP
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.drawn.rules import Rule, changing, one_for_each_end, path
from casewright.sources.sim.recipes.vdr.twins import continuation_take
from casewright.sources.sim.take import Option, SegmentationCache, Take
from casewright.sources.sim.world import State, World

_BEHIND, _ROBOTS, _IN_FRONT = range(1, 4)  # layers
_FEET_Y, _GROUND_Y = 278, 322
_ABOVE_Y, _MOUTH_Y = _FEET_Y - FUNNEL_HEIGHT - 26, _FEET_Y - MOUTH_HEIGHT
_CHANGE = 0.55  # seconds from when a shape enters a funnel until the new one leaves the mouth
_ARRIVAL, _STEP = 1.2, 1.1  # seconds for the last shape to float down, and to go from one funnel to the next


@dataclass(frozen=True)
class _Row:
    """What twins share. The `robots` stand at `xs`, and `examples` has the `shapes` that each is given, in order.

    The last shape is `start`, and it goes through the robots of `route`.
    """

    world: World
    xs: list[float]
    robots: list[Figure]
    shapes: list[Figure]
    examples: list[list[int]]
    route: list[int]
    start: int

    @classmethod
    def build(cls, stage: DrawnStage) -> Self:
        world, rng, shapes = stage.backdrop(), stage.rng, stage.level["shapes"]
        count = int(rng.choice(stage.level["robots"]))
        names, paints = rng.permutation(list(objects.SYMBOLS))[:shapes], rng.permutation(objects.TOY_PAINTS)[:shapes]
        paints = np.resize(paints[:1] if stage.level["one_colour"] else paints, shapes)
        return cls(
            world=world,
            xs=stage.row(count, (560, 620)),
            robots=[funnel_robot(colour, int(rng.integers(ROBOT_KINDS))) for colour in stage.colours(count)],
            shapes=[objects.toy_shape(str(name), str(paint)) for name, paint in zip(names, paints, strict=True)],
            examples=[rng.permutation(shapes)[: stage.level["examples"]].tolist() for _ in range(count)],
            route=rng.permutation(count)[: stage.level["changes"]].tolist(),
            start=int(rng.integers(shapes)),
        )

    @property
    def layout(self) -> str:
        count = len(self.robots)
        route = min([robot + 1 for robot in self.route], [count - robot for robot in self.route])  # from either end
        return f"{count} robots, {len(self.shapes)} shapes, route {route}"


class _Film:
    """The animation of one twin, in which each robot changes shapes by its own rule."""

    def __init__(self, row: _Row, rules: list[Rule], seconds: float) -> None:
        self.row, self._rules, self.animation = row, rules, Animation(row.world, seconds)
        self._numbers = itertools.count(1)
        self.robots = [
            self.animation.add(each, (x, _FEET_Y), _ROBOTS) for each, x in zip(row.robots, row.xs, strict=True)
        ]

    def example(self, robot: int, shape: int, time: float, beat: float) -> None:
        """Drop a shape into a robot, and bounce what comes out off the bottom of the frame."""
        x = self.row.xs[robot]
        given = self._toy(shape, (x, -26), _BEHIND)
        given.move((time, time + 0.4 * beat), (x, _ABOVE_Y))
        made = self.change(robot, given, time + 0.4 * beat)
        out = time + 0.4 * beat + _CHANGE
        made.move((out, out + 0.25 * beat), (x + 16, _GROUND_Y), 18)
        made.move((out + 0.25 * beat, out + 0.45 * beat), (x + 30, HEIGHT + 26), 18)

    def change(self, robot: int, given: Actor, time: float) -> Actor:
        """Swallow a shape that is over a robot's funnel, and return the one that is in its mouth 0.4 s later."""
        x, shape = self.row.xs[robot], [each.name for each in self.row.shapes].index(given.body.prop.name)
        given.cut(time, _BEHIND)
        given.move((time, time + 0.15), (x, _ABOVE_Y + 32))
        given.hide(time + 0.15)
        self.robots[robot].rock((time + 0.15, time + 0.4), 5, 3)
        made = self._toy(self._rules[robot][shape], (x, _MOUTH_Y), _IN_FRONT)
        made.hide()
        made.show(time + 0.4)
        return made

    def _toy(self, shape: int, at: Point, layer: int) -> Actor:
        return self.animation.add(self.row.shapes[shape], at, layer, name=f"toy {next(self._numbers)}")


def _take(stage: DrawnStage, row: _Row, rules: list[Rule]) -> Take:
    beat, lag = stage.level["beat"], stage.level["lag"]
    last_example = beat * (len(row.examples[0]) - 1) + lag * (len(row.robots) - 1)
    ends = round(last_example + 0.85 * beat + _CHANGE + 0.4, 2)  # 0.4 s after that has left the frame
    film = _Film(row, rules, ends + _STEP * len(row.route) + 0.4)
    for robot, shapes in enumerate(row.examples):
        for turn, shape in enumerate(shapes):
            film.example(robot, shape, turn * beat + robot * lag, beat)

    first = last = film.animation.add(
        row.shapes[row.start], (row.xs[row.route[0]], -26), _BEHIND, name="toy on the parachute"
    )
    parachute = film.animation.add(objects.parachute(), (0, 0), parent=first)
    first.move((ends - _ARRIVAL, ends), (row.xs[row.route[0]], _ABOVE_Y))
    first.rock((ends - _ARRIVAL, ends), 12, 2)
    parachute.move((ends + 0.02, ends + 0.17), (0, -160))
    for step, robot in enumerate(row.route):
        time = ends + 0.02 + step * _STEP
        last = film.change(robot, last, time)
        onward = [(row.xs[each], _ABOVE_Y) for each in row.route[step + 1 :]]
        last.move(
            (time + _CHANGE, time + _STEP), onward[0] if onward else (row.xs[robot], _GROUND_Y), 90 if onward else 30
        )

    def landed(state: State) -> str | None:
        return last.body.prop.name if abs(place_of(state[last.body.name])[1] - _GROUND_Y) < 5 else None

    motion = film.animation.motion()
    mover, *robots = (motion.world.bodies[each.body.name] for each in (first, *film.robots))
    route = [robots[robot].label for robot in row.route]
    take = continuation_take(
        motion, CAMERA, ends, landed, [mover, *robots], route=[*route], shapes=len(row.shapes), style=stage.style_name
    )
    offered = [each.name for shape, each in enumerate(row.shapes) if len(route) > 1 or shape != row.start]
    return replace(take, options={name: Option({"ending": name}) for name in offered}, mover=mover, layout=row.layout)


@recipe(
    levels=Ladder(
        easy=level(2, 1, robots=[2, 3], shapes=3, examples=3, changes=1, beat=2.3, lag=0, one_colour=False),
        medium=level(3, 2, robots=[3, 4], shapes=3, examples=3, changes=2, beat=2.1, lag=0.3, one_colour=False),
        hard=level(4, 5, robots=[4], shapes=4, examples=3, changes=4, beat=1.8, lag=0.45, one_colour=True),
    ),
    claims=(Remembered,),
    foregrounds=("toy_robot",),
    media=CLIP,
    drawn=True,
)
def shape_changers(stage: DrawnStage, segmentation: SegmentationCache) -> list[Take]:
    """Each robot turns every shape into another. Twins have other rules, so the last shape ends as each that it can."""
    row = _Row.build(stage)
    twins = one_for_each_end(
        lambda: [changing(stage.rng, len(row.shapes), len(row.shapes)) for _ in row.robots],
        lambda rules: path(row.start, [rules[robot] for robot in row.route])[-1],
        stage.level.cases,
    )
    return [_take(stage, row, rules) for rules in twins]
