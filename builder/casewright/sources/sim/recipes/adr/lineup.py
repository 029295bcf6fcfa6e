"""Chooses the possible sources in a picture: which kinds of thing, and how many sizes of each."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import cast

from casewright.core.errors import InputError
from casewright.sources.sim.room import Stage

UNSIZED = [[1, 1], [1, 1, 1]]  # for a recipe without levels: two or three kinds, in one size each
_STEP = 1.36  # the ratio of two neighbouring sizes, in length and so in pitch: five semitones
_SIZES = {1: ("",), 2: ("small", "large"), 3: ("smallest", "medium", "largest")}
_EVEN = 3.6  # how many times one kind's area another may have


@dataclass(frozen=True)
class Thing:
    """One possible source: a foreground's `name`, its `scale`, and the word for its `size` if it has several."""

    name: str
    scale: float
    size: str


def choose_kinds(
    stage: Stage, partners: Mapping[str, Collection[str]], areas: Mapping[str, int] | None = None
) -> list[str]:
    """Return the scene's foreground, and then listed things that sound unlike it and each other.

    With `areas`, the second is of about the foreground's size if any is, and the others always are.
    """
    kinds = [first := str(stage.scene.foreground)]
    unlike = stage.companions.among(str(name) for name in stage.rng.permutation(sorted(partners[first])))
    if not unlike:
        raise InputError(
            f"taxonomy/recipes.yaml lists {first} for a recipe whose twins need a second thing that sounds unlike it. "
            f"Add one of these there: {', '.join(partners[first])}."
        )

    def unevenness(name: str) -> float:
        own = [areas[each] if areas else 1 for each in (*kinds, name)]
        return max(max(own) / min(own), _EVEN)

    kinds.append(min(unlike, key=unevenness))
    for name in unlike:
        if all(name in partners[each] for each in kinds) and unevenness(name) == _EVEN:
            kinds.append(name)
    return kinds


def choose_sizes(stage: Stage, kinds: Sequence[str], limits: Sequence[Mapping[str, int]] = ({},)) -> list[Thing]:
    """Return the things to show, from the first of `kinds`. Their order is random, so none is more often heard.

    The level's `sizes` lists the choices: [2, 1] is one kind in two sizes and another in one. Each of `limits` has the
    most sizes for some kinds, and the first that can be met is used.
    """
    choices = cast(list[list[int]], stage.level.parameters.get("sizes", UNSIZED))
    shuffled = [choices[index] for index in stage.rng.permutation(len(choices))]
    counts = next(
        counts
        for most in limits
        for choice in shuffled
        for counts in permutations(stage.rng.permutation(choice).tolist())
        if len(counts) <= len(kinds) and all(n <= most.get(name, n) for name, n in zip(kinds, counts, strict=False))
    )
    things = [
        Thing(name, _STEP ** (rank - (count - 1) / 2), size)
        for name, count in zip(kinds, counts, strict=False)
        for rank, size in enumerate(_SIZES[count])
    ]
    return [things[index] for index in stage.rng.permutation(len(things))]
