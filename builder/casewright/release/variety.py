"""Counts how many different problems a suite's cases pose."""

from collections import Counter
from dataclasses import dataclass, field

from casewright.core.case import Case
from casewright.core.hashing import digest


@dataclass
class Variety:
    """The different groups, prompts and sets of input files among some cases, and the cases of each recipe."""

    groups: set[str] = field(default_factory=set)
    prompts: set[str] = field(default_factory=set)
    inputs: set[str] = field(default_factory=set)
    recipes: Counter[str] = field(default_factory=Counter)

    def add(self, case: Case) -> None:
        self.groups.add(case.group)
        self.prompts.add(digest(case.inputs.prompt.casefold().split())[:16])
        if case.inputs.media:
            self.inputs.add(digest(sorted(file.sha256 for file in case.inputs.media.values()))[:16])
        if case.provenance.source == "sim" and case.provenance.recipe:
            self.recipes[case.provenance.recipe] += 1

    def counts(self) -> dict[str, int]:
        """Return the figures for the card. `simulated` counts the cases that the recipes made."""
        sizes = {name: len(getattr(self, name)) for name in ("groups", "prompts", "inputs", "recipes")}
        return sizes | {"simulated": self.recipes.total()}
