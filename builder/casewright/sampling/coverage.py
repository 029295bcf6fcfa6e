"""Measures pairwise coverage: covered pairs of axis values, divided by the most that this many groups could cover."""

from collections import Counter, deque
from collections.abc import Mapping, Sequence

import numpy as np

from casewright.core.case import Scene
from casewright.sampling.coverage_report import Coverage, PairCoverage
from casewright.sampling.pairs import Flags, PairIndex
from casewright.sampling.scenes import SceneSampler

_TRIALS, _DRAWS = 20, 50_000  # of plain random sampling: fewer trials where each has many draws


def measure_coverage(chosen: Mapping[str, tuple[SceneSampler, Sequence[Scene]]]) -> Coverage | None:
    """Measure the coverage of each category and of the whole. Return None if there are no scenes.

    `chosen` gives, for each category, the sampler of its possible scenes and the scene of each of its groups.
    """
    if not (chosen := {name: each for name, each in chosen.items() if all(each)}):
        return None
    pairs, rng = PairIndex(next(iter(chosen.values()))[0].names), np.random.default_rng(0)
    groups = [len(scenes) for _, scenes in chosen.values()]
    trials = min(max(_DRAWS // sum(groups), 1), _TRIALS)
    feasible = np.array([pairs.feasible(sampler) for sampler, _ in chosen.values()])
    covered = feasible & [pairs.shown_by(scenes) for _, scenes in chosen.values()]
    by_random = np.zeros((len(chosen), trials, pairs.count), bool)
    for flags, (sampler, scenes) in zip(by_random, chosen.values(), strict=True):
        for trial in flags:
            trial[pairs.of(sampler.rows(rng.integers(len(sampler), size=len(scenes))))] = True

    def summarise(part: slice) -> PairCoverage:
        found, random = (int(flags[part].any(axis=0).sum()) for flags in (covered, by_random))
        most = sum(most_pairs(span, groups[part]) for span in np.hsplit(feasible[part], pairs.starts[1:]))
        return PairCoverage(
            groups=sum(groups[part]),
            pairs=found,
            possible=most,
            share=found / most,
            random_share=random / trials / most,
        )

    return Coverage(summarise(slice(None)), {name: summarise(slice(at, at + 1)) for at, name in enumerate(chosen)})


def most_pairs(feasible: Flags, groups: Sequence[int]) -> int:
    """Return the most pairs on two axes that the groups can cover, by a maximum matching.

    `feasible` has a row for each category, and each group covers one pair of its category's row. For one category, the
    result is the smaller of its groups and its pairs.
    """
    if len(groups) == 1:
        return min(groups[0], int(feasible.sum()))
    # Pairs that are feasible for the same categories are interchangeable, so they are counted as one kind.
    columns = Counter(map(bytes, feasible[:, feasible.any(axis=0)].T.copy()))
    kinds = [[kind for kind, column in enumerate(columns) if column[at]] for at in range(len(groups))]
    free = list(columns.values())
    held: list[Counter[int]] = [Counter() for _ in free]  # of each kind, how many each category has

    def take(category: int, wanted: int) -> int:
        """Give a category up to `wanted` free pairs, and return how many. Others may have to swap theirs."""
        seen, paths = {category}, deque([(category, wanted, list[tuple[int, int, int]]())])
        while paths:
            taker, most, moves = paths.popleft()
            for kind in kinds[taker]:
                if amount := min(most, free[kind]):
                    free[kind] -= amount
                    for each, who, sign in (*moves, (kind, taker, 1)):
                        held[each][who] += sign * amount
                    return amount
            for kind in kinds[taker]:
                for holder, count in held[kind].items():
                    if count and holder not in seen:
                        seen.add(holder)
                        paths.append((holder, min(most, count), [*moves, (kind, taker, 1), (kind, holder, -1)]))
        return 0

    for category, wanted in enumerate(groups):
        while wanted and (taken := take(category, wanted)):
            wanted -= taken
    return columns.total() - sum(free)
