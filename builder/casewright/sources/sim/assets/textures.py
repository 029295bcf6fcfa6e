"""Procedural textures that tile. Most are shades around 1, which a material multiplies by its colour."""

from collections.abc import Callable
from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from casewright.sources.sim.assets import backdrops
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.assets.noise import SIZE, billows, noise

SHOPS = ("BAKERY", "BOOKS", "CAFE", "GROCER", "FLORIST", "CHEMIST")
SIGNS = (
    *SHOPS,
    *("POST", "TELEPHONE", "LITTER", "TICKETS", "SNACKS", "WAITING ROOM", "LOADING BAY"),
    *(f"PLATFORM {number}" for number in (1, 2, 3)),
)


def _wood(rng: np.random.Generator, size: int = 1024) -> Array:
    rows = np.arange(size, dtype=np.float32)[:, None] / size
    rings = rows * 46 + 1.1 * noise(rng, 1400, 190, size) + 0.1 * noise(rng, 250, 25, size)
    rings -= np.floor(rings)
    grain = -0.2 * rings * rings * rings + 0.06 * noise(rng, 130, 3, size) + 0.06 * noise(rng, 900, 50, size)
    return np.dstack([np.exp(grain * depth) for depth in (0.85, 1.1, 1.4)])


def _planks(rng: np.random.Generator) -> Array:
    image = _wood(rng)
    for board in np.split(image, 16):
        end = rng.integers(len(image))
        board[:] = np.roll(board, end, axis=1) * rng.uniform(0.78, 1.12)
        board[:, : len(image) // 2] *= rng.uniform(0.85, 1.1)
        board[:, [0, len(image) // 2]] *= 0.45
        board[:] = np.roll(board, end, axis=1)
        board[0] *= 0.3
    return image


def _grid(
    rng: np.random.Generator, columns: int, rows: int, stagger: bool, spread: float, joint: int
) -> tuple[Array, Array]:
    """A shade for each cell, and where the joints between cells are."""
    y, x = np.mgrid[:SIZE, :SIZE]
    high, wide = SIZE // rows, SIZE // columns
    x = (x + stagger * (y // high % 2) * wide // 2) % SIZE
    shades = 1 + spread * rng.uniform(-1, 1, (rows, columns))[y // high, x // wide]
    return shades, (y % high < joint) | (x % wide < joint)


def _tiles(rng: np.random.Generator) -> Array:
    shades, joints = _grid(rng, 4, 8, True, 0.05, 2)
    return np.where(joints, 0.45, shades)


def _slabs(rng: np.random.Generator) -> Array:
    shades, joints = _grid(rng, 4, 4, False, 0.08, 2)
    return np.where(joints, 0.5, shades + 0.03 * noise(rng, 40, 40))


def _bricks(rng: np.random.Generator) -> Array:
    shades, joints = _grid(rng, 4, 16, True, 0.25, 4)
    rough = 1 + 0.07 * noise(rng, 5, 5) + 0.06 * noise(rng, 50, 30)
    return np.asarray(np.where(joints[..., None], [1.15, 2.4, 3.0], shades[..., None]) * rough[..., None])


def _firelit(rng: np.random.Generator) -> Array:
    """Sooty bricks, brightest behind a fire at the middle of their lower edge."""
    shades, joints = _grid(rng, 4, 16, True, 0.3, 4)
    y, x = np.mgrid[:SIZE, :SIZE] / SIZE
    light = np.exp(-(((x - 0.5) / 0.5) ** 2) - ((y - 0.85) / 0.42) ** 2)
    return np.asarray(np.where(joints, 0.3, shades) * light * np.exp(0.2 * noise(rng, 60, 90)))


def _pegboard(rng: np.random.Generator) -> Array:
    y, x = np.mgrid[:SIZE, :SIZE] % 32 - 16
    return np.where(np.hypot(x, y) < 4, 0.15, _plaster(rng))


def _plaster(rng: np.random.Generator) -> Array:
    return 1 + 0.014 * noise(rng, 90, 90) + 0.018 * noise(rng, 5, 5)


def _concrete(rng: np.random.Generator) -> Array:
    return 1 + 0.07 * noise(rng, 120, 120) + 0.04 * noise(rng, 20, 20) + 0.04 * noise(rng, 3, 3)


def _cloth(rng: np.random.Generator) -> Array:
    return 1 + 0.06 * noise(rng, 14, 2) + 0.06 * noise(rng, 2, 14)


def _bark(rng: np.random.Generator) -> Array:
    return 0.25 + np.minimum(np.abs(noise(rng, 150, 40)), 1.1) * (1 + 0.2 * noise(rng, 12, 8))


def _boards(rng: np.random.Generator) -> Array:
    """Level boards, each of which shades the top of the next."""
    shades, _ = _grid(rng, 1, 8, False, 0.07, 0)
    down = np.arange(SIZE)[:, None] % (SIZE // 8)
    return np.asarray(shades * (1 - 0.7 * np.exp(-down / 4)) * (1 + 0.035 * noise(rng, 160, 4)))


def _ribs(rng: np.random.Generator) -> Array:
    """Corrugated sheet."""
    return np.asarray((0.88 + 0.2 * np.sin(np.arange(SIZE) * np.pi / 32).clip(-0.9, 0.5)) * _plaster(rng))


def _chequers(rng: np.random.Generator) -> Array:
    y, x = np.mgrid[:SIZE, :SIZE] // (SIZE // 4)
    return np.asarray(np.where((x + y) % 2, 0.35, 1.1) * _plaster(rng))


def _grass(rng: np.random.Generator) -> Array:
    dry = 0.1 * billows(rng, 160, 160, 0.8)[..., None] * (1.6, 0.9, 0.6)
    return np.asarray(np.exp(dry + 0.22 * noise(rng, 4, 4)[..., None]))


def _leaves(rng: np.random.Generator) -> Array:
    return np.asarray(np.exp(0.55 * noise(rng, 22, 22).clip(-3, 1.5) + 0.2 * noise(rng, 110, 110)))


def _sand(rng: np.random.Generator) -> Array:
    ripples = np.sin(np.arange(SIZE)[:, None] * np.pi / 16 + 2.2 * noise(rng, 210, 210))
    return np.asarray(1 + 0.045 * ripples + 0.04 * billows(rng, 90, 90, 0.9) + 0.04 * noise(rng, 2, 2))


def _gravel(rng: np.random.Generator) -> Array:
    return np.asarray(np.exp(0.25 * noise(rng, 7, 7) + 0.1 * billows(rng, 220, 220, 0.7)))


def _straw(rng: np.random.Generator) -> Array:
    return np.asarray(np.exp(0.25 * noise(rng, 70, 5) + 0.1 * noise(rng, 12, 40)))


def _waves(rng: np.random.Generator) -> Array:
    swell = billows(rng, 170, 36, 0.75)[..., None]
    return np.asarray(np.exp(0.2 * swell) + np.clip(swell - 1.9, 0, 0.5) * (40, 7, 5))


def _lettering(words: str) -> Array:
    """Draw a sign's words, so brightly that the letters are white on a board of any colour."""
    image = Image.new("L", (400, 80))
    font = ImageFont.load_default(min(68, 560 // len(words)))
    ImageDraw.Draw(image).text((200, 40), words, 255, font, "mm", stroke_width=1)
    return np.asarray(1 + 60 * (np.asarray(image) / 255) ** 4)


def _landscape(rng: np.random.Generator) -> Array:
    """Hills and trees under a sky, in full colour."""
    y = np.linspace(0, 1, SIZE)[:, None, None]
    dusk = rng.random() < 0.5
    high, low = np.array([[70, 100, 160], [250, 195, 130]] if dusk else [[95, 150, 215], [215, 230, 240]])
    sky = np.broadcast_to(high + (low - high) * np.minimum(y * 2, 1), (SIZE, SIZE, 3))
    clouds = np.clip(noise(rng, 220, 50) - 0.7, 0, 1)[..., None] * 0.6
    image = Image.fromarray((sky + (255 - sky) * clouds).astype(np.uint8))
    draw = ImageDraw.Draw(image)
    for layer, colour in enumerate([(125, 145, 170), (95, 128, 120), (105, 140, 70), (70, 108, 48)]):
        ridge = SIZE * (0.45 + 0.13 * layer) + (34 - 6 * layer) * noise(rng, 330, 330)[0]
        draw.polygon([*enumerate(ridge), (SIZE, SIZE), (0, SIZE)], fill=colour)
        for x in rng.integers(SIZE, size=7 if layer > 1 else 0):
            tall = rng.uniform(14, 26) * layer
            draw.polygon(
                [(x - tall / 5, ridge[x] + 5), (x + tall / 5, ridge[x] + 5), (x, ridge[x] - tall)], fill=(32, 66, 40)
            )
    return np.asarray((np.asarray(image) / 255) ** 2.2)


_PAINTERS: dict[str, Callable[[np.random.Generator], Array]] = {
    "wood": _wood,
    "planks": _planks,
    "tiles": _tiles,
    "slabs": _slabs,
    "bricks": _bricks,
    "pegboard": _pegboard,
    "plaster": _plaster,
    "concrete": _concrete,
    "cloth": _cloth,
    "landscape": _landscape,
    "bark": _bark,
    "boards": _boards,
    "ribs": _ribs,
    "chequers": _chequers,
    "grass": _grass,
    "leaves": _leaves,
    "sand": _sand,
    "gravel": _gravel,
    "straw": _straw,
    "waves": _waves,
    "firelit": _firelit,
    "rain": backdrops.rain,
    "sea": backdrops.sea,
    "flames": backdrops.flames,
    "embers": backdrops.embers,
}
TEXTURES = tuple(_PAINTERS)


@cache
def texture(name: str, variant: int = 0) -> Array:
    """Return the pixels of a named texture. `variant` is its seed, or for "lettering" an index into `SIGNS`."""
    image = _lettering(SIGNS[variant]) if name == "lettering" else _PAINTERS[name](np.random.default_rng(variant))
    return image if image.ndim == 3 else image[..., None]
