"""The library commands: add recordings, list them and take them out."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from casewright.core.case import SUITES, Case, Check, Credit, Suite
from casewright.core.config import MAX_COUNT, BuildConfig
from casewright.core.errors import InputError, Rejection, suggest
from casewright.core.items import Item
from casewright.core.workspace import PathLike, Workspace, definition_root, fresh_seed
from casewright.pipeline.building import Progress
from casewright.pipeline.definition import Definition
from casewright.pipeline.gallery import refresh_gallery
from casewright.pipeline.worklist import WITHDRAWN
from casewright.review.gate import some_of
from casewright.review.rounds import Review
from casewright.sampling.taxonomy import Preset, Taxonomy
from casewright.sources.library.entries import Reading
from casewright.sources.library.reading import Collection, read_collection
from casewright.sources.library.source import NAME, shelves
from casewright.sources.sounds import Catalogue

_FIRST_LOOK = 2  # cases in a category, where material is sampled or must be planned at a cost


@dataclass(frozen=True)
class Skipped:
    file: str
    check: str
    reason: str


@dataclass(frozen=True)
class LibraryReport:
    """Item ids by what became of them. `withdrawn` holds the cases that were made from an item's earlier content.

    `quotas` are those that the next build has for this material, and `idle` says why a category has none.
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
    local_only: bool = False,
    any_license: bool = False,
    limit: int | None = None,
    progress: Progress | None = None,
) -> LibraryReport:
    """Copy a collection's usable material into the workspace, and set the next build to use it."""
    root = Path(workspace)
    if limit is not None and limit < 1:
        raise InputError("--limit must be 1 or more.")
    taxonomy = Taxonomy.load(definition_root(root))
    default = Credit(author=author or "", license=license or "", local_only=local_only)
    collection = read_collection(
        Reading(taxonomy, Catalogue(taxonomy), default, category or "", any_license), Path(path)
    )
    with Workspace.open_or_create(root, BuildConfig(seed=fresh_seed(), preset="empty")) as ws, ws.exclusive():
        items, skipped = _load(ws, collection, limit, progress or (lambda *_: None))
        faults = [f"{each.file}: {each.reason}" for each in skipped if not items or each.check == "file"]
        if not items or (collection.own and faults):
            raise InputError(f"{path} was not added:", faults or ["it lists nothing."])
        fates: dict[str, list[str]] = {"added": [], "updated": [], "unchanged": []}
        with ws.store.transaction():
            known = {item.id: item for item in ws.store.items()}
            _require_whole_groups(path, items, known.values())
            for item in items:
                old = known.get(item.id)
                # A mark that was set for privacy is not lost by forgetting the option. `library remove` clears it.
                item = (
                    item.replace(credit=item.credit.replace(local_only=True)) if old and old.credit.local_only else item
                )
                fates["added" if old is None else "unchanged" if old == item else "updated"].append(item.id)
                ws.store.put_item(item)
            withdrawn = _follow(ws, known, keep_reviewed=True)
        quotas, idle = _put_to_use(ws, {(item.suite, item.category) for item in items})
        if fates["updated"]:
            refresh_gallery(ws)
    return LibraryReport(
        collection.name,
        skipped=tuple(skipped),
        withdrawn=withdrawn,
        licenses=dict(Counter(item.credit.license or "not stated" for item in items)),
        quotas=quotas,
        idle=idle,
        **{fate: tuple(ids) for fate, ids in fates.items()},
    )


def list_library(workspace: PathLike) -> list[ItemView]:
    with Workspace(workspace) as ws:
        return [
            ItemView(item.id, item.kind, item.suite, item.category, item.label, media, item.credit)
            for item in ws.store.items()
            for media in [{role: ws.store.media_path(file).absolute() for role, file in item.files.items()}]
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
            withdrawn = _follow(ws, known, keep_reviewed=False)
        ws.save_build(ws.config.build.replace(quotas=_less(ws.config.build.quotas, removed)))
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
                ws.store.put_media(blob.file, blob.data)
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


def _follow(ws: Workspace, before: Mapping[str, Item], keep_reviewed: bool) -> tuple[str, ...]:
    """Bring built cases into line with the library: credits follow, and a group whose material changed is rejected."""
    store, now = ws.store, {item.id: item for item in ws.store.items()}
    stocked = {key for shelf in shelves(now.values()).values() for key in shelf}
    changed = {name for name, item in before.items() if name not in now or now[name].version != item.version}
    built = [
        (item.slot, item.case)
        for item in store.stored()
        if item.slot and not item.rejection and item.case.provenance.credits
    ]
    stale = {
        case.group
        for slot, case in built
        if changed.intersection(credit.item for credit in case.provenance.credits)
        or (not (name := slot.rpartition("/")[2]).isdigit() and name not in stocked)
    }
    gone = [case for _, case in built if case.group in stale]
    standings = Review(ws).standings
    if keep_reviewed and (reviewed := [case for case in gone if standings[case.id].verdicts]):
        raise InputError(
            f"This would replace cases that have been reviewed: {some_of([case.id for case in reviewed])}. Reword them "
            f"in a review sheet, or first run `casewright library remove {ws.root} {_items_of(reviewed)}`."
        )
    for _, case in built:
        credits = tuple(now[each.item].credit if each.item in now else each for each in case.provenance.credits)
        if credits != case.provenance.credits:
            store.replace_case(case.replace(provenance=case.provenance.replace(credits=credits)))
    for case in gone:
        store.reject_case(
            case.id, Check(name=WITHDRAWN, passed=False, reason="its material changed, or left the library")
        )
    return tuple(case.id for case in gone)


def _less(quotas: Preset, removed: Sequence[Item]) -> Preset:
    """An episode takes its place in the quotas with it."""
    gone = Counter((item.suite, item.category) for item in removed if item.kind == "episode")
    left = {
        suite: {c: n - gone[suite, c] for c, n in cases.items() if n > gone[suite, c]}
        for suite, cases in quotas.items()
    }
    return {suite: cases for suite, cases in left.items() if cases}


def _items_of(cases: Sequence[Case]) -> str:
    return " ".join(sorted({credit.item for case in cases for credit in case.provenance.credits}))


def _put_to_use(ws: Workspace, places: set[tuple[Suite, str]]) -> tuple[dict[str, int], dict[str, str]]:
    """Put the library first among the sources, and give its categories a quota: every episode, or a first look."""
    build, library = ws.config.build, ws.store.items()
    build = build if NAME in build.sources else build.replace(sources=(NAME, *build.sources))
    definition = Definition(ws.root, ws.config.replace(build=build.replace(sources=(NAME,))), library)
    quotas, idle = {suite: dict(raised) for suite, raised in build.quotas.items()}, {}
    for suite, category in sorted(places):
        kinds = Counter(item.kind for item in library if (item.suite, item.category) == (suite, category))
        cases = kinds["episode"] + min(kinds["picture"] + kinds["clip"], _FIRST_LOOK)
        if cases := cases + _FIRST_LOOK * bool(definition.supply(suite, category)):
            ours = quotas.setdefault(suite, {})
            ours[category] = min(max(cases, ours.get(category, 0)), MAX_COUNT)
        else:
            idle[f"{suite}/{category}"] = definition.why_unserved(suite, category).removeprefix(f"{NAME}: ")
    served = {suite for suite, category in places if f"{suite}/{category}" not in idle}
    suites = None if build.suites is None else tuple(suite for suite in SUITES if suite in {*build.suites, *served})
    ws.save_build(build.replace(quotas=quotas, suites=suites))
    raised = {f"{s}/{c}": quotas[s][c] for s, c in sorted(places) if f"{s}/{c}" not in idle}
    return raised, idle
