"""Brings finished cases into a workspace."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from casewright.audit.side_channels import SideChannels
from casewright.authoring.twins import evidence_decides, outcomes_balanced
from casewright.authoring.wording import Wording
from casewright.authoring.writer import Auditor
from casewright.core.case import Case, Credit, by_group
from casewright.core.config import BuildConfig
from casewright.core.errors import InputError
from casewright.core.store import StoredCase
from casewright.core.workspace import PathLike, Workspace, definition_root, fresh_seed
from casewright.pipeline.gallery import refresh_gallery
from casewright.pipeline.origins import claim
from casewright.release.formats.h3_reader import H3Reason, root_of
from casewright.release.formats.harnesseval_reader import HarnessEval
from casewright.release.formats.own_cases import OwnCases
from casewright.release.licensing import Licensing
from casewright.review.gate import listing, some_of
from casewright.review.log import Log


@dataclass(frozen=True)
class ImportReport:
    """Case ids by what became of them. Those that `leak` are kept, and flagged for revision."""

    gallery: Path
    added: tuple[str, ...]
    updated: tuple[str, ...]
    unchanged: tuple[str, ...]
    leak: tuple[str, ...]
    warnings: tuple[str, ...]


def import_cases(
    workspace: PathLike,
    path: PathLike,
    *,
    license: str | None = None,
    consent: str | None = None,
    replace: bool = False,
) -> ImportReport:
    """Import and audit a HarnessEval-W manifest, an H3-Reason folder or a table of cases, whole or not at all.

    A missing workspace is created.
    """
    root, path = Path(workspace), Path(path)
    auditor = Auditor.load(definition_root(root))
    reader: HarnessEval | H3Reason | OwnCases
    if dataset := root_of(path):
        reader = H3Reason(dataset, auditor.taxonomy, license)
    elif path.is_dir() and not (path / "manifest.json").exists():
        raise InputError(
            f"{path} has no manifest.json and no data/cases.jsonl. Name the folder that has one, or a table."
        )
    elif path.is_dir() or path.suffix.lower() == ".json":
        families = list(auditor.taxonomy.categories.get("agentic", {}))
        reader = HarnessEval(path, families, license, Wording(definition_root(root)).anchors_only)
    else:
        reader = OwnCases(path, auditor.taxonomy, Credit(license=license or "", consent=consent or ""))
    with Workspace.open_or_create(root, BuildConfig(seed=fresh_seed(), suites=())) as ws, ws.exclusive():
        store, cases = ws.store, []
        for case, blobs in reader.cases(ws.config.build.seed):
            cases.append(case)
            for blob in blobs:
                store.media.put(blob.file, blob.data)
        fates: dict[str, list[str]] = {"added": [], "updated": [], "unchanged": []}
        with store.transaction():
            log, known = Log(store), {item.case.id: item for item in store.stored()}
            if not isinstance(reader, HarnessEval):
                _require_whole_groups(path, cases, [item.case for item in known.values() if not item.rejection])
                _require_twins(path, cases)
            if isinstance(reader, OwnCases):
                origins = {name: item.case.provenance.original for name, item in known.items()}
                changed = [c.id for c in cases if origins.get(c.id, c.provenance.original) != c.provenance.original]
                claim(store, path, (case.id for case in cases), changed, replace)
            for case in cases:
                old = known.get(case.id)
                if old and (source := old.case.provenance.source) != reader.source:
                    kind = "a built case" if old.slot else f"a case from `{source}`"
                    raise InputError(f"{path}: the id {case.id} belongs to {kind} in {root}. Give it another.")
                if old is None:
                    store.add_case(StoredCase(case))
                    store.add_audit(case.content_hash, auditor.audit(case))
                    fates["added"].append(case.id)
                    continue
                new = old.case if old.rejection else _refreshed(old.case, case)
                log.edit(old.case, new, auditor.audit(new), "imported")
                fates["unchanged" if new == old.case else "updated"].append(case.id)
        audits, ids = store.audits(store.cases()), {case_id for each in fates.values() for case_id in each}
        leaking = (
            case.id
            for case in store.cases()
            if case.id in ids and (audit := audits.get(case.content_hash)) and audit.verdict == "leak"
        )
        licensing = Licensing(root, auditor.taxonomy, ws.config.dataset.license)
        faults = ((case.id, licensing.obstacles(store.case(case.id))) for case in cases if not case.local_only)
        warnings = (
            *reader.warnings,
            *_telling_ids(root, auditor, cases),
            *(f"These cannot be published yet, being {fault}." for fault in listing(faults)),
        )
        return ImportReport(
            refresh_gallery(ws),
            leak=tuple(leaking),
            warnings=warnings,
            **{fate: tuple(each) for fate, each in fates.items()},
        )


def _require_whole_groups(path: Path, new: Sequence[Case], present: Sequence[Case]) -> None:
    """Two tables that use one name for a group must not become one group."""
    ids, groups = {case.id for case in new}, {case.group for case in new}
    if other := next((case for case in present if case.group in groups and case.id not in ids), None):
        raise InputError(
            f"{path}: the name '{other.group}' already belongs to {other.id}, which is not in this table. "
            "Give the twin group another name, or list all of its cases under their ids."
        )


def _require_twins(path: Path, cases: Sequence[Case]) -> None:
    problems = [
        f"{name}: {check.reason}"
        for name, group in by_group(case for case in cases if case.twin_group).items()
        for check in (outcomes_balanced(group), *([evidence_decides(group)] if group[0].shares_prompt else []))
        if not check.passed
    ]
    if problems:
        raise InputError(f"{path}: twins must have other media and equally frequent answers. Correct these:", problems)


def _telling_ids(root: Path, auditor: Auditor, cases: Sequence[Case]) -> list[str]:
    channels = SideChannels(definition_root(root))
    telling = [case.id for case in cases if channels.read(auditor.subject(case), "id", case.id)]
    fault = f"Models see ids, and these give their answers away: {some_of(telling)}. They cannot be published so."
    return [fault] if telling else []


def _refreshed(old: Case, new: Case) -> Case:
    """Reviewers' edits stay for as long as the case is unchanged at its origin."""
    was, provenance = old.provenance, new.provenance.replace(license=new.provenance.license or old.provenance.license)
    if (was.original, was.uncorrected or old.files, old.twin_group) == (provenance.original, new.files, new.twin_group):
        return old.replace(provenance=provenance.replace(uncorrected=was.uncorrected))
    return new.replace(hidden=new.hidden.replace(salt=old.hidden.salt), provenance=provenance)
