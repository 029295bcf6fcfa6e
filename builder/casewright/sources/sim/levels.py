"""A recipe's difficulty ladder: its group size, steps of reasoning and parameters at each level."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import JsonValue

from casewright.core.config import DIFFICULTIES, Difficulty


@dataclass(frozen=True)
class Level:
    """One level of a recipe. The recipe reads a parameter as `stage.level["swaps"]`.

    `cases` is the size of a twin group. `steps` counts the inferences that a viewer must chain to reach the answer.
    `parameters` has the recipe's own settings as JSON values. All three are stored in each case's proof.
    """

    cases: int = 1
    steps: int = 1
    parameters: Mapping[str, JsonValue] = field(default_factory=dict)

    def __getitem__(self, name: str) -> Any:
        return self.parameters[name]


def level(cases: int = 1, steps: int = 1, **parameters: JsonValue) -> Level:
    """Return a `Level`, with its parameters given by name."""
    return Level(cases, steps, parameters)


@dataclass(frozen=True)
class Ladder:
    """The three levels of a recipe, for `@recipe(levels=...)`."""

    easy: Level
    medium: Level
    hard: Level

    def __post_init__(self) -> None:
        if self.hard.steps < 2:
            raise ValueError("the hard level needs two steps or more")
        if self.hard.cases == 2:
            raise ValueError("hard twins need three outcomes or more")
        if self.easy == self.medium or self.medium == self.hard:
            raise ValueError("each level must differ from the one below it")

    def __getitem__(self, difficulty: Difficulty) -> Level:
        return dict(zip(DIFFICULTIES, (self.easy, self.medium, self.hard), strict=True))[difficulty]
