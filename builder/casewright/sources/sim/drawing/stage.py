"""The first argument of a drawn recipe."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from casewright.core.case import Scene
from casewright.sources.sim.drawing.animation import set_down
from casewright.sources.sim.drawing.backdrops import BACKDROPS
from casewright.sources.sim.drawing.figure import Figure
from casewright.sources.sim.drawing.shapes import COLOURS, WIDTH
from casewright.sources.sim.drawing.styles import STYLES
from casewright.sources.sim.levels import Level
from casewright.sources.sim.settings import DrawnSettings
from casewright.sources.sim.world import World


@dataclass(frozen=True)
class DrawnStage:
    """The sampled scene of a cartoon. Draw every random number from `rng`, as with a `Stage`."""

    scene: Scene
    settings: DrawnSettings
    rng: np.random.Generator
    level: Level

    @cached_property
    def style(self) -> str:
        """The key in `STYLES` of a random one of the styles that the scene's appearance has."""
        return str(self.rng.choice(self.settings.appearance[str(self.scene.appearance)]))

    @property
    def style_name(self) -> str:
        """What a prompt calls the style."""
        return STYLES[self.style].name

    def row(self, count: int, widths: tuple[float, float], middle: float = WIDTH / 2) -> list[float]:
        """Return the middles of `count` equal places side by side, whose whole width is random between two limits."""
        width = self.rng.uniform(*widths)
        return [middle + (place + 0.5 - count / 2) * width / count for place in range(count)]

    def backdrop(self) -> World:
        """Return a new world with the scene's background."""
        world, place = World(style=self.style), str(self.scene.environment)
        shapes = BACKDROPS[place].shapes(self.rng, self.settings.density[str(self.scene.density)])
        set_down(world, Figure(place.replace("_", " "), shapes=shapes, scenery=True))
        return world

    def colours(self, count: int, but: str | None = None) -> list[str]:
        """Return the names of this many different colours, at random."""
        return [str(name) for name in self.rng.permutation([name for name in COLOURS if name != but])[:count]]
