"""Which table each id came from, so that two tables that both count from 1 do not overwrite one another."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from casewright.core.errors import InputError
from casewright.core.hashing import digest
from casewright.core.store import Store
from casewright.review.gate import some_of


def claim(store: Store, table: Path, ids: Iterable[str], changed: Sequence[str], replace: bool) -> None:
    """Record that the ids are this table's. Call it in a transaction, which a refusal undoes."""
    origin = digest(str(table.resolve()))
    if not replace and (taken := [name for name in changed if store.fact(f"origin/{name}") not in (None, origin)]):
        raise InputError(
            f"{table}: another table gave these ids other content: {some_of(taken)}. Give the rows ids of their own, "
            "or pass --replace if this table is a corrected copy."
        )
    for name in ids:
        store.set_fact(f"origin/{name}", origin)
