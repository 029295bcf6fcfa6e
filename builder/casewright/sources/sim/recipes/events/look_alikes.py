"""Stages instructions that name their target by its relation to other things, since two more look the same."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from casewright.sources.sim.actions import Topple
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array, pose
from casewright.sources.sim.motion import Motion, OutcomeJudge, tilt
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props.banks import BANKS, candle
from casewright.sources.sim.recipes.events.moving_parts import SECONDS, PartSet
from casewright.sources.sim.recipes.events.relations import Cell, Grid, described_grid
from casewright.sources.sim.recipes.events.staging import Event, Values, fit_camera
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.routes import hold
from casewright.sources.sim.take import Option, SegmentationCache, Take
from casewright.sources.sim.world import Body, State, World

_LONGEST_ROW, _SPACING = 11, 0.12


@dataclass(frozen=True)
class _Instruction:
    """One twin: its target, what the prompt says of it, and what follows."""

    target: Body
    setup: Values
    motion: Motion


def tip_one_of_a_row(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Stand three copies of the foreground in a row of candles, and tip one toward the camera."""
    world, rng, prop = stage.room(), stage.rng, stage.foreground()
    count = min(stage.level["things"], _LONGEST_ROW) - int(rng.integers(2))
    grid, descriptions = described_grid(rng, (1, count), False, stage.level["relations"])
    noun, y = " ".join(word for word in prop.name.split() if word not in m.PAINTS), rng.uniform(0, 0.06)
    bodies = {}
    for cell, colour in grid.colours.items():
        thing = candle(colour) if colour else replace(prop, name=grid.name(cell, noun))
        bodies[cell] = world.place(thing, ((cell[1] - (count - 1) / 2) * _SPACING, y, TOP), 0, "free")
    alike = [bodies[cell] for cell in grid.alike]

    def judge(state: State) -> str | None:
        return next((body.label for body in alike if tilt(state, body) > 70 and state[body.name][2, 3] > TOP), None)

    instructions = [
        _Instruction(
            target=bodies[cell],
            setup={"target": noun, "side": "front", **grid.wording(descriptions[cell], "candle")},
            motion=simulate(world, SECONDS, [Topple(bodies[cell], 270, rng.uniform(0.1, 0.6))]),
        )
        for cell in _asked(stage, grid)
    ]
    options = {body.label: Option({"outcome": "front", "moved": body.label, "others": []}, body) for body in alike}
    landing = [body.corners() - (0, prop.size[2] + 0.05, 0) for body in alike]
    event = _event(stage, world, grid, judge, [*landing, *(body.corners() for body in bodies.values())])
    return _takes(replace(event, evidence=list(bodies.values()), options=options), instructions, segmentation)


def move_one_of_a_bank(stage: Stage, segmentation: SegmentationCache, stops: Mapping[str, float]) -> list[Take]:
    """Build a bank of coloured things with three white ones, and move one of those between its two `stops`.

    Drawers, doors and lids all start shut, so that none hides another. Levers lean either way.
    """
    world, rng, bank = stage.room(), stage.rng, BANKS[str(stage.scene.foreground)]
    rows = int(rng.choice(bank.rows))
    shape = rows, max(min(stage.level["things"] // rows, bank.most_columns) - int(rng.integers(2)), 3)
    grid, descriptions = described_grid(rng, shape, bank.stacked, stage.level["relations"])
    coats = [m.satin(m.PAINTS[colour]) if colour else m.WHITE for colour in grid.colours.values()]
    thing = bank.build([coats[row * shape[1] :][: shape[1]] for row in range(rows)], rng)
    parts, noun = dict(zip(grid.colours, thing.parts, strict=True)), f"white {bank.noun}"
    start, goal = list(stops) if "shut" in stops else map(str, rng.permutation(list(stops)))
    starts = {part: start if "shut" in stops else str(rng.choice(list(stops))) for part in thing.parts}
    for cell in grid.alike:
        parts[cell].prop.name, starts[parts[cell]] = grid.name(cell, noun), start
    mechanism = PartSet(world, thing, pose((0, rng.uniform(-0.13, -0.09), TOP)), stops, starts)
    alike = {mechanism.bodies[parts[cell]]: parts[cell] for cell in grid.alike}

    def judge(state: State) -> str | None:
        return next((body.label for body, part in alike.items() if mechanism.stop_of(part, state) == goal), None)

    setup = {"target": noun, "whole": thing.frame.name, "goal": goal}
    instructions = [
        _Instruction(
            target=mechanism.bodies[parts[cell]],
            setup={**setup, **grid.wording(descriptions[cell], bank.noun)},
            motion=mechanism.move(parts[cell], goal, rng),
        )
        for cell in _asked(stage, grid)
    ]
    result: Values = {"outcome": goal, "start": start, "others": {}}
    options = {body.label: Option({**result, "moved": body.label}, body) for body in alike}
    swept = [body.corners(mechanism.state_at(stop)) for body in mechanism.bodies.values() for stop in stops]
    event = _event(stage, world, grid, judge, [mechanism.frame.corners(), *swept])
    evidence = [mechanism.frame, *mechanism.bodies.values()]
    return _takes(replace(event, evidence=evidence, options=options), instructions, segmentation)


def _asked(stage: Stage, grid: Grid) -> list[Cell]:
    """Return the look-alike that each twin is about."""
    return [grid.alike[index] for index in stage.rng.permutation(len(grid.alike))[: stage.level.cases]]


def _event(stage: Stage, world: World, grid: Grid, judge: OutcomeJudge, points: Sequence[Array]) -> Event:
    """Return the event that all twins share, seen from higher up if its rows lie one behind another."""
    pitch = -36 if grid.rows > 1 and not grid.stacked else -17
    route = hold(fit_camera(stage, points, pitch), SECONDS)
    layout = f"{grid.rows} by {grid.columns}{' stacked' * grid.stacked}, {stage.level['relations']} relations"
    return Event(world, route, world.moving[0], judge, layout=layout)


def _takes(event: Event, instructions: Sequence[_Instruction], segmentation: SegmentationCache) -> list[Take]:
    takes = (
        replace(event, target=each.target).take(each.motion, segmentation, each.setup, {}) for each in instructions
    )
    return [replace(take, inputs={"image": event.image}) for take in takes]
