"""The three ways to call a model under test: a Python function, a command, and a diffusers pipeline."""

import inspect
import json
import os
import runpy
import shlex
import shutil
import subprocess
import sys
import traceback
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import chain
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory
from typing import cast

import numpy as np
from pydantic import JsonValue

from casewright.core.case import RED_CIRCLE
from casewright.core.errors import InputError, Rejection, one_line
from casewright.core.hashing import digest
from casewright.core.model_config import GeneratorSettings
from casewright.dataset.loader import LoadedCase
from casewright.definition.suites import SuiteDefinition
from casewright.evaluation.options import ModelFunction, RunModelOptions
from casewright.io.documents import validate
from casewright.media import Blob, decode_image, encode_image, encode_video, side_by_side
from casewright.media.mux import is_silent, with_sound
from casewright.media.sound import decode_sound
from casewright.media.video import Footage
from casewright.models.backends.diffusers import BLANK
from casewright.models.backends.diffusers_batch import DiffusionBatcher
from casewright.models.cache import Cache
from casewright.models.rate_limit import Cancellation

_DEFAULT_FPS, _MAX_ERROR_LENGTH = 24, 300
_SAME_LENGTH = 0.1  # seconds


class ModelAdapter(ABC):
    """One way to call a model under test. `version` stands for the model's, where the user states none."""

    version = ""

    def generate(self, case: LoadedCase, seed: int, suite: SuiteDefinition) -> tuple[bytes, Sequence[str]]:
        """Return a video file for a case, and the inputs that the model could not take.

        Raises `Rejection` if this case failed. If its suite `keeps_sound`, a silent video is given the case's sound.
        A model's own sound stays as it is.
        """
        import av

        data = self._call_model(case, seed)
        try:
            made = Footage(Blob.of(data, "video", "mp4"))
            sound = next((medium for medium in case.media.values() if medium.kind == "audio"), None)
            if suite.keeps_sound and sound and is_silent(data):
                data = with_sound(data, decode_sound(sound.data), _replays_clip(case, made))
        except (InputError, av.FFmpegError, StopIteration):
            raise Rejection("video", "what it gave is not a video") from None
        return data, self._unused_inputs(case)

    def close(self) -> None:  # noqa: B027 (only a pipeline holds anything)
        pass

    @abstractmethod
    def _call_model(self, case: LoadedCase, seed: int) -> bytes: ...

    def _unused_inputs(self, case: LoadedCase) -> Sequence[str]:
        return ()


def _replays_clip(case: LoadedCase, made: Footage) -> bool:
    """Say whether a video is the case's clip with a circle drawn on it, which must keep that clip's length."""
    clips = (Footage(Blob.of(each.data, "video", each.format)) for each in case.media.values() if each.kind == "video")
    circles = bool(RED_CIRCLE.search(case.prompt))
    return circles and any(abs(clip.seconds - made.seconds) <= _SAME_LENGTH for clip in clips)


def make_adapter(options: RunModelOptions) -> ModelAdapter:
    """Return the adapter for the one way of calling the model that the options name."""
    command, pipeline, timeout = options.command, options.pipeline, options.timeout
    if sum(map(bool, (options.function, command, pipeline))) != 1:
        raise InputError("Say how to call the model with one of --function, --command and --pipeline.")
    if (options.settings and not pipeline) or (timeout is not None and not (command and timeout > 0)):
        raise InputError("--set is for --pipeline, and --timeout is a number of seconds for --command.")
    if options.function:
        return _FunctionAdapter(options.function)
    if command:
        return _CommandAdapter(command, timeout)
    return _PipelineAdapter(str(pipeline), options.settings)


class _FunctionAdapter(ModelAdapter):
    def __init__(self, function: str | ModelFunction) -> None:
        self._function = _import_function(function) if isinstance(function, str) else function
        try:
            inspect.signature(self._function).bind("case", "seed")
        except TypeError:
            raise InputError(f"--function: {function} must take two arguments, the case and the seed.") from None

    def _call_model(self, case: LoadedCase, seed: int) -> bytes:
        try:
            if (made := self._function(case, seed)) is None:
                raise ValueError("it returned None. Return the frames, or a video's path")
            if isinstance(made, bytes | str | os.PathLike):
                return made if isinstance(made, bytes) else Path(made).read_bytes()
            frames, fps = made if isinstance(made, tuple) and np.isscalar(made[-1]) else (made, _DEFAULT_FPS)
            if (first := next(rest := map(_as_pixels, frames), None)) is None:
                raise ValueError("it gave no frames")
            return encode_video(chain([first], rest), Fraction(fps).limit_denominator(1001)).data
        except Exception as error:  # it is the user's code, and may raise anything
            trace = traceback.extract_tb(error.__traceback__)
            own = [each for each in trace if not Path(each.filename).is_relative_to(Path(__file__).parents[1])]
            place = f"{Path(own[0].filename).name}, line {own[0].lineno}: " if own else ""
            raise Rejection(
                "function", f"{place}{type(error).__name__}: {one_line(error, _MAX_ERROR_LENGTH)}"
            ) from None


def _import_function(name: str) -> ModelFunction:
    place, _, attribute = name.rpartition(":")
    if not place:
        raise InputError(f"--function: write it as FILE.py:NAME or MODULE:NAME, and not '{name}'.")
    sys.path.insert(0, str(Path(place).parent.resolve() if place.endswith(".py") else Path.cwd()))
    try:
        found = runpy.run_path(place).get(attribute) if place.endswith(".py") else resolve_name(name)
    except Exception as error:
        raise InputError(f"--function: {name} does not load ({type(error).__name__}: {one_line(error)}).") from None
    if not callable(found):
        raise InputError(f"--function: {place} has no function '{attribute}'. Check its name.")
    return cast(ModelFunction, found)


def _as_pixels(frame: object) -> np.ndarray:
    """Convert a picture, or an array of bytes or of floats from 0 to 1, to RGB bytes with even sides."""
    pixels = np.asarray(frame)
    if pixels.ndim != 3 or pixels.shape[2] != 3:
        raise ValueError(f"a frame must be (height, width, 3), and one is {pixels.shape}")
    top = 1 if pixels.dtype.kind == "f" else 255
    if not -0.25 * top <= pixels.min() <= pixels.max() <= 1.25 * top:  # decoders overshoot a little
        raise ValueError(f"a frame goes from {pixels.min():g} to {pixels.max():g}. Give bytes, or floats from 0 to 1")
    pixels = (pixels.clip(0, 1) * 255).round() if top == 1 else pixels.clip(0, 255)
    return np.ascontiguousarray(pixels[: len(pixels) // 2 * 2, : pixels.shape[1] // 2 * 2], np.uint8)


class _CommandAdapter(ModelAdapter):
    """A program that is run once for each case.

    No shell runs it, and a case's words go only into a file, so they can never become part of a command.
    """

    def __init__(self, command: str, timeout: float | None) -> None:
        try:
            self._arguments, self._timeout = shlex.split(command), timeout
        except ValueError as error:
            raise InputError(f"--command: {error}. Check its quotation marks.") from None
        if not all(place in command for place in ("{request}", "{output}")):
            raise InputError("--command must have {request}, the case's JSON file, and {output}, the video to write.")
        if not shutil.which(self._arguments[0]):
            raise InputError(f"--command: there is no program '{self._arguments[0]}'. Check its name or path.")

    def _call_model(self, case: LoadedCase, seed: int) -> bytes:
        with TemporaryDirectory() as scratch:
            request, output = Path(scratch) / "request.json", Path(scratch) / "output.mp4"
            (inputs := Path(scratch) / "inputs").mkdir()  # a role can be named `output`
            files = {role: inputs / f"{role}.{medium.format}" for role, medium in case.media.items()}
            for role, path in files.items():
                path.write_bytes(case.media[role].data)
            fields = {name: getattr(case, name) for name in ("id", "suite", "category", "prompt", "parameters")}
            fields |= {
                "seed": seed,
                "media": files,
                "interfaces": case.interfaces and case.interfaces.model_dump(mode="json"),
            }
            request.write_text(json.dumps(fields, default=str))
            arguments = self._arguments
            for place, value in {"{request}": request, "{output}": output, "{seed}": seed}.items():
                arguments = [argument.replace(place, str(value)) for argument in arguments]
            try:
                done = subprocess.run(arguments, stdin=subprocess.DEVNULL, stdout=2, timeout=self._timeout, check=False)
            except subprocess.TimeoutExpired:
                raise Rejection("command", f"it took more than {self._timeout:g} seconds") from None
            if done.returncode or not output.is_file():
                raise Rejection(
                    "command", f"it exited with {done.returncode}" if done.returncode else "it wrote no video"
                )
            return output.read_bytes()


class _PipelineAdapter(ModelAdapter):
    """A diffusers pipeline. It takes text and one picture: all pictures and clips' last frames, side by side."""

    def __init__(self, model: str, settings: Mapping[str, JsonValue]) -> None:
        own = {key: value for key, value in settings.items() if key in GeneratorSettings.model_fields}
        options = {key: value for key, value in settings.items() if key not in own}
        self._generator = validate(
            own | {"backend": "diffusers", "model": model, "options": options}, GeneratorSettings, "--set"
        )
        self._diffusion = DiffusionBatcher(Path.cwd(), Cache(), Cancellation())
        self.version = f"{Path(model).name} {digest(self._generator.non_default_fields())[:8]}"

    def close(self) -> None:
        self._diffusion.close()

    def _call_model(self, case: LoadedCase, seed: int) -> bytes:
        views = [decode_image(medium.data) for medium in case.media.values() if medium.kind == "image"]
        views += [
            Footage(Blob.of(m.data, "video", m.format)).spread(2)[1][1]
            for m in case.media.values()
            if m.kind == "video"
        ]
        if self._generator.from_image and not views:
            raise Rejection("pipeline", "it has no picture to start from. Run its suite with --set from_image=false")
        first = encode_image(side_by_side(views)) if self._generator.from_image else None
        text = case.interfaces.text.instruction if case.interfaces else case.prompt
        if (made := self._diffusion.make("video", self._generator, text, seed, first)) == BLANK:
            raise Rejection("pipeline", "its output is not finite, or its safety checker hid it")
        return made

    def _unused_inputs(self, case: LoadedCase) -> Sequence[str]:
        taken = ("image",) if self._generator.from_image else ()
        return [role for role, medium in case.media.items() if medium.kind not in taken]
