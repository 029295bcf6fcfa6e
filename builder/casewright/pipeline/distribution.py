"""The gallery's bar charts: cases by suite, by category and by each axis."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from casewright.core.case import AXES, SUITES, Case, Suite


@dataclass(frozen=True)
class Bar:
    name: str
    cases: dict[Suite, int]

    @property
    def total(self) -> int:
        return sum(self.cases.values())


def charts(cases: Sequence[Case]) -> dict[str, list[Bar]]:
    """The longest bars come first. An axis that no case states has no chart.

    Categories that share a name are told apart by their suites.
    """
    suites = Counter(category for category, _ in {(case.category, case.suite) for case in cases})
    categories = (f"{case.suite} {case.category}" if suites[case.category] > 1 else case.category for case in cases)
    found = {
        "suite": _bars((case.suite, case.suite) for case in cases),
        "category": _bars(zip(categories, (case.suite for case in cases), strict=True)),
        **{axis: _bars((getattr(case.scene, axis), case.suite) for case in cases) for axis in AXES},
    }
    return {axis: bars for axis, bars in found.items() if bars}


def _bars(values: Iterable[tuple[str | None, Suite]]) -> list[Bar]:
    counts = Counter(values)
    names = {name for name, _ in counts if name}
    bars = (Bar(name, {suite: counts[name, suite] for suite in SUITES if counts[name, suite]}) for name in names)
    return sorted(bars, key=lambda bar: (-bar.total, bar.name))
