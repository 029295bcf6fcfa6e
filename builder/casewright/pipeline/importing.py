"""Brings another benchmark's cases into a workspace."""

from dataclasses import dataclass
from pathlib import Path

from casewright.authoring.wording import Wording
from casewright.core.case import Case
from casewright.core.config import BuildConfig
from casewright.core.errors import InputError
from casewright.core.store import StoredCase
from casewright.core.workspace import PathLike, Workspace, definition_root, fresh_seed
from casewright.pipeline.definition import load_auditor
from casewright.pipeline.gallery import refresh_gallery
from casewright.release.harnesseval import SOURCE, HarnessEval
from casewright.review.log import Log


@dataclass(frozen=True)
class ImportReport:
    """Case ids by what became of them. Those that `leak` are kept, and flagged for revision."""

    gallery: Path
    added: tuple[str, ...]
    updated: tuple[str, ...]
    unchanged: tuple[str, ...]
    leak: tuple[str, ...]


def import_cases(workspace: PathLike, path: PathLike, *, license: str | None = None) -> ImportReport:
    """Import and audit a HarnessEval-W manifest, whole or not at all. A missing workspace is created."""
    root = Path(workspace)
    auditor, wording = load_auditor(definition_root(root)), Wording(definition_root(root))
    manifest = HarnessEval(Path(path), list(auditor.taxonomy.categories.get("agentic", {})))
    with Workspace.open_or_create(root, BuildConfig(seed=fresh_seed(), suites=())) as ws, ws.exclusive():
        store = ws.store
        fates: dict[str, list[str]] = {"added": [], "updated": [], "unchanged": []}
        with store.transaction():
            log, known = Log(store), {item.case.id: item for item in store.stored()}
            for case, picture in manifest.cases(ws.config.build.seed, license, wording.anchors_only):
                old = known.get(case.id)
                if old and old.case.provenance.source != SOURCE:
                    raise InputError(f"{path}: the id {case.id} belongs to a built case in {root}. Give it another.")
                store.put_media(picture.file, picture.data)
                if old is None:
                    store.add_case(StoredCase(case))
                    store.add_audit(case.content_hash, auditor.audit(case))
                    fates["added"].append(case.id)
                    continue
                new = old.case if old.rejection else _refreshed(old.case, case)
                log.edit(old.case, new, auditor.audit(new), "imported")
                fates["unchanged" if new == old.case else "updated"].append(case.id)
        audits, ids = store.audits(), {case_id for each in fates.values() for case_id in each}
        leaking = (
            case.id
            for case in store.cases()
            if case.id in ids and (audit := audits.get(case.content_hash)) and audit.verdict == "leak"
        )
        return ImportReport(
            refresh_gallery(ws), leak=tuple(leaking), **{fate: tuple(each) for fate, each in fates.items()}
        )


def _refreshed(old: Case, new: Case) -> Case:
    """Reviewers' edits stay for as long as the case is unchanged at its origin."""
    same = (old.provenance.original, old.inputs.media, old.twin_group) == (
        new.provenance.original,
        new.inputs.media,
        new.twin_group,
    )
    provenance = new.provenance.replace(license=new.provenance.license or old.provenance.license)
    return (old if same else new.replace(hidden=new.hidden.replace(salt=old.hidden.salt))).replace(
        provenance=provenance
    )
