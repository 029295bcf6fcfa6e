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
_FLOW_WIDTH, _SHARPNESS_WIDTH, _KEPT_WIDTH, _MAX_FPS = 192, 512, 640, 30
_POOR_MATCH = 0.65  # a match of detail under which the flow is computed again, from a better start
_MIN_CHANGE = 16  # grey levels by which a pixel must change
Floats = NDArray[np.float32]
Grey = NDArray[np.uint8]


def resize(pixels: Pixels, size: tuple[int, int]) -> Pixels:
    """Resize a picture to (width, height). Area averaging is slow, and needed only to shrink by half or more."""
    method = cv2.INTER_AREA if 2 * size[0] <= pixels.shape[1] else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(pixels, size, interpolation=method), np.uint8)


def fit_size(pixels: Pixels, width: int) -> tuple[int, int]:
    """Return a size with the picture's aspect ratio and even sides, of which the longer is `width`."""
    rows, columns = pixels.shape[:2]
    scale = width / max(rows, columns)
    return max(round(columns * scale / 2) * 2, 32), max(round(rows * scale / 2) * 2, 32)


def to_grey(pixels: Pixels) -> Grey:
    """Convert an RGB picture to grey."""
    return np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), np.uint8)


def sharpness(picture: Grey) -> float:
    """Return the share of a picture's gradient that a blur takes away. It is low if it was blurred already."""
    sharp, soft = picture.astype(np.float32), cv2.blur(picture.astype(np.float32), (7, 7))
    steps = [(np.abs(np.diff(sharp, axis=axis)), np.abs(np.diff(soft, axis=axis))) for axis in (0, 1)]
    return float(sum(np.maximum(a - b, 0).sum() for a, b in steps) / max(sum(a.sum() for a, _ in steps), 1e-6))


def colour_histogram(pixels: Pixels) -> Floats:
    """Return a coarse colour histogram, smoothed so that a slight shift in colour changes it little."""
    counts = cv2.calcHist([cv2.cvtColor(pixels, cv2.COLOR_RGB2Lab)], [1, 2], None, [32, 32], [64, 192, 64, 192])
    smooth = cv2.GaussianBlur(counts, (0, 0), 1)
    return np.asarray(smooth / max(smooth.sum(), 1e-6), np.float32)


def optical_flow(one: Grey, other: Grey, shift: Sequence[float] = (0, 0)) -> Floats:
    """Return how far each pixel of `one` has moved in `other`, searching from a `shift` of the whole picture."""
    solver = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_MEDIUM)
    return np.asarray(solver.calc(one, other, np.full((*one.shape, 2), shift, np.float32)), np.float32)


def flow_targets(flow: Floats) -> Floats:
    """Return the (x, y) position to which the flow takes each pixel."""
    return np.asarray(flow + np.indices(flow.shape[:2], np.float32)[::-1].transpose(1, 2, 0), np.float32)


def similarity(one: NDArray[np.generic], other: NDArray[np.generic]) -> float:
    """Return the correlation of two pictures, from 0 to 1. Two blank pictures count as similar."""
    a, b = (each.astype(np.float64).ravel() for each in (one, other))
    if not len(a):
        return 0
    a, b = a - a.mean(), b - b.mean()
    return float(np.clip((a @ b + 4 * len(a)) / np.sqrt((a @ a + 4 * len(a)) * (b @ b + 4 * len(b))), 0, 1))


@dataclass
class VideoFeatures:
    """What is kept of a decoded rollout. It is read at 30 frames a second at most, and pictures are RGB.

    `start` is the input picture that it should begin from. If the case has none, `has_start` is false, and `start` is
    its own first frame. `sampled` has the (time, picture) pairs that the judge sees, and `last_frames` the last three
    pictures; both are at most 640 pixels on a side.

    For each frame: `times` in seconds, `sharpness`, and, against the first frame, `colour_overlap`, the `changed_share`
    of pixels and `similarity_to_first`. For each step from one frame to the next: `brightness_change` as a log ratio,
    and `detail_match`, which is low at a cut.

    `flow` is each chunk's motion summed on `GRID`, in frame widths, and `texture` how far each cell can be trusted.
    """

    seconds: float
    start: Pixels
    flow: Floats
    texture: Floats
    times: list[float] = field(default_factory=list)
    sharpness: list[float] = field(default_factory=list)
    colour_overlap: list[float] = field(default_factory=list)
    changed_share: list[float] = field(default_factory=list)
    similarity_to_first: list[float] = field(default_factory=list)
    brightness_change: list[float] = field(default_factory=list)
    detail_match: list[float] = field(default_factory=list)
    sampled: list[tuple[float, Pixels]] = field(default_factory=list)
    last_frames: deque[Pixels] = field(default_factory=lambda: deque(maxlen=3))
    has_start: bool = True

    @property
    def start_sharpness(self) -> float:
        return sharpness(to_grey(resize(self.start, self.sharpness_size)))

    @property
    def sharpness_size(self) -> tuple[int, int]:
        """The size at which sharpness is measured.

        It is the input's own, so that an output of a lower resolution is less sharp, and one of a higher is no sharper.
        """
        return fit_size(self.start, min(_SHARPNESS_WIDTH, max(self.start.shape[:2])))

    def to_flow_size(self, pixels: Pixels) -> Pixels:
        """Resize a picture to the small size at which frames are compared."""
        return resize(pixels, fit_size(self.start, _FLOW_WIDTH))

    def frame_numbers(self, *times: float) -> tuple[int, ...]:
        """Return the numbers, from 1, of the sampled frames that are nearest to these times."""
        sampled = np.array([time for time, _ in self.sampled])
        return tuple(sorted({int(np.abs(sampled - time).argmin()) + 1 for time in times}))


def extract_features(
    clip: Footage, start: Pixels, chunks: int, frames: int, skip: float = 0
) -> tuple[VideoFeatures, Blob]:
    """Decode a rollout, and return its features and a copy that is encoded again for raters.

    `start` is the input that it should begin from. `frames` are sampled, and the first `skip` seconds are left out.
    """
    if clip.seconds > LONGEST_SECONDS:
        raise InputError(f"{clip.name}: longer than the limit of {LONGEST_SECONDS} seconds.")
    fps = min(clip.fps, Fraction(_MAX_FPS))
    if (count := round((clip.seconds - skip) * fps)) < 2:
        raise InputError(f"{clip.name}: it has fewer than two frames{' after its prefix' if skip else ''}.")
    cells = (chunks, GRID[1], GRID[0])
    features = VideoFeatures(float(count / fps), start, np.zeros((*cells, 2), np.float32), np.zeros(cells, np.float32))
    chosen = set(np.linspace(0, count - 1, min(frames, count)).round().astype(int).tolist())

    def measured_frames() -> Iterator[Pixels]:
        before = first = size = None
        for index, pixels in enumerate(clip.frames(skip + float(at / fps) for at in range(count))):
            raise_if_cancelled()
            size = size or fit_size(pixels, min(_KEPT_WIDTH, max(pixels.shape[:2])))
            kept = resize(pixels, size)
            sharp = resize(pixels, features.sharpness_size)
            small = features.to_flow_size(sharp)
            now, first = to_grey(small), first or (to_grey(small), colour_histogram(small))
            features.times.append(float(index / fps))
            features.sharpness.append(sharpness(to_grey(sharp)))
            _compare_with_first(features, now, small, *first)
            if before is not None:
                _add_step(features, before, now, min(int((index - 0.5) / count * chunks), chunks - 1))
            if index in chosen:
                features.sampled.append((features.times[-1], kept))
            features.last_frames.append(kept)
            before = now
            yield kept

    return features, encode_video(measured_frames(), fps, quick=True)


def _compare_with_first(features: VideoFeatures, now: Grey, small: Pixels, first: Grey, first_colours: Floats) -> None:
    level = now * (np.median(first) + 1) / (np.median(now) + 1)  # so that flicker is not taken for motion
    features.changed_share.append(float((np.abs(cv2.blur(level - first, (3, 3))) > _MIN_CHANGE).mean()))
    features.similarity_to_first.append(similarity(first, now))
    features.colour_overlap.append(float(np.sqrt(colour_histogram(small) * first_colours).sum()))


class _FramePair:
    """The optical flow from one frame to the next, and how well it matches their detail.

    Flow can warp one scene roughly onto another, but not its fine detail.
    """

    def __init__(self, before: Grey, now: Grey, shift: Sequence[float] = (0, 0)) -> None:
        self.flow = optical_flow(before, now, shift)
        where, (rows, columns) = flow_targets(self.flow), before.shape
        self.inside = ((where >= 0) & (where <= (columns - 1, rows - 1))).all(-1)
        self.warped = cv2.remap(now, where[..., 0].copy(), where[..., 1].copy(), cv2.INTER_LINEAR)
        self.detail, found = (
            each.astype(np.float32) - cv2.GaussianBlur(each.astype(np.float32), (0, 0), 3)
            for each in (before, self.warped)
        )
        self.match = similarity(self.detail[self.inside], found[self.inside])


def _add_step(features: VideoFeatures, before: Grey, now: Grey, chunk: int) -> None:
    if (step := _FramePair(before, now)).match < _POOR_MATCH:  # as in a fast turn
        window = cv2.createHanningWindow(before.shape[::-1], cv2.CV_32F)
        shift, _ = cv2.phaseCorrelate(before.astype(np.float32), now.astype(np.float32), window)
        step = max(step, _FramePair(before, now, shift), key=lambda each: each.match * each.inside.mean())
    ratios = np.log((step.warped[step.inside] + 8.0) / (before[step.inside] + 8.0))
    features.brightness_change.append(float(np.median(ratios)) if len(ratios) else 0)
    features.detail_match.append(step.match)
    features.flow[chunk] += cv2.resize(step.flow, GRID, interpolation=cv2.INTER_AREA) / before.shape[1]
    texture = np.minimum(np.abs(step.detail), 8) * step.inside
    features.texture[chunk] += cv2.resize(texture, GRID, interpolation=cv2.INTER_AREA)
