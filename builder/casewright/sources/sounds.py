"""Loads taxonomy/sounds.yaml, the sounds that pick out a thing in a picture, and chooses two that can share a scene."""

import random
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from casewright.core.record import Record
from casewright.definition.probes import default_taxonomy
from casewright.definition.taxonomy import Taxonomy
from casewright.io.documents import load_yaml
from casewright.io.tables import plain_name
from casewright.sources.base import CaseRequest, CaseSpec
from casewright.sources.designs import suites_of

FILE = "sounds.yaml"
RECIPE = "heard_source"
_MISSPELT = 0.9  # similarity above which an unknown thing is taken for a misspelt foreground


class _Entry(Record):
    thing: str
    event: str
    labels: tuple[str, ...] = ()
    overlaps: tuple[str, ...] = ()


@dataclass(frozen=True)
class SoundKind:
    """One sound: the `thing` that makes it, the `event` in words, and other things that could make it too."""

    name: str
    category: str
    thing: str
    event: str
    overlaps: tuple[str, ...] = ()


class SoundCatalogue:
    """The sounds of taxonomy/sounds.yaml, which can be found by name or by label."""

    def __init__(self, taxonomy: Taxonomy) -> None:
        self.axes = taxonomy.axes
        document = load_yaml(taxonomy.path(FILE), dict[str, dict[str, _Entry]])
        # The default sounds outlive their categories and foregrounds, since library pictures can still show them.
        own = (category for category in document if category not in _categories(default_taxonomy()))
        taxonomy.require_known(FILE, "the top level", own, _categories(taxonomy) or _categories(default_taxonomy()))
        things = {*self.axes.foreground, *default_taxonomy().axes.foreground}
        makers = {entry.thing for entries in document.values() for entry in entries.values()}
        self.kinds: list[SoundKind] = []
        self._labelled: dict[str, set[SoundKind]] = {}
        for category, entries in document.items():
            for name, entry in entries.items():
                if entry.thing not in things and get_close_matches(entry.thing, things, cutoff=_MISSPELT):
                    taxonomy.require_known(FILE, f"{category}.{name}.thing", [entry.thing], things)
                taxonomy.require_known(FILE, f"{category}.{name}.overlaps", entry.overlaps, things | makers)
                self.kinds.append(
                    SoundKind(name, category, thing=entry.thing, event=entry.event, overlaps=entry.overlaps)
                )
                for label in (name, *entry.labels):
                    self._labelled.setdefault(plain_name(label), set()).add(self.kinds[-1])

    def for_scenes(self, category: str) -> list[SoundKind]:
        """Return a category's sounds whose things can be in a sampled scene."""
        return [kind for kind in self.kinds if kind.category == category and kind.thing in self.axes.foreground]

    def named(self, name: str) -> SoundKind | None:
        """Return the sound of this name, if there is exactly one."""
        found = [kind for kind in self.labelled(name) if plain_name(kind.name) == plain_name(name)]
        return found[0] if len(found) == 1 else None

    def labelled(self, label: str) -> set[SoundKind]:
        """Return the sounds that have this as their name, or among their labels."""
        return self._labelled.get(plain_name(label), set())


def _categories(taxonomy: Taxonomy) -> list[str]:
    """Return the categories of the suites in which a sound picks out a thing in a picture."""
    suites = suites_of(taxonomy.suites, "heard_source")
    return [category for suite in suites for category in taxonomy.categories.get(suite, {})]


@dataclass(frozen=True)
class SoundPairing:
    """The ways to pair one category's sounds.

    A scene's foreground makes one sound of a pair, and another thing that fits the scene makes the other. `can_show`
    says whether two things can be pictured in an environment and a midground.
    """

    catalogue: SoundCatalogue
    kinds: Sequence[SoundKind]
    can_show: Callable[[Sequence[str], str, str], bool] = lambda *_: True

    @property
    def things(self) -> Collection[str]:
        """The foreground values that make these sounds."""
        return {kind.thing for kind in self.kinds}

    def allows(self, environment: str, foreground: str, midground: str) -> bool:
        """Return whether the foreground's sound has a partner in this setting."""
        return bool(self._partners(environment, foreground, midground))

    def draw(self, request: CaseRequest) -> list[SoundKind]:
        """Choose a pair for a request. Its order is random, so no position in a list or a picture follows the scene."""
        scene, rng = request.scene, random.Random(request.seed)
        own = [kind for kind in self.kinds if kind.thing == scene.foreground]
        partners = self._partners(str(scene.environment), str(scene.foreground), str(scene.midground))
        partners = [kind for kind in partners if kind.thing in request.where.get("foreground", ())] or partners
        return rng.sample([rng.choice(own), rng.choice(partners)], 2)

    def _partners(self, environment: str, foreground: str, midground: str) -> list[SoundKind]:
        alike = [{kind.thing, other} for kind in self.kinds for other in kind.overlaps]
        return [
            kind
            for kind in self.kinds
            if kind.thing != foreground and self.catalogue.axes.fits("foreground", kind.thing, environment)
            if {foreground, kind.thing} not in alike and self.can_show((foreground, kind.thing), environment, midground)
        ]


def twin_specs(pair: Sequence[SoundKind], names: Sequence[str], anchors: Sequence[str]) -> list[CaseSpec]:
    """Return a case for each sound of a group. The answers are the catalogue's words, which no model can change."""
    return [
        CaseSpec(
            outcome=kind.name,
            setup={},
            result={"outcome": kind.event},
            target=names[index],
            anchors=tuple(anchors),
        )
        for index, kind in enumerate(pair)
    ]
