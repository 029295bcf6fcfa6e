"""Music. Instruments stand side by side, and one plays. No player is shown: sticks, keys and bellows move."""

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio import notes
from casewright.sources.sim.audio.signals import Rng, Span, gate, mixed, sample_times
from casewright.sources.sim.props import music
from casewright.sources.sim.recipes.adr.sound_sources import (
    TAIL,
    Performance,
    SoundMaker,
    poses,
    raised,
    sound_source_recipe,
    sound_source_takes,
)
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take

_RIVALS = ("piano", "guitar", "drum", "radio", "speaker", "pans")
_FINGERING = ((), (0, 2), (0, 1), (0,), (), (0, 1), (1,), ())  # the valves that are down, up a trumpet's scale


def _phrase(rng: Rng, length: float, shortest: float) -> list[tuple[Span, int]]:
    """Return when each note is held, and its degree of the scale."""
    times = notes.rhythm(rng, length - 0.2, shortest)
    spans = [(start, end - 0.05) for start, end in zip(times, [*times[1:], length], strict=True)]
    return list(zip(spans, notes.tune(rng, len(times)), strict=True))


def _guitar(rng: Rng, t: Array, length: float) -> Performance:
    """Two chords, strummed down and up. Each stroke stops the one before."""
    spans = [span for span, _ in _phrase(rng, length, 0.36)]
    chords, sounds = rng.permutation(len(notes.CHORDS))[:2], []
    for index, (start, end) in enumerate(spans):
        chord = notes.CHORDS[chords[2 * index // len(spans)]][:: (1, -1)[index % 2]]
        strum = mixed(1.4, [(0.014 * order, notes.string(rng, note)) for order, note in enumerate(chord)])
        sounds.append((start, strum * gate(sample_times(1.4), [(0, end - start + 0.05)], 1e-4, 0.08)))
    down = gate(t, [(start, end + 0.05) for start, end in spans[::2]], 0.04, 0.04)
    quiver = 0.002 * gate(t, [(start, start + 0.02) for start, _ in spans], 0.004, 0.4) * np.sin(2 * np.pi * 9 * t)
    return mixed(length + TAIL, sounds), {"pick": poses(z=-0.075 * down), "strings": poses(z=quiver)}


def _drum(rng: Rng, t: Array, length: float) -> Performance:
    times, pitch = notes.rhythm(rng, length, 0.14), rng.uniform(170, 240)
    sound = mixed(length + TAIL, [(time, rng.uniform(0.6, 1) * notes.snare(rng, pitch)) for time in times])
    return sound, {f"stick {hand}": poses(roll=32 * raised(t, times[hand::2])) for hand in (0, 1)}


def _xylophone(rng: Rng, t: Array, length: float) -> Performance:
    phrase, key = _phrase(rng, length + 0.1, 0.17), int(rng.integers(70, 78))
    times, bars = [start for (start, _), _ in phrase], [degree for _, degree in phrase]
    sound = mixed(length + TAIL, [(start, notes.bar(rng, key + notes.MAJOR[bar])) for (start, _), bar in phrase])
    across = np.interp(t, [-0.3, *times], [0, *bars]) * music.BAR_STEP
    return sound, {"mallet": poses(y=-across, roll=25 * raised(t, times))}


def _accordion(rng: Rng, t: Array, length: float) -> Performance:
    """A tune over a bass note and a chord in turn, while the bellows draw out and close."""
    phrase, key = _phrase(rng, length, 0.22), int(rng.integers(60, 68))
    sounds = [(start, notes.reeds(rng, key + notes.MAJOR[degree], end - start)) for (start, end), degree in phrase]
    for index, ((start, _), _) in enumerate(phrase):
        sounds += [(start, 0.4 * notes.reeds(rng, key + note, 0.14)) for note in ((-24,), (-12, -8, -5))[index % 2]]
    drawn = 0.006 * np.sin(np.pi * np.clip(t / length, 0, 1))
    return mixed(length + TAIL, sounds), {f"fold {n}": poses(x=n * drawn) for n in range(music.FOLDS + 1)}


def _cymbal(rng: Rng, t: Array, length: float) -> Performance:
    times, crash = notes.rhythm(rng, length - 0.2, 0.55), notes.cymbal(rng, rng.uniform(300, 450))
    sound = mixed(length + TAIL, [(time, rng.uniform(0.7, 1) * crash) for time in times])
    wobble = 9 * gate(t, [(time, time + 0.05) for time in times], 0.02, 0.5) * np.sin(2 * np.pi * 2.5 * t)
    return sound, {"plate": poses(pitch=wobble), "stick": poses(roll=35 * raised(t, times))}


def _trumpet(rng: Rng, t: Array, length: float) -> Performance:
    phrase, key = _phrase(rng, length, 0.24), rng.choice([58, 60])
    sounds = [(start, notes.brass(rng, key + notes.MAJOR[degree], end - start)) for (start, end), degree in phrase]
    held = [[span for span, degree in phrase if valve in _FINGERING[degree]] for valve in range(3)]
    moves = {f"valve {valve}": poses(z=-0.018 * gate(t, spans, 0.015, 0.015)) for valve, spans in enumerate(held)}
    return mixed(length + TAIL, sounds), moves


SOUND_MAKERS = {
    "guitar": SoundMaker(music.guitar, _guitar, "string", "is strummed"),
    "drum": SoundMaker(music.drum, _drum, "skin", "is beaten"),
    "xylophone": SoundMaker(music.xylophone, _xylophone, "bar", "is played"),
    "accordion": SoundMaker(music.accordion, _accordion, "wind", "is played"),
    "cymbal": SoundMaker(music.cymbal, _cymbal, "plate", "is struck"),
    "trumpet": SoundMaker(music.trumpet, _trumpet, "wind", "is played"),
}


@sound_source_recipe(SOUND_MAKERS)
def playing_instrument(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """Instruments stand on the table. The sound picks the one that plays."""
    return sound_source_takes(stage, segmentation, SOUND_MAKERS, _RIVALS)
