"""The characters of cartoons. Each stands on its origin."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from casewright.sources.sim.drawing.animation import Animation, Span
from casewright.sources.sim.drawing.figure import Figure
from casewright.sources.sim.drawing.shapes import (
    COLOURS,
    INK,
    STEEL,
    WHITE,
    Point,
    Shape,
    arc,
    box,
    fill,
    line,
    mix,
    oval,
    patch,
    placed,
    rounded,
)

ROBOT_HEIGHT, ROBOT_KINDS = 62, 3
FUNNEL_HEIGHT, MOUTH_HEIGHT = 150, 46  # of a funnel robot
_DARK_STEEL = "#6c7890"


def _eyes(x: float, y: float, size: float, look: float = 0) -> list[Shape]:
    shapes = []
    for at in (x - 1.15 * size, x + 1.15 * size):
        pupil = at + look * size
        shapes += [fill(oval(at, y, size, 1.15 * size), WHITE), patch(oval(pupil, y + 0.1 * size, 0.52 * size), INK)]
        shapes.append(patch(oval(pupil - 0.18 * size, y - 0.12 * size, 0.17 * size), WHITE))
    return shapes


def _robot_trunk(paint: str, kind: int) -> list[Shape]:
    """Return a robot without its arms. The kinds differ in their heads and in what they stand on."""
    legs = [line([(x, -14), (x, -4)], _DARK_STEEL, 4) for x in (-6, 6)]
    boots = [*legs, *(fill(arc(x, 0, (7, 7), 180, 360), paint) for x in (-8, 8))]
    wheel = [fill(oval(0, -8, 8), _DARK_STEEL), patch(oval(0, -8, 3), STEEL)]
    treads = [fill(box(-16, -11, 32, 11, 5), _DARK_STEEL), *(patch(oval(x, -5.5, 2.8), STEEL) for x in (-10, 0, 10))]
    heads = (
        box(-16, -62, 32, 26, 6),
        oval(0, -49, 17, 13.5),
        np.vstack([arc(0, -46, (16, 16), 180, 360), [(16, -36), (-16, -36)]]),
    )
    return [
        *(boots, wheel, treads)[kind],
        fill(box(-20, -52, 40, 9, 3), STEEL),
        fill(box(-13, -35, 26, 24, 6), paint),
        patch(box(-8, -29, 16, 11, 3), mix(paint, WHITE, 0.65)),
        *(patch(oval(x, -23.5, 1.7), INK) for x in (-4, 0.2, 4.4)),
        fill(heads[kind], paint),
        *_eyes(0, -50, 5.2),
        line(arc(0, -42.5, (5, 3), 20, 160), INK, 1.4),
    ]


@dataclass(frozen=True)
class RobotDesign:
    """The figures of a robot: its trunk, and its left and right arms."""

    trunk: Figure
    arms: list[Figure]
    scale: float

    @classmethod
    def of(cls, colour: str, kind: int, scale: float = 1) -> Self:
        paint, arms = COLOURS[colour], []
        for side in (-1, 1):
            arm = [
                line([(0, 0), (6 * side, 6), (7 * side, 13)], _DARK_STEEL, 3.5),
                fill(oval(7 * side, 15, 3.8), paint),
            ]
            arms.append(Figure(f"{colour} robot's arm", shapes=placed(arm, scale=scale)))
        return cls(Figure(f"{colour} robot", shapes=placed(_robot_trunk(paint, kind), scale=scale)), arms, scale)


class CartoonRobot:
    """A robot in an animation, which swings its arms as it moves."""

    def __init__(self, animation: Animation, design: RobotDesign, at: Point, layer: int) -> None:
        self.trunk = animation.add(design.trunk, at, layer)
        self._arms = {
            side: animation.add(arm, (13 * side * design.scale, -30 * design.scale), parent=self.trunk)
            for side, arm in zip((-1, 1), design.arms, strict=True)
        }

    def jump(self, span: Span, to: Point | None = None, height: float = 14) -> None:
        """Jump to a place, or on the spot, and throw both arms up."""
        if to:
            self.trunk.move(span, to, height)
        else:
            self.trunk.bounce(span, height)
        for side, arm in self._arms.items():
            arm.rock(span, -115 * side)

    def run(self, span: Span, to: Point) -> None:
        """Go to a place in small hops."""
        hops = round(4 * (span[1] - span[0]))
        self.trunk.move(span, to, 9, hops)
        self.trunk.rock(span, 7, hops)
        for arm in self._arms.values():
            arm.rock(span, 40, hops)


def funnel_robot(colour: str, kind: int) -> Figure:
    """Return a large robot with a funnel on its head and a wide open mouth."""
    paint, top = COLOURS[colour], -FUNNEL_HEIGHT
    trunks = (
        box(-46, -116, 92, 104, 14),
        box(-47, -118, 94, 106, 34),
        rounded([(-34, -118), (34, -118), (50, -70), (52, -10), (-52, -10), (-50, -70)]),
    )
    shapes = [
        fill([(-30, top), (-11, top + 26), (-11, top + 38), (11, top + 38), (11, top + 26), (30, top)], _DARK_STEEL)
    ]
    shapes.append(fill(box(-33, top - 3, 66, 8, 3), mix(paint, WHITE, 0.35)))
    for side in (-1, 1):
        shapes += [
            line([(22 * side, -16), (22 * side, -5)], _DARK_STEEL, 8),
            fill(arc(25 * side, 0, (15, 11), 180, 360), paint),
        ]
        shapes += [
            line([(44 * side, -68), (56 * side, -56), (56 * side, -42)], _DARK_STEEL, 5),
            fill(oval(56 * side, -38, 6), paint),
        ]
    shapes += [fill(trunks[kind], paint), *_eyes(0, -92, 11), fill(box(-29, -MOUTH_HEIGHT - 24, 58, 48, 15), INK)]
    shapes += [patch(box(x, -MOUTH_HEIGHT - 23, 9, 6, 1.5), WHITE) for x in (-15, -4.5, 6)]
    shapes += [patch(oval(x, -76, 5, 3.5), mix(paint, WHITE, 0.5)) for x in (-33, 33)]
    return Figure(f"{colour} robot", shapes=shapes)


def toy_car(colour: str, kind: int) -> Figure:
    """Return a clockwork car with a face, which points to the right."""
    paint = COLOURS[colour]
    cabins = arc(0, -34, (31, 34), 180, 360), box(-36, -68, 66, 40, 10), [(-30, -32), (-22, -67), (22, -67), (34, -32)]
    key = [line([(-46, -28), (-58, -28)], _DARK_STEEL, 4), *(fill(oval(-61, y, 5, 6.5), STEEL) for y in (-34, -22))]
    shapes = [*key, fill(cabins[kind], paint), *_eyes(5, -50, 8, look=0.25), fill(box(-48, -39, 98, 28, 12), paint)]
    shapes += [patch(box(-36, -35, 44, 4, 2), mix(paint, WHITE, 0.5)), fill(oval(45, -31, 4, 5), WHITE)]
    shapes.append(line(arc(39, -25, (9, 6), 40, 160), INK, 1.8))
    for x in (-27, 20):
        shapes += [fill(oval(x, -11, 11), "#4a465c"), fill(oval(x, -11, 4.5), STEEL)]
    return Figure(f"{colour} car", shapes=shapes)
