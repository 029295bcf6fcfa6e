"""A build's theme: the values that it keeps to on some axes, from `--where` or `build.where`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from casewright.core.case import AXES, Scene
from casewright.core.errors import InputError, suggest
from casewright.definition.taxonomy import Axes
from casewright.io.templates import join_words

Where = Mapping[str, str | Sequence[str]] | Sequence[str]  # values by axis, or texts of the form AXIS=VALUE
CLEAR = "--clear-where"


@dataclass(frozen=True)
class Theme:
    """The permitted `values` of some axes. The other axes can take any value. A theme with no axes is false."""

    values: Mapping[str, tuple[str, ...]]

    @classmethod
    def parse(cls, where: Where, axes: Axes, place: str) -> Self:
        """Read a theme as a user wrote it, in any letter case. `place` names the option or the key in an error."""
        found: dict[str, dict[str, None]] = {}
        for typed, names in where.items() if isinstance(where, Mapping) else _split(where, place):
            if _plain(typed) == "difficulty":
                raise InputError(f"{place}: difficulty is not an axis of a scene. Choose levels with --difficulty.")
            axis = _known(typed, AXES, f"{place}: unknown axis")
            if not (names := [names] if isinstance(names, str) else names):
                raise InputError(f"{place}: {axis} has no value. Give it one, or leave the axis out.")
            for name in names:
                found.setdefault(axis, {})[_value(name, axis, axes, place)] = None
        return cls({axis: tuple(found[axis]) for axis in AXES if axis in found})

    def __bool__(self) -> bool:
        return bool(self.values)

    def __str__(self) -> str:
        return ", ".join(f"{axis}={join_words(names, 'or')}" for axis, names in self.values.items())

    def holds(self, scene: Scene) -> bool:
        """Return whether a scene is within the theme."""
        return all(getattr(scene, axis) in names for axis, names in self.values.items())

    def narrow(self, shown: Mapping[str, Iterable[str]]) -> dict[str, tuple[str, ...]]:
        """Return the values that are both in the theme and in `shown`, by axis."""
        kept = {axis: tuple(names) for axis, names in shown.items()}
        for axis, names in self.values.items():
            kept[axis] = tuple(name for name in names if name in kept.get(axis, names))
        return kept

    def without(self, axis: str) -> Self:
        """Return the theme with one axis left free."""
        return type(self)({other: names for other, names in self.values.items() if other != axis})


def _split(texts: Sequence[str], place: str) -> Iterable[tuple[str, list[str]]]:
    for text in [texts] if isinstance(texts, str) else texts:
        axis, _, names = str(text).partition("=")
        if not (axis.strip() and names.strip()):
            raise InputError(
                f"{place} '{text}': write AXIS=VALUE, such as environment=kitchen. The axes are {', '.join(AXES)}. "
                f"To build with no theme, pass {CLEAR}."
            )
        yield axis, [name for name in names.split(",") if name.strip()]


def _plain(name: object) -> str:
    return "_".join(str(name).casefold().replace("-", " ").split())


def _known(typed: str, known: Iterable[str], fault: str) -> str:
    names = list(known)
    if found := typed if typed in names else next((name for name in names if _plain(name) == _plain(typed)), None):
        return found
    raise InputError(f"{fault} '{typed}'. {suggest(_plain(typed), names)}")


def _value(typed: str, axis: str, axes: Axes, place: str) -> str:
    """Return a value's own spelling. A word that is not one of the axis's values, but says something else, is named."""
    fault, word = f"{place}: taxonomy/scenes.yaml has no {axis}", _plain(typed)
    if word not in map(_plain, axes.of(axis)):
        if other := next((each for each in AXES if word in axes.of(each)), None):
            raise InputError(f"{fault} '{typed}'. Did you mean {other}={word}?")
        if axis == "environment" and (places := [name for name in axes.environment if word in axes.words_for(name)]):
            raise InputError(f"{fault} '{typed}'. Name the environments of that kind: {','.join(places)}.")
    return _known(typed, axes.of(axis), fault)
