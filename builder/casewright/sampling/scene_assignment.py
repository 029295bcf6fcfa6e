"""Gives every slot its scene. Categories take turns to choose, so that they spread apart as well as each in itself.

The turns do not depend on any quota, so a slot has the same scene in a small build as in a large one.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from casewright.core.case import AXES, Scene, Suite
from casewright.core.hashing import derive_seed
from casewright.sampling.pairs import Flags, Pairs
from casewright.sampling.scenes import Rows, SceneSampler
from casewright.sampling.sequence import SceneSequence, Worth

Place = tuple[Suite, str]

# What a pair gains where it is new to a suite, to the agentic or the omni-modal half, and to the whole. It gains up to
# `_SCARCE` more where few other groups could show it.
_SUITE, _HALF, _WHOLE, _SCARCE = 800, 1100, 700, 3000
_ROUNDS = 4  # of turns. More would help only still larger builds, and slow their planning.
_SAME = 3  # attempts at a slot's own scene
_CHANGES = 2 * ("density", "environment", "foreground", "midground", "appearance", "perspective")


@dataclass(frozen=True)
class CategoryScenes:
    """A category's scenes, of which it has some, and its turns in a round. After the last, it chooses alone."""

    scenes: SceneSampler
    turns: int


class SceneAssignment:
    def __init__(self, seed: int, members: Mapping[Place, CategoryScenes]) -> None:
        self._seed, self._members = seed, members
        self._pairs = pairs = Pairs(next(iter(members.values())).scenes.names)
        self._sequences = {
            place: SceneSequence(each.scenes, pairs, derive_seed(seed, "spread", *place))
            for place, each in members.items()
        }
        self._taken: dict[tuple[str, object], Flags] = defaultdict(lambda: np.zeros(pairs.count, bool))
        turns = (
            (Fraction(turn, each.turns), len(each.scenes), place)
            for place, each in members.items()
            for turn in range(_ROUNDS * each.turns)
        )
        self._turns = [place for *_, place in sorted(turns, reverse=True)]
        demand = np.zeros(pairs.count, np.int64)  # groups that would show a pair by chance, in hundredths
        for place, sequence in self._sequences.items():
            each = 100 * members[place].turns // pairs.tally(sequence.left)
            demand += sequence.left * np.repeat(each, np.diff(pairs.starts, append=pairs.count))
        self._to_whole = _WHOLE + _SCARCE * 100 // (100 + demand)

    def scene(self, place: Place, slot: int, attempt: int = 0) -> Scene:
        """After a few rejections, a slot tries the scenes nearest its own, changing each axis in turn, and then any."""
        scenes, row = self._members[place].scenes, self._row(place, slot)
        if attempt < _SAME:
            return scenes.scene(row)
        others, chance = scenes.rows(np.arange(len(scenes))), derive_seed(self._seed, "scene", *place, slot, attempt)
        differs = others != row
        changes = [axis for axis in map(AXES.index, _CHANGES) if differs[:, axis].any()]
        if attempt - _SAME >= len(changes):
            return scenes.draw(chance)
        distances = np.where(differs[:, changes[attempt - _SAME]], differs.sum(axis=1), len(AXES) + 1)
        nearest = others[distances == distances.min()]
        return scenes.scene(nearest[chance % len(nearest)])

    def _row(self, place: Place, slot: int) -> Rows:
        """Once a category has covered every pair, its scenes are drawn at random."""
        own = self._sequences[place]
        while len(own.rows) <= slot and own.left.any():
            if not self._turns:
                own.extend(self._bonus(place))
            elif (sequence := self._sequences[turn := self._turns.pop()]).left.any():
                added = sequence.extend(self._bonus(turn))
                for taken in self._circles(turn):
                    taken[added] = True
        if slot < len(own.rows):
            return own.rows[slot]
        scenes = self._members[place].scenes
        return scenes.rows(derive_seed(self._seed, "scene", *place, slot) % len(scenes))

    def _circles(self, place: Place) -> list[Flags]:
        suite, _ = place
        return [self._taken[key] for key in (("suite", suite), ("half", suite == "agentic"), ("whole", None))]

    def _bonus(self, place: Place) -> Worth:
        suite, half, whole = self._circles(place)
        bonus: Worth = ~whole * self._to_whole + ~half * _HALF + ~suite * _SUITE
        return bonus
