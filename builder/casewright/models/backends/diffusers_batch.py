"""Shares the wishes of many threads out among the hosts of diffusers pipelines, in batches, and caches the answers."""

import threading
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from casewright.core.errors import CasewrightError
from casewright.core.hashing import digest
from casewright.core.model_config import Generator, Medium
from casewright.executors.base import Executor, stopped_by
from casewright.media import Blob
from casewright.models.backends.diffusers import GenerationRequest, Pipelines
from casewright.models.cache import Cache
from casewright.models.pipeline_files import folder_of
from casewright.models.rate_limit import Cancellation

GPU_BATCH = 4
_LONGEST_STEP = 30  # seconds
_SHAPING = {"model", "pipeline", "revision", "dtype", "fps", "options"}


class DiffusionBatcher:
    """Whichever thread finds a host free runs its own wish there, with any others of its kind that are waiting."""

    def __init__(self, root: Path, cache: Cache, halt: Cancellation) -> None:
        self._root, self._cache, self._halt, self.executor = root, cache, halt, Executor()
        self._hosts: Sequence[Pipelines] = ()
        self._free: list[Pipelines] = []
        self._waiting: list[GenerationRequest] = []
        self._changed = threading.Condition()

    @property
    def hosts(self) -> Sequence[Pipelines]:
        with self._changed:
            if not self._hosts:
                self._hosts = self.executor.hold(partial(Pipelines, self._root.absolute()))
                self._free = list(self._hosts)
            return self._hosts

    def make(self, role: Medium, generator: Generator, prompt: str, seed: int, source: Blob | None = None) -> bytes:
        """A PNG, WAV or MP4 file, or `BLANK`."""
        folder = folder_of(self._root, generator)
        weights = sorted((path.name, path.stat().st_mtime_ns) for path in folder.glob("*/*")) if folder else None
        settings = generator.model_dump(include=_SHAPING)
        wish = GenerationRequest(
            role, digest(role, settings, weights, prompt, seed, source and source.file.sha256), prompt, seed, source
        )
        if (cached := self._cache.get(wish.key)) is not None:
            return cached
        with self._changed:
            self._waiting.append(wish)
            self._changed.wait_for(
                lambda: wish.answer is not None or (self.hosts and self._free and wish in self._waiting)
            )
            if wish.answer is not None:
                return wish.answer
            self._waiting.remove(wish)
            host, batch = self._free.pop(), [wish]
        try:
            self._halt.check()
            with stopped_by(self._halt.check):
                return self._serve(host, generator, batch)
        except CasewrightError as error:
            raise self._halt.because(error) from None
        finally:
            with self._changed:
                self._waiting += [each for each in batch[1:] if each.answer is None]
                self._free.append(host)
                self._changed.notify_all()

    def close(self) -> None:
        """Call it once the run is halted. Python aborts if it exits while a thread is still inside torch."""
        with self._changed:
            self._changed.wait_for(lambda: len(self._free) == len(self._hosts), _LONGEST_STEP)

    def _serve(self, host: Pipelines, generator: Generator, batch: list[GenerationRequest]) -> bytes:
        """Others join the `batch` once the pipeline has loaded."""
        role, device = batch[0].role, host.load(batch[0].role, generator)
        # Several pipelines take a list of pictures as references for one result, so those calls go alone.
        # On a CPU a batch saves nothing, and would make the last bits depend on what else is in it.
        usual = 1 if device == "cpu" or role == "video" else GPU_BATCH
        room = 1 if batch[0].source else generator.batch or usual
        with self._changed:
            batch += [each for each in self._waiting if each.role == role][: room - 1]
            self._waiting = [each for each in self._waiting if each not in batch]
        answers = host.run(generator, batch)
        for wish, answer in zip(batch, answers, strict=True):
            self._cache.put(wish.key, answer)
            wish.answer = answer
        return answers[0]
