import os
import runpy
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from casewright import media
from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.meshes import pose
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.render import engine, variants
from casewright.sources.sim.render.frames import FrameRenderer
from casewright.sources.sim.render.moving_camera import moving_frames
from casewright.sources.sim.render.recorder import Recorder
from casewright.sources.sim.render.refinement import plan_samples
from casewright.sources.sim.render.reprojection import Viewpoint, reproject
from casewright.sources.sim.render.tiles import GUIDES, LIGHT, RENDER_QUALITIES, Samples, by_tile, tracer
from casewright.sources.sim.take import Still
from casewright.sources.sim.world import Lamp, Prop, World
from staged import staged

measures = SimpleNamespace(**runpy.run_path(Path(__file__).parents[3] / "benchmarks" / "rendering_measures.py"))
psnr = measures.psnr
VECTOR = variants.VARIANTS["vector"]
STANDARD = RENDER_QUALITIES["standard"]
SMALL = replace(STANDARD, width=128, height=72, fps=16)
CAMERA = Camera.facing((0, 0, 0.1), 2, 90, -35)


def box(name, size, material):
    prop = Prop(name)
    prop.box(size, (0, 0, size[2] / 2), material)
    return prop


def table(covered=False):
    """Return a lit floor with a red block that can move, in the open or inside a closed crate."""
    world = World(lamps=[Lamp((-1.5, 0, 2), 0.15, (300, 300, 300))])
    world.place(box("floor", (9, 9, 0.1), materials.PAPER), (0, 0, -0.1))
    world.place(box("block", (0.2, 0.2, 0.25), materials.Material((0.6, 0.05, 0.05))), (-0.3, 0, 0), moves="driven")
    if covered:
        world.place(box("crate", (1, 0.4, 0.4), materials.CLAY), (0, 0, -0.05))
    return world


def slide(steps, distance=0.6):
    return [{"block": pose((x, 0, 0))} for x in np.linspace(-0.3, distance - 0.3, steps)]


def truth(world, camera, state, grade=SMALL):
    return FrameRenderer(world, camera, replace(grade, samples=36, target=None), start=state).first


def need(variant):
    if not variants.works(variant):
        assert not os.environ.get("CASEWRIGHT_TEST_LLVM"), "LLVM is installed, and the probe fails"
        pytest.skip("needs LLVM 19")


@pytest.mark.parametrize("samples", [Samples(1, 1), Samples(2, 4, stream=1)])
def test_a_tile_has_the_same_noise_alone_as_in_a_whole_frame(samples):
    paths, scene = tracer(CAMERA, SMALL, engine.SCALAR), engine.scene(table(), {})
    whole, some = np.ones(SMALL.tiles, bool), np.indices(SMALL.tiles).sum(0) % 3 == 0
    together, alone = paths.trace(scene, whole, samples)[some.ravel()], paths.trace(scene, some, samples)
    other = paths.trace(scene, some, replace(samples, stream=2))
    assert np.isclose(together, alone, atol=1e-3).mean() > 0.999
    assert np.isclose(together[LIGHT], other[LIGHT], atol=1e-3).mean() < 0.5


def test_extra_samples_go_to_edges_and_a_higher_target_takes_more():
    paths, scene, whole = tracer(CAMERA, SMALL, engine.SCALAR), engine.scene(table(), {}), np.ones(SMALL.tiles, bool)
    first = np.zeros((SMALL.height, SMALL.width, 9), np.float32)
    by_tile(first)[whole] = paths.trace(scene, whole, Samples(1, 1))
    edges = np.ptp(by_tile(first)[GUIDES], axis=(2, 3)).max(-1) > 0.3
    low, high = (plan_samples(first, replace(SMALL, target=target)) for target in (30, 42))
    assert (low.guides[edges] > 0).mean() > 0.8 and (low.guides[~edges] > 0).mean() < 0.2
    assert high.light[edges].mean() > max(low.light[edges].mean(), 4 * high.light[~edges].mean())


def test_a_moving_body_leaves_no_trail_and_no_shadow():
    world, states = table(), slide(8)
    first, *_, last = FrameRenderer(world, CAMERA, SMALL).frames(states)
    start, end = truth(world, CAMERA, states[0]), truth(world, CAMERA, states[-1])
    assert measures.stale_blocks(last, end, start) == 0
    assert measures.stale_blocks(measures.with_trail(last, first), end, start) > 0
    assert measures.stale_blocks(np.minimum(last, first), end, start) > 0
    assert np.abs(last.astype(int) - end)[:, :44].max() < 40  # where it stood, not even a speck is left
    assert (last[:8] == first[:8]).all()


@pytest.mark.parametrize("covered", [True, False])
def test_a_hidden_body_moves_without_changing_a_pixel(covered):
    renderer = FrameRenderer(table(covered), CAMERA, SMALL)
    assert all((frame == renderer.first).all() for frame in renderer.frames(slide(5))) == covered


def test_a_twins_clip_does_not_depend_on_the_clip_before_it():
    world, own = table(), slide(4, distance=-0.3)
    after_twin = FrameRenderer(world, CAMERA, SMALL)
    list(after_twin.frames(slide(4)))
    assert np.array_equal(list(after_twin.frames(own)), list(FrameRenderer(world, CAMERA, SMALL).frames(own)))


def test_a_twins_picture_is_rendered_whole_and_never_as_a_patch_of_the_others(monkeypatch):
    monkeypatch.setitem(RENDER_QUALITIES, "standard", SMALL)
    world, recorder = table(), Recorder("standard", engine.SCALAR)
    for state in (None, slide(2)[1]):
        take = SimpleNamespace(inputs={"image": Still(world, CAMERA, state)}, ending=Still(world, CAMERA, slide(3)[1]))
        whole = media.encode_image(FrameRenderer(world, CAMERA, SMALL, start=state).first)
        assert recorder.record(take).inputs["image"] == whole


def test_reprojection_moves_a_picture_and_distrusts_what_was_hidden():
    world, aside = table(), Camera.facing((0, 0, 0.1), 2, 110, -35)
    source, target = (Viewpoint(world, {}, camera, SMALL.size, engine.SCALAR) for camera in (CAMERA, aside))
    before, after = truth(world, CAMERA, {}), truth(world, aside, {})
    moved, trust = reproject(before.astype(np.float32), source, target)
    assert psnr(moved[trust == 1], after[trust == 1]) > 36 > psnr(before[trust == 1], after[trust == 1])
    assert (trust == 1).mean() > 0.6
    assert (trust[20:50, 30:70] == 0).any()  # the floor that was behind the block


def test_a_moving_camera_shows_a_moving_body_where_it_is_in_each_frame():
    world, states = table(), slide(7)
    cameras = [Camera.facing((0, 0, 0.1), 2, yaw, -35) for yaw in (90, 92, 94, 96, 98, 98, 98)]
    frames = list(moving_frames(world, cameras, states, SMALL, engine.SCALAR))
    assert len(frames) == len(cameras)
    for at in (2, 6):  # between two key frames, and at rest
        assert psnr(frames[at], truth(world, cameras[at], states[at])) > 34
        assert psnr(frames[at], truth(world, cameras[at], states[at - 2])) < 30


@pytest.mark.slow
@pytest.mark.parametrize(
    ("quality", "variant", "share"),
    [("draft", engine.SCALAR, 0.35), ("standard", engine.SCALAR, 0.1), ("standard", VECTOR, 0.1)],
)
def test_a_clip_traces_few_tiles_and_matches_a_full_render(quality, variant, share):
    need(variant)
    clip, grade = staged("skittle_shot")[0].inputs["video"], RENDER_QUALITIES[quality]
    world, states = clip.motion.world, [clip.motion.at(frame / grade.fps) for frame in range(grade.fps * 2 // 3)]
    renderer = FrameRenderer(world, clip.camera, grade, variant)
    first_frame = renderer.tiles_traced
    *_, last = renderer.frames(states)
    assert 0 < renderer.tiles_traced - first_frame < share * np.prod(grade.tiles) * len(states)

    whole = FrameRenderer(world, clip.camera, grade, variant, states[-1]).first
    assert psnr(whole, last) > psnr(whole, renderer.first) + 3
    assert measures.stale_blocks(last, whole, renderer.first) == 0
    assert measures.stale_blocks(measures.with_trail(last, renderer.first), whole, renderer.first) > 0


@pytest.mark.slow
def test_the_vector_variant_draws_the_same_scene_and_repeats_its_bytes(monkeypatch):
    need(VECTOR)
    monkeypatch.setattr("casewright.sources.sim.render.tiles._WAVE", 1 << 18)  # several bands, as at high quality
    view = staged("chute_load")[0].inputs["view_2"]
    vector, scalar, again = (
        FrameRenderer(view.world, view.camera, STANDARD, each).first for each in (VECTOR, engine.SCALAR, VECTOR)
    )
    assert (vector == again).all()
    assert 30 < psnr(vector, scalar) < 60


@pytest.mark.slow
def test_without_a_working_llvm_auto_falls_back_and_a_demand_names_the_remedy(tmp_path):
    program = (
        "from casewright.sources.sim.render.variants import choose\n"
        "print(choose('auto', 'high'))\n"
        "choose('vector', 'draft')"
    )
    broken = {"DRJIT_LIBLLVM_PATH": str(tmp_path / "missing.so"), "CUDA_VISIBLE_DEVICES": ""}
    done = subprocess.run([sys.executable, "-c", program], env=os.environ | broken, capture_output=True, text=True)
    assert done.stdout.split() == [engine.SCALAR]
    assert "ServiceError: The vector renderer does not work" in done.stderr
    assert "libllvm19" in done.stderr
