"""Runs plain functions in worker processes. It knows nothing of the steps, and workers never see the store."""

import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from typing import Protocol, TypeVar

from casewright.core.errors import ServiceError
from casewright.core.registry import Registry

Job = TypeVar("Job")
Result = TypeVar("Result")
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_ROOM = {"LOKY_MAX_MEMORY_LEAK_SIZE": "2e9"}  # a worker caches textures, and is replaced if it grows by more bytes


class Executor(Protocol):
    def __call__(
        self, step: Callable[[Job], Result], queue: deque[Job], workers: int | None
    ) -> Iterator[tuple[Job, Result]]:
        """Yield results as they finish, until `queue` is empty. The caller may add to it meanwhile."""


EXECUTORS: Registry[Executor] = Registry("executor")


@EXECUTORS.register("local")
def run_locally(step: Callable[[Job], Result], queue: deque[Job], workers: int | None) -> Iterator[tuple[Job, Result]]:
    import loky

    if not queue:
        return
    workers = min(workers or loky.cpu_count(), len(queue))
    pool = loky.ProcessPoolExecutor(
        workers, initializer=_follow_driver, initargs=(os.getpid(),), env=_ONE_THREAD | _ROOM
    )
    running: dict[Future[Result], Job] = {}
    try:
        while queue or running:
            while queue and len(running) < workers:
                job = queue.popleft()
                running[pool.submit(step, job)] = job
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future.result()
    except BrokenExecutor:
        raise ServiceError(
            "A worker process died, perhaps for lack of memory. Finished work is kept: "
            "run the command again, with fewer --workers."
        ) from None
    finally:
        pool.shutdown(kill_workers=bool(running))


def _follow_driver(pid: int) -> None:
    """Leave Ctrl-C to the driver, and exit if the driver is killed outright."""
    import psutil

    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        try:
            driver = psutil.Process(pid)
            while driver.is_running() and driver.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.5)
        finally:
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
