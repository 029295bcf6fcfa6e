"""The rating queue and the score report with 1,000 cases, three models, a judge and three raters.

One video is evaluated by the tests' stand-in judge, and its result is copied to every case and model with seeded
scores. All ratings and choices are scripted. It needs Playwright, and chromium on PATH.
"""

import random
import shutil
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

import casewright
from casewright.app.rating_queue import CurrentItems
from casewright.app.rating_schemas import NextItemRequest, RatingRequest
from casewright.app.rating_service import RatingService
from casewright.core.case import Case, Hidden, Inputs, Provenance, Scene
from casewright.core.hashing import digest
from casewright.media import encode_image
from casewright.review import reviewers
from casewright.workspace.records.audit import Audit
from casewright.workspace.records.evaluation import FAILURES, Choice, Rating, Result
from casewright.workspace.store import StoredCase
from casewright.workspace.workspace import Workspace

sys.path.append(str(Path(__file__).parents[1] / "tests"))
helpers, videos = import_module("helpers"), import_module("videos")
CASES, MODELS, RATERS, TURNS = 1000, ("aurora", "borealis", "corona"), 3, 20
OUTCOMES = ("The bell rings.", "The door shuts.")
rng = random.Random(0)


def add_cases(root: Path) -> None:
    casewright.init_workspace(root)
    picture = encode_image(videos.view())
    with Workspace(root) as ws, ws.store.transaction():
        ws.store.media.put(picture.file, picture.data)
        for number in range(CASES):
            answer, other = OUTCOMES[number % 2], OUTCOMES[1 - number % 2]
            case = Case(
                id=f"case-{number}",
                suite="ADR",
                category=("contact", "music", "alerts")[number // 2 % 3],
                scene=Scene(),
                twin_group=f"group-{number // 2}",
                inputs=Inputs(prompt=f"Show what is heard, take {number // 2}.", media={"image": picture.file}),
                hidden=Hidden(outcome=answer, answer=answer, alternatives=(other,), salt=str(number)),
                provenance=Provenance(source="benchmark"),
            )
            ws.store.add_case(StoredCase(case))
            audit = Audit(id=case.id, verdict="clean", score=0, findings=(), complete=True, fingerprint="")
            ws.store.add_audit(case.content_hash, audit)
    casewright.pack_release(root, "v0", draft=True)


def add_results(root: Path) -> None:
    with import_module("stand_in_models").ModelService() as service:
        frames = videos.turning(*range(8)) + videos.showing()
        videos.evaluated(helpers.configure(root, judge=service.role()), {"case-0": frames}, MODELS[0])
        service.shutdown()
    with Workspace(root) as ws, ws.store.transaction():
        [real] = (each for each in ws.store.list_records(Result) if each.output)
        for model in MODELS:
            video = real.output.video.replace(sha256=digest(model))
            ws.store.media.put(video, ws.store.media.path(real.output.video).read_bytes())
            for case in ws.store.cases():
                failure = rng.choice((None, None, *FAILURES))
                result = real.replace(
                    model=model,
                    case_id=case.id,
                    content_hash=case.content_hash,
                    output=real.output.replace(subject=case.content_hash, video=video),
                    skills=tuple(each.replace(score=float(not failure), failure=failure) for each in real.skills),
                )
                ws.store.keep_version(case)
                ws.store.put_record(result.key, result)
        for item in CurrentItems(ws.store).read().values():
            for who in ({"rater": f"r-{number}", "kind": "scripted"} for number in range(RATERS)):
                if item.mode == "rate":
                    answer = Rating(output=item.keys[0], failure=rng.choice((None, None, *FAILURES)), **who)
                else:
                    answer = Choice(outputs=item.keys, better=rng.choice((None, *item.keys)), **who)
                ws.store.put_record(answer.key, answer)


def timed(action) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def time_queue(root: Path) -> None:
    with Workspace(root) as ws:
        ratings, (rater, _) = RatingService(ws.store), reviewers.invite(ws.store, "script", "scripted", False)
        screens = []
        print(f"First screen: {timed(lambda: screens.append(ratings.next(rater, NextItemRequest(mode='rate')))):.2f} s")

        def rate() -> None:
            screens.append(ratings.rate(rater, RatingRequest(**screens[-1]["target"], failure=None)))

        print(f"A rating and its next screen, median of {TURNS}: {median(timed(rate) for _ in range(TURNS)):.3f} s")


def time_report(root: Path) -> None:
    print(f"score: {timed(lambda: casewright.score(root, 'v0')):.1f} s")
    path = root / "evaluations" / "v0" / "report.html"
    print(f"report.html: {path.stat().st_size / 1e6:.1f} MB")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=helpers.QUIET_BROWSER
        ).new_page()
        print(f"Loading it: {timed(lambda: page.goto(path.as_uri())):.2f} s")
        for what, link, result in (
            ("a rate", "td.figure a", ".row"),
            ("a case", ".row summary", ".frames"),
            ("an A/B strength", ".strength a", ".row:has-text('against')"),
        ):
            start = time.perf_counter()
            page.locator(link).first.dispatch_event("click")
            page.wait_for_selector(result)
            print(f"Opening {what}: {time.perf_counter() - start:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for step in (add_cases, add_results, time_queue, time_report):
            step(Path(scratch) / "ws")
