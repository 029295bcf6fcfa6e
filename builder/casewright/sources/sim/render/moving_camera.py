"""Frames from a moving camera. Key frames are traced, and each frame between two is reprojected from both.

Only what neither key frame saw, and what moving bodies have changed, is traced for the frames between.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np

from casewright.media import Pixels
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.render import changes
from casewright.sources.sim.render.denoising import blurred, denoise, regions, to_pixels, widened
from casewright.sources.sim.render.frames import FrameRenderer
from casewright.sources.sim.render.reprojection import Viewpoint, reproject
from casewright.sources.sim.render.tiles import (
    TILE,
    Buffer,
    RenderQuality,
    Samples,
    Tiles,
    Tracer,
    by_tile,
    grown,
    pixels_of,
    tracer,
)
from casewright.sources.sim.world import State, World

_KEYS_A_SECOND = 4  # a whole number, so that one falls wherever a route changes its direction
_OVERSCAN = 0.02  # of a key frame's height, above and below: a turning camera sees higher in the middle of its frame
_PATCH_SAMPLES = Samples(light=2, guides=4)  # at least
_HOLE = 6  # pixels of a tile that neither key frame saw; fewer take their neighbours' colour


@dataclass(frozen=True, eq=False)
class _Key:
    """A key frame with its overscan, and the index of the frame."""

    index: int
    pixels: Pixels
    view: Viewpoint


def moving_frames(
    world: World, cameras: Sequence[Camera], states: Sequence[State], grade: RenderQuality, variant: str
) -> Iterator[Pixels]:
    """Yield a frame for each camera and state. The camera can rest for some frames, or for all."""
    reprojects = len(set(cameras)) > 1 and grade.fps // _KEYS_A_SECOND > 1  # a draft's frames are all key frames
    rows = int(np.ceil(grade.height * _OVERSCAN / TILE)) * TILE if reprojects else 0
    tall, last = replace(grade.for_video, height=grade.height + 2 * rows), None
    for key in _keys(world, cameras, states, tall, variant):
        if last and key.index > last.index + 1:
            between = _Between(world, (last, key), grade.on(variant))
            yield from (between.frame(at, cameras[at], states[at]) for at in range(last.index + 1, key.index))
        yield key.pixels[rows : rows + grade.height]
        last = key


def _keys(
    world: World, cameras: Sequence[Camera], states: Sequence[State], grade: RenderQuality, variant: str
) -> Iterator[_Key]:
    """Yield the key frames. Every frame of a resting camera is one."""
    spacing, size = max(1, grade.fps // _KEYS_A_SECOND), grade.size
    for camera, held in groupby(range(len(cameras)), key=cameras.__getitem__):
        first, *later = held
        if later or first % spacing == 0 or first == len(cameras) - 1:
            renderer = FrameRenderer(world, camera, grade, variant, states[first])
            yield _Key(first, renderer.first, Viewpoint(world, states[first], camera, size, variant))
            for at, pixels in zip(later, renderer.frames(states[at] for at in later) if later else (), strict=True):
                yield _Key(at, pixels, Viewpoint(world, states[at], camera, size, variant))


class _Between:
    """A maker of the frames between two key frames."""

    def __init__(self, world: World, keys: tuple[_Key, _Key], grade: RenderQuality) -> None:
        self._world, self._keys, self._grade = world, keys, grade
        self._pictures = [np.asarray(key.pixels / np.float32(255), np.float32) for key in keys]

    def frame(self, index: int, camera: Camera, state: State) -> Pixels:
        (before, after), grade = self._keys, self._grade
        view = Viewpoint(self._world, state, camera, grade.size, before.view.variant)
        (early, early_trust), (late, late_trust) = (
            reproject(picture, key.view, view) for picture, key in zip(self._pictures, self._keys, strict=True)
        )
        share = (index - before.index) / (after.index - before.index)
        trust = early_trust * (1 - share) + late_trust * share
        picture = early + (late - early) * (late_trust * share / np.maximum(trust, 1e-9))[..., None]
        if (unseen := trust == 0).any():
            _fill(picture, unseen)
        self._trace_the_rest(picture, view, unseen)
        return to_pixels(picture)

    def _trace_the_rest(self, picture: Buffer, view: Viewpoint, unseen: Tiles) -> None:
        """Trace the tiles that the key frames cannot give, and blend them in."""
        grade, paths = self._grade, tracer(view.camera, self._grade, view.variant)
        holes, changed = by_tile(unseen).sum((2, 3)) >= _HOLE, self._changed(view, paths)
        if not (tiles := holes | changed).any():
            return
        samples = Samples(max(grade.samples, _PATCH_SAMPLES.light), max(grade.samples, _PATCH_SAMPLES.guides), 1)
        raw = np.zeros((grade.height, grade.width, 9), np.float32)
        by_tile(raw)[tiles] = paths.trace(view.scene, tiles, samples)
        inner = 1 - widened(1 - pixels_of(changed).astype(np.float32), 7)
        weight = np.maximum(blurred(inner, 7), unseen & pixels_of(holes))[..., None]
        for area, own in regions(tiles, 1):
            clean = denoise(raw[area], grade.denoiser)
            picture[area] += weight[area] * pixels_of(own)[..., None] * (clean - picture[area])

    def _changed(self, view: Viewpoint, paths: Tracer) -> Tiles:
        """Return the tiles in which bodies, their shadows or their reflections differ from either key frame."""
        tiles, whole, now = np.zeros(self._grade.tiles, bool), np.ones(self._grade.tiles, bool), None
        for key in self._keys:
            if bodies := changes.displaced(self._world.moving, (view.state, key.view.state), view.camera, self._grade):
                now = paths.probe(view.scene, whole) if now is None else now
                tiles |= changes.covered(bodies, (view.state, key.view.state), view.camera, self._grade)
                tiles |= changes.probed(now, paths.probe(key.view.scene, whole))
        return grown(tiles)


def _fill(picture: Buffer, unseen: Tiles) -> None:
    """Give the unseen pixels the mean colour of the seen pixels around them."""
    seen = (~unseen).astype(np.float32)
    picture[unseen] = 0
    picture[unseen] = blurred(picture, 5)[unseen] / np.maximum(blurred(seen, 5)[unseen], 1e-6)[:, None]
