"""The offscreen recipe in which a marble rolls down tiers of rails."""

from collections.abc import Sequence

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import pose
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import Rng, runs
from casewright.sources.sim.recipes.events.families import endings, glance_away, offscreen
from casewright.sources.sim.recipes.events.staging import (
    Event,
    container_of,
    directions,
    fit_camera,
    options_of,
    padded,
)
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import SegmentationCache, Take

Tier = list[tuple[int, int]]  # rails, each from its high column to its low one
_MOST_LONG_RAILS = 2  # that the marble rolls the whole length of, since each takes a second
_LEVELS = Ladder(
    easy=level(1, 1, tiers=3, columns=4, bins=4),
    medium=level(3, 2, tiers=3, columns=6, bins=3),
    hard=level(3, 3, tiers=5, columns=6, bins=3),
)


@offscreen(_LEVELS, "marble_maze")
def marble_drop(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A marble rolls down tiers of sloping rails, among rails that it never meets, into a bin.

    Twins have the same start and the same lowest tier, and differ in the rails between.
    """
    room, rng = stage.room(), stage.rng
    tiers, columns, count = (stage.level[name] for name in ("tiers", "columns", "bins"))
    base = pose((rng.uniform(-0.25, 0.25), rng.uniform(-0.2, -0.05), TOP), (0, 0, rng.uniform(-4, 4)))
    width = runs.COLUMN * columns / count
    bins = [
        room.place(
            runs.tub(f"{colour} bin", colour, width - 0.004, 0.09, 0.033),
            base @ pose(((index - (count - 1) / 2) * width, -0.012, 0)),
        )
        for index, colour in enumerate(m.paints(rng, count))
    ]
    room.rigging += map(padded, bins)
    (start, boards), dark = _boards(stage), rng.random() < 0.5
    marble = room.place(runs.marble(rng), base @ runs.marble_start(start, columns, tiers), moves="free")
    worlds = [room.copy() for _ in boards]
    placed = [
        world.place(runs.marble_board(each, columns, dark), base) for world, each in zip(worlds, boards, strict=True)
    ]
    camera = fit_camera(stage, [body.corners() for body in (placed[0], *bins)], -11, sway=4)
    route = glance_away(stage, camera, 1 if start < columns / 2 else -1)
    layout = (
        f"{tiers} tiers, start {min(start, columns - 1 - start) + 1} from the side, {len(boards[0][-1])} last rails"
    )
    events = (
        Event(
            world,
            route,
            marble,
            lambda at: container_of(at, marble, bins),
            [board, *bins],
            options_of(bins),
            marble,
            layout,
        )
        for world, board in zip(worlds, placed, strict=True)
    )
    return [
        each.take(simulate(each.world, route.seconds, coarse=True), segmentation, directions(route), {})
        for each in events
    ]


def _boards(stage: Stage) -> tuple[int, list[list[Tier]]]:
    """Return the marble's first column, and each twin's tiers."""
    rng, columns = stage.rng, stage.level["columns"]
    wanted = endings(stage, stage.level["bins"])
    while True:
        start, lowest, found = int(rng.integers(columns)), _tier(rng, columns), {}
        for _ in range(300):
            tiers = [*(_tier(rng, columns) for _ in range(stage.level["tiers"] - 1)), lowest]
            if (end := _last_column(tiers, start)) is not None:
                found[end * stage.level["bins"] // columns] = tiers
            if found.keys() >= set(wanted):
                return start, [found[index] for index in wanted]


def _tier(rng: Rng, columns: int) -> Tier:
    """Return rails that span two or three columns each, and leave at most one column empty."""
    while not columns - 1 <= sum(spans := rng.integers(2, 4, rng.integers(1, 4)).tolist()) <= columns:
        pass
    rails, left = [], int(rng.integers(columns - sum(spans) + 1))
    for span in spans:
        right = left + span - 1
        rails.append((left, right) if rng.random() < 0.5 else (right, left))
        left = right + 1
    return rails


def _last_column(tiers: Sequence[Tier], column: int) -> int | None:
    """Return the column in which a marble ends, or None if it misses a tier or would take too long."""
    long_rails = 0
    for rails in tiers:
        ends = [low for high, low in rails if column in range(high, low, 1 if low > high else -1)]
        if not ends:
            return None
        long_rails, column = long_rails + (abs(ends[0] - column) > 1), ends[0]
    return column if long_rails <= _MOST_LONG_RAILS else None
