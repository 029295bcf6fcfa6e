"""Loads the scene axes, categories and presets in taxonomy/, and checks the references between them."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Literal, Self, get_args

from pydantic import Field

from casewright.core.case import AXES, Suite
from casewright.core.config import BuildConfig, Count
from casewright.core.errors import InputError, suggest
from casewright.core.record import Record
from casewright.definition.loader import definition_path, load_definition
from casewright.definition.suites import Suites
from casewright.io.documents import load_yaml
from casewright.io.tables import plain_name
from casewright.io.templates import join_words
from casewright.workspace.defaults import DEFAULTS

EMPTY_PRESET = "empty"  # the preset of a workspace that `library add` creates
Setting = Literal["indoor", "outdoor", "transitional"]
Preset = dict[Suite, dict[str, Count]]


class AxisValue(Record):
    """One value of a scene axis, such as the foreground `mug`. taxonomy/scenes.yaml explains the fields."""

    affords: tuple[str, ...] = ()
    blocks: tuple[str, ...] = ()
    fits: tuple[str, ...] = ()

    def fits_in(self, place: Set[str]) -> bool:
        """Return whether it can appear in an environment, given the words for that from `Axes.words_for`."""
        return not self.fits or not place.isdisjoint(self.fits)


class EnvironmentValue(AxisValue):
    """One environment, with the setting and tags that other values can name in `fits`."""

    setting: Setting
    tags: tuple[str, ...] = ()


class Axes(Record):
    """The values of the six scene axes, by name."""

    environment: dict[str, EnvironmentValue]
    foreground: dict[str, AxisValue]
    midground: dict[str, AxisValue]
    density: dict[str, AxisValue]
    appearance: dict[str, AxisValue]
    perspective: dict[str, AxisValue]

    def of(self, axis: str) -> Mapping[str, AxisValue]:
        """Return the values of one axis, by name."""
        values: Mapping[str, AxisValue] = getattr(self, axis)
        return values

    def fits(self, axis: str, name: str, place: str) -> bool:
        """Return whether a value of an axis can appear in the environment `place`."""
        return self.of(axis)[name].fits_in(self.words_for(place))

    def words_for(self, place: str) -> set[str]:
        """Return the words by which `fits` can name an environment: its name, its setting and its tags.

        The environment can be a stored scene's, which scenes.yaml no longer has.
        """
        known = self.environment.get(place)
        return {place, known.setting, *known.tags} if known else {place}

    def affording(self, word: str) -> list[tuple[str, str]]:
        """Return the axis and name of each value that affords `word`."""
        return [(axis, name) for axis in AXES for name, value in self.of(axis).items() if word in value.affords]


class Category(Record):
    """A probe family or a subcategory. `hides` says what its prompts must not reveal, if anything.

    The scenes of its first `usual` cases are chosen to differ from those of other categories. It is not a quota.
    """

    about: str
    needs: tuple[str, ...] = Field((), max_length=32)
    hides: str | None = "the outcome"
    group: int = Field(1, ge=1)
    usual: int = Field(10, ge=1, le=1000)
    probe: str | None = None  # the family whose skills it takes


@dataclass(frozen=True)
class Taxonomy:
    """The suites, the scene axes, the categories of each suite, and the presets (named sets of quotas)."""

    root: Path
    suites: Suites
    axes: Axes
    categories: Mapping[Suite, Mapping[str, Category]]
    presets: Mapping[str, Preset]

    @classmethod
    def load(cls, root: Path) -> Self:
        """Load and check the taxonomy of a workspace, or of a release's definition folder."""
        suites = Suites.load(root)
        categories = _load_categories(root, suites)
        axes = load_definition(root, "taxonomy/scenes.yaml", Axes)
        taxonomy = cls(root, suites, axes, categories, _load_presets(root, suites, categories))
        taxonomy._check_references()
        return taxonomy

    def path(self, file: str) -> Path:
        """Return the path of the file in taxonomy/ that is in force, such as `sim.yaml`."""
        return definition_path(self.root, f"taxonomy/{file}")

    def preset(self, name: str) -> Preset:
        """Return a preset by name, or raise `InputError`."""
        if name not in self.presets:
            raise InputError(f"Unknown preset '{name}'. {suggest(name, self.presets)}")
        return self.presets[name]

    def quotas(self, build: BuildConfig) -> Preset:
        """Return the cases wanted in each category: the preset's, raised by `build.quotas`.

        The categories of `build.quotas` come first, so that a small --count reaches them.
        """
        quotas = dict(self.preset(build.preset))
        for suite, raised in self.suites.keyed(build.quotas, "casewright.yaml, build.quotas").items():
            for name in raised:
                if name not in (known := self.categories.get(suite, {})):
                    raise InputError(f"casewright.yaml, build.quotas.{suite}: unknown '{name}'. {suggest(name, known)}")
            usual = quotas.get(suite, {})
            quotas[suite] = {name: max(raised.get(name, 0), usual.get(name, 0)) for name in (*raised, *usual)}
        return quotas

    def parse_category(self, category: str, suite: str = "") -> tuple[Suite, str]:
        """Return the suite and category that a user typed, such as `Pouring` or `SUITE/animals`.

        The category can be empty if there is only one to choose.
        Raises `ValueError`, with the remedy, if there is no such category or more than one.
        """
        prefix, _, name = category.rpartition("/")
        name, suite = plain_name(name), (suite or prefix).strip()
        if suite and not self.suites.find(suite):
            raise ValueError(f"unknown suite '{suite}'. {suggest(suite, self.suites)}")
        suites = [each for each in self.categories if not suite or each == self.suites.find(suite)]
        if suite and not any(self.categories[each] for each in suites):
            raise ValueError(f"the suite '{suite}' has no categories. Add one to taxonomy/categories.yaml.")
        found = [(each, known) for each in suites for known in self.categories[each] if name in ("", plain_name(known))]
        if not name and len(found) != 1:
            raise ValueError("'category' is empty or missing. Fill it in.")
        if len(found) > 1:
            raise ValueError(f"'{name}' is in several suites. Write {join_words(map('/'.join, found), 'or')}.")
        if not found:
            known = [name for each in suites for name in self.categories[each]]
            raise ValueError(f"unknown category '{category}'{f' in {suite}' if suite else ''}. {suggest(name, known)}")
        return found[0]

    def hides_outcome(self, suite: Suite, category: str) -> bool:
        """Return whether a category's prompts must not reveal the outcome. That holds for an unknown category too."""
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
        """Raise `InputError` for a word that is not `known`. `file` and `place` say where in taxonomy/ it stands."""
        names = list(known)
        for word in words:
            if word not in names:
                raise InputError(f"{self.path(file)}, {place}: unknown name '{word}'. {suggest(word, names)}")


def _load_categories(root: Path, suites: Suites) -> dict[Suite, dict[str, Category]]:
    """Load each suite's categories. One that names no `group` takes its suite's `twins`."""
    path = definition_path(root, "taxonomy/categories.yaml")
    return {
        suite: {
            name: each if "group" in each.model_fields_set else each.replace(group=suites[suite].twins)
            for name, each in categories.items()
        }
        for suite, categories in suites.keyed(load_yaml(path, dict[str, dict[str, Category]]), path).items()
    }


def _load_presets(root: Path, suites: Suites, categories: Mapping[Suite, Mapping[str, Category]]) -> dict[str, Preset]:
    """Load the presets, without the suites that have no categories, or the default categories that were taken out."""
    path, presets = definition_path(root, "taxonomy/presets.yaml"), dict[str, Preset]()
    defaults = load_yaml(DEFAULTS / "taxonomy/categories.yaml", dict[str, dict[str, Category]])
    removed = {(suites.find(suite), name) for suite, names in defaults.items() for name in names}
    removed -= {(suite, name) for suite, names in categories.items() for name in names}
    for name, preset in load_yaml(path, dict[str, Preset]).items():
        presets[name] = {
            suite: kept
            for suite, quotas in suites.keyed(preset, f"{path}, {name}").items()
            if suite in categories and (kept := {c: n for c, n in quotas.items() if (suite, c) not in removed})
        }
    return presets
