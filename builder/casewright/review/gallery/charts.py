"""The gallery's bar charts: cases by suite, by category, by each axis and by attribute."""

from collections import Counter
from dataclasses import dataclass

from casewright.core.case import AXES, Case, Suite
from casewright.definition.suites import Suites

_COLOURS = ("#3b7dd8", "#e69f00", "#009e73", "#cc79a7", "#8c8c8c", "#d55e00", "#56b4e9", "#7b4fb5", "#b5b82e")
_GOLDEN_ANGLE = 137.508  # degrees; hues this far apart never repeat
_MOST_VALUES = 30  # an attribute with more is a label or a note, and gets no chart


def suite_colour(suites: Suites, name: Suite) -> str:
    """Return a suite's CSS colour, which follows from its place in suites.yaml."""
    at = suites.position(name)[0]
    return _COLOURS[at] if at < len(_COLOURS) else f"hsl({at * _GOLDEN_ANGLE % 360:.0f} 55% {40 + at % 3 * 12}%)"


@dataclass(frozen=True)
class Bar:
    """One bar of a chart, with its cases counted by suite."""

    name: str
    cases: dict[Suite, int]

    @property
    def total(self) -> int:
        return sum(self.cases.values())


class Distribution:
    """Counts of cases by suite, category, scene axis and attribute."""

    def __init__(self, suites: Suites) -> None:
        self._suites, self._attributes = suites, dict[str, Counter[tuple[str, Suite]]]()
        self._counts: dict[str, Counter[tuple[str, Suite]]] = {axis: Counter() for axis in ("suite", "category", *AXES)}

    def add(self, case: Case) -> None:
        for axis, name in {"suite": case.suite, "category": case.category, **dict(case.scene)}.items():
            self._counts[axis][name, case.suite] += 1
        for name, value in case.provenance.attributes.items():
            self._attributes.setdefault(name, Counter())[value, case.suite] += 1

    def charts(self) -> dict[str, list[Bar]]:
        """Return each chart's bars, the longest first. An axis that no case states has no chart.

        Categories that share a name are told apart by their suites.
        """
        suites = Counter(name for name, _ in self._counts["category"])
        named = {
            (f"{suite} {name}" if suites[name] > 1 else name, suite): count
            for (name, suite), count in self._counts["category"].items()
        }
        counted = self._counts | {"category": Counter(named)}
        for name, counts in sorted(self._attributes.items()):
            if len({value for value, _ in counts}) <= _MOST_VALUES:
                counted.setdefault(name, counts)
        found = {axis: _bars(counts, self._suites) for axis, counts in counted.items()}
        return {axis: bars for axis, bars in found.items() if bars}


def _bars(counts: Counter[tuple[str, Suite]], suites: Suites) -> list[Bar]:
    names = {name for name, _ in counts if name}
    in_use = sorted({suite for _, suite in counts}, key=suites.position)
    bars = (Bar(name, {suite: counts[name, suite] for suite in in_use if counts[name, suite]}) for name in names)
    return sorted(bars, key=lambda bar: (-bar.total, bar.name))
