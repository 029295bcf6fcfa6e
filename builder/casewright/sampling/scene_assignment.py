"""Gives every slot its scene.

Categories take turns to choose, so that scenes vary across categories as well as within each. The turns do not depend
on any quota, so a slot has the same scene in a small build as in a large one.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from casewright.core.case import AXES, Scene, Suite
from casewright.core.hashing import derive_seed
from casewright.sampling.pairs import Flags, PairIndex
from casewright.sampling.scenes import Rows, SceneSampler
from casewright.sampling.sequence import PairWeights, SceneSequence

CategoryKey = tuple[Suite, str]  # a suite and a category

# A pair's bonus for being new to a suite, to its track, and to the whole. It gains up to
# `_SCARCE` more where few other groups could show it.
_SUITE, _TRACK, _WHOLE, _SCARCE = 800, 1100, 700, 3000
_ROUNDS = 4  # of turns. More would help only still larger builds, and slow their planning.
_SAME_SCENE_ATTEMPTS = 3  # attempts at a slot's own scene
_AXES_TO_CHANGE = 2 * ("density", "environment", "foreground", "midground", "appearance", "perspective")


@dataclass(frozen=True)
class CategoryScenes:
    """A category's possible scenes (at least one), and its turns in each round.

    After the last round, its choices no longer affect other categories. Categories of one `track`, which is how
    their suites are scored, avoid each other's pairs more than those of other tracks.
    """

    scenes: SceneSampler
    turns: int
    track: str = ""


class SceneAssignment:
    """The scene of every slot for one seed. Scenes are chosen when they are first asked for."""

    def __init__(self, seed: int, categories: Mapping[CategoryKey, CategoryScenes]) -> None:
        self._seed, self._categories = seed, categories
        self._pairs = pairs = PairIndex(next(iter(categories.values())).scenes.names)
        self._sequences = {
            key: SceneSequence(each.scenes, pairs, derive_seed(seed, "spread", *key))
            for key, each in categories.items()
        }
        self._covered: dict[tuple[str, object], Flags] = defaultdict(lambda: np.zeros(pairs.count, bool))
        turns = (
            (Fraction(turn, each.turns), len(each.scenes), key)
            for key, each in categories.items()
            for turn in range(_ROUNDS * each.turns)
        )
        self._turns = [key for *_, key in sorted(turns, reverse=True)]
        demand = np.zeros(pairs.count, np.int64)  # groups that would show a pair at random, in hundredths
        for key, sequence in self._sequences.items():
            each = 100 * categories[key].turns // pairs.count_by_axes(sequence.uncovered)
            demand += sequence.uncovered * np.repeat(each, np.diff(pairs.starts, append=pairs.count))
        self._whole_bonus = _WHOLE + _SCARCE * 100 // (100 + demand)

    def scene(self, key: CategoryKey, slot: int, attempt: int = 0) -> Scene:
        """Return the scene for an attempt at a slot.

        After a few rejections, the slot tries the scenes nearest its own, changing each axis in turn, and then random
        ones.
        """
        scenes, row = self._categories[key].scenes, self._row(key, slot)
        if attempt < _SAME_SCENE_ATTEMPTS:
            return scenes.scene(row)
        others, draw_seed = scenes.rows(np.arange(len(scenes))), derive_seed(self._seed, "scene", *key, slot, attempt)
        differs = others != row
        changes = [axis for axis in map(AXES.index, _AXES_TO_CHANGE) if differs[:, axis].any()]
        if attempt - _SAME_SCENE_ATTEMPTS >= len(changes):
            return scenes.draw(draw_seed)
        distances = np.where(differs[:, changes[attempt - _SAME_SCENE_ATTEMPTS]], differs.sum(axis=1), len(AXES) + 1)
        nearest = others[distances == distances.min()]
        return scenes.scene(nearest[draw_seed % len(nearest)])

    def _row(self, key: CategoryKey, slot: int) -> Rows:
        """Return a slot's own scene. Once a category has covered every pair, its scenes are drawn at random."""
        own = self._sequences[key]
        while len(own.rows) <= slot and own.uncovered.any():
            if not self._turns:
                own.extend(self._bonus(key))
            elif (sequence := self._sequences[turn := self._turns.pop()]).uncovered.any():
                added = sequence.extend(self._bonus(turn))
                for covered in self._covered_by_scope(turn):
                    covered[added] = True
        if slot < len(own.rows):
            return own.rows[slot]
        scenes = self._categories[key].scenes
        return scenes.rows(derive_seed(self._seed, "scene", *key, slot) % len(scenes))

    def _covered_by_scope(self, key: CategoryKey) -> list[Flags]:
        """Return the pairs covered so far in a category's suite, in its track, and in the whole benchmark."""
        scopes = ("suite", key[0]), ("track", self._categories[key].track), ("whole", None)
        return [self._covered[scope] for scope in scopes]

    def _bonus(self, key: CategoryKey) -> PairWeights:
        suite, track, whole = self._covered_by_scope(key)
        bonus: PairWeights = ~whole * self._whole_bonus + ~track * _TRACK + ~suite * _SUITE
        return bonus
