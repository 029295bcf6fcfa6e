"""Renders and encodes the images, clips and sounds of a twin group."""

from casewright import media
from casewright.core.config import Quality
from casewright.media import Blob
from casewright.sources.base import Media
from casewright.sources.sim import sound
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.render.engine import SCALAR
from casewright.sources.sim.render.renderers import Renderer, renderer_for
from casewright.sources.sim.render.tiles import RENDER_QUALITIES, RenderQuality
from casewright.sources.sim.sound import SimulatedSound
from casewright.sources.sim.take import Clip, Shot, Still, Take
from casewright.sources.sim.world import World


class Recorder:
    """A maker of media files for one twin group. Whatever twins share is made only once."""

    def __init__(self, quality: Quality, variant: str) -> None:
        self._grade, self._variant = RENDER_QUALITIES[quality], variant
        self._renderers: dict[tuple[World, Camera], Renderer] = {}
        self._blobs: dict[Shot, Blob] = {}

    def record(self, take: Take) -> Media:
        """Return the files of a take's inputs, and the hidden image of its outcome."""
        inputs = {role: self._input(shot) for role, shot in take.inputs.items()}
        return Media(inputs, {"outcome": self._outcome(take.ending)})

    def _input(self, shot: Shot) -> Blob:
        if shot not in self._blobs:
            self._blobs[shot] = self._make(shot)
        return self._blobs[shot]

    def _make(self, shot: Shot) -> Blob:
        """Make a shot's file. A picture is rendered whole, since a patch of one twin's could mark out the other."""
        if isinstance(shot, SimulatedSound):
            return media.encode_sound(shot.samples, sound.RATE)
        if isinstance(shot, Clip):
            fps = self._grade.fps
            states = (shot.motion.at(frame / fps) for frame in range(round(shot.seconds * fps)))
            renderer = self._renderer(shot.motion.world, shot.camera, self._grade.for_video)
            return media.encode_video(renderer.frames(states), fps)
        if shot.state:
            renderer = renderer_for(shot.world, shot.camera, self._grade, self._variant, shot.state)
            return media.encode_image(renderer.first)
        return media.encode_image(self._renderer(shot.world, shot.camera, self._grade).first)

    def _outcome(self, shot: Still) -> Blob:
        """Make the hidden image, as a patch of an input where one has the same view.

        Patching takes three kernels. A vector variant draws a whole picture faster than it compiles them.
        """
        renderer = self._renderers.get((shot.world, shot.camera))
        if renderer and shot.state and self._variant == SCALAR and shot not in self._blobs:
            return media.encode_image(renderer.still(shot.state))
        return self._input(shot)

    def _renderer(self, world: World, camera: Camera, grade: RenderQuality) -> Renderer:
        if (world, camera) not in self._renderers:
            self._renderers[world, camera] = renderer_for(world, camera, grade, self._variant)
        return self._renderers[world, camera]
