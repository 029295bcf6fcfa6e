"""Generators and a vision model behind the `Source` interface."""

from collections.abc import Callable, Mapping
from functools import partial

from casewright.core.case import Suite
from casewright.core.errors import InputError
from casewright.core.hashing import derive_seed
from casewright.core.templates import listed
from casewright.models.costs import Call
from casewright.sources import SOURCES, Context, Draft, Offer, Order, Task
from casewright.sources.generated import omni
from casewright.sources.sounds import Catalogue, Pairing
from casewright.sources.vision import agentic
from casewright.sources.vision.briefs import FILE, Idea
from casewright.sources.vision.desk import Desk, Office

_GROUPS = {"MSR": 4, "ADR": 2, "VDR": 2, "AVIR": 4}


@SOURCES.register("generated")
class Generated:
    def __init__(self, context: Context) -> None:
        self._office, self._catalogue, self._models = Office(context), Catalogue(context.taxonomy), context.models
        if not (context.models.roles.image or context.models.roles.video):
            missing = "`image`" if context.models.roles.planner else "`planner` and `image`"
            raise InputError(
                f"The source `generated` needs models: add {missing} under `models:` in the workspace's "
                "casewright.yaml (`casewright init` makes one). Casewright's examples/ folder has three to copy."
            )

    def offer(self, suite: Suite, category: str) -> Offer | str:
        if not (brief := self._office.briefs.get(suite, {}).get(category)):
            return f"taxonomy/{FILE} has no brief for it"
        if not self._ideas(suite, category):
            lacking = self._models.lacking([call.role for call in self._calls(suite, category, brief.ideas[0])])
            return f"it needs {listed(f'models.{role}' for role in lacking)}"
        if suite == "ADR":
            pairing = self._pairing(category)
            return Offer(_GROUPS[suite], {"foreground": pairing.things}, pairing.allows)
        return Offer(_GROUPS.get(suite) or agentic.group_size(brief.probe))

    def stock(self, suite: Suite, category: str) -> Mapping[str, int]:
        return {}

    def task(self, order: Order) -> Task:
        works: dict[str, Callable[[Desk], Draft]] = {
            "agentic": lambda desk: agentic.from_frame(desk, omni.first_frame(desk)),
            "MSR": omni.two_views,
            "ADR": lambda desk: omni.heard_source(desk, self._pairing(order.category)),
            "VDR": omni.continuation,
            "AVIR": omni.with_sound,
        }
        ideas = self._ideas(order.suite, order.category)
        idea = ideas[derive_seed(order.seed, "idea") % len(ideas)]
        desk = Desk(self._office, order, self._calls(order.suite, order.category, idea), idea)
        return Task(partial(desk.run, works[order.suite]), desk.calls)

    def _ideas(self, suite: Suite, category: str) -> list[Idea]:
        """Those that the configured models can make."""
        ideas = self._office.briefs[suite][category].ideas
        return [i for i in ideas if not self._models.lacking([call.role for call in self._calls(suite, category, i)])]

    def _calls(self, suite: Suite, category: str, idea: Idea) -> list[Call]:
        if suite == "agentic":
            return [Call("image"), *agentic.calls(self._office.briefs[suite][category].probe)]
        return omni.calls(suite, idea, self._models.roles.video)

    def _pairing(self, category: str) -> Pairing:
        return Pairing(self._catalogue, [kind for kind in self._catalogue.kinds if kind.category == category])
