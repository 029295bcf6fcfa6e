"""A case's sound, with what would be heard under each outcome. The voices themselves are in `audio`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Protocol

from casewright.sources.sim.assets.meshes import Array

RATE = 44_100


class Expectation(Protocol):
    """`BY` names what it listens for."""

    BY: ClassVar[str]

    def distance(self, samples: Array, cue: tuple[float, float]) -> float:
        """How far a whole sound, with this deciding stretch, is from this."""


@dataclass(frozen=True, eq=False)
class SimulatedSound:
    """`cue` is the stretch that decides, in seconds. `expected` has what it would be like for each outcome."""

    samples: Array
    cue: tuple[float, float]
    expected: Mapping[str, Expectation]


def between(samples: Array, start: float, end: float) -> Array:
    return samples[round(start * RATE) : round(end * RATE)]
