import shutil

import pytest

import casewright
from helpers import configure, write_csv
from videos import agentic_workspace, evaluated, everywhere, showing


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


@pytest.fixture(scope="session")
def _rivals(_twins, tmp_path_factory):
    root = shutil.copytree(_twins, tmp_path_factory.mktemp("rivals") / "ws")
    evaluated(root, everywhere(root, showing()), "aurora")
    evaluated(root, everywhere(root, showing(own=False)), "borealis")
    return root


@pytest.fixture
def rivals(_rivals, tmp_path):
    """`twins`, evaluated without a judge. Every video of aurora's shows the outcome, and none of borealis's does."""
    shutil.copytree(_rivals.parent, tmp_path, dirs_exist_ok=True)
    return tmp_path / "ws"


@pytest.fixture
def scored(tmp_path):
    def score(*tables, **options):
        paths = [write_csv(tmp_path / f"table-{at}.csv", rows) for at, rows in enumerate(tables)]
        return casewright.score(*paths, **options)

    return score


@pytest.fixture
def page(browser):
    """Any error in a script fails the test, and so does anything that the page's own policy blocks."""
    with browser.new_context(viewport={"width": 1366, "height": 650}) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        yield page
    assert faults == []
