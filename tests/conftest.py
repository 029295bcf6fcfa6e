import gc
import os
import shutil
from pathlib import Path

import huggingface_hub.constants
import pytest
from filelock import FileLock
from hypothesis import settings

import casewright
import forking
import seeds
from helpers import QUIET_BROWSER, cli, count_scripted, manifest, review
from stand_in_hub import Hub
from stand_in_models import ModelService
from tiny_source import build_tiny
from videos import agentic_workspace, evaluated, everywhere, showing

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
LONGEST = ("test_real_server.py", "test_gate_machine.py")


def pytest_configure(config):
    """Each worker has one core, so a library's further threads would only wait for one another."""
    if config.getoption("numprocesses", None):
        os.environ.setdefault("OMP_NUM_THREADS", "1")
    forking.skip_disk_syncs()


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no core waits for them at the end."""
    items.sort(key=lambda item: item.path.name not in LONGEST)


@pytest.hookimpl(tryfirst=True)
def pytest_fixture_setup(fixturedef):
    seeds.follow(fixturedef.argname)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_call(item):
    seeds.follow(item.name)


def pytest_collection_finish():
    """Imports make many objects that live to the end, and the collector need not look through them."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The draft demo from seed 0, built once by two workers. Tests must not change it.

    Runs on the same code can share it, in a folder named `demo` whose path is in CASEWRIGHT_TEST_DEMO.
    """
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    root = Path(os.environ.get("CASEWRIGHT_TEST_DEMO") or shared / "demo")
    with FileLock(root.with_suffix(".lock")):
        if not (root / "gallery.html").exists():
            own_hashing = {"PYTHONHASHSEED": "random"}  # forks have one seed, and tests compare their builds with this
            cli("build", root, "--seed", 0, "--quality", "draft", "--workers", 2, env=own_hashing)
    return root


@pytest.fixture
def demo(built, tmp_path):
    """A copy of the demo, with a policy that counts scripted verdicts."""
    root = shutil.copytree(built, tmp_path / "demo")
    count_scripted(root)
    return root


@pytest.fixture(scope="session")
def _after_nine(built, tmp_path_factory):
    root = shutil.copytree(built, tmp_path_factory.mktemp("nine") / "demo")
    count_scripted(root)
    review(root, 9)
    return root


@pytest.fixture
def nine_rounds(_after_nine, tmp_path):
    return shutil.copytree(_after_nine, tmp_path / "demo")


@pytest.fixture
def finished(nine_rounds):
    assert review(nine_rounds).gate_open
    return nine_rounds


@pytest.fixture
def imported(tmp_path):
    """Two imported cases, `one` and `two`, from the manifest in tmp_path/source."""
    casewright.import_cases(tmp_path / "imported", manifest(tmp_path / "source"))
    count_scripted(tmp_path / "imported")
    return tmp_path / "imported"


@pytest.fixture(scope="session")
def _tiny(tmp_path_factory):
    build_tiny(root := tmp_path_factory.mktemp("tiny") / "tiny", 6)
    return root


@pytest.fixture
def tiny(_tiny, tmp_path):
    """Three pairs of twins, which `build_tiny` can revise and refill."""
    return shutil.copytree(_tiny, tmp_path / "tiny")


@pytest.fixture(scope="session")
def _reviewed(_tiny, tmp_path_factory):
    root = shutil.copytree(_tiny, tmp_path_factory.mktemp("reviewed") / "tiny")
    assert review(root, 10).gate_open
    return root


@pytest.fixture
def reviewed(_reviewed, tmp_path):
    """`tiny`, with the gate open."""
    return shutil.copytree(_reviewed, tmp_path / "reviewed")


@pytest.fixture(scope="session")
def _walls(tmp_path_factory):
    return agentic_workspace(tmp_path_factory.mktemp("walls") / "ws")


@pytest.fixture
def walls(_walls, tmp_path):
    return shutil.copytree(_walls, tmp_path / "ws")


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


@pytest.fixture(scope="session")
def whole(built, tmp_path_factory):
    """The folder of a draft of the demo, with ablations. Tests must not change it."""
    root = shutil.copytree(built, tmp_path_factory.mktemp("whole") / "demo")
    return casewright.pack_release(root, "v0", draft=True, ablations=True).path


@pytest.fixture
def hub(tmp_path):
    with Hub(tmp_path / "hf") as server:
        yield server
        server.shutdown()


@pytest.fixture(autouse=True)
def _own_models(tmp_path, monkeypatch):
    """No test reads the user's cache of answers, or can reach their model service or their account on the Hub."""
    monkeypatch.setattr(huggingface_hub.constants, "HF_TOKEN_PATH", str(tmp_path / "no-token"))
    monkeypatch.setenv("CASEWRIGHT_CACHE", str(tmp_path / "cache"))
    for name in ("OPENAI_BASE_URL", "OPENAI_API_KEY", "HF_TOKEN"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def _mark_slow(request, monkeypatch):
    """Let `helpers.cli` know that it runs in a slow test."""
    if request.node.get_closest_marker("slow"):
        monkeypatch.setenv("CASEWRIGHT_TEST_SLOW", "1")


@pytest.fixture
def service():
    with ModelService() as server:
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET_BROWSER)


@pytest.fixture
def page(browser):
    """Any error in a script fails the test, and so does anything that the page's own policy blocks."""
    with browser.new_context(viewport={"width": 1366, "height": 650}) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        yield page
    assert faults == []


@pytest.fixture
def outside_data():
    if not os.environ.get("CASEWRIGHT_TEST_DATA"):
        pytest.skip("needs outside data: set CASEWRIGHT_TEST_DATA")
    return Path(os.environ["CASEWRIGHT_TEST_DATA"])
