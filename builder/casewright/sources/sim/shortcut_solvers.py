"""Solvers that guess a take's outcome without reasoning. Medium and hard cases must hold each of them to chance.

A solver uses only what a viewer could see or hear. It returns one of the take's options, or None if it does not apply.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.camera import ASPECT, Camera
from casewright.sources.sim.render.segmentation import ALIKE, View
from casewright.sources.sim.render.tiles import RENDER_QUALITIES
from casewright.sources.sim.sound import RATE, SimulatedSound, between
from casewright.sources.sim.take import Clip, SegmentationCache, Still, Take
from casewright.sources.sim.world import Body, State

LAST_FRAME = "last_frame"
_FPS = RENDER_QUALITIES["standard"].fps
_GLIMPSE = 5  # pixels at which a body's place can be seen
_STEP = 0.2  # seconds between the frames in which the mover is looked for
_MOVED = 0.004  # of the frame's width, in one step
_OCTAVES = 44.2 * 2.0 ** np.arange(10)  # band edges in hertz


@dataclass(frozen=True)
class SolverInput:
    """What the solvers are given: one take, its twins, and the cache of their views."""

    take: Take
    group: Sequence[Take]
    segmentation: SegmentationCache

    @cached_property
    def candidates(self) -> dict[str, Body]:
        """The body that stands for each outcome, in an order that is the same for all twins."""
        return {name: option.body for name, option in sorted(self.take.options.items()) if option.body}

    @cached_property
    def shot(self) -> Still | Clip | None:
        """The picture or clip that shows most of the candidates, and if possible the mover."""
        labels, mover = {body.label for body in self.candidates.values()}, self.take.mover

        def shown(shot: Still | Clip) -> tuple[int, bool]:
            seen = self.view(shot).sightings
            return len(labels & seen.keys()), bool(mover and mover.label in seen)

        shots = (each for each in self.take.inputs.values() if isinstance(each, Still | Clip))
        return max(shots, key=shown, default=None)

    def view(self, shot: Still | Clip, time: float | None = None) -> View:
        """Return the view of a picture, or of a clip at `time` or else in its last frame."""
        world = shot.world if isinstance(shot, Still) else shot.motion.world
        return self.segmentation.view(world, shot.camera, _state(shot, time))

    def places(self, shot: Still | Clip) -> dict[str, Array]:
        """Return where each candidate is in a picture, or in a clip's last frame."""
        return {name: _in_frame(shot.camera, body, _state(shot)) for name, body in self.candidates.items()}

    @cached_property
    def last_seen(self) -> tuple[Array, Array | None] | None:
        """Where the mover was last seen in the frame, and its last visible displacement if it had one."""
        shot, mover = self.shot, self.take.mover
        if shot is None or mover is None:
            return None
        last = None
        for time in np.arange(_last_frame_time(shot), 0, -_STEP) if isinstance(shot, Clip) else [0.0]:
            place = _in_frame(shot.camera, mover, _state(shot, time))
            way = place - _in_frame(shot.camera, mover, _state(shot, max(time - _STEP, 0)))
            moving = np.linalg.norm(way) > _MOVED
            if (last is None or moving) and self.view(shot, time).mask(mover.label).sum() >= _GLIMPSE:
                last = place if last is None else last
                if moving:
                    return last, way
        return None if last is None else (last, None)


def last_frame(evidence: SolverInput) -> str | None:
    """Pick the first outcome among the twins whose clip ends on this frame: the most that one frame can give."""
    frames = [
        (each, evidence.view(shot))
        for each in (evidence.take, *evidence.group)
        for shot in each.inputs.values()
        if isinstance(shot, Clip)
    ]
    return min((each.outcome for each, view in frames if view.differs_from(frames[0][1]).sum() <= ALIKE), default=None)


def nearest(evidence: SolverInput) -> str | None:
    """Pick the candidate nearest to where the mover was last seen, or nearest in space if no view shows both."""
    shot, mover = evidence.shot, evidence.take.mover
    if shot is None or mover is None:
        return None
    if evidence.last_seen:
        return _least({name: np.linalg.norm(at - evidence.last_seen[0]) for name, at in evidence.places(shot).items()})
    return _least({name: np.linalg.norm(body.centre - mover.centre) for name, body in evidence.candidates.items()})


def straight_line(evidence: SolverInput) -> str | None:
    """Pick the candidate that the mover's last visible motion points at most directly."""
    place, way = evidence.last_seen or (None, None)
    if evidence.shot is None or place is None or way is None:
        return None
    offsets = {name: at - place for name, at in evidence.places(evidence.shot).items()}
    return _least({name: abs(np.angle(complex(*offset) / complex(*way))) for name, offset in offsets.items()})


def largest(evidence: SolverInput) -> str | None:
    """Pick the candidate with the most pixels."""
    if evidence.shot is None:
        return None
    view = evidence.view(evidence.shot)
    return _least({name: -view.mask(body.label).sum() for name, body in evidence.candidates.items()})


def central(evidence: SolverInput) -> str | None:
    """Pick the candidate nearest to the middle of the frame."""
    places = evidence.places(evidence.shot) if evidence.shot else {}
    return _least({name: np.linalg.norm(at) for name, at in places.items()})


def loudest_band(evidence: SolverInput) -> str | None:
    """Pick the outcome whose usual sound is loudest in the octave nearest to the loudest that is heard."""
    options = sorted(evidence.take.options.items())
    for shot in evidence.take.inputs.values():
        if isinstance(shot, SimulatedSound):
            heard = loudest_octave(between(shot.samples, *shot.cue))
            return _least({name: abs(loudest_octave(o.sound) - heard) for name, o in options if o.sound is not None})
    return None


SOLVERS: dict[str, Callable[[SolverInput], str | None]] = {
    each.__name__: each for each in (last_frame, nearest, straight_line, largest, central, loudest_band)
}


def guesses(take: Take, group: Sequence[Take], segmentation: SegmentationCache) -> dict[str, str]:
    """Return the pick of each solver that applies to a take."""
    evidence = SolverInput(take, group, segmentation)
    return {name: pick for name, solver in SOLVERS.items() if (pick := solver(evidence)) is not None}


def loudest_octave(samples: Array) -> int:
    """Return the number of the octave band that holds the most energy. Band 0 is centred on 63 Hz."""
    power = np.abs(np.fft.rfft(samples)) ** 2
    return int(np.histogram(np.fft.rfftfreq(len(samples), 1 / RATE), _OCTAVES, weights=power)[0].argmax())


def _last_frame_time(clip: Clip) -> float:
    return (round(clip.seconds * _FPS) - 1) / _FPS


def _state(shot: Still | Clip, time: float | None = None) -> State:
    if isinstance(shot, Still):
        return shot.state or {}
    return shot.motion.at(_last_frame_time(shot) if time is None else time)


def _in_frame(camera: Camera, body: Body, state: State) -> Array:
    """Return the offset of a body's centre from the middle of the frame, in frame widths."""
    return np.asarray((camera.project(body.corners(state).mean(0)) - 0.5) / (1, ASPECT))


def _least(costs: Mapping[str, float | np.number]) -> str | None:
    """Return the name with the least cost. Costs within 0.001 tie, and the first name wins."""
    least = min(map(float, costs.values()), default=0)
    return next((name for name, cost in costs.items() if cost <= least + 1e-3), None) if len(costs) > 1 else None
