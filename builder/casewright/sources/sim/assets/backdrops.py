"""Pictures of weather, water and fire, in linear colour, for surfaces that glow."""

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw
from scipy import ndimage

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.assets.noise import SIZE, billows, noise

_DOWN, _ACROSS = np.mgrid[:SIZE, :SIZE] / SIZE


def _ramp(level: Array, stops: dict[float, tuple[float, float, float]]) -> Array:
    return np.stack([np.interp(level, list(stops), channel) for channel in zip(*stops.values(), strict=True)], -1)


def _over(image: Array, colour: ArrayLike, cover: Array) -> Array:
    return np.asarray(image + (np.asarray(colour) - image) * np.clip(cover, 0, 1)[..., None])


def _read(field: Array, down: Array, across: Array) -> Array:
    return np.asarray(ndimage.map_coordinates(field, [down * SIZE, across * SIZE], order=1, mode="grid-wrap"))


def rain(rng: np.random.Generator) -> Array:
    """Paint a downpour on fields. It has no lightning, which would favour thunder over the sound of rain."""
    far = 1 / (1.15 - np.minimum(_DOWN, 0.8))
    cloud = _read(billows(rng, 260, 260, 0.5), far * 0.75, (_ACROSS - 0.5) * far * 0.7)
    relief = ndimage.gaussian_filter(cloud - np.roll(cloud, 9, axis=0), 1.5)
    light = 0.2 + 0.1 * cloud - 0.13 * relief + 0.75 * _DOWN**2
    image = _ramp(light, {0: (0.012, 0.015, 0.023), 0.35: (0.05, 0.06, 0.08), 1: (0.24, 0.27, 0.3)})
    shafts = _read(noise(rng, 70, 900), _DOWN, _ACROSS + 0.25 * _DOWN)
    image = _over(image, (0.08, 0.095, 0.12), np.clip(_DOWN * 4 - 1.6, 0, 1) * (0.5 + 0.25 * shafts))
    for height, bushes, colour in (
        (0.74, 0.002, (0.055, 0.072, 0.085)),
        (0.81, 0.012, (0.025, 0.043, 0.04)),
        (0.88, 0.001, (0.028, 0.055, 0.026)),
    ):
        ridge = height + 0.018 * noise(rng, 400, 400)[0] - bushes * np.abs(billows(rng, 70, 70)[0])
        image = _over(image, (1 + 0.1 * billows(rng, 90, 20))[..., None] * colour, (_DOWN - ridge) * 250)
    return _over(image, (0.42, 0.47, 0.54), _streaks(rng))


def _streaks(rng: np.random.Generator) -> Array:
    """Draw falling rain, fainter and shorter with distance, and drops on the glass. Drawn large, to smooth edges."""
    sheet = Image.new("L", (2 * SIZE, 2 * SIZE))
    draw = ImageDraw.Draw(sheet)
    for count, length, width, shade in ((900, 45, 2, 40), (260, 80, 3, 85), (60, 120, 4, 130)):
        for x, y, part in rng.uniform((0, -100, 0.6), (2 * SIZE + 30, 2 * SIZE, 1), (count, 3)):
            draw.line([(x, y), (x - 0.25 * length * part, y + length * part)], round(shade * part), width)
    for x, y, radius in rng.uniform((0, 0, 3), (2 * SIZE, 2 * SIZE, 6.5), (130, 3)):
        draw.chord([x - radius, y - 1.4 * radius, x + radius, y + 1.4 * radius], -20, 200, 150)
    return np.asarray(np.asarray(sheet.reduce(2)) / 255)


def sea(rng: np.random.Generator) -> Array:
    """Paint waves that break on sand. The sky is clear, so that the picture does not suggest rain."""
    horizon = rng.uniform(0.27, 0.33)
    sky = _ramp(_DOWN / horizon, {0: (0.13, 0.32, 0.75), 1: (0.55, 0.7, 0.85)})
    sky = _over(sky, (0.95, 0.95, 0.95), 0.45 * billows(rng, 260, 50) - 0.4)
    near = np.clip((_DOWN - horizon) / (1 - horizon), 0, 1)
    far = 1 / (near + 0.3)
    ground = (far * 0.8, (_ACROSS - 0.5) * far * 0.6)
    chop, froth = _read(billows(rng, 50, 22, 0.75), *ground), billows(rng, 36, 20, 0.8)
    shore = near + rng.choice([-0.13, 0.13]) * (_ACROSS - 0.5) * near
    water = _ramp(
        shore, {0: (0.008, 0.06, 0.17), 0.3: (0.01, 0.14, 0.25), 0.62: (0.06, 0.33, 0.34), 0.82: (0.3, 0.42, 0.33)}
    )
    water = _over(water * np.exp(0.22 * chop)[..., None], (0.8, 0.85, 0.9), (chop - 2.1) * 1.5)
    lace = 1 - np.abs(_read(billows(rng, 60, 30), *ground)) * 3
    for line, tall in ((0.14, 0.018), (0.3, 0.045), (0.55, 0.095)):
        breaking = np.clip(0.85 + 0.55 * noise(rng, 300, 300)[0], 0, 1.3)
        below = (shore - line) / tall + 0.22 * noise(rng, 330, 330)[0]
        water = _over(water, (0.004, 0.085, 0.1), 0.8 * np.exp(-(((below + 0.2) * 1.6) ** 2)))
        water = _over(water, (0.75, 0.83, 0.85), lace * np.exp(-(((below - 1) / 1.1) ** 2)) * breaking)
        foam = (0.72 * breaking - np.abs(below + 0.4 - 0.3 * breaking) + 0.16 * froth) * 5
        shade = np.clip(0.45 + 0.55 * below - 0.2 * froth, 0, 1)
        water = _over(water, _ramp(shade, {0.25: (1.15, 1.15, 1.15), 1: (0.36, 0.5, 0.56)}), foam)
    edge = shore - 0.83 + 0.018 * noise(rng, 200, 200)[0]
    water = _over(water, (0.95, 0.97, 0.97), lace * np.exp(edge * 11) + 1.6 * np.exp(edge * 60) * (1 + 0.3 * froth))
    sand = (
        _ramp(edge, {0: (0.24, 0.18, 0.1), 0.05: (0.36, 0.26, 0.14), 0.09: (0.64, 0.47, 0.25)})
        * (1 + 0.04 * froth)[..., None]
    )
    return _over(sky, _over(water, sand, edge * 250), (_DOWN - horizon) * SIZE)


def flames(rng: np.random.Generator) -> Array:
    """Paint flames that rise from the lower edge, on black."""
    up = 1 - _DOWN
    across = _ACROSS + (0.008 + 0.035 * up) * billows(rng, 170, 260, 0.4)
    tongues = _read(billows(rng, 95, 520, 0.5), _DOWN, across)
    reach = 0.66 * np.clip(1 - ((across - 0.5) / 0.44) ** 2, 0, 1) ** 0.8
    heat = (reach * (1 + 0.17 * tongues.clip(-2.5, 2.2)) - up) * 1.5
    heat *= 1 + 0.3 * _read(billows(rng, 40, 220), _DOWN, across).clip(-2, 2)
    return _ramp(
        heat,
        {
            0: (0, 0, 0),
            0.05: (0.13, 0.008, 0),
            0.25: (0.45, 0.065, 0.002),
            0.6: (0.8, 0.22, 0.012),
            1.2: (1, 0.5, 0.08),
        },
    )


def embers(rng: np.random.Generator) -> Array:
    """Paint charcoal that glows in its cracks."""
    heat = np.exp(-np.abs(noise(rng, 55, 40)) * 3.2) * (0.75 + 0.3 * noise(rng, 160, 160))
    return _ramp(heat, {0.1: (0.006, 0.004, 0.004), 0.45: (0.2, 0.012, 0.001), 1: (1, 0.2, 0.01)})
