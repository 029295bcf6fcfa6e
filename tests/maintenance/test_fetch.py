"""`fetch`, and working with no network, against a model hub on loopback that counts its requests."""

import hashlib
import json
import re
import shlex
import shutil
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from huggingface_hub import constants, hf_api, snapshot_download

import casewright
from casewright.core.model_config import GeneratorSettings
from casewright.maintenance import doctor
from casewright.models import encoder, hub_cache
from casewright.models.backends.piper import hub_voice
from casewright.models.entailment import CHINESE, ENGLISH, Entailer
from casewright.models.pipeline_files import hub_pipeline
from helpers import cli, configure, json_lines, replace_in, write_csv

VOICES = "rhasspy/piper-voices"
ROW = {"prompt": "Show the puppy yapping.", "answer": "The dog barks.", "alternatives": "The cat meows."}


class ModelHub(ThreadingHTTPServer):
    """`repos` has each model's files by their paths. `main` is at `commit`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.repos, self.requests, self.commit = {}, [], "1" * 40
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def add(self, repo, folder, names=None):
        paths = [folder / name for name in names] if names else filter(Path.is_file, folder.rglob("*"))
        self.repos.setdefault(repo, {}).update({p.relative_to(folder).as_posix(): p.read_bytes() for p in paths})

    def env(self, home):
        return {"HF_ENDPOINT": self.url, "HF_HOME": str(home), "HF_HUB_CACHE": str(home / "hub"), "HF_HUB_OFFLINE": ""}


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        hub, path = self.server, unquote(urlsplit(self.path).path)
        hub.requests.append(path)
        found = re.fullmatch(r"(?:/api/models)?/([^/]+/[^/]+)(?:/(\w+)/(\w+)/?(.*))?", path)
        if not found or found[1] not in hub.repos:
            return self.reply(404, b"{}", {"X-Error-Code": "RepoNotFound"})
        (repo, action, revision, name), files = found.groups(), hub.repos[found[1]]
        commit = revision if len(revision or "") == 40 else hub.commit
        if action == "resolve" and name not in files:
            return self.reply(404, b"{}", {"X-Error-Code": "EntryNotFound"})
        if action == "resolve":
            return self.reply(
                200, files[name], {"ETag": hashlib.sha1(files[name]).hexdigest(), "X-Repo-Commit": commit}
            )
        tree = [
            {"type": "file", "path": n, "size": len(d), "oid": hashlib.sha1(d).hexdigest()} for n, d in files.items()
        ]
        about = {"id": repo, "sha": commit, "siblings": [{"rfilename": name} for name in files]}
        return self.reply(200, json.dumps(tree if action == "tree" else about).encode(), {})

    do_HEAD = do_GET

    def reply(self, status, data, headers):
        self.send_response(status)
        for name, value in {"Content-Length": len(data), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data if self.command == "GET" else b"")


@pytest.fixture
def models_hub():
    with ModelHub() as server:
        server.add(encoder.ENCODER, encoder.FILES.folder(), encoder.FILES.files)
        yield server
        server.shutdown()


@pytest.fixture
def aim(models_hub, tmp_path, monkeypatch):
    """Points this process at an address, with an empty cache. It starts at `models_hub`."""

    def at(url):
        monkeypatch.setattr(constants, "ENDPOINT", url)
        monkeypatch.setattr(hf_api.api, "endpoint", url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", url + "/{repo_id}/resolve/{revision}/{filename}")

    for name, value in {"CACHE": str(tmp_path / "hub"), "OFFLINE": False, "DISABLE_TELEMETRY": True}.items():
        monkeypatch.setattr(constants, f"HF_HUB_{name}", value)
    at(models_hub.url)
    return at


@pytest.fixture
def with_english(models_hub):
    models_hub.add(ENGLISH.repo, ENGLISH.files.folder(), ENGLISH.files.files)


@pytest.fixture
def english_cached(tmp_path):
    """Links the real model into the empty cache, which is quicker than serving it. It must come before `aim`."""
    (tmp_path / "hub").mkdir()
    folder = ENGLISH.files.folder().parents[1]
    (tmp_path / "hub" / folder.name).symlink_to(folder)


def closed_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return f"http://127.0.0.1:{probe.getsockname()[1]}"


def add_voices(hub, root, *names):
    for name in names:
        files = hub_voice(root, GeneratorSettings(backend="piper", model=name)).files
        hub.repos.setdefault(VOICES, {}).update({path: path.encode() for path in files})


def run_python(code, env, cwd):
    """A program that uses the API, for which the command line's settings of the environment do not hold."""
    done = subprocess.run(
        [sys.executable, "-c", f"import os; os.environ.update({env!r}); import casewright as c\n{code}"],
        cwd=cwd, capture_output=True, text=True, check=False,
    )  # fmt: skip
    assert done.returncode == 0, done.stderr


@pytest.mark.slow
def test_a_copied_cache_serves_an_audit_with_no_request(models_hub, with_english, tmp_path):
    [done] = json_lines(cli("fetch", "--json", env=models_hub.env(tmp_path / "online")))
    assert [(each["repo"], each["downloaded"]) for each in done["models"]] == [
        (encoder.ENCODER, True),
        (ENGLISH.repo, True),
    ]
    shutil.copytree(done["cache"], tmp_path / "offline" / "hub")
    shutil.rmtree(tmp_path / "online")
    write_csv(tmp_path / "t.csv", [ROW])
    models_hub.requests.clear()
    code = "assert not c.fetch_models().models[0].downloaded; assert c.audit_prompts('t.csv')[0].findings"
    run_python(code, models_hub.env(tmp_path / "offline"), tmp_path)
    assert models_hub.requests == []


@pytest.mark.parametrize("network", ["closed", "silent", "switched off"])
def test_with_no_network_and_no_cache_the_error_says_how_to_fetch(aim, tmp_path, monkeypatch, network):
    monkeypatch.setattr(hub_cache, "_ANSWER_WITHIN", 0.2)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", network == "switched off")
    root = casewright.init_workspace(tmp_path / "my ws")
    commands = {
        "casewright fetch": encoder.FILES,
        "casewright fetch --chinese": CHINESE.files,
        f"casewright fetch '{root}' --speech": hub_voice(
            root, GeneratorSettings(backend="piper", model="en_US-john-medium")
        ),
        "casewright fetch --pipeline lab/wan": hub_pipeline(
            tmp_path, GeneratorSettings(backend="diffusers", model="lab/wan")
        ),
    }
    with socket.create_server(("127.0.0.1", 0)) as silent:
        aim(f"http://127.0.0.1:{silent.getsockname()[1]}" if network == "silent" else closed_port())
        for command, model in commands.items():
            with pytest.raises(casewright.ServiceError) as caught:
                model.folder()
            assert f". Run `{command}` on a machine with a network." in str(caught.value)
            assert str(caught.value).endswith(f"cache folder that it names to {tmp_path / 'hub'} on this one.")


def test_fetch_takes_what_the_workspace_names_and_doctor_says_what_is_missing(
    models_hub, english_cached, aim, tmp_path, monkeypatch
):
    for name in ("_libraries", "_renderer", "_definition", "_model"):
        monkeypatch.setattr(doctor, name, lambda *_: "")
    root = configure(tmp_path / "my ws", speech={"backend": "piper", "model": "de_DE-own-low"})
    replace_in(root / "casewright.yaml", "speech: false", "speech: true")
    replace_in(root / "prompts/spoken.yaml", "en_US-john-medium, en_GB-cori-high", "voices/own.onnx")
    add_voices(models_hub, root, "en_US-ljspeech-medium")

    def diagnosed():
        return [each for each in casewright.diagnose(root) if each.check in ("leak check", "downloads")]

    first, voices = diagnosed()
    assert (first.status, voices.status) == ("note", "note") and not any("resolve" in r for r in models_hub.requests)
    assert "de_DE-own-low is not fetched" in voices.detail and shlex.quote(str(root)) in voices.detail
    with pytest.raises(casewright.ServiceError) as caught:
        casewright.fetch_models(root)
    assert ["de_DE-own-low could not be fetched" in each for each in caught.value.problems] == [True]
    aim(closed_port())
    assert [each.status for each in diagnosed()] == ["ok", "fault"]

    aim(models_hub.url)
    add_voices(models_hub, root, "de_DE-own-low")
    models_hub.commit = "2" * 40  # which must not make the first voice look unfetched
    assert [each.downloaded for each in casewright.fetch_models(root).models] == [False, False, False, True]
    models_hub.requests.clear()
    assert ([each.status for each in diagnosed()], models_hub.requests) == (["ok", "ok"], [])


def test_a_pipeline_whose_download_broke_off_is_not_taken_for_fetched(models_hub, aim, tmp_path):
    index = {"_class_name": "Wan", "vae": ["d", "V"], "unet": ["d", "U"], "tokenizer": ["t", "T"], "no": [None, None]}
    shards = [f"unet/w-0000{number}-of-00002.safetensors" for number in (1, 2)]
    needed = ["vae/config.json", "vae/w.safetensors", *shards, "unet/w.safetensors.index.json", "tokenizer/a.json"]
    files = {name: name.encode() for name in (*needed, "vae/w.fp16.bin", "README.md")}
    models_hub.repos["lab/wan"] = files | {"model_index.json": json.dumps(index).encode()}
    folder = Path(snapshot_download("lab/wan", allow_patterns=[*needed, "model_index.json"]))
    pipeline = hub_pipeline(tmp_path, GeneratorSettings(backend="diffusers", model="lab/wan"))
    assert pipeline.cached() == folder
    for name in needed:
        (folder / name).rename(away := tmp_path / "away")
        assert pipeline.cached() is None, name
        away.rename(folder / name)


def test_a_damaged_file_in_the_cache_is_named_with_its_remedy(aim):
    (encoder.FILES.folder() / encoder.FILES.files[0]).write_bytes(b"cut short")
    with pytest.raises(casewright.ServiceError, match=r"does not load \(.*\)\. Delete the folder of Xenova"):
        encoder.load_encoder.__wrapped__()


def test_a_damaged_sentence_model_is_named_with_its_remedy(models_hub, aim):
    models_hub.repos[ENGLISH.repo] = dict.fromkeys(ENGLISH.files.files, b"cut short")
    with pytest.raises(casewright.ServiceError, match=r"does not load \(.*\)\. Delete the folder of cross-encoder"):
        Entailer(ENGLISH)


MAIN_JOB = """
from pathlib import Path
from helpers import manifest, review, tone, write_csv
from tiny_source import build_tiny
from videos import showing, save
ws = Path("ws")
build_tiny(ws, 2)
c.import_cases(ws, manifest(Path("source")), license="cc0-1.0")
tone(Path("sounds/a.wav"))
c.add_to_library(ws, write_csv(Path("sounds/t.csv"), [{"file": "a.wav", "label": "rain", "license": "cc0-1.0"}]))
c.audit_benchmark(ws)
review(ws)
release = c.pack_release(ws, "v0", draft=True).path
c.verify_release(release)
c.audit_benchmark(release)
c.export_release(ws, "v0", format="harnesseval", out="exported")
c.evaluate(ws, "v0", rollouts=save(Path("out"), {case.id: showing() for case in c.list_cases(ws)}), name="m")
c.score(ws, "v0")
"""


@pytest.mark.slow
def test_the_main_job_makes_no_request_once_its_models_are_fetched(models_hub, with_english, tmp_path):
    cli("fetch", env=(env := models_hub.env(tmp_path / "home")))
    models_hub.requests.clear()
    run_python(f"import sys; sys.path.append({str(Path(__file__).parents[1])!r})\n{MAIN_JOB}", env, tmp_path)
    assert (models_hub.requests, (tmp_path / "ws/evaluations/v0/report.html").is_file()) == ([], True)


LOCAL_MODELS = """
from pathlib import Path
from casewright.workspace.workspace import Workspace
from casewright.models.models import Models
config = Workspace("ws").config
models = Models(Path("ws"), config.models, config.run)
assert models.picture("the dog", 0) and models.speech("Stop now.", 0).seconds > 0.3
assert "entailment" in c.audit_prompts("t.csv")[0].tiers
"""


@pytest.mark.slow
def test_a_pipeline_a_voice_and_the_entailment_model_load_with_no_request(
    models_hub, english_cached, tmp_path, request
):
    for module in ("diffusers", "piper"):
        pytest.importorskip(module, reason="needs the `local` and `speech` extras")
    import tiny_pipelines

    speech, image = {"backend": "piper", "model": "en_US-ljspeech-medium"}, tiny_pipelines.save_all(tmp_path)["image"]
    voice = hub_voice(tmp_path, GeneratorSettings(**speech))
    models_hub.add(VOICES, voice.folder(), voice.files)
    models_hub.add("lab/tiny", Path(image["model"]))
    root = configure(tmp_path / "ws", planner={"model": "unused"}, image=image | {"model": "lab/tiny"}, speech=speech)
    write_csv(tmp_path / "t.csv", [ROW | {"prompt": "Show what makes this sound."}])
    request.getfixturevalue("aim")  # only now, since the real models come from the real cache
    with pytest.raises(casewright.ServiceError, match=r"lab/tinny could not be fetched \(the Hub has no such model"):
        casewright.fetch_models(pipelines=["lab/tinny"])
    done = casewright.fetch_models(root)
    assert [each.repo for each in done.models] == [encoder.ENCODER, ENGLISH.repo, "lab/tiny", VOICES]
    models_hub.requests.clear()
    run_python(LOCAL_MODELS, models_hub.env(tmp_path), tmp_path)
    assert models_hub.requests == []
