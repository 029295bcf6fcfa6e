import json
import os
import shutil
import signal
import socket
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

import httpx2
import psutil
import pytest

import casewright
from app_clients import serving, verdict_on
from helpers import COMMAND, cli, json_lines, set_policy, snapshot, sql


@pytest.fixture(scope="module")
def server(_tiny, tmp_path_factory):
    root = shutil.copytree(_tiny, tmp_path_factory.mktemp("served") / "tiny")
    set_policy(root, blind_first=False)
    with serving(root) as running:
        yield running


def logged(root):
    entries = (json.loads(line)["entry"] for (line,) in sql(root, "SELECT line FROM log"))
    return [entry for entry in entries if entry["type"] == "verdict"]


def test_it_listens_on_loopback_and_its_page_needs_nothing_from_elsewhere(server):
    listening = [each for each in psutil.Process(server.process.pid).net_connections() if each.status == "LISTEN"]
    assert [each.laddr.ip for each in listening] == ["127.0.0.1"]
    page = server.client().get("/")
    assert "default-src 'self'" in page.headers["Content-Security-Policy"] and "main.js" in page.text


@pytest.mark.slow
def test_identity_comes_from_the_link_which_can_be_replaced_or_revoked(server):
    old, new = server.client("Script Ä"), server.client("script  ä")
    screen = new.post("/api/next", json={}).json()
    picture = "/" + screen["case"]["media"][0]["url"]
    assert new.post("/api/verdict", json=verdict_on(screen) | {"reviewer": "script-z"}).status_code == 400
    assert new.post("/api/verdict", json=verdict_on(screen)).is_success
    assert sql(server.root, "SELECT name FROM reviewers WHERE id = ?", logged(server.root)[-1]["reviewer"]) == [
        ("script ä",)
    ]
    assert [client.get("/api/session").status_code for client in (new, old, server.client())] == [200, 401, 401]
    assert [client.get(picture).status_code for client in (new, server.client())] == [200, 401]
    secret = new.headers["Authorization"].split()[1].encode()
    assert not any(secret in data for data in snapshot(server.root).values())
    assert json_lines(cli("review", "revoke", server.root, "--reviewer", "SCRIPT Ä", "--json")) == [
        {"revoked": "Script Ä"}
    ]
    assert [new.get(path).status_code for path in ("/api/session", picture)] == [401, 401]


def test_a_new_link_keeps_its_reviewers_kind_and_rights(tiny):
    casewright.invite_reviewer(tiny, "script-a", kind="scripted", lead=True)
    printed = cli("review", "invite", tiny, "--reviewer", "Script-A").stdout
    assert "Link for script-a (scripted, lead, their earlier link no longer works): http://127.0.0.1:8765/#" in printed


@pytest.mark.slow
def test_serving_makes_a_lead_only_of_someone_new_and_refuses_the_revoked(tiny):
    casewright.invite_reviewer(tiny, "script-a", kind="scripted")
    with serving(tiny, "--reviewer", "Script-A", "--reviewer", "script-b") as server:
        assert [(each["name"], each["lead"]) for each in server.invitations] == [
            ("script-a", False),
            ("script-b", True),
        ]
    casewright.revoke_reviewer(tiny, "script-a")
    assert "was revoked" in cli("review", "serve", tiny, "--port", 0, "--reviewer", "script-a", expect=1).stderr


def test_the_cookie_fetches_media_and_can_do_nothing_else(server):
    client = server.client("script-cookie")
    cookie = client.get("/api/session").headers["Set-Cookie"]
    assert "HttpOnly" in cookie and "SameSite=strict" in cookie
    del client.headers["Authorization"]
    assert client.post("/api/next", json={}).status_code == 401
    assert (
        client.get(
            "/api/status", headers={"Authorization": f"Bearer {next(iter(client.cookies.values()))}"}
        ).status_code
        == 401
    )


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"Host": "elsewhere.example"}, 400),
        ({"Origin": "https://elsewhere.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
    ],
)
def test_other_sites_and_foreign_hosts_are_refused_even_with_a_good_link(server, headers, code):
    client = server.client("script-guard")
    screen, before = client.post("/api/next", json={}).json(), logged(server.root)
    assert client.post("/api/verdict", json=verdict_on(screen), headers=headers).status_code == code
    assert client.get("/" + screen["case"]["media"][0]["url"], headers=headers).status_code == code
    assert logged(server.root) == before


def test_media_is_served_by_its_hash_alone_and_in_ranges(server):
    client = server.client("script-media")
    client.get("/api/session")
    path = casewright.list_cases(server.root)[0].media["image"]
    part = client.get(f"/media/{path.name}", headers={"Range": "bytes=1-3"})
    assert (part.status_code, part.content, part.headers["Content-Type"]) == (206, b"PNG", "image/png")
    names = [f"{path.parent.name}/{path.name}", f"{path.stem}.wav", "..%2Fcasewright.yaml", f"{'0' * 64}.png"]
    paths = [*(f"/media/{name}" for name in names), "/casewright.yaml", "/gallery.html", "/..%2Fweb.py"]
    assert {client.get(each).status_code for each in paths} == {404}


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"scores": {"scene_complexity": 4}}, 409),
        ({"decision": "accept all"}, 400),
        ({"seconds": float("nan")}, 400),
        ({"note": {"comment": "x" * 20_001}}, 400),
        ({"note": {"comment": "\ud800"}}, 400),
        ({"note": {"comment": "x" * 2**20}}, 413),
        ({"round": 7}, 409),
    ],
)
def test_a_bad_request_is_refused_and_logs_nothing(server, change, code):
    client, before = server.client("script-bad"), logged(server.root)
    body = verdict_on(client.post("/api/next", json={"case_id": casewright.list_cases(server.root)[0].id}).json())
    assert client.post("/api/verdict", content=json.dumps(body | change)).status_code == code
    assert logged(server.root) == before


def test_a_public_address_must_be_named_and_a_taken_port_is_explained(tiny):
    assert "needs --url" in cli("review", "serve", tiny, "--host", "0.0.0.0", expect=2).stderr
    with pytest.raises(casewright.InputError, match="no path"):
        casewright.serve_review(tiny, url="https://lab.example/review")
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(casewright.ServiceError, match="--port"):
        casewright.serve_review(tiny, port=taken.getsockname()[1])


@pytest.mark.slow
def test_behind_a_proxy_the_named_address_is_answered(tiny):
    with serving(tiny, "--url", "https://Review.example:443/") as server:
        assert server.link("script-a").startswith("https://review.example/#")
        [port] = [
            each.laddr.port for each in psutil.Process(server.process.pid).net_connections() if each.status == "LISTEN"
        ]
        server.url = f"http://127.0.0.1:{port}"
        client = server.client("script-a")
        for host in ("review.example", f"127.0.0.1:{port}"):
            answer = client.post("/api/next", json={}, headers={"Host": host, "Origin": "https://review.example"})
            assert answer.is_success and "Secure" in answer.headers["Set-Cookie"]


def keep_posting(server, stop):
    """Twenty reviewers, each changing its verdicts again and again. Gives the comments that were acknowledged."""
    ids, team = [case.id for case in casewright.list_cases(server.root)], [server.reviewer(f"s{n}") for n in range(20)]
    acknowledged, together = [], threading.Barrier(len(team))

    def work(number):
        together.wait()
        with suppress(httpx2.TransportError):
            for turn in count():
                team[number].decide(
                    ids[(number + turn) % len(ids)], comment=(comment := f"{server.process.pid}/{number}/{turn}")
                )
                acknowledged.append(comment)
                if stop(acknowledged):
                    return

    with ThreadPoolExecutor(len(team)) as pool:
        list(pool.map(work, range(len(team))))
    return acknowledged


def comments(root):
    notes = dict(sql(root, "SELECT digest, record FROM notes"))
    return [json.loads(notes[entry["note"]])["note"]["comment"] for entry in logged(root)]


@pytest.mark.slow
def test_twenty_reviewers_lose_no_verdict_while_a_build_runs(demo):
    with serving(demo) as server:
        command = [*COMMAND, "build", str(demo), "--suite", "ADR", "--count", "12", "--workers", "1"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as build:
            acknowledged = keep_posting(server, lambda _: build.poll() is not None)
        assert build.returncode == 0
        assert server.client("script-late").get("/api/status").json()["cases"] == 32
    print(f"{len(acknowledged)} verdicts during the build")
    assert len(acknowledged) > 100 and sorted(comments(demo)) == sorted(acknowledged)
    casewright.verify_log(demo)


@pytest.mark.slow
@pytest.mark.parametrize("kills", [1, pytest.param(10, marks=pytest.mark.slow)])
def test_after_sigkill_every_acknowledged_verdict_is_there(tiny, kills):
    set_policy(tiny, blind_first=False)
    for turn in range(kills):
        with serving(tiny) as server:

            def kill(acknowledged, pid=server.process.pid, turn=turn):
                if len(acknowledged) >= 30:
                    time.sleep(turn / 700)  # into another part of the next write
                    os.kill(pid, signal.SIGKILL)

            acknowledged = keep_posting(server, kill)
        assert server.process.returncode == -signal.SIGKILL
        casewright.verify_log(tiny)
        assert len(acknowledged) >= 30 and set(acknowledged) <= set(comments(tiny))
