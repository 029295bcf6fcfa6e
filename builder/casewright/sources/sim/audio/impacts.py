"""Sound from contacts: each impact rings the modes of the two bodies."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.audio.signals import Rng, Span, burst, harmonics, mixed, modes, noise, sample_times
from casewright.sources.sim.motion import Impact
from casewright.sources.sim.world import Prop, World


@dataclass(frozen=True)
class Voice:
    """How an object rings: its modes in Hz, the lowest mode's decay time in seconds, and how strongly it radiates.

    The modes are those of an object `size` metres long. A slab such as a table top has no `size`, since its modes do
    not depend on it.
    """

    modes: tuple[float, ...]
    decay: float
    gain: float
    size: float | None = None

    def pitched(self, ratio: float) -> "Voice":
        """Return the voice with every mode multiplied by `ratio`."""
        return replace(self, modes=tuple(mode * ratio for mode in self.modes))

    def struck(self, rng: Rng) -> Array:
        """Synthesise one strike. A random point of impact decides how much each mode rings. Higher ones die sooner."""
        above = np.divide(self.modes, self.modes[0])
        gains = self.gain * rng.uniform(0.4, 1, len(above)) * above**-0.4 / np.sqrt(len(above))
        return modes(self.modes, self.decay * above**-0.6, gains)


VOICES = {
    "glass": Voice((1870, 2960, 4410, 5230, 7020, 9150), 0.2, 1.0, 0.228),
    "ceramic": Voice((1420, 1490, 3610, 4780, 6570), 0.09, 1.0, 0.115),
    "tin": Voice((430, 690, 1010, 1180, 1660, 2240, 2630, 3390, 4150, 5420), 0.13, 1.0, 0.115),
    "steel": Voice((1250, 3440, 3510, 6750, 9800), 0.16, 0.6, 0.06),
    "wood": Voice((620, 1040, 1530, 2210, 3050), 0.014, 1.0, 0.135),
    "card": Voice((130, 220, 350, 560), 0.014, 0.9, 0.2),
    "resin": Voice((3100, 4700, 6900), 0.005, 0.5, 0.052),
    "table": Voice((105, 175, 260, 390, 560), 0.025, 0.3),
    "felt": Voice((150,), 0.004, 0.02),
}
_WALLS = 0.18  # how far things of one size differ in pitch, with the thickness of their walls


def voice(prop: Prop, rng: Rng) -> Voice:
    """Return a prop's voice. Within an octave, pitch falls as size grows. An unknown substance sounds like a table."""
    usual = VOICES.get(prop.substance, VOICES["table"])
    smaller = np.clip(usual.size / prop.size.max(), 0.5, 2) if usual.size else 1
    return usual.pitched(smaller * np.exp(rng.uniform(-_WALLS, _WALLS)))


def voices(world: World, impacts: Iterable[Impact], rng: Rng) -> dict[str, Voice]:
    """Return a voice for each body that takes part in these impacts, by name, for `clatter`."""
    names = dict.fromkeys(name for impact in impacts for name in impact.bodies)
    return {name: voice(world.bodies[name].prop, rng) for name in names}


def clatter(impacts: Iterable[Impact], sounding: Mapping[str, Voice], seconds: float, rng: Rng) -> Array:
    """Synthesise a track of `seconds` from a motion's impacts. `sounding` has each body's voice, from `voices`.

    The softer of two bodies decides how sharp their click is.
    """
    sounds = []
    for impact in impacts:
        pair = [sounding[name] for name in impact.bodies]
        click = 0.2 * min(1, 3 * min(each.gain for each in pair)) * burst(rng, 0.0012, 100, _top(pair))
        sounds += [(impact.time, impact.speed * part) for part in (click, *(each.struck(rng) for each in pair))]
    return mixed(seconds, sounds)


def _top(pair: Iterable[Voice]) -> float:
    return 2 * max(each.modes[-1] for each in pair)


def hammering(rng: Rng, times: Iterable[float], seconds: float) -> Array:
    """Synthesise hammer blows. The nail rings, rising in pitch as it is driven in, and the board thumps."""
    nail, board = rng.uniform(1900, 3600), VOICES["wood"].pitched(rng.uniform(0.35, 0.8))
    sounds = []
    for blow, time in enumerate(times):
        ring = modes(nail * 1.13**blow * np.array([1, 1.58, 2.7]), [0.022, 0.014, 0.01], [0.5, 0.3, 0.2])
        parts = (ring, 1.6 * board.struck(rng), 0.5 * burst(rng, 0.004, 500, 7000), 0.15 * burst(rng, 0.02, 120, 1500))
        sounds += [(time, part) for part in parts]
    return mixed(seconds, sounds)


def sawing(rng: Rng, strokes: Iterable[Span], seconds: float) -> Array:
    """Synthesise a hand saw.

    Teeth pass at a rate that follows the blade's speed. It cuts on every other stroke, and slides back.
    """
    teeth, rasp, sounds = rng.uniform(130, 260), rng.uniform(0.7, 1.5), []
    for index, (start, end) in enumerate(strokes):
        speed, cuts = np.sin(np.pi * sample_times(end - start) / (end - start)), index % 2 == 0
        chatter = 1 + 0.6 * harmonics(teeth * speed, [1, 0.5, 0.3])
        grain = noise(rng, end - start, rasp * (500 if cuts else 1100), rasp * (3200 if cuts else 4500))
        sounds.append((start, grain * chatter * speed * (1 if cuts else 0.6)))
    return mixed(seconds, sounds)
