"""diffusers pipelines. Each loads once, on a GPU where there is one, and they run one at a time, in batches."""

import inspect
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from casewright.core.errors import CasewrightError, InputError, ServiceError, one_line, suggest
from casewright.core.hashing import digest
from casewright.core.services import Generator, Medium
from casewright.media import Blob, decode_image, encode_image, encode_video
from casewright.media.sound import EVENT_SECONDS, Sound
from casewright.models.cache import Cache
from casewright.models.limits import Halt

BLANK = b"blank"  # the answer, where a pipeline's output is not finite or its safety checker objects
GPU_BATCH = 4
_LONGEST_STEP = 30  # seconds
_SHAPING = {"model", "pipeline", "revision", "dtype", "fps", "options"}
# Each family of audio pipelines has its own names for these.
_DURATIONS = ("audio_end_in_s", "duration", "audio_length_in_s", "audio_duration_s")
_RATES = ("sample_rate", "vocoder.config.sampling_rate", "vae.config.sampling_rate")


@dataclass(eq=False)
class _Wish:
    role: Medium
    key: str
    prompt: str
    seed: int
    source: Blob | None
    answer: bytes | None = None


class Diffusion:
    """Whichever thread finds the device free runs its own wish, with any others of its kind that are waiting."""

    def __init__(self, root: Path, cache: Cache, halt: Halt) -> None:
        self._root, self._cache, self._halt = root, cache, halt
        self._loaded: dict[tuple[object, ...], Any] = {}
        self._by_role: dict[Medium, Any] = {}
        self._waiting: list[_Wish] = []
        self._busy = False
        self._changed = threading.Condition()

    def make(self, role: Medium, generator: Generator, prompt: str, seed: int, source: Blob | None = None) -> bytes:
        """A PNG, WAV or MP4 file, or `BLANK`."""
        folder = self._folder(generator)
        weights = sorted((path.name, path.stat().st_mtime_ns) for path in folder.glob("*/*")) if folder else None
        settings = generator.model_dump(include=_SHAPING)
        wish = _Wish(
            role, digest(role, settings, weights, prompt, seed, source and source.file.sha256), prompt, seed, source
        )
        if (cached := self._cache.get(wish.key)) is not None:
            return cached
        with self._changed:
            self._waiting.append(wish)
            self._changed.wait_for(lambda: wish.answer is not None or not self._busy)
            if wish.answer is not None:
                return wish.answer
            self._busy = True
        try:
            self._halt.check()
            return self._serve(generator, wish)
        except CasewrightError as error:
            raise self._halt.because(error) from None
        finally:
            with self._changed:
                self._busy = False
                self._changed.notify_all()

    def close(self) -> None:
        """Call it once the run is halted. Python aborts if it exits while a thread is still inside torch."""
        with self._changed:
            self._changed.wait_for(lambda: not self._busy, _LONGEST_STEP)

    def _serve(self, generator: Generator, first: _Wish) -> bytes:
        role, device = first.role, _device(generator)
        try:
            pipeline = self._pipeline(role, generator, device)
            # Several pipelines take a list of pictures as references for one result, so those calls go alone.
            # On a CPU a batch saves nothing, and would make the last bits depend on what else is in it.
            usual = 1 if device == "cpu" or role == "video" else GPU_BATCH
            room = 1 if first.source else generator.batch or usual
            with self._changed:
                batch = [first, *(each for each in self._waiting if each.role == role and each is not first)][:room]
                self._waiting = [each for each in self._waiting if each not in batch]
            answers = _run(pipeline, generator, batch)
        except CasewrightError:
            raise
        except Exception as error:  # a pipeline is outside code, and may raise anything
            cause = f"{type(error).__name__}: {one_line(error, 400)}"
            remedy = "Lower `batch` or set `offload: true`" if "memory" in cause.lower() else "Check the settings"
            raise ServiceError(
                f"The {role} pipeline {generator.model} failed ({cause}). {remedy} under models.{role}."
            ) from None
        for wish, answer in zip(batch, answers, strict=True):
            self._cache.put(wish.key, answer)
            wish.answer = answer
        return answers[0]

    def _folder(self, generator: Generator) -> Path | None:
        """A relative folder is the workspace's."""
        folder = self._root / Path(generator.model).expanduser()
        if not folder.is_dir() and generator.model.startswith((".", "/", "~")):
            raise InputError(f"{folder}: no such folder. Check `model` under `models:` in casewright.yaml.")
        return folder if folder.is_dir() else None

    def _pipeline(self, role: Medium, generator: Generator, device: str) -> Any:
        if role in self._by_role:
            return self._by_role[role]
        import diffusers

        same = (generator.model, generator.pipeline, generator.revision, generator.dtype, device)
        if same not in self._loaded:
            self._loaded[same] = _load(role, generator, self._folder(generator) or generator.model, device)
            for part in self._loaded[same].components.values():
                if hasattr(part, "register_forward_pre_hook"):  # a halt then ends a call at its next step
                    part.register_forward_pre_hook(lambda *_: self._halt.check())
        pipeline = self._loaded[same]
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


def _device(generator: Generator) -> str:
    import torch

    found = torch.accelerator.current_accelerator(check_available=True)
    return generator.device or (found.type if found else "cpu")


def _load(role: Medium, generator: Generator, model: Path | str, device: str) -> Any:
    import diffusers
    import torch
    import transformers

    for library in (diffusers, transformers):
        library.logging.set_verbosity_error()
        library.logging.disable_progress_bar()
    name, known = generator.pipeline or "DiffusionPipeline", [each for each in dir(diffusers) if "Pipeline" in each]
    if name not in known:
        raise InputError(f"models.{role}.pipeline: diffusers has no '{name}'. {suggest(name, known)[:200]}")
    dtype = getattr(torch, generator.dtype or ("float32" if device == "cpu" else "bfloat16"))
    pipeline = getattr(diffusers, name).from_pretrained(str(model), dtype=dtype, revision=generator.revision)
    if not generator.offload or device == "cpu":
        return pipeline.to(device)
    pipeline.enable_model_cpu_offload(device=device)
    return pipeline


def _parameters(pipeline: Any) -> list[str]:
    return list(inspect.signature(pipeline.__call__).parameters)


def _run(pipeline: Any, generator: Generator, batch: Sequence[_Wish]) -> list[bytes]:
    """Noise is drawn on the CPU, from each wish's own seed, so it is the same on any device and in any batch."""
    import torch

    first, known = batch[0], _parameters(pipeline)
    if unknown := [name for name in generator.options if name not in known]:
        raise InputError(f"models.{first.role}.options: unknown key '{unknown[0]}'. {suggest(unknown[0], known)}")
    noises = [torch.Generator().manual_seed(wish.seed % 2**63) for wish in batch]
    arguments: dict[str, Any] = {"prompt": [wish.prompt for wish in batch], "generator": noises}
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


def _encode(role: Medium, result: Any, pipeline: Any, generator: Generator) -> bytes:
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
