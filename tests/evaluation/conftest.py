import shutil

import pytest

import casewright
from helpers import configure
from videos import agentic_workspace


@pytest.fixture(scope="session")
def _walls(tmp_path_factory):
    return agentic_workspace(tmp_path_factory.mktemp("walls") / "ws")


@pytest.fixture
def walls(_walls, tmp_path):
    return shutil.copytree(_walls, tmp_path / "ws")


@pytest.fixture
def judged(walls, service):
    """`walls`, with the stand-in as its judge."""
    return configure(walls, judge=service.role())


@pytest.fixture(scope="session")
def _twins(_tiny, tmp_path_factory):
    root = shutil.copytree(_tiny, tmp_path_factory.mktemp("twins") / "ws")
    casewright.pack_release(root, "v0", draft=True, ablations=True)
    return root


@pytest.fixture
def twins(_twins, tmp_path):
    """Three pairs of ADR twins, packed as the draft v0."""
    return shutil.copytree(_twins, tmp_path / "ws")
