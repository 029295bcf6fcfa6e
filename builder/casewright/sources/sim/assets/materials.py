"""Materials, which say how surfaces look, and a set of common ones. Colours are linear RGB."""

from dataclasses import dataclass

import numpy as np

Colour = tuple[float, float, float]


@dataclass(frozen=True)
class Material:
    """The look of a surface. `colour` is linear RGB, from 0 to 1.

    At a `roughness` of 1 it has no sheen at all. `texture` names a procedural texture, such as "wood", which repeats
    every `span` metres and differs with `variant`. A surface with a `glow` gives off its colour at that radiance, and
    hides nothing behind it if it is `sheer`. Only fixed bodies can glow.
    """

    colour: Colour
    roughness: float = 1.0
    metallic: bool = False
    texture: str | None = None
    span: float = 1.0
    variant: int = 0
    glow: float = 0
    sheer: bool = False


# Colours that anyone would give the same name, so prompts and answers can use the names.
PAINTS: dict[str, Colour] = {
    "red": (0.55, 0.02, 0.018),
    "blue": (0.02, 0.08, 0.45),
    "green": (0.025, 0.26, 0.06),
    "yellow": (0.8, 0.56, 0.02),
}
_MUTED: tuple[Colour, ...] = (
    (0.03, 0.07, 0.14),
    (0.26, 0.045, 0.035),
    (0.05, 0.13, 0.09),
    (0.52, 0.31, 0.06),
    (0.06, 0.18, 0.22),
    (0.46, 0.41, 0.33),
    (0.38, 0.13, 0.05),
)

OAK = Material((0.42, 0.215, 0.08), 0.38, texture="wood", span=1.1)
WALNUT = Material((0.17, 0.08, 0.035), 0.45, texture="wood", span=1.1)
PINE = Material((0.68, 0.5, 0.27), 0.6, texture="wood", span=0.45)
STEEL = Material((0.75, 0.76, 0.78), 0.28, metallic=True)
BRASS = Material((0.8, 0.58, 0.25), 0.3, metallic=True)
IRON = Material((0.02, 0.02, 0.023), 0.45)
WHITE = Material((0.78, 0.78, 0.75), 0.3)
PLASTIC = Material((0.014, 0.014, 0.016), 0.55)
PAPER = Material((0.76, 0.72, 0.62))
CLAY = Material((0.45, 0.15, 0.07))
SOIL = Material((0.035, 0.022, 0.014))
GLAZING = Material((0.02, 0.035, 0.05), 0.08)
FOLIAGE = Material((0.04, 0.17, 0.03), 0.45)


def gloss(colour: Colour) -> Material:
    """Return a shiny material of this colour."""
    return Material(colour, 0.16)


def satin(colour: Colour) -> Material:
    """Return a material of this colour with a soft sheen."""
    return Material(colour, 0.45)


def cloth(colour: Colour) -> Material:
    """Return a woven, matt material of this colour."""
    return Material(colour, texture="cloth", span=0.9)


def muted(rng: np.random.Generator) -> Colour:
    """Return a random dull colour, for things that prompts do not name by colour."""
    return _MUTED[rng.integers(len(_MUTED))]


def paints(rng: np.random.Generator, count: int, but: str = "") -> list[str]:
    """Return `count` different random colour names from `PAINTS`, leaving out the name `but`."""
    return [str(name) for name in rng.permutation([name for name in PAINTS if name != but])[:count]]
