"""The door to model services against a bare asyncio loop over the openai client: python benchmarks/door.py

A mock in another process answers each request after 200 ms. Every request differs, so the cache stores each answer and
serves none. The ways take turns, and each figure is the median of its rounds.
"""

import asyncio
import json
import multiprocessing
import os
import re
import statistics
import time
from collections import deque
from pathlib import Path
from tempfile import TemporaryDirectory

import openai

import casewright
from casewright.core.config import RunConfig
from casewright.core.services import Roles
from casewright.executors.threads import run_in_threads
from casewright.models import Models
from casewright.sources.vision.planner import Inventory

CONCURRENCY, DELAY, REQUESTS, ROUNDS = 64, 0.2, 1920, 3
MESSAGE = {"role": "assistant", "content": json.dumps({"things": ["white mug", "oak table", "floor lamp"]})}
BODY = json.dumps({"choices": [{"message": MESSAGE}], "usage": {"prompt_tokens": 90, "completion_tokens": 20}})
REPLY = f"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: {len(BODY)}\r\n\r\n{BODY}".encode()


def mock(ports):
    async def answer(reader, writer):
        try:
            while head := await reader.readuntil(b"\r\n\r\n"):
                await reader.readexactly(int(re.search(rb"content-length: (\d+)", head.lower())[1]))
                await asyncio.sleep(DELAY)
                writer.write(REPLY)
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()

    async def serve():
        server = await asyncio.start_server(answer, "127.0.0.1", backlog=256)
        ports.put(server.sockets[0].getsockname()[1])
        await server.serve_forever()

    asyncio.run(serve())


def bare(url):
    async def loop():
        async with openai.AsyncOpenAI(base_url=url, api_key="none", max_retries=0) as client:
            numbers = iter(range(REQUESTS))

            async def worker():
                for number in numbers:
                    await client.chat.completions.create(model="m", messages=[{"role": "user", "content": str(number)}])

            start = time.perf_counter()
            await asyncio.gather(*(worker() for _ in range(CONCURRENCY)))
            return REQUESTS / (time.perf_counter() - start)

    return asyncio.run(loop())


def door(url, budget=None):
    price = {"price": {"input": 1, "output": 4}, "max_tokens": 100} if budget else {}
    roles = Roles(planner={"model": "m", "base_url": url, "concurrency": CONCURRENCY, **price})
    with TemporaryDirectory() as folder:
        os.environ["CASEWRIGHT_CACHE"] = str(Path(folder, "cache"))
        models = Models(casewright.init_workspace(Path(folder, "ws")), roles, RunConfig(budget=budget))

        def ask(number):
            return models.ask("planner", str(number), Inventory, (), variant="", local_only=False)

        with models.opened():
            start = time.perf_counter()
            answers = list(run_in_threads(ask, deque(range(REQUESTS)), CONCURRENCY))
            rate = REQUESTS / (time.perf_counter() - start)
        assert len(answers) == models.door.sent["planner"] == len(list(Path(folder).glob("cache/*/*/*"))) == REQUESTS
        return rate


if __name__ == "__main__":
    ports = multiprocessing.Queue()
    multiprocessing.Process(target=mock, args=(ports,), daemon=True).start()
    address = f"http://127.0.0.1:{ports.get()}/v1"
    ways = {"bare asyncio": bare, "door, cache on": door, "door, cache and budget": lambda url: door(url, 1000)}
    rounds = [{name: way(address) for name, way in ways.items()} for _ in range(ROUNDS)]
    rates = {name: statistics.median(each[name] for each in rounds) for name in ways}
    for name, rate in rates.items():
        print(f"{name:23} {rate:4.0f} requests/s, {rate / rates['bare asyncio']:.2f} of bare")
    print(f"{'ceiling':23} {CONCURRENCY / DELAY:4.0f} requests/s")
