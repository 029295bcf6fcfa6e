"""Speech from a piper voice, on the CPU."""

import threading
from pathlib import Path
from typing import Any

import numpy as np

from casewright.core.errors import InputError, ServiceError, one_line
from casewright.core.services import Generator
from casewright.media.sound import Sound

_VOICES = "rhasspy/piper-voices"
# piper cannot be seeded. Without its noise, a line always comes out the same.
_STEADY = {"noise_scale": 0.0, "noise_w_scale": 0.0, "volume": 0.9}


class Piper:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._voice: Any = None
        self._lock = threading.Lock()

    def say(self, generator: Generator, line: str) -> Sound:
        from piper import SynthesisConfig

        try:
            settings = SynthesisConfig(**_STEADY | generator.options)
        except TypeError as error:
            raise InputError(f"models.speech.options: {error}. piper has speaker_id and length_scale.") from None
        with self._lock:
            self._voice = self._voice or self._load(generator)
            parts = [chunk.audio_float_array for chunk in self._voice.synthesize(line, settings)]
        return Sound(np.concatenate([[0.0], *parts])[:, None], self._voice.config.sample_rate)

    def _load(self, generator: Generator) -> Any:
        """`model` is an .onnx file, or a voice's name, which is downloaded once."""
        from huggingface_hub import hf_hub_download
        from piper import PiperVoice

        name = generator.model
        try:
            if name.endswith(".onnx"):
                return PiperVoice.load(self._root / Path(name).expanduser())
            locale, speaker, quality = name.split("-")
            stem = f"{locale.partition('_')[0]}/{locale}/{speaker}/{quality}/{name}.onnx"
            files = (hf_hub_download(_VOICES, stem + end, revision=generator.revision) for end in ("", ".json"))
            return PiperVoice.load(*files)
        except Exception as error:  # the Hub's errors and onnxruntime's have no common kind
            raise ServiceError(
                f"The piper voice '{name}' does not load ({one_line(error)}). Under models.speech, "
                f"name a voice of {_VOICES}, such as en_US-ljspeech-medium, or an .onnx file."
            ) from None
