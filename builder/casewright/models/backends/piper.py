"""The `piper` backend: speech from a piper voice, on the CPU."""

import re
import threading
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from casewright.core.errors import InputError, ServiceError, missing_extra, one_line
from casewright.core.model_config import GeneratorSettings, Role
from casewright.media.sound import Sound
from casewright.models.backends import BACKENDS
from casewright.models.backends.base import Backend, BackendContext, MediaRequest
from casewright.models.hub_cache import HubFiles
from casewright.workspace.workspace import is_workspace

_VOICES = "rhasspy/piper-voices"
_ADVICE = f"Name a voice of {_VOICES}, such as en_US-ljspeech-medium, or an .onnx file"
# piper cannot be seeded. Without its noise, a line always comes out the same.
_NO_NOISE = {"noise_scale": 0.0, "noise_w_scale": 0.0, "volume": 0.9}


@BACKENDS.register("piper")
class PiperBackend(Backend):
    """A piper voice. It is quick and repeatable, so its answers are not cached."""

    roles = ("speech",)
    is_local = True
    settings: GeneratorSettings

    def __init__(self, section: Role, settings: GeneratorSettings, context: BackendContext) -> None:
        super().__init__(section, settings, context)
        self._piper = Piper(context.root)

    def problems(self) -> list[str]:
        return [] if find_spec("piper") else [missing_extra("speech")]

    def downloads(self) -> Iterator[HubFiles]:
        if voice := hub_voice(self.context.root, self.settings):
            yield voice

    def sound(self, request: MediaRequest) -> Sound:
        return self._piper.say(self.settings, request.prompt)


class Piper:
    """One voice, which loads on its first use."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._voice: Any = None
        self._lock = threading.Lock()

    def say(self, generator: GeneratorSettings, line: str) -> Sound:
        """Synthesise a line. The same line and options always give the same sound."""
        from piper import SynthesisConfig

        try:
            settings = SynthesisConfig(**_NO_NOISE | generator.options)
        except TypeError as error:
            raise InputError(f"models.speech.options: {error}. piper has speaker_id and length_scale.") from None
        with self._lock:
            self._voice = self._voice or self._load(generator)
            parts = [chunk.audio_float_array for chunk in self._voice.synthesize(line, settings)]
        return Sound(np.concatenate([[0.0], *parts])[:, None], self._voice.config.sample_rate)

    def _load(self, generator: GeneratorSettings) -> Any:
        from piper import PiperVoice

        voice = hub_voice(self._root, generator)
        path = voice.folder() / voice.files[0] if voice else self._root / Path(generator.model).expanduser()
        try:
            return PiperVoice.load(path)
        except Exception as error:  # the errors of piper and onnxruntime have no common kind
            if voice:
                raise voice.damaged(error) from None
            raise ServiceError(f"The piper voice {path} does not load ({one_line(error)}). {_ADVICE}.") from None


def hub_voice(root: Path, generator: GeneratorSettings) -> HubFiles | None:
    """Return the Hub's files for a voice that is given by name, or None for an .onnx file."""
    if (name := generator.model).endswith(".onnx"):
        return None
    if not (parts := re.fullmatch(r"(([a-z]+)_\w+)-(\w+)-(\w+)", name)):
        raise ServiceError(f"There is no piper voice '{name}'. {_ADVICE}.")
    locale, language, speaker, quality = parts.groups()
    model = f"{language}/{locale}/{speaker}/{quality}/{name}.onnx"
    return HubFiles(
        title=f"The piper voice {name}",
        repo=_VOICES,
        revision=generator.revision,
        files=(model, f"{model}.json"),
        arguments=(str(root), "--speech") if is_workspace(root) else ("--speech",),
        advice=_ADVICE,
    )
