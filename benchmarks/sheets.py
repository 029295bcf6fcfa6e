"""Contact sheets of a workspace, and a blind test of it: python benchmarks/sheets.py WS OUT

OUT/sheets/ has a sheet for each category, with answers, and one of all. OUT/blind-1/ has one case of each group without
its answer, as a picture and an entry in questions.txt, and OUT/key-1.txt has those answers. OUT/blind-2/ has a twin of
each that has the other answer, for another solver. A sound is shown as its spectrogram, and a voice also as Whisper's
transcript, which needs the `local` extra.
"""

import random
import sys
import textwrap
from itertools import groupby
from pathlib import Path

import numpy as np
import soundfile
from PIL import Image, ImageDraw, ImageFont
from scipy.signal import resample_poly, spectrogram

import casewright
from casewright.media.video import Footage

WIDTH, HEIGHT, LINE = 640, 360, 26
FONT = ImageFont.load_default(20)


def draw_spectrogram(path):
    """Draw a sound's spectrogram from 0 to 8 kHz, with a tick at each half second."""
    samples, rate = soundfile.read(path)
    pitches, _, power = spectrogram(samples, rate, "hann", rate // 40, rate // 50)
    shades = (10 * np.log10(power[pitches <= 8000][::-1] / power.max() + 1e-12) / 65 + 1).clip(0, 1)
    picture = Image.fromarray((255 * shades[..., None] ** [1.0, 1.8, 3.0]).astype(np.uint8)).resize((WIDTH, HEIGHT))
    for time in np.arange(0.5, len(samples) / rate, 0.5):
        ImageDraw.Draw(picture).text((time * rate / len(samples) * WIDTH, HEIGHT), f"|{time}", font=FONT, anchor="ld")
    return picture


def transcript(path):
    from transformers import pipeline

    samples, rate = soundfile.read(path)
    whisper = pipeline("automatic-speech-recognition", "openai/whisper-base")
    return whisper(resample_poly(samples, 16_000, rate), generate_kwargs={"language": "en"})["text"].strip()


def panels(media, frames):
    """Yield a title and a picture for each image, each sound, and `frames` frames of each video."""
    for role, path in media.items():
        if path.suffix == ".mp4":
            yield from ((f"{role}, {time:.2f} s", Image.fromarray(each)) for time, each in Footage(path).spread(frames))
        elif path.suffix == ".wav":
            yield f"{role}, 0 to 8 kHz", draw_spectrogram(path)
        else:
            yield role.replace("_", " "), Image.open(path)


def grid(named, columns, caption="", font=FONT):
    """Draw titled pictures in a grid, above a caption."""
    lines = [line for text in caption.splitlines() for line in textwrap.wrap(text, columns * WIDTH // 10)]
    rows = -(-len(named) // columns)
    page = Image.new("RGB", (columns * WIDTH, rows * HEIGHT + LINE * len(lines)), "white")
    draw = ImageDraw.Draw(page)
    for index, (name, picture) in enumerate(named):
        corner = (index % columns * WIDTH, index // columns * HEIGHT)
        page.paste(picture.resize((WIDTH - 4, HEIGHT - 4), Image.Resampling.LANCZOS), corner)
        draw.text((corner[0] + 6, corner[1] + 4), name, "white", font, stroke_width=2, stroke_fill="black")
    for index, line in enumerate(lines):
        draw.text((6, rows * HEIGHT + index * LINE - 2), line, "black", FONT)
    return page


def sheet(cases):
    """Draw a contact sheet with one case for each answer of each twin group."""
    shown = {(case.twin_group or case.id, case.answer): case for case in cases}.values()
    rows = [(case, list(panels(case.media | case.reference, 3))) for case in shown]
    strips = [grid(named, len(named), f"{case.prompt}\nAnswer: {case.answer}") for case, named in rows]
    page, top = Image.new("RGB", (max(s.width for s in strips), sum(s.height + 8 for s in strips)), "white"), 0
    for strip in strips:
        page.paste(strip, (0, top))
        top += strip.height + 8
    return page


def overview(by_category):
    """Draw the last input picture of each category's last case."""
    named = []
    for (suite, category), own in by_category.items():
        *_, (_, picture) = panels({role: path for role, path in own[-1].media.items() if role != "audio"}, 3)
        named.append((f"{suite}: {category.replace('_', ' ')}", picture))
    return grid(named, 7, font=ImageFont.load_default(36))


def blind(cases, out, turn):
    """Write one blind test, with one case of each twin group, and its answer key."""
    rng, folder, questions, key = random.Random(0), out / f"blind-{turn}", [], []
    folder.mkdir(exist_ok=True)
    for number, (_, group) in enumerate(groupby(cases, lambda case: case.twin_group or case.id), start=1):
        twins = list(group)
        by_answer = list({case.answer: case for case in rng.sample(twins, len(twins))}.values())
        case = by_answer[turn % len(by_answer)]
        named = list(panels(case.media, 11 if "audio" in case.media else 12))
        said = f"Heard: {transcript(case.media['audio'])}" if "piper voice" in case.tools else ""
        grid(named, min(len(named), 3), said).save(folder / f"{number}.png")
        options = sorted([case.answer, *case.alternatives]) if case.alternatives else []
        rng.shuffle(options)
        listed = "".join(f"\n   {letter}) {option}" for letter, option in zip("ABCD", options, strict=False))
        questions.append(f"{number}. {case.prompt}{listed}")
        key.append(f"{number}. {case.category}: {'ABCD'[options.index(case.answer)] if options else case.answer}")
    (folder / "questions.txt").write_text("\n\n".join(questions) + "\n")
    (out / f"key-{turn}.txt").write_text("\n".join(key) + "\n")


cases, out = casewright.list_cases(sys.argv[1]), Path(sys.argv[2])
(out / "sheets").mkdir(parents=True, exist_ok=True)
by_category = {}
for case in cases:
    by_category.setdefault((case.suite, case.category), []).append(case)
overview(by_category).save(out / "sheets" / "all.jpg", quality=88)
for (suite, category), own in by_category.items():
    sheet(own).save(out / "sheets" / f"{suite}-{category}.jpg", quality=88)
for turn in (1, 2):
    blind(cases, out, turn)
