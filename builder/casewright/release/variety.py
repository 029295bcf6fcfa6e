"""Counts how many different problems a suite's cases pose."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from casewright.core.case import Case
from casewright.core.config import DIFFICULTIES
from casewright.core.hashing import digest
from casewright.sampling.difficulty import built_difficulty


@dataclass
class Variety:
    """The different groups, prompts, sets of input files and layouts among some cases, and each recipe's cases.

    A recipe's layouts differ in structure, and not only in colour or place. `levels` has each level's group sizes.
    """

    groups: set[str] = field(default_factory=set)
    prompts: set[str] = field(default_factory=set)
    inputs: set[str] = field(default_factory=set)
    recipes: Counter[str] = field(default_factory=Counter)
    layouts: set[tuple[str, str]] = field(default_factory=set)
    levels: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def add(self, case: Case) -> None:
        self.groups.add(case.group)
        self.prompts.add(digest(case.inputs.prompt.casefold().split())[:16])
        if case.inputs.media:
            self.inputs.add(digest(sorted(file.sha256 for file in case.inputs.media.values()))[:16])
        if case.provenance.source == "sim" and case.provenance.recipe:
            self.recipes[case.provenance.recipe] += 1
            self.layouts.add((case.provenance.recipe, str(case.hidden.proof.get("layout"))))
        if difficulty := built_difficulty(case):
            self.levels[difficulty][case.group] += 1

    def counts(self) -> dict[str, int]:
        """Return the figures for the card. `simulated` counts the cases that the recipes made."""
        sizes = {name: len(getattr(self, name)) for name in ("groups", "prompts", "inputs", "recipes", "layouts")}
        return sizes | {"simulated": self.recipes.total()}

    def by_level(self) -> list[tuple[int, int]]:
        """Return the cases and the groups at each level, from easy to hard. It is empty if no case has a level."""
        return [(self.levels[name].total(), len(self.levels[name])) for name in DIFFICULTIES] if self.levels else []
