"""Loads taxonomy/sim.yaml: which taxonomy values the simulator can show, and how it stages them."""

from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, field_validator

from casewright.core.record import Record
from casewright.definition.probes import default_taxonomy
from casewright.definition.taxonomy import Taxonomy
from casewright.io.documents import load_yaml
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.assets.textures import TEXTURES
from casewright.sources.sim.drawing.backdrops import BACKDROPS
from casewright.sources.sim.drawing.styles import STYLES
from casewright.sources.sim.props import PROPS, Rng

FILE = "sim.yaml"
Tint = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
Light = tuple[float, float, float]
Ground = Literal["table", "floor", "road"]
Shell = Literal["room", "garden", "farmyard", "beach", "street", "porch", "platform"]
Length = Annotated[float, Field(ge=4.8, le=14)]


class Surface(Record):
    """The look of a floor or wall: a texture that repeats every `span` metres, and the tints to choose from."""

    texture: str
    tints: tuple[Tint, ...] = Field(min_length=1)
    span: float = Field(1.0, gt=0)
    roughness: float = Field(1.0, gt=0, le=1)

    def material(self, rng: Rng) -> Material:
        """Return the material, in a random one of the tints."""
        tint = self.tints[rng.integers(len(self.tints))]
        red, green, blue = ((byte / 255) ** 2.2 for byte in bytes.fromhex(tint[1:]))
        return Material((red, green, blue), self.roughness, texture=self.texture, span=self.span)


class EnvironmentSettings(Record):
    """How to build one place, indoors or out. The top of taxonomy/sim.yaml explains each field."""

    shell: Shell = "room"
    size: tuple[Length, Length] = (5.4, 4.8)
    height: float = Field(2.8, ge=2.8)
    back: float = Field(0.5, ge=0.5)
    floor: Surface
    walls: Surface
    back_wall: Surface | None = None
    dado: Surface | None = None
    rug: bool = False
    lines: bool = False
    lamplight: Light = (1, 1, 1)
    highest_sun: float = Field(90, ge=20, le=90)
    ground: str = "open_floor"
    road: str | None = None
    table: str
    above_table: str | None = None
    hangings: tuple[str, ...] = ()
    furniture: tuple[str, ...]
    clutter: tuple[str, ...]

    @property
    def indoors(self) -> bool:
        return self.shell == "room"

    @property
    def corners(self) -> Array:
        """The left front and the right back corner of the ground on which furniture stands and walks are taken."""
        width, depth = self.size
        return np.array([(-width / 2, self.back - depth), (width / 2, self.back)])

    def midground(self, ground: Ground) -> str | None:
        """Return the taxonomy's name for a recipe's ground, or None if this place lacks it."""
        return {"table": self.table, "floor": self.ground, "road": self.road}[ground]


class Density(Record):
    """How many pieces of furniture and of clutter a place gets."""

    furniture: int = Field(ge=1, le=8)
    clutter: int = Field(ge=0, le=6)


class Daylight(Record):
    """One kind of day: the sun's irradiance and elevation in degrees, the sky's radiance, and the cloud cover."""

    sun: Light
    elevation: tuple[float, float]
    zenith: Light
    horizon: Light
    cloud: float = Field(ge=0, le=1)

    @field_validator("elevation")
    @classmethod
    def _rises(cls, span: tuple[float, float]) -> tuple[float, float]:
        if not 0 < span[0] <= span[1] <= 90:
            raise ValueError("give the lowest and then the highest, above 0 and up to 90")
        return span


class Lighting(Record):
    """The light of one appearance value: lamps and a window for indoors, and kinds of day for outdoors."""

    key: Light
    fill: Light
    key_elevation: float = Field(ge=30, le=48)
    window: float = Field(gt=0)
    days: tuple[Daylight, ...] = Field(min_length=1)


class SoundSource(Record):
    """How a thing that makes a sound is shown. `rivals` are props that could be taken for the source instead."""

    prop: str
    place: Literal["table", "floor", "window"]
    rivals: tuple[str, ...] = ()


class DrawnSettings(Record):
    """What cartoons can show: the backdrops, the large things in one at each density, and each appearance's styles."""

    environment: tuple[str, ...] = ()
    density: dict[str, Annotated[int, Field(ge=1, le=10)]] = {}
    appearance: dict[str, Annotated[tuple[str, ...], Field(min_length=1)]] = {}

    def check(self, taxonomy: Taxonomy) -> None:
        """Raise `InputError` for an unknown name. A default value that scenes.yaml lacks is just never sampled."""
        for axis in ("environment", "density", "appearance"):
            if unlisted := [name for name in getattr(self, axis) if name not in taxonomy.axes.of(axis)]:
                known = {**taxonomy.axes.of(axis), **default_taxonomy().axes.of(axis)}
                taxonomy.require_known(FILE, f"drawn.{axis}", unlisted, known)
        taxonomy.require_known(FILE, "drawn.environment", self.environment, BACKDROPS)
        for name, styles in self.appearance.items():
            taxonomy.require_known(FILE, f"drawn.appearance.{name}", styles, STYLES)


class SimSettings(Record):
    """The contents of taxonomy/sim.yaml."""

    environment: dict[str, EnvironmentSettings]
    density: dict[str, Density]
    appearance: dict[str, Lighting]
    sound_sources: dict[str, SoundSource] = {}
    drawn: DrawnSettings = DrawnSettings()

    @classmethod
    def load(cls, taxonomy: Taxonomy) -> Self:
        """Read the file, and check that every taxonomy value, prop and texture that it names exists."""
        settings = load_yaml(taxonomy.path(FILE), cls)
        for axis in ("environment", "density", "appearance"):
            taxonomy.require_known(FILE, axis, getattr(settings, axis), taxonomy.axes.of(axis))
        for name, room in settings.environment.items():
            props = [*filter(None, (room.table, room.above_table)), *room.hangings, *room.furniture, *room.clutter]
            taxonomy.require_known(FILE, f"environment.{name}", props, PROPS)
            textures = [surface.texture for surface in (room.floor, room.walls, room.back_wall, room.dado) if surface]
            taxonomy.require_known(FILE, f"environment.{name}", textures, TEXTURES)
            midgrounds = [*filter(None, (room.table, room.ground, room.road))]
            taxonomy.require_known(FILE, f"environment.{name}", midgrounds, taxonomy.axes.midground)
        taxonomy.require_known(FILE, "sound_sources", settings.sound_sources, taxonomy.axes.foreground)
        for name, source in settings.sound_sources.items():
            taxonomy.require_known(FILE, f"sound_sources.{name}", (source.prop, *source.rivals), PROPS)
        settings.drawn.check(taxonomy)
        return settings
