"""Turns a group's shots into media files, and makes nothing twice."""

from casewright import media
from casewright.core.config import Quality
from casewright.media import Blob
from casewright.sources.base import Media
from casewright.sources.sim import sound
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.render.engine import SCALAR
from casewright.sources.sim.render.frames import Film
from casewright.sources.sim.render.tiles import GRADES
from casewright.sources.sim.sound import SimulatedSound
from casewright.sources.sim.take import Clip, Shot, Take
from casewright.sources.sim.world import World


class Recorder:
    def __init__(self, quality: Quality, variant: str) -> None:
        self._grade, self._variant = GRADES[quality], variant
        self._films: dict[tuple[World, Camera], Film] = {}
        self._made: dict[Shot, Blob] = {}

    def record(self, take: Take) -> Media:
        inputs = {role: self._once(shot) for role, shot in take.inputs.items()}
        return Media(inputs, {"outcome": self._once(take.ending)})

    def _once(self, shot: Shot) -> Blob:
        if shot not in self._made:
            self._made[shot] = self._make(shot)
        return self._made[shot]

    def _make(self, shot: Shot) -> Blob:
        if isinstance(shot, SimulatedSound):
            return media.encode_sound(shot.samples, sound.RATE)
        if isinstance(shot, Clip):
            fps = self._grade.fps
            states = (shot.motion.at(frame / fps) for frame in range(round(shot.seconds * fps)))
            return media.encode_video(self._film(shot.motion.world, shot.camera).frames(states), fps)
        # Patching a picture takes three kernels, which a vector variant compiles more slowly than it draws a whole one.
        if shot.state and (self._variant != SCALAR or (shot.world, shot.camera) not in self._films):
            return media.encode_image(Film(shot.world, shot.camera, self._grade, self._variant, shot.state).first)
        film = self._film(shot.world, shot.camera)
        return media.encode_image(next(film.frames([shot.state])) if shot.state else film.first)

    def _film(self, world: World, camera: Camera) -> Film:
        if (world, camera) not in self._films:
            self._films[world, camera] = Film(world, camera, self._grade, self._variant)
        return self._films[world, camera]
