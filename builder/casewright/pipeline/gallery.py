"""Cases on one page that needs no other file: all of them in WS/gallery.html, or those of a review sheet."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from jinja2 import Environment, StrictUndefined, Template

from casewright.core.case import SUITES, Case, MediaFile, by_group
from casewright.core.controls import from_above
from casewright.core.files import write_atomic
from casewright.core.findings import Audit
from casewright.core.hashing import digest
from casewright.core.workspace import PathLike, Workspace
from casewright.media import MIME_TYPES, preview
from casewright.pipeline.distribution import charts
from casewright.review.gate import Standing
from casewright.review.rounds import Review
from casewright.review.rubric import load_rubric

_TEMPLATE = Path(__file__).with_name("gallery.html.j2")


def write_gallery(workspace: PathLike) -> Path:
    """Bring the gallery up to date, and return its path."""
    with Workspace(workspace) as ws:
        ws.store.require_media(ws.store.cases())
        return refresh_gallery(ws)


def refresh_gallery(ws: Workspace) -> Path:
    store, path = ws.store, ws.root / "gallery.html"
    stored, recorded = store.stored(), store.audits()
    cases = [item.case for item in stored if not item.rejection]
    audits = {case.id: recorded.get(case.content_hash) for case in cases}
    rejections = Counter(
        (item.case.category, item.rejection.name, item.rejection.reason) for item in stored if item.rejection
    )
    shown = digest(
        _TEMPLATE.read_text("utf-8"),
        ws.title,
        [(case.content_hash, str(case.provenance.credits)) for case in cases],
        str(audits),
        list(rejections.items()),
    )
    if not path.is_file() or store.fact("gallery") != shown:
        store.require_media(cases)
        write_atomic(
            path, _page(ws, cases, audits, rejections=rejections.most_common(), charts=charts(cases), rubric=None)
        )
        store.set_fact("gallery", shown)
    return path


def sheet_gallery(ws: Workspace, path: Path, review: Review, standings: Iterable[Standing]) -> Path:
    """It has the rubric and the round's focus, and nothing that a reviewer wrote."""
    audits = {each.case.id: each.audit for each in standings}
    cases = [review.standings[case_id].case for case_id in audits]
    values = {"rubric": load_rubric(ws.root), "round": review.round, "policy": review.policy}
    write_atomic(path, _page(ws, cases, audits, rejections=(), charts={}, **values))
    return path


def _page(ws: Workspace, cases: Iterable[Case], audits: Mapping[str, Audit | None], **values: object) -> bytes:
    def embed(file: MediaFile, still: bool = False) -> str:
        path = ws.store.media_path(file)
        data = preview(path, file.kind) if still else path.read_bytes()
        return f"data:{MIME_TYPES['jpg' if still else file.format]};base64,{b64encode(data).decode()}"

    ordered = sorted(cases, key=lambda case: (case.category, case.group, case.hidden.outcome))
    suites = {suite: list(by_group(case for case in ordered if case.suite == suite).values()) for suite in SUITES}
    page = _template().render(
        embed=embed,
        title=ws.title,
        total=len(ordered),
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
