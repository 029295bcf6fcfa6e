"""Batches requests from many threads, runs them on the hosts of diffusers pipelines, and caches the answers."""

import logging
import threading
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from casewright.core.errors import CasewrightError
from casewright.core.hashing import digest
from casewright.core.model_config import GeneratorSettings, MediaRole
from casewright.executors.base import Executor, stopped_by
from casewright.media import Blob
from casewright.models.backends.base import CLOSE_TIMEOUT
from casewright.models.backends.diffusers_pipelines import GenerationRequest, Pipelines
from casewright.models.cache import Cache
from casewright.models.pipeline_files import folder_of
from casewright.models.rate_limit import Cancellation

logger = logging.getLogger(__name__)
GPU_BATCH = 4
_IN_CACHE_KEY = {"model", "pipeline", "revision", "dtype", "fps", "options"}


class DiffusionBatcher:
    """A queue of requests for diffusers pipelines.

    A thread that finds a free host runs its own request there, together with waiting requests of the same role.
    """

    def __init__(self, root: Path, cache: Cache, cancellation: Cancellation, executor: Executor | None = None) -> None:
        self._root, self._cache, self._cancellation = root, cache, cancellation
        self._executor = executor or Executor()
        self._hosts: Sequence[Pipelines] = ()
        self._free: list[Pipelines] = []
        self._waiting: list[GenerationRequest] = []
        self._changed, self._closed = threading.Condition(), False

    @property
    def hosts(self) -> Sequence[Pipelines]:
        """The holders of the loaded pipelines, one for each GPU that the executor can reserve."""
        with self._changed:
            if not self._hosts:
                self._hosts = self._executor.start_actors(partial(Pipelines, self._root.absolute()))
                self._free = list(self._hosts)
            return self._hosts

    def make(
        self, role: MediaRole, generator: GeneratorSettings, prompt: str, seed: int, source: Blob | None = None
    ) -> bytes:
        """Return a PNG, WAV or MP4 file, or `BLANK`, from the cache if it is there."""
        folder = folder_of(self._root, generator)
        weights = sorted((path.name, path.stat().st_mtime_ns) for path in folder.glob("*/*")) if folder else None
        settings = generator.model_dump(include=_IN_CACHE_KEY)
        key = digest(role, settings, weights, prompt, seed, source and source.file.sha256)
        request = GenerationRequest(role=role, key=key, prompt=prompt, seed=seed, source=source)
        if (cached := self._cache.get(key)) is not None:
            logger.debug("%s: cache hit %.12s", role, key)
            return cached
        with self._changed:
            self._waiting.append(request)
            self._changed.wait_for(
                lambda: request.answer is not None or (self.hosts and self._free and request in self._waiting)
            )
            if request.answer is not None:
                return request.answer
            self._waiting.remove(request)
            host, batch = self._free.pop(), [request]
        try:
            self._cancellation.check()
            with stopped_by(self._cancellation.check):
                return self._serve(host, generator, batch)
        except CasewrightError as error:
            raise self._cancellation.cancel(error) from None
        finally:
            with self._changed:
                self._waiting += [each for each in batch[1:] if each.answer is None]
                self._free.append(host)
                self._changed.notify_all()

    def close(self) -> None:
        """Wait for running batches, once the run is cancelled. Python aborts if it exits while a thread is in torch."""
        with self._changed:
            if not self._closed:  # each role's backend closes it
                self._changed.wait_for(lambda: len(self._free) == len(self._hosts), CLOSE_TIMEOUT)
            self._closed = True

    def _serve(self, host: Pipelines, generator: GeneratorSettings, batch: list[GenerationRequest]) -> bytes:
        """Load the pipeline, add waiting requests to `batch`, run it, and return the first request's answer."""
        role, device = batch[0].role, host.load(batch[0].role, generator)
        # Several pipelines take a list of pictures as references for one result, so those calls go alone.
        # On a CPU a batch saves nothing, and would make the last bits depend on what else is in it.
        default_size = 1 if device == "cpu" or role == "video" else GPU_BATCH
        batch_size = 1 if batch[0].source else generator.batch or default_size
        with self._changed:
            batch += [each for each in self._waiting if each.role == role][: batch_size - 1]
            self._waiting = [each for each in self._waiting if each not in batch]
        logger.debug("%s: running a batch of %d on %s", role, len(batch), device)
        answers = host.run(generator, batch)
        for request, answer in zip(batch, answers, strict=True):
            self._cache.put(request.key, answer)
            request.answer = answer
        return answers[0]
