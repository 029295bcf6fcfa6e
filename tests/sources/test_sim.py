from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from casewright.core.workspace import DEFAULTS
from casewright.sampling.scenes import SceneSampler
from casewright.sampling.taxonomy import Taxonomy
from casewright.sources import Order
from casewright.sources.sim import materials, sound
from casewright.sources.sim import validator as v
from casewright.sources.sim.film import GRADES, Film
from casewright.sources.sim.physics import GRAVITY, Motion, simulate
from casewright.sources.sim.props import PROPS, tabletop
from casewright.sources.sim.routes import Route
from casewright.sources.sim.source import Simulator
from casewright.sources.sim.take import Eyes, Still
from casewright.sources.sim.world import Prop, World

TAXONOMY = Taxonomy.load(DEFAULTS)
SIMULATOR = Simulator(TAXONOMY)
REVISIT, OFFSCREEN = ("agentic", "return_revisit_consistency"), ("agentic", "offscreen_evolution")


@cache
def takes(suite, category):
    scenes = SceneSampler(TAXONOMY.axes, TAXONOMY.categories[suite][category], SIMULATOR.offer(suite, category).shown)
    return SIMULATOR.stage(Order(suite, category, scenes.draw(1), 1, "draft"), Eyes())


def with_crate(take, size, at):
    world, crate = take.motion.world.copy(), Prop("crate")
    crate.box(size, (0, 0, 0), materials.PINE)
    world.place(crate, at, take.camera.yaw)
    return replace(take, motion=Motion(world, take.motion.poses))


def screened(take):
    return with_crate(take, (0.02, 3, 3), take.camera.position + take.camera.forward * 0.5)


def obstructed(take):
    return with_crate(take, (0.2, 0.2, 0.5), (*take.route.cameras[4].position[:2], 0.25))


def routed(*keys):
    return lambda take: replace(take, route=Route(take.camera, keys))


def changed(role, **changes):
    return lambda take: replace(take, inputs={**take.inputs, role: replace(take.inputs[role], **changes)})


@pytest.mark.parametrize(
    ("category", "check", "fault", "reason"),
    [
        (REVISIT, v.target_visible, screened, "covers 0.00%"),
        (REVISIT, v.anchors_visible, screened, "cannot be made out"),
        (REVISIT, v.path_free, obstructed, "runs into the crate"),
        (REVISIT, v.path_free, routed(*["S"] * 12), "runs into"),
        (REVISIT, v.leaves_and_returns, routed("W", "S"), "never leaves"),
        (REVISIT, v.leaves_and_returns, routed("left", "left", "left", "right"), "90 degrees from its start"),
        (REVISIT, v.ends_on_a_landmark, routed(*["left"] * 4), "shows 0"),
        (OFFSCREEN, v.changes_unseen, routed("stay", "stay", "stay", *["left"] * 8), "moves 0.09"),
        (("VDR", "physics"), v.outcome_after_clip, changed("video", seconds=2.8), "after the clip ends"),
        (("VDR", "physics"), v.outcome_happens, lambda take: replace(take, decided_at=None), "no clear outcome"),
        (("ADR", "contact"), v.audible, changed("audio", impacts=()), "peaks at 0.00"),
        (
            ("MSR", "loading"),
            v.views_show_their_part,
            lambda take: replace(take, shows={}, inputs={"view_2": Still(take.motion.world, take.camera)}),
            "must be left to the other view",
        ),
    ],
)
def test_the_validator_passes_a_sound_take_and_catches_a_planted_fault(category, check, fault, reason):
    take = takes(*category)[0]
    assert check([take], Eyes()).passed
    verdict = check([fault(take)], Eyes())
    assert not verdict.passed
    assert reason in verdict.reason


def test_twins_that_sound_alike_are_caught():
    one, other = takes("ADR", "contact")
    assert v.sounds_differ([one, other], Eyes()).passed
    assert not v.sounds_differ([one, one], Eyes()).passed


def test_a_slide_agrees_with_coulomb_friction():
    slow, fast = takes("agentic", "physical_transition")
    expected = slow.setup["speed"] ** 2 / (2 * slow.setup["friction"] * GRAVITY)
    assert slow.result["travel_cm"] / 100 == pytest.approx(expected, rel=0.1)
    assert (slow.outcome, fast.outcome) == ("stops", "falls")


def test_a_dropped_ball_is_heard_when_it_lands():
    world = World()
    world.place(PROPS.get("table")(np.random.default_rng(0)))
    world.place(tabletop.striped_ball("red"), (0, 0, 0.75 + tabletop.BALL_RADIUS + 0.2), moves="free")
    impacts = simulate(world, 1).impacts
    assert impacts[0].speed == pytest.approx(np.sqrt(2 * GRAVITY * 0.2), rel=0.02)
    assert sound.onset(sound.synthesise(world, impacts, 1)) == pytest.approx(np.sqrt(0.4 / GRAVITY), abs=0.005)


@pytest.mark.parametrize("name", list(PROPS))
def test_every_prop_stands_on_its_base(name):
    prop = PROPS.get(name)(np.random.default_rng(0))
    assert prop.bounds[0, 2] == pytest.approx(0, abs=0.02)


@pytest.mark.parametrize(
    ("quality", "share", "psnr"), [("draft", 0.35, 38), pytest.param("standard", 0.1, 45, marks=pytest.mark.slow)]
)
def test_a_clip_traces_few_tiles_and_matches_a_full_render(quality, share, psnr):
    clip, grade = takes("VDR", "physics")[0].inputs["video"], GRADES[quality]
    world, states = clip.motion.world, [clip.motion.at(frame / grade.fps) for frame in range(grade.fps)]
    film = Film(world, clip.camera, grade)
    whole_frame = film.tiles_traced
    *_, last = film.frames(states)
    assert film.tiles_traced - whole_frame < share * whole_frame * len(states)

    bodies = {name: replace(body, pose=states[-1].get(name, body.pose)) for name, body in world.bodies.items()}
    error = Film(replace(world, bodies=bodies), clip.camera, grade).first.astype(float) - last
    assert 10 * np.log10(255**2 / np.mean(error**2)) > psnr
    assert np.abs(error).max() < 40  # no shadow is left behind
