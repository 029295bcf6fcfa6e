"""The door to model services against a bare asyncio loop over the openai client: python benchmarks/model_client.py

A mock in another process answers each request after 200 ms. Every request differs, so the cache stores each answer and
serves none. The ways take turns, and each figure is the median of its rounds.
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


def door(url, budget=None):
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
    ways = {
        "bare asyncio": lambda url: bare(url, REQUESTS),
        "door, cache on": door,
        "door, cache and budget": lambda url: door(url, 1000),
    }
    rounds = [{name: way(address) for name, way in ways.items()} for _ in range(ROUNDS)]
    rates = {name: statistics.median(each[name] for each in rounds) for name in ways}
    for name, rate in rates.items():
        print(f"{name:23} {rate:4.0f} requests/s, {rate / rates['bare asyncio']:.2f} of bare")
    print(f"{'ceiling':23} {CONCURRENCY / DELAY:4.0f} requests/s")
