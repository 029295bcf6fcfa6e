"""The levels of the sound recipes. Above the easy one, every thing is heard in turn, and a rule picks one to act.

Twins hear the same recordings in another order. So they have the same length, loudness and spectrum.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise, permutations, product

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio.acoustics import Acoustics
from casewright.sources.sim.audio.distance import TimbreDistance
from casewright.sources.sim.audio.signals import Rng, mixed
from casewright.sources.sim.audio.turns import PAUSE, TurnsDistance, as_turn
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.recipes.adr.lineup import Thing
from casewright.sources.sim.recipes.adr.twins import Soundtracks, SourceCandidate
from casewright.sources.sim.room import Stage

Order = tuple[int, ...]  # the index of the thing that has each turn
Rule = Callable[[Order], int]
Perform = Callable[[str, float], Array]  # makes a new sound of the named kind of thing, which lasts so many seconds
_LEAD_IN = 0.3  # seconds
_RENDITIONS = 6
_NUMBERS = {2: "two", 3: "three", 6: "six"}


def _before_first_repeat(order: Order) -> int:
    return next(order[turn - 1] for turn, thing in enumerate(order) if thing in order[:turn])


# Each rule has the words that follow "the one that" in a prompt.
RULES: dict[str, tuple[str, Rule]] = {
    "first": ("is heard first", lambda order: order[0]),
    "second": ("is heard second", lambda order: order[1]),
    "last": ("is heard last", lambda order: order[-1]),
    "last_to_start": ("waits longest for its first turn", lambda order: max(order, key=order.index)),
    "first_to_stop": ("is the first to finish all its turns", lambda order: max(order, key=order[::-1].index)),
    "before_repeat": ("is heard just before the first time that any of them has a second turn", _before_first_repeat),
}
LEVELS = Ladder(
    easy=level(cases=2, steps=1, sizes=[[1, 1], [1, 1, 1]]),
    medium=level(3, 2, sizes=[[1, 1, 1], [2, 1]], turns=3, turn_seconds=2.0, rules=["first", "second", "last"]),
    hard=level(
        cases=4,
        steps=4,
        sizes=[[2, 1, 1], [2, 2], [3, 1]],
        turns=6,
        turn_seconds=1.6,
        rules=["last_to_start", "first_to_stop", "before_repeat"],
    ),
)


def takes_turns(stage: Stage) -> bool:
    """Return whether the level has the things heard in turn."""
    return "rules" in stage.level.parameters


def in_turns(
    stage: Stage, acoustics: Acoustics, candidates: Sequence[SourceCandidate], perform: Perform
) -> Soundtracks:
    """Return a sound for each candidate, in which the level's rule picks that candidate."""
    rng, turns, seconds = stage.rng, stage.level["turns"], stage.level["turn_seconds"]
    things, (words, rule) = [each.thing for each in candidates], RULES[rng.choice(stage.level["rules"])]
    orders = _orders(rng, len(things), turns, rule)
    own, *others = (_one_turn_each(things, perform, seconds) for _ in range(1 + _RENDITIONS))
    end = _LEAD_IN + turns * seconds

    def recorded(sounds: Sequence[Array], order: Order) -> Array:
        return acoustics.record(mixed(end, [(_LEAD_IN, np.concatenate([sounds[thing] for thing in order]))]))

    kinds = _timbres(things, others, acoustics)
    sources = [(thing.name, thing.scale) for thing in things]
    possible = [each for each in product(range(len(things)), repeat=turns) if len(set(each)) == len(things)]
    return Soundtracks(
        heard=[recorded(own, order) for order in orders],
        cue=(_LEAD_IN, end),
        expected=[
            TurnsDistance(kinds, sources, [each for each in possible if rule(each) == index])
            for index in range(len(things))
        ],
        usual=[recorded(sounds, order) for sounds, order in zip(others, orders, strict=False)],
        orders=[[candidates[thing].body.label for thing in order] for order in orders],
        setup={
            "rule": words,
            "turns": _NUMBERS[turns],
            "kinds": [*_counted(candidates)],
            "sized": len(kinds) < len(things),
        },
    )


def _counted(candidates: Sequence[SourceCandidate]) -> list[str]:
    """Return a phrase for each kind, from left to right, such as "two tin cans"."""
    from_left = sorted(candidates, key=lambda each: each.body.centre[0])
    counts = Counter(each.body.label.removeprefix(each.thing.size).strip() for each in from_left)
    return [name if count == 1 else f"{_NUMBERS[count]} {name}s" for name, count in counts.items()]


def _orders(rng: Rng, things: int, turns: int, rule: Rule) -> list[Order]:
    """Return an order for each thing, in which the rule picks it. All have the same turns, and none twice running."""
    heard = [*range(things), *rng.choice(things, turns - things, replace=False).tolist()]
    orders = sorted({each for each in permutations(heard) if all(one != other for one, other in pairwise(each))})
    picking = ([each for each in orders if rule(each) == thing] for thing in range(things))
    return [each[rng.integers(len(each))] for each in picking]


def _one_turn_each(things: Sequence[Thing], perform: Perform, seconds: float) -> list[Array]:
    """Return a turn for each thing. The sizes of one kind share a performance, so they differ only as sizes do."""
    smallest = {thing.name: min(each.scale for each in things if each.name == thing.name) for thing in things}
    sounds = {name: perform(name, (seconds - PAUSE) / scale) for name, scale in smallest.items()}
    return [as_turn(sounds[thing.name], 1 / thing.scale, seconds) for thing in things]


def _timbres(
    things: Sequence[Thing], renditions: Sequence[Sequence[Array]], acoustics: Acoustics
) -> Mapping[str, TimbreDistance]:
    """Return what each kind sounds like, in all its sizes."""
    known: dict[str, list[Array]] = {thing.name: [] for thing in things}
    for sounds in renditions:
        for thing, sound in zip(things, sounds, strict=True):
            known[thing.name].append(acoustics.record(sound))
    return {name: TimbreDistance(sounds) for name, sounds in known.items()}
