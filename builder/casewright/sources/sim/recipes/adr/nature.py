"""Nature. Things stand outdoors under a grey sky, and the sound picks fire, running water, rain or wind."""

from dataclasses import replace

import numpy as np

from casewright.sources.sim.assets.meshes import Array, moved, pose
from casewright.sources.sim.audio import elements
from casewright.sources.sim.audio.signals import Rng, gate
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.places.sky import sky
from casewright.sources.sim.props import weather
from casewright.sources.sim.recipes.adr.arrangement import SourceRow, shown_points
from casewright.sources.sim.recipes.adr.exhibits import WHOLE
from casewright.sources.sim.recipes.adr.lineup import choose_sizes
from casewright.sources.sim.recipes.adr.sound_sources import (
    TAIL,
    Performance,
    SoundMaker,
    build_models,
    performed_takes,
    poses,
    sound_source_recipe,
)
from casewright.sources.sim.recipes.adr.turns import LEVELS
from casewright.sources.sim.room import Stage
from casewright.sources.sim.settings import Daylight
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import World

# The four sounds are all noise, so they are hard enough to tell apart in one size each.
_LEVELS = replace(
    LEVELS,
    hard=replace(LEVELS.hard, parameters={**LEVELS.hard.parameters, "sizes": [[1, 1, 1, 1], [2, 1, 1], [3, 1]]}),
)
# Rain and wind reach the whole scene, and a fire has little pitch. The second limit is for a short list of things.
_SIZE_LIMITS = ({"umbrella": 1, "windsock": 1, "campfire": 2}, {"umbrella": 1})
_REACH = {"campfire": (0, 0, 1.4), "windsock": (1.2, 0, 1.5)}  # the far end of what rises, which must be in the frame
_OVERCAST = Daylight(
    sun=(2.9, 2.8, 2.65), elevation=(28, 40), zenith=(0.5, 0.54, 0.62), horizon=(0.5, 0.53, 0.58), cloud=1.0
)


def _raised(t: Array) -> Array:
    """Return the height that brings a stowed piece into the scene once the sound has begun."""
    return np.asarray(weather.STOWED * (t >= 0))


def _fire(rng: Rng, t: Array, length: float) -> Performance:
    """The flames grow out of the logs, and flicker."""
    moves = {}
    for index in range(weather.FLAMES):
        flicker = 2 * np.pi * rng.uniform(3, 5) * t
        sunk = 0.6 * np.exp(-t.clip(0) / 0.2) + 0.05 * (1 + np.sin(flicker))
        moves[f"flame {index}"] = poses(z=_raised(t) - sunk * (t >= 0), roll=4 * np.sin(0.6 * flicker) * (t >= 0))
    return elements.fire(rng, length + TAIL), moves


def _water(rng: Rng, t: Array, length: float) -> Performance:
    moves = {
        "handle": poses(roll=20 * (1 - np.cos(2 * np.pi * 0.9 * t.clip(0)))),
        "stream": poses(z=_raised(t), yaw=500 * t.clip(0)),
    }
    for index in range(weather.SPLASHES):
        leap = np.abs(np.sin(np.pi * (3 * t + index / weather.SPLASHES)))
        moves[f"splash {index}"] = poses(z=_raised(t) + 0.13 * leap * (t >= 0), yaw=200 * t.clip(0))
    return elements.running_water(rng, length + TAIL), moves


def _rain(rng: Rng, t: Array, length: float) -> Performance:
    moves = {"rain": poses(z=_raised(t) + weather.RAIN_REPEATS * (-1.4 * t % 1) * (t >= 0))}
    for index in range(weather.SPLASHES):
        landed = np.floor(5 * t.clip(0) + index / weather.SPLASHES)
        moves[f"splash {index}"] = poses(z=_raised(t), yaw=137 * landed)
    return elements.rain(rng, length + TAIL), moves


def _wind(rng: Rng, t: Array, length: float) -> Performance:
    """The sock rises until it is nearly level, and a wave runs along it."""
    bands, filled = np.arange(weather.BANDS), gate(t, [(0, np.inf)], 0.25, 1)[:, None]
    flying = 3 + bands * (1 + 2 * np.sin(2 * np.pi * rng.uniform(2, 3) * t[:, None] - bands))
    droops = weather.LIMP + filled * (flying - weather.LIMP)
    mouths, moves = weather.band_mouths(droops), {}
    for band, rest in enumerate(weather.band_mouths(weather.LIMP)):
        placed = poses(x=mouths[:, band, 0], z=mouths[:, band, 2], roll=droops[:, band])
        moves[f"band {band}"] = np.linalg.inv(pose(rest, (0, weather.LIMP[band], 0))) @ placed
    return elements.wind(rng, length + TAIL), moves


SOUND_MAKERS = {
    "campfire": SoundMaker(weather.campfire, _fire, "fire", "bursts into flames"),
    "water_pump": SoundMaker(weather.water_pump, _water, "water", "gushes into its trough"),
    "umbrella": SoundMaker(weather.umbrella, _rain, "rain", "is drenched by a shower of rain"),
    "windsock": SoundMaker(weather.windsock, _wind, "wind", "lifts in a gust of wind"),
}


@sound_source_recipe(SOUND_MAKERS, _LEVELS, ground="floor")
def stirring_element(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A laid fire, a pump, an umbrella or a limp windsock stand in a row. The sound picks what happens."""
    world, rng, models = World(), stage.rng, build_models(stage, segmentation, SOUND_MAKERS)
    stage.shell(world)
    world.sky = sky(_OVERCAST, 270 + stage.side() * rng.uniform(15, 35), rng)
    exhibits = models.exhibits(choose_sizes(stage, models.kinds, _SIZE_LIMITS), even=False)
    placed = SourceRow.shuffled(rng, exhibits, rng.uniform(0.15, 0.25)).place(world, rng, (0, -0.5, 0))
    reach = [
        moved(each.scale * np.array(_REACH[each.thing.name]), placed[each].bodies[WHOLE].pose)
        for each in exhibits
        if each.thing.name in _REACH
    ]
    points = np.vstack([shown_points(placed.values()), *reach])
    camera = Camera.fitting(points, 90 + rng.uniform(-8, 8), rng.uniform(-16, -9), 0.93, fov=50)
    return performed_takes(stage, world, camera, [placed[each] for each in exhibits], SOUND_MAKERS)
