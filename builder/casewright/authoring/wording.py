"""The templates in prompts/cases/."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Annotated

from pydantic import Field

from casewright.core.case import Record
from casewright.core.documents import load_yaml
from casewright.core.errors import InputError
from casewright.core.templates import render
from casewright.core.workspace import definition_files


class Templates(Record):
    """`keep` holds what a model that rewrites a prompt must leave in it. `sound` is for a judge that cannot listen."""

    prompts: tuple[str, ...] = Field(min_length=1)
    answer: str = "{{ outcome }}"
    keep: tuple[str, ...] = ()
    sound: str = ""


class Phrases(Record):
    keys: dict[str, str]
    repeats: dict[int, str]
    last: str
    places: dict[str, str]
    prepositions: dict[str, str] = {}
    anchors_only: str
    stock: dict[str, Annotated[tuple[str, ...], Field(min_length=1)]] = {}


class Wording:
    """Every template is read at once, so that a faulty file stops a build before it starts."""

    def __init__(self, root: Path) -> None:
        self._folder = root / "prompts"
        self._phrases = load_yaml(self._folder / "phrases.yaml", Phrases)
        self._paths = definition_files(root, "prompts/cases/*.yaml")
        self._templates = {recipe: load_yaml(path, Templates) for recipe, path in self._paths.items()}

    def prompts(self, recipe: str, setup: Mapping[str, object]) -> list[str]:
        """The candidates, in the order to try them. They are not shown the result, so they cannot repeat it.

        A set-up's `phrasing` picks the first of them and the stock phrases, so that groups do not all read alike.
        """
        templates, turn = self._of(recipe).prompts, int(str(setup.get("phrasing", 0)))
        values = {**setup, "stock": {name: each[turn % len(each)] for name, each in self._phrases.stock.items()}}
        first = turn % len(templates)
        return [self._render(each, values, self._paths[recipe]) for each in (*templates[first:], *templates[:first])]

    def kept(self, recipe: str, setup: Mapping[str, object]) -> list[str]:
        return [self._render(template, setup, self._paths[recipe]) for template in self._of(recipe).keep]

    def answer(self, recipe: str, setup: Mapping[str, object], result: Mapping[str, object]) -> str:
        return self._render(self._of(recipe).answer, {**setup, **result}, self._paths[recipe])

    def sound(self, recipe: str, setup: Mapping[str, object], result: Mapping[str, object]) -> str:
        """What can be heard, or nothing if the recipe does not say."""
        return self._render(self._of(recipe).sound, {**setup, **result}, self._paths[recipe])

    def anchors_only(self, anchors: Sequence[str]) -> str:
        return self._render(self._phrases.anchors_only, {"anchors": anchors}, self._folder / "phrases.yaml")

    def _of(self, recipe: str) -> Templates:
        if recipe not in self._templates:
            raise InputError(f"{self._folder / 'cases' / recipe}.yaml is missing. Write the recipe's wording there.")
        return self._templates[recipe]

    def _render(self, template: str, values: Mapping[str, object], origin: Path) -> str:
        filters: dict[str, Callable[..., str]] = {"steps": self.steps, "place": self._place, "sentence": _sentence}
        filters["within"] = lambda place: f"{self._phrases.prepositions.get(place, 'in')} the {place}"
        return " ".join(render(template, values, origin, filters).split())

    def _place(self, side: str) -> str:
        return self._phrases.places.get(side, side)

    def steps(self, keys: Sequence[str]) -> str:
        phrases, steps = self._phrases, []
        for key, run in groupby(keys):
            words = phrases.keys.get(key) or " and ".join(phrases.keys.get(part, part) for part in key.split("+"))
            times = len(list(run))
            steps += [f"{words} {phrases.repeats[times]}"] if times in phrases.repeats else [words] * times
        return ", ".join([*steps[:-1], f"{phrases.last} {steps[-1]}"] if len(steps) > 1 else steps)


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("." if text[-1:].isalnum() else "")
