"""The templates in prompts/."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path

from pydantic import Field

from casewright.core.case import Record
from casewright.core.documents import load_yaml
from casewright.core.templates import render


class Templates(Record):
    prompts: tuple[str, ...] = Field(min_length=1)
    answer: str


class Phrases(Record):
    keys: dict[str, str]
    repeats: dict[int, str]
    last: str
    places: dict[str, str]
    anchors_only: str


class Wording:
    """The named recipes' templates are read at once, so that a faulty file stops a build before it starts."""

    def __init__(self, root: Path, recipes: Iterable[str] = ()) -> None:
        self._folder = root / "prompts"
        self._phrases = load_yaml(self._folder / "phrases.yaml", Phrases)
        self._templates = {recipe: load_yaml(self._path(recipe), Templates) for recipe in recipes}

    def prompts(self, recipe: str, setup: Mapping[str, object]) -> list[str]:
        """The candidates, best first. They are not shown the result, so they cannot repeat it."""
        return [self._render(template, setup, self._path(recipe)) for template in self._templates[recipe].prompts]

    def answer(self, recipe: str, setup: Mapping[str, object], result: Mapping[str, object]) -> str:
        return self._render(self._templates[recipe].answer, {**setup, **result}, self._path(recipe))

    def anchors_only(self, anchors: Sequence[str]) -> str:
        return self._render(self._phrases.anchors_only, {"anchors": anchors}, self._folder / "phrases.yaml")

    def _path(self, recipe: str) -> Path:
        return self._folder / "cases" / f"{recipe}.yaml"

    def _render(self, template: str, values: Mapping[str, object], origin: Path) -> str:
        return " ".join(render(template, values, origin, {"steps": self._steps, "place": self._place}).split())

    def _place(self, side: str) -> str:
        return self._phrases.places.get(side, side)

    def _steps(self, keys: Sequence[str]) -> str:
        phrases, steps = self._phrases, []
        for key, run in groupby(keys):
            words, times = phrases.keys.get(key, key), len(list(run))
            steps += [f"{words} {phrases.repeats[times]}"] if times in phrases.repeats else [words] * times
        return ", ".join([*steps[:-1], f"{phrases.last} {steps[-1]}"] if len(steps) > 1 else steps)
