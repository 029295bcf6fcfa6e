"""The YAML in taxonomy/, checked against itself."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Literal, Self, get_args

from pydantic import Field

from casewright.core.case import AXES, SUITE_SPELLINGS, SUITES, Suite
from casewright.core.config import BuildConfig, Count, SuiteName
from casewright.core.errors import InputError, suggest
from casewright.core.record import Record
from casewright.definition.loader import definition_path, load_definition
from casewright.io.templates import listed

EMPTY = "empty"  # the preset of a workspace that `library add` creates
Setting = Literal["indoor", "outdoor", "transitional"]
Preset = dict[SuiteName, dict[str, Count]]


class Value(Record):
    """One value of a scene axis."""

    affords: tuple[str, ...] = ()
    blocks: tuple[str, ...] = ()
    fits: tuple[str, ...] = ()

    def fits_in(self, place: Set[str]) -> bool:
        return not self.fits or not place.isdisjoint(self.fits)


class EnvironmentValue(Value):
    setting: Setting
    tags: tuple[str, ...] = ()


class Axes(Record):
    environment: dict[str, EnvironmentValue]
    foreground: dict[str, Value]
    midground: dict[str, Value]
    density: dict[str, Value]
    appearance: dict[str, Value]
    perspective: dict[str, Value]

    def of(self, axis: str) -> Mapping[str, Value]:
        values: Mapping[str, Value] = getattr(self, axis)
        return values

    def fits(self, axis: str, name: str, place: str) -> bool:
        return self.of(axis)[name].fits_in(self.words_for(place))

    def words_for(self, place: str) -> set[str]:
        """What `fits` can call an environment. It can be a stored scene's, which the file no longer has."""
        known = self.environment.get(place)
        return {place, known.setting, *known.tags} if known else {place}

    def affording(self, word: str) -> list[tuple[str, str]]:
        """Each axis and value that affords it."""
        return [(axis, name) for axis in AXES for name, value in self.of(axis).items() if word in value.affords]


class Category(Record):
    """A probe family or a subcategory. `hides` says what its prompts must not reveal, if anything.

    The scenes of its first `usual` cases are chosen in view of the other categories'. That is no quota.
    """

    about: str
    needs: tuple[str, ...] = Field((), max_length=32)
    hides: str | None = "the outcome"
    group: int = Field(1, ge=1)
    usual: int = Field(10, ge=1, le=1000)


@dataclass(frozen=True)
class Taxonomy:
    root: Path
    axes: Axes
    categories: Mapping[Suite, Mapping[str, Category]]
    presets: Mapping[str, Preset]

    @classmethod
    def load(cls, root: Path) -> Self:
        taxonomy = cls(
            root,
            load_definition(root, "taxonomy/scenes.yaml", Axes),
            load_definition(root, "taxonomy/categories.yaml", dict[SuiteName, dict[str, Category]]),
            load_definition(root, "taxonomy/presets.yaml", dict[str, Preset]),
        )
        taxonomy._check_references()
        return taxonomy

    def path(self, file: str) -> Path:
        """Return the path of the file in taxonomy/ that is in force, such as `sim.yaml`."""
        return definition_path(self.root, f"taxonomy/{file}")

    def preset(self, name: str) -> Preset:
        if name not in self.presets:
            raise InputError(f"Unknown preset '{name}'. {suggest(name, self.presets)}")
        return self.presets[name]

    def quotas(self, build: BuildConfig) -> Preset:
        """The preset, raised by `build.quotas`. Those categories come first, so a small --count reaches them."""
        quotas = dict(self.preset(build.preset))
        for suite, raised in build.quotas.items():
            for name in raised:
                if name not in (known := self.categories.get(suite, {})):
                    raise InputError(f"casewright.yaml, build.quotas.{suite}: unknown '{name}'. {suggest(name, known)}")
            usual = quotas.get(suite, {})
            quotas[suite] = {name: max(raised.get(name, 0), usual.get(name, 0)) for name in (*raised, *usual)}
        return quotas

    def place_of(self, category: str, suite: str = "") -> tuple[Suite, str]:
        """A category as a user typed it, such as `Pouring` or `VDR/animals`. Raises `ValueError` with the remedy."""
        prefix, _, name = category.rpartition("/")
        name, suite = "_".join(name.casefold().replace("-", " ").split()), (suite or prefix).strip()
        if suite and suite.casefold() not in SUITE_SPELLINGS:
            raise ValueError(f"unknown suite '{suite}'. {suggest(suite, SUITES)}")
        suites = [each for each in self.categories if not suite or each == SUITE_SPELLINGS[suite.casefold()]]
        found = [(each, known) for each in suites for known in self.categories[each] if known.casefold() == name]
        if len(found) > 1:
            raise ValueError(f"'{name}' is in several suites. Write {listed(map('/'.join, found), 'or')}.")
        if not found:
            known = [name for each in suites for name in self.categories[each]]
            raise ValueError(f"unknown category '{category}'{f' in {suite}' if suite else ''}. {suggest(name, known)}")
        return found[0]

    def hides_outcome(self, suite: Suite, category: str) -> bool:
        known = self.categories.get(suite, {}).get(category)
        return known is None or known.hides is not None

    def _check_references(self) -> None:
        values = [(f"{axis}.{name}", value) for axis in AXES for name, value in self.axes.of(axis).items()]
        afforded = sorted({word for _, value in values for word in value.affords})
        tags = sorted({tag for place in self.axes.environment.values() for tag in place.tags})
        places = [*get_args(Setting), *tags, *self.axes.environment]
        for place, value in values:
            self.require_known("scenes.yaml", f"{place}.fits", value.fits, places)
            self.require_known("scenes.yaml", f"{place}.blocks", value.blocks, afforded)
        for place, axis in product(self.axes.environment, AXES[1:]):
            if not any(self.axes.fits(axis, name, place) for name in self.axes.of(axis)):
                raise InputError(
                    f"{self.path('scenes.yaml')}, environment.{place}: no {axis} fits it, so it can be in no scene. "
                    f"Add it to the `fits` of a {axis}, or give it a tag that one names."
                )
        for suite, categories in self.categories.items():
            for name, category in categories.items():
                if need := next((need for need in category.needs if need not in afforded), None):
                    raise InputError(
                        f"{self.path('categories.yaml')}, {suite}.{name}.needs: no value affords '{need}'. Add it "
                        f"to a value's `affords` in scenes.yaml, or change the need. {suggest(need, afforded)}"
                    )
        for name, preset in self.presets.items():
            for suite, quotas in preset.items():
                self.require_known("presets.yaml", f"{name}.{suite}", quotas, self.categories.get(suite, {}))

    def require_known(self, file: str, place: str, words: Iterable[str], known: Iterable[str]) -> None:
        names = list(known)
        for word in words:
            if word not in names:
                raise InputError(f"{self.path(file)}, {place}: unknown name '{word}'. {suggest(word, names)}")
