"""Packs a workspace's cases as the Hub repository that they will become."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from casewright.core.errors import InputError, Refused
from casewright.core.release_reader import (
    MANIFEST,
    CaseDigests,
    Manifest,
    altered_files,
    file_hash,
    read_manifest,
    release_folder,
)
from casewright.core.workspace import PathLike, Workspace
from casewright.review.gate import Standing, blocking
from casewright.review.rounds import Review


@dataclass(frozen=True)
class Release:
    path: Path
    version: str
    draft: bool
    cases: int
    left_out: tuple[str, ...]
    log_head: str
    warnings: tuple[str, ...]


def pack_release(workspace: PathLike, version: str, *, draft: bool = False, finished_only: bool = False) -> Release:
    """Write WS/releases/VERSION. Unless it is a draft, raises `Refused` if it would hold an unfinished case."""
    with Workspace(workspace) as ws, ws.exclusive():
        folder = release_folder(ws.root, version)
        review = Review.read(ws)
        standings = [each for each in review.standings.values() if each.finished or not finished_only]
        if not review.standings:
            raise Refused(f"{ws.root} has no cases. Build or import some first.")
        if not standings or not (draft or all(each.finished for each in standings)):
            raise closed_gate(review)
        ws.store.require_media(standing.case for standing in standings)
        staging = folder.with_name(".packing")
        shutil.rmtree(staging, ignore_errors=True)
        try:
            manifest = _write(staging, ws, review, standings, version, draft)
            _install(staging, folder, ws, manifest)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
    warnings = [
        f"dataset.{key} in casewright.yaml is empty, so the card does not state it"
        for key in ("title", "authors", "license")
        if not getattr(ws.config.dataset, key)
    ]
    if any(standing.case.provenance.quality == "draft" for standing in standings):
        warnings.append("some media is of draft quality, which is meant for tests")
    if any(standing.case.local_only for standing in standings):
        warnings.append("some media is marked local_only, so this release cannot be published")
    return Release(folder, version, draft, len(manifest.cases), manifest.left_out, manifest.log_head, tuple(warnings))


def closed_gate(review: Review) -> Refused:
    counts = f"{len(review.unfinished)} of {len(review.standings)} cases are not finished"
    return Refused(f"The review gate is closed: {counts}.", blocking(review.unfinished))


def packed_hash(ws: Workspace, version: str) -> str | None:
    """The hash that a release's manifest had when this workspace packed it."""
    return ws.store.fact(f"release/{version}")


def _write(
    folder: Path, ws: Workspace, review: Review, standings: list[Standing], version: str, draft: bool
) -> Manifest:
    from casewright.release.card import write_card  # these import `datasets`, which a refusal should not wait for
    from casewright.release.parquet import write_tables

    write_card(folder, ws, review, standings, write_tables(folder, ws.store, standings, review.log), version, draft)
    cases = {
        each.case.id: CaseDigests(content_hash=each.case.content_hash, hidden_digest=each.case.hidden_digest)
        for each in standings
    }
    manifest = Manifest(
        format=1,
        version=version,
        draft=draft,
        log_length=len(review.log.entries),
        log_head=review.log.head,
        cases=cases,
        left_out=tuple(case_id for case_id in review.standings if case_id not in cases),
        files={
            path.relative_to(folder).as_posix(): file_hash(path) for path in sorted(folder.rglob("*")) if path.is_file()
        },
    )
    (folder / MANIFEST).write_bytes(manifest.model_dump_json(indent=2).encode())
    return manifest


def _install(staging: Path, folder: Path, ws: Workspace, manifest: Manifest) -> None:
    """A draft can be replaced. A real release never is."""
    if folder.exists():
        existing = read_manifest(folder)
        if existing == manifest and not altered_files(folder, existing):
            return
        if not existing.draft:
            raise InputError(
                f"{folder} holds a different release. Choose a new version, or delete it if it was never published."
            )
        shutil.rmtree(folder)
    ws.store.set_fact(f"release/{manifest.version}", file_hash(staging / MANIFEST))
    staging.rename(folder)
