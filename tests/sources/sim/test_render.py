import os
import subprocess
import sys

import numpy as np
import pytest

from casewright.sources.sim.render import engine, variants
from casewright.sources.sim.render.frames import FrameRenderer
from casewright.sources.sim.render.tiles import RENDER_QUALITIES
from staged import staged

VECTOR = variants.VARIANTS["vector"]


def psnr(one, other):
    return 10 * np.log10(255**2 / np.mean((one.astype(float) - other) ** 2))


def need(variant):
    if not variants.works(variant):
        assert not os.environ.get("CASEWRIGHT_TEST_LLVM"), "LLVM is installed, and the probe fails"
        pytest.skip("needs LLVM 19")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("quality", "variant", "share", "least"),
    [
        ("draft", engine.SCALAR, 0.35, 38),
        pytest.param("standard", engine.SCALAR, 0.1, 45, marks=pytest.mark.slow),
        pytest.param("standard", VECTOR, 0.1, 45, marks=pytest.mark.slow),
    ],
)
def test_a_clip_traces_few_tiles_and_matches_a_full_render(quality, variant, share, least):
    need(variant)
    clip, grade = staged("skittle_shot")[0].inputs["video"], RENDER_QUALITIES[quality]
    world, states = clip.motion.world, [clip.motion.at(frame / grade.fps) for frame in range(grade.fps * 2 // 3)]
    renderer = FrameRenderer(world, clip.camera, grade, variant)
    whole_frame = renderer.tiles_traced
    *_, last = renderer.frames(states)
    assert 0 < renderer.tiles_traced - whole_frame < share * whole_frame * len(states)

    whole = FrameRenderer(world, clip.camera, grade, variant, states[-1]).first
    assert psnr(whole, last) > least > psnr(whole, renderer.first)
    assert (np.abs(whole.astype(float) - last).max(-1) > 40).mean() < 4e-5  # a sliver, but no shadow, is left behind


@pytest.mark.slow
def test_the_vector_variant_draws_the_same_scene_and_repeats_its_bytes(monkeypatch):
    need(VECTOR)
    monkeypatch.setattr("casewright.sources.sim.render.tiles._WAVE", 1 << 18)  # several bands, as at high quality
    view = staged("chute_load")[0].inputs["view_2"]
    vector, scalar, again = (
        FrameRenderer(view.world, view.camera, RENDER_QUALITIES["standard"], each).first
        for each in (VECTOR, engine.SCALAR, VECTOR)
    )
    assert (vector == again).all()
    assert 30 < psnr(vector, scalar) < 60


@pytest.mark.slow
def test_without_a_working_llvm_auto_falls_back_and_a_demand_names_the_remedy(tmp_path):
    program = (
        "from casewright.sources.sim.render.variants import choose\n"
        "print(choose('auto', 'standard'))\n"
        "choose('vector', 'draft')"
    )
    broken = {"DRJIT_LIBLLVM_PATH": str(tmp_path / "missing.so"), "CUDA_VISIBLE_DEVICES": ""}
    done = subprocess.run([sys.executable, "-c", program], env=os.environ | broken, capture_output=True, text=True)
    assert done.stdout.split() == [engine.SCALAR]
    assert "ServiceError: The vector renderer does not work" in done.stderr
    assert "libllvm19" in done.stderr
