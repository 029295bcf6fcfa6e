"""Updates the cases that were built from library items, after those items changed or were removed."""

from collections.abc import Mapping

from casewright.core.case import Case, Check
from casewright.sources.library.source import NAME, group_items
from casewright.workspace.records.library import LibraryItem, case_attributes
from casewright.workspace.store import Store

WITHDRAWN = "withdrawn"  # the check that rejects a case whose material has left the library
Items = Mapping[str, LibraryItem]


def sync_cases(store: Store, before: Items) -> list[Case]:
    """Copy the items' credits and attributes to built cases, and reject each group whose material changed.

    Return the rejected cases.
    """
    now = {item.id: item for item in store.items()}
    item_keys = {key for groups in group_items(now.values()).values() for key in groups}
    changed = {name for name, item in before.items() if name not in now or now[name].version != item.version}

    def is_stale(slot: str, case: Case) -> bool:
        name = slot.rpartition("/")[2]
        item_is_gone = case.provenance.source == NAME and not name.isdigit() and name not in item_keys
        return item_is_gone or any(credit.item in changed for credit in case.provenance.credits)

    built = built_cases(store)
    stale = {case.group for slot, case in built if is_stale(slot, case)}
    for _, case in built:
        made = case.provenance
        updated = made.replace(credits=tuple(now[c.item].credit if c.item in now else c for c in made.credits))
        if made.source == NAME and all(each.item in now for each in made.credits):
            updated = updated.replace(attributes=case_attributes([now[each.item] for each in made.credits]))
        if updated != made:
            store.replace_case(case.replace(provenance=updated))
    gone = [case for _, case in built if case.group in stale]
    for case in gone:
        store.reject_case(
            case.id, Check(name=WITHDRAWN, passed=False, reason="its material changed, or left the library")
        )
    return gone


def built_cases(store: Store) -> list[tuple[str, Case]]:
    """Return the slot key and the case for each accepted case that was built from credited material."""
    return [
        (item.slot, item.case)
        for item in store.stored_cases()
        if item.slot and not item.rejection and item.case.provenance.credits
    ]
