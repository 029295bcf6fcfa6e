"""The real diffusers and piper code. The pipelines are tiny and random, so only the mechanics are shown."""

import signal
import subprocess
import time
from collections import Counter, deque

import av
import numpy as np
import pytest
import soundfile
from PIL import Image

import casewright
from casewright.core.config import RunConfig
from casewright.core.model_config import Roles
from casewright.executors.threads import run_in_threads
from casewright.media import decode_image
from casewright.models.models import Models
from helpers import COMMAND, configure, hashes, of_suite
from videos import agentic_workspace

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    pytest.importorskip("diffusers", reason="needs the `local` extra")
    import tiny_pipelines

    return tiny_pipelines.save_all(tmp_path_factory.mktemp("pipelines"))


@pytest.fixture
def models(tmp_path, monkeypatch):
    """Each has an empty cache of its own."""

    def make(**roles):
        monkeypatch.setenv("CASEWRIGHT_CACHE", str(tmp_path / f"cache-{len(list(tmp_path.iterdir()))}"))
        return Models(tmp_path, Roles(planner={"model": "unused"}, **roles), RunConfig())

    return make


def test_the_seed_and_the_prompt_decide_each_medium(tiny, models):
    def all_three(seed, prompt="the dog"):
        made = models(image=tiny["image"], edit=tiny["image"], sound=tiny["sound"], video=tiny["video"])
        picture, sound = made.picture(prompt, seed), made.sound(prompt, seed)
        assert (sound.rate, sound.seconds, sound.samples.shape[1]) == (8000, 4, 2)
        edited = made.picture(prompt, seed, picture)
        assert edited != picture
        return [picture.data, edited.data, sound.samples.tobytes(), made.video(prompt, seed, picture).data]

    first = all_three(2**100)
    assert all_three(2**100) == first
    assert not set(first) & {*all_three(1), *all_three(2**100, "a cat")}


def test_a_pipeline_loads_once_and_batches_without_mixing_seeds(tiny, models, monkeypatch):
    import diffusers

    kind, loads, sizes = diffusers.StableDiffusionPipeline, [], []
    load, encode = diffusers.DiffusionPipeline.from_pretrained, kind.encode_prompt
    alone = models(image=tiny["image"])
    expected = [decode_image(alone.picture("the dog", seed).data).astype(int) for seed in range(8)]
    monkeypatch.setattr(
        diffusers.DiffusionPipeline, "from_pretrained", lambda *a, **k: loads.append(a) or load(*a, **k)
    )
    monkeypatch.setattr(kind, "encode_prompt", lambda s, p, *a, **k: sizes.append(np.size(p)) or encode(s, p, *a, **k))
    batched = models(image=tiny["image"] | {"batch": 4}, edit=tiny["image"])
    made = dict(run_in_threads(lambda seed: batched.picture("the dog", seed), deque(range(8)), 8))
    batched.picture("left", 0, made[0])
    batched.picture("the dog", 3)
    assert (len(loads), sum(sizes), max(sizes)) == (1, 8, 4)
    assert all(np.abs(decode_image(made[seed].data) - expected[seed]).max() <= 1 for seed in range(8))


@pytest.mark.parametrize(("role", "vae"), [("video", "float32"), ("image", "bfloat16")])
def test_wans_vae_alone_stays_in_float32(tiny, models, monkeypatch, role, vae):
    import diffusers

    load, loaded = diffusers.DiffusionPipeline.from_pretrained, []
    made = models(image=tiny["image"])
    first = made.picture("the dog", 0) if role == "video" else None
    monkeypatch.setattr(
        diffusers.DiffusionPipeline, "from_pretrained", lambda *a, **k: loaded.append(load(*a, **k)) or loaded[-1]
    )
    halved = tiny[role] | {"dtype": "bfloat16"}
    assert models(image=halved).picture("go", 0) if role == "image" else models(video=halved).video("go", 0, first)
    assert (str(loaded[0].vae.dtype), str(loaded[0].text_encoder.dtype)) == (f"torch.{vae}", "torch.bfloat16")


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("text_to_video", {}, "takes no first frame"),
        ("video", {"pipeline": "WanImageToVideoPipelin"}, "Did you mean 'WanImageToVideoPipeline'"),
        ("video", {"options": {"num_frame": 9}}, "Did you mean 'num_frames'"),
        ("video", {"options": {"height": 33}}, "pipeline .* failed .*divisible"),
    ],
)
def test_a_pipeline_that_cannot_work_is_explained(tiny, models, name, settings, message):
    made = models(image=tiny["image"], video=tiny[name] | settings)
    with pytest.raises(casewright.CasewrightError, match=message):
        made.video("go", 0, made.picture("the dog", 0))


def test_every_family_and_subcategory_is_built_and_released(tiny, service, tmp_path):
    pytest.importorskip("piper", reason="needs the `speech` extra")
    speech = {"backend": "piper", "model": "en_US-ljspeech-medium"}
    roles = service.roles() | {"sound": tiny["sound"], "video": tiny["video"], "speech": speech}
    workspace = configure(tmp_path / "ws", **roles)
    categories = {(case.suite, case.category) for case in casewright.plan_build(workspace, preset="paper")}
    every = {suite: {name: 1 for each, name in categories if each == suite} for suite, _ in categories}
    (workspace / "taxonomy" / "presets.yaml").write_text(f"demo: {every}")
    report = casewright.build(workspace, sources=["generated"], seed=0)
    cases = casewright.list_cases(workspace)
    assert report.shortfalls == ()
    assert {(case.suite, case.category) for case in cases} == categories
    assert len(categories) == 6 + 29

    spoken = next(case for case in of_suite(workspace, "AVIR") if "speech" in case.tools)
    twins = [case for case in cases if case.twin_group == spoken.twin_group]
    for role in ("video", "audio"):  # exclusive-or: each file comes once with each answer
        assert sorted(Counter(case.media[role] for case in twins).values()) == [2, 2]
        assert len({(case.media[role], case.answer) for case in twins}) == 4
    (one, rate), (other, _) = map(soundfile.read, {case.media["audio"] for case in twins})
    assert (len(one), rate) == (len(other), 22_050)
    assert one.std() == pytest.approx(other.std(), rel=0.01)
    with av.open(twins[0].media["video"]) as clip:
        assert [frame.width for frame in clip.decode(video=0)] == [32] * 9
    card = (casewright.pack_release(workspace, "v0", draft=True).path / "README.md").read_text()
    assert "| speech | en\\_US" in card.replace("en_US", "en\\_US") and "| video | video |" in card
    assert str(tmp_path.parent) not in card


def test_diffusers_pictures_and_text_to_video_give_the_same_cases_twice(tiny, service, tmp_path, monkeypatch):
    roles = {"planner": service.role(), "image": tiny["image"], "sound": tiny["sound"]}
    for name in ("one", "two"):
        monkeypatch.setenv("CASEWRIGHT_CACHE", str(tmp_path / f"cache-{name}"))
        workspace = configure(tmp_path / name, **roles, video=tiny["text_to_video"] | {"from_image": False})
        assert casewright.build(workspace, sources=["generated"], suites=["ADR", "VDR"], seed=0).made == 4
    assert hashes(tmp_path / "one") == hashes(tmp_path / "two")
    with Image.open(of_suite(workspace, "ADR")[0].media["image"]) as picture:
        assert (picture.size, picture.info) == ((32, 32), {})


def test_ctrl_c_ends_a_running_pipeline_cleanly(tiny, service, tmp_path):
    endless = tiny["video"] | {"options": tiny["video"]["options"] | {"num_inference_steps": 100_000}}
    workspace = configure(tmp_path / "ws", planner=service.role(), image=tiny["image"], video=endless)
    with subprocess.Popen(
        [*COMMAND, "build", workspace, "--source", "generated", "--suite", "VDR"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell's background jobs ignore it
    ) as running:
        while not service.asked("MotionPlan") and running.poll() is None:
            time.sleep(0.1)
        time.sleep(6)
        running.send_signal(signal.SIGINT)
        assert (b"Stopped." in running.communicate(timeout=90)[1], running.returncode) == (True, 130)


def test_piper_says_a_line_the_same_way_each_time(models):
    pytest.importorskip("piper", reason="needs the `speech` extra")
    voice = models(speech={"backend": "piper", "model": "en_US-ljspeech-medium"})
    short, again, long = (
        voice.speech(line, 0) for line in ("Stop now.", "Stop now.", "Every car must stop and wait here.")
    )
    assert np.array_equal(short.samples, again.samples)
    assert 0.4 < short.seconds < long.seconds < 4
    with pytest.raises(casewright.ServiceError, match="such as en_US-ljspeech-medium"):
        models(speech={"backend": "piper", "model": "nonsense"}).speech("Stop.", 0)


def test_a_pipeline_makes_rollouts_that_follow_the_seed(tiny, tmp_path):
    root, settings = agentic_workspace(tmp_path / "ws"), tiny["video"]["options"]

    def made(folder, seed):
        pipeline = {"pipeline": tiny["video"]["model"], "settings": settings, "seed": seed}
        casewright.run_model(root, "v0", out=tmp_path / folder, name="tiny", **pipeline)
        return (tmp_path / folder / "mug.mp4").read_bytes()

    assert made("one", 0) == made("same", 0) != made("other", 1)
    assert len(casewright.evaluate(root, "v0", rollouts=tmp_path / "one", name="tiny").evaluated) == 3
