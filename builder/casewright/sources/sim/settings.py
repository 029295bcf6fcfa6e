"""taxonomy/sim.yaml: which taxonomy values the simulator can show, and how it stages them."""

from typing import Annotated, Literal, Self

from pydantic import Field

from casewright.core.case import Record
from casewright.core.config import SuiteName
from casewright.core.documents import load_yaml
from casewright.sampling.taxonomy import Taxonomy
from casewright.sources.sim.materials import Material
from casewright.sources.sim.props import PROPS
from casewright.sources.sim.textures import TEXTURES

FILE = "sim.yaml"
Tint = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
Light = tuple[float, float, float]


class Surface(Record):
    texture: str
    tints: tuple[Tint, ...] = Field(min_length=1)
    span: float = Field(1.0, gt=0)
    roughness: float = Field(1.0, gt=0, le=1)

    def material(self, pick: int) -> Material:
        red, green, blue = ((byte / 255) ** 2.2 for byte in bytes.fromhex(self.tints[pick % len(self.tints)][1:]))
        return Material((red, green, blue), self.roughness, texture=self.texture, span=self.span)


class Interior(Record):
    floor: Surface
    walls: Surface
    back_wall: Surface | None = None
    rug: bool = False
    table: str
    above_table: str
    furniture: tuple[str, ...]
    clutter: tuple[str, ...]


class Density(Record):
    furniture: int = Field(ge=1, le=8)
    clutter: int = Field(ge=0, le=6)


class Lighting(Record):
    key: Light
    fill: Light
    key_elevation: float = Field(ge=30, le=48)
    window: float = Field(gt=0)


class Staging(Record):
    recipe: str
    foreground: tuple[str, ...]
    midground: tuple[str, ...]
    perspective: tuple[str, ...]


class SoundSource(Record):
    """How a thing that makes a sound is shown. `rivals` are props that could be taken for the source instead."""

    prop: str
    place: Literal["table", "floor", "window"]
    rivals: tuple[str, ...] = ()


class Settings(Record):
    environment: dict[str, Interior]
    density: dict[str, Density]
    appearance: dict[str, Lighting]
    categories: dict[SuiteName, dict[str, Staging]]
    sound_sources: dict[str, SoundSource] = {}

    @classmethod
    def load(cls, taxonomy: Taxonomy) -> Self:
        settings = load_yaml(taxonomy.folder / FILE, cls)
        for name, room in settings.environment.items():
            props = (room.table, room.above_table, *room.furniture, *room.clutter)
            taxonomy.require_known(FILE, f"environment.{name}", props, PROPS)
            textures = [surface.texture for surface in (room.floor, room.walls, room.back_wall) if surface]
            taxonomy.require_known(FILE, f"environment.{name}", textures, TEXTURES)
        for suite, stagings in settings.categories.items():
            taxonomy.require_known(FILE, f"categories.{suite}", stagings, taxonomy.categories.get(suite, {}))
            for category, staging in stagings.items():
                for axis, values in settings.shown(staging).items():
                    taxonomy.require_known(FILE, f"{axis} (for {suite}.{category})", values, taxonomy.axes.of(axis))
        taxonomy.require_known(FILE, "sound_sources", settings.sound_sources, taxonomy.axes.foreground)
        for name, source in settings.sound_sources.items():
            taxonomy.require_known(FILE, f"sound_sources.{name}", (source.prop, *source.rivals), PROPS)
        return settings

    def shown(self, staging: Staging) -> dict[str, tuple[str, ...]]:
        return {
            "environment": tuple(self.environment),
            "foreground": staging.foreground,
            "midground": staging.midground,
            "density": tuple(self.density),
            "appearance": tuple(self.appearance),
            "perspective": staging.perspective,
        }
