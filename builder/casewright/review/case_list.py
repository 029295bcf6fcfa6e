"""Lists a workspace's cases as flat records, for people and scripts."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import JsonValue

from casewright.core.case import AXES, Case, Check, Chunk, Credit, Pose, Scene
from casewright.core.errors import InputError, suggest
from casewright.definition.suites import Suites
from casewright.io.tables import plain_name
from casewright.review.rounds import Review
from casewright.workspace.store import Store, StoredCase
from casewright.workspace.workspace import PathLike, Workspace


@dataclass(frozen=True)
class CaseView:
    """One case, with its media paths and its review status.

    `status` is in_review, needs_revision, finished or rejected. Only a rejected case has a `reason`.
    `difficulty` is the attribute of that name.
    """

    id: str
    suite: str
    category: str
    scene: Scene
    attributes: dict[str, str]
    difficulty: str | None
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


def list_cases(
    workspace: PathLike, *, rejected: bool = False, where: Mapping[str, str | Sequence[str]] | None = None
) -> list[CaseView]:
    """List the cases that are not rejected, or those that are, with twins next to one another.

    `where` maps an attribute, a scene axis, `suite` or `category` to a value, or to several of which any will do.
    """
    with Workspace(workspace) as ws:
        suites = Suites.load(ws.root)
        wanted = _conditions(where, ws.store.stored_cases()) if where else {}
        if rejected:
            views = [
                _view(item.case, ws.store, "rejected", 0, item.rejection)
                for item in ws.store.stored_cases()
                if item.rejection
            ]
        else:
            review = Review.read(ws)
            views = [_view(each.case, ws.store, review.status(each), each.rounds) for each in review.statuses.values()]
    views = [view for view in views if _matches(view, wanted)]
    return sorted(views, key=lambda view: (suites.position(view.suite), view.category, view.twin_group or view.id))


def _conditions(where: Mapping[str, str | Sequence[str]], stored: Iterable[StoredCase]) -> dict[str, set[str]]:
    """Normalise the names and values to filter on. Raises `InputError` for a name that no case has."""
    attributes = {"difficulty", *(plain_name(name) for item in stored for name in item.case.provenance.attributes)}
    known, wanted = [*sorted(attributes), *AXES, "suite", "category"], dict[str, set[str]]()
    for name, values in where.items():
        if plain_name(name) not in known:
            raise InputError(f"--where: '{name}' is no attribute or scene axis. {suggest(plain_name(name), known)}")
        given = [values] if isinstance(values, str) else values
        wanted.setdefault(plain_name(name), set()).update(map(_plain_value, given))
    return wanted


def _matches(view: CaseView, wanted: Mapping[str, set[str]]) -> bool:
    values = {plain_name(name): value for name, value in view.attributes.items()}
    values |= {axis: value for axis, value in view.scene if value} | {"suite": view.suite, "category": view.category}
    return all(_plain_value(values.get(name, "")) in allowed for name, allowed in wanted.items())


def _plain_value(value: str) -> str:
    """Ignore letter case, and the difference between a space and an underscore."""
    return " ".join(value.casefold().replace("_", " ").split())


def _view(case: Case, store: Store, status: str, rounds: int, why: Check | None = None) -> CaseView:
    inputs, hidden = case.inputs, case.hidden
    return CaseView(
        id=case.id,
        suite=case.suite,
        category=case.category,
        scene=case.scene,
        attributes=case.provenance.attributes,
        difficulty=case.provenance.attributes.get("difficulty"),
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
