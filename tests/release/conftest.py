from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from stand_in_hub import Hub, become_client


@pytest.fixture(scope="session")
def _remote(tmp_path_factory):
    with (
        Hub(tmp_path_factory.mktemp("hf")) as hub,
        ProcessPoolExecutor(1, get_context("spawn"), become_client, (hub.env,)) as client,
    ):
        hub.call = lambda function, *args, **options: client.submit(function, *args, **options).result()
        yield hub
        hub.shutdown()


@pytest.fixture
def remote(_remote):
    """An empty Hub. Its `call` runs a function in a process that takes it for the real one."""
    _remote.repos, _remote.requests, _remote.fault = {}, [], lambda number, path: None
    return _remote
