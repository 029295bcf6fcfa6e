"""Linked doors. Robots show which door leads to which, and then one more goes in."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from casewright.sources.sim.drawing import objects
from casewright.sources.sim.drawing.animation import CAMERA, Animation, place_of, set_down
from casewright.sources.sim.drawing.characters import ROBOT_KINDS, CartoonRobot, RobotDesign
from casewright.sources.sim.drawing.figure import Figure
from casewright.sources.sim.drawing.shapes import WIDTH
from casewright.sources.sim.drawing.stage import DrawnStage
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.proofs.memory import Remembered
from casewright.sources.sim.recipe_media import CLIP
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.drawn.rules import Rule, changing, cycle, one_for_each_end, path
from casewright.sources.sim.recipes.vdr.twins import continuation_take
from casewright.sources.sim.take import Option, SegmentationCache, Take
from casewright.sources.sim.world import Body, State, World

_ROOM, _INSIDE, _DOOR, _FRONT, _OUTSIDE, _PASSING = range(1, 7)  # layers
_SIGN_Y, _SILL_Y, _WAITING_Y, _FINISH_Y, _PASSING_Y = 150, 252, 306, 330, 350
_WALLS = ("#f4c9a8", "#bfe0d0", "#f6e3a1", "#cfc6ee", "#f5c3cf")
_SHUFFLE, _ARRIVAL, _TRIP = 1.1, 1.3, 1.4  # seconds: for the signs to move, the last robot to come, and a trip of its


@dataclass(frozen=True)
class _Street:
    """What twins share. The huts stand at `xs`, and a rule links their signs.

    `hung` has the hut of each sign, before and after any shuffle. `examples` are the signs under which the `robots`
    go in, and `start` is that under which the `last` one does.
    """

    world: World
    xs: list[float]
    huts: list[Body]
    signs: list[Figure]
    hung: tuple[Rule, Rule]
    examples: list[int]
    robots: list[RobotDesign]
    last: RobotDesign
    start: int

    @classmethod
    def build(cls, stage: DrawnStage) -> Self:
        world, rng, count = stage.backdrop(), stage.rng, stage.level["doors"]
        xs = stage.row(count, (590, 620))
        inside, huts = objects.hut_inside(), []
        for x, wall in zip(xs, rng.permutation(_WALLS), strict=False):
            huts.append(set_down(world, objects.hut_front(str(wall), int(rng.integers(3))), (x, _SILL_Y), _FRONT))
            set_down(world, inside, (x, _SILL_Y), _ROOM, part_of=huts[-1].label)
        examples = rng.permutation(count)[: stage.level["examples"]].tolist()
        own, *colours = stage.colours(len(examples) + 1)
        robots = [RobotDesign.of(colour, int(rng.integers(ROBOT_KINDS))) for colour in colours]
        unmoved = list(range(count))
        return cls(
            world=world,
            xs=xs,
            huts=huts,
            signs=[objects.sign(str(name)) for name in rng.permutation(list(objects.SYMBOLS))[:count]],
            hung=(unmoved, changing(rng, count, 3) if stage.level["signs_move"] else unmoved),
            examples=examples,
            robots=robots[:1] * len(robots) if stage.level["robots_alike"] else robots,
            last=RobotDesign.of(own, int(rng.integers(ROBOT_KINDS))),
            start=int(rng.integers(count)),
        )

    @property
    def layout(self) -> str:
        count, hut = len(self.xs), self.hung[1][self.start]
        moving = sum(before != after for before, after in zip(*self.hung, strict=True))
        first = "shown" if self.start in self.examples else "not shown"
        return f"{count} doors, {moving} signs move, start {min(hut, count - 1 - hut)} from the end, first link {first}"


class _Film:
    """The animation of one twin, which is written in the order of its events."""

    def __init__(self, street: _Street, seconds: float) -> None:
        self.street, self.animation = street, Animation(street.world, seconds)
        door = objects.door()
        self._doors = [self.animation.add(door, (x, _SILL_Y), _DOOR) for x in street.xs]
        self._signs = [
            self.animation.add(sign, (street.xs[hut], _SIGN_Y), _OUTSIDE)
            for sign, hut in zip(street.signs, street.hung[0], strict=True)
        ]

    def example(self, design: RobotDesign, huts: tuple[int, int], time: float, beat: float) -> None:
        """Send a waiting robot in at one hut and out at another, and then off the nearer side."""
        entry, way_out = (self.street.xs[hut] for hut in huts)
        robot = CartoonRobot(self.animation, design, (entry - 30, _WAITING_Y), _OUTSIDE)
        self.step_in(robot, huts[0], time, 0.25 * beat)
        self.pass_through(robot, huts, time + 0.3 * beat, 0.26 * beat)
        self.step_out(robot, huts[1], time + 0.76 * beat, _PASSING_Y)
        leaves = time + 0.76 * beat + 0.35
        robot.run((leaves, leaves + 0.9), (-40 if way_out < WIDTH / 2 else WIDTH + 40, _PASSING_Y))

    def step_in(self, robot: CartoonRobot, hut: int, time: float, seconds: float) -> None:
        self._slide(hut, time, 0.15, opens=True)
        robot.jump((time, time + seconds), (self.street.xs[hut], _SILL_Y))

    def pass_through(self, robot: CartoonRobot, huts: tuple[int, int], time: float, seconds: float) -> None:
        """Shut the door on a robot in one hut, and open it on the same robot in another."""
        robot.trunk.cut(time, _INSIDE)
        self._slide(huts[0], time, 0.4 * seconds, opens=False)
        robot.trunk.cut(time + seconds / 2, _INSIDE, (self.street.xs[huts[1]], _SILL_Y))
        self._slide(huts[1], time + 0.6 * seconds, 0.4 * seconds, opens=True)

    def step_out(self, robot: CartoonRobot, hut: int, time: float, y: float) -> None:
        robot.trunk.cut(time, _PASSING)
        robot.jump((time, time + 0.35), (self.street.xs[hut], y), 22)
        self._slide(hut, time + 0.2, 0.15, opens=False)

    def shuffle_signs(self, time: float) -> None:
        for sign, before, after in zip(self._signs, *self.street.hung, strict=True):
            if before != after:
                sign.move((time, time + _SHUFFLE), (self.street.xs[after], _SIGN_Y), 95 if after > before else 45)

    def _slide(self, hut: int, time: float, seconds: float, opens: bool) -> None:
        self._doors[hut].move((time, time + seconds), (self.street.xs[hut], _SILL_Y - opens * objects.DOOR_HEIGHT))


def _take(stage: DrawnStage, street: _Street, rule: Rule) -> Take:
    beat, trips, (before, after) = stage.level["beat"], stage.level["trips"], street.hung
    shown = 0.1 + beat * len(street.examples)
    ends = shown + _SHUFFLE * (before != after) + _ARRIVAL
    film = _Film(street, ends + _TRIP * trips + 0.5)
    for turn, (design, sign) in enumerate(zip(street.robots, street.examples, strict=True)):
        film.example(design, (before[sign], before[rule[sign]]), 0.1 + turn * beat, beat)
    film.shuffle_signs(shown)

    huts = [after[sign] for sign in path(street.start, [rule] * trips)]
    x = street.xs[huts[0]]
    robot = CartoonRobot(film.animation, street.last, (-40 if x < WIDTH / 2 else WIDTH + 40, _WAITING_Y), _OUTSIDE)
    robot.run((ends - _ARRIVAL, ends - 0.45), (x, _WAITING_Y))
    film.step_in(robot, huts[0], ends - 0.45, 0.4)
    for trip in range(trips):
        time = ends + trip * _TRIP
        film.pass_through(robot, (huts[trip], huts[trip + 1]), time + 0.05, 0.55)
        robot.trunk.cut(time + 0.65, _OUTSIDE)
        if trip < trips - 1:
            robot.jump((time + 0.7, time + 1.05), (street.xs[huts[trip + 1]], _WAITING_Y - 20))
            robot.jump((time + 1.05, time + _TRIP), (street.xs[huts[trip + 1]], _SILL_Y))
    film.step_out(robot, huts[-1], ends + _TRIP * trips - 0.6, _FINISH_Y)
    robot.jump((ends + _TRIP * trips - 0.1, ends + _TRIP * trips + 0.4))

    names = {hut: sign.name for sign, hut in zip(street.signs, after, strict=True)}

    def came_out_under(state: State) -> str | None:
        across, down = place_of(state[robot.trunk.body.name])
        return names[int(np.abs(np.array(street.xs) - across).argmin())] if down > _FINISH_Y - 5 else None

    motion = film.animation.motion()
    mover, *signs = (motion.world.bodies[name] for name in (robot.trunk.body.name, *names.values()))
    take = continuation_take(
        motion,
        CAMERA,
        ends,
        came_out_under,
        [mover, *signs],
        robot=mover.label,
        trips=trips,
        signs_move=before != after,
        style=stage.style_name,
    )
    options = {name: Option({"ending": name}, street.huts[hut]) for hut, name in names.items() if hut != huts[0]}
    return replace(take, options=options, mover=mover, layout=f"{street.layout}, {trips} trips")


@recipe(
    levels=Ladder(
        easy=level(2, 1, doors=3, examples=3, trips=1, beat=1.9, robots_alike=False, signs_move=False),
        medium=level(3, 2, doors=4, examples=4, trips=2, beat=1.6, robots_alike=False, signs_move=False),
        hard=level(4, 5, doors=5, examples=4, trips=3, beat=1.25, robots_alike=True, signs_move=True),
    ),
    claims=(Remembered,),
    foregrounds=("toy_robot",),
    media=CLIP,
    drawn=True,
)
def linked_doors(stage: DrawnStage, segmentation: SegmentationCache) -> list[Take]:
    """Each sign's door leads to another's. Twins have other links, so the last robot ends at each other door."""
    street, trips = _Street.build(stage), stage.level["trips"]
    twins = one_for_each_end(
        lambda: [cycle(stage.rng, len(street.xs))],
        lambda rules: path(street.start, rules * trips)[-1],
        stage.level.cases,
    )
    return [_take(stage, street, rule) for [rule] in twins]
