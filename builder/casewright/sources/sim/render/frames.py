"""Path-traced frames from a fixed camera. After the first, only the tiles that change are traced again."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from casewright.media import Pixels
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.render import changes, engine
from casewright.sources.sim.render.denoising import blurred, denoise, patch, to_pixels, widened
from casewright.sources.sim.render.refinement import ExtraSamples, add_samples, plan_samples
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
_ON_BODIES = 2  # extra samples where a body has moved: of the guides, and in a noisy scene also of light
_FLAT, _OUTLINE = 0.04, 0.26  # the standard deviations of a tile's guides above which it gets the one, and the other
_NOISY = 2  # the mean extra samples of light that the first frame of a noisy scene needs
_NEAR = 3  # tiles around a change, in which the next frame's coarse picture is traced
_PROBE_TURNS = 6  # frames in which the rest of the coarse picture is traced once
_SWEEP_TURNS = 8  # frames in which every tile that differs from the first frame is traced once more
# Changes from the first frame that are left out, that are shown in full, and that leave nothing of its detail.
_UNSEEN, _SEEN, _REPLACED = 1.5 / 255, 5 / 255, 24 / 255


@dataclass(eq=False)
class _Playback:
    """How far one clip has come from the first frame.

    `shown` has the poses that are drawn, `raw` their first pass, and `probe` their coarse picture. Tiles are `active`
    if they changed in the last frame, `touched` if their light differs from the first frame's, and `moved` if their
    surfaces do. They are `unchecked` or `unprobed` if a body has moved since they were traced in full or coarsely.
    `moving` are the bodies that moved in the last frame.
    """

    scene: Any
    shown: State
    raw: Buffer
    probe: Buffer
    active: Tiles
    touched: Tiles
    unchecked: Tiles
    unprobed: Tiles
    moved: Tiles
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
        self._refined, extra = self._first_pass.copy(), plan_samples(self._first_pass, grade)
        add_samples(self._tracer, self._scene, self._refined, extra, grade)
        self._noisy = extra.light.mean() > _NOISY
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
        extra = plan_samples(playback.raw, self._grade).within(changed)
        add_samples(self._tracer, playback.scene, playback.raw, extra, self._grade)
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
            if relit.any():
                self._take_over(playback, raw, relit, resurfaced)
                pixels = pixels.copy()
                for area in patch(rough, raw, relit, self._grade.denoiser, _CLIP_MARGIN):
                    other = changes.other_pixels(playback.raw[area], self._first_pass[area])
                    pixels[area] = to_pixels(_merge(self._picture[area], self._rough[area], rough[area], other))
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
        active, touched, unchecked, unprobed, moved = np.zeros((5, *self._grade.tiles), bool)
        return _Playback(
            scene=self._scene,
            shown=self._start,
            raw=self._first_pass.copy(),
            probe=self._probe.copy(),
            active=active,
            touched=touched,
            unchecked=unchecked,
            unprobed=unprobed,
            moved=moved,
        )

    def _advance(self, playback: _Playback, state: State, turn: int) -> tuple[Tiles, Tiles]:
        """Bring the first pass up to a state. Return the tiles that changed, and those of them with other surfaces.

        The coarse picture is traced near what moves, and elsewhere by turns. It can miss the last sliver of a shadow,
        so tiles that differ from the first frame are also traced in full by turns.
        """
        engine.use(self._variant)
        wanted, resurfaced = np.zeros((2, *self._grade.tiles), bool)
        samples, turns, look = self._grade.samples, _turns(self._grade.tiles) - turn, playback.unprobed
        bodies = changes.displaced(self._world.moving, (playback.shown, state), self._camera, self._grade)
        if bodies:
            covered = changes.covered(bodies, (playback.shown, state), self._camera, self._grade)
            playback.shown = {**playback.shown, **{body.name: state.get(body.name, body.pose) for body in bodies}}
            playback.scene, playback.unchecked = engine.scene(self._world, playback.shown), playback.touched.copy()
            # A hidden body changes no surface, so nothing in the picture gives away where it is.
            stack = self._tracer.trace(playback.scene, covered, Samples(guides=samples))
            # An edge can also lie between the samples of the next tile.
            resurfaced = grown(changes.other_surfaces(stack, playback.raw, covered)) & covered
            by_tile(playback.raw)[GUIDES][resurfaced] = stack[GUIDES][resurfaced[covered]]
            wanted, starts = playback.active & playback.touched, not playback.moving.issuperset(bodies)
            look = grown(resurfaced | wanted, _NEAR) | (turns % _PROBE_TURNS == 0) | starts
        playback.moving, playback.unprobed = frozenset(bodies), ~look & bool(bodies)
        probe = playback.probe.copy()
        if look.any():
            probe[look] = self._tracer.probe(playback.scene, look)[look]
            wanted = wanted | changes.probed(probe, playback.probe)
        wanted = wanted | (playback.unchecked & (turns % _SWEEP_TURNS == 0))
        traced, playback.active = changes.retrace(
            self._tracer, playback.scene, playback.raw, wanted, resurfaced, samples
        )
        playback.probe[traced] = probe[traced]
        playback.touched &= ~playback.active
        playback.touched |= changes.other_light(playback.raw, self._first_pass, playback.active)
        playback.unchecked &= ~traced
        return playback.active, resurfaced

    def _take_over(self, playback: _Playback, raw: Buffer, relit: Tiles, resurfaced: Tiles) -> None:
        """Copy the tiles that changed into a clip's `raw` frame, with extra samples on the bodies that have moved.

        Where the first frame's surfaces are back, so are its refined guides.
        """
        other = changes.other_surfaces(by_tile(playback.raw)[resurfaced], self._first_pass, resurfaced)
        playback.moved[resurfaced] = grown(other)[resurfaced]
        new, back = resurfaced & playback.moved, resurfaced & ~playback.moved
        by_tile(raw)[LIGHT][relit] = by_tile(playback.raw)[LIGHT][relit]
        by_tile(raw)[GUIDES][new] = by_tile(playback.raw)[GUIDES][new]
        by_tile(raw)[GUIDES][back] = by_tile(self._refined)[GUIDES][back]
        if self._grade.target:
            tiles, spread = relit & playback.moved, np.zeros(relit.shape)
            spread[tiles] = by_tile(playback.raw)[GUIDES][tiles].std((1, 2)).max(-1)
            extra = ExtraSamples(
                _ON_BODIES * (self._noisy & (spread > _OUTLINE)), _ON_BODIES * (new & (spread > _FLAT))
            )
            add_samples(self._tracer, playback.scene, raw, extra, self._grade)


def _turns(shape: tuple[int, int]) -> NDArray[np.int_]:
    """Number the tiles so that neighbouring blocks have their turns in different frames."""
    rows, columns = np.indices(shape) // BLOCK
    return np.asarray(2 * rows + columns)


def _merge(first: Buffer, rough_first: Buffer, rough: Buffer, other_surface: Tiles) -> Buffer:
    """Return the refined first frame, plus the change between the rough frames.

    Both rough frames have the same noise, so a faint shadow passes over the first frame's detail without blurring it.
    Where the change is great, or a pixel shows another surface, that detail no longer holds, and the result is `rough`.
    """
    change = rough - rough_first
    size = np.maximum(changes.magnitude(blurred(change, 5)), changes.magnitude(change) / 3)
    size = blurred(widened(np.maximum(size, other_surface), 3), 3)[..., None]
    shown, replaced = (((size - low) / (high - low)).clip(0, 1) for low, high in pairwise((_UNSEEN, _SEEN, _REPLACED)))
    return np.asarray(first + shown * change + replaced * (rough_first - first))
