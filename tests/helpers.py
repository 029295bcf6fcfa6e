"""What the tests share. Every verdict here is scripted, and is submitted as such."""

import csv
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import av
import numpy as np
import soundfile
from PIL import Image
from ruamel.yaml import YAML

import casewright
import forking
import seeds

SCORES = dict.fromkeys(("scene_complexity", "reasoning_richness", "condition_alignment", "prompt_implicitness"), "4")
COMMAND = [sys.executable, "-P", seeds.__file__]
QUIET_BROWSER = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
_started = set()


def cli(*arguments, env=None, expect=0):
    """Run a command, in a fork if `env` allows. A slow test starts it afresh once, to try its imports."""
    arguments, env = list(map(str, arguments)), os.environ | seeds.for_a_command() | (env or {})
    command = tuple(arguments[: 2 if arguments[0] in ("library", "review", "rules") else 1])
    is_first = "CASEWRIGHT_TEST_SLOW" in env and command not in _started
    if not is_first and forking.suits(env):
        done = forking.run(arguments, env)
    else:
        done = subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, env=env, check=False)
        _started.add(command)
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == expect, done.stdout + done.stderr
    return done


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def replace_in(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def configure(workspace, run=None, **roles):
    """A workspace with these models, or the same one with others."""
    if not workspace.exists():
        casewright.init_workspace(workspace)
    path = workspace / "casewright.yaml"
    settings = YAML().load(path)
    settings["models"] = roles
    settings["run"].update(run or {})
    YAML().dump(settings, path)
    return workspace


def count_scripted(workspace):
    replace_in(workspace / "review" / "policy.yaml", "[person]", "[scripted]")


def set_policy(workspace, **terms):
    path = workspace / "review" / "policy.yaml"
    YAML().dump(dict(YAML().load(path)) | terms, path)


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def write_csv(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path


def filled_sheet(workspace, reviewer, changes=None):
    """A sheet that accepts every case, but for `changes`, which holds cells by case id."""
    path = workspace.parent / f"{reviewer}.csv"
    path.unlink(missing_ok=True)
    casewright.write_sheet(workspace, reviewer, path)
    rows = [row | SCORES | {"decision": "accept"} | (changes or {}).get(row["case_id"], {}) for row in read_csv(path)]
    return write_csv(path, rows) if rows else path


def submit(workspace, reviewer, changes=None):
    return casewright.submit_sheet(workspace, filled_sheet(workspace, reviewer, changes), reviewer, kind="scripted")


def review(workspace, rounds=1, reviewers=("script-a", "script-b"), changes=None):
    for _ in range(rounds):
        submit(workspace, reviewers[casewright.review_status(workspace).round % len(reviewers)], changes)
        status = casewright.close_round(workspace)
    return status


def of_suite(workspace, suite):
    return [case for case in casewright.list_cases(workspace) if case.suite == suite]


def groups(workspace):
    """Each group's case ids."""
    found = {}
    for case in casewright.list_cases(workspace):
        found.setdefault(case.twin_group or case.id, []).append(case.id)
    return list(found.values())


def by_id(workspace):
    return {case.id: case for case in casewright.list_cases(workspace)}


def hashes(workspace):
    return {case.id: case.content_hash for case in casewright.list_cases(workspace)}


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name not in (".lock", "build.log"))
    return {path: path.read_bytes() for path in files}


def sql(workspace, statement, *values):
    """Go behind the store's back, as a careless or dishonest user could."""
    with closing(sqlite3.connect(workspace / "casewright.sqlite")) as database, database:
        return database.execute(statement, values).fetchall()


def manifest(folder: Path, change=lambda cases: None):
    """A small HarnessEval-W manifest with two cases. `change` may edit them before they are written."""
    folder.mkdir(exist_ok=True)
    cases = []
    for name, colour in (("one", "teal"), ("two", "olive")):
        Image.new("RGB", (64, 36), colour).save(folder / f"{name}.png")
        cases.append(
            {
                "case_id": name,
                "taxonomy": {"probe_family": "physical_transition"},
                "world": {"initial_observation": {"path": f"{name}.png"}},
                "interaction": {"action": {"text": f"Switch on heater {name} under the ice."}},
                "physics": {"expected_transition": "The ice melts into a puddle."},
            }
        )
    change(cases)
    (folder / "manifest.json").write_text(json.dumps({"dataset_id": "ice", "cases": cases}))
    return folder / "manifest.json"


def footage(path, seconds=3.0, fps=10, tone_from=None, first=0):
    """A clip whose frames show their numbers, from `first`, in stripes. Its tone turns high at `tone_from`."""
    with av.open(path, "w") as file:
        file.metadata["title"] = "the cup falls"
        video = file.add_stream("h264", rate=fps, options={"crf": "0"})
        video.width, video.height = 64, 48
        audio = file.add_stream("aac", rate=16_000, layout="mono") if tone_from is not None else None
        for index in range(round(seconds * fps)):
            stripes = np.unpackbits(np.uint8([first + index])).repeat(8) * 255
            pixels = np.broadcast_to(stripes[None, :, None], (48, 64, 3)).copy()
            file.mux(video.encode(av.VideoFrame.from_ndarray(pixels, format="rgb24")))
        file.mux(video.encode())
        if audio:
            time = np.arange(round(seconds * 16_000)) / 16_000
            samples = 0.2 * np.sin(2 * np.pi * np.where(time < tone_from, 300, 3000) * time)
            frame = av.AudioFrame.from_ndarray(samples[None].astype(np.float32), format="fltp", layout="mono")
            frame.sample_rate, frame.pts = 16_000, 0
            file.mux([*audio.encode(frame), *audio.encode()])
    return path


def frame_numbers(path, first=0):
    """Which frames of `footage` a picture or a clip holds."""
    with av.open(path) as file:
        stripes = (frame.to_ndarray(format="rgb24")[24, 4::8, 0] > 127 for frame in file.decode(video=0))
        return [int(np.packbits(bits)[0]) - first for bits in stripes]


def tone(path, seconds=3.0, hertz=440, level=0.3, rate=16_000, after=0.0):
    """A tone between two silences of `after` seconds."""
    samples = level * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, np.pad(samples.clip(-1, 1), round(after * rate)), rate)
    return path


def pitch(path):
    samples, rate = soundfile.read(path)
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)
