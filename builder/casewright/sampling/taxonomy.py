"""The YAML in taxonomy/, checked against itself."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self, get_args

from pydantic import Field

from casewright.core.case import AXES, SUITE_SPELLINGS, SUITES, Record, Suite
from casewright.core.config import BuildConfig, Count, SuiteName
from casewright.core.documents import load_yaml
from casewright.core.errors import InputError, suggest
from casewright.core.templates import listed
from casewright.core.workspace import definition_files

EMPTY = "empty"  # the preset of a workspace that `library add` creates
Setting = Literal["indoor", "outdoor", "transitional"]
Preset = dict[SuiteName, dict[str, Count]]


class Value(Record):
    """One value of a scene axis."""

    affords: tuple[str, ...] = ()
    blocks: tuple[str, ...] = ()
    fits: tuple[str, ...] = ()


class Environment(Value):
    setting: Setting


class Axes(Record):
    environment: dict[str, Environment]
    foreground: dict[str, Value]
    midground: dict[str, Value]
    density: dict[str, Value]
    appearance: dict[str, Value]
    perspective: dict[str, Value]

    def of(self, axis: str) -> Mapping[str, Value]:
        values: Mapping[str, Value] = getattr(self, axis)
        return values

    def fits(self, axis: str, name: str, place: str) -> bool:
        fits = self.of(axis)[name].fits
        return not fits or place in fits or self.environment[place].setting in fits


class Category(Record):
    """A probe family or a subcategory. `hides` says what its prompts must not reveal, if anything."""

    about: str
    needs: tuple[str, ...] = ()
    hides: str | None = "the outcome"
    group: int = Field(1, ge=1)


@dataclass(frozen=True)
class Taxonomy:
    folder: Path
    axes: Axes
    categories: Mapping[Suite, Mapping[str, Category]]
    presets: Mapping[str, Preset]

    @classmethod
    def load(cls, root: Path) -> Self:
        folder = root / "taxonomy"
        taxonomy = cls(
            folder,
            load_yaml(folder / "scenes.yaml", Axes),
            load_yaml(folder / "categories.yaml", dict[SuiteName, dict[str, Category]]),
            load_yaml(folder / "presets.yaml", dict[str, Preset]),
        )
        taxonomy._check_references()
        return taxonomy

    def file(self, name: str) -> Path:
        """Another file of the definition that this taxonomy belongs to."""
        return definition_files(self.folder.parent, name)[Path(name).stem]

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
        for place, value in values:
            self.require_known("scenes.yaml", f"{place}.fits", value.fits, [*get_args(Setting), *self.axes.environment])
            self.require_known("scenes.yaml", f"{place}.blocks", value.blocks, afforded)
        for suite, categories in self.categories.items():
            for name, category in categories.items():
                self.require_known("categories.yaml", f"{suite}.{name}.needs", category.needs, afforded)
        for name, preset in self.presets.items():
            for suite, quotas in preset.items():
                self.require_known("presets.yaml", f"{name}.{suite}", quotas, self.categories.get(suite, {}))

    def require_known(self, file: str, place: str, words: Iterable[str], known: Iterable[str]) -> None:
        names = list(known)
        for word in words:
            if word not in names:
                raise InputError(f"{self.folder / file}, {place}: unknown name '{word}'. {suggest(word, names)}")
