"""A benchmark definition, loaded and checked: what it asks for, and which source serves each part."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from casewright.authoring.model_writer import ModelWriter
from casewright.authoring.wording import Wording
from casewright.authoring.writer import Auditor
from casewright.core.case import Scene, Suite
from casewright.core.config import Config
from casewright.core.hashing import derive_seed
from casewright.core.items import Item
from casewright.core.workspace import definition_root
from casewright.models import Models
from casewright.pipeline.candidate import Job
from casewright.sampling.probes import Slot, plan_slots
from casewright.sampling.scenes import SceneSampler
from casewright.sources import SOURCES, Context, Order
from casewright.sources.library.source import NAME as LIBRARY

_STRIDE = 7919  # a prime, so that a slot's next attempt does not take its neighbour's turn


@dataclass(frozen=True)
class Supply:
    """A source that can show a category, and the scenes in which it can."""

    source: str
    group_size: int
    scenes: SceneSampler


class Definition:
    def __init__(self, root: Path, config: Config, library: Sequence[Item]) -> None:
        """`root` is the workspace, which may not exist yet."""
        self.build, folder = config.build, definition_root(root)
        self.auditor, self.wording = Auditor.load(folder), Wording(folder)
        self.taxonomy = self.auditor.taxonomy
        self.models = Models(root, config.models, config.run)
        self.writer = ModelWriter(self.models, self.wording, self.auditor) if config.models.of("writer") else None
        context = Context(root, self.taxonomy, self.models, library, self.build.speech)
        self._sources = {
            name: SOURCES.get(name, "--source, or build.sources in casewright.yaml")(context)
            for name in self.build.sources
        }
        self._in_library = {(item.suite, item.category) for item in library}
        self._offer, self.stock = cache(self._find_offer), cache(self._find_stock)

    def slots(self, spent: Collection[str] = (), filled: Collection[str] = ()) -> list[Slot]:
        """Material in stock comes first if its slot is `filled`, and makes way for the next if it is `spent`."""

        def group_size(suite: Suite, category: str) -> int:
            supply = self.supply(suite, category)
            usual = 1 if (suite, category) in self._in_library else self.taxonomy.categories[suite][category].group
            return supply.group_size if supply else usual

        def stock(suite: Suite, category: str) -> dict[str, int]:
            slots = [Slot(suite, category, key, size) for key, (_, size) in self.stock(suite, category).items()]
            slots.sort(key=lambda slot: slot.key not in filled)
            return {str(slot.name): slot.size for slot in slots if slot.key in filled or slot.key not in spent}

        return plan_slots(self.taxonomy, self.build, group_size, stock)

    def supply(self, suite: Suite, category: str, source: str | None = None) -> Supply | None:
        """The first configured source that can show a category, or else the one named."""
        offers = (self._offer(name, suite, category) for name in self._sources if source in (None, name))
        return next((offer for offer in offers if isinstance(offer, Supply)), None)

    def why_not(self, source: str, suite: Suite, category: str) -> str:
        return offer if isinstance(offer := self._offer(source, suite, category), str) else ""

    def stand_ins(self, slots: Iterable[Slot]) -> list[str]:
        """Where another source fills slots of a category that the library has material for."""
        sampled = dict.fromkeys((slot.suite, slot.category) for slot in slots if isinstance(slot.name, int))
        return [
            f"In {' '.join(place)}, `{supply.source}` stands in for the library: {reason}."
            for place in sampled
            if place in self._in_library and (supply := self.supply(*place)) and supply.source != LIBRARY
            if (reason := self.why_not(LIBRARY, *place) if LIBRARY in self._sources else "it is not in build.sources")
        ]

    def why_unserved(self, suite: Suite, category: str) -> str:
        reasons = [f"{name}: {self.why_not(name, suite, category)}" for name in self._sources]
        if LIBRARY not in self._sources and (suite, category) in self._in_library:
            reasons.append(f"the library has material for it, so add --source {LIBRARY}")
        return "; ".join(reasons)

    def job(self, slot: Slot, attempt: int, source: str | None = None, take: int = 0) -> Job | None:
        """A candidate depends on the seed, its slot, its attempt and its take. Takes share their scene and ids."""
        seed, quality = self.seed(slot, attempt), self.build.quality
        if isinstance(slot.name, str):
            source = self.stock(slot.suite, slot.category)[slot.name][0]
            order = Order(slot.suite, slot.category, Scene(), seed, quality, item=slot.name)
        elif supply := self.supply(slot.suite, slot.category, source):
            turn = derive_seed(self.build.seed, "turn") + slot.name + attempt * _STRIDE
            source, own = supply.source, derive_seed(seed, "take", take) if take else seed
            order = Order(slot.suite, slot.category, draw(supply.scenes, seed), own, quality, turn=turn)
        else:
            return None
        task = self._sources[source].task(order)
        writer = self.writer if any(call.role == "writer" for call in task.calls) else None
        return Job(slot, attempt, seed, take, order, source, task, self.wording, self.auditor, writer)

    def seed(self, slot: Slot, attempt: int) -> int:
        return derive_seed(self.build.seed, slot.key, attempt)

    def _find_offer(self, source: str, suite: Suite, category: str) -> Supply | str:
        offer = self._sources[source].offer(suite, category)
        if isinstance(offer, str):
            return offer
        scenes = SceneSampler(self.taxonomy.axes, self.taxonomy.categories[suite][category], offer.shown, offer.allows)
        return Supply(source, offer.group_size, scenes) if scenes else "no scene that it can show affords it"

    def _find_stock(self, suite: Suite, category: str) -> dict[str, tuple[str, int]]:
        sources = self._sources.items()
        return {key: (name, size) for name, source in sources for key, size in source.stock(suite, category).items()}


def draw(scenes: SceneSampler, seed: int) -> Scene:
    return scenes.draw(derive_seed(seed, "scene"))
