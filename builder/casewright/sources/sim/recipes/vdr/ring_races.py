"""Solids that run round a ring at constant speeds, and the search for speeds that make two of them meet on a sector.

Angles are in degrees from the middle of the first sector, and speeds in degrees a second. The solids are listed in
their order round the ring. The first and the last stop when they meet. Any other two swap velocities when they touch.
"""

from dataclasses import dataclass
from itertools import product
from typing import Self

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.props import Rng

_SPEEDS = (15, 120)
_RELATIVE = 70  # the greatest speed of a solid, before a speed that all share is added
_GAPS = ((130, 230), (70, 130), (40, 85))  # between neighbours in the last frame, before no swap, one, or more
_MEETS = (1.5, 4.5)  # seconds after the clip
_STEADY = 1.1  # seconds at the end of the clip without a swap, in which the speeds can be read
_MISREAD = 0.06  # the fraction by which a viewer can misjudge every speed, and still get the answer
_ATTEMPTS = 600  # for one arrangement of the last frame


@dataclass(frozen=True)
class RaceRules:
    """What a race must be like: its numbers of sectors, of solids and of swaps after the clip, and its `Race.width`."""

    sectors: int
    solids: int
    swaps: int
    width: float


@dataclass(frozen=True, eq=False)
class Race:
    """The solids' angles and speeds at one moment. `width` is the angle between two solids that touch."""

    angles: Array
    speeds: Array
    width: float

    def run(self, seconds: float) -> "Run":
        """Follow the race from contact to contact, for this long or until it stops."""
        times, places, speeds = [0.0], [self.angles], list(self.speeds)
        pairs = [(behind, (behind + 1) % len(speeds)) for behind in range(len(speeds))]
        while True:
            waits = [
                ((places[-1][ahead] - places[-1][behind]) % 360 - self.width) / closing if closing > 0 else np.inf
                for behind, ahead in pairs
                for closing in [speeds[behind] - speeds[ahead]]
            ]
            wait, (behind, ahead) = min(zip(waits, pairs, strict=True))
            over = times[-1] + wait > seconds
            wait = seconds - times[-1] if over else wait
            times.append(times[-1] + wait)
            places.append(places[-1] + wait * np.array(speeds))
            if over or {behind, ahead} == {0, len(speeds) - 1}:
                return Run(times, np.array(places), np.array(speeds), met=not over)
            speeds[behind], speeds[ahead] = speeds[ahead], speeds[behind]

    def scaled(self, factors: Array | float) -> Self:
        """Return the race with its speeds multiplied. With -1 it runs backward."""
        return type(self)(self.angles, self.speeds * factors, self.width)


@dataclass(frozen=True, eq=False)
class Run:
    """The time and the angles at a race's start, at each swap and at its end, its last speeds, and how it ended."""

    times: list[float]
    angles: Array
    speeds: Array
    met: bool

    @property
    def swaps(self) -> int:
        return len(self.times) - 2

    def meeting(self, sectors: int) -> float:
        """Return the place between the first and the last solid at the end, in sectors from the first one's middle."""
        middle = np.angle(np.exp(1j * np.radians(self.angles[-1, [0, -1]])).sum())
        return float(middle / (2 * np.pi) * sectors)

    def sector(self, sectors: int) -> int | None:
        return round(self.meeting(sectors)) % sectors if self.met else None


def converging_races(rng: Rng, rules: RaceRules, shown: float) -> list[Race]:
    """Return a race that ends on each sector. All have the same angles after `shown` seconds.

    The first solid goes the same way in all of them at that moment.
    """
    sectors, count, width = rules.sectors, rules.solids, rules.width
    while True:
        way, gaps = rng.choice((-1, 1)), rng.uniform(*_GAPS[min(rules.swaps, 2)], count - 1)
        angles, found = way * rng.uniform(0, 90 / sectors) + np.cumsum([0, *gaps]), dict[int, Race]()
        for speeds in rng.uniform(-_RELATIVE, _RELATIVE, (_ATTEMPTS, count)):
            race = Race(angles, speeds, width)
            future = race.run(_MEETS[1])
            if not (
                future.met and future.swaps == rules.swaps and future.times[-1] > _MEETS[0] and _readable(race, shown)
            ):
                continue
            for sector in (each for each in rng.permutation(sectors) if each not in found):
                # One speed added to every solid moves the meeting, and changes nothing else.
                shift = (sector + rng.uniform(-0.1, 0.1) - future.meeting(sectors)) * 360 / sectors
                shifted = Race(angles, speeds + ((shift + 180) % 360 - 180) / future.times[-1], width)
                if shifted.speeds[0] * way > 0 and _clear(shifted, sector, sectors):
                    past = shifted.scaled(-1).run(shown)
                    found[sector] = Race(past.angles[-1], -past.speeds, width)
                    break
            if len(found) == sectors:
                return list(found.values())


def _readable(race: Race, shown: float) -> bool:
    """Return whether a clip can lead up to this moment: it does not stop early, and it ends with steady speeds."""
    past = race.scaled(-1).run(shown + 0.2)
    return not past.met and past.times[1] > _STEADY


def _clear(race: Race, sector: int, sectors: int) -> bool:
    """Return whether a race's speeds are easy to follow, and it ends on this sector even if they are misjudged."""
    if np.abs(race.speeds).min() < _SPEEDS[0] or np.abs(race.speeds).max() > _SPEEDS[1]:
        return False
    misread = (1 + _MISREAD * np.array(signs) for signs in product((-1, 1), repeat=len(race.speeds)))
    return all(race.scaled(each).run(2 * _MEETS[1]).sector(sectors) == sector for each in misread)
