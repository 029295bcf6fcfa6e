"""Path-traced frames from a fixed camera. After the first, only the tiles that change are traced again."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from casewright.media import Pixels
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.render import changes, engine
from casewright.sources.sim.render.denoising import blurred, denoise, patch, to_pixels, widened
from casewright.sources.sim.render.refinement import refine
from casewright.sources.sim.render.tiles import (
    BLOCK,
    GUIDES,
    LIGHT,
    Buffer,
    RenderQuality,
    Samples,
    Tiles,
    by_tile,
    grown,
    tracer,
)
from casewright.sources.sim.world import Body, State, World

_CLIP_MARGIN, _STILL_MARGIN = 1, 3  # tiles of context for the denoiser
_SMOOTH_GUIDES = Samples(guides=4, stream=1)  # for the edges of a moving body
_NEAR = 3  # tiles around a change, in which the next frame's coarse picture is traced
_PROBE_TURNS = 4  # frames in which the rest of the coarse picture is traced once
_SWEEP_TURNS = 8  # frames in which every tile that has ever changed is traced once more
_UNSEEN, _SEEN = 1.5 / 255, 5 / 255  # changes from the first frame that are left out, and that are shown in full


@dataclass(eq=False)
class _Playback:
    """How far one clip has come from the first frame.

    `shown` has the poses that are drawn, `raw` their first pass, and `probe` their coarse picture. Tiles are `active`
    if they changed in the last frame, and `touched` if they ever did. They are `unchecked` or `unprobed` if a body has
    moved since they were traced in full or coarsely. `moving` are the bodies that moved in the last frame.
    """

    scene: Any
    shown: State
    raw: Buffer
    probe: Buffer
    active: Tiles
    touched: Tiles
    unchecked: Tiles
    unprobed: Tiles
    moving: frozenset[Body] = frozenset()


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
        grade = grade.on(variant)
        self._world, self._camera, self._grade, self._variant = world, camera, grade, variant
        self._start = {body.name: (start or {}).get(body.name, body.pose) for body in world.moving}
        self._tracer, self._scene = tracer(camera, grade, variant), engine.scene(world, self._start)
        self._first_pass = np.zeros((grade.height, grade.width, 9), np.float32)
        whole = np.ones(grade.tiles, bool)
        by_tile(self._first_pass)[whole] = self._tracer.trace(self._scene, whole, Samples(grade.samples, grade.samples))
        self._refined = self._first_pass.copy()
        refine(self._tracer, self._scene, self._refined, whole, grade)
        self._picture = denoise(self._refined, grade.denoiser)

    @property
    def first(self) -> Pixels:
        """The pixels of the first frame."""
        return to_pixels(self._picture)

    @property
    def tiles_traced(self) -> int:
        """How many times the light of a tile has been traced."""
        return self._tracer.traced

    def still(self, state: State) -> Pixels:
        """Return a picture of another state, as good as the first frame. Only what differs from that is traced."""
        playback, raw, picture = self._playback(), self._refined.copy(), self._picture.copy()
        changed, _ = self._advance(playback, state, turn=0)
        refine(self._tracer, playback.scene, playback.raw, changed, self._grade)
        by_tile(raw)[changed] = by_tile(playback.raw)[changed]
        patch(picture, raw, changed, self._grade.denoiser, _STILL_MARGIN)
        return to_pixels(picture)

    def frames(self, states: Iterable[State]) -> Iterator[Pixels]:
        """Yield a frame for each state.

        What changes gets only the first pass of light. Wherever that looks as it did at the start, the refined first
        frame shows instead. Every call starts from that frame, so twins share its cost and do not affect one another.
        """
        playback, raw, rough, pixels = self._playback(), self._rough_raw.copy(), self._rough.copy(), self.first
        for index, state in enumerate(states):
            relit, resurfaced = self._advance(playback, state, turn=index)
            by_tile(raw)[LIGHT][relit] = by_tile(playback.raw)[LIGHT][relit]
            by_tile(raw)[GUIDES][resurfaced] = self._guides(playback, resurfaced)
            if relit.any():
                pixels = pixels.copy()
                for area in patch(rough, raw, relit, self._grade.denoiser, _CLIP_MARGIN):
                    pixels[area] = to_pixels(_merge(self._picture[area], self._rough[area], rough[area]))
            yield pixels

    @cached_property
    def _rough_raw(self) -> Buffer:
        return np.dstack([self._first_pass[LIGHT], self._refined[GUIDES]])

    @cached_property
    def _rough(self) -> Buffer:
        """The first frame, made as the later frames are."""
        return denoise(self._rough_raw, self._grade.denoiser) if self._grade.target else self._picture

    @cached_property
    def _probe(self) -> Buffer:
        engine.use(self._variant)
        return self._tracer.probe(self._scene, np.ones(self._grade.tiles, bool))

    def _playback(self) -> _Playback:
        active, touched, unchecked, unprobed = np.zeros((4, *self._grade.tiles), bool)
        return _Playback(
            scene=self._scene,
            shown=self._start,
            raw=self._first_pass.copy(),
            probe=self._probe.copy(),
            active=active,
            touched=touched,
            unchecked=unchecked,
            unprobed=unprobed,
        )

    def _advance(self, playback: _Playback, state: State, turn: int) -> tuple[Tiles, Tiles]:
        """Bring the first pass up to a state. Return the tiles that changed, and those of them with other surfaces.

        The coarse picture is traced near what moves, and elsewhere by turns. It can miss the last sliver of a shadow, so
        tiles that have ever changed are also traced in full by turns.
        """
        engine.use(self._variant)
        wanted, resurfaced = np.zeros((2, *self._grade.tiles), bool)
        samples, turns, look = self._grade.samples, _turns(self._grade.tiles) - turn, playback.unprobed
        bodies = changes.displaced(self._world.moving, state, playback.shown)
        if bodies:
            covered = changes.covered(bodies, (playback.shown, state), self._camera, self._grade)
            playback.shown = {**playback.shown, **{body.name: state.get(body.name, body.pose) for body in bodies}}
            playback.scene, playback.unchecked = engine.scene(self._world, playback.shown), playback.touched.copy()
            # A hidden body changes no surface, so nothing in the picture gives away where it is.
            stack = self._tracer.trace(playback.scene, covered, Samples(guides=samples))
            resurfaced = changes.other_surfaces(stack, playback.raw, covered)
            by_tile(playback.raw)[GUIDES][resurfaced] = stack[GUIDES][resurfaced[covered]]
            wanted, starts = playback.active, not playback.moving.issuperset(bodies)
            look = grown(resurfaced | wanted, _NEAR) | (turns % _PROBE_TURNS == 0) | starts
        playback.moving, playback.unprobed = frozenset(bodies), ~look & bool(bodies)
        probe = playback.probe.copy()
        if look.any():
            probe[look] = self._tracer.probe(playback.scene, look)[look]
            wanted = wanted | changes.probed(probe, playback.probe)
        wanted = wanted | (playback.unchecked & (turns % _SWEEP_TURNS == 0))
        traced, playback.active = changes.retrace(self._tracer, playback.scene, playback.raw, wanted, resurfaced, samples)
        playback.probe[traced] = probe[traced]
        playback.touched |= playback.active
        playback.unchecked &= ~traced
        return playback.active, resurfaced

    def _guides(self, playback: _Playback, tiles: Tiles) -> Buffer:
        """Return the tiles' guides for the denoiser: the first frame's where they still hold, or else new ones."""
        stack = by_tile(playback.raw)[tiles]
        if self._grade.target:
            new = changes.other_surfaces(stack, self._first_pass, tiles)
            stack = by_tile(self._refined)[tiles]
            stack[new[tiles]] = self._tracer.trace(playback.scene, new, _SMOOTH_GUIDES)
        return stack[GUIDES]


def _turns(shape: tuple[int, int]) -> NDArray[np.int_]:
    """Number the tiles so that neighbouring blocks have their turns in different frames."""
    rows, columns = np.indices(shape) // BLOCK
    return np.asarray(2 * rows + columns)


def _merge(first: Buffer, rough_first: Buffer, rough: Buffer) -> Buffer:
    """Return the rough picture where it differs from the rough first frame, and the refined first frame elsewhere."""
    change = rough - rough_first
    size = np.maximum(changes.magnitude(blurred(change, 5)), changes.magnitude(change) / 3)
    size = blurred(widened(size, 3), 3)
    return np.asarray(first + ((size - _UNSEEN) / (_SEEN - _UNSEEN)).clip(0, 1)[..., None] * (rough - first))
