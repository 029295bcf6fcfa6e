"""Orders one category's scenes greedily, so that the first N cover nearly all the pairs that N scenes could."""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from casewright.core.case import AXES
from casewright.sampling.pairs import PairIndex
from casewright.sampling.scenes import Rows, SceneSampler

PairWeights = NDArray[np.int64]  # whole numbers, so that every processor makes the same choice

_NEW_PAIR, _JITTER, _OVERUSED = 4000, 20, 200
_NEW_FOREGROUND, _EARLY = 24_000, 12  # a source can choose what happens by the foreground, so those come first
_FOREGROUND = AXES.index("foreground")
_SHORTLIST = 96  # settings that are tried with every look


class SceneSequence:
    """The scenes chosen so far for one category. `uncovered` flags the feasible pairs that are in none of `rows`."""

    def __init__(self, scenes: SceneSampler, pairs: PairIndex, seed: int) -> None:
        self._scenes, self._pairs, rng = scenes, pairs, np.random.default_rng(seed)
        self.rows: list[Rows] = []
        self.uncovered = pairs.feasible(scenes)
        self._jitter = rng.integers(_JITTER, size=pairs.count)
        self._ranks = rng.permutation(len(scenes.settings))
        self._uses = [np.zeros(size, np.int64) for size in pairs.sizes]

    def extend(self, bonus: PairWeights) -> NDArray[np.int64]:
        """Add the scene whose new pairs weigh most, and return its pairs.

        `bonus` is each pair's extra weight for being new to other categories too.
        """
        weights = self.uncovered * (_NEW_PAIR + bonus + self._jitter)
        for tried in (_SHORTLIST, len(self._ranks)):
            if self.uncovered[added := self._pairs.of(row := self._best(weights, tried))].any():
                break
        self.rows.append(row)
        self.uncovered[added] = False
        for uses, value in zip(self._uses, row, strict=True):
            uses[value] += 1
        return added

    def _best(self, weights: PairWeights, tried: int) -> Rows:
        """Return the best scene among the `tried` most promising settings.

        A score has three parts: the setting's, the look's, and that of the pairs across the two.
        """
        scenes, table = self._scenes, self._pairs.table
        alone = [-_OVERUSED * uses // (uses.max() + 1) for uses in self._uses]
        if len(self.rows) < _EARLY:
            alone[_FOREGROUND] += _NEW_FOREGROUND * (self._uses[_FOREGROUND] == 0)

        def within(columns: Rows, first: int) -> PairWeights:
            values = [alone[first + a][columns[a]] for a in range(3)]
            pairs = [table(weights, first + a, first + b)[columns[a], columns[b]] for a, b in combinations(range(3), 2)]
            total: PairWeights = np.sum(values + pairs, axis=0)
            return total

        settings, looks = scenes.settings.T, scenes.looks.T
        of_setting, of_look = within(settings, 0), within(looks, 3)
        across = [np.sum([table(weights, a, 3 + b)[:, looks[b]] for b in range(3)], axis=0) for a in range(3)]
        upper_bound = of_setting + sum(across[a].max(axis=1)[settings[a]] for a in range(3))
        upper_bound = upper_bound * len(self._ranks) + self._ranks
        shortlist = np.flatnonzero(upper_bound >= np.sort(upper_bound)[-tried:][0])
        scores = of_setting[shortlist, None] + of_look + sum(across[a][settings[a, shortlist]] for a in range(3))
        scores[~scenes.valid[shortlist]] = np.iinfo(np.int64).min
        setting, look = divmod(int(scores.argmax()), len(scenes.looks))
        return np.concatenate([scenes.settings[shortlist[setting]], scenes.looks[look]])
