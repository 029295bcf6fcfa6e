"""Runs steps that mostly wait, for a service or a GPU, in threads of this process."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from queue import SimpleQueue
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


def run_in_threads(step: Callable[[Job], Result], queue: deque[Job], workers: int) -> Iterator[tuple[Job, Result]]:
    """Run a step on each job of `queue` in up to `workers` threads, and yield results as they finish.

    After a failure no step starts, and running ones finish, since their requests are paid for. The threads are daemons,
    so that Ctrl-C does not wait for a slow service.
    """
    waiting: SimpleQueue[list[Job]] = SimpleQueue()
    finished: SimpleQueue[tuple[Job, Result] | BaseException] = SimpleQueue()

    def work() -> None:
        while jobs := waiting.get():
            try:
                finished.put((jobs[0], step(jobs[0])))
            except BaseException as error:
                finished.put(error)

    threads, running, failure = 0, 0, None
    try:
        while running or (queue and not failure):
            while queue and running < workers and not failure:
                waiting.put([queue.popleft()])
                if (running := running + 1) > threads:
                    threading.Thread(target=work, daemon=True).start()
                    threads += 1
            outcome, running = finished.get(), running - 1
            if isinstance(outcome, BaseException):
                failure = failure or outcome
            else:
                yield outcome
    finally:
        for _ in range(threads):
            waiting.put([])  # tells one thread to end
    if failure:
        raise failure
