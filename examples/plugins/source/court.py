"""A source of VDR twins, drawn with Pillow: a ball rolls across a court, toward one of two goals.

Both twins stop with the ball in the same place, so the last frame cannot tell the outcome. Only the motion can.

    pip install examples/plugins/source
    casewright init ws
    cp examples/plugins/source/prompts/cases/rolling_ball.yaml ws/prompts/cases/
    casewright build ws --source court --suite VDR
"""

import random
from collections.abc import Mapping
from functools import partial

import numpy as np
import PIL
from PIL import Image, ImageDraw

from casewright.plugins.sources import (
    Capability,
    CaseRequest,
    CaseSpec,
    Check,
    GroupDraft,
    Media,
    Pixels,
    SourceContext,
    Suite,
    Task,
    Unsupported,
    encode_video,
    register_source,
)

WIDTH, HEIGHT, RADIUS = 640, 360, 12  # pixels, as are all positions
GOAL_LINE, GOAL_CENTRES, GOAL_WIDTH = 590, (115, 245), 90
FPS, INPUT_FRAMES = 16, 32
FLOORS = {"sports_hall": "#c99a5b", "playground": "#62666b"}
COLOURS = {"blue": "#2458e0", "green": "#1fa544", "red": "#d92b2b", "yellow": "#f5dc1e"}
SHOWN = {
    "environment": list(FLOORS),
    "foreground": ["ball"],
    "midground": ["court"],
    "density": ["sparse"],
    "appearance": ["game_engine"],
    "perspective": ["third_person"],
}


@register_source("court")
class CourtSource:
    """The source for `casewright build --source court`."""

    def __init__(self, context: SourceContext) -> None:
        pass

    def capability(self, suite: Suite, category: str) -> Capability:
        if suite != "VDR" or category not in ("physics", "synthetic"):
            raise Unsupported("it draws only VDR physics and synthetic")
        return Capability(group_size=2, shown=SHOWN)

    def items(self, suite: Suite, category: str) -> Mapping[str, int]:
        return {}

    def task(self, request: CaseRequest) -> Task:
        return Task(partial(draft, request))


def draft(request: CaseRequest) -> GroupDraft:
    """Plan one path into each goal. The paths cross at `cut`, where the input clips end."""
    rng, place = random.Random(request.seed), str(request.scene.environment)
    colours = rng.sample(list(COLOURS), 2)
    cut, speed = np.array([rng.uniform(300, 400), rng.uniform(160, 200)]), rng.uniform(6.5, 8.5)
    frames = np.arange(1 - INPUT_FRAMES, (GOAL_LINE + 1.5 * RADIUS - cut[0]) / speed + 1)  # the cut is frame 0
    slopes = [(centre - cut[1]) / (GOAL_LINE - cut[0]) for centre in GOAL_CENTRES]
    paths = [cut + np.outer(frames, [speed, speed * slope]) for slope in slopes]
    in_view = all(((path > RADIUS) & (path < (WIDTH - RADIUS, HEIGHT - RADIUS))).all() for path in paths)

    def film(path: np.ndarray) -> Media:
        pictures = [draw(FLOORS[place], colours, x, y) for x, y in path]
        return Media(
            inputs={"video": encode_video(pictures[:INPUT_FRAMES], FPS)},
            reference={"continuation": encode_video(pictures[INPUT_FRAMES:], FPS)},
        )

    setup = {"place": place.replace("_", " "), "phrasing": request.turn % 21}
    specs = [CaseSpec(colour, setup, {"colour": colour}, target="ball", anchors=("goals",)) for colour in colours]
    check = Check(name="ball_in_view", passed=in_view, reason="the whole ball must be in every frame")
    return GroupDraft(
        "rolling_ball",
        specs,
        checks=(check,),
        tools={"casewright-court": "1.0", "pillow": PIL.__version__},
        render=lambda: [film(path) for path in paths],
    )


def draw(floor: str, colours: list[str], x: float, y: float) -> Pixels:
    """Draw the court from above, with the ball at (x, y)."""
    image = Image.new("RGB", (WIDTH, HEIGHT), floor)
    pen = ImageDraw.Draw(image)
    pen.rectangle((20, 20, GOAL_LINE, HEIGHT - 20), outline="#dddddd", width=3)
    pen.arc((-60, 100, 100, 260), -90, 90, fill="#dddddd", width=3)
    for centre, colour in zip(GOAL_CENTRES, colours, strict=True):
        top, bottom, back = centre - GOAL_WIDTH / 2, centre + GOAL_WIDTH / 2, WIDTH - 6
        pen.rectangle((GOAL_LINE, top, back, bottom), fill=COLOURS[colour])
        pen.line([(GOAL_LINE, top), (back, top), (back, bottom), (GOAL_LINE, bottom)], fill="black", width=4)
    pen.ellipse((x - RADIUS, y - RADIUS, x + RADIUS, y + RADIUS), fill="white", outline="black", width=2)
    return np.asarray(image)
