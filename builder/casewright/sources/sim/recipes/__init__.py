"""Recipes. Each stages one kind of group, runs it, and reads the answers off the simulation."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from casewright.core.registry import Registry
from casewright.sources.sim.proofs import Claim
from casewright.sources.sim.room import Stage
from casewright.sources.sim.settings import Ground
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.validator import Validator

Staging = Callable[[Stage, SegmentationCache], Sequence[Take]]
SIDES = {-1: "left", 1: "right"}


@dataclass(frozen=True)
class Recipe:
    name: str
    stage: Staging
    cases: int
    checks: tuple[Validator, ...]
    claims: tuple[type[Claim], ...]
    foregrounds: tuple[str, ...]
    ground: Ground
    perspective: str
    speaks: bool


RECIPES: Registry[Recipe] = Registry("recipe", __name__)


def recipe(
    *checks: Validator,
    cases: int = 1,
    claims: tuple[type[Claim], ...] = (),
    foregrounds: tuple[str, ...] = (),
    ground: Ground = "table",
    perspective: str = "third_person",
    speaks: bool = False,
) -> Callable[[Staging], Staging]:
    """Register a function under its own name, which is also that of its wording in prompts/cases/.

    `claims` are proved beside those that its suite calls for. `foregrounds` are those that it builds itself; if there
    are none, it takes any prop. One that `speaks` is used only with `--speech`.
    """

    def add(stage: Staging) -> Staging:
        name = stage.__name__
        RECIPES.register(name)(Recipe(name, stage, cases, checks, claims, foregrounds, ground, perspective, speaks))
        return stage

    return add
