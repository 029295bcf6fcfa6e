"""The library commands: add recordings, list them and take them out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from casewright.core.case import Credit
from casewright.core.config import BuildConfig
from casewright.core.credits import StatedCredit
from casewright.core.errors import InputError, Rejection, name_some, suggest
from casewright.core.licenses import license_id
from casewright.core.progress import Progress, silent
from casewright.definition.taxonomy import EMPTY_PRESET, Taxonomy
from casewright.formats.credit_tables import CreditTable
from casewright.formats.reimport import ReimportRules
from casewright.io.case_columns import merged_attributes
from casewright.pipeline.library_pairing import update_pairings
from casewright.pipeline.library_quotas import lower_quotas, raise_quotas
from casewright.pipeline.library_wording import update_wording
from casewright.review.gallery.api import refresh_gallery
from casewright.sources.library.detect import NO_LICENSE, MediaCollection, read_collection
from casewright.sources.library.entries import ReadContext
from casewright.sources.library.pairing import pairing_warnings
from casewright.sources.library.source import NAME
from casewright.sources.library.sync import sync_cases
from casewright.sources.sounds import SoundCatalogue
from casewright.workspace.records.library import LibraryItem
from casewright.workspace.workspace import PathLike, Workspace, fresh_seed, is_workspace


@dataclass(frozen=True)
class SkippedFile:
    """A file that was not added, with the check that rejected it."""

    file: str
    check: str
    reason: str


@dataclass(frozen=True)
class LibraryReport:
    """The result of `add_to_library`: item ids by what became of them.

    `kind` names the kind of collection. `withdrawn` holds the cases that were made from an item's earlier content.
    `quotas` are those that the next build has for this material, and `idle` says why a category cannot be served yet.
    """

    kind: str
    added: tuple[str, ...]
    updated: tuple[str, ...]
    unchanged: tuple[str, ...]
    skipped: tuple[SkippedFile, ...]
    withdrawn: tuple[str, ...]
    licenses: dict[str, int]
    quotas: dict[str, int]
    idle: dict[str, str]
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class LibraryItemView:
    """A library item as `list_library` returns it, with the paths of its files by role.

    `shows` lists the things in a picture, and `recordings` the ids of the sounds that it is paired with.
    """

    id: str
    kind: str
    suite: str
    category: str
    label: str
    shows: tuple[str, ...]
    recordings: tuple[str, ...]
    attributes: dict[str, str]
    media: dict[str, Path]
    credit: Credit


@dataclass(frozen=True, kw_only=True)
class _AddOptions:
    """The options of `add_to_library`. `credit` holds those that say whose the material is, and on what terms."""

    credit: StatedCredit
    suite: str
    category: str
    label: str
    shows: Sequence[str]
    any_license: bool
    limit: int | None
    replace: bool
    encoding: str | None
    progress: Progress


def add_to_library(
    workspace: PathLike,
    path: PathLike,
    *,
    license: str | None = None,
    author: str | None = None,
    suite: str | None = None,
    category: str | None = None,
    label: str | None = None,
    shows: Sequence[str] = (),
    consent: str | None = None,
    local_only: bool = False,
    any_license: bool = False,
    limit: int | None = None,
    replace: bool = False,
    encoding: str | None = None,
    progress: Progress | None = None,
) -> LibraryReport:
    """Copy a collection's usable material into the workspace, and set the next build to use it.

    Adding it again loses no review rounds, `local_only` marks or reviewers' edits, unless `replace` is set.
    """
    if limit is not None and limit < 1:
        raise InputError("--limit must be 1 or more.")
    options = _AddOptions(
        credit=StatedCredit(author=author or "", license=license or "", local_only=local_only).with_consent(consent),
        suite=suite or "",
        category=category or "",
        label=label or "",
        shows=[shows] if isinstance(shows, str) else list(shows),
        any_license=any_license,
        limit=limit,
        replace=replace,
        encoding=encoding,
        progress=progress or silent,
    )
    if table := CreditTable.read(Path(path), options.credit, options.encoding):
        return _apply_credits(Path(workspace), table, options)
    return _add_collection(Path(workspace), Path(path), options)


def _apply_credits(root: Path, table: CreditTable, options: _AddOptions) -> LibraryReport:
    """Update stored credits from a table that adds no media."""
    with Workspace(root) as ws, ws.exclusive():
        done = table.apply(ws, options.replace)
        refresh_gallery(ws)
    return LibraryReport(
        kind="a table of credits",
        added=(),
        updated=done.updated,
        unchanged=done.unchanged,
        skipped=(),
        withdrawn=(),
        licenses={},
        quotas={},
        idle={},
        warnings=done.warnings,
    )


def _add_collection(root: Path, path: Path, options: _AddOptions) -> LibraryReport:
    """Copy in the media at `path`. A missing workspace is created, with the library as its only source."""
    taxonomy = Taxonomy.load(root)
    has_items = is_workspace(root) and bool(list_library(root))
    reading = ReadContext(
        taxonomy=taxonomy,
        catalogue=SoundCatalogue(taxonomy),
        credit=options.credit,
        suite=options.suite,
        category=options.category,
        label=options.label,
        shows=options.shows,
        any_license=options.any_license,
    )
    collection = read_collection(reading, path, options.encoding, first=not has_items)
    library_only = BuildConfig(seed=fresh_seed(), preset=EMPTY_PRESET, sources=(NAME,))
    with Workspace.open_or_create(root, library_only) as ws, ws.exclusive():
        items, skipped = _load_items(ws, collection, options)
        faults = [f"{each.file}: {each.reason}" for each in skipped if not items or each.check == "file"]
        if not items or (collection.user_made and faults):
            raise InputError(f"{path} was not added:", faults or ["it lists nothing."])
        return _store_items(ws, reading.catalogue, collection, items, skipped, options.replace)


def _store_items(
    ws: Workspace,
    catalogue: SoundCatalogue,
    collection: MediaCollection,
    given: Sequence[LibraryItem],
    skipped: Sequence[SkippedFile],
    replace: bool,
) -> LibraryReport:
    """Store the items in one transaction, then update the cases made from them and the quotas."""
    with ws.store.transaction():
        known, reimport = {item.id: item for item in ws.store.items()}, ReimportRules(ws, collection.listing, replace)
        items = {item.id: _merge_item(known.get(item.id), item, collection, reimport) for item in given}
        unlicensed = [each.credit.file or name for name, each in items.items() if not each.credit.license]
        if collection.user_made and unlicensed:
            raise InputError(f"{collection.listing} was not added:", (f"{name}: {NO_LICENSE}" for name in unlicensed))
        _require_whole_groups(collection.listing, list(items.values()), known.values())
        reimport.claim_ids(items, {name for name, item in items.items() if known.get(name, item).differences(item)})
        for item in (*items.values(), *update_wording(ws, known, known | items, reimport)):
            ws.store.put_item(item)
        repaired = update_pairings(ws, catalogue, known, reimport.is_reviewed)
        withdrawn = sync_cases(ws.store, known)
        for case in withdrawn:
            reimport.note_lost_review(case)
        reimport.require_no_loss()
    lower_quotas(ws, known.values())
    quotas, idle = raise_quotas(ws, [*items.values(), *repaired])
    updated = tuple(name for name, item in items.items() if known.get(name, item) != item)
    if updated or withdrawn:
        refresh_gallery(ws)
    warnings = [*collection.warnings, *reimport.warnings]
    if any(item.shows or item.kind == "sound" for item in items.values()):
        warnings += pairing_warnings(catalogue, {item.id: item for item in ws.store.items()})
    if unclear := [name for name, item in items.items() if item.credit.consent_note and not item.credit.consent]:
        warnings.append(
            f"These cannot be published until their consent is stated as yes, no or `no people`: {name_some(unclear)}."
        )
    return LibraryReport(
        kind=collection.name,
        added=tuple(name for name in items if name not in known),
        updated=updated,
        unchanged=tuple(name for name, item in items.items() if known.get(name) == item),
        skipped=tuple(skipped),
        withdrawn=tuple(case.id for case in withdrawn),
        licenses=dict(Counter(license_id(item.credit.license) or "not stated" for item in items.values())),
        quotas=quotas,
        idle=idle,
        warnings=tuple(warnings),
    )


def _merge_item(
    stored: LibraryItem | None, given: LibraryItem, collection: MediaCollection, reimport: ReimportRules
) -> LibraryItem:
    """Merge a newly read item with the stored one. What the collection leaves out keeps its stored value."""
    item = given.replace(
        credit=reimport.credit(given.id, stored.credit if stored else None, given.credit),
        attributes=merged_attributes(stored.attributes if stored else {}, given.attributes),
    )
    if not stored:
        return item
    files = (*stored.files.values(), *stored.reference.values())
    item = item.replace(
        files=reimport.stored_files(item.files, files), reference=reimport.stored_files(item.reference, files)
    )
    if stored.twin_group and "twin_group" in collection.omitted and item.files != stored.files:
        raise InputError(f"{collection.listing}: {item.id} is cut with its twins. Put the column 'twin_group' back.")
    # A sound serves every suite that can use it, so the one that it is filed under is no reason to build again.
    kept = {*collection.omitted, *(["recordings"] if item.shows else ["suite"] if item.kind == "sound" else [])}
    item = item.replace(**{name: getattr(stored, name) for name in kept})
    return item if stored.differences(item) else item.replace(built_as=stored.built_as)


def list_library(workspace: PathLike) -> list[LibraryItemView]:
    """List a workspace's library items, in the order in which they were added."""
    with Workspace(workspace) as ws:
        return [
            LibraryItemView(
                id=item.id,
                kind=item.kind,
                suite=item.suite,
                category=item.category,
                label=item.label,
                shows=item.shows,
                recordings=item.recordings,
                attributes=item.attributes,
                media={role: ws.store.media.path(file).absolute() for role, file in item.files.items()},
                credit=item.credit,
            )
            for item in ws.store.items()
        ]


def remove_from_library(workspace: PathLike, ids: Sequence[str]) -> tuple[str, ...]:
    """Remove items with their twins, reject the cases made from them, and return those cases' ids.

    A picture that loses a recording is paired with another, if there is one.
    """
    wanted = [ids] if isinstance(ids, str) else list(ids)
    with Workspace(workspace) as ws, ws.exclusive():
        with ws.store.transaction():
            known = {item.id: item for item in ws.store.items()}
            if unknown := [name for name in wanted if name not in known]:
                hint = suggest(unknown[0], known) if 0 < len(known) < 20 else "`casewright library list` gives the ids."
                raise InputError(f"The library has no '{unknown[0]}'. {hint}")
            groups = {known[name].twin_group for name in wanted} - {""}
            removed = [item for item in known.values() if item.id in wanted or item.twin_group in groups]
            for item in removed:
                ws.store.remove_item(item.id)
            if any(item.shows for item in known.values()):
                rules = ReimportRules(ws, ws.root, replace=True)
                update_pairings(ws, SoundCatalogue(Taxonomy.load(ws.root)), known, rules.is_reviewed)
            withdrawn = tuple(case.id for case in sync_cases(ws.store, known))
        lower_quotas(ws, known.values())
        refresh_gallery(ws)
        return withdrawn


def _load_items(
    ws: Workspace, collection: MediaCollection, options: _AddOptions
) -> tuple[list[LibraryItem], list[SkippedFile]]:
    """Load a collection's entries and store their media. Return the items, and the files that were skipped."""
    items: dict[str, LibraryItem] = {}
    skipped, taken = [], Counter[str]()
    for done, entry in enumerate(collection.entries):
        options.progress(done, len(collection.entries), "")
        if options.limit and taken[entry.kind] >= options.limit:
            continue
        try:
            loaded, blobs = entry.load()
            if duplicate := next((item.id for item in loaded if item.id in items), None):
                raise Rejection(
                    "repeat",
                    f"it is the same as {items[duplicate].credit.title or items[duplicate].credit.file or duplicate}",
                )
        except Rejection as why:
            skipped.append(SkippedFile(entry.name, why.check, why.reason))
        except InputError as error:
            skipped.append(SkippedFile(entry.name, "file", str(error)))
        else:
            taken[entry.kind] += 1
            items |= {item.id: item for item in loaded}
            for blob in blobs:
                ws.store.media.put(blob.file, blob.data)
    return list(items.values()), skipped


def _require_whole_groups(path: PathLike, new: Sequence[LibraryItem], known: Iterable[LibraryItem]) -> None:
    """Check that a table holds all of a twin group or none of it, since twins are cut together."""
    ids, known = {item.id for item in new}, list(known)
    groups = {item.twin_group for item in (*new, *known) if item.id in ids} - {""}
    if other := next((item for item in known if item.twin_group in groups and item.id not in ids), None):
        raise InputError(
            f"{path}: the twin group '{other.twin_group}' also holds {other.id}, which is not in this table. "
            "Give the group another name, list that episode too, or take it out with `casewright library remove`."
        )
