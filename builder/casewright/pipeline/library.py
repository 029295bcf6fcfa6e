"""The library commands: add recordings, list them and take them out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from casewright.core.case import Credit
from casewright.core.config import BuildConfig
from casewright.core.credits import StatedCredit
from casewright.core.errors import InputError, Rejection, name_some, suggest
from casewright.core.progress import Progress
from casewright.definition.taxonomy import EMPTY, Taxonomy
from casewright.formats.credit_tables import CreditTable
from casewright.formats.reimport import Reimport
from casewright.pipeline.library_quotas import lowered, put_to_use
from casewright.pipeline.library_wording import reword
from casewright.review.gallery.api import refresh_gallery
from casewright.sources.library.detect import NO_LICENSE, Collection, read_collection
from casewright.sources.library.entries import Reading
from casewright.sources.library.source import NAME
from casewright.sources.library.sync import follow
from casewright.sources.sounds import Catalogue
from casewright.workspace.records.library import LibraryItem
from casewright.workspace.workspace import PathLike, Workspace, fresh_seed, is_workspace


@dataclass(frozen=True)
class Skipped:
    file: str
    check: str
    reason: str


@dataclass(frozen=True)
class LibraryReport:
    """Item ids by what became of them. `withdrawn` holds the cases that were made from an item's earlier content.

    `quotas` are those that the next build has for this material, and `idle` says why a category cannot be served yet.
    """

    kind: str
    added: tuple[str, ...]
    updated: tuple[str, ...]
    unchanged: tuple[str, ...]
    skipped: tuple[Skipped, ...]
    withdrawn: tuple[str, ...]
    licenses: dict[str, int]
    quotas: dict[str, int]
    idle: dict[str, str]
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class ItemView:
    id: str
    kind: str
    suite: str
    category: str
    label: str
    media: dict[str, Path]
    credit: Credit


def add_to_library(
    workspace: PathLike,
    path: PathLike,
    *,
    license: str | None = None,
    author: str | None = None,
    category: str | None = None,
    consent: str | None = None,
    local_only: bool = False,
    any_license: bool = False,
    limit: int | None = None,
    replace: bool = False,
    encoding: str | None = None,
    progress: Progress | None = None,
) -> LibraryReport:
    """Copy a collection's usable material into the workspace, and set the next build to use it.

    Adding it again loses no rounds, marks or reviewers' edits, unless with `replace`.
    """
    root, path = Path(workspace), Path(path)
    if limit is not None and limit < 1:
        raise InputError("--limit must be 1 or more.")
    stated = StatedCredit(author=author or "", license=license or "", local_only=local_only).with_consent(consent)
    if table := CreditTable.read(path, stated, encoding):
        with Workspace(root) as ws, ws.exclusive():
            done = table.apply(ws, replace)
            refresh_gallery(ws)
        return LibraryReport(
            "a table of credits",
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
    taxonomy, again = Taxonomy.load(root), is_workspace(root) and bool(list_library(root))
    reading = Reading(taxonomy, Catalogue(taxonomy), stated, category or "", any_license)
    collection = read_collection(reading, path, encoding, first=not again)
    alone = BuildConfig(seed=fresh_seed(), preset=EMPTY, sources=(NAME,))
    with Workspace.open_or_create(root, alone) as ws, ws.exclusive():
        items, skipped = _load(ws, collection, limit, progress or (lambda *_: None))
        faults = [f"{each.file}: {each.reason}" for each in skipped if not items or each.check == "file"]
        if not items or (collection.own and faults):
            raise InputError(f"{path} was not added:", faults or ["it lists nothing."])
        return _update(ws, collection, items, skipped, replace)


def _update(
    ws: Workspace, collection: Collection, given: Sequence[LibraryItem], skipped: Sequence[Skipped], replace: bool
) -> LibraryReport:
    with ws.store.transaction():
        known, rules = {item.id: item for item in ws.store.items()}, Reimport(ws, collection.listing, replace)
        items = {item.id: _merged(known.get(item.id), item, collection, rules) for item in given}
        if collection.own and (
            bare := [each.credit.file or name for name, each in items.items() if not each.credit.license]
        ):
            raise InputError(f"{collection.listing} was not added:", (f"{name}: {NO_LICENSE}" for name in bare))
        _require_whole_groups(collection.listing, list(items.values()), known.values())
        rules.claim(items, {name for name, item in items.items() if known.get(name, item).differences(item)})
        for item in (*items.values(), *reword(ws, known, known | items, rules)):
            ws.store.put_item(item)
        withdrawn = follow(ws.store, known)
        for case in withdrawn:
            rules.lose_review(case)
        rules.require_no_loss()
    quotas, idle = put_to_use(ws, {(item.suite, item.category) for item in items.values()})
    if updated := tuple(name for name, item in items.items() if known.get(name, item) != item):
        refresh_gallery(ws)
    unclear = [name for name, item in items.items() if item.credit.consent_note and not item.credit.consent]
    note = f"These cannot be published until their consent is stated as yes, no or `no people`: {name_some(unclear)}."
    return LibraryReport(
        collection.name,
        added=tuple(name for name in items if name not in known),
        updated=updated,
        unchanged=tuple(name for name, item in items.items() if known.get(name) == item),
        skipped=tuple(skipped),
        withdrawn=tuple(case.id for case in withdrawn),
        licenses=dict(Counter(item.credit.license or "not stated" for item in items.values())),
        quotas=quotas,
        idle=idle,
        warnings=(*collection.warnings, *rules.warnings, *[note] * bool(unclear)),
    )


def _merged(stored: LibraryItem | None, given: LibraryItem, collection: Collection, rules: Reimport) -> LibraryItem:
    item = given.replace(credit=rules.credit(given.id, stored.credit if stored else None, given.credit))
    if not stored:
        return item
    files = (*stored.files.values(), *stored.reference.values())
    item = item.replace(
        files=rules.stored_files(item.files, files), reference=rules.stored_files(item.reference, files)
    )
    if stored.twin_group and "twin_group" in collection.omitted and item.files != stored.files:
        raise InputError(f"{collection.listing}: {item.id} is cut with its twins. Put the column 'twin_group' back.")
    item = item.replace(**{name: getattr(stored, name) for name in collection.omitted})
    return item if stored.differences(item) else item.replace(built_as=stored.built_as)


def list_library(workspace: PathLike) -> list[ItemView]:
    with Workspace(workspace) as ws:
        return [
            ItemView(item.id, item.kind, item.suite, item.category, item.label, media, item.credit)
            for item in ws.store.items()
            for media in [{role: ws.store.media.path(file).absolute() for role, file in item.files.items()}]
        ]


def remove_from_library(workspace: PathLike, ids: Sequence[str]) -> tuple[str, ...]:
    """Take items out, with their twins, and reject the cases made from them. Returns those cases' ids."""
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
            withdrawn = tuple(case.id for case in follow(ws.store, known))
        ws.save_build(ws.config.build.replace(quotas=lowered(ws.config.build.quotas, removed)))
        refresh_gallery(ws)
        return withdrawn


def _load(
    ws: Workspace, collection: Collection, limit: int | None, tell: Progress
) -> tuple[list[LibraryItem], list[Skipped]]:
    items: dict[str, LibraryItem] = {}
    skipped, taken = [], Counter[str]()
    for done, entry in enumerate(collection.entries):
        tell(done, len(collection.entries), "")
        if limit and taken[entry.kind] >= limit:
            continue
        try:
            loaded, blobs = entry.load()
            if twice := next((item.id for item in loaded if item.id in items), None):
                raise Rejection(
                    "repeat", f"it is the same as {items[twice].credit.title or items[twice].credit.file or twice}"
                )
        except Rejection as why:
            skipped.append(Skipped(entry.name, why.check, why.reason))
        except InputError as error:
            skipped.append(Skipped(entry.name, "file", str(error)))
        else:
            taken[entry.kind] += 1
            items |= {item.id: item for item in loaded}
            for blob in blobs:
                ws.store.media.put(blob.file, blob.data)
    return list(items.values()), skipped


def _require_whole_groups(path: PathLike, new: Sequence[LibraryItem], known: Iterable[LibraryItem]) -> None:
    """Twins are cut together, so a table holds all of a group or none of it."""
    ids, known = {item.id for item in new}, list(known)
    groups = {item.twin_group for item in (*new, *known) if item.id in ids} - {""}
    if other := next((item for item in known if item.twin_group in groups and item.id not in ids), None):
        raise InputError(
            f"{path}: the twin group '{other.twin_group}' also holds {other.id}, which is not in this table. "
            "Give the group another name, list that episode too, or take it out with `casewright library remove`."
        )
