"""What a plug-in's backend gets from `CachedBackend`, and what happens when it misbehaves."""

import io
import json
import sys
import time
from collections import deque

import numpy as np
import pytest
from PIL import Image, PngImagePlugin

import casewright
from casewright.core.config import RunConfig
from casewright.core.model_config import Roles
from casewright.executors.threads import run_in_threads
from casewright.media.video import Footage
from casewright.models.models import Models
from casewright.plugins import backends as api
from casewright.sources.vision.planner import InventoryReply
from casewright.workspace.store import Store
from stand_in_models import THINGS

KEY = "sk-test-0123456789abcdef"
ROLE = {"backend": "mine", "model": "m"}


@pytest.fixture
def plugin(monkeypatch):
    class Mine(api.CachedBackend):
        roles = (*api.CHAT_ROLES, *api.MEDIA_ROLES)
        requests = []

        def chat(self, request):
            self.requests.append(request)
            return json.dumps({"things": THINGS})

        def generate(self, request):
            self.requests.append(request)
            pixels = np.full((16, 16, 3), len(self.requests), np.uint8)
            if request.role in ("sound", "speech"):
                return api.encode_sound(0.3 * np.sin(np.arange(8000) / 5), 8000).data
            if request.role == "video":
                return api.encode_video([pixels] * 4, 8).data
            (tags := PngImagePlugin.PngInfo()).add_text("prompt", request.prompt)
            Image.fromarray(pixels).save(out := io.BytesIO(), "PNG", pnginfo=tags)
            return out.getvalue()

    monkeypatch.setitem(api.BACKENDS._entries, "mine", Mine)
    return Mine


@pytest.fixture
def models(plugin, tmp_path):
    def make(budget=None, **settings):
        roles = Roles(**dict.fromkeys(("planner", *api.MEDIA_ROLES), ROLE | settings))
        return Models(tmp_path, roles, RunConfig(budget=budget))

    Store(tmp_path).close()
    return make


def ask(models, text="List it.", variant="", local_only=False):
    return models.ask("planner", text, InventoryReply, (), variant=variant, local_only=local_only).things


def test_every_role_is_served_once_and_then_from_the_cache(plugin, models):
    def everything(made):
        picture, sounds = made.picture("a secret", 1), (made.sound("rain", 1), made.speech("Stop.", 1))
        video, edited = made.video("go", 1, picture), made.picture("left", 1, picture)
        assert (b"secret" in picture.data, Footage(video).seconds, sounds[0].seconds) == (False, 0.5, 1)
        return ask(made), picture, edited, video, [sound.blob() for sound in sounds]

    assert everything(models()) == everything(models(concurrency=2, timeout=5))
    assert sorted(request.role for request in plugin.requests) == sorted(["planner", *api.MEDIA_ROLES])


def test_whatever_can_change_an_answer_is_in_the_cache_key(plugin, models, tmp_path):
    first = models().picture("dog", 1)
    models().picture("dog", 2)
    models().picture("cat", 1)
    models().picture("dog", 1, first)
    models(options={"steps": 2}).picture("dog", 1)
    ask(models())
    ask(models(), variant=1)
    before = models().generation_settings("planner")
    plugin.version = "2"
    models().picture("dog", 1)
    (tmp_path / "m").write_text("new weights")
    models().picture("dog", 1)
    assert len(plugin.requests) == 9
    assert before["backend"] == "mine" and before != models().generation_settings("planner")


def test_local_only_media_goes_only_to_a_backend_that_says_it_is_local(plugin, models):
    for plugin.is_local in (api.CachedBackend.is_local, lambda self: False):  # a method by mistake is no yes
        with pytest.raises(casewright.Refused, match="local_only"):
            ask(models(), local_only=True)
        with pytest.raises(casewright.InputError, match="does not say that it runs locally"):
            models(local=True)
    assert plugin.requests == []
    plugin.is_local = True
    assert ask(models(), local_only=True) == THINGS


def test_a_backend_that_is_not_local_is_held_to_the_budget(plugin, models):
    assert "a budget needs prices" in models(5).obstacles(["video"])[0]
    with (made := models(5, price={"call": 2})).opened() as ledger, pytest.raises(casewright.Refused, match="budget"):
        [made.picture("dog", seed) for seed in range(3)]
    assert (len(plugin.requests), ledger.spent, made.client.sent) == (2, 4, {"image": 2})
    plugin.is_local = True
    assert models(5).obstacles(["video", "planner"]) == []


@pytest.mark.parametrize(("thread_safe", "expected"), [(False, 1), (True, 3)])
def test_calls_overlap_only_if_the_backend_allows_it(plugin, models, thread_safe, expected):
    running, counts = [], []

    def chat(self, request):
        running.append(request)
        time.sleep(0.05)
        counts.append(len(running))
        running.pop()
        return json.dumps({"things": THINGS})

    plugin.thread_safe, plugin.chat, made = thread_safe, chat, models(concurrency=3)
    list(run_in_threads(lambda number: ask(made, str(number)), deque(range(9)), 9))
    assert max(counts) == made.threads(["planner"]) == expected


def test_a_malformed_reply_is_sent_back_for_repair(plugin, models):
    plugin.chat = lambda self, request: json.dumps({"things": THINGS}) if request.messages[1:] else "A mug."
    assert ask(made := models()) == THINGS and made.client.sent == {"planner": 2}


def fail(*_):
    raise RuntimeError(f"no access for {KEY}")


@pytest.mark.parametrize(
    ("method", "body", "use", "message"),
    [
        ("chat", fail, ask, r"RuntimeError: no access for \[key\]"),
        ("chat", lambda *_: sys.exit(3), ask, "SystemExit"),
        ("chat", lambda *_: {"things": THINGS}, ask, "returned dict, not str"),
        ("chat", api.CachedBackend.chat, ask, "no `chat` method"),
        ("generate", lambda *_: None, lambda made: made.picture("dog", 0), "returned NoneType, not bytes"),
        ("generate", lambda *_: b"junk", lambda made: made.picture("dog", 0), "no readable file"),
        ("generate", lambda *_: b"junk", lambda made: made.sound("rain", 0), "no readable file"),
        ("generate", lambda *_: b"junk", lambda made: made.video("go", 0, None), "no readable file"),
        ("__init__", fail, ask, "RuntimeError"),
        ("is_local", property(fail), ask, "RuntimeError"),
        ("problems", fail, lambda made: made.require(["image"]), "RuntimeError"),
        ("status", lambda _: "fine", lambda made: made.status("image"), "must return a BackendStatus"),
        ("downloads", lambda _: ["lab/model"], Models.downloads, "must list HubFiles"),
    ],
)
def test_a_faulty_backend_is_named_and_nothing_is_cached(
    plugin, models, monkeypatch, tmp_path, method, body, use, message
):
    monkeypatch.setenv("MY_KEY", KEY)
    setattr(plugin, method, body)
    with pytest.raises(casewright.ServiceError, match=f"The model backend 'mine' failed.*{message}"):
        use(models(api_key_env="MY_KEY"))
    assert not (tmp_path / "cache").exists()


def test_a_rejection_concerns_one_request_and_an_error_ends_the_run(plugin, models):
    def decline(*_):
        raise api.Rejection("refusal", "not this one")

    made, working, plugin.chat = models(), plugin.chat, decline
    with pytest.raises(api.Rejection, match="not this one"):
        ask(made)
    plugin.chat = working
    assert ask(made) == THINGS
    for plugin.chat in (fail, working):
        with pytest.raises(casewright.ServiceError, match="RuntimeError"):
            ask(made, "Another.")


def test_an_entry_that_is_no_backend_is_refused(models, monkeypatch):
    monkeypatch.setitem(api.BACKENDS._entries, "mine", fail)
    with pytest.raises(casewright.InputError, match="'mine' is no subclass of CachedBackend"):
        models()


@pytest.mark.parametrize(("backend", "lacking"), [("openai", []), ("diffusers", ["edit"]), ("mine", ["edit"])])
def test_the_image_model_edits_only_if_its_backend_says_so(plugin, tmp_path, backend, lacking):
    roles = Roles(planner=ROLE, image={"backend": backend, "model": "m"})
    assert Models(tmp_path, roles, RunConfig()).missing_roles(["image", "edit"]) == lacking
