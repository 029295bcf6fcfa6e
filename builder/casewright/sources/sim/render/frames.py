"""Path-traced frames from a fixed camera. After the first, only the tiles that change are traced again.

To find those, each frame is first traced coarsely with the same random numbers. A coarse path gives a different
result only if it meets something that has moved, so this finds shadows and reflections on any surface.
"""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import chain
from typing import Any

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage
from scipy.spatial import ConvexHull

from casewright.media import Pixels
from casewright.sources.sim.assets.meshes import moved
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.render import engine
from casewright.sources.sim.render.tiles import PROBES, TILE, Buffer, RenderQuality, Tiles, pixels_of, tracer
from casewright.sources.sim.world import State, World

_CHANGE = 0.012  # the mean change in a tile's coarse pixels, on a 0 to 1 display scale, that counts
_LONE_CHANGE = 0.04  # the same, where none of its neighbours has changed
_FAR = 20  # frame widths, beyond which a projected point is clipped
_MARGIN = 32  # pixels of context for the denoiser
_SWEEP = 4  # frames after which every tile that has changed is traced once more
_AROUND = np.ones((3, 3), bool)
_STILL = 2e-4  # metres; a body whose corners have all moved less stays as it was drawn


class FrameRenderer:
    """A renderer of frames from one fixed camera. The first shows the world as it starts, or in state `start`."""

    def __init__(
        self,
        world: World,
        camera: Camera,
        grade: RenderQuality,
        variant: str = engine.SCALAR,
        start: State | None = None,
    ) -> None:
        self._world, self._camera, self._grade, self._variant = world, camera, grade, variant
        self._tiles = (-(-grade.height // TILE), -(-grade.width // TILE))
        self._start = {body.name: (start or {}).get(body.name, body.pose) for body in world.moving}
        self._raw = np.zeros((grade.height, grade.width, 9), np.float32)
        self.tiles_traced = 0
        engine.use(variant)
        self._tracer, self._first_scene = tracer(camera, grade), engine.scene(world, self._start)
        self._trace(self._first_scene, np.ones(self._tiles, bool), self._raw)
        self._clean = self._denoise(self._raw)

    @cached_property
    def _probe(self) -> Buffer:
        return self._probe_of(self._first_scene)

    @property
    def first(self) -> Pixels:
        """The pixels of the first frame."""
        return _pixels(self._clean)

    def frames(self, states: Iterable[State]) -> Iterator[Pixels]:
        """Yield a frame for each state.

        Every call starts from the first frame, so twins share its cost and do not affect one another.
        """
        raw, clean, shown = self._raw.copy(), self._clean.copy(), dict(self._start)
        probe, pixels, recent = self._probe.copy(), self.first, np.zeros(self._tiles, bool)
        scene, covers = None, dict[str, Tiles]()
        for index, state in enumerate(states, start=1):
            dirty, has_moved = np.zeros(self._tiles, bool), False
            for body in self._world.moving:
                if np.abs(body.corners(state) - body.corners(shown)).max() > _STILL:
                    left = covers[body.name] if body.name in covers else self._covered(body.name, shown)
                    shown[body.name], covers[body.name] = state[body.name], self._covered(body.name, state)
                    dirty |= left | covers[body.name]
                    has_moved = True
            if has_moved:
                first_move, scene = scene is None, self._scene(shown)
                now = self._probe_of(scene)
                dirty |= _changed(now, probe)
                probe[dirty] = now[dirty]
                dirty = ndimage.binary_dilation(dirty, _AROUND) if first_move else dirty
            # Coarse paths can miss the last sliver of a shadow, which would stay behind. A sweep clears those.
            if index % _SWEEP == 0:
                dirty, recent = dirty | recent, dirty
            else:
                recent = dirty | recent
            if dirty.any():
                self._trace(scene, dirty, raw)
                self._patch(raw, clean, dirty)
                pixels = _pixels(clean)
            yield pixels

    def _scene(self, state: State) -> Any:
        engine.use(self._variant)
        return engine.scene(self._world, state)

    def _trace(self, scene: Any, tiles: Tiles, raw: Buffer) -> None:
        engine.use(self._variant)
        self._tracer.trace(scene, tiles, raw)
        self.tiles_traced += int(tiles.sum())

    def _probe_of(self, scene: Any) -> Buffer:
        """Return the coarse picture, as an array of tiles."""
        engine.use(self._variant)
        picture = _display(self._tracer.probe(scene))
        rows, columns = self._tiles
        picture = np.pad(picture, ((0, rows * PROBES - len(picture)), (0, 0), (0, 0)), "edge")
        return picture.reshape(rows, PROBES, columns, PROBES, 3).swapaxes(1, 2).copy()

    def _covered(self, name: str, state: State) -> Tiles:
        """Return the tiles that the outlines of a body's parts touch. Coarse paths can miss a thin edge."""
        rows, columns = self._tiles
        canvas = Image.new("1", (columns * TILE, rows * TILE))
        for mesh in chain.from_iterable(self._world.bodies[name].prop.parts.values()):
            points = self._camera.project(moved(mesh.points, state[name])).clip(-_FAR, _FAR)
            points *= (self._grade.width, self._grade.height)
            outline = points[ConvexHull(points, qhull_options="QJ").vertices]
            ImageDraw.Draw(canvas).polygon(outline.ravel().tolist(), 1, 1)
        return np.asarray(np.asarray(canvas).reshape(rows, TILE, columns, TILE).any((1, 3)))

    def _patch(self, raw: Buffer, clean: Buffer, dirty: Tiles) -> None:
        """Denoise around each patch of changed tiles, and blend it in over a few pixels."""
        changed = pixels_of(dirty, len(raw)).astype(np.float32)
        weight = ndimage.uniform_filter(ndimage.maximum_filter(changed, 9), 9)[..., None]
        regions, _ = ndimage.label(ndimage.binary_dilation(dirty, _AROUND, _MARGIN // TILE))
        for index, (rows, columns) in enumerate(ndimage.find_objects(regions), start=1):
            area = np.s_[rows.start * TILE : rows.stop * TILE, columns.start * TILE : columns.stop * TILE]
            own = pixels_of(regions[rows, columns] == index, len(clean[area]))[..., None]
            clean[area] += weight[area] * own * (self._denoise(raw[area]) - clean[area])

    def _denoise(self, raw: Buffer) -> Buffer:
        import mitsuba_oidn as oidn

        colour, albedo, normal = (np.ascontiguousarray(part) for part in np.split(np.nan_to_num(raw), 3, axis=2))
        quality = getattr(oidn.Quality, self._grade.denoiser)
        # A fixed input scale keeps a patch consistent with the frame around it.
        clean = oidn.denoise(
            colour, albedo.clip(0, 1), normal, hdr=True, input_scale=1.0, quality=quality, device=_cpu()
        )
        return np.array(clean, np.float32)


@cache
def _cpu() -> Any:
    """Return the denoiser's CPU device. By default it would use a GPU, and give other bytes."""
    import mitsuba_oidn as oidn

    return oidn.Device(oidn.DeviceType.CPU)


def _changed(now: Buffer, before: Buffer) -> Tiles:
    """Return the tiles that differ. A small change in a lone tile is ignored: it is one stray path, not a shadow."""
    change = np.abs(now - before).max(-1).mean((2, 3))
    some = change > _CHANGE
    return np.asarray(
        some & (ndimage.convolve(some.astype(int), _AROUND, mode="constant") > 1) | (change > _LONE_CHANGE)
    )


def _display(light: Buffer) -> Buffer:
    """Apply a film-like curve that softens highlights, and then display gamma."""
    x = np.maximum(light, 0) * 0.68
    return np.asarray(np.clip(x * (2.51 * x + 0.1) / (x * (2.43 * x + 0.75) + 0.2), 0, 1) ** (1 / 2.2), np.float32)


def _pixels(light: Buffer) -> Pixels:
    return np.round(_display(light) * 255).astype(np.uint8)
