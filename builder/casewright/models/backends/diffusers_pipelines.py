"""Loads and runs diffusers pipelines in the process that holds them. Each loads once, on a GPU if there is one."""

import inspect
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from casewright.core.errors import CasewrightError, InputError, ServiceError, one_line, suggest
from casewright.core.model_config import GeneratorSettings, MediaRole
from casewright.executors.base import raise_if_cancelled
from casewright.media import Blob, decode_image, encode_image, encode_video
from casewright.media.sound import EVENT_SECONDS, Sound
from casewright.models.pipeline_files import component_classes, pipeline_folder

BLANK = b"blank"  # the answer, where a pipeline's output is not finite or its safety checker objects
# Each family of audio pipelines has its own names for these.
_DURATIONS = ("audio_end_in_s", "duration", "audio_length_in_s", "audio_duration_s")
_RATES = ("sample_rate", "vocoder.config.sampling_rate", "vae.config.sampling_rate")


@dataclass(eq=False)
class GenerationRequest:
    """One request in a batch. `key` is its cache key, and `answer` is set once its batch has run."""

    role: MediaRole
    key: str
    prompt: str
    seed: int
    source: Blob | None
    answer: bytes | None = None


class Pipelines:
    """The pipelines that one host has loaded. A host is this process, or one of Ray's actors."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._loaded: dict[tuple[object, ...], Any] = {}
        self._by_role: dict[MediaRole, Any] = {}

    def load(self, role: MediaRole, generator: GeneratorSettings) -> str:
        """Load a role's pipeline if it is not loaded yet, and return the name of its device."""
        with _pipeline_errors(role, generator):
            self._pipeline(role, generator, device := _device(generator))
        return device

    def run(self, generator: GeneratorSettings, batch: Sequence[GenerationRequest]) -> list[bytes]:
        """Run a batch of one role's requests, and return a file or `BLANK` for each."""
        with _pipeline_errors(role := batch[0].role, generator):
            return _run(self._pipeline(role, generator, _device(generator)), generator, batch)

    def _pipeline(self, role: MediaRole, generator: GeneratorSettings, device: str) -> Any:
        if role in self._by_role:
            return self._by_role[role]
        import diffusers

        identity = (generator.model, generator.pipeline, generator.revision, generator.dtype, device)
        if identity not in self._loaded:
            self._loaded[identity] = _load(role, generator, pipeline_folder(self._root, generator), device)
            for part in self._loaded[identity].components.values():
                if hasattr(part, "register_forward_pre_hook"):  # cancelling then ends a call at its next step
                    part.register_forward_pre_hook(lambda *_: raise_if_cancelled())
        pipeline = self._loaded[identity]
        if role == "edit" and "image" not in _parameters(pipeline):
            pipeline = diffusers.AutoPipelineForImage2Image.from_pipe(pipeline)
        if role == "video" and generator.from_image and "image" not in _parameters(pipeline):
            raise InputError(
                f"models.video: {type(pipeline).__name__} takes no first frame. Name one that does as `pipeline`, "
                "such as WanImageToVideoPipeline, or set `from_image: false`."
            )
        pipeline.set_progress_bar_config(disable=True)
        self._by_role[role] = pipeline
        return pipeline


@contextmanager
def _pipeline_errors(role: MediaRole, generator: GeneratorSettings) -> Iterator[None]:
    try:
        yield
    except CasewrightError:
        raise
    except Exception as error:  # a pipeline is outside code, and may raise anything
        cause = f"{type(error).__name__}: {one_line(error, 400)}"
        remedy = "Lower `batch` or set `offload: true`" if "memory" in cause.lower() else "Check the settings"
        raise ServiceError(
            f"The {role} pipeline {generator.model} failed ({cause}). {remedy} under models.{role}."
        ) from None


def _device(generator: GeneratorSettings) -> str:
    import torch

    found = torch.accelerator.current_accelerator(check_available=True)
    return generator.device or (found.type if found else "cpu")


def _load(role: MediaRole, generator: GeneratorSettings, folder: Path, device: str) -> Any:
    import diffusers
    import torch
    import transformers

    for library in (diffusers, transformers):
        library.logging.set_verbosity_error()
        library.logging.disable_progress_bar()
    name, known = generator.pipeline or "DiffusionPipeline", [each for each in dir(diffusers) if "Pipeline" in each]
    if name not in known:
        raise InputError(f"models.{role}.pipeline: diffusers has no '{name}'. {one_line(suggest(name, known))}")
    dtypes = {"default": getattr(torch, generator.dtype or ("float32" if device == "cpu" else "bfloat16"))}
    if "AutoencoderKLWan" in component_classes(folder).values():
        # As in diffusers' examples for Wan: these two lose quality in 16 bits.
        dtypes |= dict.fromkeys(("vae", "image_encoder"), torch.float32)
    pipeline = getattr(diffusers, name).from_pretrained(str(folder), dtype=dtypes, local_files_only=True)
    if not generator.offload or device == "cpu":
        return pipeline.to(device)
    pipeline.enable_model_cpu_offload(device=device)
    return pipeline


def _parameters(pipeline: Any) -> list[str]:
    return list(inspect.signature(pipeline.__call__).parameters)


def _run(pipeline: Any, generator: GeneratorSettings, batch: Sequence[GenerationRequest]) -> list[bytes]:
    """Run a batch.

    Noise is drawn on the CPU from each request's own seed, so it is the same on any device and in any batch.
    """
    import torch

    first, known = batch[0], _parameters(pipeline)
    if unknown := [name for name in generator.options if name not in known]:
        raise InputError(f"models.{first.role}.options: unknown key '{unknown[0]}'. {suggest(unknown[0], known)}")
    noises = [torch.Generator().manual_seed(request.seed % 2**63) for request in batch]
    arguments: dict[str, Any] = {"prompt": [request.prompt for request in batch], "generator": noises}
    if len(batch) == 1:
        arguments = {"prompt": first.prompt, "generator": noises[0]}
    if first.source:
        arguments["image"] = Image.fromarray(decode_image(first.source.data))
    if first.role == "sound":
        arguments |= {name: EVENT_SECONDS for name in _DURATIONS if name in known}
    output = pipeline(**arguments | generator.options | {"output_type": "np"})
    flagged = getattr(output, "nsfw_content_detected", None) or [False] * len(batch)
    results = [torch.as_tensor(each).float().cpu().numpy() for each in output[0]]
    return [
        _encode(first.role, result, pipeline, generator) if np.isfinite(result).all() and not flag else BLANK
        for result, flag in zip(results, flagged, strict=True)
    ]


def _encode(role: MediaRole, result: Any, pipeline: Any, generator: GeneratorSettings) -> bytes:
    if role == "sound":
        samples = np.atleast_2d(result).T.astype(np.float64)
        return Sound(samples / max(np.abs(samples).max() / 0.98, 1), _rate(pipeline)).blob().data
    pixels = (result.clip(0, 1) * 255).round().astype(np.uint8)
    return (encode_video(pixels, generator.fps) if role == "video" else encode_image(pixels)).data


def _rate(pipeline: Any) -> int:
    for place in _RATES[:-1]:
        with suppress(AttributeError):
            return int(attrgetter(place)(pipeline))
    return int(attrgetter(_RATES[-1])(pipeline))
