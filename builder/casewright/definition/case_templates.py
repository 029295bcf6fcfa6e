"""Loads the templates in prompts/cases/, and fills them in to give a case its prompt and its answer."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from pydantic import Field

from casewright.core.case import Case
from casewright.core.config import Difficulty
from casewright.core.errors import InputError
from casewright.core.record import Record
from casewright.definition.loader import definition_path, definition_paths
from casewright.definition.phrases import PHRASES, load_phrases
from casewright.io.documents import load_yaml
from casewright.io.templates import render
from casewright.workspace.defaults import DEFAULTS, is_first_release_copy


class RecipeTemplates(Record):
    """One file of prompts/cases/: the templates of one recipe.

    `keep` holds the phrases that a model must leave in a prompt that it rewrites. `sound` describes the audio, for a
    judge that cannot listen. `levels` are those of the recipe's levels that the wording is written for.
    """

    prompts: tuple[str, ...] = Field(min_length=1)
    answer: str = "{{ outcome }}"
    keep: tuple[str, ...] = ()
    sound: str = ""
    levels: tuple[Difficulty, ...] = ("easy",)


def templates_path(root: Path, recipe: str) -> Path:
    """Return the file that has a recipe's wording."""
    return definition_path(root, f"prompts/cases/{recipe}.yaml")


class CaseTemplates:
    """The templates of every recipe. All are read at once, so that a faulty file stops a build before it starts.

    An unedited copy from version 0.1.0 gives way to today's default, since it can state what a recipe no longer shows.
    """

    def __init__(self, root: Path) -> None:
        self._root = root
        self._phrases = load_phrases(root)
        self._paths = definition_paths(root, "prompts/cases/*.yaml")
        for recipe in self._paths:
            if is_first_release_copy(root, name := f"prompts/cases/{recipe}.yaml"):
                self._paths[recipe] = DEFAULTS / name
        self._templates = {recipe: load_yaml(path, RecipeTemplates) for recipe, path in self._paths.items()}

    def prompts(self, recipe: str, setup: Mapping[str, object]) -> list[str]:
        """Return the possible prompts, in the order to try them. They never get the result, so they cannot repeat it.

        The setup's `phrasing` picks the first prompt and the shared `stock` phrases, so that groups do not all read
        alike.
        """
        templates, turn = self._templates_of(recipe).prompts, int(str(setup.get("phrasing", 0)))
        values = {**setup, "stock": {name: each[turn % len(each)] for name, each in self._phrases.stock.items()}}
        first = turn % len(templates)
        return [self._render(each, values, self._paths[recipe]) for each in (*templates[first:], *templates[:first])]

    def required_phrases(self, recipe: str, setup: Mapping[str, object]) -> list[str]:
        """Return the phrases that a rewritten prompt must still contain."""
        phrases = (self._render(template, setup, self._paths[recipe]) for template in self._templates_of(recipe).keep)
        return [phrase for phrase in phrases if phrase]

    def answer(self, recipe: str, setup: Mapping[str, object], result: Mapping[str, object]) -> str:
        """Return a case's answer in words."""
        return self._render(self._templates_of(recipe).answer, {**setup, **result}, self._paths[recipe])

    def heard(self, case: Case) -> str:
        """Describe a case's audio. The text is empty if neither its recipe nor its original dataset describes it."""
        if case.was_corrected("outcome", "sound"):
            return ""
        recipe, setup, result = case.provenance.recipe, case.hidden.proof.get("setup"), case.hidden.proof.get("result")
        if recipe and isinstance(setup, dict) and isinstance(result, dict):
            return self._render(self._templates_of(recipe).sound, {**setup, **result}, self._paths[recipe])
        original = case.provenance.original.get("sound")
        return str(original.get("description") or "") if isinstance(original, dict) else ""

    def anchors_only(self, anchors: Sequence[str]) -> str:
        """Return the answer of an imported case that names anchors but no outcome."""
        return self._render(self._phrases.anchors_only, {"anchors": anchors}, definition_path(self._root, PHRASES))

    def _templates_of(self, recipe: str) -> RecipeTemplates:
        if recipe not in self._templates:
            raise InputError(f"{templates_path(self._root, recipe)} is missing. Write the recipe's wording there.")
        return self._templates[recipe]

    def _render(self, template: str, values: Mapping[str, object], origin: Path) -> str:
        filters: dict[str, Callable[..., str]] = {"steps": self.steps, "place": self._place, "sentence": _sentence}
        filters["directions"] = self._phrases.directions
        filters["within"] = lambda place: f"{self._phrases.prepositions.get(place, 'in')} the {place}"
        return " ".join(render(template, values, origin, filters).split())

    def _place(self, side: str) -> str:
        return self._phrases.places.get(side, side)

    def steps(self, keys: Sequence[str]) -> str:
        """Describe a sequence of control keys in words."""
        return self._phrases.steps(keys)


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("." if text[-1:].isalnum() else "")
