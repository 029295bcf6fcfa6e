"""Which cases each figure rests on. The scorer and the report's lists of cases both take them from here."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from casewright.evaluation.scoring.aggregate import CaseScores, Values
from casewright.evaluation.scoring.inputs import CaseMetadata, ScoreInputs

_REAL = ("library", "real", "recorded")
_FAMILIES = ("exploratory", "intentional", "physical", "drift", "return", "offscreen")  # the papers' order


class Subsets:
    """The ways to split values by case id into named parts, in the order in which the papers list them."""

    def __init__(self, inputs: ScoreInputs) -> None:
        self._metadata, self._columns, self._inputs = inputs.metadata, inputs.columns, inputs

    def suites(self, values: Values) -> dict[str, Values]:
        return self._split(values, lambda metadata: metadata.suite)

    def categories(self, values: Values) -> dict[str, Values]:
        """Split by category, named as SUITE/category."""
        return self._split(values, lambda metadata: f"{metadata.suite}/{metadata.category}")

    def families(self, values: Values) -> dict[str, Values]:
        return self._split(values, self._inputs.family)

    def by(self, column: str, values: Values) -> dict[str, Values]:
        """Split by the values of an attribute or another column."""
        groups = self._columns.split(column, values)
        return {value: {name: values[name] for name in names} for value, names in groups.items()}

    def settings(self, own: CaseScores) -> dict[str, Values]:
        """Return the columns of a score by skills: observation quality, physical plausibility, and each family."""
        observed = {"observation_quality": own.quality, "physical_plausibility": own.plausibility}
        return observed | self.families(own.values)

    def sources(self, values: Values) -> dict[str, Values]:
        """Split the cases that have a value by their source. All real material is `real`."""
        judged: Values = {name: value for name, value in values.items() if value is not None}
        return self._split(judged, lambda metadata: "real" if metadata.source in _REAL else metadata.source)

    def twin_groups(self, values: Values) -> dict[str, Values]:
        """Split by twin group, leaving out the groups that have only one case here."""
        groups = self._split(values, lambda metadata: metadata.twin_group)
        return {name: group for name, group in groups.items() if name and len(group) > 1}

    def _split(self, values: Values, by: Callable[[CaseMetadata], str]) -> dict[str, Values]:
        parts: dict[str, Values] = {}
        for name in sorted(values, key=lambda name: _usual_order(self._metadata[name])):
            parts.setdefault(by(self._metadata[name]), {})[name] = values[name]
        return parts


def all_succeed(group: Values) -> float | None:
    """Return 1 if every twin succeeds, 0 if any fails, and else None."""
    return 0.0 if 0 in group.values() else None if None in group.values() else 1.0


def differences(one: Values, other: Values) -> Values:
    """Return `one` minus `other` for each case of `one`, or None where either has no value."""
    return {name: None if a is None or (b := other.get(name)) is None else a - b for name, a in one.items()}


def judged_by_all(several: Iterable[Values]) -> list[str]:
    """List the cases that have a value in every one."""
    judged = [{name for name, value in values.items() if value is not None} for values in several]
    return sorted(set.intersection(*judged)) if judged else []


def repeated_verdicts(inputs: ScoreInputs) -> dict[str, dict[tuple[str, str, str], list[int]]]:
    """Collect, by panel and then by model, ablation and case, the verdicts on outputs that have several.

    Models that made the very same video share its verdicts, which are collected once.
    """
    videos = {(r.model, r.ablation, r.case_id): r.output.key for r in inputs.videos if r.output}
    first_slots: dict[tuple[str, object], tuple[str, str, str]] = {}
    votes: dict[str, dict[tuple[str, str, str], list[int]]] = defaultdict(lambda: defaultdict(list))
    for each in inputs.verdicts:
        slot = (each.model, each.ablation, each.case_id)
        if each.success is not None and first_slots.setdefault((each.panel, videos.get(slot, slot)), slot) == slot:
            votes[each.panel][slot].append(int(each.success))
    several = {panel: {slot: v for slot, v in votes[panel].items() if len(v) > 1} for panel in sorted(votes)}
    return {panel: outputs for panel, outputs in several.items() if outputs}


def _usual_order(metadata: CaseMetadata) -> tuple[int, str, int, str]:
    first = metadata.category.partition("_")[0]
    return (
        metadata.position,
        metadata.suite,
        _FAMILIES.index(first) if first in _FAMILIES else len(_FAMILIES),
        metadata.category,
    )
