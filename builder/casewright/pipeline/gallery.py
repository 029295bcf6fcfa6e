"""Cases on pages that need no other file: all of them from WS/gallery.html on, or those of a review sheet."""

import json
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, StrictUndefined, Template

from casewright.core.case import SUITES, Case, MediaFile, by_group
from casewright.core.controls import from_above
from casewright.core.files import write_atomic
from casewright.core.findings import Audit
from casewright.core.hashing import digest
from casewright.core.workspace import GALLERY, PathLike, Workspace
from casewright.media import MIME_TYPES, preview
from casewright.pipeline.distribution import Distribution
from casewright.review.gate import Standing
from casewright.review.rounds import Review
from casewright.review.rubric import load_rubric

_TEMPLATE = Path(__file__).with_name("gallery.html.j2")
PAGE = 1000  # cases, and the rest of the last group


def write_gallery(workspace: PathLike) -> Path:
    """Bring the gallery up to date, and return its path."""
    with Workspace(workspace) as ws:
        ws.store.media.require(ws.store.cases())
        return refresh_gallery(ws)


def refresh_gallery(ws: Workspace) -> Path:
    """The first page has the charts and the rejections. Any others are in WS/gallery."""
    store, first = ws.store, ws.root / f"{GALLERY}.html"
    shown = digest(_TEMPLATE.read_text("utf-8"), ws.title, store.last_change(), store.last_audit())
    written = json.loads(store.fact("gallery pages") or "{}").get(shown, ())
    if written and all((ws.root / name).is_file() for name in written):
        return first
    store.media.require(store.cases())
    counts, rejections, groups = (
        Distribution(),
        Counter[tuple[str, str, str]](),
        dict[tuple[int, str, str], list[str]](),
    )
    for item in store.stored():
        case, why = item.case, item.rejection
        if why:
            rejections[case.category, why.name, why.reason] += 1
        else:
            counts.add(case)
            groups.setdefault((SUITES.index(case.suite), case.category, case.group), []).append(case.id)
    pages = _paged(ids for _, ids in sorted(groups.items()))
    names = [first.name, *(f"{GALLERY}/{number}.html" for number in range(2, len(pages) + 1))]
    for at, ids in enumerate(pages):
        cases, links = list(map(store.case, ids)), ["../" * bool(at) + name for name in names]
        about = {"rejections": () if at else rejections.most_common(), "charts": {} if at else counts.charts()}
        paging = {"links": links, "page": at + 1, "total": sum(map(len, pages))}
        write_atomic(ws.root / names[at], _page(ws, cases, store.audits(cases), rubric=None, **about, **paging))
    for stale in {*ws.root.glob(f"{GALLERY}/[0-9]*.html")} - {ws.root / name for name in names}:
        stale.unlink()
    store.set_fact("gallery pages", json.dumps({shown: names}))
    return first


def _paged(groups: Iterable[Sequence[str]]) -> list[list[str]]:
    pages: list[list[str]] = [[]]
    for ids in groups:
        pages += [[]] * (len(pages[-1]) >= PAGE)
        pages[-1] += ids
    return pages


def sheet_gallery(ws: Workspace, path: Path, review: Review, standings: Sequence[Standing]) -> Path:
    """It has the rubric and the round's focus, and nothing that a reviewer wrote."""
    audits, cases = {each.content_hash: each.audit for each in standings}, [each.case for each in standings]
    values = {"rubric": load_rubric(ws.root), "round": review.round, "policy": review.policy}
    write_atomic(path, _page(ws, cases, audits, rejections=(), charts={}, links=(), total=len(cases), **values))
    return path


def _page(ws: Workspace, cases: Iterable[Case], audits: Mapping[str, Audit | None], **values: object) -> bytes:
    def embed(file: MediaFile, still: bool = False) -> str:
        path = ws.store.media.path(file)
        data = preview(path, file.kind) if still else path.read_bytes()
        return f"data:{MIME_TYPES['jpg' if still else file.format]};base64,{b64encode(data).decode()}"

    ordered = sorted(cases, key=lambda case: (case.category, case.group, case.hidden.outcome))
    suites = {suite: list(by_group(case for case in ordered if case.suite == suite).values()) for suite in SUITES}
    page = _template().render(
        embed=embed,
        title=ws.title,
        suites={suite: groups for suite, groups in suites.items() if groups},
        audits=audits,
        **values,
    )
    return page.encode()


@cache
def _template() -> Template:
    """Compiling costs more than filling in a small page."""
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters["from_above"] = from_above
    return environment.from_string(_TEMPLATE.read_text("utf-8"))
