"""Spoken constraints: the lines of prompts/spoken.yaml, and the piper voices that say them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Self

import numpy as np
from pydantic import AfterValidator, Field
from scipy import fft

from casewright.core.errors import InputError, missing_extra
from casewright.core.hashing import derive_seed
from casewright.core.model_config import GeneratorSettings
from casewright.core.record import Record
from casewright.definition.loader import load_definition
from casewright.definition.taxonomy import Taxonomy
from casewright.models.backends.piper import Piper
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.room import Stage
from casewright.sources.sim.sound import RATE
from casewright.workspace.defaults import DEFAULTS

FILE = "prompts/spoken.yaml"
_NTH = "{nth}"


class LinePair(Record):
    """Two lines, of which one picks what came first in a clip and the other what came last."""

    first: str = Field(min_length=1)
    last: str = Field(min_length=1)


def _has_ordinal(line: str) -> str:
    if _NTH not in line:
        raise ValueError(f"'{line}' has no place for an ordinal. Write {_NTH} where it belongs")
    return line


CountingLine = Annotated[str, AfterValidator(_has_ordinal)]


class SpeechScript(Record):
    """The contents of prompts/spoken.yaml: the voices, and each recipe's lines.

    A `counting` line picks one of many events in a clip, by one of the `ordinals`.
    """

    voices: tuple[str, ...] = Field(min_length=1)
    lines: dict[str, Annotated[tuple[LinePair, ...], Field(min_length=1)]]
    counting: dict[str, Annotated[tuple[CountingLine, ...], Field(min_length=1)]] = {}
    ordinals: tuple[str, ...] = ()


def load_script(taxonomy: Taxonomy) -> SpeechScript:
    """Read and check prompts/spoken.yaml. The default file supplies the counting lines and ordinals that it lacks."""
    own, default = (load_definition(root, FILE, SpeechScript) for root in (taxonomy.root, DEFAULTS))
    if 0 < len(own.ordinals) < len(default.ordinals):
        raise InputError(f"{FILE} has {len(own.ordinals)} `ordinals`. List the first {len(default.ordinals)}.")
    return own.replace(counting=default.counting | own.counting, ordinals=own.ordinals or default.ordinals)


@dataclass(frozen=True)
class Speaker:
    """One recipe's lines, in one voice."""

    root: Path
    voice: str
    lines: tuple[LinePair, ...]
    counting: tuple[str, ...] = ()
    ordinals: tuple[str, ...] = ()

    @property
    def tools(self) -> dict[str, str]:
        """The speech library's version and the voice's name, for a case's provenance."""
        return {"piper-tts": version("piper-tts"), "piper voice": Path(self.voice).name}

    def counting_lines(self, rng: np.random.Generator, events: Sequence[int]) -> tuple[str, ...]:
        """Return a line for each of these events, which are numbered from 0. The lines differ only in the ordinal."""
        if not self.counting:
            raise InputError(f"{FILE} has no counting lines for this recipe. Add them under `counting`.")
        line = self.counting[rng.integers(len(self.counting))]
        return tuple(line.replace(_NTH, self.ordinals[event]) for event in events)

    def say(self, line: str, slowness: float) -> Array:
        """Synthesise a line, with the silence at both ends removed."""
        generator = GeneratorSettings(backend="piper", model=self.voice, options={"length_scale": slowness})
        said = _piper(self.root, self.voice).say(generator, line)
        samples = fft.irfft(fft.rfft(said.samples[:, 0]), round(said.seconds * RATE))
        sounding = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max())
        return np.asarray(samples[sounding[0] : sounding[-1]])


@dataclass(frozen=True)
class VoiceLibrary:
    """The voices and lines of a workspace. Creating it loads no voice: a worker loads each on first use."""

    root: Path
    script: SpeechScript

    @classmethod
    def load(cls, taxonomy: Taxonomy) -> Self:
        """Read the script, or raise `InputError` if the speech extra is not installed."""
        if not find_spec("piper"):
            raise InputError(
                f"Pass --no-speech: --speech, or `speech: true` in casewright.yaml, {missing_extra('speech')}"
            )
        return cls(taxonomy.root, load_script(taxonomy))

    def speaker(self, recipe: str, seed: int) -> Speaker:
        """Return a recipe's lines, in the voice that the seed chooses."""
        voices, lines = self.script.voices, self.script.lines
        if recipe not in lines:
            raise InputError(f"{FILE} has no lines for the recipe {recipe}. Add them under `lines`.")
        voice = voices[derive_seed(seed, "voice") % len(voices)]
        return Speaker(self.root, voice, lines[recipe], self.script.counting.get(recipe, ()), self.script.ordinals)


@dataclass(frozen=True, kw_only=True)
class SpokenStage(Stage):
    """The stage that a recipe with `speaks=True` is given. It also has a `speaker`."""

    speaker: Speaker

    @classmethod
    def around(cls, stage: Stage, speaker: Speaker) -> Self:
        """Return a stage with a speaker added."""
        return cls(**{field.name: getattr(stage, field.name) for field in fields(stage)}, speaker=speaker)


@cache
def _piper(root: Path, voice: str) -> Piper:
    """Return one `Piper` for each voice, since a `Piper` keeps the first voice that it loads."""
    return Piper(root)
