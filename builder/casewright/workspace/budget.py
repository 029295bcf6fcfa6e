"""Tracks what a workspace has spent on model services, and enforces its budget."""

import threading
from dataclasses import dataclass
from math import ceil, floor, inf
from pathlib import Path

from casewright.core.errors import Refused
from casewright.workspace.store import Store

_UNITS = 10**9  # amounts are whole billionths, so that sums are exact


@dataclass(frozen=True)
class Reservation:
    """The amount set aside for one request, in billionths. `seq` is the request's number."""

    seq: int
    units: int


def spent_in(store: Store) -> float:
    """Return all that a workspace has spent, in the currency of its prices."""
    return store.spending()[0] / _UNITS


class Ledger:
    """The record of spending, which refuses a request that could exceed the budget.

    A request's worst-case cost is on disk before it is sent, and stays there unless a reply shows that it cost less.
    Threads share one ledger. Open it under the workspace's exclusive lock, since it keeps the total in memory.
    """

    def __init__(self, root: Path, budget: float | None) -> None:
        self._store = Store(root, any_thread=True)
        self._budget = budget
        self._total, self._last = self._store.spending()
        self._in_flight = self._failed = 0
        self._unwritten: dict[int, tuple[str, int]] = {}
        self._changed, self._writing = threading.Condition(), threading.Lock()

    @property
    def spent(self) -> float:
        return self._total / _UNITS

    @property
    def left(self) -> float:
        return inf if self._budget is None else self._budget - self.spent

    @property
    def capped(self) -> bool:
        return self._budget is not None

    def reserve(self, role: str, worst: float) -> Reservation:
        """Set aside a request's worst-case cost, or raise `Refused` if the budget cannot cover it.

        It first waits for requests in flight, since they may cost less than they reserved.
        """
        units = ceil(worst * _UNITS)
        with self._changed:
            while units and self._budget is not None and self._total + units > floor(self._budget * _UNITS):
                if not self._in_flight:
                    raise self._budget_error(role, worst)
                self._changed.wait()
            self._total, self._last, self._in_flight = self._total + units, self._last + 1, self._in_flight + 1
            self._unwritten[self._last] = (role, units)
            reservation = Reservation(self._last, units)
        try:
            self._write(reservation.seq)
        except BaseException:
            self.settle(reservation, role, 0)
            raise
        return reservation

    def settle(self, reservation: Reservation, role: str, cost: float | None) -> None:
        """Replace a reservation with the real cost. If the request failed, `cost` is None and the worst case stays.

        The cost is written with the next reservation, so a crash can only overcount.
        """
        units = reservation.units if cost is None else ceil(cost * _UNITS)
        with self._changed:
            self._total, self._in_flight = self._total + units - reservation.units, self._in_flight - 1
            self._failed += units if cost is None else 0
            self._unwritten[reservation.seq] = (role, units)
            self._changed.notify_all()

    def close(self) -> None:
        self._write(None)
        with self._writing:
            self._store.close()

    def _budget_error(self, role: str, worst: float) -> Refused:
        failed = f" Of that, {self._failed / _UNITS:.4g} is the worst case of this run's failed requests, such as 429s."
        return Refused(
            f"The budget of {self._budget:g} is reached: the {role}'s next request could cost {worst:.4g}, and this "
            f"workspace has spent {self.spent:.4g}.{failed if self._failed else ''} Finished work is kept. "
            "Run again with a larger --budget, which counts from the workspace's first request."
        )

    def _write(self, needed: int | None) -> None:
        """Write all unwritten amounts in one commit, unless another thread has written the `needed` one already."""
        with self._writing:
            with self._changed:
                rows = dict(self._unwritten) if needed is None or needed in self._unwritten else {}
            if rows:
                with self._store.transaction():
                    for seq, (role, units) in rows.items():
                        self._store.set_spending(seq, role, units)
                with self._changed:
                    self._unwritten = {seq: row for seq, row in self._unwritten.items() if rows.get(seq) != row}
