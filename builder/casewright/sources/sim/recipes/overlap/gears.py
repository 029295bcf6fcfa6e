"""Control: a turn that is read on the front of a gear train must be applied to its back, where handedness reverses."""

import numpy as np

from casewright.sources.sim.actions import Drive, glide
from casewright.sources.sim.assets.materials import PAINTS, Material, paints
from casewright.sources.sim.assets.meshes import Array, moved, pose
from casewright.sources.sim.camera import heading
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.proofs.visibility import Overlap
from casewright.sources.sim.props import matching, signs
from casewright.sources.sim.props.matching import FRAME_BAR, GEAR_RADIUS, GEAR_THICK, TEETH
from casewright.sources.sim.recipe_media import TWO_VIEWS
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.overlap.rig import Rig, attach, box_corners
from casewright.sources.sim.recipes.overlap.twins import OverlapEvent, Problem, perform, square_size
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, Prop, State, World

_RING, _DOT = 0.072, 0.0165  # the radius of a ring of dots, and of one dot
_POINTER = GEAR_RADIUS + 0.008 + FRAME_BAR / 2  # from an axle
_AXLE = _POINTER + FRAME_BAR / 2  # above the table
_PLACES = {0: "beside", 90: "above", 180: "beside", 270: "below"}
_FRONT, _BACK = -1, 1
_CAMERAS_APART = 142  # degrees
_HALF_TURN = 0.7  # seconds for each half of the turn


@recipe(
    levels=Ladder(
        easy=level(4, 2, wheels=[1], dots=4, pointers_apart=False),
        medium=level(4, 3, wheels=[1, 2], dots=8, pointers_apart=True),
        hard=level(9, 4, wheels=[2, 3], dots=12, pointers_apart=True),
    ),
    claims=(Overlap,),
    foregrounds=("gears",),
    media=TWO_VIEWS,
)
def wheel_select(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows how far the first wheel must turn. View 2 shows the colours on the back of the last wheel.

    Angles run from +x toward +z, so they are anticlockwise in view 1 and clockwise in view 2.
    """
    rng, rig, size, count = stage.rng, Rig.for_two(stage), square_size(stage), stage.level["dots"]
    wheels, way, colours = int(rng.choice(stage.level["wheels"])), stage.side(), paints(rng, size)
    axles = way * 2 * GEAR_RADIUS * (np.arange(wheels) - (wheels - 1) / 2)
    aims = [int(rng.choice([90, 270, 90 + 90 * way]))] * 2
    if stage.level["pointers_apart"]:
        aims = [int(rng.choice([90, 90 + 90 * way])), int(rng.choice([90, 270, 90 - 90 * way]))]
        aims[1] = 270 if aims[0] == aims[1] else aims[1]
    step, last_way = 360 // count, (-1) ** (wheels - 1)
    turns = step * rng.permutation([each for each in range(1 - count // 2, count // 2 + 1) if each])[:size]
    pattern = rng.permutation(np.arange(count) % size)
    while len(set(pattern[(aims[1] - last_way * turns) // step % count])) < size:
        pattern = rng.permutation(pattern)
    frame = rig.put(matching.gear_frame(axles.tolist(), _AXLE))
    for x, aim, side, name in zip(axles[[0, -1]], aims, (_FRONT, _BACK), ("front", "back"), strict=True):
        at = (x, 0, _AXLE) + _POINTER * heading(0, aim)
        card = signs.triangle_card(f"{name} pointer", FRAME_BAR - 0.005, FRAME_BAR - 0.005)
        attach(rig.room, card, frame, pose(at, (0, 270 - aim, 0)) @ _face(side))
    gears = [
        rig.room.place(matching.gear(index % 2 * 180 / TEETH), rig.pose((x, 0, _AXLE)), moves="driven")
        for index, x in enumerate(axles)
    ]
    robot, spots = rig.robot(), np.array([_RING * heading(0, angle) for angle in range(0, 360, step)])
    pointed = rig.at((axles[-1], 0, _AXLE) + _RING * heading(0, aims[1]))

    def play(world: World, mark: int, shift: int) -> OverlapEvent:
        turn, painted = turns[mark], (pattern + shift) % size
        dial = attach(world, _dial(spots, (aims[0] - turn) // step % count), gears[0], _face(_FRONT))
        dots = {}
        for index, colour in enumerate(colours):
            prop = signs.dots(
                f"{colour} dot", spots[painted == index][:, ::2] * (-1, 1), _DOT, Material(PAINTS[colour])
            )
            dots[prop.name] = attach(world, prop, gears[-1], _face(_BACK))
        knob = gears[0].pose @ pose((0, -0.022, 0), (90, 0, 0))
        moves = robot.move(pose((0, 0, 0.22)) @ knob @ pose((0, 0, 0.08)), 0.8)
        moves = moves.move(knob @ pose((0, 0, 0.08)), 0.4).move(knob, 0.3).spread(0.026)
        start = moves.time
        for part in (0.5, 1):
            moves = moves.move(knob @ pose(turn=(0, 0, part * turn)), _HALF_TURN)
        riders = [(dial, 0), *((each, wheels - 1) for each in dots.values()), *zip(gears, range(wheels), strict=True)]
        drives = [_spin(body, gears[index], turn * (-1) ** index, start) for body, index in riders]

        def selected(state: State) -> str | None:
            crossed = moved(_RING * heading(0, aims[0] - turn), state[gears[0].name])
            gaps = np.linalg.norm(moved(spots, state[gears[-1].name]) - pointed, axis=1)
            stopped = np.linalg.norm(crossed - moved(_RING * heading(0, aims[0]), gears[0].pose)) < 0.003
            return f"{colours[painted[gaps.argmin()]]} dot" if stopped and gaps.min() < 0.004 else None

        return OverlapEvent(perform(world, moves.release(), drives), selected, gears[-1], dots)

    half = np.abs(axles).max() + _AXLE
    framed = box_corners((-half, -0.06, 0), (half, 0.06, 2 * _AXLE))
    return Problem(
        room=rig.room,
        views=rig.fixed_views(framed, rig.two_yaws(_CAMERAS_APART), -35),
        clues=(["dial", "front pointer"], [*(f"{colour} dot" for colour in colours), "back pointer"]),
        anchors=[frame.label, *(each.label for each in gears)],
        layout=f"{wheels} wheels of {count} dots, with pointers {_PLACES[aims[0]]} and {_PLACES[aims[1]]} them",
        setup={"wheels": wheels},
    ).twins(size, play)


def _face(side: int) -> Array:
    """Return the pose of a sign on a wheel's front or back."""
    return pose((0, side * GEAR_THICK / 2, 0), (0, 0, 90 + 90 * side))


def _dial(spots: Array, crossed: int) -> Prop:
    """A ring of white dots, of which one has a cross."""
    p = signs.dots("dial", list(spots[:, ::2]), _DOT, signs.CARD)
    signs.add_cross(p, 2 * _DOT, spots[crossed] - (0, signs.THIN, 0))
    return p


def _spin(body: Body, gear: Body, angle: float, start: float) -> Drive:
    """Turn a body with a gear wheel, in two halves as the hand does."""
    about = [gear.pose @ pose(turn=(0, -part * angle, 0)) @ np.linalg.inv(gear.pose) for part in (0, 0.5, 1)]
    return Drive(body, glide(body.pose, [(start + i * _HALF_TURN, each @ body.pose) for i, each in enumerate(about)]))
