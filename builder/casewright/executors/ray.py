"""Steps run as Ray's tasks, and models live in its actors."""

import logging
import os
import pickle
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import cache, partial
from importlib.metadata import version
from importlib.util import find_spec
from typing import Any, Self, cast

from casewright.core.errors import CasewrightError, InputError, ServiceError, missing_extra, one_line
from casewright.executors.base import EXECUTORS, Executor, T, raise_if_cancelled, worker_died
from casewright.executors.file_ref import pickle_with_files
from casewright.executors.ray_session import connected
from casewright.executors.threads import Job, Result

logger = logging.getLogger(__name__)
PATIENCE = 300  # seconds with no node to run on
_RETRIES = 3
_JOBS_PER_CPU = 2  # in flight at once
_TASKS_PER_WORKER = 500  # before it is replaced, since its caches grow
_MATCHED_PACKAGES = ("casewright", "mujoco-core", "mitsuba", "resvg-py", "av", "numpy")  # they can change a case


class _WorkerLost(Exception):
    """The error that a job's worker died at every try."""


@EXECUTORS.register("ray")
class RayExecutor(Executor):
    """An executor on a Ray cluster, or on a private instance if there is no address."""

    def __init__(self, workers: int | None = None, address: str | None = None) -> None:
        if not find_spec("ray"):
            raise InputError(f"--executor ray {missing_extra('ray')}")
        super().__init__(workers, address or os.environ.get("RAY_ADDRESS"))

    def __enter__(self) -> Self:
        """Connect now, and not at the first job, since Ray's processes end with the thread that starts them."""
        self._stack = ExitStack()
        self._ray = ray = self._stack.enter_context(connected(self.address))
        self._task = ray.remote(num_cpus=1, max_retries=_RETRIES, max_calls=_TASKS_PER_WORKER)(_work)
        logger.info(
            "Connected to Ray, with %d CPUs and %d GPUs", self._resource_count("CPU"), self._resource_count("GPU")
        )
        return self

    def __exit__(self, *details: object) -> None:
        with self._stack:
            super().__exit__(*details)

    @property
    def slots(self) -> int:
        """The number of jobs to keep in flight, which follows the cluster's size."""
        return self.workers or max(1, _JOBS_PER_CPU * self._resource_count("CPU"))

    def run(
        self, step: Callable[[Job], Result], queue: deque[Job], crashed: Callable[[Job], Result] | None = None
    ) -> Iterator[tuple[Job, Result]]:
        running: dict[Any, Job] = {}
        while queue or running:
            for _ in range(min(self.slots - len(running), len(queue))):
                job = queue.popleft()
                running[self._submit(step, job)] = job
            job = running.pop(finished := self._wait_for_any(list(running)))
            try:
                result = self._fetch(finished)
            except _WorkerLost:
                if not crashed:
                    raise worker_died() from None
                result = crashed(job)
            yield job, result

    def call(self, step: Callable[[Job], Result], job: Job) -> Result:
        return cast(Result, super().call(lambda _: self._awaited(self._submit(step, job)), job))

    def start_actors(self, make: Callable[[], T]) -> Sequence[T]:
        gpus = self._resource_count("GPU")
        kind = self._ray.remote(num_cpus=0, num_gpus=min(gpus, 1), max_restarts=-1, max_task_retries=_RETRIES)(
            _ModelActor
        )
        actors = [kind.remote(pickle_with_files(make)) for _ in range(max(1, min(gpus, self.workers or gpus)))]
        for actor in actors:
            self._stack.callback(self._ray.kill, actor)
        return [cast(T, _ActorProxy(partial(self._ask, actor))) for actor in actors]

    def _resource_count(self, resource: str) -> int:
        return int(self._ray.cluster_resources().get(resource, 0))

    def _submit(self, step: Callable[[Job], Result], job: Job) -> Any:
        return self._task.remote(_versions(), pickle_with_files(partial(step, job)))

    def _ask(self, actor: Any, method: str, *arguments: object) -> Any:
        return self._awaited(actor.ask.remote(method, pickle_with_files(arguments)))

    def _awaited(self, ref: Any) -> Any:
        try:
            return self._fetch(self._wait_for_any([ref]))
        except _WorkerLost:
            raise worker_died() from None

    def _wait_for_any(self, refs: list[Any]) -> Any:
        last_had_cpu = time.monotonic()
        while not (ready := self._ray.wait(refs, timeout=0.5)[0]):
            raise_if_cancelled()
            last_had_cpu = time.monotonic() if self._resource_count("CPU") else last_had_cpu
            if time.monotonic() - last_had_cpu > PATIENCE:
                raise ServiceError(
                    f"The Ray cluster has had no CPU for {PATIENCE} s. Finished work is kept: add a node, and run the "
                    "command again."
                )
        return ready[0]

    def _fetch(self, ref: Any) -> Any:
        errors = self._ray.exceptions
        try:
            return pickle.loads(self._ray.get(ref))
        except (errors.WorkerCrashedError, errors.RayActorError) as error:
            logger.warning("A Ray worker died at each of %d tries (%s)", _RETRIES + 1, type(error).__name__)
            raise _WorkerLost from None
        except errors.RayError as error:
            cause = getattr(error, "cause", error)
            if isinstance(cause, CasewrightError):
                raise cause from None
            raise ServiceError(
                f"A job failed on Ray ({type(cause).__name__}: {one_line(cause, 400)}). Finished work is kept. Check "
                "that every node has Casewright, its extras and its plug-ins, and run the command again."
            ) from None


@cache
def _versions() -> dict[str, str]:
    return {name: version(name) for name in _MATCHED_PACKAGES}


def _work(versions: dict[str, str], call: bytes) -> bytes:
    """Run one job on a node, if it has the driver's versions."""
    if other := [f"{name} {own}, not {versions[name]}" for name, own in _versions().items() if own != versions[name]]:
        raise ServiceError("A Ray node would make other cases. Install the driver's versions there. It has:", other)
    return pickle_with_files(pickle.loads(call)())


class _ModelActor:
    """A Ray actor that creates an object on its first use, and calls its methods."""

    def __init__(self, make: bytes) -> None:
        self._make = cache(lambda: pickle.loads(make)())

    def ask(self, method: str, arguments: bytes) -> bytes:
        return pickle_with_files(getattr(self._make(), method)(*pickle.loads(arguments)))


class _ActorProxy:
    """A stand-in for the object in a `_ModelActor`, with the same methods."""

    def __init__(self, ask: Callable[..., Any]) -> None:
        self._ask = ask

    def __getattr__(self, method: str) -> Callable[..., Any]:
        return partial(self._ask, method)
