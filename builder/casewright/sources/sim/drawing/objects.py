"""The objects that the characters of cartoons use: symbols, huts, hats, balloons and speech bubbles."""

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.drawing.figure import Figure
from casewright.sources.sim.drawing.shapes import (
    INK,
    STEEL,
    WHITE,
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
    spiked,
)

DOOR_HEIGHT = 68
_WOOD, _GOLD, _PINK = "#b07c4f", "#ffb830", "#ff8fb3"
TOY_PAINTS = ("#ff7a1a", "#ff5fa8", "#12c4cf", "#7a6cff")  # each stands out from the sun and the clouds
SYMBOLS: dict[str, Array] = {  # each about 36 pixels across, round its origin
    "star": spiked(0, 1, (20, 9), 5),
    "heart": np.vstack([arc(-8.5, -6, (9, 9), 140, 335), arc(8.5, -6, (9, 9), 205, 400), [(0, 17)]]),
    "moon": np.vstack([arc(2, 0, (18, 18), 60, 300), arc(13, 0, (16, 14.5), 255, 105)]),
    "triangle": np.array([(0.0, -18), (18, 14), (-18, 14)]),
    "square": box(-14, -14, 28, 28, 2),
    "circle": oval(0, 0, 16),
}
HATS: dict[str, list[Shape]] = {  # each with the middle of its brim at its origin
    "top hat": [
        fill(box(-17, -36, 34, 34, 3), "#55506b"),
        patch(box(-16, -14, 32, 7), _PINK),
        fill(box(-29, -5, 58, 7, 3), "#55506b"),
    ],
    "crown": [
        fill([(-21, 2), (-27, -28), (-12, -14), (0, -34), (12, -14), (27, -28), (21, 2)], _GOLD),
        fill(oval(0, -8, 4), WHITE),
    ],
    "party hat": [
        fill([(-19, 2), (0, -40), (19, 2)], _PINK),
        line([(-11, -8), (7, -18)], WHITE, 4),
        fill(oval(0, -41, 6), WHITE),
    ],
    "chef's hat": [
        *(fill(oval(x, y, 13), WHITE) for x, y in ((-15, -24), (15, -24), (0, -30))),
        fill(box(-17, -17, 34, 19, 2), WHITE),
    ],
    "cowboy hat": [
        fill(rounded([(-20, 2), (-17, -34), (0, -24), (17, -34), (20, 2)]), _WOOD),
        fill(rounded([(-44, -18), (-20, -5), (20, -5), (44, -18), (28, 5), (-28, 5)]), _WOOD),
    ],
}


def sign(symbol: str) -> Figure:
    """Return a round sign with a symbol on it."""
    return Figure(
        f"{symbol} sign", shapes=[fill(oval(0, 0, 23), INK), *placed([patch(SYMBOLS[symbol], WHITE)], scale=0.88)]
    )


def toy_shape(symbol: str, paint: str) -> Figure:
    """Return a toy in the shape of a symbol."""
    return Figure(symbol, shapes=placed([fill(SYMBOLS[symbol], paint)], scale=1.15))


def hat(name: str) -> Figure:
    """Return one of the `HATS`."""
    return Figure(name, shapes=placed(HATS[name], scale=1.2))


def hut_front(wall: str, kind: int) -> Figure:
    """Return the front of a hut, with an open doorway. Its wall is tall enough to hide a raised door."""
    trim = mix(wall, INK, 0.4)
    doorway = [(27, 0), *arc(0, 16 - DOOR_HEIGHT, (27, 16), 360, 180), (-27, 0)]
    roofs = (
        [(-56, -134), (0, -172), (56, -134)],
        arc(0, -134, (54, 34), 180, 360),
        [(-56, -134), (-36, -162), (36, -162), (56, -134)],
    )
    shapes = [fill([(-47, 0), (-47, -140), (47, -140), (47, 0), *doorway], wall)]
    shapes += [patch(box(x, -134, 7, 133), mix(wall, WHITE, 0.45)) for x in (-42, 35)]
    shapes += [line(doorway, WHITE, 3.5), fill(roofs[kind], trim), fill(box(-35, 0, 70, 7, 2), STEEL)]
    return Figure("hut", shapes=shapes)


def hut_inside() -> Figure:
    """Return the dark room behind a hut's doorway."""
    return Figure("inside of a hut", shapes=[patch(box(-32, -DOOR_HEIGHT - 3, 64, DOOR_HEIGHT + 4), INK)])


def door() -> Figure:
    """Return a wooden door, which slides up behind the front of a hut."""
    planks = [line([(x, -DOOR_HEIGHT), (x, -2)], mix(_WOOD, INK, 0.35), 1.2) for x in (-14, 0, 14)]
    return Figure(
        "door",
        shapes=[fill(box(-31, -DOOR_HEIGHT - 2, 62, DOOR_HEIGHT + 2), _WOOD), *planks, fill(oval(19, -30, 3.5), _GOLD)],
    )


def parachute() -> Figure:
    """Return a parachute whose cords meet just above its origin."""
    cords = [line([(0, -17), (x, -46)], INK, 1.2) for x in (-30, -11, 11, 30)]
    canopy = [fill(arc(0, -46, (32, 24), 180, 360), _PINK), fill(arc(0, -46, (12, 24), 180, 360), WHITE)]
    return Figure("parachute", shapes=[*cords, *canopy])


def balloon() -> Figure:
    """Return a hot-air balloon, with the face of a magnet at its origin."""
    envelope = np.vstack([arc(0, -88, (38, 34), 140, 400), [(10, -46), (-10, -46)]])
    stripes = [fill(envelope * (narrow, 1), paint) for narrow, paint in ((1, _PINK), (0.62, WHITE), (0.24, _PINK))]
    ropes = [line([(x, -46), (x, -36)], INK, 1.2) for x in (-8, 8)]
    magnet = np.vstack([arc(0, 0, (13, 16), 180, 360), arc(0, 0, (5, 8), 360, 180)])
    shapes = [
        *ropes,
        line([(0, -26), (0, -14)], INK, 1.5),
        *stripes,
        fill(box(-11, -37, 22, 12, 3), _WOOD),
        fill(magnet, STEEL),
    ]
    return Figure("balloon", shapes=shapes)


def drum_stand() -> Figure:
    """Return a low circus stand, with the middle of its top at its origin."""
    half = 56
    side = np.vstack([[(-half, 0)], arc(0, 20, (half, 9), 180, 0), [(half, 0)]])
    zigzag = [(x, 13 + 8 * (n % 2) - 5 * (x / half) ** 2) for n, x in enumerate(np.linspace(4 - half, half - 4, 9))]
    return Figure("stand", shapes=[fill(side, "#e9856b"), line(zigzag, WHITE, 2), fill(oval(0, 0, half, 9), "#fbe6b8")])


def parking_place() -> Figure:
    """Return a mat that lies round its origin."""
    return Figure("parking place", shapes=[fill(oval(0, 0, 68, 13), STEEL), line(arc(0, 0, (59, 8), 0, 360), WHITE)])


def _note(x: float, y: float) -> list[Shape]:
    stem = np.array([(0.5, 9), (0.5, -14), (4, -14), (11, -6), (10, -2), (3.5, -8), (3.5, 9)])
    return [patch(oval(x - 3, y + 9, 6.5, 5), INK), patch(stem + (x, y), INK)]


def speech_bubble(notes: int, side: int) -> Figure:
    """Return a bubble with music notes in it. Its tip is at its origin, and it leans to the left (-1) or right (1)."""
    outline = np.vstack([arc(22, -46, (52, 30), 125, 450), [(0, 0)]]) * (side, 1)
    marks = [shape for n in range(notes) for shape in _note(22 * side + 26 * (n - (notes - 1) / 2), -47)]
    return Figure(f"bubble with {notes} notes", shapes=[fill(outline, WHITE), *marks])


def sound_lines() -> Figure:
    """Return the arcs that show a sound coming from both sides of the origin."""
    arcs = [arc(0, 0, (reach, reach), turn - 24, turn + 24) for turn in (0, 180) for reach in (52, 62, 72)]
    return Figure(
        "sound lines", shapes=[line(each, paint, width) for paint, width in ((INK, 6), (_GOLD, 3)) for each in arcs]
    )
