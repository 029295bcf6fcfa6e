"""Loads taxonomy/briefs.yaml: what the image model and the planner are asked for in each category."""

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
    """One way to make a category's cases: what the picture `shows`, and the `design` for the planner.

    `suits` names foregrounds, or what they afford. `task` and `audio` are for AVIR.
    """

    shows: str = ""
    design: str = ""
    suits: tuple[str, ...] = ()
    task: Literal["contradiction", "audio_continuation"] = "contradiction"
    audio: Literal["speech", "sound"] = "speech"

    def is_for(self, axes: Axes, foreground: str) -> bool:
        """Return whether the idea suits a foreground."""
        affords = axes.foreground[foreground].affords if foreground in axes.foreground else ()
        return not self.suits or not {foreground, *affords}.isdisjoint(self.suits)


class Brief(Record):
    """A category's ideas.

    `probe` is the form that an agentic family's plans must have. `captions` are the words that assign a listed clip to
    a VDR category.
    """

    ideas: tuple[Idea, ...] = Field(min_length=1)
    probe: Probe = "action"
    captions: str = ""


def load_briefs(taxonomy: Taxonomy) -> dict[Suite, dict[str, Brief]]:
    """Load the briefs by suite and category, and check the names in them."""
    briefs = load_yaml(taxonomy.path(FILE), dict[SuiteName, dict[str, Brief]])
    words = sorted({word for name, value in taxonomy.axes.foreground.items() for word in (name, *value.affords)})
    for suite, categories in briefs.items():
        taxonomy.require_known(FILE, suite, categories, taxonomy.categories.get(suite, {}))
        for name, brief in categories.items():
            for at, idea in enumerate(brief.ideas):
                taxonomy.require_known(FILE, f"{suite}.{name}.ideas.{at}.suits", idea.suits, words)
    return briefs


def choose_idea(ideas: Sequence[Idea], axes: Axes, request: CaseRequest) -> Idea:
    """Return a request's idea. Slots take in turn the ideas that suit their foreground.

    If none suits, the result is an empty idea, which adds nothing to the models' prompts.
    """
    suited = [idea for idea in ideas if idea.is_for(axes, str(request.scene.foreground))]
    return suited[request.turn % len(suited)] if suited else Idea()
