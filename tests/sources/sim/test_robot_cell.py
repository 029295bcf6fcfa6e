"""The harder layouts of the robot cell: their routes lead where the pictures show."""

from itertools import combinations

import numpy as np
import pytest

from casewright.sources.sim.props import cell_runs, cell_shapes
from casewright.sources.sim.props.cell_runs import GATE, INFEED, PITCH
from casewright.sources.sim.recipes.msr import gear_trains, mazes
from casewright.sources.sim.recipes.msr.cell import FAR
from casewright.sources.sim.recipes.msr.runs import FAR_SIZE, sloping
from casewright.sources.sim.recipes.msr.weave import Weave
from casewright.sources.sim.take import SegmentationCache
from staged import SIMULATOR


def hard(name, seed=0):
    request, recipe = SIMULATOR.trial(name, seed, "hard")
    return SIMULATOR.stage(request, SegmentationCache(), recipe)


@pytest.mark.parametrize(("lanes", "rows"), [(2, 1), (2, 3), (3, 3), (3, 4), (3, 5)])
def test_the_drawn_strands_of_a_family_end_in_a_latin_square(lanes, rows):
    family = Weave.family(np.random.default_rng(rows), lanes, rows)
    ends = np.array([weave.lines(FAR, FAR_SIZE)[:, -1, 1].argsort().argsort() for weave in family])
    assert ends.tolist() == [list(weave.exits) for weave in family]
    assert (np.arange(lanes) == np.sort(ends, axis=0).T).all()


@pytest.mark.parametrize("seed", range(4))
def test_runs_that_cross_fall_all_the_way_and_do_not_meet(seed):
    for weave in Weave.family(np.random.default_rng(seed), 3, 3):
        lines = sloping(weave, FAR, FAR_SIZE)
        assert (np.diff(lines[..., 2]) < 0).all()
        for one, other in combinations(lines, 2):
            assert np.linalg.norm(one[:, None] - other, axis=2).min() > 1.8 * cell_runs.BORE


@pytest.mark.parametrize("hatch", range(3))
def test_the_arrows_lead_from_the_infeed_to_the_hatch(hatch):
    arrows, at = mazes.arrow_maze(np.random.default_rng(hatch), 3, 5, hatch, 12)
    steps = 0
    while at.real < 0 and steps < 20:
        at, steps = at + PITCH * arrows[min(arrows, key=lambda tile: abs(tile - at))], steps + 1
    assert steps in (12, 13)
    assert at.imag == pytest.approx((hatch - 1) * 2 * PITCH)


@pytest.mark.parametrize("hatch", range(3))
def test_the_walls_of_a_gate_board_lead_from_the_start_to_the_hatch(hatch):
    gates, start = mazes.gate_maze(np.random.default_rng(hatch), 3, 4, hatch)
    board, y = cell_runs.gate_board(gates), (start - 2) * PITCH
    for x in board.bounds[0, 0] + INFEED + GATE * (np.arange(4) + 0.5):
        met = [wall for wall in board.solids[1:] if np.linalg.norm(wall.pose[:2, 3] - (x, y)) < 0.01]
        y += sum(PITCH * np.sign(wall.pose[1, 0]) for wall in met)
    assert y == pytest.approx((hatch - 1) * 2 * PITCH)


@pytest.mark.parametrize("seed", range(4))
def test_only_a_gear_and_its_parent_look_meshed(seed):
    train = gear_trains.dial_train(np.random.default_rng(seed), 0.2j, 7, 2, [-gear_trains.DIAL, gear_trains.DIAL])
    for one, other in combinations(range(9), 2):
        gap = abs(train.places[one] - train.places[other]) - 2 * gear_trains.RADIUS
        assert gap == pytest.approx(0) if train.parents[other] == one else gap > 0.025


@pytest.mark.parametrize("seed", range(4))
def test_no_turn_fits_a_peg_into_a_similar_socket(seed):
    grids = []
    for shape in cell_shapes.similar_shapes(np.random.default_rng(seed), 7):
        grids.append(np.zeros(np.ptp(shape, 0) + 1, bool))
        grids[-1][tuple((shape - np.min(shape, 0)).T)] = True
    assert [grid.sum() for grid in grids] == [7, 7, 7]
    assert not any(np.array_equal(np.rot90(a, turns), b) for a, b in combinations(grids, 2) for turns in range(4))


@pytest.mark.slow
def test_each_picture_of_a_hard_group_occurs_once_with_each_outcome():
    takes = hard("chute_load")
    for role in ("view_1", "view_2"):
        pictures = {take.inputs[role] for take in takes}
        assert len(pictures) == 3
        for picture in pictures:
            assert sorted(take.outcome for take in takes if take.inputs[role] is picture) == sorted(takes[0].options)


@pytest.mark.slow
def test_the_device_that_rises_is_at_the_end_of_the_drawn_cable():
    def other_end(body, point):
        (cables, _), place = body.prop.parts.values(), np.linalg.inv(body.pose)
        ends = np.array([[cable.points[0], cable.points[-1]] for cable in cables])
        cable, end = divmod(np.linalg.norm(ends - (place @ [*point, 1])[:3], axis=2).argmin(), 2)
        return (body.pose @ [*ends[cable, 1 - end], 1])[:3]

    for take in hard("button_press"):
        bodies = take.motion.world.bodies
        end = other_end(bodies["cables"], other_end(bodies["leads"], take.mover.centre))
        gaps = {name: np.linalg.norm((each.body.pose[:3, 3] - end)[:2]) for name, each in take.options.items()}
        assert min(gaps, key=gaps.get) == take.outcome
