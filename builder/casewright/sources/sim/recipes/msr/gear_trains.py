"""Winding trains of equal gears. A place on a face of the partition is a complex number: rightward + i * upward."""

from dataclasses import dataclass, field

import numpy as np

from casewright.sources.sim.props import Rng
from casewright.sources.sim.props.cell_machines import TOOTH

RADIUS = 0.041
DIAL = 0.076  # from the pointer's gear to its marks
_APART = 2 * RADIUS + 0.028  # between gears that must be seen not to mesh
_WIDE, _LOW, _HIGH = 0.25, 0.06, 0.39
_TEETH = round(2 * np.pi * RADIUS / TOOTH)


@dataclass
class Train:
    """Gears that each mesh with one earlier gear, their `parent`. `phases` turn them so that their teeth interlock."""

    places: list[complex]
    parents: list[int] = field(default_factory=lambda: [-1])
    phases: list[float] = field(default_factory=lambda: [0.0])

    def extend(self, parent: int, angle: float, keep_clear: list[complex]) -> bool:
        """Add a gear beside another at this angle in radians, and return whether there was room for it."""
        at = self.places[parent] + 2 * RADIUS * complex(np.exp(1j * angle))
        others = [*self.places[:parent], *self.places[parent + 1 :], *keep_clear]
        if not _on_face(at) or any(abs(at - other) < _APART for other in others):
            return False
        self.places.append(at)
        self.parents.append(parent)
        self.phases.append((2 * angle + np.pi) * _TEETH / (2 * np.pi) - self.phases[parent] - 0.5)
        return True

    def branch(self, rng: Rng, count: int, keep_clear: list[complex]) -> bool:
        """Add gears that drive nothing, on none of the train's ends, and return whether there was room for all."""
        last, goal = len(self.places) - 1, len(self.places) + count
        for _ in range(20 * count):
            parent = int(rng.integers(1, len(self.places)))
            if len(self.places) < goal and parent != last:
                self.extend(parent, rng.uniform(-np.pi, np.pi), keep_clear)
        return len(self.places) == goal


def crank_train(rng: Rng, side: int, gears: int, idle: int) -> Train:
    """Return a train from a crank, low on one side, toward the middle. Its `idle` gears come last."""
    while True:
        train = Train([complex(side * 0.21, 0.13)])
        inward = np.angle(-side + 0.4j)
        grown = all(train.extend(gear, inward + rng.uniform(-1.3, 1.3), []) for gear in range(gears - 1))
        if grown and train.branch(rng, idle, []) and all(side * at.real < 0.18 for at in train.places[1:]):
            return train


def dial_train(rng: Rng, start: complex, gears: int, idle: int, marks: list[complex]) -> Train:
    """Return a train from `start` to a pointer's gear, with room for marks at these offsets from it."""
    while True:
        train, angles = Train([start]), rng.uniform(-np.pi, np.pi) + np.cumsum(rng.uniform(-1.3, 1.3, gears - 1))
        if all(train.extend(gear, angle, []) for gear, angle in enumerate(angles)):
            spots = [train.places[-1] + mark for mark in marks]
            clear = all(_on_face(spot) and abs(spot - at) > RADIUS + 0.033 for spot in spots for at in train.places)
            if clear and train.branch(rng, idle, spots):
                return train


def _on_face(at: complex) -> bool:
    return abs(at.real) < _WIDE and _LOW < at.imag < _HIGH
