"""Small videos of a camera that turns in front of a patterned wall, and cases that they can be judged on."""

import json

import numpy as np
from PIL import Image

import casewright
from casewright.media import encode_video
from casewright.workspace.records.evaluation import Result
from casewright.workspace.workspace import Workspace
from helpers import groups

WIDTH, HEIGHT = 96, 54
ROUTES = {"turn": ("exploratory_transition", ["left"]), "back": ("return_revisit_consistency", ["left", "right"])}
CASES = (*ROUTES, "mug")


def view(left=0, wall=0):
    """Return what the camera sees after turning `left` by so many pixels."""
    blocks = np.random.default_rng(wall).integers(30, 200, (HEIGHT // 6, 50, 3), np.uint8)
    return np.ascontiguousarray(blocks.repeat(6, 0).repeat(6, 1)[:, 100 - left : 100 - left + WIDTH])


def turning(*places):
    return [view(left) for left in places]


def showing(own=True, rival=False, wall=0):
    """Return frames whose last one has the corners that the stand-in judge reads as each outcome."""
    last = view(3, wall)
    for shown, columns in ((own, slice(12)), (rival, slice(-12, None))):
        last[:12, columns] = 255 if shown else 0
    return [view(0, wall), view(1, wall), view(2, wall), last]


GOOD = {"turn": turning(0, 3, 6, 9), "back": turning(0, 4, 8, 4, 0), "mug": showing()}


def save(folder, videos):
    for name, frames in videos.items():
        (path := folder / f"{name}.mp4").parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encode_video(frames, 4).data)
    return folder


def agentic_workspace(root):
    """Make a workspace of `CASES`, packed as the draft v0."""
    (source := root.with_name("source")).mkdir()
    Image.fromarray(view()).save(source / "wall.png")
    actions = {
        name: (family, {"chunks": [{"chunk_id": k, "actions": [{"type": "navigation", "action": k}]} for k in keys]})
        for name, (family, keys) in ROUTES.items()
    } | {"mug": ("intentional_transition", {"text": "Turn the mug over."})}
    cases = [
        {
            "case_id": name,
            "taxonomy": {"probe_family": family},
            "world": {"initial_observation": {"path": "wall.png"}},
            "interaction": {"action": action},
            "physics": {"expected_transition": "It ends upside down."},
        }
        for name, (family, action) in actions.items()
    ]
    (source / "manifest.json").write_text(json.dumps({"dataset_id": "wall", "cases": cases}))
    casewright.import_cases(root, source, license="cc0-1.0")
    casewright.pack_release(root, "v0", draft=True)
    return root


def evaluated(root, videos, name="model", version="v0", **options):
    """Save the videos, given as frames by case id, and evaluate them."""
    folder = save(root.parent / "rollouts" / name, videos)
    return casewright.evaluate(root, version, rollouts=folder, name=name, **options)


def everywhere(root, frames):
    """Give every case the same frames."""
    return {name: frames for group in groups(root) for name in group}


def trees(root, model="model"):
    """Return the stored results by case id. A judge's replace those without one."""
    with Workspace(root) as ws:
        return {r.case_id: r for r in sorted(ws.store.list_records(Result), key=lambda r: r.judge) if r.model == model}


def skills(root, case_id, model="model"):
    return {each.skill: each for each in trees(root, model)[case_id].skills}
