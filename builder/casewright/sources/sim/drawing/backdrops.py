"""The backgrounds of cartoons: a sky, a distant view and the ground, for each environment that can be drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from casewright.sources.sim.drawing import scenery
from casewright.sources.sim.drawing.scenery import Rng
from casewright.sources.sim.drawing.shapes import (
    HEIGHT,
    WHITE,
    WIDTH,
    Shape,
    arc,
    band,
    box,
    fill,
    line,
    mix,
    oval,
    patch,
    placed,
    puff,
    spiked,
)

Piece = Callable[[Rng], list[Shape]]
_HORIZON = 218  # where the ground on which characters stand begins
_SKIES = (("#8fd0f5", "#e2f5fb"), ("#a9b8ee", "#ffe0c2"), ("#9be0dc", "#fdf6d3"))  # at the top, and low down


@dataclass(frozen=True)
class Backdrop:
    """One environment: its `view`, the `large` things along the back of its ground, and the `small` ones on that."""

    midground: str
    view: Piece
    ground: str
    large: Sequence[Piece]
    small: Sequence[Piece]

    def shapes(self, rng: Rng, things: int) -> list[Shape]:
        """Return a background with this many large things, and three times as many small ones."""
        shapes = [*_sky(rng), *self.view(rng), fill(band(_HORIZON, 0, 1, 0), self.ground)]
        shapes += [
            patch(band(top, 5, 420, rng.uniform(0, 6)), mix(self.ground, WHITE, pale))
            for top, pale in ((268, 0.14), (322, 0.26))
        ]
        kinds = np.resize(rng.permutation(len(self.large)), things)
        for kind, x in zip(kinds, np.linspace(30, WIDTH - 30, things) + rng.uniform(-22, 22, things), strict=True):
            shapes += placed(self.large[int(kind)](rng), (x, _HORIZON + rng.uniform(6, 14)), rng.uniform(0.85, 1.1))
        for x in np.linspace(15, WIDTH - 15, 3 * things) + rng.uniform(-12, 12, 3 * things):
            shapes += placed(self.small[int(rng.integers(len(self.small)))](rng), (x, rng.uniform(250, HEIGHT - 4)))
        return shapes


def _sky(rng: Rng) -> list[Shape]:
    high, low = _SKIES[rng.integers(len(_SKIES))]
    shapes = [patch(band(45 * n - 20, 6, 500, rng.uniform(0, 6)), mix(high, low, n / 4)) for n in range(5)]
    sun, *clouds = rng.permutation(np.linspace(50, WIDTH - 50, 5))[:4]
    shapes += [fill(spiked(sun, 42, (31, 23), 14), "#ffe9a3"), fill(oval(sun, 42, 19), "#ffdf7e")]
    return shapes + [fill(puff(x, rng.uniform(26, 80), (rng.uniform(34, 52), 17), 8), WHITE) for x in clouds]


def _hills(rng: Rng, *colours: str) -> list[Shape]:
    return [
        fill(band(158 + 26 * n, 20 - 7 * n, rng.uniform(300, 520), rng.uniform(0, 6)), each)
        for n, each in enumerate(colours)
    ]


def _garden(rng: Rng) -> list[Shape]:
    picket = np.array([(-6, 2), (-6, -32), (0, -40), (6, -32), (6, 2)])
    rails = [fill(box(-10, _HORIZON - up, WIDTH + 20, 5), "#e6dcc8") for up in (28, 13)]
    pickets = [fill(picket + (x, _HORIZON), "#fbf4e4") for x in range(4, WIDTH + 10, 19)]
    return [*_hills(rng, "#a9d8b0", "#8ccb8a"), *rails, *pickets]


def _beach(rng: Rng) -> list[Shape]:
    shapes = [fill(band(152, 0, 1, 0), "#62b8dc"), patch(band(184, 2, 70, 0), "#86d0e4")]
    for x, y in rng.uniform((0, 160), (WIDTH, 198), (14, 2)):
        shapes.append(line(np.vstack([arc(x + shift, y, (5, 3), 180, 0) for shift in (0, 10.1)]), WHITE, 1.3))
    lighthouse, boat = rng.permutation([90, 250, 400, 560])[:2]
    shapes += placed(scenery.lighthouse(rng), (lighthouse, 152)) + placed(scenery.sailing_boat(rng), (boat, 166))
    return [*shapes, fill(band(208, 3, 60, 0), WHITE)]


def _street(rng: Rng) -> list[Shape]:
    shapes = [patch(box(x, rng.uniform(60, 130), 52, 170), "#bcc8e4") for x in range(-10, WIDTH, 47)]
    left = -rng.uniform(5, 40)
    while left < WIDTH:
        width = rng.uniform(72, 100)
        shapes += placed(scenery.town_house(rng, width), (left, _HORIZON))
        left += width + rng.choice([0, 0, 24])
    return shapes


def _farm(rng: Rng) -> list[Shape]:
    barn = placed(scenery.barn(rng), (rng.uniform(70, WIDTH - 90), _HORIZON - 10))
    rails = [fill(box(-10, _HORIZON - up, WIDTH + 20, 5), "#c49a6c") for up in (26, 13)]
    posts = [fill(box(x, _HORIZON - 33, 7, 35, 2), "#ad8156") for x in range(12, WIDTH, 56)]
    return [*_hills(rng, "#e8dc94", "#a5d07f"), *barn, *rails, *posts]


def _paving_joints(rng: Rng) -> list[Shape]:
    wide = rng.uniform(14, 24)
    return [line([(-wide, 0), (wide, 0)], "#aaa6b0", 1.2), line([(0, 0), (-5, 9), (wide, 9)], "#aaa6b0", 1.2)]


BACKDROPS = {
    "garden": Backdrop(
        "lawn", _garden, "#9bd46f", (scenery.tree, scenery.bush, scenery.sunflower), (scenery.tuft, scenery.daisy)
    ),
    "beach": Backdrop(
        "shoreline", _beach, "#f3dca4", (scenery.palm, scenery.parasol, scenery.sandcastle), (scenery.pebbles,)
    ),
    "city_street": Backdrop(
        "pavement", _street, "#cfcbd0", (scenery.lamp_post, scenery.tree, scenery.bench), (_paving_joints,)
    ),
    "farmyard": Backdrop(
        "yard", _farm, "#dcbc8a", (scenery.haystack, scenery.tree, scenery.sunflower), (scenery.tuft, scenery.pebbles)
    ),
}
