"""Pairs a workspace's pictures with its recordings again, after its library has changed."""

from collections.abc import Callable

from casewright.core.case import Case
from casewright.sources.library.pairing import Items, pair_pictures
from casewright.sources.library.sync import WITHDRAWN
from casewright.sources.sounds import SoundCatalogue
from casewright.workspace.records.library import LibraryItem
from casewright.workspace.workspace import Workspace


def update_pairings(
    ws: Workspace, catalogue: SoundCatalogue, before: Items, is_reviewed: Callable[[Case], bool]
) -> list[LibraryItem]:
    """Store each picture's recordings, and return the pictures whose recordings changed."""
    items = {item.id: item for item in ws.store.items()}
    if not any(item.shows for item in items.values()):
        return []
    tried, reviewed = set[str](), set[str]()
    for stored in ws.store.stored_cases():
        names = [credit.item for credit in stored.case.provenance.credits]
        if not names or not (picture := items.get(names[0])) or not picture.shows:
            continue
        if not stored.rejection or stored.rejection.name != WITHDRAWN:
            tried.add(picture.id)
        unchanged = not picture.differences(before.get(picture.id, picture))
        if unchanged and not stored.rejection and is_reviewed(stored.case):
            reviewed.add(picture.id)
    changed = [each for each in pair_pictures(catalogue, items, tried, reviewed) if each != items[each.id]]
    for picture in changed:
        ws.store.put_item(picture)
    return changed
