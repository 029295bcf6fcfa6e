"""taxonomy/briefs.yaml: what the image model and the planner are asked for in each category."""

from typing import Literal

from pydantic import Field

from casewright.core.case import Record, Suite
from casewright.core.config import SuiteName
from casewright.core.documents import load_yaml
from casewright.sampling.taxonomy import Taxonomy

FILE = "briefs.yaml"
Probe = Literal["short_route", "long_route", "round_trip", "look_away", "action", "control"]


class Idea(Record):
    """`task` and `audio` are for AVIR."""

    shows: str = ""
    design: str = ""
    task: Literal["contradiction", "audio_continuation"] = "contradiction"
    audio: Literal["speech", "sound"] = "speech"


class Brief(Record):
    """`probe` is an agentic family's shape. `captions` are words by which a listed clip comes to a VDR category."""

    ideas: tuple[Idea, ...] = Field(min_length=1)
    probe: Probe = "action"
    captions: str = ""


def load_briefs(taxonomy: Taxonomy) -> dict[Suite, dict[str, Brief]]:
    briefs = load_yaml(taxonomy.file(f"taxonomy/{FILE}"), dict[SuiteName, dict[str, Brief]])
    for suite, categories in briefs.items():
        taxonomy.require_known(FILE, suite, categories, taxonomy.categories.get(suite, {}))
    return briefs
