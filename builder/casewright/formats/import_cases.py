"""Imports finished cases into a workspace, with the checks that hold for every format."""

import logging
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from casewright.audit.checks.side_channels import SideChannelChecker
from casewright.authoring.template_writer import Auditor
from casewright.authoring.twin_checks import evidence_decides, inputs_differ, outcomes_balanced
from casewright.core.case import Case, by_group
from casewright.core.config import BuildConfig
from casewright.core.credits import StatedCredit
from casewright.core.errors import InputError, list_by_cause, name_some, sentence
from casewright.formats.base import DEFAULT_FORMAT, Format, detect_format, format_errors, get_format
from casewright.formats.credit_tables import CreditTable
from casewright.formats.reading import CaseReader, ImportRequest
from casewright.formats.reimport import ReimportRules
from casewright.io import table_cells
from casewright.io.case_columns import merged_attributes
from casewright.media import Blob
from casewright.release.license_check import LicenseChecker, shared_file_warnings
from casewright.review.gallery.api import refresh_gallery
from casewright.workspace.store import Store, StoredCase
from casewright.workspace.workspace import PathLike, Workspace, fresh_seed

logger = logging.getLogger(__name__)
Known = Mapping[str, StoredCase]


@dataclass(frozen=True)
class ImportReport:
    """The result of an import: case ids by what became of them.

    Those that `leak` are kept, and flagged for revision.
    """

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
    format: str | None = None,
    license: str | None = None,
    consent: str | None = None,
    replace: bool = False,
    encoding: str | None = None,
) -> ImportReport:
    """Import and audit cases, whole or not at all. Without `format`, it is recognised from the files.

    A missing workspace is created. Importing again loses no rounds, marks or reviewers' edits, unless with `replace`.
    """
    root, path = Path(workspace), Path(path)
    named = None if format is None else get_format(format)
    auditor, stated = Auditor.load(root), StatedCredit(license=license or "").with_consent(consent)
    may_be_table = named is None or named.name == DEFAULT_FORMAT
    if may_be_table and (table := CreditTable.read(path, stated, encoding)):
        return _import_credits(root, table, replace)
    chosen = named or detect_format(path)
    logger.info("Importing %s as %s", path, chosen.name)
    request = ImportRequest(path=path, encoding=encoding, credit=stated, workspace=root, taxonomy=auditor.taxonomy)
    reader = _open_reader(chosen, request)
    with Workspace.open_or_create(root, BuildConfig(seed=fresh_seed(), suites=())) as ws, ws.exclusive():
        store, given = ws.store, list(_with_media_stored(ws, _read_cases(chosen, reader, ws)))
        with store.transaction():
            known = {item.case.id: item for item in store.stored_cases()}
            rules = ReimportRules(ws, reader.listing, replace, dataset=given[0].provenance.credit)
            cases = _merged(request, reader, given, known, rules)
            _store(store, cases, known, rules, auditor)
            rules.require_no_loss()
            store.media.require(store.cases())  # the gallery would fail, after all of this had been stored
        live = [case for case in cases if store.is_live(case.id)]
        audits, licensing = store.audits(live), LicenseChecker(root, auditor.taxonomy, ws.config.dataset.license)
        faults = list_by_cause((case.id, licensing.obstacles(case)) for case in live if not case.local_only)
        warnings = (
            *reader.warnings,
            *_leaking_ids(root, auditor, live),
            *rules.warnings,
            *map(sentence, shared_file_warnings(store)),
            *_still_rejected(store, cases),
            *(f"These cannot be published, being {fault}." for fault in faults),
        )
        before = {name: item.case for name, item in known.items()}
        leaks = {content_hash for content_hash, audit in audits.items() if audit.verdict == "leak"}
        return ImportReport(
            gallery=refresh_gallery(ws),
            added=tuple(case.id for case in cases if case.id not in before),
            updated=tuple(case.id for case in cases if before.get(case.id, case) != case),
            unchanged=tuple(case.id for case in cases if before.get(case.id) == case),
            leak=tuple(sorted(case.id for case in live if case.content_hash in leaks)),
            warnings=warnings,
        )


def _import_credits(root: Path, table: CreditTable, replace: bool) -> ImportReport:
    with Workspace(root) as ws, ws.exclusive():
        done = table.apply(ws, replace)
        return ImportReport(
            gallery=refresh_gallery(ws),
            added=(),
            updated=done.updated,
            unchanged=done.unchanged,
            leak=(),
            warnings=done.warnings,
        )


def _open_reader(format: Format, request: ImportRequest) -> CaseReader:
    if not format.read:
        raise InputError(f"The format '{format.name}' can only be exported. Leave out --format, or name another.")
    with format_errors(format, f"read {request.path}"):
        reader = format.read(request)
        if not isinstance(reader, CaseReader):
            raise TypeError(f"`read` returned {type(reader).__name__}, and not the result of `read_rows`")
    return reader


def _read_cases(format: Format, reader: CaseReader, ws: Workspace) -> Iterator[tuple[Case, list[Blob]]]:
    with format_errors(format, "read its cases"):
        yield from reader.cases(ws.config.build.seed, ws.store.has_case)


def _with_media_stored(ws: Workspace, cases: Iterable[tuple[Case, list[Blob]]]) -> Iterator[Case]:
    for case, blobs in cases:
        for blob in blobs:
            ws.store.media.put(blob.file, blob.data)
        yield case


def _merged(
    request: ImportRequest, reader: CaseReader, given: Sequence[Case], known: Known, rules: ReimportRules
) -> list[Case]:
    """Merge the given cases into the stored ones, check their twins, and return them as they are to be stored."""
    path = request.path
    for case in given:
        if (old := known.get(case.id)) and (source := old.case.provenance.source) != reader.source:
            kind = "a built case" if old.slot else f"a case from `{source}`"
            raise InputError(f"{path}: the id {case.id} belongs to {kind}. Give it another.")
    live = {name: item.case for name, item in known.items() if not item.rejection}
    table = {case.id: _with_stored_files(case, live[case.id], rules) if case.id in live else case for case in given}
    merged: dict[str, Case] = {}
    for group in by_group(live[name] for name in table if name in live).values():
        updates = [(old, table[old.id], reader.unstated_fields(old, table[old.id])) for old in group]
        merged |= {case.id: case for case in rules.merge_twins(updates)}
    cases = []
    for new in given:
        if new.id in known and new.id not in live:
            cases.append(known[new.id].case)
            continue
        case, made = merged.get(new.id, new), new.provenance
        if reader.keeps_originals:
            case = case.replace(provenance=made.replace(uncorrected=case.provenance.uncorrected))
        attributes = merged_attributes(live[new.id].provenance.attributes if new.id in live else {}, made.attributes)
        case = case.replace(provenance=case.provenance.replace(attributes=attributes))
        cases.append(rules.with_credit(case, live.get(new.id), made.credits[0] if made.credits else request.credit))
    changed = {c.id: c for c in cases if c.id not in known or c.content_hash != known[c.id].case.content_hash}
    rules.claim_ids(table, changed)
    if reader.checks_twins:
        _require_whole_groups(path, given, live, reader.omitted)
        groups = {case.group for name in changed for case in (changed[name], live.get(name)) if case}
        _require_twins(request, [case for case in (live | changed).values() if case.group in groups])
    return cases


def _with_stored_files(given: Case, stored: Case, rules: ReimportRules) -> Case:
    """Keep a stored file wherever the given one has the same content."""
    files = (*stored.files, *stored.provenance.uncorrected)
    return given.replace(
        inputs=given.inputs.replace(media=rules.stored_files(given.inputs.media, files)),
        hidden=given.hidden.replace(reference=rules.stored_files(given.hidden.reference, files)),
    )


def _store(store: Store, cases: Sequence[Case], known: Known, rules: ReimportRules, auditor: Auditor) -> None:
    for case in cases:
        if case.id not in known:
            store.add_case(StoredCase(case))
            store.add_audit(case.content_hash, auditor.audit(case))
        elif case != known[case.id].case:
            rules.store(known[case.id].case, case)


def _require_whole_groups(path: Path, new: Sequence[Case], live: Mapping[str, Case], omitted: Collection[str]) -> None:
    """Refuse a twin group whose name another table uses, so that two groups do not become one."""
    ids = {case.id for case in new}
    groups = {live[case.id].group if case.id in live and "twin_group" in omitted else case.group for case in new}
    if other := next((case for case in live.values() if case.group in groups and case.id not in ids), None):
        raise InputError(
            f"{path}: the name '{other.group}' already belongs to {other.id}, which is not in this table. "
            "Give the twin group another name, or list all of its cases under their ids."
        )


def _require_twins(request: ImportRequest, cases: Sequence[Case]) -> None:
    problems = []
    for name, group in by_group(case for case in cases if case.twin_group).items():
        shares_prompt = request.taxonomy.suites.shares_prompt(group[0])
        checks = [outcomes_balanced(group), evidence_decides(group) if shares_prompt else inputs_differ(group)]
        if len(group) > 1:
            problems += table_cells.twin_faults(name, [(case.suite, case.category, "") for case in group])
        problems += [f"{name}: {check.reason}" for check in checks if not check.passed]
    if problems:
        rule = "twins must have other inputs and equally frequent answers"
        raise InputError(f"{request.path}: {rule}. Correct these:", problems)


def _leaking_ids(root: Path, auditor: Auditor, cases: Sequence[Case]) -> Iterator[str]:
    channels = SideChannelChecker(root)
    if ids := [case.id for case in cases if channels.find_leak(auditor.prompt_case(case), "id", case.id)]:
        yield f"Models see ids, and these give their answers away: {name_some(ids)}. They cannot be published so."


def _still_rejected(store: Store, cases: Sequence[Case]) -> Iterator[str]:
    if ids := [case.id for case in cases if not store.is_live(case.id)]:
        yield f"These stay rejected, and come back only under new ids: {name_some(ids)}."
