"""The review app's requests with 10,000 cases and 100,000 verdicts, against 100 cases and 1,000.

Both servers run at once and take turns, over real HTTP, with every verdict synced to disk. All verdicts are scripted.
"""

import json
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import fmean, median, quantiles

import httpx2
import numpy as np
import psutil

import casewright
from casewright.core.case import Case, Hidden, Inputs, Provenance, Scene
from casewright.media import encode_image
from casewright.review.entries import Closing, Note, Verdict, entry_fields
from casewright.review.log import Log
from casewright.review.reviewers import enrol
from casewright.review.rubric import load_round_rules, load_rubric
from casewright.workspace.defaults import DEFAULTS
from casewright.workspace.records.audit import Audit
from casewright.workspace.store import StoredCase
from casewright.workspace.workspace import Workspace

SIZES, ROUNDS, PER_ROUND, TEAM, TURNS = (100, 10_000), 5, 2, 10, 40
SCORES = dict.fromkeys(load_rubric(DEFAULTS).criteria, 4)
OUTCOMES = ("The bell rings.", "The door shuts.")


def fill(root, size):
    casewright.init_workspace(root)
    policy = f"counted_kinds: [scripted]\nverdicts_per_case: {PER_ROUND}\n"
    (root / "review" / "policy.yaml").write_text(f"{policy}by_round: {{{ROUNDS + 1}: {{verdicts_per_case: {TEAM}}}}}")
    picture = encode_image(np.zeros((36, 64, 3), np.uint8))
    with Workspace(root) as ws, ws.store.transaction():
        ws.store.media.put(picture.file, picture.data)
        log, team, subjects = Log(ws.store), [enrol(ws.store, f"script-{n}") for n in range(TEAM)], []
        for number in range(size):
            answer, other = OUTCOMES[number % 2], OUTCOMES[1 - number % 2]
            case = Case(
                id=f"case-{number}",
                suite="ADR",
                category="contact",
                scene=Scene(),
                twin_group=f"group-{number // 2}",
                inputs=Inputs(prompt="Show what is heard.", media={"image": picture.file}),
                hidden=Hidden(outcome=answer, answer=answer, alternatives=(other,), salt=str(number)),
                provenance=Provenance(source="benchmark"),
            )
            ws.store.add_case(StoredCase(case))
            audit = Audit(id=case.id, verdict="clean", score=0, findings=(), complete=True, fingerprint="")
            ws.store.add_audit(case.content_hash, audit)
            subjects.append(entry_fields(case, 0))
        for turn in range(1, ROUNDS + 1):
            for number, subject in enumerate(subjects):
                for look in range(PER_ROUND):
                    who = {"reviewer": team[(number // 2 + turn * PER_ROUND + look) % TEAM], "kind": "scripted"}
                    note = log.keep_note(Note(comment="" if number % 10 else "A little dark."))
                    log.append(Verdict(**subject | {"round": turn}, **who, scores=SCORES, decision="accept", note=note))
            log.append(Closing(round=turn, policy=load_round_rules(root, turn)))


@contextmanager
def served(root):
    command = [sys.executable, "-m", "casewright", "review", "serve", str(root), "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield process, json.loads(process.stdout.readline())["url"]
        finally:
            process.terminate()


@contextmanager
def watching(client):
    stop = threading.Event()

    def watch():
        while not stop.is_set():
            client.get("/api/status").raise_for_status()

    with ThreadPoolExecutor(1) as pool:
        watcher = pool.submit(watch)
        try:
            yield
        finally:
            stop.set()
        watcher.result()


def invited(root, name):
    link = casewright.invite_reviewer(root, name, kind="scripted").link
    return {"Authorization": f"Bearer {link.partition('#')[2]}"}


def main():
    times = defaultdict(list)

    @contextmanager
    def timed(what, size):
        start = time.perf_counter()
        yield
        times[what, size].append(1000 * (time.perf_counter() - start))

    def post(what, size, client, route, body):
        with timed(what, size):
            return client.post(f"/api/{route}", json=body).raise_for_status().json()

    def judge(what, size, client):
        screen = post("next case", size, client, "next", {})
        case = {"case_id": screen["case"]["id"], "content_hash": screen["case"]["content_hash"]}
        verdict = {"round": screen["round"], "turn": screen["turn"], **case, "scores": SCORES, "decision": "accept"}
        post(what, size, client, "verdict", verdict)

    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        teams, servers = {}, {}
        for size in SIZES:
            fill(root := Path(folder) / str(size), size)
            secrets = [invited(root, f"script-{n}") for n in range(TEAM)]
            with timed("start", size):
                servers[size], url = stack.enter_context(served(root))
            teams[size] = [httpx2.Client(base_url=url, headers=each, timeout=60, trust_env=False) for each in secrets]
            for client in teams[size]:
                post("a reviewer's first case", size, client, "next", {})
        for _ in range(TURNS):
            for seat in range(TEAM):
                for size in SIZES:
                    judge("submit, with the next case", size, teams[size][seat])
                    with timed("dashboard", size):
                        teams[size][seat].get("/api/status").raise_for_status()
        for size in SIZES:
            with watching(teams[size][0]):
                for client in teams[size][1:] * 15:
                    judge("submit, while a dashboard is fetched without pause", size, client)
        for turn, size in enumerate(SIZES * 3):
            teams[size][0].headers.update(invited(Path(folder) / str(size), f"script-late-{turn}"))
            post("the first case of a reviewer invited meanwhile", size, teams[size][0], "next", {})
        memory = [psutil.Process(servers[size].pid).memory_info().rss / 2**20 for size in SIZES]

    for what in dict.fromkeys(what for what, _ in times):
        many = len(times[what, SIZES[0]]) >= 100
        measures = {"median": median} | ({"mean": fmean, "p95": lambda x: quantiles(x, n=20)[-1]} if many else {})
        for name, measure in measures.items():
            small, large = (measure(times[what, size]) for size in SIZES)
            print(f"{what}, {name}: {small:.1f} ms and {large:.1f} ms, a ratio of {large / small:.2f}")
    print(f"memory: {memory[0]:.0f} MB and {memory[1]:.0f} MB")


if __name__ == "__main__":
    main()
