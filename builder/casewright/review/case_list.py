"""Lists a workspace's cases as flat records, for people and scripts."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import JsonValue

from casewright.core.case import SUITES, Case, Check, Chunk, Credit, Pose, Scene
from casewright.review.rounds import Review
from casewright.workspace.store import Store
from casewright.workspace.workspace import PathLike, Workspace


@dataclass(frozen=True)
class CaseView:
    """One case, with its media paths and its review status.

    `status` is in_review, needs_revision, finished or rejected. Only a rejected case has a `reason`.
    """

    id: str
    suite: str
    category: str
    scene: Scene
    source: str
    twin_group: str | None
    prompt: str
    media: dict[str, Path]
    controls: tuple[Chunk, ...]
    camera_path: tuple[Pose, ...]
    parameters: dict[str, JsonValue]
    answer: str
    alternatives: tuple[str, ...]
    target: str | None
    anchors: tuple[str, ...]
    checks: tuple[Check, ...]
    proof: dict[str, JsonValue]
    reference: dict[str, Path]
    credits: tuple[Credit, ...]
    tools: dict[str, str]
    content_hash: str
    status: str
    rounds: int
    rejected_by: str | None
    reason: str | None


def list_cases(workspace: PathLike, *, rejected: bool = False) -> list[CaseView]:
    """List the cases that are not rejected, or those that are, with twins next to one another."""
    with Workspace(workspace) as ws:
        if rejected:
            views = [
                _view(item.case, ws.store, "rejected", 0, item.rejection)
                for item in ws.store.stored_cases()
                if item.rejection
            ]
        else:
            review = Review.read(ws)
            views = [_view(each.case, ws.store, review.status(each), each.rounds) for each in review.statuses.values()]
    suite_order: dict[str, int] = {suite: index for index, suite in enumerate(SUITES)}
    return sorted(views, key=lambda view: (suite_order[view.suite], view.category, view.twin_group or view.id))


def _view(case: Case, store: Store, status: str, rounds: int, why: Check | None = None) -> CaseView:
    inputs, hidden = case.inputs, case.hidden
    return CaseView(
        id=case.id,
        suite=case.suite,
        category=case.category,
        scene=case.scene,
        source=case.provenance.source,
        twin_group=case.twin_group,
        prompt=inputs.prompt,
        media={role: store.media.path(file).absolute() for role, file in inputs.media.items()},
        controls=inputs.controls,
        camera_path=inputs.camera_path,
        parameters=inputs.parameters,
        answer=hidden.answer,
        alternatives=hidden.alternatives,
        target=hidden.target,
        anchors=hidden.anchors,
        checks=hidden.checks,
        proof=hidden.proof,
        reference={role: store.media.path(file).absolute() for role, file in hidden.reference.items()},
        credits=case.provenance.credits,
        tools=case.provenance.tools,
        content_hash=case.content_hash,
        status=status,
        rounds=rounds,
        rejected_by=why.name if why else None,
        reason=why.reason if why else None,
    )
