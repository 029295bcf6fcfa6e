"""`transformers serve` with a small real vision model, on loopback."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx2
from huggingface_hub import snapshot_download

SMOLVLM = "HuggingFaceTB/SmolVLM-256M-Instruct"


@contextmanager
def serving(folder, model=SMOLVLM):
    """Yields a role's settings. The model's copy takes each picture as one tile, since tiling is slow on a CPU."""
    copy = shutil.copytree(snapshot_download(model, ignore_patterns=["onnx/*"]), folder / model.rpartition("/")[2])
    settings = copy / "preprocessor_config.json"
    one_tile = {"do_image_splitting": False, "size": {"longest_edge": 512}}
    settings.write_text(json.dumps(json.loads(settings.read_text()) | one_tile))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [Path(sys.executable).with_name("transformers"), "serve", copy, "--device", "cpu", "--dtype", "float32"]
    with (
        (folder / "serve.log").open("w") as log,
        subprocess.Popen(
            [*command, "--host", "127.0.0.1", "--port", str(port)],
            stdout=log,
            stderr=log,
            env=os.environ | {"OMP_NUM_THREADS": "1"},
        ) as server,
    ):
        try:
            _wait(server, f"http://127.0.0.1:{port}/health", folder / "serve.log")
            yield {"model": str(copy), "base_url": f"http://127.0.0.1:{port}/v1", "local": True, "concurrency": 1}
        finally:
            server.kill()


def _wait(server, url, log):
    deadline = time.monotonic() + 300
    while server.poll() is None and time.monotonic() < deadline:
        try:
            return httpx2.get(url, trust_env=False).raise_for_status()
        except httpx2.HTTPError:
            time.sleep(0.5)
    raise AssertionError(f"transformers serve did not start:\n{log.read_text()[-2000:]}")
