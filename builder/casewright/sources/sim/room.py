"""Builds the furnished place that a scene's values describe. A table stands at the origin, with its front to -y."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from casewright.core.case import Scene
from casewright.rules.planner import Planner
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.companions import Companions
from casewright.sources.sim.levels import Level
from casewright.sources.sim.places import country, indoors, town
from casewright.sources.sim.places.furniture_layout import Furnisher
from casewright.sources.sim.places.sky import sky
from casewright.sources.sim.plugin_errors import plugin_errors
from casewright.sources.sim.props import PROPS, Rng
from casewright.sources.sim.props.furniture import TABLE_HEIGHT
from casewright.sources.sim.settings import Density, EnvironmentSettings, Lighting, Shell, SimSettings
from casewright.sources.sim.world import Body, Prop, World

TOP = TABLE_HEIGHT  # the z of the table's surface, in metres
_SHELLS: dict[Shell, Callable[[World, EnvironmentSettings, Rng], None]] = {
    "room": indoors.room,
    "garden": country.garden,
    "farmyard": country.farmyard,
    "beach": country.beach,
    "street": town.street,
    "porch": town.porch,
    "platform": town.platform,
}
_USUAL_WIDTH_PLUS_DEPTH = 10  # metres; a place of this size holds exactly its density's count of furniture
_HAZE, _HAZY_SUNLIGHT = 2.0, (2.0, 1.9, 1.7)
_WIDEST_FREESTANDING = 1.0  # metres; wider furniture stands only along an edge


@dataclass(frozen=True)
class Stage:
    """The first argument of a recipe: the sampled scene, with methods that build its place and props.

    `scene` has the sampled taxonomy values. `environment`, `density` and `lighting` are their entries in
    taxonomy/sim.yaml. Draw every random number from `rng`, so that the seed alone decides the twin group. `planner` is
    for recipes that search for a sequence of steps. A recipe whose answer can be about other things than the
    foreground picks them from `companions.among(names)`, which keeps those that taxonomy/recipes.yaml lists for it.
    `level` is the one of the recipe's `levels` to stage.
    """

    scene: Scene
    environment: EnvironmentSettings
    density: Density
    lighting: Lighting
    rng: Rng
    planner: Planner
    companions: Companions = field(default_factory=Companions)
    level: Level = field(default_factory=Level)

    @classmethod
    def of(cls, settings: SimSettings, scene: Scene, seed: int, planner: Planner | None = None) -> Self:
        """Return the stage of a scene, with a new random generator. The default planner has no rules."""
        return cls(
            scene=scene,
            environment=settings.environment[str(scene.environment)],
            density=settings.density[str(scene.density)],
            lighting=settings.appearance[str(scene.appearance)],
            rng=np.random.default_rng(seed),
            planner=planner or Planner.of(()),
        )

    def foreground(self) -> Prop:
        """Build the prop that the scene names as its foreground."""
        return self.prop(str(self.scene.foreground))

    def prop(self, name: str) -> Prop:
        """Build the prop that `PROPS` has under this name. Its colour and size may vary with `rng`."""
        build = PROPS.get(name, "taxonomy/sim.yaml")
        with plugin_errors("prop", name, build):
            prop = build(self.rng)
            if not (isinstance(prop, Prop) and prop.parts):
                raise TypeError("it must return a Prop with at least one part")
        return prop

    def room(
        self, landmark: Prop | None = None, clutter_at: Sequence[tuple[float, float]] | None = None, key_lamps: int = 1
    ) -> World:
        """Return a new world with the scene's place, lit and furnished around the table, or around `landmark`.

        The table's middle is above the origin, and its surface is at z = `TOP`. A `landmark` is the subject of a walk.
        `clutter_at` lists the (x, y) points where clutter may stand, by default along the back of the table. With two
        `key_lamps`, both ends of the table are lit alike.
        """
        world, place = World(), self.environment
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
        """Return a camera in front of the table that looks at `x` along it, from a slightly random angle."""
        turn, lift = self.rng.uniform(-9, 9), self.rng.uniform(-2, 2)
        return Camera.facing((x, -0.05, TOP + 0.1), distance, 90 + turn, pitch + lift)

    def side(self) -> int:
        """Return -1 for left or 1 for right, at random."""
        return int(self.rng.choice([-1, 1]))

    def open_air(self, world: World, bearing: float | None = None) -> None:
        """Add a sky and a sun to the world. The sun's bearing is random unless one is given."""
        day = self.lighting.days[self.rng.integers(len(self.lighting.days))]
        day = day.model_copy(update={"elevation": tuple(np.minimum(day.elevation, self.environment.highest_sun))})
        world.sky = sky(day, self.rng.uniform(0, 360) if bearing is None else bearing, self.rng)

    def shell(self, world: World) -> None:
        """Add the unfurnished place to the world: its ground, boundaries and surroundings."""
        _SHELLS[self.environment.shell](world, self.environment, self.rng)
        if self.environment.indoors:
            indoors.window(world, self.environment, self.lighting, self.rng)

    def light(self, world: World, subject: Array, seen_from: float, key_lamps: int) -> None:
        """Add the lighting.

        Indoors, lamps point at `subject` from either side of the viewer's yaw, `seen_from`. Outdoors, the sun is in
        front of the table.
        """
        if self.environment.indoors:
            aim = subject * (1, 1, 0) + (0, 0, TOP)
            indoors.lamps(world, self.environment, self.lighting, indoors.KeyLamps(aim, seen_from, key_lamps), self.rng)
        elif key_lamps == 1:
            self.open_air(world, 270 + self.side() * self.rng.uniform(22, 42))
        else:  # The sun cannot face both ends, so it favours neither, and a brighter sky lights them.
            self.open_air(world, 270)
            assert world.sky
            world.sky = replace(world.sky, picture=_HAZE * world.sky.picture, sunlight=_HAZY_SUNLIGHT)

    def _furnish(self, world: World, table: Body, landmark: Prop | None) -> Body:
        """Add the furniture, and return the subject: the landmark if there is one, or else the table.

        The first two pieces stand near the subject, and the rest are spread out.
        """
        place, furnisher, subject = self.environment, Furnisher(world, self.environment, self.rng), table
        names = [name for name in self.rng.permutation(place.furniture) if name != self.scene.foreground]
        count = round(self.density.furniture * sum(place.size) / _USUAL_WIDTH_PLUS_DEPTH)
        pieces = [self.prop(name) for name in names[:count]]
        if landmark:
            subject = furnisher.along_edge(landmark, table.centre, 1000) or table
            small = [piece for piece in pieces if piece.size[:2].max() < _WIDEST_FREESTANDING]
            pieces = [piece for piece in pieces if piece not in small[-1:] or not furnisher.in_the_open(piece)]
        elif not place.indoors:
            furnisher.keep_table_sunlit()
        wide_scatter = 1000 if landmark else 12
        for index, piece in enumerate(pieces):
            furnisher.along_edge(piece, subject.centre, 1.5 if index < 2 else wide_scatter)
        for name in place.hangings:
            piece = self.prop(name)
            furnisher.along_edge(piece, table.centre, 1000, max(0.001, 1.7 - piece.size[2] * 0.6))
        return subject
