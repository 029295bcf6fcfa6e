"""How many pairs of axis values a set of scenes covers, of those that so many groups could."""

from collections import Counter, deque
from collections.abc import Mapping, Sequence

import numpy as np

from casewright.core.case import Scene
from casewright.sampling.coverage_report import Coverage, Covered
from casewright.sampling.pairs import Flags, Pairs
from casewright.sampling.scenes import SceneSampler

_TRIALS, _DRAWS = 20, 50_000  # of plain random sampling: fewer trials where each has many draws


def measure(chosen: Mapping[str, tuple[SceneSampler, Sequence[Scene]]]) -> Coverage | None:
    """Each category has the scenes that it could have had, and one scene for each of its groups."""
    if not (chosen := {name: each for name, each in chosen.items() if all(each)}):
        return None
    pairs, rng = Pairs(next(iter(chosen.values()))[0].names), np.random.default_rng(0)
    groups = [len(scenes) for _, scenes in chosen.values()]
    trials = min(max(_DRAWS // sum(groups), 1), _TRIALS)
    feasible = np.array([pairs.feasible(sampler) for sampler, _ in chosen.values()])
    covered = feasible & [pairs.shown_by(scenes) for _, scenes in chosen.values()]
    by_chance = np.zeros((len(chosen), trials, pairs.count), bool)
    for flags, (sampler, scenes) in zip(by_chance, chosen.values(), strict=True):
        for trial in flags:
            trial[pairs.of(sampler.rows(rng.integers(len(sampler), size=len(scenes))))] = True

    def of(part: slice) -> Covered:
        found, random = (int(flags[part].any(axis=0).sum()) for flags in (covered, by_chance))
        most = sum(most_pairs(span, groups[part]) for span in np.hsplit(feasible[part], pairs.starts[1:]))
        return Covered(sum(groups[part]), found, most, found / most, random / trials / most)

    return Coverage(of(slice(None)), {name: of(slice(at, at + 1)) for at, name in enumerate(chosen)})


def most_pairs(feasible: Flags, groups: Sequence[int]) -> int:
    """For two axes, where each group shows one of the pairs in its category's row: a maximum matching.

    For one category, it is the smaller of its groups and its pairs.
    """
    if len(groups) == 1:
        return min(groups[0], int(feasible.sum()))
    # Pairs that are open to the same categories are of one kind.
    columns = Counter(map(bytes, feasible[:, feasible.any(axis=0)].T.copy()))
    kinds = [[kind for kind, column in enumerate(columns) if column[at]] for at in range(len(groups))]
    free = list(columns.values())
    held: list[Counter[int]] = [Counter() for _ in free]  # of each kind, how many each category has

    def take(category: int, wanted: int) -> int:
        """Some free pairs, for which other categories may have to swap theirs."""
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
