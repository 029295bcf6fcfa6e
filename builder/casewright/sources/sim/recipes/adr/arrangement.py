"""Sets exhibits out in rows, and frames them. The sizes of one kind stand side by side, so they can be compared."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Self

import numpy as np

from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.meshes import Array, Vector
from casewright.sources.sim.audio.signals import Rng
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.recipes.adr.exhibits import Exhibit, PlacedExhibit, SourceModels
from casewright.sources.sim.recipes.adr.picture import outline, quiet_room
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.world import Prop, World

_WIDEST = 1.3  # metres, of a row on the table
_ROW_Y = 0.22  # metres from the table's middle to each of two rows
_SEEN_OVER = 0.15  # the height in metres of a front row that hides nothing of the back row


@dataclass(frozen=True)
class SourceRow:
    """Exhibits from left to right, kind by kind, with a `gap` between neighbours."""

    kinds: Sequence[Sequence[Exhibit]]
    gap: float

    @classmethod
    def shuffled(cls, rng: Rng, exhibits: Sequence[Exhibit], gap: float) -> Self:
        """Return the exhibits as one row, in a random order that keeps each kind together."""
        kinds: dict[str, list[Exhibit]] = {}
        for index in rng.permutation(len(exhibits)):
            kinds.setdefault(exhibits[index].thing.name, []).append(exhibits[index])
        return cls(list(kinds.values()), gap)

    @property
    def size(self) -> Array:
        """Its width, depth and height."""
        sizes = np.array([each.shown.size for each in chain(*self.kinds)])
        return np.array([sizes[:, 0].sum() + self.gap * (len(sizes) - 1), *sizes[:, 1:].max(0)])

    def halves(self) -> list["SourceRow"]:
        """Return it as two rows of about one width: one kind, and the rest. The lower row comes first."""
        cuts = (
            [SourceRow([kind], self.gap), SourceRow([each for each in self.kinds if each is not kind], self.gap)]
            for kind in self.kinds
        )
        return sorted(min(cuts, key=lambda rows: max(row.size[0] for row in rows)), key=lambda row: row.size[2])

    def place(self, world: World, rng: Rng, middle: Vector) -> dict[Exhibit, PlacedExhibit]:
        """Add the row to a world. Each kind has its own depth and angle."""
        left, placed = -self.size[0] / 2, {}
        for kind in self.kinds:
            back, yaw = rng.uniform(-0.5, 0.5) * self.gap, rng.uniform(-16, 16)
            for each in kind:
                width = each.shown.size[0]
                placed[each] = each.place(world, np.add(middle, (left + width / 2, back, 0)), yaw)
                left += width + self.gap
        return placed


def size_limits(models: SourceModels, unpitched: Collection[str]) -> list[dict[str, int]]:
    """Return the limits for `choose_sizes`: as many sizes as fit in a row on the table, or else two, or else three.

    An `unpitched` kind always has one.
    """
    fitting = {name: int(_WIDEST / models.width(name)) for name in models.kinds}
    return [{name: 1 if name in unpitched else max(n, least) for name, n in fitting.items()} for least in (1, 2, 3)]


def shown_points(placed: Collection[PlacedExhibit]) -> Array:
    """Return points on all that can be seen of the exhibits, for `Camera.fitting`."""
    points = outline([body for each in placed for body in each.bodies.values()])
    return np.asarray(points[points[:, 2] >= 0])


def on_table(
    stage: Stage, rivals: Collection[str], exhibits: Sequence[Exhibit]
) -> tuple[World, Camera, list[PlacedExhibit]]:
    """Set exhibits out on the table. If one row would be too wide, a second stands behind it on a box."""
    rng = stage.rng
    row = SourceRow.shuffled(rng, exhibits, rng.uniform(0.05, 0.09))
    single = len(exhibits) == 2 or row.size[0] <= _WIDEST
    world = quiet_room(stage, rivals, clutter=single)
    if single:
        placed, pitch = row.place(world, rng, (0, -0.11, TOP)), rng.uniform(-26, -13)
    else:
        (front, back), pitch = row.halves(), rng.uniform(-25, -20)
        box, tall = Prop("wooden stand"), max(front.size[2] - _SEEN_OVER, 0.04)
        box.box((*back.size[:2] + 0.06, tall), (0, 0, tall / 2), materials.PINE)
        world.place(box, (0, _ROW_Y, TOP))
        placed = front.place(world, rng, (0, -_ROW_Y, TOP)) | back.place(world, rng, (0, _ROW_Y, TOP + tall))
    fill = rng.uniform(0.76, 0.88) if len(exhibits) == 2 else 0.92
    camera = Camera.fitting(shown_points(placed.values()), 90 + rng.uniform(-9, 9), pitch, fill)
    return world, camera, [placed[each] for each in exhibits]
