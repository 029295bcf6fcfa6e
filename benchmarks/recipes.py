"""Tries simulator recipes at each level: python benchmarks/recipes.py [RECIPE...] [--groups N] [--sheets FOLDER]

For each recipe and level it prints how many groups pass, why the others fail, the distinct layouts, and each shortcut
solver's accuracy beside chance. `--sheets` also writes a contact sheet of the first group that passes.
"""

import argparse
import textwrap
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import signal

from casewright.audit.leaks.checker import LeakChecker, PromptCase
from casewright.core.config import DIFFICULTIES
from casewright.definition.case_templates import CaseTemplates
from casewright.definition.taxonomy import Taxonomy
from casewright.sources.sim.recipes import RECIPES
from casewright.sources.sim.render.renderers import renderer_for
from casewright.sources.sim.render.tiles import RENDER_QUALITIES
from casewright.sources.sim.shortcut_solvers import LAST_FRAME, guesses
from casewright.sources.sim.sound import RATE
from casewright.sources.sim.source import Simulator, validate
from casewright.sources.sim.take import Clip, SegmentationCache, Still
from casewright.workspace.defaults import DEFAULTS

FONT, LINE, COLUMNS = ImageFont.load_default(14), 18, 4


def spectrogram(samples, size):
    """Draw a sound from 60 Hz to 12 kHz on a logarithmic axis, over a range of 70 dB."""
    hertz, _, power = signal.spectrogram(samples, RATE, "hann", 1024, 1024 - 128)
    level = 10 * np.log10(power[np.searchsorted(hertz, np.geomspace(12_000, 60, size[1]))] + 1e-20)
    shade = ((level - level.max()) / 70 + 1).clip(0, 1)[..., None]
    return Image.fromarray((255 * shade ** np.array([1.2, 2.2, 4])).astype(np.uint8)).resize(size)


class Tiles:
    """The captioned pictures of a group's shots. Whatever twins share is drawn once."""

    def __init__(self, quality, frames):
        self.grade, self.frames, self.renderers, self.drawn = RENDER_QUALITIES[quality], frames, {}, {}

    def of(self, role, shot):
        if shot not in self.drawn:
            self.drawn[shot] = self.draw(role, shot)
        return self.drawn[shot]

    def draw(self, role, shot):
        if isinstance(shot, Still):
            renderer = self.renderer(shot.world, shot.camera)
            return [(role, Image.fromarray(renderer.still(shot.state) if shot.state else renderer.first))]
        if isinstance(shot, Clip):
            times = np.linspace(0, (round(shot.seconds * 24) - 1) / 24, self.frames)
            frames = self.renderer(shot.motion.world, shot.camera).frames(map(shot.motion.at, times))
            return [(f"{at:.2f} s", Image.fromarray(frame)) for at, frame in zip(times, frames, strict=True)]
        size = self.grade.width, self.grade.height
        return [(f"{role}, {len(shot.samples) / RATE:.1f} s", spectrogram(shot.samples, size))]

    def renderer(self, world, camera):
        if (world, camera) not in self.renderers:
            self.renderers[world, camera] = renderer_for(world, camera, self.grade)
        return self.renderers[world, camera]


def contact_sheet(takes, texts, tiles):
    """Return a picture with each take's text, inputs and outcome."""
    width, height = min(tiles.grade.width, 480), min(tiles.grade.height, 270)
    page, top = Image.new("RGB", (COLUMNS * width, 20_000), "white"), 0
    pen = ImageDraw.Draw(page)
    for take, text in zip(takes, texts, strict=True):
        for line in (line for part in text for line in textwrap.wrap(part, page.width // 7)):
            pen.text((4, top), line, "black", FONT)
            top += LINE
        row = [tile for role, shot in (*take.inputs.items(), ("outcome", take.ending)) for tile in tiles.of(role, shot)]
        for index, (caption, picture) in enumerate(row):
            corner = index % COLUMNS * width, top + index // COLUMNS * height
            page.paste(picture.resize((width, height), Image.Resampling.LANCZOS), corner)
            pen.text(corner, caption, "white", FONT, stroke_width=2, stroke_fill="black")
        top += -(-len(row) // COLUMNS) * height + 6
    return page.crop((0, 0, page.width, top))


def wording(templates, name, request, take):
    """Return a take's prompts, its answer and its wrong answers."""
    setup = {"place": request.scene.environment.replace("_", " "), "phrasing": request.turn, **take.setup}
    others = [templates.answer(name, setup, each.result) for key, each in take.options.items() if key != take.outcome]
    return templates.prompts(name, setup), templates.answer(name, setup, take.result), others


def try_level(simulator, taxonomy, name, difficulty, asked):
    templates, failures, layouts, scores = CaseTemplates(DEFAULTS), Counter(), set(), defaultdict(list)
    start, first = time.process_time(), None
    for seed in range(asked.first, asked.first + asked.groups):
        (request, recipe), segmentation = simulator.trial(name, seed, difficulty), SegmentationCache()
        takes = simulator.stage(request, segmentation, recipe)
        last = validate(taxonomy.suites[request.suite], recipe, takes, segmentation, difficulty)[0][-1]
        if not last.passed:
            failures[f"seed {seed}, {last.name}: {last.reason}"] += 1
            continue
        first = first or (request, takes)
        layouts.add(takes[0].layout)
        outcomes = len({take.outcome for take in takes})
        for take in takes if len(takes) > 1 else ():
            for solver, pick in guesses(take, takes, segmentation).items():
                scores[solver].append(
                    (pick == take.outcome, 1 / (outcomes if solver == LAST_FRAME else len(take.options) or outcomes))
                )
    solvers = ", ".join("{} {:.0%} (chance {:.0%})".format(key, *np.mean(each, 0)) for key, each in scores.items())
    seconds = (time.process_time() - start) / asked.groups
    passed = f"{asked.groups - failures.total()} of {asked.groups} pass"
    print(f"{name} {difficulty}: {passed}, {len(layouts)} layouts, {seconds:.1f} CPU s each. {solvers}", flush=True)
    for failure in failures:
        print(f"    {failure}")
    if first or asked.sheets:
        report_group(templates, taxonomy, name, difficulty, first or (request, takes), asked)


def report_group(templates, taxonomy, name, difficulty, group, asked):
    request, takes = group
    worded = [wording(templates, name, request, take) for take in takes]
    if asked.leaks and taxonomy.hides_outcome(request.suite, request.category):
        checker = LeakChecker(DEFAULTS)
        cases = {(text, answer, tuple(others)) for prompts, answer, others in worded for text in prompts}
        for text, answer, others in sorted(cases):
            if checker.audit(PromptCase(name, text, answer, others)).verdict == "leak":
                print(f"    leaks: {text} -> {answer}")
    if asked.sheets:
        by_outcome = {take.outcome: index for index, take in reversed(list(enumerate(takes)))}
        shown = sorted(by_outcome.values())[: asked.twins]
        texts = [[f"Answer: {worded[at][1]}", f"Prompt: {worded[at][0][0]}"] for at in shown]
        texts[0] = [f"{name}, {difficulty}: {takes[0].layout}", *texts[0], f"Wrong: {' | '.join(worded[0][2])}"]
        asked.sheets.mkdir(parents=True, exist_ok=True)
        sheet = contact_sheet([takes[at] for at in shown], texts, Tiles(asked.quality, asked.frames))
        sheet.save(asked.sheets / f"{name}-{difficulty}.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipes", nargs="*")
    parser.add_argument("--difficulty", nargs="+", choices=DIFFICULTIES, default=DIFFICULTIES)
    parser.add_argument("--groups", type=int, default=3)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--leaks", action="store_true", help="audit every prompt of the first group that passes")
    parser.add_argument("--sheets", type=Path)
    parser.add_argument("--quality", choices=list(RENDER_QUALITIES), default="draft")
    parser.add_argument("--frames", type=int, default=7, help="of each clip on a sheet")
    parser.add_argument("--twins", type=int, default=3, help="on a sheet")
    asked, taxonomy = parser.parse_args(), Taxonomy.load(DEFAULTS)
    names = asked.recipes or list(RECIPES)
    simulator = Simulator(taxonomy, speech=any(RECIPES.get(name).speaks for name in names))
    for name in names:
        for difficulty in asked.difficulty:
            try_level(simulator, taxonomy, name, difficulty, asked)
