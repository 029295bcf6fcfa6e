"""WS/gallery.html: every case on one page that needs no other file."""

from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from math import cos, radians, sin
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from casewright.core.case import SUITES, MediaFile, Pose, by_group
from casewright.core.files import write_atomic
from casewright.core.hashing import digest
from casewright.core.workspace import PathLike, Workspace
from casewright.media import MIME_TYPES, preview

_TEMPLATE = Path(__file__).with_name("gallery.html.j2")


def write_gallery(workspace: PathLike) -> Path:
    """Bring the gallery up to date, and return its path."""
    with Workspace(workspace) as ws:
        ws.store.require_media(ws.store.cases())
        return refresh_gallery(ws)


def refresh_gallery(ws: Workspace) -> Path:
    store, path, template = ws.store, ws.root / "gallery.html", _TEMPLATE.read_text("utf-8")
    stored, recorded = store.stored(), store.audits()
    cases = sorted(
        (item.case for item in stored if not item.rejection), key=lambda c: (c.category, c.group, c.hidden.outcome)
    )
    audits = {case.id: recorded.get(case.content_hash) for case in cases}
    rejections = Counter(
        (item.case.category, item.rejection.name, item.rejection.reason) for item in stored if item.rejection
    )
    title = ws.config.dataset.title or ws.root.resolve().name
    shown = digest(
        template,
        title,
        [(case.content_hash, str(case.provenance.credits)) for case in cases],
        str(audits),
        list(rejections.items()),
    )
    if path.is_file() and store.fact("gallery") == shown:
        return path
    store.require_media(cases)

    def embed(file: MediaFile, still: bool = False) -> str:
        data = preview(store.media_path(file), file.kind) if still else store.media_path(file).read_bytes()
        return f"data:{MIME_TYPES['jpg' if still else file.format]};base64,{b64encode(data).decode()}"

    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters.update(embed=embed, from_above=_from_above)
    suites = {suite: list(by_group(case for case in cases if case.suite == suite).values()) for suite in SUITES}
    page = environment.from_string(template).render(
        title=title,
        total=len(cases),
        suites={suite: groups for suite, groups in suites.items() if groups},
        audits=audits,
        rejections=rejections.most_common(),
    )
    write_atomic(path, page.encode())
    store.set_fact("gallery", shown)
    return path


def _from_above(path: Sequence[Pose]) -> list[dict[str, float]]:
    """Poses on a map 100 units wide, turned so that the first looks up the page."""
    turn = radians(90 - path[0].yaw)
    points = [
        (x * cos(turn) - y * sin(turn), -x * sin(turn) - y * cos(turn)) for x, y, _ in (pose.position for pose in path)
    ]
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    scale = 64 / max(right - left, bottom - top, 1)
    return [
        {
            "x": round(50 + (x - (left + right) / 2) * scale, 1),
            "y": round(50 + (y - (top + bottom) / 2) * scale, 1),
            "turn": round(path[0].yaw - pose.yaw, 1),
        }
        for (x, y), pose in zip(points, path, strict=True)
    ]
