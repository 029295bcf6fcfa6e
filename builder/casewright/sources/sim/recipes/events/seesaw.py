"""The physical recipe in which tins of stated masses load a seesaw."""

from dataclasses import dataclass, replace

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import pose
from casewright.sources.sim.levels import Ladder, Level, level
from casewright.sources.sim.motion import tilt
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import Rng, school
from casewright.sources.sim.recipes import SIDES
from casewright.sources.sim.recipes.events.families import physical
from casewright.sources.sim.recipes.events.staging import Event, Values, fit_camera
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.routes import hold
from casewright.sources.sim.take import Option, SegmentationCache, Take
from casewright.sources.sim.world import Joint, State

# Arm lengths in stripes. They differ so much that the same tin is heavier in both twins, but sinks in only one.
_ARMS = ((1, 2), (1, 3), (1, 4), (2, 4), (2, 5), (2, 6), (3, 6))
_BEAM_GRAMS = 200
_STIFFNESS = 0.022  # newton metres of friction in a pivot that must hold a balanced beam level
_LEVEL = "level"
_LEVELS = Ladder(
    easy=level(2, 1, tins=2, offsets=[0]),
    medium=level(3, 2, tins=3, offsets=[0], imbalance=400),
    hard=level(3, 3, tins=4, offsets=[-2, -1, 1, 2], imbalance=150),
)


@dataclass(frozen=True)
class _Loading:
    """Where the tins stand and the beam's middle is, in stripes right of the pivot, and each twin's masses in grams."""

    arms: list[int]
    offset: int
    masses: list[list[int]]


@physical(_LEVELS, "seesaw")
def seesaw_load(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Closed tins stand on a level seesaw, and twins give one of them different masses. Only the picture shows arms.

    With three tins or more, one twin balances exactly. The pivot may be off centre, so that the beam's weight counts.
    """
    world, rng, balances = stage.room(), stage.rng, stage.level.cases > 2
    loading = _balancing(rng, stage.level) if balances else _pair(rng)
    base = pose((rng.uniform(-0.3, 0.3), rng.uniform(-0.22, -0.05), TOP), (0, 0, rng.uniform(-4, 4)))
    height = rng.uniform(0.09, 0.11)
    stand, pivot = world.place(school.fulcrum(height), base), base @ pose((0, 0, height))
    hinge = Joint("hinge", (0, 1, 0), damping=0.08, friction=_STIFFNESS * balances)
    beam = world.place(replace(school.beam(loading.offset), mass=_BEAM_GRAMS / 1000), pivot, moves=hinge)
    tins = [
        world.place(school.tin(colour), pivot @ pose((arm * school.SEESAW_STRIPE, 0, 0)), moves="free")
        for colour, arm in zip(m.paints(rng, len(loading.arms)), loading.arms, strict=True)
    ]

    def judge(state: State) -> str | None:
        if tilt(state, beam) > 7:
            return SIDES[1 if state[beam.name][2, 0] < 0 else -1]
        return _LEVEL if balances and tilt(state, beam) < 2 else None

    ends = {"left": tins[np.argmin(loading.arms)], "right": tins[np.argmax(loading.arms)]}
    options = {side: Option({"outcome": side, "low": tin.label}, tin) for side, tin in ends.items()}
    options |= {_LEVEL: Option({"outcome": _LEVEL}, stand)} if balances else {}
    route = hold(fit_camera(stage, [body.corners() for body in (stand, beam, *tins)], -14, sway=4), 3)
    arms, offset = min((sorted(way * arm for arm in loading.arms), way * loading.offset) for way in SIDES)
    event = Event(world, route, beam, judge, [stand, *tins], options, layout=f"tins at {arms}, middle at {offset}")
    takes, own = [], {"beam_grams": _BEAM_GRAMS} if loading.offset else {}
    for grams in loading.masses:
        loaded = world.copy()
        for tin, mass in zip(tins, grams, strict=True):
            loaded.bodies[tin.name] = replace(tin, prop=replace(tin.prop, mass=mass / 1000))
        masses = dict(sorted(zip((tin.label for tin in tins), grams, strict=True)))
        setup: Values = {"tins": list(masses), "grams": list(masses.values()), **own}
        parameters = {f"{name.replace(' ', '_')}_g": mass for name, mass in masses.items()}
        parameters |= {"beam_g": _BEAM_GRAMS} if own else {}
        takes.append(event.take(simulate(loaded, route.seconds, coarse=True), segmentation, setup, {}, parameters))
    return takes


def _pair(rng: Rng) -> _Loading:
    """Return two tins on opposite arms, of which the first is too light in one twin and too heavy in the other."""
    (arm, other), side = rng.permutation(rng.choice(_ARMS)).tolist(), int(rng.choice([-1, 1]))
    known = 5 * round(rng.uniform(22, 50) * np.sqrt(arm / other))
    factors = rng.uniform(1.4, 1.7, 2) ** rng.permutation([-1, 1])
    masses = [[5 * round(known * other / arm * factor / 5), known] for factor in factors]
    return _Loading([side * arm, -side * other], 0, masses)


def _balancing(rng: Rng, level: Level) -> _Loading:
    """Return tins that balance in one twin. In the others the first is off by the level's `imbalance` or more.

    That is a moment, in grams times stripes.
    """
    offset = int(rng.choice(level["offsets"]))
    places = [arm for arm in range(offset + 1 - school.HALF_BEAM, offset + school.HALF_BEAM) if arm]
    while True:
        arms, known = rng.permutation(places)[: level["tins"]], 10 * rng.integers(8, 41, level["tins"] - 1)
        exact = -(known @ arms[1:] + _BEAM_GRAMS * offset) / arms[0]
        step = 10 * np.ceil(level["imbalance"] / abs(arms[0]) / 10)
        spread = np.diff(np.sort(arms)).min() > 1 and arms.min() < 0 < arms.max()
        if spread and exact % 10 == 0 and 60 + step <= exact <= 440 - step:
            masses = [[int(exact + way * step), *known.tolist()] for way in rng.permutation([-1, 0, 1])]
            return _Loading(arms.tolist(), offset, masses)
