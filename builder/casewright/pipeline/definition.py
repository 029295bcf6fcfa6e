"""A benchmark definition, loaded and checked: what it asks for, and which source serves each part."""

from dataclasses import dataclass
from pathlib import Path

from casewright.audit.checker import Checker
from casewright.authoring.wording import Wording
from casewright.authoring.writer import Auditor
from casewright.core.case import Suite
from casewright.core.config import BuildConfig
from casewright.core.hashing import derive_seed
from casewright.sampling.probes import Slot, plan_slots
from casewright.sampling.scenes import SceneSampler
from casewright.sampling.taxonomy import Taxonomy
from casewright.sources import SOURCES, Offer, Order, Source


@dataclass(frozen=True)
class Supply:
    """The first configured source that can show a category, and the scenes in which it can."""

    name: str
    source: Source
    offer: Offer
    scenes: SceneSampler


def load_auditor(root: Path, only: tuple[str, ...] = ()) -> Auditor:
    return Auditor(Checker(root, only), Taxonomy.load(root))


class Definition:
    def __init__(self, root: Path, build: BuildConfig) -> None:
        self.build = build
        self.auditor = load_auditor(root)
        self.taxonomy = taxonomy = self.auditor.taxonomy
        sources = {name: SOURCES.get(name, "casewright.yaml, build.sources")(taxonomy) for name in build.sources}
        self.supplies: dict[tuple[Suite, str], Supply] = {}
        for suite, categories in taxonomy.categories.items():
            for category, needs in categories.items():
                for name, source in sources.items():
                    offer = source.offer(suite, category)
                    if offer and (scenes := SceneSampler(taxonomy.axes, needs, offer.shown)):
                        self.supplies[suite, category] = Supply(name, source, offer, scenes)
                        break
        self.wording = Wording(root, {supply.offer.recipe for supply in self.supplies.values()})
        self.slots = plan_slots(taxonomy, build, self._group_size)

    def supply(self, slot: Slot) -> Supply | None:
        return self.supplies.get((slot.suite, slot.category))

    def order(self, slot: Slot, attempt: int, scenes: SceneSampler) -> Order:
        """A candidate depends on the seed, its slot and its attempt number, and on nothing else."""
        seed = derive_seed(self.build.seed, slot.key, attempt)
        return Order(slot.suite, slot.category, scenes.draw(derive_seed(seed, "scene")), seed, self.build.quality)

    def _group_size(self, suite: Suite, category: str) -> int:
        supply = self.supplies.get((suite, category))
        return supply.offer.group_size if supply else self.taxonomy.categories[suite][category].group
