"""A blind trial of the simulator's levels: python benchmarks/blind_trial.py make|score FOLDER [RECIPE...] [--seed N]

`make` renders one twin of one group for each recipe and level, at standard quality. It writes three sets of questions,
`media`, `prompt` and `last_frame`, each a folder with questions.jsonl and its pictures, and keeps the answers in
key.json. Give a solver one set and nothing else. `score` reads each set's replies*.json, which map ids to letters.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, product
from pathlib import Path
from string import ascii_uppercase

import numpy as np
from PIL import Image, ImageDraw
from recipes import FONT, spectrogram, wording
from scipy.stats import binomtest

from casewright.core.config import DIFFICULTIES
from casewright.core.hashing import derive_seed, digest
from casewright.definition.case_templates import CaseTemplates
from casewright.definition.taxonomy import Taxonomy
from casewright.sources.sim.recipes import RECIPES
from casewright.sources.sim.render.renderers import renderer_for
from casewright.sources.sim.render.tiles import RENDER_QUALITIES
from casewright.sources.sim.sound import RATE
from casewright.sources.sim.source import Simulator, validate
from casewright.sources.sim.take import Clip, SegmentationCache, Still
from casewright.workspace.defaults import DEFAULTS

FRAMES, ON_A_SHEET, SETS = 18, 6, ("media", "prompt", "last_frame")
GRADE = RENDER_QUALITIES["standard"]


def sheets(frames):
    """Yield the frames, six to a picture, each marked with its time."""
    for start in range(0, len(frames), ON_A_SHEET):
        sheet = Image.new("RGB", (2 * 640, 3 * 360))
        for index, (time, pixels) in enumerate(frames[start : start + ON_A_SHEET]):
            sheet.paste(Image.fromarray(pixels), corner := (index % 2 * 640, index // 2 * 360))
            ImageDraw.Draw(sheet).text(corner, f"{time:.2f} s", "white", FONT, stroke_width=2, stroke_fill="black")
        yield sheet


def with_axes(samples):
    """Draw a spectrogram with its seconds and hertz marked."""
    picture, seconds = Image.new("RGB", (1280, 540)), len(samples) / RATE
    picture.paste(spectrogram(samples, (1220, 512)), (60, 0))
    pen = ImageDraw.Draw(picture)
    for time in np.arange(0, seconds, 0.5):
        pen.text((60 + 1220 * time / seconds, 516), f"|{time:g} s", "white", FONT)
    for hertz in 125 * 2 ** np.arange(7):
        pen.text((0, 512 * np.log(12_000 / hertz) / np.log(200) - 8), f"{hertz} Hz", "white", FONT)
    return picture


def make_question(folder, first, task):
    """Write one question's files, and return its entry in the key. A recipe with no outcomes to choose gives None."""
    (name, difficulty), taxonomy = task, Taxonomy.load(DEFAULTS)
    simulator = Simulator(taxonomy)
    for attempt in count():
        seed, segmentation = derive_seed(first, name, difficulty, attempt) % 2**32, SegmentationCache()
        request, recipe = simulator.trial(name, seed, difficulty)
        takes = simulator.stage(request, segmentation, recipe)
        if not takes[0].options or not taxonomy.hides_outcome(request.suite, request.category):
            return None
        if validate(taxonomy.suites[request.suite], recipe, takes, segmentation, difficulty)[0][-1].passed:
            break
    rng, case = np.random.default_rng([seed, 1]), digest(seed)[:8]
    take = takes[rng.integers(len(takes))]
    prompts, answer, others = wording(CaseTemplates(DEFAULTS), name, request, take)
    options, pictures = rng.permutation([answer, *others]).tolist(), {each: {} for each in SETS}
    for role, shot in take.inputs.items():
        if isinstance(shot, Clip):
            times = np.linspace(0, round(shot.seconds * GRADE.fps) - 1, FRAMES).round() / GRADE.fps
            pixels = renderer_for(shot.motion.world, shot.camera, GRADE.for_video).frames(map(shot.motion.at, times))
            frames = list(zip(times, pixels, strict=True))
            pictures["media"] |= {f"{role}-{number}": sheet for number, sheet in enumerate(sheets(frames), 1)}
            pictures["last_frame"][role] = Image.fromarray(frames[-1][1])
        elif isinstance(shot, Still):
            pictures["media"][role] = Image.fromarray(
                renderer_for(shot.world, shot.camera, GRADE, start=shot.state).first
            )
        else:
            pictures["media"][role] = with_axes(shot.samples)
    if difficulty == "easy" or not pictures["last_frame"]:
        del pictures["last_frame"]
    question, files = (
        {"id": case, "prompt": prompts[0], "options": dict(zip(ascii_uppercase, options, strict=False))},
        {},
    )
    for each, own in pictures.items():
        files[each] = [f"{case}-{role}.png" for role in own]
        for file, picture in zip(files[each], own.values(), strict=True):
            picture.save(folder / each / file)
    facts = {"recipe": name, "suite": request.suite, "difficulty": difficulty, "seed": seed, "layout": take.layout}
    return {"question": question, "files": files, "answer": ascii_uppercase[options.index(answer)], **facts}


def make(folder, seed, names):
    for each in SETS:
        (folder / each).mkdir(parents=True, exist_ok=True)
    names = names or [name for name in RECIPES if not RECIPES.get(name).speaks]
    tasks = product(names, DIFFICULTIES)
    path = folder / "key.json"
    kept = [each for each in json.loads(path.read_text()) if each["recipe"] not in names] if path.exists() else []
    with ProcessPoolExecutor() as pool:
        key = sorted(
            filter(None, [*kept, *pool.map(partial(make_question, folder, seed), tasks)]), key=lambda e: e["seed"]
        )
    path.write_text(json.dumps(key, indent=1))
    for each in SETS:
        rows = (entry["question"] | {"files": entry["files"][each]} for entry in key if each in entry["files"])
        (folder / each / "questions.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows))


def score(folder):
    key = json.loads((folder / "key.json").read_text())
    for each in SETS:
        replies = {
            k: v for path in (folder / each).glob("replies*.json") for k, v in json.loads(path.read_text()).items()
        }
        suites = sorted({entry["suite"] for entry in key}) if each == "media" else []
        for suite, difficulty in product([None, *suites], DIFFICULTIES):
            asked = [
                e for e in key if each in e["files"] and e["difficulty"] == difficulty and suite in (None, e["suite"])
            ]
            if not (replies and asked):
                continue
            missed = [e for e in asked if replies.get(e["question"]["id"]) != e["answer"]]
            test, chance = (
                binomtest(len(asked) - len(missed), len(asked)),
                np.mean([1 / len(e["question"]["options"]) for e in asked]),
            )
            low, high = test.proportion_ci(method="wilson")
            print(
                f"{each}, {suite or 'all'}, {difficulty}: {test.k} of {test.n}, {test.statistic:.0%} "
                f"({low:.0%} to {high:.0%}), chance {chance:.0%}.",
                *(f"{e['recipe']} {e['question']['id']}" for e in missed if suite),
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["make", "score"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("recipes", nargs="*")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    make(asked.folder, asked.seed, asked.recipes) if asked.step == "make" else score(asked.folder)
