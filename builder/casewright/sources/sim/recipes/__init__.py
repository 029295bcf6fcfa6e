"""The registry of recipes. A recipe stages one kind of twin group, simulates it, and reads the answers from that."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from casewright.core.config import Difficulty
from casewright.core.registry import Registry
from casewright.sources.sim.levels import Ladder, Level
from casewright.sources.sim.proofs import Claim
from casewright.sources.sim.recipe_media import RecipeMedia
from casewright.sources.sim.settings import Ground
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.validator import Validator

RecipeFunction = Callable[[Any, SegmentationCache], Sequence[Take]]  # given a `Stage`, or a `DrawnStage`
SIDES = {-1: "left", 1: "right"}


@dataclass(frozen=True)
class Recipe:
    """A registered recipe: its function, `stage`, and the options that `@recipe` was given."""

    name: str
    stage: RecipeFunction
    cases: int
    checks: tuple[Validator, ...]
    claims: tuple[type[Claim], ...]
    foregrounds: tuple[str, ...]
    ground: Ground
    perspective: str
    speaks: bool
    media: RecipeMedia | None
    partners: Mapping[str, Collection[str]]
    instructs: bool
    levels: Ladder | None
    drawn: bool = False

    def level(self, difficulty: Difficulty | None) -> Level:
        """Return the level to stage, by default the easy one. A recipe without levels has one for all."""
        return self.levels[difficulty or "easy"] if self.levels else Level(self.cases)


RECIPES: Registry[Recipe] = Registry("recipe", __name__)


def recipe(
    *checks: Validator,
    cases: int = 1,
    claims: tuple[type[Claim], ...] = (),
    foregrounds: tuple[str, ...] = (),
    ground: Ground = "table",
    perspective: str = "third_person",
    speaks: bool = False,
    media: RecipeMedia | None = None,
    partners: Mapping[str, Collection[str]] | None = None,
    instructs: bool = False,
    levels: Ladder | None = None,
    drawn: bool = False,
) -> Callable[[RecipeFunction], RecipeFunction]:
    """Register a function `(stage, segmentation) -> list[Take]` as a recipe, under the function's own name.

    Its prompts and answer are in prompts/cases/NAME.yaml, and taxonomy/recipes.yaml lists it under a category.

    - `checks` are run on the twin group after the claims. `each_take` makes one.
    - `levels` has its group size and its parameters at each difficulty, and it reads them from `stage.level`. Its takes
      must then list their `options`, and prove that their lengths fit and that no shortcut solves them.
    - `cases` is the number of takes that a recipe without `levels` returns.
    - `claims` are proved in addition to those that its suite requires.
    - `foregrounds` are those that it builds itself. If there are none, it accepts any prop.
    - `ground` is where it happens: "table", "floor" or "road".
    - `perspective` is "third_person" or "first_person".
    - A recipe that `speaks` is used only with `--speech`.
    - `media` is what its takes give a model, such as `PICTURE_AND_SOUND`. It can serve any suite whose roles fit that.
      Without it, a dry run stages the recipe once to find out.
    - `partners` is for a recipe whose twins are about two foregrounds. It maps each to those that can be the other, and
      a category that lists it must list one of them. Pick the second with `stage.companions.among`.
    - A recipe that `instructs` states the outcome in its prompts, so its category should have `hides: null`.
    - A `drawn` recipe makes a cartoon. It is given a `DrawnStage`, and has no `ground`.
    """

    def add(stage: RecipeFunction) -> RecipeFunction:
        name = stage.__name__
        RECIPES.register(name)(
            Recipe(
                name=name,
                stage=stage,
                cases=levels.easy.cases if levels else cases,
                checks=checks,
                claims=claims,
                foregrounds=foregrounds,
                ground=ground,
                perspective=perspective,
                speaks=speaks,
                media=media,
                partners=partners or {},
                instructs=instructs,
                levels=levels,
                drawn=drawn,
            )
        )
        return stage

    return add
