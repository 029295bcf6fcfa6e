"""A mock model service that answers after 200 ms, and the bare asyncio loop that serves as the baseline."""

import asyncio
import json
import multiprocessing
import re
import sys
import time

CONCURRENCY, DELAY = 64, 0.2


def serve(content):
    """Start the mock in another process. Return its address, and a count of its requests."""
    ports, count = multiprocessing.Queue(), multiprocessing.Value("i", lock=False)
    multiprocessing.Process(target=_mock, args=(content, ports, count), daemon=True).start()
    return f"http://127.0.0.1:{ports.get()}/v1", count


def _mock(content, ports, count):
    message = {"role": "assistant", "content": json.dumps(content)}
    body = json.dumps({"choices": [{"message": message}], "usage": {"prompt_tokens": 90, "completion_tokens": 20}})
    reply = f"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()

    async def answer(reader, writer):
        try:
            while head := await reader.readuntil(b"\r\n\r\n"):
                await reader.readexactly(int(re.search(rb"content-length: (\d+)", head.lower())[1]))
                count.value += 1
                await asyncio.sleep(DELAY)
                writer.write(reply)
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()

    async def run():
        server = await asyncio.start_server(answer, "127.0.0.1", backlog=256)
        ports.put(server.sockets[0].getsockname()[1])
        await server.serve_forever()

    asyncio.run(run())


def bare(url, requests):
    """Measure the requests a second of a bare asyncio loop, without the time to create its client."""
    import openai

    async def loop():
        async with openai.AsyncOpenAI(base_url=url, api_key="none", max_retries=0) as client:
            numbers = iter(range(requests))

            async def worker():
                for number in numbers:
                    await client.chat.completions.create(model="m", messages=[{"role": "user", "content": str(number)}])

            start = time.perf_counter()
            await asyncio.gather(*(worker() for _ in range(CONCURRENCY)))
            return requests / (time.perf_counter() - start)

    return asyncio.run(loop())


if __name__ == "__main__":
    print(bare(sys.argv[1], int(sys.argv[2])))
