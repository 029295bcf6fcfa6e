"""Whether the measured skills score the simulator's own rollout above damaged copies of it. It needs no people.

    casewright rollout WS --out TRUTH ID...
    python benchmarks/judge.py WS TRUTH

Each copy goes through `casewright.evaluate`, as a model of its own, in a copy of the workspace. A tie is a miss.
"""

import csv
import shutil
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import av
import numpy as np
from PIL import Image, ImageFilter

import casewright
from casewright.media import Pixels, encode_video
from casewright.review.case_list import CaseView

REFERENCE = "reference"
SKILLS = {  # what each kind of damage should lower
    "frozen": ("motion_quality_inspector", "viewpoint_trajectory_verifier", "return_consistency_verifier"),
    "camera backwards": ("viewpoint_trajectory_verifier",),
    "camera mirrored": ("viewpoint_trajectory_verifier",),
    "cut to another scene": ("appearance_consistency_inspector", "return_consistency_verifier"),
    "blurred": ("render_quality_inspector",),
    "flickering": ("motion_quality_inspector",),
    "the twin's outcome": ("physical_law_validator",),
    "blurring as it goes": ("drift_degradation_analyzer",),
    "never coming back": ("return_consistency_verifier",),
}
_OPPOSITE = {"W": "S", "S": "W", "A": "D", "D": "A", "left": "right", "right": "left", "stay": "stay"}
Frames = Sequence[Pixels]


def decoded(path: Path) -> tuple[Frames, int]:
    with av.open(path) as clip:
        frames = [np.asarray(frame.to_ndarray(format="rgb24"), np.uint8) for frame in clip.decode(video=0)]
        return frames, round(clip.streams.video[0].average_rate or 24)


def blurred(frame: Pixels, share: float) -> Pixels:
    """Blur a frame. A `share` of 1 is a radius of 0.4% of the width."""
    return np.asarray(Image.fromarray(frame).filter(ImageFilter.GaussianBlur(share * frame.shape[1] / 256)))


def damaged_copies(case: CaseView, frames: Frames, other: Frames, twin: Frames | None) -> Iterator[tuple[str, Frames]]:
    """Yield the reference, and each kind of damage that should lower its score.

    A route that retraces its steps is the same backwards, and one with no turn or side step is the same mirrored.
    """
    keys, half = [chunk.keys[0].split("+") for chunk in case.controls], len(frames) // 2
    gains = np.random.default_rng(0).uniform(0.92, 1.08, len(frames))
    yield REFERENCE, frames
    yield "frozen", [frames[0]] * len(frames)
    yield "cut to another scene", [*frames[:half], *(other[at % len(other)] for at in range(len(frames) - half))]
    yield "blurred", [blurred(frame, 1) for frame in frames]
    yield (
        "flickering",
        [(frame * gain).clip(0, 255).astype(np.uint8) for frame, gain in zip(frames, gains, strict=True)],
    )
    if [[_OPPOSITE[key] for key in chunk] for chunk in reversed(keys)] != keys:
        yield "camera backwards", frames[::-1]
    if {"A", "D", "left", "right"} & {key for chunk in keys for key in chunk}:
        yield "camera mirrored", [np.ascontiguousarray(frame[:, ::-1]) for frame in frames]
    if twin:
        yield "the twin's outcome", twin
    if case.category == "drift_resistance":
        yield "blurring as it goes", [blurred(frame, 1.5 * at / len(frames)) for at, frame in enumerate(frames)]
    if case.category in ("return_revisit_consistency", "offscreen_evolution"):
        yield "never coming back", [*frames[:half], *[frames[half]] * (len(frames) - half)]


def compare(workspace: Path, truth: Path, scratch: Path) -> Mapping[tuple[str, str], list[tuple[float, float]]]:
    """Return, for each kind of damage and skill, the reference's score and the copy's in every pair."""
    root = shutil.copytree(workspace, scratch / "ws", ignore=shutil.ignore_patterns("releases"))
    cases = [c for c in casewright.list_cases(root) if c.suite == "agentic" and (truth / f"{c.id}.mp4").exists()]
    for at, case in enumerate(cases):
        frames, fps = decoded(truth / f"{case.id}.mp4")
        other = next(each for each in (*cases[at:], *cases) if each.scene.environment != case.scene.environment)
        twins = [each for each in cases if each != case and case.twin_group and each.twin_group == case.twin_group]
        twin = decoded(truth / f"{twins[0].id}.mp4")[0] if twins else None
        for kind, damaged in damaged_copies(case, frames, decoded(truth / f"{other.id}.mp4")[0], twin):
            (scratch / kind).mkdir(exist_ok=True)
            (scratch / kind / f"{case.id}.mp4").write_bytes(encode_video(damaged, fps).data)
    casewright.pack_release(root, "v0", draft=True)
    for kind in (kind for kind in (REFERENCE, *SKILLS) if (scratch / kind).exists()):
        done = casewright.evaluate(root, "v0", rollouts=scratch / kind, name=kind, suites=["agentic"])
    with done.tables[0].open(encoding="utf-8-sig") as table:
        scores = {
            (r["model"], r["skill"], r["case_id"]): float(r["score"]) for r in csv.DictReader(table) if r["score"]
        }
    return {
        (kind, skill): pairs
        for kind, skills in SKILLS.items()
        for skill in skills
        if (pairs := [(scores[REFERENCE, *key[1:]], each) for key, each in scores.items() if key[:2] == (kind, skill)])
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        found = compare(Path(sys.argv[1]), Path(sys.argv[2]), Path(scratch))
    print("| Damage | Skill | Reference higher | Mean, reference | Mean, damaged |\n|---|---|--:|--:|--:|")
    for (kind, skill), pairs in found.items():
        won, (whole, damaged) = sum(one > other for one, other in pairs), np.mean(pairs, axis=0)
        print(f"| {kind} | `{skill}` | {won} of {len(pairs)} | {whole:.2f} | {damaged:.2f} |")


if __name__ == "__main__":
    main()
