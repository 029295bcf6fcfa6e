import shutil
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from casewright.core.case import Scene
from casewright.core.errors import InputError
from casewright.definition.taxonomy import Taxonomy
from casewright.rules.learn import learn
from casewright.rules.planner import Planner
from casewright.rules.rulebook import load_definition_rules
from casewright.sources.sim import physics
from casewright.sources.sim import validator as v
from casewright.sources.sim.assets.materials import PINE
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.motion import Motion
from casewright.sources.sim.places.pathfinding import Pathfinder, exactly, near
from casewright.sources.sim.places.walking import Walker
from casewright.sources.sim.props.low_poly import LowPolyProp
from casewright.sources.sim.recipes import RECIPES
from casewright.sources.sim.render.segmentation import Segmenter
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.routes import Route
from casewright.sources.sim.settings import SimSettings
from casewright.sources.sim.take import SegmentationCache
from casewright.sources.sim.world import World
from casewright.workspace.defaults import DEFAULTS

TAXONOMY = Taxonomy.load(DEFAULTS)
RULES = load_definition_rules(DEFAULTS).active
SETTINGS = SimSettings.load(TAXONOMY)
PLACES = [
    name if name in ("laboratory", "beach") else pytest.param(name, marks=pytest.mark.slow)
    for name in SETTINGS.environment
]
START = Camera.at((-1.5, -3, 1.5), 0, 0, 70)


def stage(environment, seed=0, foreground=None):
    scene = Scene(environment=environment, foreground=foreground, density="cluttered", appearance="cinematic")
    return Stage.of(SETTINGS, scene, seed, Planner.of(RULES))


def with_block(world, size, at):
    block = LowPolyProp("crate")
    block.block(size, (0, 0, size[2] / 2), PINE)
    world = world.copy()
    world.place(block, (*at[:2], 0))
    return world


@pytest.mark.parametrize("environment", PLACES)
def test_a_table_is_in_clear_view_from_the_front_and_both_ends(environment):
    setting = stage(environment)
    world, table = setting.room(clutter_at=[(0.6, 0.33)]), setting.environment.table.replace("_", " ")
    assert world.bodies[table].prop.bounds[1, 2] == pytest.approx(TOP)
    assert (world.sky is None) == (TAXONOMY.axes.environment[environment].setting == "indoor")
    segmenter = Segmenter(world, {})
    for yaw in (90, 0, 180):
        view = segmenter.view(Camera.facing((0, -0.1, TOP), 1.5, yaw, -25))
        assert view.labels[72, 128] == table
        assert view.depth[72, 128] == pytest.approx(1.5, abs=0.03)


@pytest.mark.slow
@pytest.mark.parametrize("environment", [name for name, place in SETTINGS.environment.items() if not place.indoors])
def test_even_a_low_sun_reaches_the_table(environment):
    for seed in range(2):
        world = stage(environment, seed).room()
        x, y, z = world.sky.sun
        sunward = Camera.at((0, 0, TOP + 0.05), np.degrees(np.arctan2(y, x)), np.degrees(np.arcsin(z)), 2)
        assert (Segmenter(world, {}).view(sunward).labels == "").mean() > 0.5


def test_a_misspelt_midground_is_named(tmp_path):
    file = shutil.copytree(DEFAULTS / "taxonomy", tmp_path / "taxonomy") / "sim.yaml"
    file.write_text(file.read_text().replace("ground: lawn", "ground: lawm"))
    with pytest.raises(InputError, match="Did you mean 'lawn'"):
        SimSettings.load(Taxonomy.load(tmp_path))


def paths_past(size, rules=RULES):
    world = with_block(World(), size, (0, -3))
    rng = np.random.default_rng(0)
    return world, Walker(Planner.of(rules), world, Pathfinder(world, SETTINGS.environment["office"], rng), rng)


def test_a_path_goes_round_an_obstacle_and_home_by_the_other_side():
    world, paths = paths_past((0.5, 0.5, 1))
    goals = [near((0, -2)), near((1.2, -3)), near((0, -4)), exactly(-1.5, -3, 0)]
    home = next(filter(None, (paths.extend(Route(START, ()), goals, 26) for _ in range(20))))  # few end exactly
    assert physics.clearance(world, list(home.footsteps()), v.WALKER_RADIUS)[0] > 0
    assert home.cameras[-1] == START


def test_a_path_is_found_past_a_short_wall_and_not_through_a_long_one():
    def beyond(length):
        return paths_past((0.2, length, 1))[1].extend(Route(START, ()), [near((1.5, -3))], 14)

    assert np.abs(beyond(1.5).footsteps()[:, 1] + 3).max() > 1
    assert beyond(9) is None


@pytest.mark.slow
def test_rules_learned_from_blocked_steps_halve_the_blocked_steps():
    def steps(rules, explore=0):
        world, walker = paths_past((0.2, 1.5, 1), rules)
        walker.planner.explore = explore
        routes = [walker.extend(Route(START, ()), [near((1.5, -3))], 14) for _ in range(12)]
        assert all(physics.clearance(world, list(r.footsteps()), v.WALKER_RADIUS)[0] > 0 for r in routes if r)
        return walker.planner.history

    without, aware = (sum(not t.success for t in steps(rules)) for rules in ((), learn(steps((), 0.4)).rules))
    assert aware < without / 2


def walk(name, at):
    recipe = RECIPES.get(name)
    return recipe.stage(replace(at, level=recipe.level("easy")), SegmentationCache())


@cache
def trip():
    [take] = walk("round_trip", stage("laboratory", foreground="fume_hood"))
    return take


def obstructed(take):
    return replace(take, motion=Motion(with_block(take.motion.world, (0.2, 0.2, 1), take.route.footsteps()[40]), {}))


def screened(take):
    ahead = take.camera.position + 0.4 * take.camera.forward
    return replace(take, motion=Motion(with_block(take.motion.world, (0.5, 0.5, 2.5), ahead), {}))


def routed(*keys):
    return lambda take: replace(take, route=Route(take.camera, keys))


@pytest.mark.parametrize(
    ("check", "fault", "reason"),
    [
        (v.path_free, obstructed, "runs into the crate"),
        (v.path_free, routed(*["S"] * 16), "runs into"),
        (v.anchors_visible, screened, "cannot be made out"),
        (v.leaves_and_returns, routed("W", "S"), "never leaves"),
        (v.leaves_and_returns, routed("left", "left", "left", "right"), "90 degrees from its start"),
        (v.ends_on_a_landmark, routed(*["left"] * 4), "shows 0"),
    ],
)
def test_a_walk_passes_each_check_until_a_fault_is_planted(check, fault, reason):
    segmentation = SegmentationCache()
    assert check([trip()], segmentation).passed
    verdict = check([fault(trip())], segmentation)
    assert not verdict.passed
    assert reason in verdict.reason


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "fewest", "most"), [("short_walk", 2, 5), ("long_walk", 8, 14), ("round_trip", 6, 16)]
)
def test_routes_differ_from_seed_to_seed(name, fewest, most):
    takes = [walk(name, stage("beach", seed, "boulder"))[0] for seed in range(4)]
    assert len({take.route.keys for take in takes}) == 4
    assert len({take.parameters["shape"] for take in takes} - {"none"}) > 1
    assert all(fewest <= len(take.route.keys) <= most for take in takes)
