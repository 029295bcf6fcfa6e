"""The things that stand in a cartoon's background. Each has its foot at the origin."""

import numpy as np

from casewright.sources.sim.drawing.shapes import (
    INK,
    WHITE,
    Shape,
    arc,
    box,
    fill,
    line,
    mix,
    oval,
    patch,
    puff,
    rounded,
)

Rng = np.random.Generator
_LEAVES, _BARK, _GLASS, _IRON = ("#62b565", "#86c55f", "#4fa678"), "#9a6b4a", "#d9f1fa", "#566078"
_PASTELS = ("#f2b8a2", "#f5dc9b", "#b9d8c2", "#c9bfe6", "#f0c4d4", "#aed0e8")


def tree(rng: Rng) -> list[Shape]:
    leaves, tall = str(rng.choice(_LEAVES)), rng.uniform(85, 120)
    trunk = [(-11, 0), (-6, -14), (-5, -tall), (5, -tall), (6, -14), (12, 0)]
    crown = [
        fill(puff(0, -tall, (46, 42), 9), leaves),
        patch(puff(-10, -tall - 12, (22, 16), 6), mix(leaves, WHITE, 0.25)),
    ]
    marks = [
        line(arc(x, y - tall, (6, 5), 10, 170), mix(leaves, INK, 0.3), 1.3) for x, y in ((16, 4), (-14, 14), (5, 22))
    ]
    return [fill(trunk, _BARK), *crown, *marks]


def bush(rng: Rng) -> list[Shape]:
    blossom = str(rng.choice(_PASTELS))
    blooms = [patch(oval(x, y, 3), blossom) for x, y in ((-16, -16), (-3, -27), (8, -13), (18, -21))]
    return [fill(puff(0, -17, (33, 20), 8), str(rng.choice(_LEAVES))), *blooms]


def sunflower(rng: Rng) -> list[Shape]:
    tall = rng.uniform(48, 70)
    leaves = [
        fill(rounded([(0, -18), (side * 10, -34), (side * 24, -30), (side * 12, -18)]), _LEAVES[0]) for side in (-1, 1)
    ]
    head = [fill(puff(0, -tall, (16, 16), 10), "#f7cf5a"), fill(oval(0, -tall, 7), _BARK)]
    return [line([(0, 0), (2, -tall / 2), (0, -tall)], _LEAVES[2], 3), *leaves, *head]


def palm(rng: Rng) -> list[Shape]:
    x, y = rng.uniform(-22, 22), -rng.uniform(115, 145)
    trunk = fill([(-8, 0), (x * 0.2 - 6, y / 2), (x - 4, y), (x + 4, y), (x * 0.2 + 6, y / 2), (8, 0)], "#b98a5a")
    tips = ((-58, 22), (58, 24), (-52, -12), (54, -10), (-20, -36), (24, -36))
    fronds = [
        rounded(np.array([(0, 0), (0, 0), (u / 2, v / 2 - 20), (u, v), (u, v), (u / 2, v / 2)]) + (x, y))
        for u, v in tips
    ]
    return [
        trunk,
        *(fill(frond, _LEAVES[0]) for frond in fronds),
        *(fill(oval(x + u, y + 6, 5), _BARK) for u in (-5, 5)),
    ]


def parasol(rng: Rng) -> list[Shape]:
    cloth = mix(str(rng.choice(_PASTELS)), "#e8606a", 0.4)
    canopy = [fill(arc(0, -56, (42, 26), 180, 360), cloth), fill(arc(0, -56, (16, 26), 180, 360), WHITE)]
    return [line([(0, 0), (0, -86)], _BARK, 3), *canopy]


def sandcastle(rng: Rng) -> list[Shape]:
    sand, flag = "#e3bd78", fill([(0, -56), (14, -51), (0, -46)], str(rng.choice(_PASTELS)))
    towers = [
        fill([(x - 9, 0), (x - 7, -top), (x + 7, -top), (x + 9, 0)], sand) for x, top in ((0, 38), (-18, 24), (18, 24))
    ]
    return [line([(0, -36), (0, -56)], _BARK, 1.5), flag, *towers, patch(arc(0, 0, (5, 12), 180, 360), _BARK)]


def lighthouse(rng: Rng) -> list[Shape]:
    stripe = str(rng.choice(["#e58a80", "#7f9cc9"]))
    rings = [[(-13 + n, -14 * n), (-12 + n, -14 * n - 14), (12 - n, -14 * n - 14), (13 - n, -14 * n)] for n in range(5)]
    top = [fill(box(-6, -82, 12, 12), "#ffe9a0"), fill([(-10, -82), (0, -93), (10, -82)], stripe)]
    tower = [fill(ring, WHITE if n % 2 else stripe) for n, ring in enumerate(rings)]
    return [*tower, *top, fill(arc(0, 8, (46, 15), 180, 360), "#9aa3ad")]


def sailing_boat(rng: Rng) -> list[Shape]:
    sails = [
        fill([(1, -9), (1, -46), (22, -9)], WHITE),
        fill([(-2, -9), (-2, -36), (-17, -9)], str(rng.choice(_PASTELS))),
    ]
    return [*sails, fill([(-22, -6), (24, -6), (16, 3), (-15, 3)], _BARK)]


def town_house(rng: Rng, width: float) -> list[Shape]:
    wall, storeys = str(rng.choice(_PASTELS)), int(rng.integers(2, 5))
    top, trim = -14 - 30 * storeys, mix(wall, INK, 0.3)
    gable = [(-3, top), (14, top - 20), (width - 14, top - 20), (width + 3, top)]
    shapes = [fill(box(width * 0.6, top - 30, 10, 30), trim), fill(box(0, top, width, -top), wall)]
    shapes.append(fill(gable if rng.random() < 0.6 else box(-3, top - 7, width + 6, 8), trim))
    for y in (top + 10 + 30 * np.arange(storeys)).tolist():
        shapes += [fill(box(x - 7, y, 14, 18, 2), _GLASS) for x in width * np.array([0.22, 0.5, 0.78])]
    return shapes


def lamp_post(rng: Rng) -> list[Shape]:
    top = -rng.uniform(92, 104)
    lantern = fill([(-6, top), (-10, top - 18), (10, top - 18), (6, top)], "#ffe9a0")
    cap = fill([(-13, top - 18), (0, top - 28), (13, top - 18)], _IRON)
    return [line([(0, 0), (0, top)], _IRON, 4), fill(box(-6, -16, 12, 16, 2), _IRON), lantern, cap]


def bench(rng: Rng) -> list[Shape]:
    wood = mix(_BARK, str(rng.choice(_PASTELS)), 0.4)
    legs = [line([(x, 0), (x, -34)], _IRON, 3) for x in (-22, 22)]
    return [*legs, *(fill(box(-30, y, 60, 6, 2), wood) for y in (-35, -26, -15))]


def barn(rng: Rng) -> list[Shape]:
    wall = str(rng.choice(["#d9776a", "#c98a5e"]))
    roof = [(-54, -52), (-36, -88), (0, -104), (36, -88), (54, -52)]
    silo = [fill(box(46, -92, 32, 92), "#cfd5dc"), fill(arc(62, -92, (16, 16), 180, 360), "#97a3b3")]
    front = [fill([(-50, 0), *roof, (50, 0)], wall), line(roof, _IRON, 5), fill(oval(0, -72, 9), _GLASS)]
    braces = [line([(-20 * side, -46), (20 * side, 0)], WHITE, 2.5) for side in (-1, 1)]
    return [*silo, *front, fill(box(-20, -46, 40, 46), mix(wall, INK, 0.25)), *braces]


def haystack(rng: Rng) -> list[Shape]:
    tall = rng.uniform(36, 50)
    straws = [line([(x, y), (x * 1.2, y + 9)], "#c79a3e", 1.3) for x, y in ((-15, -18), (-4, -30), (7, -16), (14, -26))]
    return [fill(arc(0, 0, (30, tall), 180, 360), "#f0cf72"), *straws]


def tuft(rng: Rng) -> list[Shape]:
    return [line([(x, 0), (2.2 * x, -rng.uniform(5, 9))], "#56a050", 1.5) for x in (-2.5, 0, 2.5)]


def daisy(rng: Rng) -> list[Shape]:
    petals = patch(puff(0, -9, (5, 5), 5), str(rng.choice([WHITE, _PASTELS[4]])))
    return [line([(0, 0), (0, -8)], "#56a050", 1.3), petals, patch(oval(0, -9, 1.8), "#f2b93d")]


def pebbles(rng: Rng) -> list[Shape]:
    return [fill(oval(x, -2, size, size * 0.6), "#c4b8a8") for x, size in ((0, rng.uniform(3.5, 6)), (9, 2.5))]
