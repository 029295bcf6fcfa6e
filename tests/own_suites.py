"""Three suites that no code knows, with a table of cases for each."""

import numpy as np
from PIL import Image

import casewright
from helpers import footage, tone, write_csv

SUITES = """
story:
  inputs: {}
  decides: text
Three_Views:
  title: Three cameras & a microphone
  task: show which door the sound came from
  inputs: {left: image, top: image, right: image, mic: audio}
  decides: [mic]
  twins: 2
mixed:
  inputs: {photo: image, clip: video, voice: audio}
  decides: [clip, voice]
  twins: 2
"""
CATEGORIES = """
story:
  weights: {about: Follow a described set-up.}
Three_Views:
  doors: {about: A sound comes from behind one door.}
mixed:
  errands: {about: Carry on as the voice asks.}
"""
NAMES = ("story", "Three_Views", "mixed")
_SETUPS = ("A brick and a feather lie on a balance.", "A feather and a brick lie on a balance.")
_ANSWERS = {
    "story": ("The left pan sinks.", "The right pan sinks."),
    "Three_Views": ("The red door opens.", "The blue door opens."),
    "mixed": ("The cup is carried to the sink.", "The cup is carried to the shelf."),
}


def declare(workspace, alone=False):
    """Add the suites to a workspace, which is created if need be. With `alone`, they replace the default ones."""
    if not workspace.exists():
        casewright.init_workspace(workspace, preset="empty")
    for name, text in (("suites", SUITES), ("categories", CATEGORIES)):
        path = workspace / "taxonomy" / f"{name}.yaml"
        path.write_text(("" if alone else path.read_text("utf-8")) + text, "utf-8")
    return workspace


def rows(folder, groups=1):
    """Write the media of some twin groups in each suite, and return their rows."""
    folder.mkdir(parents=True, exist_ok=True)
    rng, found = np.random.default_rng(0), []

    def picture(name):
        Image.fromarray(rng.integers(256, size=(6, 8, 3), dtype="uint8")).resize((128, 96)).save(folder / name)
        return name

    for group in range(groups):
        views = {role: picture(f"{role}{group}.png") for role in ("left", "top", "right")}
        photo = picture(f"photo{group}.png")
        for twin in range(2):
            number = 2 * group + twin
            sound = tone(folder / f"{number}.wav", 1, 300 + 170 * number).name
            clip = footage(folder / f"{number}.mp4", 1, first=10 * number).name
            inputs = {
                "story": {"prompt": f"Take {group + 1}. {_SETUPS[twin]} Show what happens."},
                "Three_Views": {"prompt": "Show what happens next.", **views, "mic": sound},
                "mixed": {"prompt": "Continue as asked.", "photo": photo, "clip": clip, "voice": sound},
            }
            for at, suite in enumerate(NAMES):
                cells = {"id": f"c{at}{number}", "suite": suite, "twin_group": f"g{at}{group}"}
                attributes = {"difficulty": ("easy", "hard")[group % 2], "lab": "north"}
                found.append(cells | {"answer": _ANSWERS[suite][twin]} | inputs[suite] | attributes)
    columns = dict.fromkeys((name for row in found for name in row), "")
    return [columns | row for row in found]


def import_rows(workspace, table_rows, folder, **options):
    table = write_csv(folder / "cases.csv", table_rows)
    return casewright.import_cases(workspace, table, license="cc-by-4.0", consent="no people", **options)


def own_workspace(folder, groups=1, alone=False):
    """A workspace with the three suites, and `groups` pairs of twins in each."""
    workspace = declare(folder / "own", alone)
    import_rows(workspace, rows(folder / "table", groups), folder / "table")
    return workspace
