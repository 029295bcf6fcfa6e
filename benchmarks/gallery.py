"""The gallery in Chromium, from file://: python benchmarks/gallery.py WS [--cases N] [--against CHECKOUT]

The AVIR cases of WS are copied until there are N, each with files of its own. It times the search for the last case,
and measures how far a clip is from its sound. `--against` does the same with the gallery of another checkout.
"""

import argparse
import os
import shutil
import time
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from measuring import measured
from playwright.sync_api import Error, sync_playwright

import casewright
from casewright.media import Blob
from casewright.workspace.store import StoredCase
from casewright.workspace.workspace import Workspace

PATIENCE, PLAYS = 90, 5  # seconds for a page, and cases that are played
FREEZES = """{
  let last = performance.now();
  window.longest = 0;
  setInterval(() => { longest = Math.max(longest, performance.now() - last); last = performance.now(); }, 10);
}"""
# For each frame shown: its time in the clip, less the sound's clock at the moment that the frame reaches the screen.
OFFSETS = """async (article) => {
  const video = article.querySelector("video"), audio = article.querySelector("audio"), found = {};
  const wait = (seconds) => new Promise((done) => setTimeout(done, seconds * 1000));
  let offsets = [];
  video.requestVideoFrameCallback(function note(_, frame) {
    const heard = audio.currentTime + (audio.paused ? 0 : (frame.expectedDisplayTime - performance.now()) / 1000);
    if (!video.paused && !audio.ended && video.playbackRate) offsets.push(frame.mediaTime - heard);
    video.requestVideoFrameCallback(note);
  });
  const during = async (name, seconds, act) => { found[name] = offsets = []; act(); await wait(seconds); };
  await during("start", 1, () => video.play());
  await during("seek", 0.8, () => (video.currentTime = 0.25));
  offsets = [];
  video.pause();
  await wait(0.4);
  await during("pause", 0.6, () => video.play());
  const box = article.querySelector("[type=checkbox]"), length = Math.max(video.duration, box ? audio.duration : 0);
  await during("loop", length, () => (box ? (box.checked = true) : (video.loop = true)));
  offsets = [];
  video.pause();
  return found;
}"""


def multiplied(source, root, count):
    """Make a workspace of copies. Each file gets a trailer that players skip, so no two cases share one."""
    casewright.init_workspace(root)
    with Workspace(source) as given, Workspace(root) as ws, ws.store.transaction():
        cases = [case for case in given.store.cases() if case.suite == "AVIR"]
        for number, case in enumerate(islice(cycle(cases), count)):
            media = {}
            for role, file in case.inputs.media.items():
                trailer = b"\0\0\0\x0cfree" if file.kind == "video" else b"JUNK\x04\0\0\0"
                blob = Blob.of(
                    given.store.media.read(case, file) + trailer + number.to_bytes(4), file.kind, file.format
                )
                ws.store.media.put(blob.file, blob.data)
                media[role] = blob.file
            changes = {"inputs": case.inputs.replace(media=media), "hidden": case.hidden.replace(reference={})}
            ws.store.add_case(StoredCase(case.replace(id=f"c{number:06}", category="cues", twin_group=None, **changes)))
    return root


def written(root, checkout):
    os.environ["PYTHONPATH"] = str(checkout / "builder")
    (root / "gallery.html").unlink(missing_ok=True)
    seconds, megabytes = measured("-m", "casewright", "gallery", root)
    return f"{(root / 'gallery.html').stat().st_size / 2**20:,.0f} MB, in {seconds:.1f} s with {megabytes:,.0f} MB"


def opened(page, root, count):
    """Time from the start of opening. A gallery with no search is scrolled to the case instead."""
    found, last, start = {}, f"c{count - 1:06}", time.perf_counter()
    page.add_init_script(FREEZES)
    page.set_default_timeout(PATIENCE * 1000)
    with suppress(Error):
        page.goto((root / "gallery.html").as_uri(), wait_until="commit")
        page.wait_for_selector("article")
        if page.get_by_role("searchbox").count():
            page.get_by_role("searchbox").fill(last)
        page.locator(f"#{last}").scroll_into_view_if_needed()
        found["The last case is found"] = f"{time.perf_counter() - start:.1f} s"
        page.wait_for_function(f"() => document.querySelector('#{last} video').readyState > 1", polling=50)
        found["Its clip can play"] = f"{time.perf_counter() - start:.1f} s"
        found["The longest freeze"] = f"{page.evaluate('longest') / 1000:.2f} s"
    return found


def offsets(page, root):
    page.goto((root / "gallery.html").as_uri())
    page.click("h1")  # a browser plays sound only after a gesture
    found = {}
    for article in page.locator("article").all():
        article.locator("video").scroll_into_view_if_needed()
        page.wait_for_timeout(500)
        for name, seconds in article.evaluate(OFFSETS).items():
            found.setdefault(name, []).extend(1000 * np.abs(seconds))
    return {
        f"Offset after a {name}: median, 95th percentile, worst": "{:.0f}, {:.0f}, {:.0f} ms ({} frames)".format(
            *np.percentile(each, [50, 95, 100]), len(each)
        )
        for name, each in found.items()
    }


def report(checkout, few, many, count):
    written(few, checkout)
    found = {"The page": written(many, checkout)}
    with sync_playwright() as playwright:
        for measure in (lambda page: offsets(page, few), lambda page: opened(page, many, count)):
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            found |= measure(browser.new_page(viewport={"width": 1366, "height": 650}))
            browser.close()
    if "Its clip can play" not in found:
        found["Its clip can play"] = f"no: the tab crashed, or {PATIENCE} s passed"
    print(checkout, *(f"  {name}: {value}" for name, value in found.items()), sep="\n", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspace", type=Path)
    parser.add_argument("--cases", type=int, default=1000)
    parser.add_argument("--against", type=Path)
    asked = parser.parse_args()
    with TemporaryDirectory() as scratch:
        few = multiplied(asked.workspace, Path(scratch, "few"), PLAYS)
        many = multiplied(asked.workspace, Path(scratch, "many"), asked.cases)
        for checkout in filter(None, (Path(__file__).resolve().parents[1], asked.against)):
            report(checkout, few, many, asked.cases)
