"""Recordings of woodwork jobs, for a clip that goes on with the job which is heard."""

from collections.abc import Mapping, Sequence

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio import signals
from casewright.sources.sim.audio.acoustics import Acoustics
from casewright.sources.sim.audio.distance import TimbreDistance
from casewright.sources.sim.recipes.avir.benches import Job
from casewright.sources.sim.recipes.avir.twins import input_seconds
from casewright.sources.sim.sound import RATE, SimulatedSound

_RENDITIONS, _ATTEMPTS = 5, 4
_DISTINCT = 2.0  # dB of timbre
_CENTRES = 62.5 * 2.0 ** np.arange(9)  # of the octave bands, in hertz
_BALANCE = np.array([-36, -28, -18, -10, -6, 0, -6, -12, -24])  # dB in each of them
_MOST_GAIN = 20  # dB


class JobSounds:
    """A recording of each job, whose `period` of work is given as its start and its length.

    If they are `matched`, all are equalised to one balance of octaves, so only rhythm and texture tell them apart.
    `usual` has another recording of each, as it normally sounds.
    """

    def __init__(
        self, rng: signals.Rng, acoustics: Acoustics, jobs: Sequence[Job], period: signals.Span, matched: bool
    ) -> None:
        start, seconds = period

        def recorded(job: Job, start: float, length: float) -> Array:
            track = acoustics.record(job.sound(rng, job.strokes(start, seconds), length))
            return _equalised(track) if matched else track

        self._cue = (start - 0.02, start + seconds + 0.18)
        self._timbres = {
            job: TimbreDistance([recorded(job, 0.02, seconds + 0.2) for _ in range(_RENDITIONS)]) for job in jobs
        }
        self._tracks, length = {}, input_seconds(self._cue[1] + 0.3)
        for job in jobs:
            for _ in range(_ATTEMPTS):
                self._tracks[job] = recorded(job, start, length)
                if self._is_distinct(job):
                    break
        self.usual = {job: job.sound(rng, job.strokes(0, seconds), seconds) for job in jobs}

    def _is_distinct(self, job: Job) -> bool:
        """Return whether a job's track sounds clearly unlike the others. A drill with a faint whine is near a saw."""
        distances = {each: timbre.distance(self._tracks[job], self._cue) for each, timbre in self._timbres.items()}
        return distances.pop(job) + _DISTINCT <= min(distances.values())

    def sound(self, heard: Job, jobs: Mapping[str, Job]) -> SimulatedSound:
        """Return the sound of one job, for a clip in which each label awaits its own job."""
        return SimulatedSound(
            self._tracks[heard], self._cue, {label: self._timbres[job] for label, job in jobs.items()}
        )


def _equalised(track: Array) -> Array:
    """Filter a track toward the common balance of octaves, and keep its loudness."""
    hertz = np.fft.rfftfreq(len(track), 1 / RATE).astype(float)
    edges = np.append(_CENTRES, 2 * _CENTRES[-1]) / np.sqrt(2)
    power, gains = np.abs(np.fft.rfft(track)) ** 2, np.zeros(len(_CENTRES))

    def gain(hertz: Array) -> Array:
        return np.asarray(10 ** (np.interp(np.log2(hertz.clip(1)), np.log2(_CENTRES), gains) / 20))

    for _ in range(4):  # The filter is smooth, so each band's gain also changes its neighbours.
        levels = 10 * np.log10(np.histogram(hertz, edges, weights=power * gain(hertz) ** 2)[0] / power.sum())
        gains = np.minimum(gains + _BALANCE - levels, _MOST_GAIN)
    return np.asarray(track.std() * signals.normalised(signals.filtered(track, gain)))
