"""Long steps run in worker processes on this machine."""

import logging
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait

from casewright.core.errors import InputError, one_line
from casewright.executors.base import EXECUTORS, Executor, worker_died
from casewright.executors.threads import Job, Result

logger = logging.getLogger(__name__)
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
# A worker caches textures, and is replaced if it grows by more than this many bytes.
_MEMORY_LIMIT = {"LOKY_MAX_MEMORY_LEAK_SIZE": "2e9"}


@EXECUTORS.register("local")
class LocalExecutor(Executor):
    """An executor with a pool of single-threaded worker processes."""

    def __init__(self, workers: int | None = None, address: str | None = None) -> None:
        if address:
            raise InputError("--address names a Ray cluster. Add --executor ray.")
        super().__init__(workers)

    def run(
        self, step: Callable[[Job], Result], queue: deque[Job], crashed: Callable[[Job], Result] | None = None
    ) -> Iterator[tuple[Job, Result]]:
        """Run jobs in the pool. One crash ends the whole pool, so each job that was running is then tried alone."""
        while queue:
            for job in (yield from _run_in_pool(step, queue, self.workers)):
                if (yield from _run_in_pool(step, deque([job]), 1)):
                    logger.warning("A job killed its worker process again when it ran alone")
                    if not crashed:
                        raise worker_died()
                    yield job, crashed(job)


def _run_in_pool(
    step: Callable[[Job], Result], queue: deque[Job], workers: int | None
) -> Generator[tuple[Job, Result], None, list[Job]]:
    """Yield results from one pool. If a worker dies, return the jobs that were running."""
    import loky

    workers = min(workers or loky.cpu_count(), len(queue))
    pool = loky.ProcessPoolExecutor(
        workers, initializer=_exit_with_driver, initargs=(os.getpid(),), env=_ONE_THREAD | _MEMORY_LIMIT
    )
    logger.debug("Starting %d worker processes", workers)
    running: dict[Future[Result], Job] = {}
    try:
        while queue or running:
            while queue and len(running) < workers:
                running[pool.submit(step, queue[0])] = queue[0]
                queue.popleft()
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                result = future.result()
                yield running.pop(future), result
    except BrokenExecutor as error:
        logger.warning("A worker process died with %d jobs under way: %s", len(running), one_line(error, 600))
        return list(running.values()) or [queue.popleft()]
    finally:
        pool.shutdown(kill_workers=bool(running))
    return []


def _exit_with_driver(pid: int) -> None:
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
