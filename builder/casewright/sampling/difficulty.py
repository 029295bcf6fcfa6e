"""Gives each sampled slot its difficulty. The levels take turns, so each gets an equal share of a category's groups."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from casewright.core.case import Case
from casewright.core.config import DIFFICULTIES, Difficulty
from casewright.core.errors import InputError, suggest


def parse_difficulties(names: str | Iterable[str]) -> tuple[Difficulty, ...]:
    """Read the levels that a user typed, in any letter case, singly or with commas between them."""
    known = {str(name): name for name in DIFFICULTIES}
    typed = [part.strip() for each in ([names] if isinstance(names, str) else names) for part in str(each).split(",")]
    if unknown := [name for name in typed if name.casefold() not in known]:
        raise InputError(f"Unknown difficulty '{unknown[0]}'. {suggest(unknown[0], known)}")
    return tuple(known[name.casefold()] for name in typed)


def built_difficulty(case: Case) -> Difficulty | None:
    """Return the level at which a source made a case, or None if it has none."""
    return next((name for name in DIFFICULTIES if name == case.provenance.attributes.get("difficulty")), None)


def count_levels(levels: Iterable[str | None]) -> dict[str, int]:
    """Count each level that occurs, from easy to hard."""
    counts = Counter(levels)
    return {name: counts[name] for name in DIFFICULTIES if counts[name]}


def level_order(wanted: Sequence[Difficulty], sizes: Mapping[Difficulty, int], turn: int) -> list[Difficulty]:
    """Return the order in which a category's slots take the wanted levels, of those that have a group size.

    It starts with a level of the smallest size, so that a small quota is not exceeded. `turn` picks the start and the
    direction, and rises from one category to the next, so that a suite has a mix even with few groups in each.
    """
    levels = sorted((name for name in wanted if name in sizes), key=DIFFICULTIES.index)
    if not levels:
        return []
    least = min(sizes[name] for name in levels)
    starts = [index for index, name in enumerate(levels) if sizes[name] == least]
    start, step = starts[turn % len(starts)], -1 if turn // len(starts) % 2 else 1
    return [levels[(start + step * index) % len(levels)] for index in range(len(levels))]
