"""Packs a workspace's cases as the Hub repository that they will become."""

import logging
import re
import shutil
import uuid
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from importlib.metadata import version as installed
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from casewright.audit.refresh import refresh_audits
from casewright.audit.selection import required_case_checks
from casewright.core.config import TOGETHER, DatasetConfig, Quality, parse_answers_place
from casewright.core.errors import InputError, Refused, list_by_cause, name_some, suggest
from casewright.core.hashing import derive_seed, file_hash
from casewright.core.licenses import HUB_LICENSES, explain_unlisted_license
from casewright.dataset.current_results import note_earlier_versions
from casewright.dataset.manifest import (
    DEFINITION,
    FORMAT,
    MANIFEST,
    PACKED,
    PUBLISHED,
    Manifest,
    answers_folder,
    release_folder,
)
from casewright.dataset.reader import ReleaseReader
from casewright.io.files import write_atomic
from casewright.io.shell import command
from casewright.io.tables import plain_name
from casewright.release.allow_list import definition_file, definition_names, private_text
from casewright.release.input_limits import OutsideLimits, find_outside_limits
from casewright.release.inventory import ReleaseInventory
from casewright.release.license_check import shared_file_warnings
from casewright.release.scoring_check import check_scoring
from casewright.review import late_sheets, reviewers
from casewright.review.gate import closed_gate_error
from casewright.review.hash_chain import HEAD_KEY
from casewright.review.log_reader import LogReader
from casewright.workspace.store import Store
from casewright.workspace.workspace import CONFIG, PathLike, Workspace

if TYPE_CHECKING:
    from casewright.release.hub_configs import WrittenConfig

logger = logging.getLogger(__name__)

_STATEMENTS = ("uses", "limitations", "biases", "personal_information", "social_impact")
_GUESSABLE_SEEDS = 2**64
PACKING = ".packing"
_NOW_TOGETHER = "the answers were kept apart until now, and later versions will hold them too"


@dataclass(frozen=True)
class Release:
    """The result of packing.

    `answers` is their folder, which is `path` unless they are apart. `obstacles` keep it from being published.
    `outside_limits` names the cases that a common video model would refuse.
    """

    path: Path
    version: str
    draft: bool
    cases: int
    left_out: tuple[str, ...]
    log_head: str
    digest: str
    answers: Path
    configs: dict[str, int]
    obstacles: tuple[str, ...]
    outside_limits: tuple[OutsideLimits, ...]
    warnings: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class _PackJob:
    """What a release is written from. `records` is a snapshot of the workspace's store."""

    ws: Workspace
    records: Store
    log: LogReader
    inventory: ReleaseInventory
    version: str
    draft: bool


def pack_release(
    workspace: PathLike,
    version: str,
    *,
    draft: bool = False,
    finished_only: bool = False,
    answers: str | None = None,
    ablations: bool | None = None,
) -> Release:
    """Write WS/releases/VERSION. Unless it is a draft, raises `Refused` if it would hold an unfinished case.

    Audits by an earlier leak checker are run again first.
    `answers` and `ablations` are saved under `release:` in casewright.yaml, and hold for later versions too.
    """
    try:
        given = {"answers": answers if answers is None else parse_answers_place(answers), "ablations": ablations}
    except ValueError as error:
        raise InputError(f"--answers: {error} (found '{answers}').") from None
    with Workspace(workspace) as ws, ws.exclusive():
        folder = release_folder(ws.root, version)
        if (faults := list(_card_faults(ws.config.dataset))) and not draft:
            raise InputError(f"{ws.root / CONFIG} needs correcting:", faults)
        was_apart = ws.config.release.answers != TOGETHER
        ws.save_release(ws.config.release.replace(**{key: value for key, value in given.items() if value is not None}))
        refresh_audits(ws.root, ws.store)
        scratch = ws.root / PACKING
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.mkdir()
        try:
            with closing(ws.store.snapshot(scratch)) as records, LogReader(ws.root, records.note) as log:
                log.read(records.log_lines(after=0), records.metadata(HEAD_KEY))
                inventory = ReleaseInventory(ws.root, records, log, ws.config, finished_only)
                _require_open_gate(ws, inventory, draft, finished_only)
                unscored = check_scoring(ws.root, records, inventory, draft)
                late_sheets.require_no_objections(records, () if draft else inventory.entries)
                if not draft:
                    _require_configured_checks(ws, records, inventory)
                logger.info("Packing %d cases as %s", len(inventory.entries), version)
                job = _PackJob(ws=ws, records=records, log=log, inventory=inventory, version=version, draft=draft)
                manifest, notes = _write(scratch / "release", job)
                outside_limits = find_outside_limits(ws.root, map(records.case, inventory.entries))
            _install(scratch / "release", folder, ws, manifest)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
    warnings = [*_warnings(ws, inventory), *notes, *unscored, *faults, *map(str, outside_limits)]
    if was_apart and not manifest.answers_apart:
        warnings.append(_NOW_TOGETHER)
    return Release(
        path=folder,
        version=version,
        draft=draft,
        cases=len(manifest.cases),
        left_out=manifest.left_out,
        log_head=manifest.log_head,
        digest=file_hash(folder / MANIFEST),
        answers=answers_folder(folder) if manifest.answers_apart else folder,
        configs={name: config.rows for name, config in manifest.configs.items()},
        obstacles=manifest.obstacles,
        outside_limits=outside_limits,
        warnings=tuple(warnings),
    )


def _require_open_gate(ws: Workspace, inventory: ReleaseInventory, draft: bool, finished_only: bool) -> None:
    if not (total := len(inventory.entries) + len(inventory.left_out)):
        raise Refused(f"{ws.root} has no cases. Build or import some first.")
    if not inventory.entries or (inventory.unfinished and not (draft or finished_only)):
        raise closed_gate_error(inventory.unfinished, total)


def _require_configured_checks(ws: Workspace, records: Store, inventory: ReleaseInventory) -> None:
    """Refuse cases whose current content a check in `audit.checks` has not seen. Builds and edits do not run those."""
    if not (required := required_case_checks(ws)):
        return
    audits = ((case_id, records.audit(entry.content_hash)) for case_id, entry in inventory.entries.items())
    missing = (
        (case_id, [f"not checked by '{name}'" for name in required if not (audit and name in audit.tiers)])
        for case_id, audit in audits
    )
    if problems := list_by_cause(missing):
        remedy = command("audit", ws.root)
        raise Refused(f"The checks in {CONFIG} have not seen every case. Run `{remedy}`, and release again.", problems)


def _write(folder: Path, job: _PackJob) -> tuple[Manifest, list[str]]:
    """Write the release into `folder`. Return its manifest, and warnings about its rows."""
    from casewright.release.card import DatasetCard  # these import `datasets`, which a refusal should not wait for
    from casewright.release.hub_configs import ConfigWriter

    ws, records, log, inventory = job.ws, job.records, job.log, job.inventory
    config, named = ws.config, _named_reviewers(ws, records)
    hidden = folder if config.release.answers == TOGETHER else answers_folder(folder)
    canary = f"CASEWRIGHT CANARY {uuid.UUID(int=derive_seed('canary', config.build.seed), version=4)}"
    configs = ConfigWriter(
        folder=folder, hidden=hidden, store=ws.store, records=records, inventory=inventory, canary=canary
    )
    tables = configs.write(log, config.release.ablations, private_text(records, config.release.named_reviewers))
    for name in definition_names(inventory.recipes):
        if (data := definition_file(ws.root, name)) is not None:
            write_atomic(folder / DEFINITION / name, data, sync=False)
    lowest = next((each for each in get_args(Quality) if inventory.contents.qualities[each]), config.build.quality)
    manifest = Manifest(
        format=FORMAT,
        version=job.version,
        draft=job.draft,
        canary=canary,
        answers=config.release.answers,
        dataset=config.dataset,
        build=config.build.replace(quality=lowest).model_dump(mode="json", exclude={"seed"}),
        tools=inventory.contents.names_in_use(models=False) | {"packed by": (f"casewright {installed('casewright')}",)},
        models=inventory.contents.names_in_use(models=True),
        reviewers=named,
        log_length=log.length,
        log_head=log.head,
        obstacles=tuple(inventory.obstacles),
        configs={name: table.entry for name, table in tables.items()},
        files=_hashes(folder, {}),
        answer_files={} if hidden == folder else _hashes(hidden, {}),
        left_out=tuple(sorted(inventory.left_out)),
        cases=dict(sorted(inventory.entries.items())),
    )
    card = DatasetCard(ws=ws, records=records, inventory=inventory, manifest=manifest, tables=tables)
    on_changelog = card.write(folder, hidden)
    manifest = manifest.replace(
        files=_hashes(folder, manifest.files),
        answer_files=manifest.answer_files and _hashes(hidden, manifest.answer_files),
    )
    for each in {folder, hidden}:
        write_atomic(each / MANIFEST, manifest.model_dump_json(indent=1).encode())
    shared = shared_file_warnings(records) if inventory.contents.licenses else ()
    return manifest, [*_row_warnings(tables, configs.withheld_comments), *shared, *on_changelog]


def _hashes(folder: Path, known: dict[str, str]) -> dict[str, str]:
    names = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return {name: known.get(name) or file_hash(folder / name) for name in names}


def _card_faults(dataset: DatasetConfig) -> Iterator[str]:
    if dataset.license and not dataset.license_link and dataset.license not in HUB_LICENSES:
        yield explain_unlisted_license(dataset.license)
    for name in (name for name in dataset.authors if re.fullmatch(r"([^\W\d]\.[ -]?)+|[JS]r\.", name)):
        yield f"dataset.authors: '{name}' is only part of a name. Put quotes around each name that holds a comma"


def _named_reviewers(ws: Workspace, records: Store) -> dict[str, str]:
    """Return the names of the reviewers who agreed to be named, by pseudonym."""
    known, named = records.reviewers(), {}
    for name in ws.config.release.named_reviewers:
        if (key := reviewers.reviewer_key(name)) not in known:
            remedy = suggest(name, known) if known else "Nobody has reviewed yet."
            raise InputError(f"casewright.yaml, release.named_reviewers: '{name}' is not a reviewer here. {remedy}")
        named[known[key]] = " ".join(name.split())
    return named


def _install(staging: Path, folder: Path, ws: Workspace, manifest: Manifest) -> None:
    """Move a packed release into place, its own folder last. Only what could never be published is replaced."""
    new, version = file_hash(staging / MANIFEST), manifest.version
    if ws.store.metadata(PUBLISHED.format(version)) not in (None, new):
        raise InputError(f"{version} was published with other content, and a version never changes. Choose a new one.")
    if folder.exists() and ws.store.metadata(PACKED.format(version)) != new:
        old = ReleaseReader(folder).manifest
        if not (old.draft or old.obstacles):
            raise InputError(
                f"{folder} holds a different release. Choose a new version, or delete it if it was never published."
            )
    note_earlier_versions(ws.store, version, new)
    folder.parent.mkdir(exist_ok=True)
    for at, place in enumerate((folder, answers_folder(folder))):
        if place.exists():
            place.rename(staging.with_name(f"replaced-{at}"))
    if ws.store.metadata(PACKED.format(version)) != new:  # these keys are in the order of the versions
        ws.store.set_metadata(PACKED.format(version), new)
    if manifest.answers_apart:
        answers_folder(staging).rename(answers_folder(folder))
    staging.rename(folder)


def _warnings(ws: Workspace, inventory: ReleaseInventory) -> Iterator[str]:
    dataset = ws.config.dataset
    gaps = {
        ("title", "authors", "license", "date", "repo"): "the card and the citation",
        _STATEMENTS: "the card and Croissant's Responsible AI fields",
    }
    for keys, where in gaps.items():
        if empty := [key for key in keys if not getattr(dataset, key)]:
            yield f"these are empty under `dataset:` in casewright.yaml, so {where} lack them: {', '.join(empty)}"
    if private := sorted(inventory.private_attributes):
        yield f"these attributes are not published, since `release.attributes` lacks them: {name_some(private)}"
    if unknown := [name for name in ws.config.release.attributes if plain_name(name) not in inventory.attributes]:
        yield f"no released case has these attributes, which `release.attributes` names: {name_some(unknown)}"
    if inventory.misfits:
        yield f"these cases have other inputs than their suite now declares: {name_some(inventory.misfits)}"
    if not inventory.whole_set:
        yield f"the card reports no audit of the whole set, since `{command('audit', ws.root)}` has not seen this set"
    if inventory.contents.qualities["draft"]:
        yield "some media is of draft quality, which is meant for tests, and cannot be made public"
    if ws.config.release.answers != TOGETHER and ws.config.build.seed < _GUESSABLE_SEEDS:
        yield "the answers are apart, but the seed is short enough to guess, and it regenerates the simulated ones"


def _row_warnings(tables: dict[str, "WrittenConfig"], withheld_comments: int) -> Iterator[str]:
    if withheld_comments:
        yield f"comments left out for naming a reviewer, an e-mail address or a local path: {withheld_comments}"
    if large := [name for name, table in tables.items() if table.too_large]:
        yield f"a row of {', '.join(large)} is over 100 MB, which the Hub's viewer may not show"
