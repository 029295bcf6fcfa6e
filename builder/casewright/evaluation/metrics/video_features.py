"""Decodes a rollout once, and keeps only what judging needs: a few frames, and a few numbers for each of the others."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

import cv2
import numpy as np
from numpy.typing import NDArray

from casewright.core.errors import InputError
from casewright.executors.base import raise_if_cancelled
from casewright.media import Blob, Pixels, encode_video
from casewright.media.video import Footage

LONGEST_SECONDS = 600
GRID = (16, 9)  # cells across and down, in which a chunk's optical flow is averaged
_FLOW_WIDTH, _SHARP_WIDTH, _KEPT_WIDTH, _TOP_FPS = 192, 512, 640, 30
_LOST = 0.65  # a match of detail under which the flow is sought again
_MOVED = 16  # grey levels by which a pixel must change
Floats = NDArray[np.float32]
Grey = NDArray[np.uint8]


def scaled(pixels: Pixels, size: tuple[int, int]) -> Pixels:
    """Averaging areas is slow, and needed only to shrink by half or more."""
    method = cv2.INTER_AREA if 2 * size[0] <= pixels.shape[1] else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(pixels, size, interpolation=method), np.uint8)


def at_width(pixels: Pixels, width: int) -> tuple[int, int]:
    """A size of the same shape, with even sides, and no longer side than `width`."""
    rows, columns = pixels.shape[:2]
    scale = width / max(rows, columns)
    return max(round(columns * scale / 2) * 2, 32), max(round(rows * scale / 2) * 2, 32)


def grey(pixels: Pixels) -> Grey:
    return np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), np.uint8)


def crispness(picture: Grey) -> float:
    """The share of a picture's gradient that a blur takes away. It is low if it was blurred already."""
    sharp, soft = picture.astype(np.float32), cv2.blur(picture.astype(np.float32), (7, 7))
    steps = [(np.abs(np.diff(sharp, axis=axis)), np.abs(np.diff(soft, axis=axis))) for axis in (0, 1)]
    return float(sum(np.maximum(a - b, 0).sum() for a, b in steps) / max(sum(a.sum() for a, _ in steps), 1e-6))


def colours(pixels: Pixels) -> Floats:
    """A coarse histogram, smoothed so that a slight shift stays near."""
    counts = cv2.calcHist([cv2.cvtColor(pixels, cv2.COLOR_RGB2Lab)], [1, 2], None, [32, 32], [64, 192, 64, 192])
    smooth = cv2.GaussianBlur(counts, (0, 0), 1)
    return np.asarray(smooth / max(smooth.sum(), 1e-6), np.float32)


def flow_between(one: Grey, other: Grey, shift: Sequence[float] = (0, 0)) -> Floats:
    """Where each pixel of `one` is in `other`. The search starts from a `shift` of the whole picture."""
    solver = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_MEDIUM)
    return np.asarray(solver.calc(one, other, np.full((*one.shape, 2), shift, np.float32)), np.float32)


def places(flow: Floats) -> Floats:
    return np.asarray(flow + np.indices(flow.shape[:2], np.float32)[::-1].transpose(1, 2, 0), np.float32)


def likeness(one: NDArray[np.generic], other: NDArray[np.generic]) -> float:
    """Correlation, from 0 to 1. Two blank pictures are alike."""
    a, b = (each.astype(np.float64).ravel() for each in (one, other))
    if not len(a):
        return 0
    a, b = a - a.mean(), b - b.mean()
    return float(np.clip((a @ b + 4 * len(a)) / np.sqrt((a @ a + 4 * len(a)) * (b @ b + 4 * len(b))), 0, 1))


@dataclass
class VideoFeatures:
    """Lists have an entry for each frame, or for each step from one frame to the next.

    `flow` is each chunk's motion summed on `GRID`, in frame widths, and `texture` how far each cell can be trusted.
    """

    seconds: float
    start: Pixels
    flow: Floats
    texture: Floats
    times: list[float] = field(default_factory=list)
    crispness: list[float] = field(default_factory=list)
    colour_kept: list[float] = field(default_factory=list)
    changed: list[float] = field(default_factory=list)
    like_first: list[float] = field(default_factory=list)
    brightening: list[float] = field(default_factory=list)
    follows: list[float] = field(default_factory=list)
    sampled: list[tuple[float, Pixels]] = field(default_factory=list)
    ending: deque[Pixels] = field(default_factory=lambda: deque(maxlen=3))

    @property
    def start_crispness(self) -> float:
        return crispness(grey(scaled(self.start, self.sharp_size)))

    @property
    def sharp_size(self) -> tuple[int, int]:
        """The input's own, so that an output of a lower resolution is less sharp, and one of a higher is no sharper."""
        return at_width(self.start, min(_SHARP_WIDTH, max(self.start.shape[:2])))

    def small(self, pixels: Pixels) -> Pixels:
        return scaled(pixels, at_width(self.start, _FLOW_WIDTH))

    def near(self, *times: float) -> tuple[int, ...]:
        """The numbers of the sampled frames nearest to these times."""
        sampled = np.array([time for time, _ in self.sampled])
        return tuple(sorted({int(np.abs(sampled - time).argmin()) + 1 for time in times}))


def extract_features(
    clip: Footage, start: Pixels, chunks: int, frames: int, skip: float = 0
) -> tuple[VideoFeatures, Blob]:
    """`start` is the input that it should begin from. The second result is the rollout, encoded anew for people."""
    if clip.seconds > LONGEST_SECONDS:
        raise InputError(f"{clip.name}: longer than the limit of {LONGEST_SECONDS} seconds.")
    fps = min(clip.fps, Fraction(_TOP_FPS))
    if (count := round((clip.seconds - skip) * fps)) < 2:
        raise InputError(f"{clip.name}: it has fewer than two frames{' after its prefix' if skip else ''}.")
    cells = (chunks, GRID[1], GRID[0])
    seen = VideoFeatures(float(count / fps), start, np.zeros((*cells, 2), np.float32), np.zeros(cells, np.float32))
    chosen = set(np.linspace(0, count - 1, min(frames, count)).round().astype(int).tolist())

    def passing() -> Iterator[Pixels]:
        before = first = size = None
        for index, pixels in enumerate(clip.frames(skip + float(at / fps) for at in range(count))):
            raise_if_cancelled()
            size = size or at_width(pixels, min(_KEPT_WIDTH, max(pixels.shape[:2])))
            kept = scaled(pixels, size)
            sharp = scaled(pixels, seen.sharp_size)
            small = seen.small(sharp)
            now, first = grey(small), first or (grey(small), colours(small))
            seen.times.append(float(index / fps))
            seen.crispness.append(crispness(grey(sharp)))
            _compare_with_first(seen, now, small, *first)
            if before is not None:
                _step(seen, before, now, min(int((index - 0.5) / count * chunks), chunks - 1))
            seen.sampled += [(seen.times[-1], kept)] if index in chosen else []
            seen.ending.append(kept)
            before = now
            yield kept

    return seen, encode_video(passing(), fps, quick=True)


def _compare_with_first(seen: VideoFeatures, now: Grey, small: Pixels, first: Grey, first_colours: Floats) -> None:
    level = now * (np.median(first) + 1) / (np.median(now) + 1)  # so that flicker is not taken for motion
    seen.changed.append(float((np.abs(cv2.blur(level - first, (3, 3))) > _MOVED).mean()))
    seen.like_first.append(likeness(first, now))
    seen.colour_kept.append(float(np.sqrt(colours(small) * first_colours).sum()))


class _Step:
    """From one frame to the next. Flow can bend one scene roughly onto another, but not its fine detail."""

    def __init__(self, before: Grey, now: Grey, shift: Sequence[float] = (0, 0)) -> None:
        self.flow = flow_between(before, now, shift)
        where, (rows, columns) = places(self.flow), before.shape
        self.inside = ((where >= 0) & (where <= (columns - 1, rows - 1))).all(-1)
        self.followed = cv2.remap(now, where[..., 0].copy(), where[..., 1].copy(), cv2.INTER_LINEAR)
        self.detail, found = (
            each.astype(np.float32) - cv2.GaussianBlur(each.astype(np.float32), (0, 0), 3)
            for each in (before, self.followed)
        )
        self.match = likeness(self.detail[self.inside], found[self.inside])


def _step(seen: VideoFeatures, before: Grey, now: Grey, chunk: int) -> None:
    if (step := _Step(before, now)).match < _LOST:  # as in a fast turn
        window = cv2.createHanningWindow(before.shape[::-1], cv2.CV_32F)
        shift, _ = cv2.phaseCorrelate(before.astype(np.float32), now.astype(np.float32), window)
        step = max(step, _Step(before, now, shift), key=lambda each: each.match * each.inside.mean())
    ratios = np.log((step.followed[step.inside] + 8.0) / (before[step.inside] + 8.0))
    seen.brightening.append(float(np.median(ratios)) if len(ratios) else 0)
    seen.follows.append(step.match)
    seen.flow[chunk] += cv2.resize(step.flow, GRID, interpolation=cv2.INTER_AREA) / before.shape[1]
    texture = np.minimum(np.abs(step.detail), 8) * step.inside
    seen.texture[chunk] += cv2.resize(texture, GRID, interpolation=cv2.INTER_AREA)
