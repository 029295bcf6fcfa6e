"""taxonomy/briefs.yaml: what the image model and the planner are asked for in each category."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from casewright.core.case import Suite
from casewright.core.config import SuiteName
from casewright.core.record import Record
from casewright.definition.taxonomy import Axes, Taxonomy
from casewright.io.documents import load_yaml
from casewright.sources.base import CaseRequest

FILE = "briefs.yaml"
Probe = Literal["short_route", "long_route", "round_trip", "look_away", "action", "control"]


class Idea(Record):
    """`suits` names foregrounds, or what they afford. `task` and `audio` are for AVIR."""

    shows: str = ""
    design: str = ""
    suits: tuple[str, ...] = ()
    task: Literal["contradiction", "audio_continuation"] = "contradiction"
    audio: Literal["speech", "sound"] = "speech"

    def is_for(self, axes: Axes, foreground: str) -> bool:
        affords = axes.foreground[foreground].affords if foreground in axes.foreground else ()
        return not self.suits or not {foreground, *affords}.isdisjoint(self.suits)


class Brief(Record):
    """`probe` is an agentic family's shape. `captions` are words by which a listed clip comes to a VDR category."""

    ideas: tuple[Idea, ...] = Field(min_length=1)
    probe: Probe = "action"
    captions: str = ""


def load_briefs(taxonomy: Taxonomy) -> dict[Suite, dict[str, Brief]]:
    briefs = load_yaml(taxonomy.path(FILE), dict[SuiteName, dict[str, Brief]])
    words = sorted({word for name, value in taxonomy.axes.foreground.items() for word in (name, *value.affords)})
    for suite, categories in briefs.items():
        taxonomy.require_known(FILE, suite, categories, taxonomy.categories.get(suite, {}))
        for name, brief in categories.items():
            for at, idea in enumerate(brief.ideas):
                taxonomy.require_known(FILE, f"{suite}.{name}.ideas.{at}.suits", idea.suits, words)
    return briefs


def choose(ideas: Sequence[Idea], axes: Axes, order: CaseRequest) -> Idea:
    """Slots take in turn the ideas that suit their foreground. With none, the models are asked for nothing more."""
    suited = [idea for idea in ideas if idea.is_for(axes, str(order.scene.foreground))]
    return suited[order.turn % len(suited)] if suited else Idea()
