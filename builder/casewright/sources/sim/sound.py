"""A case's sound, with what would be heard under each outcome. The `audio` package synthesises sounds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Protocol

from casewright.sources.sim.assets.meshes import Array

RATE = 44_100


class ExpectedSound(Protocol):
    """What one outcome would sound like. `BY` names what is compared: "timbre", "timing", "words" or "turns"."""

    BY: ClassVar[str]

    def distance(self, samples: Array, cue: tuple[float, float]) -> float:
        """Return how far a sound is from this one. `cue` is the span that decides the outcome."""


@dataclass(frozen=True, eq=False)
class SimulatedSound:
    """An audio input of a take: mono `samples`, at `RATE` samples a second.

    `cue` is the start and end, in seconds, of the part that decides the outcome. `expected` maps each possible outcome
    to what it would sound like, such as a `TimbreDistance`. The proof requires the samples to be clearly nearest to the
    take's own outcome.
    """

    samples: Array
    cue: tuple[float, float]
    expected: Mapping[str, ExpectedSound]


def between(samples: Array, start: float, end: float) -> Array:
    """Return the samples between two times, in seconds."""
    return samples[round(start * RATE) : round(end * RATE)]
