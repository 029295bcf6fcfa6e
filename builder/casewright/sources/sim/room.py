"""Builds the furnished place that a scene's values describe. A table stands at the origin, with its front to -y."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from casewright.core.case import Scene
from casewright.rules.planner import Planner
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.places import country, indoors, town
from casewright.sources.sim.places.furniture_layout import Furnisher
from casewright.sources.sim.places.sky import sky
from casewright.sources.sim.props import PROPS, Rng
from casewright.sources.sim.props.furniture import TABLE_HEIGHT
from casewright.sources.sim.settings import Density, Interior, Lighting, Settings, Shell
from casewright.sources.sim.world import Body, Prop, World

TOP = TABLE_HEIGHT
_SHELLS: dict[Shell, Callable[[World, Interior, Rng], None]] = {
    "room": indoors.room,
    "garden": country.garden,
    "farmyard": country.farmyard,
    "beach": country.beach,
    "street": town.street,
    "porch": town.porch,
    "platform": town.platform,
}
_USUAL_GIRTH = 10  # the width plus depth of a place that holds just as much furniture as its density says
_HAZE, _VEILED_SUN = 2.0, (2.0, 1.9, 1.7)
_ISLAND = 1.0  # the widest piece that may stand in the open


@dataclass(frozen=True)
class Stage:
    """What a recipe works with: the sampled scene, how to show it, the group's random stream, and a planner."""

    scene: Scene
    interior: Interior
    density: Density
    lighting: Lighting
    rng: Rng
    planner: Planner

    @classmethod
    def of(cls, settings: Settings, scene: Scene, seed: int, planner: Planner | None = None) -> Self:
        return cls(
            scene,
            settings.environment[str(scene.environment)],
            settings.density[str(scene.density)],
            settings.appearance[str(scene.appearance)],
            np.random.default_rng(seed),
            planner or Planner.of(()),
        )

    def foreground(self) -> Prop:
        return self.prop(str(self.scene.foreground))

    def prop(self, name: str) -> Prop:
        return PROPS.get(name, "taxonomy/sim.yaml")(self.rng)

    def room(
        self, landmark: Prop | None = None, clutter_at: Sequence[tuple[float, float]] | None = None, key_lamps: int = 1
    ) -> World:
        """The place, furnished around the table, or around `landmark` for a walk.

        Clutter stands along the back of the table by default. With two `key_lamps`, both its ends are lit alike.
        """
        world, place = World(), self.interior
        self.shell(world)
        subject = world.place(self.prop(place.table), landmark=True)
        if place.above_table:
            at = (self.rng.uniform(-0.3, 0.3), place.back, TOP + 0.17)
            world.place(self.prop(place.above_table), at, landmark=True)
        subject = self._furnish(world, subject, landmark)
        self.light(world, subject.centre, subject.back, key_lamps)
        spots = [(x, 0.33) for x in (-0.6, -0.3, 0, 0.3, 0.6)] if clutter_at is None else clutter_at
        names = self.rng.permutation(place.clutter)[: self.density.clutter]
        for name, (x, y) in zip(names, self.rng.permutation(np.array(spots)), strict=False):
            at = (x + self.rng.uniform(-0.02, 0.02), y + self.rng.uniform(-0.02, 0.02), TOP)
            world.place(self.prop(name), at, self.rng.uniform(-15, 15), landmark=True)
        return world

    def table_camera(self, x: float = 0, distance: float = 1.25, pitch: float = -21) -> Camera:
        turn, lift = self.rng.uniform(-9, 9), self.rng.uniform(-2, 2)
        return Camera.facing((x, -0.05, TOP + 0.1), distance, 90 + turn, pitch + lift)

    def side(self) -> int:
        """-1 for left or 1 for right."""
        return int(self.rng.choice([-1, 1]))

    def open_air(self, world: World, bearing: float | None = None) -> None:
        """The sky, and a sun at any bearing unless one is given."""
        day = self.lighting.days[self.rng.integers(len(self.lighting.days))]
        day = day.model_copy(update={"elevation": tuple(np.minimum(day.elevation, self.interior.highest_sun))})
        world.sky = sky(day, self.rng.uniform(0, 360) if bearing is None else bearing, self.rng)

    def shell(self, world: World) -> None:
        """The bare place: its ground, and whatever bounds and surrounds it."""
        _SHELLS[self.interior.shell](world, self.interior, self.rng)
        if self.interior.indoors:
            indoors.window(world, self.interior, self.lighting, self.rng)

    def light(self, world: World, subject: Array, seen_from: float, key_lamps: int) -> None:
        """Lamps point at the subject from beside a viewer's yaw. The sun stands in front of the table."""
        if self.interior.indoors:
            aim = subject * (1, 1, 0) + (0, 0, TOP)
            indoors.lamps(world, self.interior, self.lighting, aim, seen_from, key_lamps, self.rng)
        elif key_lamps == 1:
            self.open_air(world, 270 + self.side() * self.rng.uniform(22, 42))
        else:  # The sun cannot face both ends, so it favours neither, and a brighter sky lights them.
            self.open_air(world, 270)
            assert world.sky
            world.sky = replace(world.sky, picture=_HAZE * world.sky.picture, sunlight=_VEILED_SUN)

    def _furnish(self, world: World, table: Body, landmark: Prop | None) -> Body:
        """The subject, which is the landmark if there is one. The first pieces keep it company, and the rest spread."""
        place, furnisher, subject = self.interior, Furnisher(world, self.interior, self.rng), table
        names = [name for name in self.rng.permutation(place.furniture) if name != self.scene.foreground]
        count = round(self.density.furniture * sum(place.size) / _USUAL_GIRTH)
        pieces = [self.prop(name) for name in names[:count]]
        if landmark:
            subject = furnisher.along_edge(landmark, table.centre, 1000) or table
            small = [piece for piece in pieces if piece.size[:2].max() < _ISLAND]
            pieces = [piece for piece in pieces if piece not in small[-1:] or not furnisher.in_the_open(piece)]
        elif not place.indoors:
            furnisher.keep_table_sunlit()
        for index, piece in enumerate(pieces):
            furnisher.along_edge(piece, subject.centre, 1.5 if index < 2 else 1000 if landmark else 12)
        for name in place.hangings:
            piece = self.prop(name)
            furnisher.along_edge(piece, table.centre, 1000, max(0.001, 1.7 - piece.size[2] * 0.6))
        return subject
