"""The library commands: add recordings, list them and take them out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from casewright.core.case import Credit
from casewright.core.config import BuildConfig
from casewright.core.errors import InputError, Rejection, suggest
from casewright.core.items import Item
from casewright.core.progress import Progress
from casewright.core.workspace import PathLike, Workspace, definition_root, fresh_seed
from casewright.pipeline.gallery import refresh_gallery
from casewright.pipeline.library_effects import follow, lowered, put_to_use
from casewright.pipeline.origins import claim
from casewright.sampling.taxonomy import EMPTY, Taxonomy
from casewright.sources.library.entries import Reading
from casewright.sources.library.reading import Collection, read_collection
from casewright.sources.library.source import NAME
from casewright.sources.sounds import Catalogue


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
    progress: Progress | None = None,
) -> LibraryReport:
    """Copy a collection's usable material into the workspace, and set the next build to use it."""
    root = Path(workspace)
    if limit is not None and limit < 1:
        raise InputError("--limit must be 1 or more.")
    taxonomy = Taxonomy.load(definition_root(root))
    default = Credit(author=author or "", license=license or "", consent=consent or "", local_only=local_only)
    collection = read_collection(
        Reading(taxonomy, Catalogue(taxonomy), default, category or "", any_license), Path(path)
    )
    alone = BuildConfig(seed=fresh_seed(), preset=EMPTY, sources=(NAME,))
    with Workspace.open_or_create(root, alone) as ws, ws.exclusive():
        items, skipped = _load(ws, collection, limit, progress or (lambda *_: None))
        faults = [f"{each.file}: {each.reason}" for each in skipped if not items or each.check == "file"]
        if not items or (collection.own and faults):
            raise InputError(f"{path} was not added:", faults or ["it lists nothing."])
        fates: dict[str, list[str]] = {"added": [], "updated": [], "unchanged": []}
        with ws.store.transaction():
            known = {item.id: item for item in ws.store.items()}
            _require_whole_groups(path, items, known.values())
            changed = [item.id for item in items if known.get(item.id, item).version != item.version]
            claim(ws.store, collection.listing, (item.id for item in items), changed, replace)
            for item in items:
                old = known.get(item.id)
                # A mark that was set for privacy is not lost by forgetting the option. `library remove` clears it.
                item = (
                    item.replace(credit=item.credit.replace(local_only=True)) if old and old.credit.local_only else item
                )
                fates["added" if old is None else "unchanged" if old == item else "updated"].append(item.id)
                ws.store.put_item(item)
            withdrawn = follow(ws, known, keep_reviewed=True)
        quotas, idle = put_to_use(ws, {(item.suite, item.category) for item in items})
        if fates["updated"]:
            refresh_gallery(ws)
    return LibraryReport(
        collection.name,
        skipped=tuple(skipped),
        withdrawn=withdrawn,
        licenses=dict(Counter(item.credit.license or "not stated" for item in items)),
        quotas=quotas,
        idle=idle,
        warnings=tuple(collection.warnings),
        **{fate: tuple(ids) for fate, ids in fates.items()},
    )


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
            withdrawn = follow(ws, known, keep_reviewed=False)
        ws.save_build(ws.config.build.replace(quotas=lowered(ws.config.build.quotas, removed)))
        refresh_gallery(ws)
        return withdrawn


def _load(ws: Workspace, collection: Collection, limit: int | None, tell: Progress) -> tuple[list[Item], list[Skipped]]:
    items: dict[str, Item] = {}
    skipped, taken = [], Counter[str]()
    for done, entry in enumerate(collection.entries):
        tell(done, len(collection.entries), "")
        if limit and taken[entry.kind] >= limit:
            continue
        try:
            loaded, blobs = entry.load()
            if twice := next((item.id for item in loaded if item.id in items), None):
                raise Rejection("repeat", f"it is the same as {items[twice].credit.title or twice}")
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


def _require_whole_groups(path: PathLike, new: Sequence[Item], known: Iterable[Item]) -> None:
    """Twins are cut together, so a table holds all of a group or none of it."""
    ids, known = {item.id for item in new}, list(known)
    groups = {item.twin_group for item in (*new, *known) if item.id in ids} - {""}
    if other := next((item for item in known if item.twin_group in groups and item.id not in ids), None):
        raise InputError(
            f"{path}: the twin group '{other.twin_group}' also holds {other.id}, which is not in this table. "
            "Give the group another name, list that episode too, or take it out with `casewright library remove`."
        )
