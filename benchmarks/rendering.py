"""Compares the cost and quality of rendering with commit a1ce4a7: python benchmarks/rendering.py FOLDER [PART...]

The parts are still, clip, rollout and demo. Times are CPU seconds of the scalar variant, one process at a time.
FOLDER gets the frames, a contact sheet for each recipe, and the demos. It keeps the baseline's results and the
references, so a second run renders only with today's path tracer. Delete `old-*` there to time the baseline again.
Both sides must show the same scenes, so today's path tracer is run in the last commit that has the baseline's recipes.
"""

import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
from PIL import Image
from rendering_measures import psnr, shimmer, stale_blocks, with_stale_shadows, with_trail

BASELINE, SAME_RECIPES = "a1ce4a7", "0c853cc"
RENDER = "builder/casewright/sources/sim/render"
ROOT = Path(__file__).resolve().parents[1]
RECIPES = {
    "still": ("short_walk", "tip_over", "domino_run", "chute_load", "bead_pour", "knock_over"),
    "clip": (
        "lane_choice",
        "skittle_shot",
        "shell_game",
        "hanoi_tower",
        "mirror_bounce",
        "silent_strike",
        "silent_tool",
    ),
    "rollout": ("short_walk", "round_trip", "domino_run"),
}
LAG = 6  # frames


class Comparison:
    """Runs the baseline and the working tree's path tracer, and keeps their results in a folder."""

    def __init__(self, folder):
        self.folder, self.trees = folder, {"old": folder / "baseline", "new": folder / "today"}
        for tree, commit in zip(self.trees.values(), (BASELINE, SAME_RECIPES), strict=True):
            if not tree.exists():
                archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, capture_output=True).stdout
                tree.mkdir(parents=True)
                subprocess.run(["tar", "-x"], cwd=tree, input=archive, check=True)
        for_cartoons = shutil.ignore_patterns("recorder.py", "renderers.py")
        shutil.copytree(ROOT / RENDER, self.trees["new"] / RENDER, ignore=for_cartoons, dirs_exist_ok=True)

    def run(self, tree, *arguments, **variables):
        """Run Python with one tree's Casewright, and return the CPU seconds of it and its children."""
        variables |= {"PYTHONPATH": str(self.trees[tree] / "builder"), "OPENBLAS_NUM_THREADS": "1"}
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        done = subprocess.run([sys.executable, *arguments], env=os.environ | variables, capture_output=True, text=True)
        if done.returncode:
            sys.exit(done.stderr)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    def result(self, which, kind, recipe):
        """Return the `old` or `new` frames of a recipe with their cost, or the baseline's `reference`."""
        path, task = self.folder / f"{which}-{kind}-{recipe}.npz", "reference" if which == "reference" else "time"
        if which == "new" or not path.exists():
            self.run("new" if which == "new" else "old", ROOT / "benchmarks/rendering_job.py", task, kind, recipe, path)
        return dict(np.load(path))

    def demo(self, tree):
        """Return the CPU seconds of the whole standard demo, where LLVM cannot be loaded."""
        path = self.folder / f"{tree}-demo.txt"
        if tree == "new" or not path.exists():
            shutil.rmtree(workspace := path.with_suffix(""), ignore_errors=True)
            command = ("-m", "casewright", "build", workspace, "--seed", "0", "--workers", "1")
            hidden = {"DRJIT_LIBLLVM_PATH": str(self.folder / "missing.so"), "CUDA_VISIBLE_DEVICES": ""}
            path.write_text(str(self.run(tree, *command, **hidden)))
        return float(path.read_text())


def quarter_size(frame):
    """Return a control for PSNR: the frame, with only the detail of one a quarter as wide."""
    image = Image.fromarray(frame)
    return np.asarray(image.reduce(4).resize(image.size, Image.Resampling.BICUBIC))


def picture_figures(frames, reference):
    pairs = list(zip(frames[reference["checked"]], reference["frames"], strict=True))
    worst, control = min(psnr(*pair) for pair in pairs), min(psnr(quarter_size(one), truth) for one, truth in pairs)
    return f"{worst:.1f} dB (control {control:.1f})"


def most_stale(frames, old, spoil=lambda frame, earlier: frame):
    """Return the most stale blocks in any frame, from the first frame or from `LAG` frames before."""
    return max(
        stale_blocks(spoil(frames[at], frames[earlier]), old[at], old[earlier])
        for at in range(LAG, len(frames))
        for earlier in (0, at - LAG)
    )


def clip_figures(frames, old):
    """Describe a clip's shimmer and stale blocks. The baseline's clip tells what stands still, and what has changed.

    The control for shimmer takes every second frame from the baseline, which has other noise.
    """
    mixed = [(frames, old)[at % 2][at] for at in range(len(frames))]
    trail, shadow = (most_stale(frames, old, spoil) for spoil in (with_trail, with_stale_shadows))
    return (
        f"shimmer {shimmer(frames, old):.3%} (control {shimmer(mixed, old):.0%}); "
        f"{most_stale(frames, old)} stale blocks (controls: trail {trail}, shadow {shadow})"
    )


def save_contact_sheet(frames, path):
    chosen = frames[np.linspace(0, len(frames) - 1, 9).round().astype(int)]
    Image.fromarray(np.vstack([np.hstack(row) for row in np.split(chosen, 3)]) if len(frames) > 1 else frames[0]).save(
        path
    )


def costs(old, new):
    return f"{old:.2f} s -> {new:.2f} s, {new / old:.2f} of the cost"


def compare(comparison, kind):
    seconds, lengths = [], []
    for recipe in RECIPES[kind]:
        reference, old, new = (comparison.result(which, kind, recipe) for which in ("reference", "old", "new"))
        seconds.append((old["seconds"], new["seconds"]))
        lengths.append(len(new["frames"]))
        figures = [costs(*seconds[-1]), picture_figures(new["frames"], reference)]
        if kind == "clip":
            figures.append(clip_figures(new["frames"], old["frames"]))
        print(f"{kind} {recipe}, {lengths[-1]} frames: {'; '.join(figures)}", flush=True)
        save_contact_sheet(new["frames"], comparison.folder / f"{kind}-{recipe}.png")
    print(f"{kind}, mean of all frames: {costs(*np.average(seconds, 0, lengths))}", flush=True)


if __name__ == "__main__":
    if len(sys.argv) < 2 or not {*RECIPES, "demo"}.issuperset(sys.argv[2:]):
        sys.exit(__doc__)
    comparison = Comparison(Path(sys.argv[1]).resolve())
    for part in sys.argv[2:] or (*RECIPES, "demo"):
        if part == "demo":
            print(f"demo: {costs(comparison.demo('old'), comparison.demo('new'))}", flush=True)
        else:
            compare(comparison, part)
