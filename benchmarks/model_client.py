"""Times the model client against a bare asyncio loop over the openai client: python benchmarks/model_client.py

A mock in another process answers each request after 200 ms. Every request differs, so the cache stores each answer and
serves none. The methods take turns, and each figure is the median of its rounds.
"""

import os
import statistics
import time
from collections import deque
from pathlib import Path
from tempfile import TemporaryDirectory

from slow_service import CONCURRENCY, DELAY, bare, serve

import casewright
from casewright.core.config import RunConfig
from casewright.core.model_config import Roles
from casewright.executors.threads import run_in_threads
from casewright.models.models import Models
from casewright.sources.vision.planner import InventoryReply

REQUESTS, ROUNDS = 1920, 3


def client_rate(url, budget=None):
    """Measure the model client's requests a second."""
    price = {"price": {"input": 1, "output": 4}, "max_tokens": 100} if budget else {}
    roles = Roles(planner={"model": "m", "base_url": url, "concurrency": CONCURRENCY, **price})
    with TemporaryDirectory() as folder:
        os.environ["CASEWRIGHT_CACHE"] = str(Path(folder, "cache"))
        models = Models(casewright.init_workspace(Path(folder, "ws")), roles, RunConfig(budget=budget))

        def ask(number):
            return models.ask("planner", str(number), InventoryReply, (), variant="", local_only=False)

        with models.opened():
            start = time.perf_counter()
            answers = list(run_in_threads(ask, deque(range(REQUESTS)), CONCURRENCY))
            rate = REQUESTS / (time.perf_counter() - start)
        assert len(answers) == models.client.sent["planner"] == len(list(Path(folder).glob("cache/*/*/*"))) == REQUESTS
        return rate


if __name__ == "__main__":
    address, _ = serve({"things": ["white mug", "oak table", "floor lamp"]})
    methods = {
        "bare asyncio": lambda url: bare(url, REQUESTS),
        "client, cache on": client_rate,
        "client, cache and budget": lambda url: client_rate(url, 1000),
    }
    rounds = [{name: method(address) for name, method in methods.items()} for _ in range(ROUNDS)]
    rates = {name: statistics.median(each[name] for each in rounds) for name in methods}
    for name, rate in rates.items():
        print(f"{name:24} {rate:4.0f} requests/s, {rate / rates['bare asyncio']:.2f} of bare")
    print(f"{'ceiling':24} {CONCURRENCY / DELAY:4.0f} requests/s")
