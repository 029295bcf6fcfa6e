"""A fault is planted for each kind of proof about sight and motion."""

from dataclasses import replace

import numpy as np
import pytest

from casewright.sources.sim.actions import Launch
from casewright.sources.sim.assets import materials
from casewright.sources.sim.motion import Motion, shifted
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.proofs import recheck
from casewright.sources.sim.proofs.course import Happens, NotYetShown, Robust
from casewright.sources.sim.proofs.masks import EncodedMask
from casewright.sources.sim.proofs.visibility import Ambiguous, Offscreen, Visible
from casewright.sources.sim.props import PROPS
from casewright.sources.sim.recipes import RECIPES
from casewright.sources.sim.routes import Route
from casewright.sources.sim.source import validate
from casewright.sources.sim.take import SegmentationCache, Still
from casewright.sources.sim.world import Prop, World
from staged import TAXONOMY, staged


def with_shot(take, role, **changes):
    return replace(take, inputs={**take.inputs, role: replace(take.inputs[role], **changes)})


def screened(take, group):
    world, screen, camera = take.motion.world.copy(), Prop("screen"), take.inputs["view_2"].camera
    screen.box((0.02, 3, 3), (0, 0, 0), materials.PINE)
    world.place(screen, camera.position + camera.forward * 0.2, camera.yaw)
    return with_shot(take, "view_2", world=world)


def without_partition(take, group):
    world = take.motion.world.copy()
    del world.bodies["partition"]
    views = {role: Still(world, shot.camera) for role, shot in take.inputs.items()}
    return replace(take, motion=Motion(world, take.motion.poses), inputs=views)


def routed(*keys):
    return lambda take, group: replace(take, route=Route(take.camera, keys))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "kind", "fault", "reason"),
    [
        ("chute_load", Visible, screened, "has 0 pixels in the view_2"),
        ("chute_load", Visible, without_partition, "which it must withhold"),
        ("chute_load", Ambiguous, without_partition, "alone tells the outcomes apart"),
        ("chute_load", Ambiguous, lambda take, group: replace(take, inputs=group[1].inputs), "differs from the simul"),
        ("chute_load", Happens, lambda take, group: replace(take, decided_at=None), "no clear outcome"),
        (
            "skittle_shot",
            NotYetShown,
            lambda take, group: with_shot(take, "video", seconds=take.motion.seconds),
            "comes -",
        ),
        ("domino_run", Offscreen, routed(*["stay"] * 6), "never leaves"),
        ("domino_run", Offscreen, routed(*["left"] * 4), "0 at last"),
        ("domino_run", Offscreen, routed(*["stay"] * 8, *["left"] * 8), "before the target has left"),
        (
            "domino_run",
            Offscreen,
            lambda take, group: replace(take, motion=Motion(take.motion.world, {})),
            "changed in 0 pixels",
        ),
    ],
)
def test_a_correct_take_is_proved_and_a_planted_fault_is_rejected(name, kind, fault, reason):
    group = staged(name)

    def check(take):
        return recheck(kind.NAME, kind.measure(take, group, SegmentationCache()).model_dump(mode="json"))

    assert check(group[0]).passed
    verdict = check(fault(group[0], group))
    assert not verdict.passed
    assert reason in verdict.reason


@pytest.mark.parametrize(("margin", "robust"), [(0.1, True), (0.0005, False)])
def test_an_outcome_that_a_tiny_change_reverses_is_rejected(margin, robust):
    world, rng = World(), np.random.default_rng(0)
    world.place(table := PROPS.get("table")(rng))
    book = world.place(PROPS.get("book")(rng), (-0.3, 0, table.bounds[1, 2]), moves="free")
    motion = simulate(world, 1, [Launch(book, 1.5, 0)])
    line = shifted(motion.at(), book)[0] - margin

    def judge(state):
        return "over" if shifted(state, book)[0] > line else "short"

    take = replace(staged("skittle_shot")[0], motion=motion, judge=judge, outcome="over")
    assert Robust.measure(take, [take], SegmentationCache()).verdict()[0] is robust


def test_the_validator_rejects_a_group_for_one_faulty_twin():
    *correct, last = group = staged("chute_load")
    checks, _ = validate(
        TAXONOMY.suites["MSR"], RECIPES.get("chute_load"), [*correct, screened(last, group)], SegmentationCache()
    )
    assert [(check.name, check.passed) for check in checks] == [(Happens.NAME, True), (Visible.NAME, False)]


def test_a_stored_proof_whose_count_differs_from_its_mask_fails():
    group = staged("chute_load")
    stored = Visible.measure(group[0], group, SegmentationCache()).model_dump(mode="json")
    stored["shown"]["view_1"]["chutes"]["patch"]["pixels"] += 1
    assert "has 0 pixels" in recheck(Visible.NAME, stored).reason
    del stored["withheld"]
    assert "malformed at withheld" in recheck(Visible.NAME, stored).reason


@pytest.mark.parametrize("share", [0, 0.02, 0.5, 1])
def test_a_mask_survives_its_run_lengths(share):
    mask = np.random.default_rng(0).random((144, 256)) < share
    patch = EncodedMask.of(mask)
    assert (patch.mask == mask).all()
    assert patch.verified_pixels == mask.sum()
