"""The claims about a group's outcomes: that all are listed, and that no shortcut finds the right one."""

from collections.abc import Sequence
from typing import Self
from weakref import WeakKeyDictionary

from casewright.sources.sim.proofs import Claim, ClaimVerdict, claim
from casewright.sources.sim.shortcut_solvers import guesses
from casewright.sources.sim.take import SegmentationCache, Take

# The latest group that each cache served, with its guesses. Every twin's claim needs those of all the twins.
_LATEST: WeakKeyDictionary[SegmentationCache, tuple[Sequence[Take], list[dict[str, str]]]] = WeakKeyDictionary()


@claim
class Offered(Claim):
    """The claim that the take lists two or more outcomes, with its own and its twins' among them."""

    NAME = "outcomes_listed"
    offered: tuple[str, ...]
    twins: tuple[str, ...]

    @classmethod
    def measure(cls, take: Take, group: Sequence[Take], segmentation: SegmentationCache) -> Self:
        return cls(offered=tuple(sorted(take.options)), twins=tuple(sorted({each.outcome for each in group})))

    def verdict(self) -> ClaimVerdict:
        if unlisted := [outcome for outcome in self.twins if outcome not in self.offered]:
            return False, f"'{unlisted[0]}' is not among the outcomes that the scene offers"
        return len(self.offered) > 1, f"the scene offers {len(self.offered)} outcomes (2 needed)"


@claim
class ThreeOutcomes(Claim):
    """The claim that a twin group has three or more outcomes. Hard twins must prove it."""

    NAME = "three_outcomes"
    twins: tuple[str, ...]

    @classmethod
    def measure(cls, take: Take, group: Sequence[Take], segmentation: SegmentationCache) -> Self:
        return cls(twins=tuple(sorted({each.outcome for each in group})))

    def verdict(self) -> ClaimVerdict:
        return len(self.twins) >= 3, f"the twins have {len(self.twins)} outcomes (3 needed)"


@claim
class NoShortcut(Claim):
    """The claim that no shortcut solver beats chance on the twin group. Medium and hard twins must prove it.

    `right` counts the twins that each solver gets right, and `picks` has its guess for this one. If the group has every
    outcome on offer, a solver must not fall below chance either, since its pick could then be ruled out.
    """

    NAME = "no_shortcut"
    cases: int
    outcomes: int
    offered: int
    right: dict[str, int]
    picks: dict[str, str]

    @classmethod
    def measure(cls, take: Take, group: Sequence[Take], segmentation: SegmentationCache) -> Self:
        if _LATEST.get(segmentation, (None,))[0] is not group:
            _LATEST[segmentation] = group, [guesses(each, group, segmentation) for each in group]
        picks = _LATEST[segmentation][1]
        solvers = dict.fromkeys(name for each in picks for name in each)
        pairs = list(zip(group, picks, strict=True))
        return cls(
            cases=len(group),
            outcomes=len({each.outcome for each in group}),
            offered=len(take.options),
            right={name: sum(own.get(name) == each.outcome for each, own in pairs) for name in solvers},
            picks=next(own for each, own in pairs if each is take),
        )

    def verdict(self) -> ClaimVerdict:
        if not self.right:
            return False, "no shortcut solver could be run. In the recipe, give each Option a `body` or a `sound`"
        chance = self.cases / self.outcomes
        for name, right in self.right.items():
            if right > chance or (right < chance and self.offered <= self.outcomes):
                return False, f"the solver `{name}` gets {right} of {self.cases} twins right, and chance is {chance:g}"
        return True, f"none of {len(self.right)} shortcut solvers gets more than {chance:g} of {self.cases} twins right"
