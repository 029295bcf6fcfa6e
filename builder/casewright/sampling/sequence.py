"""One category's scenes in a greedy order, so that each prefix covers nearly all the pairs that it could."""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from casewright.core.case import AXES
from casewright.sampling.pairs import Pairs
from casewright.sampling.scenes import Rows, SceneSampler

Worth = NDArray[np.int64]  # whole numbers, so that every processor makes the same choice

_NEW_PAIR, _CHANCE, _OVERUSED = 4000, 20, 200
_NEW_FOREGROUND, _EARLY = 24_000, 12  # a source can choose what happens by the foreground, so those come first
_FOREGROUND = AXES.index("foreground")
_SHORTLIST = 96  # settings that are tried with every look


class SceneSequence:
    """`left` holds the feasible pairs that are in none of its `rows` yet."""

    def __init__(self, scenes: SceneSampler, pairs: Pairs, seed: int) -> None:
        self._scenes, self._pairs, rng = scenes, pairs, np.random.default_rng(seed)
        self.rows: list[Rows] = []
        self.left = pairs.feasible(scenes)
        self._chance = rng.integers(_CHANCE, size=pairs.count)
        self._ranks = rng.permutation(len(scenes.settings))
        self._uses = [np.zeros(size, np.int64) for size in pairs.sizes]

    def extend(self, bonus: Worth) -> NDArray[np.int64]:
        """Add the scene whose new pairs are worth most, and return its pairs. `bonus` is each one's worth to others."""
        worth = self.left * (_NEW_PAIR + bonus + self._chance)
        for tried in (_SHORTLIST, len(self._ranks)):
            if self.left[added := self._pairs.of(row := self._best(worth, tried))].any():
                break
        self.rows.append(row)
        self.left[added] = False
        for uses, value in zip(self._uses, row, strict=True):
            uses[value] += 1
        return added

    def _best(self, worth: Worth, tried: int) -> Rows:
        """A score has three parts: the setting's, the look's, and that of the pairs across the two."""
        scenes, table = self._scenes, self._pairs.table
        alone = [-_OVERUSED * uses // (uses.max() + 1) for uses in self._uses]
        if len(self.rows) < _EARLY:
            alone[_FOREGROUND] += _NEW_FOREGROUND * (self._uses[_FOREGROUND] == 0)

        def within(columns: Rows, first: int) -> Worth:
            values = [alone[first + a][columns[a]] for a in range(3)]
            pairs = [table(worth, first + a, first + b)[columns[a], columns[b]] for a, b in combinations(range(3), 2)]
            total: Worth = np.sum(values + pairs, axis=0)
            return total

        settings, looks = scenes.settings.T, scenes.looks.T
        of_setting, of_look = within(settings, 0), within(looks, 3)
        across = [np.sum([table(worth, a, 3 + b)[:, looks[b]] for b in range(3)], axis=0) for a in range(3)]
        promise = of_setting + sum(across[a].max(axis=1)[settings[a]] for a in range(3))
        promise = promise * len(self._ranks) + self._ranks
        short = np.flatnonzero(promise >= np.sort(promise)[-tried:][0])
        scores = of_setting[short, None] + of_look + sum(across[a][settings[a, short]] for a in range(3))
        scores[~scenes.valid[short]] = np.iinfo(np.int64).min
        setting, look = divmod(int(scores.argmax()), len(scenes.looks))
        return np.concatenate([scenes.settings[short[setting]], scenes.looks[look]])
