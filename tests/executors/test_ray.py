"""A real Ray cluster of two nodes on loopback. Their Python cannot open a file in a folder named `driver`."""

import os
import shutil
from collections import deque
from pathlib import Path

import psutil
import pytest

import casewright
from casewright.executors.base import create_executor
from casewright.executors.ray_session import privately
from helpers import configure, hashes, of_suite
from tiny_source import init_tiny
from videos import GOOD, agentic_workspace, evaluated, trees

pytestmark = pytest.mark.slow
BLINDFOLD = """
import sys

def refuse(event, details):
    if event in ("open", "os.listdir", "os.scandir") and "/driver/" in str(details[0]):
        raise FileNotFoundError(f"{details[0]} is on another machine")

sys.addaudithook(refuse)
"""


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    pytest.importorskip("ray", reason="needs the `ray` extra")
    from ray.cluster_utils import Cluster

    (site := tmp_path_factory.mktemp("site")).joinpath("sitecustomize.py").write_text(BLINDFOLD)
    with privately():
        nodes = Cluster(shutdown_at_exit=False)

        def grow(**resources):
            with pytest.MonkeyPatch.context() as patch:
                patch.setenv("PYTHONPATH", os.pathsep.join(map(str, (site, Path(__file__).parents[1]))))
                patch.setenv("RAY_health_check_period_ms", "500")
                return nodes.add_node(num_cpus=1, include_dashboard=False, **resources)

        try:
            grow(num_gpus=1)
            nodes.grow, nodes.options = grow, {"executor": "ray", "address": nodes.address}
            grow()
            yield nodes
        finally:
            nodes.shutdown()


@pytest.fixture
def driver(tmp_path):
    (folder := tmp_path / "driver").mkdir()
    return folder


def test_the_hashes_equal_a_local_builds_when_a_node_is_killed_half_way(cluster, built, driver):
    [node], busy = cluster.worker_nodes, []

    def kill(done, total, _):
        if done >= total / 2 and not busy:
            raylet = psutil.Process(node.all_processes["raylet"][0].process.pid)
            busy.extend(each for each in raylet.children(recursive=True) if "_work" in "".join(each.cmdline()))
            if busy:
                cluster.remove_node(node, allow_graceful=False)

    options = {"seed": 0, "quality": "draft", "suites": ["agentic"], **cluster.options}
    report = casewright.build(driver / "ws", progress=kill, **options)
    cluster.grow()
    assert busy and "crash" not in report.rejected
    assert hashes(driver / "ws") == {case.id: case.content_hash for case in of_suite(built, "agentic")}


def test_audit_and_evaluate_give_what_they_give_locally(cluster, built, driver, tmp_path):
    demo = shutil.copytree(built, driver / "demo")
    assert casewright.audit_benchmark(demo, **cluster.options) == casewright.audit_benchmark(demo)
    there = shutil.copytree(here := agentic_workspace(tmp_path / "ws"), driver / "ws")
    assert len(evaluated(there, GOOD, **cluster.options).evaluated) == len(evaluated(here, GOOD).evaluated) == 3
    assert trees(there) == trees(here)


def test_recordings_travel_with_their_jobs_unless_they_must_stay(cluster, driver, outside_data):
    for name in ("there", "here", "kept"):
        casewright.add_to_library(driver / name, outside_data / "esc50", any_license=True, local_only=name == "kept")
    options = {"seed": 0, "quality": "draft", "suites": ["ADR"], "count": 2}
    casewright.build(driver / "here", **options)
    casewright.build(driver / "there", **options, **cluster.options)
    assert hashes(driver / "there") == hashes(driver / "here")
    assert {case.source for case in of_suite(driver / "there", "ADR")} == {"library"}
    with pytest.raises(casewright.InputError, match="local_only"):
        casewright.build(driver / "kept", **options, **cluster.options)


def test_the_work_in_flight_is_bounded_and_the_nodes_see_no_files(cluster, driver):
    (path := driver / "secret").touch()
    with create_executor("ray", 3, cluster.address) as pool:
        queue = deque(range(12))
        assert max(12 - len(queue) - done for done, _ in enumerate(pool.run(abs, queue))) == 3
        with pytest.raises(casewright.ServiceError, match="on another machine"):
            pool.call(Path.read_bytes, path)


def test_a_candidate_that_crashes_in_native_code_is_rejected(cluster, driver):
    init_tiny(root := driver / "ws")
    report = casewright.build(root, suites=["ADR"], count=12, seed=0, sources=["brittle"], **cluster.options)
    assert report.rejected == {"crash": 1} and not report.shortfalls


def test_a_held_model_has_a_gpu_and_outlives_its_process(cluster):
    """The GPU is only a number that the head node claims."""

    class Model:
        def where(self):
            return os.getpid(), os.environ["CUDA_VISIBLE_DEVICES"]

    with create_executor("ray", None, cluster.address) as pool:
        [model] = pool.start_actors(Model)
        pid, gpu = model.where()
        assert (model.where(), gpu) == ((pid, gpu), "0")
        psutil.Process(pid).kill()
        assert model.where()[0] != pid


def test_pipelines_run_in_an_actor_under_one_budget(cluster, service, driver, tmp_path, monkeypatch):
    pytest.importorskip("diffusers", reason="needs the `local` extra")
    import torch

    import tiny_pipelines

    torch.set_num_threads(1)  # as in the actor. On some processors, the sums depend on it.
    weights, planner = (
        tiny_pipelines.save_all(tmp_path / "weights"),
        service.role(price={"call": 1, "input": 0, "output": 0}, max_tokens=900),
    )
    options = {"sources": ["generated"], "suites": ["ADR"], "seed": 0}
    for name, more in {"here": {}, "there": cluster.options}.items():
        monkeypatch.setenv("CASEWRIGHT_CACHE", str(driver / f"cache-{name}"))
        root = configure(driver / name, planner=planner, image=weights["image"], sound=weights["sound"])
        assert casewright.build(root, **options, **more).made == 2
    assert hashes(driver / "there") == hashes(driver / "here")
    each = len(service.calls) // 2
    with pytest.raises(casewright.Refused, match="budget"):
        casewright.build(root, count=20, budget=each + 3, **options, **cluster.options)
    assert 2 * each < len(service.calls) <= 2 * each + 3


def test_an_instance_of_its_own_stays_on_loopback_and_ends_with_the_run():
    pytest.importorskip("ray", reason="needs the `ray` extra")
    before = set(psutil.Process().children(recursive=True))
    with create_executor("ray", None) as pool:
        worker = pool.call(lambda _: os.getpid(), None)
        started = set(psutil.Process().children(recursive=True)) - before
        assert worker in {each.pid for each in started}
        assert not any("dashboard.py" in " ".join(each.cmdline()) for each in started)
        hosts = {socket.laddr.ip for each in started for socket in each.net_connections()}
        assert hosts and hosts <= {"127.0.0.1", "::1", "::ffff:127.0.0.1"}
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in psutil.wait_procs(started, timeout=5)[1])
