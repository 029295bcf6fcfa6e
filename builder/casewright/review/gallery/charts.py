"""The gallery's bar charts: cases by suite, by category and by each axis."""

from collections import Counter
from dataclasses import dataclass

from casewright.core.case import AXES, SUITES, Case, Suite


@dataclass(frozen=True)
class Bar:
    """One bar of a chart, with its cases counted by suite."""

    name: str
    cases: dict[Suite, int]

    @property
    def total(self) -> int:
        return sum(self.cases.values())


class Distribution:
    """Counts of cases by suite, category and scene axis."""

    def __init__(self) -> None:
        self._counts: dict[str, Counter[tuple[str, Suite]]] = {axis: Counter() for axis in ("suite", "category", *AXES)}

    def add(self, case: Case) -> None:
        for axis, name in {"suite": case.suite, "category": case.category, **dict(case.scene)}.items():
            self._counts[axis][name, case.suite] += 1

    def charts(self) -> dict[str, list[Bar]]:
        """Return each chart's bars, the longest first. An axis that no case states has no chart.

        Categories that share a name are told apart by their suites.
        """
        suites = Counter(name for name, _ in self._counts["category"])
        named = {
            (f"{suite} {name}" if suites[name] > 1 else name, suite): count
            for (name, suite), count in self._counts["category"].items()
        }
        found = {axis: _bars(counts) for axis, counts in (self._counts | {"category": Counter(named)}).items()}
        return {axis: bars for axis, bars in found.items() if bars}


def _bars(counts: Counter[tuple[str, Suite]]) -> list[Bar]:
    names = {name for name, _ in counts if name}
    bars = (Bar(name, {suite: counts[name, suite] for suite in SUITES if counts[name, suite]}) for name in names)
    return sorted(bars, key=lambda bar: (-bar.total, bar.name))
