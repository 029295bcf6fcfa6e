"""Spoken constraints: the lines of prompts/spoken.yaml, and the piper voices that say them."""

from dataclasses import dataclass, fields
from functools import cache
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Self

import numpy as np
from pydantic import Field
from scipy import fft

from casewright.core.errors import InputError, missing_extra
from casewright.core.hashing import derive_seed
from casewright.core.model_config import Generator
from casewright.core.record import Record
from casewright.definition.loader import load_definition
from casewright.definition.taxonomy import Taxonomy
from casewright.models.backends.piper import Piper
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.room import Stage
from casewright.sources.sim.sound import RATE

FILE = "prompts/spoken.yaml"


class Pair(Record):
    """Two lines, of which one picks what came first in a clip and the other what came last."""

    first: str = Field(min_length=1)
    last: str = Field(min_length=1)


class Script(Record):
    """`lines` are listed by recipe."""

    voices: tuple[str, ...] = Field(min_length=1)
    lines: dict[str, Annotated[tuple[Pair, ...], Field(min_length=1)]]


def load_script(taxonomy: Taxonomy) -> Script:
    return load_definition(taxonomy.root, FILE, Script)


@dataclass(frozen=True)
class Speaker:
    """One recipe's lines, in one voice."""

    root: Path
    voice: str
    lines: tuple[Pair, ...]

    @property
    def tools(self) -> dict[str, str]:
        return {"piper-tts": version("piper-tts"), "piper voice": Path(self.voice).name}

    def say(self, line: str, slowness: float) -> Array:
        """From its first sound to its last."""
        generator = Generator(backend="piper", model=self.voice, options={"length_scale": slowness})
        said = _piper(self.root, self.voice).say(generator, line)
        samples = fft.irfft(fft.rfft(said.samples[:, 0]), round(said.seconds * RATE))
        sounding = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max())
        return np.asarray(samples[sounding[0] : sounding[-1]])


@dataclass(frozen=True)
class Cast:
    """Making one loads no voice. A worker loads each on its first use."""

    root: Path
    script: Script

    @classmethod
    def load(cls, taxonomy: Taxonomy) -> Self:
        if not find_spec("piper"):
            raise InputError(
                f"Pass --no-speech: --speech, or `speech: true` in casewright.yaml, {missing_extra('speech')}"
            )
        return cls(taxonomy.root, load_script(taxonomy))

    def speaker(self, recipe: str, seed: int) -> Speaker:
        voices, lines = self.script.voices, self.script.lines
        if recipe not in lines:
            raise InputError(f"{FILE} has no lines for the recipe {recipe}. Add them under `lines`.")
        return Speaker(self.root, voices[derive_seed(seed, "voice") % len(voices)], lines[recipe])


@dataclass(frozen=True, kw_only=True)
class SpokenStage(Stage):
    """What a recipe that `speaks` is given."""

    speaker: Speaker

    @classmethod
    def around(cls, stage: Stage, speaker: Speaker) -> Self:
        return cls(**{field.name: getattr(stage, field.name) for field in fields(stage)}, speaker=speaker)


@cache
def _piper(root: Path, voice: str) -> Piper:
    """A `Piper` keeps the first voice that it loads."""
    return Piper(root)
