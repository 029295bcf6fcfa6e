"""Recipes. Each stages one kind of group, runs it, and reads the answers off the simulation."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from casewright.core.registry import Registry
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import Eyes, Take
from casewright.sources.sim.validator import Validator

Staging = Callable[[Stage, Eyes], Sequence[Take]]
SIDES = {-1: "left", 1: "right"}


@dataclass(frozen=True)
class Recipe:
    """`foregrounds` are those that the recipe builds itself; if there are none, it takes any prop."""

    stage: Staging
    cases: int
    checks: tuple[Validator, ...]
    foregrounds: tuple[str, ...]


RECIPES: Registry[Recipe] = Registry("recipe", *(f"{__name__}.{module}" for module in ("walks", "events", "omni")))


def recipe(*checks: Validator, cases: int = 1, foregrounds: tuple[str, ...] = ()) -> Callable[[Staging], Staging]:
    """Register a function under its own name, which is also that of its wording in prompts/cases/."""

    def add(stage: Staging) -> Staging:
        RECIPES.register(stage.__name__)(Recipe(stage, cases, checks, foregrounds))
        return stage

    return add
